"""The elastic net where it keeps far more features than there are rows, by Newton steps on the residuals."""

import numpy as np

from model.base.arrays import Matrix, Vector, length
from model.base.cholesky import safe_cholesky
from model.base.progress import Progress
from model.solvers.numerics.minimum_norm import CORRECTABLE_INFLATION

MOST_ROUNDS = 100
BISECTIONS = 30


def _shrunk(values: Vector, threshold: float) -> Vector:
    return values - np.clip(values, -threshold, threshold)


def elastic_net_by_dual(
    lines: Matrix, y: Vector, ridge: float, lasso: float, start: Vector, progress: Progress
) -> Vector | None:
    """θ, from one near it, or None if the rows are too nearly dependent. Each line is a feature.

    At the minimum θ = shrunk(Xᵀν, λ₁/λ), where ν is the residuals over λ. So only m × m systems are solved.
    """
    threshold, dual = lasso / ridge, (y - start @ lines) / ridge
    pulls = lines @ dual
    theta = _shrunk(pulls, threshold)
    for _ in range(MOST_ROUNDS):
        progress(0.0)
        kept = lines[theta != 0]
        factored = safe_cholesky(kept.T @ kept + ridge * np.eye(len(y)), CORRECTABLE_INFLATION)
        if factored is None:
            return None
        shortfall = y - ridge * dual
        step = factored.inverse @ ((shortfall - theta @ lines) @ factored.inverse)
        change = lines @ step
        share = _best_share(pulls, change, threshold, float(shortfall @ step), ridge * length(step) ** 2)
        dual, pulls = dual + share * step, pulls + share * change
        previous, theta = theta, _shrunk(pulls, threshold)
        if share > 0.5 and length(theta - previous) <= 1e-10 * length(theta):
            return theta
    return None


def _best_share(pulls: Vector, change: Vector, threshold: float, fall: float, curvature: float) -> float:
    """How much of a Newton step to take: all of it, unless features that it brings in make the cost rise."""
    if np.array_equal(np.sign(_shrunk(pulls, threshold)), np.sign(_shrunk(pulls + change, threshold))):
        return 1.0
    low, high = 0.0, 1.0
    for _ in range(BISECTIONS):
        middle = (low + high) / 2
        rises = _shrunk(pulls + middle * change, threshold) @ change + middle * curvature > fall
        low, high = (low, middle) if rises else (middle, high)
    return high
