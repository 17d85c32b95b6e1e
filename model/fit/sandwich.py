"""The middle of each sandwich estimator, V = W · meat · Wᵀ, in the coordinates where X is orthonormal."""

from dataclasses import dataclass

import numpy as np

from model.base.arrays import Indices, Matrix, Vector, cholesky_factor
from model.base.progress import Progress, part_of
from model.fit.fit import Fit
from model.fit.scores import scores_of

# Closer to 1 than this, 1 − leverage is mostly rounding.
FULL_LEVERAGE = 1 - 1e-10


@dataclass(frozen=True, eq=False)
class Meat:
    # The meat is root · rootᵀ.
    root: Matrix
    # The directions that rest on a row with leverage 1, whose residual tells nothing of its error.
    unknown: Matrix | None = None


def hc1(fit: Fit, progress: Progress) -> Meat:
    """m / (m − rank) · Σ sᵢsᵢᵀ"""
    pulls = _pulls(fit, part_of(progress, 0, 2))
    meat = scores_of(fit, pulls).outer_sum(part_of(progress, 1, 2))
    return Meat(_root(meat * fit.sample.count / fit.residual_degrees))


def hc3(fit: Fit, progress: Progress) -> Meat:
    """Σ sᵢsᵢᵀ / (1 − hᵢ)²"""
    leverages = fit.find_leverages(part_of(progress, 0, 4))
    is_forced = leverages >= FULL_LEVERAGE
    pulls = _pulls(fit, part_of(progress, 1, 4)) / np.where(is_forced, np.inf, 1 - leverages)
    meat = scores_of(fit, pulls).outer_sum(part_of(progress, 2, 4))
    if not is_forced.any():
        return Meat(_root(meat))
    roots = np.sqrt(fit.sample.weights()) * is_forced
    forced = scores_of(fit, roots).outer_sum(part_of(progress, 3, 4))
    return Meat(_root(meat), _root(forced))


def clustered(fit: Fit, clusters: Indices, count: int, progress: Progress) -> Meat:
    """G / (G − 1) · (m − 1) / (m − rank) · Σ S·Sᵀ, where S is the sum of one cluster's scores."""
    pulls, m = _pulls(fit, part_of(progress, 0, 2)), fit.sample.count
    meat = scores_of(fit, pulls).outer_sum_of_clusters(clusters, count, part_of(progress, 1, 2))
    return Meat(_root(meat * count / (count - 1) * (m - 1) / fit.residual_degrees))


def newey_west(fit: Fit, lags: int, progress: Progress) -> Meat:
    """m / (m − rank) · Σ (1 − |i − j| / (lags + 1)) sᵢsⱼᵀ over rows at most `lags` apart.

    Two such rows share lags + 1 − |i − j| windows of lags + 1 rows, so the windows' sums give those weights.
    """
    pulls, m = _pulls(fit, part_of(progress, 0, 2)), fit.sample.count
    meat = scores_of(fit, pulls, lags).outer_sum_of_windows(lags, part_of(progress, 1, 2))
    return Meat(_root(meat / (lags + 1) * m / fit.residual_degrees))


def _pulls(fit: Fit, progress: Progress) -> Vector:
    """Each row's weight times its residual."""
    residuals = fit.find_residuals(progress)
    return residuals * fit.sample.weights() if fit.sample.is_weighted else residuals


def _root(meat: Matrix) -> Matrix:
    try:
        return cholesky_factor(meat).T
    except np.linalg.LinAlgError:
        # Fewer clusters than θ make it singular. Eigenvectors cope with that, at many times the cost.
        values, directions = np.linalg.eigh(meat)
        root: Matrix = directions * np.sqrt(np.maximum(values, 0))
        return root
