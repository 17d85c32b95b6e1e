"""The ways to draw J up the page, and the range that shows the fall."""

from collections.abc import Sequence
from enum import Enum, auto

import numpy as np

from model.base.arrays import EPSILON, Vector
from model.base.rulers import Ruler
from model.solvers.descent.gradient_descent import Status
from model.solvers.descent.spectrum import CONVERGED_WITHIN
from model.views.descent.curves import CostCurve


class Height(Enum):
    LOG = auto()
    PLAIN = auto()
    # J − minimum on a log scale, where steady convergence is a straight line.
    EXCESS = auto()

    @property
    def ruler(self) -> Ruler:
        return Ruler(is_log=self is not Height.PLAIN)

    def places(self, curve: CostCurve, costs: Vector | None = None) -> Vector:
        """Of the curve's costs, or of others from the same run. Rounding noise lies flat on a log scale."""
        costs = curve.costs if costs is None else costs
        if self is Height.PLAIN:
            return costs
        taken = (curve.minimum or 0.0) if self is Height.EXCESS else 0.0
        noise = max(16 * EPSILON * taken, EPSILON**2 * curve.costs[0]) or 1.0
        return self.ruler.place(np.maximum(costs - taken, noise))

    def floor(self, minimum: float | None) -> float | None:
        """The place of the minimum or, for the excess, of what counts as reaching it."""
        if minimum is None or (minimum == 0 and self is not Height.PLAIN):
            return None
        return float(self.ruler.place(CONVERGED_WITHIN * minimum if self is Height.EXCESS else minimum))

    def span(self, present: CostCurve, others: Sequence[CostCurve]) -> tuple[float, float]:
        """From the floor to J at θ = 0, neither of which depends on α. A rising curve leaves by the top."""
        start, floor = float(self.places(present)[0]), self.floor(present.minimum)
        lows = [float(self.places(curve).min()) for curve in (present, *others)]
        low = min(lows if floor is None else [floor, *lows])
        fall = start - low
        if fall <= 1e-9 * abs(start):
            fall = (abs(start) or 1.0) if self is Height.PLAIN else 1.0
        if present.status is Status.DIVERGED:
            headroom = 1.0
        else:
            headroom = 0.25 if any(curve.status is Status.DIVERGED for curve in others) else 0.02
        # The floor's label goes beneath it.
        return low - 0.09 * fall * (1 + headroom), low + fall * (1 + headroom)
