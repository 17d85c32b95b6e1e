"""J over two θ, the others being at their exact values. It is quadratic, so its contours are exact."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from model.base.arrays import Matrix, Vector, length, norms, r_factor
from model.fit.fit import Fit
from model.views.descent.thetas import exact_thetas

RINGS = 11
_ARC = np.linspace(-math.pi / 2, math.pi / 2, 41)


@dataclass(frozen=True, eq=False)
class Contour:
    cost: float
    # Closed. Where it is cut short, the cut lies outside the view.
    outline: Matrix
    # Enough to tell its cost from its neighbours'.
    digits: int


@dataclass(frozen=True, eq=False)
class CostSurface:
    """J = minimum + ‖factor · (θ − centre)‖². A view is a matrix of its low and high corners."""

    centre: Vector
    factor: Matrix
    minimum: float
    # Whether J is least along a whole line.
    is_trough: bool

    @classmethod
    def of(cls, exact: Fit, pair: list[int]) -> Self:
        """The pair are places in the problem's θ."""
        problem = exact.problem
        columns = np.vstack([problem.x[:, pair], np.diag(np.sqrt(problem.penalties[pair]))])
        factor = r_factor(columns) / math.sqrt(2 * problem.m)
        sizes = norms(factor)
        is_parallel = abs(factor[0, 0] * factor[1, 1]) <= 1e-9 * sizes[0] * sizes[1]
        centre = exact_thetas(exact)[pair]
        return cls(centre, factor, exact.cost, bool(is_parallel and exact.has_many_minima))

    def cost(self, point: Vector) -> float:
        return self.minimum + length(self.factor @ (point - self.centre)) ** 2

    def view(self, path: Matrix, diverged: bool) -> Matrix:
        """Holds the start, the minimum with room around it, and all of a path that does not run away."""
        sizes = norms(self.factor)
        # A θ that ends near 0 still gets a range over which J changes.
        climb = float((np.abs(self.centre) * sizes).max()) or math.sqrt(self.minimum) or 1.0
        reach = np.maximum(np.abs(self.centre), 0.3 * climb / np.where(sizes > 0, sizes, sizes.max() or 1.0))
        if diverged:
            path = np.clip(path, self.centre - 2.5 * reach, self.centre + 2.5 * reach)
        points = np.vstack([self.centre - 0.5 * reach, self.centre + 0.5 * reach, path])
        return np.array([points.min(axis=0) - 0.12 * reach, points.max(axis=0) + 0.12 * reach])

    def contours(self, view: Matrix) -> list[Contour]:
        """Highest first, and closer together near the minimum so that a thin valley shows its floor."""
        corners, axes, steepness = self._in_view(view)
        heights = norms(corners * steepness, axis=1)
        lowest = length(np.clip(0, corners.min(axis=0), corners.max(axis=0)) * steepness)
        radii = lowest + (heights.max() - lowest) * (np.arange(RINGS, 0, -1) / (RINGS + 0.5)) ** 2
        found = []
        for radius in radii[radii > 0]:
            # Only the stretch of the long axis that is in view, as the ellipse may be endless.
            bend = steepness[1] / radius
            ends = np.array([corners[:, 1].min() - 0.1, corners[:, 1].max() + 0.1])
            ends = np.clip(ends, -1 / bend, 1 / bend) if bend else ends
            along = ends.mean() + (ends[1] - ends[0]) / 2 * np.sin(_ARC)
            beside = radius / steepness[0] * np.sqrt(np.maximum(1 - (bend * along) ** 2, 0))
            outline = np.column_stack(
                [np.r_[beside, -beside[::-1], beside[0]], np.r_[along, along[::-1], along[0]]]
            )
            cost, rise = self.minimum + radius**2, radius**2 - lowest**2
            digits = 3 + int(math.log10(cost / max(rise, 1e-12 * cost))) if cost else 3
            found.append(Contour(cost, self.centre + outline @ axes, digits))
        return found

    def crossings(self, view: Matrix, cost: float) -> Matrix:
        """Points to label a contour at, towards the view's corners. Those clear of the path come first."""
        rays = _corners(view) - self.centre
        rays = rays[np.argsort(np.abs(np.sign(rays) @ np.sign(self.centre)), kind="stable")]
        slopes = norms(rays @ self.factor.T, axis=1)
        return self.centre + math.sqrt(cost - self.minimum) * (rays[slopes > 0] / slopes[slopes > 0, None])

    def trough(self, view: Matrix) -> Matrix:
        """The ends of the line of least J, beyond the view."""
        corners, axes, _ = self._in_view(view)
        ends: Matrix = self.centre + np.outer([corners[:, 1].min(), corners[:, 1].max()], axes[1])
        return ends

    def _in_view(self, view: Matrix) -> tuple[Matrix, Matrix, Vector]:
        """The view's corners along the contours' short and long axes, those axes, and the slope of each."""
        size = view[1] - view[0]
        _, steepness, turn = np.linalg.svd(self.factor * size)
        steepness[1] *= not self.is_trough
        return (_corners(view) - self.centre) / size @ turn.T, turn * size, steepness


def _corners(view: Matrix) -> Matrix:
    return np.array([[x, y] for x in view[:, 0] for y in view[:, 1]])
