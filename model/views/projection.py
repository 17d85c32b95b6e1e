"""Where the points of a 3-D box fall on the page, as seen from any side."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Matrix, Vector
from model.base.memo import lazy

# The box is drawn 1 wide, 1 deep and this high, about its middle.
BOX_HEIGHT = 0.75
BOX = np.array([1.0, 1.0, BOX_HEIGHT])


@dataclass(frozen=True, eq=False)
class Projection:
    """Parallel, so that equal heights look equal. The last axis of an array of points is x, y, z."""

    # The low and high corners of the box, in the data's units.
    corners: Matrix
    # In degrees: about the upright axis, and how far above the floor the eye is.
    turn: float
    tilt: float

    @lazy
    def _rotation(self) -> Matrix:
        """Its columns are rightwards, upwards and towards the eye."""
        turn, tilt = math.radians(self.turn), math.radians(self.tilt)
        right = np.array([math.cos(turn), -math.sin(turn), 0])
        away, up = np.array([math.sin(turn), math.cos(turn), 0]), np.array([0, 0, 1])
        cos, sin = math.cos(tilt), math.sin(tilt)
        return np.column_stack([right, cos * up + sin * away, sin * up - cos * away])

    def shares(self, points: Matrix) -> Matrix:
        """From 0 at the box's low corner to 1 at its high one."""
        shares: Matrix = (points - self.corners[0]) / (self.corners[1] - self.corners[0])
        return shares

    def seen(self, shares: Matrix) -> Matrix:
        """How far each point is to the right, up, and towards the eye."""
        seen: Matrix = ((shares - 0.5) * BOX) @ self._rotation
        return seen

    @property
    def far_corner(self) -> Vector:
        """The shares of the floor's corner that is farthest from the eye."""
        return np.array([*(self._rotation[:2, 2] < 0), 0], dtype=float)

    @property
    def extent(self) -> tuple[float, float]:
        """The width and height that hold the box at any turn, so that turning does not zoom."""
        tilt = math.radians(self.tilt)
        return math.sqrt(2), math.sqrt(2) * math.sin(tilt) + BOX_HEIGHT * math.cos(tilt)
