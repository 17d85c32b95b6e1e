"""The shortest solution of fewer equations than unknowns, with no n × n matrix."""

import math
from dataclasses import dataclass

import numpy as np

from model.arrays import Indices, Matrix, Vector, length, norms
from model.features.sample import Sample
from model.parallel import in_order, spans
from model.progress import Progress, unwatched
from model.solvers.cholesky import safe_cholesky
from model.solvers.problem import LeastSquares

GRAM_STRIP = 2048
# Far more than for tall data, as every solve is corrected against X itself.
CORRECTABLE_INFLATION = 1e9
MOST_ROUNDS = 6


def shortest_by_qr(equations: Matrix, right_side: Vector) -> Vector:
    from scipy.linalg import qr, solve_triangular

    # Largest unknowns first, with pivoting, keeps the small ones accurate when units differ widely.
    order = np.argsort(-np.abs(equations).max(axis=0, initial=0), kind="stable")
    q, r, pivots = qr(equations[:, order].T, mode="economic", pivoting=True)
    solution = np.empty(len(order))
    solution[order] = q @ solve_triangular(r, right_side[pivots], trans="T")
    return solution


def row_gram(equations: Matrix, progress: Progress) -> Matrix:
    """AAᵀ, in strips so that it can be cancelled."""
    gram = np.zeros((len(equations), len(equations)))
    strips = [equations[:, strip] for strip in spans(equations.shape[1], GRAM_STRIP)]
    for piece in in_order(lambda strip: strip @ strip.T, strips, progress):
        gram += piece
    return gram


def shortest_by_gram(equations: Matrix, right_side: Matrix, inverse: Matrix, ridge: float) -> Matrix:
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


def wide_ridge(equations: Matrix, right_side: Vector, ridge: float, gram: Matrix) -> Vector:
    identity = np.eye(len(equations))
    factored = safe_cholesky(gram + ridge * identity, CORRECTABLE_INFLATION)
    if factored is not None:
        return shortest_by_gram(equations, right_side, factored.inverse, ridge)
    padded = np.hstack([equations, math.sqrt(ridge) * identity])
    return shortest_by_qr(padded, right_side)[: equations.shape[1]]


@dataclass(frozen=True, eq=False)
class RowSpace:
    """Wide data whose rows are plainly independent, so that every row can be fitted exactly."""

    problem: LeastSquares
    gram: Matrix
    inverse: Matrix

    @property
    def rank(self) -> int:
        return self.problem.m

    def broken_relations(self, sample: Sample, progress: Progress = unwatched) -> Indices:
        """0 for each row that is no combination of the training rows, otherwise -1."""
        problem, scales = self.problem, self.problem.scales

        def check(span: slice) -> Vector:
            block = sample.block(sample.expressions[:-1], span, scales.centre)
            block[1:] /= scales.divisor[:, None]
            aside = np.setdiff1d(np.arange(len(scales.centre)), problem.active)
            moved = block[aside + 1] != (problem.summary.low - np.r_[scales.centre, 0])[aside, None]
            block = block[problem.places]
            outside = block - shortest_by_gram(problem.x, problem.x @ block, self.inverse, 0)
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
