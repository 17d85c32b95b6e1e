"""A fitted model: θ from one of the solvers, with the data it came from."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import EPSILON, Indices, Mask, Matrix, Vector, length, norms
from model.base.double import Double
from model.base.memo import Memo, lazy
from model.base.messages import Message, Refusal, phrase
from model.base.progress import Progress, unwatched
from model.features.design import Design
from model.features.sample import Sample
from model.solvers.absorption.levels import INVERTED_LEVELS
from model.solvers.descent.gradient_descent import Descent, Status
from model.solvers.normal_equation import Solution
from model.solvers.numerics.rank import Basis
from model.solvers.numerics.row_space import RowSpace
from model.solvers.numerics.whitening import LevelSplit, Whitener
from model.solvers.predictable import broken_relations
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
        if self.descent:
            return self.problem.to_original(self.scaled_theta)
        # Where gaps are filled, a row that breaks a relation is predicted too, and there only θ will do.
        if self.design.filling and self.basis and len(self.basis.dependent):
            return Double.of(self.exact.theta)
        return self.exact.precise_theta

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
        """Σw(y − h(x))², with the weights as given."""
        if self.descent:
            return self.problem.summary.mean_weight * length(self.problem.residual(self.descent.theta)) ** 2
        return self.exact.residual_sum

    @property
    def total_sum(self) -> float:
        """The target's weighted sum of squares: about its mean with an intercept, about zero without."""
        return float(self.problem.summary.total_sizes(self.problem.intercept)[-1]) ** 2

    @property
    def cost(self) -> float:
        """J, with the penalty if there is one."""
        penalty = float(self.problem.penalty.charge(self.scaled_theta[1:]))
        return (self.residual_sum / self.problem.summary.mean_weight + penalty) / (2 * self.problem.m)

    @property
    def rmse(self) -> float:
        return math.sqrt(self.residual_sum / self.problem.summary.weight)

    @property
    def rank(self) -> int:
        return self.exact.span.rank

    @property
    def residual_degrees(self) -> int:
        return self.problem.m - self.rank

    @property
    def has_spare_rows(self) -> bool:
        """Whether there are more rows than independent θ. If not, no row says anything about another."""
        return self.residual_degrees > 0

    @property
    def is_penalised(self) -> bool:
        return bool(self.problem.penalty)

    @property
    def is_perfect(self) -> bool:
        """Whether the exact solution leaves nothing but rounding in the residuals."""
        return self.exact.is_perfect

    @property
    def is_at_minimum(self) -> bool:
        return self.descent is None or self.descent.status is Status.CONVERGED

    @property
    def is_least_squares(self) -> bool:
        return self.is_at_minimum and not self.is_penalised

    @property
    def has_many_minima(self) -> bool:
        return not self.is_penalised and self.rank < self.problem.unknowns

    @property
    def has_inference(self) -> bool:
        return self.why_no_inference is None

    @property
    def why_no_inference(self) -> Message | None:
        """Why this fit has no standard errors, p-values or intervals at all."""
        if self.problem.penalty.lasso:
            return phrase(
                "The lasso chooses and shrinks θ on purpose, "
                "so least-squares errors and p-values do not apply."
            )
        if self.is_penalised:
            return phrase("Ridge shrinks θ on purpose, so least-squares errors and p-values do not apply.")
        if not self.is_at_minimum:
            return phrase(
                "Gradient descent has not reached the minimum, so least-squares statistics do not apply."
            )
        if not self.has_spare_rows:
            return phrase("No rows are left over to estimate the error.")
        if self.is_perfect:
            return phrase("The fit is perfect, so there is no error to estimate.")
        return None

    @property
    def why_no_leverages(self) -> Message | None:
        absorption = self.problem.summary.absorption
        if absorption is None or absorption.system.has_leverages:
            return None
        return phrase(
            "Leverages cannot be worked out when the absorbed categories beside the largest "
            "have over {limit:,} levels.",
            limit=INVERTED_LEVELS,
        )

    @lazy
    def _effects(self) -> dict[str, Double]:
        absorption = self.problem.summary.absorption
        return absorption.effects(self.precise_theta) if absorption else {}

    @property
    def level_effects(self) -> dict[str, Vector]:
        """What each level of each absorbed category adds to θᵀx, in the order of the design's levels."""
        return {column: effects.hi[:-1] for column, effects in self._effects.items()}

    @lazy
    def listed(self) -> Indices:
        """The places in θ that a table of coefficients shows."""
        shows_intercept = self.problem.intercept and not self.design.spec.absorbed
        return np.arange(0 if shows_intercept else 1, len(self.theta))

    @lazy
    def dropped(self) -> Mask:
        """For each θ, whether the lasso set it to 0."""
        dropped = np.zeros(len(self.theta), dtype=bool)
        if self.problem.penalty.lasso:
            places = self.problem.active + 1
            dropped[places] = self.theta[places] == 0
        return dropped

    @property
    def basis(self) -> Basis | None:
        """The independent features, and how the others follow. None for wide data with independent rows."""
        return self.exact.span if isinstance(self.exact.span, Basis) else None

    @property
    def relations(self) -> Basis | None:
        """The basis, unless there are so few rows that features follow from each other by chance alone."""
        return self.basis if self.has_spare_rows else None

    @property
    def is_estimable(self) -> Mask:
        """For each θ, whether the data alone decides it."""
        return self.basis.is_estimable if self.basis else np.zeros(len(self.theta), dtype=bool)

    @property
    def _plain_whitener(self) -> Whitener:
        """That of XᵀwX, with no penalty added."""
        assert self.basis
        return self.exact.whitener if self.exact.whitener and not self.is_penalised else self.basis.whitener

    @property
    def covariance_root(self) -> Matrix:
        """C with (XᵀwX)⁻¹ = CCᵀ, with a row for each θ. For a fit that has a basis."""
        return self._plain_whitener.matrix

    @lazy
    def sensitivities(self) -> Vector:
        """√diag((XᵀwX)⁻¹), with NaN for each θ that the data does not decide."""
        if not self.basis:
            return np.full(len(self.theta), np.nan)
        return np.where(self.is_estimable, norms(self.covariance_root, axis=1), np.nan)

    def whitened(self, span: slice, sample: Sample | None = None) -> Matrix:
        """(XC)ᵀ, with C the covariance's root, for a span of the training rows or of these. It has no √w."""
        rows = self.problem.summary.within(sample) if sample else self._within
        return self._plain_whitener.whiten(rows, span)

    @lazy
    def level_split(self) -> LevelSplit | None:
        """The training rows of `whitened` in a few numbers each, where a category has many levels."""
        return self._plain_whitener.split_by_level(self._within)

    @lazy
    def _within(self) -> Sample:
        return self.problem.summary.within(self.sample)

    def mean_variances(self, sample: Sample, progress: Progress = unwatched) -> Vector:
        """xᵀ(XᵀwX)⁻¹x for each row, which is the variance of its h(x) over σ². NaN where it is not known."""
        if not self.exact.whitener:
            return np.full(sample.count, np.nan)
        summary = self.problem.summary
        variances = self.exact.whitener.leverages(summary.within(sample), progress)
        if summary.absorption:
            # Both have the intercept's part.
            variances += summary.absorption.variances(sample, progress) - 1 / summary.weight
        return variances

    @lazy
    def _needs_digits(self) -> bool:
        """Whether the terms of θᵀx cancel so far that float64 would show in the residuals."""
        sizes = np.r_[1.0, self.problem.summary.magnitudes[:-1]]
        return bool(EPSILON * length(self.precise_theta.hi * sizes) > 1e-11 * self.rmse)

    def _hypothesis(self, sample: Sample, span: slice) -> Double:
        """h(x) for a span of rows: θᵀx, and the effect of each absorbed level."""
        theta = self.precise_theta[:, None]
        effects = [found[sample.absorbed_numbers[column][span]] for column, found in self._effects.items()]
        if sample.is_small or self._needs_digits:
            return sum(effects, sample.combine_precisely(theta, span, sample.precise_block(span))[0])
        return Double.of(sum((effect.hi for effect in effects), sample.combine(theta, span, False)[0]))

    def evaluate(self, sample: Sample, progress: Progress = unwatched) -> Vector:
        """h(x) on rows that have every feature."""
        return sample.collect(lambda span: self._hypothesis(sample, span).hi, 1, progress)

    def residuals_on(self, sample: Sample, progress: Progress = unwatched) -> Vector:
        """y − h(x), subtracted before rounding."""

        def work(span: slice) -> Vector:
            fitted = self._hypothesis(sample, span)
            if sample.is_small or self._needs_digits:
                return (sample.precise_target(span) - fitted).hi
            return sample.values(self.design.target, span) - fitted.hi

        return sample.collect(work, 1, progress)

    def broken_relations(self, sample: Sample, progress: Progress = unwatched) -> Indices:
        """For each row, -1 if the training rows decide its prediction, otherwise the relation it breaks."""
        return broken_relations(self.problem, self.exact.span, sample, progress)

    @lazy
    def _passes(self) -> Memo:
        return Memo()

    def find_residuals(self, progress: Progress = unwatched) -> Vector:
        """One per row of the sample. As for the other two, the first use takes a pass over the rows."""
        if self.is_perfect and not self.descent:
            return self._passes.get("residuals", None, lambda: np.zeros(self.sample.count))
        return self._passes.get("residuals", None, lambda: self.residuals_on(self.sample, progress))

    def find_fitted(self, progress: Progress = unwatched) -> Vector:
        return self._passes.get("fitted", None, lambda: self.evaluate(self.sample, progress))

    def find_leverages(self, progress: Progress = unwatched) -> Vector:
        """The diagonal of the hat matrix, as in R's hatvalues."""
        if reason := self.why_no_leverages:
            raise Refusal(reason)

        def leverages() -> Vector:
            if isinstance(self.exact.span, RowSpace) and not self.problem.penalty.lasso:
                return self.exact.span.leverages(self.sample, self.problem.penalty.ridge, progress)
            return np.minimum(self.mean_variances(self.sample, progress) * self.sample.weights(), 1)

        return self._passes.get("leverages", None, leverages)

    @lazy
    def residuals(self) -> Vector:
        return self.find_residuals()
