"""Wide data whose rows are plainly independent, solved through the m × m matrix XXᵀ."""

from dataclasses import dataclass

import numpy as np

from model.base.arrays import Indices, Matrix, Vector, cholesky_factor, length, norms
from model.base.cholesky import safe_cholesky, triangular_inverse
from model.base.progress import Progress, unwatched
from model.features.sample import Sample
from model.solvers.numerics.independence import RANK_CUT
from model.solvers.numerics.minimum_norm import CORRECTABLE_INFLATION, Equations, minimum_norm_by_gram
from model.solvers.problem import LeastSquares

# From this many multiplications XXᵀ is first tried in float32, which takes half the time.
ROUGH_WORK = 1e10
# Up to this sum of the rows' variance inflations, each correction still gains two digits or more.
ROUGH_INFLATIONS = 2e4


class _ScaledRows:
    """The problem's x, worked with straight from the summary, since a scaled copy would double the memory."""

    def __init__(self, problem: LeastSquares) -> None:
        self._problem, self._first = problem, int(problem.intercept)
        factors = np.zeros(problem.summary.feature_count)
        factors[problem.active] = 1 / problem.column_divisors[problem.active]
        self._centred = Equations(problem.summary.centred[:, :-1], factors)

    def times(self, theta: Matrix) -> Matrix:
        slopes = np.zeros((len(self._centred.factors), *theta.shape[1:]))
        slopes[self._problem.active] = theta[self._first :]
        return np.concatenate([self._problem.means_row[None] @ theta, self._centred.times(slopes)])

    def transposed_times(self, values: Matrix) -> Matrix:
        theta: Matrix = np.multiply.outer(self._problem.means_row, values[0])
        theta[self._first :] += self._centred.transposed_times(values[1:])[self._problem.active]
        return theta

    def gram(self, progress: Progress, precision: type[np.floating]) -> Matrix:
        gram = np.empty((len(self._centred.columns) + 1,) * 2)
        gram[1:, 1:] = self._centred.gram(progress, precision)
        gram[0] = gram[:, 0] = self.times(self._problem.means_row)
        return gram


@dataclass(frozen=True, eq=False)
class RowSpace:
    """Every row can be fitted exactly."""

    problem: LeastSquares
    x: _ScaledRows
    gram: Matrix
    inverse: Matrix
    # Whether these two have only float32's digits, which is enough for solves that are corrected against x.
    is_rough: bool

    @property
    def rank(self) -> int:
        return self.problem.m

    def minimum_norm(self, fitted: Matrix) -> Matrix:
        """The shortest θ of the problem that gives these values of xθ."""
        return minimum_norm_by_gram(self.x.times, self.x.transposed_times, fitted, self.inverse)

    def _ridge_inverse(self, ridge: float) -> Matrix:
        """R⁻¹ of XXᵀ + λI. θ₀ is not penalised, so it takes the means, and their row stays out of it."""
        first, inverse = int(self.problem.intercept), np.zeros_like(self.gram)
        gram = self.gram[first:, first:]
        inverse[first:, first:] = triangular_inverse(cholesky_factor(gram + ridge * np.eye(len(gram))))
        return inverse

    def ridge_theta(self, ridge: float) -> Vector:
        """The scaled θ of the active features."""
        x, inverse = self.x, self._ridge_inverse(ridge)
        theta = minimum_norm_by_gram(x.times, x.transposed_times, self.problem.y, inverse, ridge)
        return theta[1:] if self.problem.intercept else theta

    def leverages(self, sample: Sample, ridge: float, progress: Progress) -> Vector:
        """Of the training rows: 1, less what ridge holds back along the row's own mix of the rows of X."""
        if not ridge:
            return np.ones(sample.count)
        if self.is_rough and (exact := _row_space(self.problem, np.float64, progress)):
            return exact.leverages(sample, ridge, progress)
        ridge_inverse = self._ridge_inverse(ridge)

        def work(span: slice) -> Vector:
            mix = self.inverse @ (self.inverse.T @ self.x.times(self.problem.batch(sample, span)[0].T))
            return 1 - ridge * norms(ridge_inverse.T @ mix) ** 2

        return np.maximum(sample.collect(work, 0, progress), 0)

    def broken_relations(self, sample: Sample, progress: Progress = unwatched) -> Indices:
        """0 for each row that is no combination of the training rows, otherwise -1."""
        problem = self.problem
        aside = np.setdiff1d(np.arange(problem.summary.feature_count), problem.active)
        constants = problem.summary.low[aside, None]

        def check(span: slice) -> Vector:
            block = sample.block(sample.expressions[:-1], span)
            moved = np.abs(block[aside + 1] - constants) > RANK_CUT * np.abs(constants)
            block = problem.scaled(block)
            outside = block - self.minimum_norm(self.x.times(block))
            return np.where((norms(outside) > 1e-8 * norms(block)) | moved.any(axis=0), 0.0, -1.0)

        return sample.collect(check, problem.summary.feature_count, progress).astype(np.intp)


def find_row_space(problem: LeastSquares, progress: Progress) -> RowSpace | None:
    """None unless every combination of the rows stands well clear of the data's rounding."""
    count, longest = problem.summary.feature_count, problem.column_norms.max()
    is_slow = problem.m**2 * count > ROUGH_WORK and count >= 2 * problem.m
    if is_slow and 1e-10 < longest < 1e10 and (rough := _row_space(problem, np.float32, progress)):
        return rough
    return _row_space(problem, np.float64, progress)


def _row_space(problem: LeastSquares, precision: type[np.floating], progress: Progress) -> RowSpace | None:
    x, is_rough = _ScaledRows(problem), precision is np.float32
    gram = x.gram(progress, precision)
    progress(1.0)
    has_digits = np.diag(gram).min() > np.finfo(precision).tiny / np.finfo(precision).eps
    factored = safe_cholesky(gram, CORRECTABLE_INFLATION) if has_digits else None
    if factored is None:
        return None
    if is_rough and np.diag(gram) @ norms(factored.inverse, axis=1) ** 2 > ROUGH_INFLATIONS:
        return None
    # A repeated row can leave a row of pure rounding, which Cholesky alone would take for data.
    sizes = (problem.summary.uncentred_norms[:-1] / problem.column_divisors)[problem.active]
    is_clear = length(factored.inverse * (100 * RANK_CUT * length(sizes))) < 1
    return RowSpace(problem, x, gram, factored.inverse, is_rough) if is_clear else None
