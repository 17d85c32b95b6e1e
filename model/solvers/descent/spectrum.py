"""The curvature of J, which decides how large α may be."""

from dataclasses import dataclass

import numpy as np

from model.base.arrays import Matrix, Vector
from model.base.memo import Memo
from model.base.progress import Progress, unwatched
from model.solvers.problem import LeastSquares

# Up to this many θ every eigenvalue is found; beyond it, only the largest.
FULL_SPECTRUM_SIZE = 600
# J counts as the minimum when it is within this share of it.
CONVERGED_WITHIN = 1e-6


@dataclass(frozen=True, eq=False)
class Spectrum:
    """The eigenvalues of XᵀX/m (with λ) that are not 0, largest first."""

    eigenvalues: Vector
    # Their eigenvectors, one to a row, and how far along each J is least without the lasso.
    axes: Matrix | None = None
    lowest: Vector | None = None

    @property
    def largest(self) -> float:
        """λmax. Where J is flat any α is stable, and 1 stands in."""
        return float(self.eigenvalues.max(initial=0)) or 1.0

    @property
    def smallest(self) -> float:
        """Of those that were found."""
        return float(self.eigenvalues.min(initial=self.largest))

    @property
    def condition(self) -> float:
        """How many times more J curves in its steepest direction than in its flattest."""
        return self.largest / self.smallest


def spectrum_of(problem: LeastSquares, memo: Memo, progress: Progress = unwatched) -> Spectrum:
    return memo.get("spectrum", problem, lambda: find_spectrum(problem, progress))


def find_spectrum(problem: LeastSquares, progress: Progress = unwatched) -> Spectrum:
    x, y = problem.x, problem.y
    if x.shape[1] > FULL_SPECTRUM_SIZE:
        return Spectrum(np.array([_largest_eigenvalue(problem, progress)]))
    if problem.penalty.ridge:
        x, y = np.vstack([x, np.diag(np.sqrt(problem.penalties))]), np.r_[y, 0 * problem.penalties]
    directions, singular_values, axes = np.linalg.svd(x, full_matrices=False)
    # Descent never moves along a redundant direction, so it does not wait for one.
    real = singular_values > 1e-14 * (np.abs(axes) @ problem.column_norms)
    lowest = y @ directions[:, real] / singular_values[real]
    return Spectrum(singular_values[real] ** 2 / problem.m, axes[real], lowest)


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
        image = ((problem.x @ vectors[step]) @ problem.x + problem.penalties * vectors[step]) / unit
        projected[step] = vectors[:steps] @ image
        for _ in range(2):
            image -= (vectors @ image) @ vectors
        left_over = float(np.linalg.norm(image))
        if left_over <= 1e-12 * projected[0, 0]:
            break
        vectors[step + 1] = image / left_over
    values, directions = np.linalg.eigh(projected)
    return float(values[-1] + left_over * abs(directions[-1, -1])) * unit / problem.m
