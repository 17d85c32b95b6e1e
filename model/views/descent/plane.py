"""A plane of θ to draw J over. It is laid through the step on show, so that step's J is the true one."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from model.base.arrays import Matrix, Vector, norms
from model.base.memo import lazy
from model.fit.fit import Fit
from model.solvers.descent.gradient_descent import Descent, Status
from model.solvers.descent.spectrum import Spectrum
from model.views.descent.contours import CostSurface, LassoSurface
from model.views.descent.thetas import exact_thetas


def has_valley(exact: Fit, spectrum: Spectrum) -> bool:
    """Whether the steepest and flattest directions are known. The lasso's creases follow the θ instead."""
    is_known = spectrum.axes is not None and len(spectrum.axes) > 1
    return is_known and len(exact.problem.places) > 2 and not exact.problem.penalty.lasso


@dataclass(frozen=True, eq=False)
class Plane:
    exact: Fit
    # Two columns, of length 1 and at right angles: across, then up.
    basis: Matrix

    @classmethod
    def of_pair(cls, exact: Fit, pair: tuple[int, int]) -> Self:
        """The pair are places in the problem's θ."""
        return cls(exact, np.equal.outer(np.arange(len(exact.problem.places)), pair).astype(float))

    @classmethod
    def of_valley(cls, exact: Fit, spectrum: Spectrum) -> Self:
        """Across is where J curves least, and up is where it curves most."""
        assert spectrum.axes is not None
        basis = spectrum.axes[[-1, 0]].T
        return cls(exact, basis * np.where(exact_thetas(exact) @ basis < 0, -1, 1))

    @lazy
    def goal(self) -> Vector:
        return self.points(exact_thetas(self.exact))

    def points(self, thetas: Matrix) -> Matrix:
        return thetas @ self.basis

    def moved(self, theta: Vector, point: Vector) -> Vector:
        """The θ at this point of the plane that goes through `theta`."""
        return theta - self.basis @ self.points(theta) + self.basis @ point

    def through(self, theta: Vector, cost: float) -> CostSurface:
        """J over the plane that goes through this θ, whose J is given."""
        problem, point = self.exact.problem, self.points(theta)
        factor, is_parallel, to_centre, shift = self._shape
        centre = point - (to_centre @ theta - shift)
        rise = float(np.sum((factor @ (point - centre)) ** 2))
        if problem.penalty.lasso:
            slopes = problem.lasso_penalties @ self.basis / problem.m
            minimum = cost - rise - float(slopes @ np.abs(point))
            return LassoSurface(centre, factor, minimum, False, slopes, self.goal)
        # With only two θ the plane is all there is, and subtracting would only add rounding.
        minimum = self.exact.cost if len(theta) == 2 else max(cost - rise, self.exact.cost)
        return CostSurface(centre, factor, minimum, is_parallel and self.exact.has_many_minima)

    @lazy
    def _shape(self) -> tuple[Matrix, bool, Matrix, Vector]:
        """J's factor, whether its columns are parallel, and A, b: θ is Aθ − b from the centre."""
        problem = self.exact.problem
        roots, rows = np.sqrt(problem.penalties), len(problem.y)
        # A pair of θ needs only its own two columns.
        used = self.basis.any(axis=1)
        columns = problem.x @ self.basis if used.all() else problem.x[:, used] @ self.basis[used]
        q, r = np.linalg.qr(np.vstack([columns, roots[:, None] * self.basis]))
        sizes = norms(r)
        is_parallel = abs(r[0, 0] * r[1, 1]) <= 1e-9 * sizes[0] * sizes[1]
        sizes[sizes == 0] = 1
        solver = np.linalg.pinv(r / sizes, rcond=1e-13) / sizes[:, None] @ q.T
        to_centre = solver[:, :rows] @ problem.x + solver[:, rows:] * roots
        return r / math.sqrt(2 * problem.m), bool(is_parallel), to_centre, solver[:, :rows] @ problem.y

    def view(self, descent: Descent, place: int, others: list[Descent]) -> Matrix:
        """The low and high corners. They hold each path, and a diverging one as far as this place."""
        path = descent.path[: max(place, 2) + 1] if descent.status is Status.DIVERGED else descent.path
        paths = [path, *(each.path for each in others if each.status is not Status.DIVERGED)]
        sizes, gap = norms(self._shape[0]), np.abs(self.goal - self.points(path[0]))
        gap = np.maximum(gap, 0.5 * np.abs(self.goal))
        # A θ that hardly moves still gets a range over which J changes.
        climb = float((gap * sizes).max()) or math.sqrt(self.exact.cost) or 1.0
        reach = np.maximum(gap, 0.3 * climb / np.where(sizes > 0, sizes, sizes.max() or 1.0))
        points = np.vstack([self.goal - 0.5 * reach, self.goal + 0.5 * reach, *map(self.points, paths)])
        margin = 0.08 * np.ptp(points, axis=0)
        return np.array([points.min(axis=0) - margin, points.max(axis=0) + margin])
