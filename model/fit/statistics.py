"""The statistics of a fit, defined as in R's lm. NaN marks what cannot be estimated."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Matrix, Vector, norms
from model.base.messages import Message, phrase
from model.base.progress import Progress, unwatched
from model.fit.fit import Fit
from model.solvers.numerics.rank import Basis

CONFIDENCE = 0.95


def t_quantile(degrees: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(degrees, (1 + CONFIDENCE) / 2))


def f_test(gain: float, gained_degrees: int, residual_sum: float, degrees: int) -> tuple[float, float]:
    """F and its p, for features that lower the residual sum by `gain`."""
    from scipy.special import fdtrc

    if gained_degrees <= 0 or degrees <= 0 or residual_sum <= 0:
        return math.nan, math.nan
    f = max(gain, 0) / gained_degrees / (residual_sum / degrees)
    return f, float(fdtrc(gained_degrees, degrees, f))


def why_no_inference(fit: Fit) -> Message | None:
    """Why this fit has no standard errors, p-values or intervals at all."""
    if fit.problem.penalty.ridge:
        return phrase("Ridge shrinks θ on purpose, so least-squares errors and p-values do not apply.")
    if not fit.is_at_minimum:
        return phrase(
            "Gradient descent has not reached the minimum, so least-squares statistics do not apply."
        )
    if fit.rank == fit.problem.m:
        return phrase("No rows are left over to estimate the error.")
    if fit.exact.is_perfect:
        return phrase("The fit is perfect, so there is no error to estimate.")
    return None


def residual_deviation(fit: Fit) -> float:
    """For a fit that has inference."""
    return math.sqrt(fit.residual_sum / (fit.problem.m - fit.rank))


def interval_margins(fit: Fit, leverages: Vector) -> Matrix:
    """Half the width of the interval for the mean, and of that for a new row. NaN without inference."""
    unit = (
        math.nan if why_no_inference(fit) else t_quantile(fit.problem.m - fit.rank) * residual_deviation(fit)
    )
    margins: Matrix = unit * np.sqrt([leverages, 1 + leverages])
    return margins


@dataclass(frozen=True, eq=False)
class Statistics:
    """Each vector has an entry for θ₀, even without an intercept, then one per feature."""

    fit: Fit
    # Why the inferential figures are all blank.
    blank: Message | None
    standard_errors: Vector
    t: Vector
    p: Vector
    low: Vector
    high: Vector
    standardised: Vector
    vif: Vector
    # About the mean with an intercept, about zero without.
    total_sum: float
    model_sum: float
    model_degrees: int
    residual_degrees: int
    r_squared: float
    adjusted_r_squared: float
    residual_deviation: float
    f: float
    f_p: float
    aic: float
    bic: float

    def mae(self, progress: Progress = unwatched) -> float:
        """The first use takes a pass over the rows."""
        return float(np.abs(self.fit.find_residuals(progress)).mean())

    @property
    def anova(self) -> Matrix:
        """Degrees of freedom, sums of squares and mean squares: each of the model, the residual and both."""
        degrees = np.array(
            [self.model_degrees, self.residual_degrees, self.model_degrees + self.residual_degrees]
        )
        sums = np.array([self.model_sum, self.fit.residual_sum, self.total_sum])
        known = np.where(self.fit.is_least_squares, degrees, np.nan)
        return np.array([known, sums, sums / np.where(known > 0, known, np.nan)])

    def why_blank(self, place: int) -> Message | None:
        """Why this θ has no standard error."""
        if self.blank or not math.isnan(self.standard_errors[place]):
            return self.blank
        if place not in self.fit.problem.places:
            return phrase("This feature is constant, so its effect cannot be estimated.")
        return phrase("This term is redundant with others, so the data cannot separate its effect.")


def infer(fit: Fit) -> Statistics:
    from scipy.special import stdtr

    summary, intercept, m = fit.problem.summary, fit.problem.intercept, fit.problem.m
    blank, degrees, model_degrees = why_no_inference(fit), m - fit.rank, fit.rank - intercept
    total = float(summary.sizes(intercept)[-1]) ** 2
    # Rounding must not take a least-squares R² below zero.
    residual_sum = min(fit.residual_sum, total) if fit.is_least_squares else fit.residual_sum
    if fit.is_least_squares and not model_degrees:
        residual_sum = total
    r_squared = 1 - residual_sum / total if total else math.nan
    has_degrees = fit.is_least_squares and degrees > 0
    deviation = math.nan if blank else math.sqrt(residual_sum / degrees)
    sensitivities = _sensitivities(fit)
    errors = deviation * sensitivities
    t = fit.theta / errors
    margins = errors * (math.nan if blank else t_quantile(degrees))
    deviance = math.nan if blank else m * (math.log(2 * math.pi * residual_sum / m) + 1)
    f, f_p = f_test(total - residual_sum, model_degrees, 0 if blank else residual_sum, degrees)
    spreads = np.where(summary.varies, summary.deviations, np.nan)
    return Statistics(
        fit=fit,
        blank=blank,
        standard_errors=errors,
        t=t,
        p=2 * stdtr(max(degrees, 1), -np.abs(t)),
        low=fit.theta - margins,
        high=fit.theta + margins,
        standardised=np.r_[np.nan, fit.theta[1:] * spreads[:-1] / spreads[-1]],
        vif=np.r_[np.nan, (sensitivities[1:] * summary.sizes(intercept)[:-1]) ** 2],
        total_sum=total,
        model_sum=total - residual_sum if fit.is_least_squares else math.nan,
        model_degrees=model_degrees,
        residual_degrees=degrees,
        r_squared=r_squared,
        adjusted_r_squared=1 - (1 - r_squared) * (m - intercept) / degrees if has_degrees else math.nan,
        residual_deviation=deviation,
        f=f,
        f_p=f_p,
        # As in R, the error variance counts as a parameter.
        aic=deviance + 2 * (fit.rank + 1),
        bic=deviance + math.log(m) * (fit.rank + 1),
    )


def _sensitivities(fit: Fit) -> Vector:
    """√diag((XᵀX)⁻¹) for each θ that the data decides."""
    span = fit.exact.span
    if not isinstance(span, Basis):
        return np.full(len(fit.theta), np.nan)
    whitener = span.whitener if fit.problem.penalty.ridge or not fit.exact.whitener else fit.exact.whitener
    return np.where(span.is_estimable, norms(whitener.matrix, axis=1), np.nan)
