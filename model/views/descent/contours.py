"""J over a plane of θ, and its contours. A view is a matrix of its low and high corners."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Matrix, Vector, length, norms

RINGS = 11
# Closer together near the minimum, so that a thin valley shows its floor.
_RING_SHARES = (np.arange(RINGS, 0, -1) / (RINGS + 0.5)) ** 2
_ARC = np.linspace(-math.pi / 2, math.pi / 2, 61)
_TURN = np.linspace(0, 2 * math.pi, 241)


@dataclass(frozen=True, eq=False)
class Contour:
    cost: float
    # Closed. Where it is cut short, the cut lies outside the view.
    outline: Matrix
    # Enough to tell its cost from its neighbours'.
    digits: int


@dataclass(frozen=True, eq=False)
class CostSurface:
    """J = minimum + ‖factor · (point − centre)‖², whose contours are exact ellipses."""

    centre: Vector
    factor: Matrix
    minimum: float
    # Whether J is least along a whole line.
    is_trough: bool

    def cost(self, points: Matrix) -> Vector:
        """A point is the last axis."""
        cost: Vector = self.minimum + np.sum(((points - self.centre) @ self.factor.T) ** 2, axis=-1)
        return cost

    def contours(self, view: Matrix) -> list[Contour]:
        """Highest first."""
        corners, _, steepness = self._in_view(view)
        highest = norms(corners * steepness, axis=1).max()
        lowest = length(np.clip(0, corners.min(axis=0), corners.max(axis=0)) * steepness)
        radii = lowest + (highest - lowest) * _RING_SHARES
        return [
            _contour(self.minimum + radius**2, self._ellipse(view, radius), self.minimum + lowest**2)
            for radius in radii[radii > 0]
        ]

    def outline_through(self, view: Matrix, point: Vector) -> Matrix:
        radius = length(self.factor @ (point - self.centre))
        return self._ellipse(view, radius) if radius else point[None]

    def trough(self, view: Matrix) -> Matrix:
        """The ends of the line of least J, beyond the view."""
        corners, axes, _ = self._in_view(view)
        ends: Matrix = self.centre + np.outer([corners[:, 1].min(), corners[:, 1].max()], axes[1])
        return ends

    def grid(self, view: Matrix, count: int) -> Matrix:
        """Points over the view, each with its J as a third coordinate."""
        points = np.stack(np.meshgrid(*np.linspace(view[0], view[1], count).T), axis=-1)
        return np.concatenate([points, self.cost(points)[..., None]], axis=-1)

    def _ellipse(self, view: Matrix, radius: float) -> Matrix:
        """Only the stretch of the long axis that is in view, as the ellipse may be endless."""
        corners, axes, steepness = self._in_view(view)
        bend = steepness[1] / radius
        ends = np.array([corners[:, 1].min() - 0.1, corners[:, 1].max() + 0.1])
        ends = np.clip(ends, -1 / bend, 1 / bend) if bend else ends
        along = ends.mean() + (ends[1] - ends[0]) / 2 * np.sin(_ARC)
        beside = radius / steepness[0] * np.sqrt(np.maximum(1 - (bend * along) ** 2, 0))
        outline = np.column_stack(
            [np.r_[beside, -beside[::-1], beside[0]], np.r_[along, along[::-1], along[0]]]
        )
        ellipse: Matrix = self.centre + outline @ axes
        return ellipse

    def _in_view(self, view: Matrix) -> tuple[Matrix, Matrix, Vector]:
        """The view's corners along the contours' short and long axes, those axes, and the slope of each."""
        size = view[1] - view[0]
        _, steepness, turn = np.linalg.svd(self.factor * size)
        if self.is_trough:
            steepness[1] = 0
        return (_corners(view) - self.centre) / size @ turn.T, turn * size, steepness


@dataclass(frozen=True, eq=False)
class LassoSurface(CostSurface):
    """With slopes · |point| added. J is still convex, so a ray from its lowest point cuts a contour once."""

    slopes: Vector
    # Where to begin looking for the lowest point.
    guess: Vector

    def cost(self, points: Matrix) -> Vector:
        return super().cost(points) + np.abs(points) @ self.slopes

    def contours(self, view: Matrix) -> list[Contour]:
        seen = self.grid(view, 9)[..., 2]
        lowest = min(seen.min(), float(self.cost(np.clip(self._lowest_point(), *view))))
        costs = lowest + (seen.max() - lowest) * _RING_SHARES**2
        outlines = self._outlines(view, costs)
        return [_contour(cost, outline, lowest) for cost, outline in zip(costs, outlines, strict=True)]

    def outline_through(self, view: Matrix, point: Vector) -> Matrix:
        outline: Matrix = self._outlines(view, self.cost(point[None]))[0]
        return outline

    def _lowest_point(self) -> Vector:
        """It is on a crease, or at the centre of one quadrant's ellipses."""
        curvature, tried = 2 * self.factor.T @ self.factor, [self.guess, np.zeros(2)]
        for signs in _corners(np.array([[-1.0, -1.0], [1.0, 1.0]])):
            pull = curvature @ self.centre - signs * self.slopes
            tried += [np.linalg.pinv(curvature) @ pull, *(np.linalg.pinv(np.diag(np.diag(curvature))) * pull)]
        return min(tried, key=lambda point: float(self.cost(point)))

    def _outlines(self, view: Matrix, costs: Vector) -> Matrix:
        inside, (_, axes, steepness) = self._lowest_point(), self._in_view(view)
        # More of the rays run along a narrow valley, and each is long enough to leave the view.
        narrowness = max(steepness[1] / (steepness[0] or 1), 0.02)
        rays = np.column_stack([narrowness * np.cos(_TURN), np.sin(_TURN)])
        reach = 2 * norms((_corners(view) - inside) / (view[1] - view[0]), axis=1).max()
        rays = reach * rays / norms(rays, axis=1)[:, None] @ axes
        shares = np.full((len(costs), len(rays), 1), 0.5)
        for halving in range(2, 20):
            is_below = self.cost(inside + shares * rays) < costs[:, None]
            shares += np.where(is_below, 1, -1)[..., None] / 2**halving
        outlines: Matrix = inside + shares * rays
        return outlines


def _contour(cost: float, outline: Matrix, lowest: float) -> Contour:
    digits = 3 + int(math.log10(cost / max(cost - lowest, 1e-12 * cost))) if cost > 0 else 3
    return Contour(cost, outline, digits)


def _corners(view: Matrix) -> Matrix:
    return np.array([[x, y] for x in view[:, 0] for y in view[:, 1]])
