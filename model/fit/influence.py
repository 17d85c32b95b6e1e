"""How far each row is from the fit, and how hard it pulls on it. Defined as in R."""

from dataclasses import dataclass

import numpy as np

from model.base.arrays import Vector
from model.base.messages import Refusal
from model.base.progress import Progress, unwatched
from model.fit.covariance import residual_deviation
from model.fit.fit import Fit
from model.fit.sandwich import FULL_LEVERAGE

# The usual marks of a row worth a look, and of one that changes the model.
NOTABLE_DISTANCES = (0.5, 1.0)


@dataclass(frozen=True, eq=False)
class Influence:
    """One entry per row of the sample. A row with leverage 1 has NaN for the other two."""

    leverages: Vector
    standardised: Vector
    cooks_distances: Vector


def weighted_residuals(fit: Fit, progress: Progress = unwatched) -> Vector:
    """√w·e, which has the same spread in every row if the weights are right."""
    residuals = fit.find_residuals(progress)
    return residuals * np.sqrt(fit.sample.weights()) if fit.sample.is_weighted else residuals


def find_influence(fit: Fit, progress: Progress = unwatched) -> Influence:
    """Refuses a fit that has no least-squares error."""
    if reason := fit.why_no_inference:
        raise Refusal(reason)
    leverages = fit.find_leverages(progress)
    rest = np.where(leverages < FULL_LEVERAGE, 1 - leverages, np.nan)
    standardised = weighted_residuals(fit, progress) / (residual_deviation(fit) * np.sqrt(rest))
    return Influence(leverages, standardised, standardised**2 * leverages / (rest * max(fit.rank, 1)))


def residual_at_distance(distance: float, leverages: Vector, rank: int) -> Vector:
    """The standardised residual at which a row with this leverage has this Cook's distance."""
    return np.sqrt(distance * rank * (1 - leverages) / leverages)


def normal_scores(values: Vector) -> Vector:
    """Where each value would stand in a normal sample, as in R's qqnorm. NaN stays NaN."""
    from scipy.special import ndtri

    known = np.flatnonzero(~np.isnan(values))
    offset = 3 / 8 if len(known) <= 10 else 1 / 2
    shares = (np.arange(1, len(known) + 1) - offset) / (len(known) + 1 - 2 * offset)
    scores = np.full(len(values), np.nan)
    scores[known[np.argsort(values[known])]] = ndtri(shares)
    return scores
