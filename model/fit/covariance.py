"""How uncertain θ is, by the kind of errors: standard errors, Wald tests and the variance of a mean."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Matrix, Vector, norms, r_factor
from model.base.memo import lazy
from model.base.messages import Message, Offer, phrase, refusal
from model.base.progress import Progress, unwatched
from model.features.sample import Sample
from model.fit import sandwich
from model.fit.clusters import find_clusters
from model.fit.fit import Fit
from model.fit.sandwich import Meat
from model.fit.significance import UNTESTED, FTest, t_quantile
from model.settings.errors import ErrorKind, ErrorSettings

# A robust error below this share of the classical one is rounding: the residuals cancel by construction.
NEGLIGIBLE = 1e-6
# The same for a level's error that is known, but is likely to have lost the level's own noise.
DOUBTFUL = 1 / 3


def residual_deviation(fit: Fit) -> float:
    """σ, the estimated noise in a row of weight 1, for a fit that has inference."""
    return math.sqrt(fit.residual_sum / fit.residual_degrees)


@dataclass(frozen=True, eq=False)
class Covariance:
    """V = W · meat · Wᵀ, where WWᵀ = (XᵀX)⁻¹. Vectors have an entry for θ₀, then one per feature."""

    fit: Fit
    errors: ErrorSettings
    # None for classical errors, whose meat is σ²I.
    meat: Meat | None = None
    clusters: int = 0

    @property
    def degrees(self) -> int:
        """The degrees of freedom of t, and of the denominator of F."""
        return self.clusters - 1 if self.clusters else self.fit.residual_degrees

    @property
    def name(self) -> Message:
        """The kind of errors, to stand wherever they are shown."""
        if self.clusters:
            return phrase("{kind}, {count:,} clusters", kind=self.errors.name, count=self.clusters)
        return self.errors.name

    @lazy
    def standard_errors(self) -> Vector:
        """NaN where the data do not decide θ, or cannot tell its error."""
        return np.where(self.fit.is_estimable, self._deviations(self.fit.covariance_root), np.nan)

    @lazy
    def doubtful_levels(self) -> list[int]:
        """The places among the features of levels whose robust error is suspiciously small."""
        if not self.meat:
            return []
        is_small = self.standard_errors < DOUBTFUL * residual_deviation(self.fit) * self.fit.sensitivities
        features = self.fit.design.features
        return [
            at for at in np.flatnonzero(is_small[1:]).tolist() if features[at].expression != features[at].term
        ]

    def _deviations(self, directions: Matrix) -> Vector:
        """The standard error of each combination of θ, given as a row in whitened coordinates."""
        lengths = norms(directions, axis=1)
        classical = residual_deviation(self.fit) * lengths
        if not self.meat:
            return classical
        robust = norms(directions @ self.meat.root, axis=1)
        is_unknown = robust < NEGLIGIBLE * classical
        if self.meat.unknown is not None:
            is_unknown |= norms(directions @ self.meat.unknown, axis=1) > NEGLIGIBLE * lengths
        return np.where(is_unknown, np.nan, robust)

    def wald(self, directions: Matrix, values: Vector, given: int = 0) -> FTest:
        """Tests that independent combinations Cθ are all 0, from the rows of CW and the values of Cθ.

        The first `given` are not tested: what they explain is taken out of the others.
        """
        count = len(values) - given
        if count <= 0:
            return UNTESTED
        spread = residual_deviation(self.fit) * r_factor(directions.T)
        if self.meat:
            classical, spread = spread, r_factor((directions @ self.meat.root).T)
            is_singular = (np.abs(np.diag(spread)) < NEGLIGIBLE * np.abs(np.diag(classical))).any()
            if is_singular or np.isnan(self._deviations(directions)).any():
                return FTest(math.nan, count, self.degrees)
        independent = _forward_substitution(spread.T, values)[given:]
        return FTest(float(independent @ independent) / count, count, self.degrees)

    @property
    def why_no_margins(self) -> Message | None:
        """Why predictions have no intervals, though θ has errors."""
        if self.meat and self.fit.design.spec.absorbed:
            return phrase(
                "Absorbed levels have no robust errors, so prediction intervals need classical errors."
            )
        return self.fit.why_no_leverages

    def variance_of_mean(self, sample: Sample, progress: Progress = unwatched) -> Vector:
        """xᵀVx for each row of a sample that the fit can predict."""
        if self.why_no_margins:
            return np.full(sample.count, np.nan)
        if not self.meat:
            return residual_deviation(self.fit) ** 2 * self.fit.mean_variances(sample, progress)

        def work(span: slice) -> Vector:
            return self._deviations(self.fit.whitened(span, sample).T) ** 2

        return sample.collect(work, 2 * len(self.meat.root), progress)

    def margins(
        self, sample: Sample, weights: Vector | float = 1.0, progress: Progress = unwatched
    ) -> Matrix:
        """Half the width of the interval for each row's mean, and of that for a new row of this weight."""
        variance = self.variance_of_mean(sample, progress)
        noise = residual_deviation(self.fit) ** 2 / weights
        margins: Matrix = t_quantile(self.degrees) * np.sqrt([variance, variance + noise])
        return margins


def _forward_substitution(lower: Matrix, values: Vector) -> Vector:
    solved = np.zeros(len(values))
    for place, line in enumerate(lower):
        solved[place] = (values[place] - line[:place] @ solved[:place]) / line[place]
    return solved


def find_covariance(fit: Fit, errors: ErrorSettings, progress: Progress = unwatched) -> Covariance | None:
    """None for a fit without inference. Every kind but the classical takes a pass over the rows."""
    if not fit.has_inference:
        return None
    match errors.errors_kind:
        case ErrorKind.CLASSICAL:
            return Covariance(fit, errors)
        case ErrorKind.HC1:
            return Covariance(fit, errors, sandwich.hc1(fit, progress))
        case ErrorKind.HC3:
            if reason := fit.why_no_leverages:
                cause = refusal("no_hc3", "HC3 errors need leverages. {reason}", reason=reason)
                raise cause.offering(Offer(phrase("Use HC1"), {"errors": ErrorSettings(ErrorKind.HC1)}))
            return Covariance(fit, errors, sandwich.hc3(fit, progress))
        case ErrorKind.CLUSTER:
            clusters, count = find_clusters(fit.sample, errors.cluster)
            return Covariance(fit, errors, sandwich.clustered(fit, clusters, count, progress), count)
    errors.check_lags(fit.sample.count)
    return Covariance(fit, errors, sandwich.newey_west(fit, errors.lags, progress))
