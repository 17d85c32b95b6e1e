"""The shortest solution of fewer equations than unknowns, with no n × n matrix."""

from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np

from model.base.arrays import Indices, Matrix, Vector, cholesky_factor, length, norms
from model.base.cholesky import safe_cholesky, triangular_inverse
from model.base.parallel import for_each, spans
from model.base.progress import Progress, unwatched
from model.features.sample import Sample
from model.solvers.numerics.rank import RANK_CUT
from model.solvers.problem import LeastSquares

GRAM_TILE = 512
# Far more than for tall data, as every solve is corrected against X itself.
CORRECTABLE_INFLATION = 1e9
MOST_ROUNDS = 6


def _pivoted_qr(equations: Matrix) -> tuple[Matrix, Matrix]:
    """Q and L such that the shortest solution is Q · L · (the right side)."""
    from scipy.linalg import qr, solve_triangular

    sizes = np.abs(equations).max(axis=1)
    balanced = equations / sizes[:, None]
    # Largest unknowns first, with pivoting, keeps the small ones accurate when units differ widely.
    order = np.argsort(-np.abs(balanced).max(axis=0), kind="stable")
    q, r, pivots = qr(balanced[:, order].T, mode="economic", pivoting=True)
    return q[np.argsort(order)], solve_triangular(r, np.diag(1 / sizes)[pivots], trans="T")


def minimum_norm_by_qr(equations: Matrix, right_side: Vector) -> Vector:
    q, lower = _pivoted_qr(equations)
    return q @ (lower @ right_side)


def minimum_norm_factor(equations: Matrix) -> Matrix:
    """L such that ‖L · b‖ is the length of the shortest solution, for any right side b."""
    return _pivoted_qr(equations)[1] if len(equations) else np.zeros((0, 0))


def row_gram(equations: Matrix, progress: Progress) -> Matrix:
    """AAᵀ, in tiles so that it can be cancelled."""
    gram = np.empty((len(equations), len(equations)))

    def fill(tile: tuple[slice, slice]) -> None:
        first, second = tile
        gram[first, second] = equations[first] @ equations[second].T
        gram[second, first] = gram[first, second].T

    for_each(fill, list(combinations_with_replacement(spans(len(equations), GRAM_TILE), 2)), progress)
    return gram


def minimum_norm_by_gram(equations: Matrix, right_side: Matrix, inverse: Matrix, ridge: float) -> Matrix:
    """θ = Aᵀ(AAᵀ + λI)⁻¹b, given that matrix's R⁻¹. Further rounds win back the digits that it loses."""
    dual = inverse @ (inverse.T @ right_side)
    theta = equations.T @ dual
    for _ in range(MOST_ROUNDS):
        step = inverse @ (inverse.T @ (right_side - equations @ theta - ridge * dual))
        change = equations.T @ step
        dual, theta = dual + step, theta + change
        if length(change) <= 1e-9 * length(theta):
            break
    return theta


@dataclass(frozen=True, eq=False)
class RowSpace:
    """Wide data whose rows are plainly independent, so that every row can be fitted exactly."""

    problem: LeastSquares
    gram: Matrix
    inverse: Matrix

    @property
    def rank(self) -> int:
        return self.problem.m

    def _ridge_inverse(self, ridge: float) -> Matrix:
        """θ₀ is not penalised, so it takes the means, and its row and column drop out."""
        first = int(self.problem.intercept)
        gram = self.gram[first:, first:]
        return triangular_inverse(cholesky_factor(gram + ridge * np.eye(len(gram))))

    def ridge_theta(self, ridge: float) -> Vector:
        """The scaled θ of the active features."""
        first = int(self.problem.intercept)
        x, y = self.problem.x[first:, first:], self.problem.y[first:]
        return minimum_norm_by_gram(x, y, self._ridge_inverse(ridge), ridge)

    def leverages(self, sample: Sample, ridge: float, progress: Progress) -> Vector:
        """Of the training rows: 1, less what ridge holds back along the row's own mix of the rows of X."""
        if not ridge:
            return np.ones(sample.count)
        first, ridge_inverse = int(self.problem.intercept), self._ridge_inverse(ridge)

        def work(span: slice) -> Vector:
            block = self.problem.batch(sample, span)[0].T
            mix = self.inverse @ (self.inverse.T @ (self.problem.x @ block))
            return 1 - ridge * norms(ridge_inverse.T @ mix[first:]) ** 2

        return np.maximum(sample.collect(work, 0, progress), 0)

    def broken_relations(self, sample: Sample, progress: Progress = unwatched) -> Indices:
        """0 for each row that is no combination of the training rows, otherwise -1."""
        problem, scales = self.problem, self.problem.scales

        aside = np.setdiff1d(np.arange(len(scales.centre)), problem.active)
        constants = problem.summary.low[aside, None]

        def check(span: slice) -> Vector:
            block = sample.block(sample.expressions[:-1], span)
            moved = np.abs(block[aside + 1] - constants) > RANK_CUT * np.abs(constants)
            block = self.problem.scaled(block)
            outside = block - minimum_norm_by_gram(problem.x, problem.x @ block, self.inverse, 0)
            return np.where((norms(outside) > 1e-8 * norms(block)) | moved.any(axis=0), 0.0, -1.0)

        return sample.collect(check, len(scales.centre), progress).astype(np.intp)


def find_row_space(problem: LeastSquares, progress: Progress) -> RowSpace | None:
    gram = row_gram(problem.x, progress)
    diagonal = np.diag(gram)
    progress(1.0)
    # A repeated row can leave a row of pure rounding, which Cholesky alone would take for data.
    factored = (
        safe_cholesky(gram, CORRECTABLE_INFLATION) if diagonal.min() > 1e-8 * np.median(diagonal) else None
    )
    return None if factored is None else RowSpace(problem, gram, factored.inverse)
