"""A fitted model: θ from one of the solvers, with the data it came from."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import EPSILON, Indices, Vector, length
from model.base.double import Double
from model.base.memo import Memo, lazy
from model.base.progress import Progress, unwatched
from model.features.design import Design
from model.features.sample import Sample
from model.solvers.descent.gradient_descent import Descent, Status
from model.solvers.normal_equation import Solution
from model.solvers.numerics.minimum_norm import RowSpace
from model.solvers.problem import LeastSquares


@dataclass(frozen=True, eq=False)
class Fit:
    sample: Sample
    problem: LeastSquares
    exact: Solution
    # The run whose last θ is the model; None when the exact solution is.
    descent: Descent | None = None

    @property
    def design(self) -> Design:
        return self.sample.design

    @lazy
    def precise_theta(self) -> Double:
        return self.problem.to_original(self.scaled_theta) if self.descent else self.exact.precise_theta

    @property
    def theta(self) -> Vector:
        """In original units: θ₀ (0 without an intercept), then one entry per feature."""
        return self.precise_theta.hi if self.descent else self.exact.theta

    @lazy
    def scaled_theta(self) -> Vector:
        if self.descent:
            return self.problem.full(self.descent.theta)
        scaled = self.problem.to_scaled(Double.of(self.theta))
        if self.problem.intercept and self.problem.scaling.centres:
            scaled[0] = self.problem.summary.mean.hi[-1]
        return scaled

    @lazy
    def residual_sum(self) -> float:
        if self.descent:
            return length(self.problem.residual(self.descent.theta)) ** 2
        return self.exact.residual_sum

    @property
    def cost(self) -> float:
        """J, with the penalty if there is one."""
        penalty = self.problem.penalty.charge(self.scaled_theta[1:])
        return (self.residual_sum + penalty) / (2 * self.problem.m)

    @property
    def rmse(self) -> float:
        return math.sqrt(self.residual_sum / self.problem.m)

    @property
    def rank(self) -> int:
        return self.exact.span.rank

    @property
    def is_at_minimum(self) -> bool:
        return self.descent is None or self.descent.status is Status.CONVERGED

    @property
    def is_least_squares(self) -> bool:
        return self.is_at_minimum and not self.problem.penalty

    @property
    def has_many_minima(self) -> bool:
        return not self.problem.penalty and self.rank < len(self.problem.places)

    @lazy
    def _needs_digits(self) -> bool:
        """Whether the terms of θᵀx cancel so far that float64 would show in the residuals."""
        sizes = np.r_[1.0, self.problem.summary.magnitudes[:-1]]
        return bool(EPSILON * length(self.precise_theta.hi * sizes) > 1e-11 * self.rmse)

    def evaluate(self, sample: Sample, progress: Progress = unwatched) -> Vector:
        """h(x) = θᵀx on rows that have every feature."""
        theta, precise = self.precise_theta[:, None], sample.is_small or self._needs_digits
        return sample.collect(lambda span: sample.combine(theta, span, precise)[0], 1, progress)

    def residuals_on(self, sample: Sample, progress: Progress = unwatched) -> Vector:
        """y − h(x), subtracted before rounding."""
        theta, target = self.precise_theta[:, None], self.design.target

        def work(span: slice) -> Vector:
            if not (sample.is_small or self._needs_digits):
                plain: Vector = sample.values(target, span) - sample.combine(theta, span, False)[0]
                return plain
            fitted = sample.combine_precisely(theta, span, sample.precise_block(span))[0]
            return (sample.evaluator.precise_values(target, sample.table_rows(span)) - fitted).hi

        return sample.collect(work, 1, progress)

    def broken_relations(self, sample: Sample, progress: Progress = unwatched) -> Indices:
        """For each row, -1 if the training rows decide its prediction, otherwise the relation it breaks."""
        # With too few rows no new row is decided, and ridge is the very thing that decides it.
        if self.problem.penalty.ridge and self.rank == self.problem.m:
            return np.full(sample.count, -1)
        return self.exact.span.broken_relations(sample, progress)

    @lazy
    def _passes(self) -> Memo:
        return Memo()

    def find_residuals(self, progress: Progress = unwatched) -> Vector:
        """One per row of the sample. As for the other two, the first use takes a pass over the rows."""
        if self.exact.is_perfect and not self.descent:
            return self._passes.get("residuals", None, lambda: np.zeros(self.sample.count))
        return self._passes.get("residuals", None, lambda: self.residuals_on(self.sample, progress))

    def find_fitted(self, progress: Progress = unwatched) -> Vector:
        return self._passes.get("fitted", None, lambda: self.evaluate(self.sample, progress))

    def find_leverages(self, progress: Progress = unwatched) -> Vector:
        def leverages() -> Vector:
            if isinstance(self.exact.span, RowSpace):
                return self.exact.span.leverages(self.sample, self.problem.penalty.ridge, progress)
            assert self.exact.whitener
            return np.minimum(self.exact.whitener.leverages(self.sample, progress), 1)

        return self._passes.get("leverages", None, leverages)

    @lazy
    def residuals(self) -> Vector:
        return self.find_residuals()
