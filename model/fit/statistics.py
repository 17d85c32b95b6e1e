"""The statistics of a fit, defined as in R's lm. NaN marks what cannot be estimated."""

import math
from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import Matrix, Vector
from model.base.memo import Memo, lazy
from model.base.messages import ITEMS_NAMED, Message, listing, phrase
from model.base.progress import Progress, unwatched
from model.features.spelling import label
from model.features.terms import Term
from model.fit.clusters import FEWEST_CLUSTERS
from model.fit.covariance import Covariance, find_covariance, residual_deviation
from model.fit.fit import Fit
from model.fit.significance import UNTESTED, FTest, f_of_gain, t_quantile, two_sided_p
from model.fit.term_tests import TermTest, find_term_tests, joint_test, places_by_term
from model.settings.errors import ErrorSettings


@dataclass(frozen=True, eq=False)
class Statistics:
    """Each vector has an entry for θ₀, even without an intercept, then one per feature."""

    fit: Fit
    # None when the inferential figures are all blank, and then `blank` says why.
    covariance: Covariance | None
    blank: Message | None
    # Why there are no p-values, though there are errors.
    withheld: Message | None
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
    # Whether the features explain anything at all.
    overall: FTest
    aic: float
    bic: float

    @property
    def f(self) -> float:
        return self.overall.f

    @property
    def f_p(self) -> float:
        return self.overall.p

    @property
    def note(self) -> Message:
        """The sentence that goes with any table of θ: the kind of errors, or why there are none."""
        if not self.covariance:
            assert self.blank
            return self.blank
        kind = phrase("Standard errors: {kind}.", kind=self.covariance.name)
        return phrase("{first} {second}", first=kind, second=self.withheld) if self.withheld else kind

    @property
    def notes(self) -> list[Message]:
        """The note, and all else that a reader of the θ must know of how they were fitted."""
        design, notes = self.fit.design, [self.note]
        if self.covariance and 0 < self.covariance.clusters < FEWEST_CLUSTERS:
            notes.append(phrase("With so few clusters, the errors may be too small."))
        if self.covariance and (doubtful := self.covariance.doubtful_levels):
            notes.append(
                phrase(
                    "Do not trust the errors of {levels}. A robust error misses the noise of a level that "
                    "has only a row or two, or lies in one cluster.",
                    levels=listing(
                        [design.features[place].label for place in doubtful[:ITEMS_NAMED]], len(doubtful)
                    ),
                )
            )
        if design.spec.weights:
            notes.append(phrase("Weighted by {term}.", term=label(design.spec.weights)))
        if design.spec.absorbed:
            absorbed = [
                phrase("{name} ({count:,} levels)", name=name, count=len(design.levels[name]))
                for name in design.spec.absorbed
            ]
            notes.append(phrase("Absorbed: {names}.", names=absorbed))
        return notes

    @property
    def within_r_squared(self) -> float:
        """The share that the features explain of what the absorbed levels leave."""
        within = float(self.fit.problem.summary.centred_norms[-1]) ** 2
        return 1 - self.fit.residual_sum / within if within else math.nan

    @lazy
    def _passes(self) -> Memo:
        return Memo()

    def mae(self, progress: Progress = unwatched) -> float:
        """The first use takes a pass over the rows."""

        def mean_size() -> float:
            sample = self.fit.sample
            weights = sample.weights() if sample.is_weighted else None
            return float(np.average(np.abs(self.fit.find_residuals(progress)), weights=weights))

        return self._passes.get("mae", None, mean_size)

    def term_tests(self, progress: Progress = unwatched) -> list[TermTest]:
        """One for each term. The first use may take a while where a category has many levels."""
        if not (covariance := self.covariance):
            return [TermTest(*each, UNTESTED) for each in places_by_term(self.fit.design).items()]
        return self._passes.get(
            "terms", None, lambda: find_term_tests(covariance, bool(self.withheld), progress)
        )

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
        """Why this θ has no standard error, or no p."""
        if self.fit.dropped[place]:
            return phrase("The lasso dropped this feature: its θ is exactly 0.")
        if not self.covariance or not math.isnan(self.standard_errors[place]):
            return self.blank or self.withheld
        if place not in self.fit.problem.places:
            if place and self.fit.problem.summary.varies[place - 1]:
                return phrase("The absorbed levels explain this feature, so its effect cannot be estimated.")
            return phrase("This feature is constant, so its effect cannot be estimated.")
        if self.fit.is_estimable[place]:
            return phrase(
                "This θ rests on one row or one cluster, so errors of this kind cannot be estimated."
            )
        return phrase("This term is redundant with others, so the data cannot separate its effect.")


def _residual_sum(fit: Fit) -> float:
    """Rounding must not take a least-squares R² below zero."""
    if not fit.is_least_squares:
        return fit.residual_sum
    return min(fit.residual_sum, fit.total_sum) if fit.rank > fit.problem.intercept else fit.total_sum


def r_squared_from(fit: Fit) -> float:
    """Quick enough for every step of a descent."""
    return 1 - _residual_sum(fit) / fit.total_sum if fit.total_sum else math.nan


def infer(
    fit: Fit, covariance: Covariance | None = None, searched: frozenset[Term] = frozenset()
) -> Statistics:
    """With the covariance of the exact solution, or by default with classical errors."""
    summary, intercept, m = fit.problem.summary, fit.problem.intercept, fit.sample.count
    blank, degrees, model_degrees = fit.why_no_inference, fit.residual_degrees, fit.rank - intercept
    covariance = None if blank else covariance or find_covariance(fit, ErrorSettings())
    withheld = _why_withheld(fit, searched) if covariance else None
    total = fit.total_sum
    residual_sum, r_squared = _residual_sum(fit), r_squared_from(fit)
    has_degrees = fit.is_least_squares and degrees > 0
    errors = margins = p = np.full(len(fit.theta), np.nan)
    overall, deviance = UNTESTED, math.nan
    if covariance:
        errors = covariance.standard_errors
        margins = errors * t_quantile(covariance.degrees)
        if not withheld:
            p = two_sided_p(fit.theta / errors, covariance.degrees)
        if covariance.meat:
            overall = joint_test(covariance, np.arange(1, len(fit.theta)))
        else:
            overall = f_of_gain(total - residual_sum, model_degrees, residual_sum, degrees)
        deviance = m * (math.log(2 * math.pi * residual_sum / m) + 1)
        if fit.sample.is_weighted:
            deviance -= float(np.log(fit.sample.weights()).sum())
    spreads = np.where(summary.varies, summary.deviations, np.nan)
    return Statistics(
        fit=fit,
        covariance=covariance,
        blank=blank,
        withheld=withheld,
        standard_errors=errors,
        t=fit.theta / errors,
        p=p,
        low=fit.theta - margins,
        high=fit.theta + margins,
        standardised=np.r_[np.nan, fit.theta[1:] * spreads[:-1] / spreads[-1]],
        vif=np.r_[np.nan, (fit.sensitivities[1:] * summary.sizes(intercept)[:-1]) ** 2],
        total_sum=total,
        model_sum=total - residual_sum if fit.is_least_squares else math.nan,
        model_degrees=model_degrees,
        residual_degrees=degrees,
        r_squared=r_squared,
        adjusted_r_squared=1 - (1 - r_squared) * (m - intercept) / degrees if has_degrees else math.nan,
        residual_deviation=residual_deviation(fit) if covariance else math.nan,
        overall=replace(overall, withholds_p=bool(withheld)),
        # As in R, the error variance counts as a parameter.
        aic=deviance + 2 * (fit.rank + 1),
        bic=deviance + math.log(m) * (fit.rank + 1),
    )


def _why_withheld(fit: Fit, searched: frozenset[Term]) -> Message | None:
    if not searched or searched.isdisjoint(fit.design.terms):
        return None
    return phrase(
        "A search chose these terms on the same rows, so p-values are withheld and the errors are too small."
    )
