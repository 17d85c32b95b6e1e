"""What the curvature of J says about α and the number of steps."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import EPSILON, Vector
from model.base.progress import Progress, unwatched
from model.solvers.problem import LeastSquares

# Up to this many θ every eigenvalue is found; beyond it, only the largest.
FULL_SPECTRUM_SIZE = 600
# J counts as the minimum when it is within this share of it.
CONVERGED_WITHIN = 1e-6


@dataclass(frozen=True, eq=False)
class Spectrum:
    """Eigenvalues of XᵀX/m (with λ), largest first, and the part of J at θ = 0 that lies along each."""

    eigenvalues: Vector
    excesses: Vector | None

    @property
    def largest_stable_alpha(self) -> float:
        return 2 * self.automatic_alpha

    @property
    def automatic_alpha(self) -> float:
        """1/λmax: the largest α that overshoots in no direction."""
        largest = float(self.eigenvalues.max(initial=0))
        return 1 / largest if largest > 0 else 1.0

    def steps_needed(self, alpha: float, minimum: float) -> float | None:
        """Until J is at the minimum. Each direction's excess shrinks by (1 − αλ)² a step."""
        if self.excesses is None or alpha >= self.largest_stable_alpha:
            return None
        goal = max(CONVERGED_WITHIN * minimum, (100 * EPSILON) ** 2 * float(self.excesses.sum()))
        rates = alpha * self.eigenvalues
        with np.errstate(divide="ignore"):
            decay = 2 * np.log1p(-np.minimum(rates, 2 - rates))
        low, high = 0.0, 60.0
        for _ in range(30):
            middle = (low + high) / 2
            enough = self.excesses @ np.exp(10**middle * decay) <= goal
            low, high = (low, middle) if enough else (middle, high)
        return float(math.ceil(10**high))


def find_spectrum(problem: LeastSquares, progress: Progress = unwatched) -> Spectrum:
    x, y = problem.x, problem.y
    if x.shape[1] > FULL_SPECTRUM_SIZE:
        return Spectrum(np.array([_largest_eigenvalue(problem, progress)]), None)
    if problem.penalty.ridge:
        x, y = np.vstack([x, np.diag(np.sqrt(problem.penalties))]), np.r_[y, 0 * problem.penalties]
    directions, singular_values, axes = np.linalg.svd(x, full_matrices=False)
    # Descent never moves along a redundant direction, so it does not wait for one.
    real = singular_values > 1e-14 * (np.abs(axes) @ problem.column_norms)
    excesses = (y @ directions[:, real]) ** 2 / (2 * problem.m)
    return Spectrum(singular_values[real] ** 2 / problem.m, excesses)


def _largest_eigenvalue(problem: LeastSquares, progress: Progress, steps: int = 24) -> float:
    """Lanczos steps, plus their own error bound so that α errs on the safe side."""
    vectors = np.zeros((steps + 1, len(problem.places)))
    start = np.random.default_rng(0).standard_normal(vectors.shape[1])
    vectors[0] = start / np.linalg.norm(start)
    projected, left_over = np.zeros((steps, steps)), 0.0
    # Unscaled features can be so large that the squares of XᵀX's own entries would overflow.
    unit = float(problem.column_norms.max()) ** 2 + problem.penalty.ridge or 1.0
    for step in range(steps):
        progress(step / steps)
        image = problem.slope(vectors[step], problem.x @ vectors[step]) / unit
        projected[step] = vectors[:steps] @ image
        for _ in range(2):
            image -= (vectors @ image) @ vectors
        left_over = float(np.linalg.norm(image))
        if left_over <= 1e-12 * projected[0, 0]:
            break
        vectors[step + 1] = image / left_over
    values, directions = np.linalg.eigh(projected)
    return float(values[-1] + left_over * abs(directions[-1, -1])) * unit / problem.m
