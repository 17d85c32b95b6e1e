"""The ways to draw a run up the page, and the range that shows its fall."""

from collections.abc import Sequence
from enum import Enum, auto

import numpy as np

from model.base.arrays import EPSILON, Indices, Vector
from model.base.rulers import Ruler
from model.solvers.descent.gradient_descent import Status
from model.solvers.descent.spectrum import CONVERGED_WITHIN
from model.views.descent.curves import CostCurve
from model.views.descent.thinning import path_places


class Height(Enum):
    LOG = auto()
    PLAIN = auto()
    # J − minimum on a log scale, where steady convergence is a straight line.
    EXCESS = auto()
    # How far θ is from the minimum. In a narrow valley J falls at once, though θ has hardly set out.
    DISTANCE = auto()

    @property
    def ruler(self) -> Ruler:
        return Ruler(is_log=self in (Height.LOG, Height.EXCESS))

    def line(self, curve: CostCurve) -> tuple[Indices, Vector]:
        """The steps to draw, and their places up the page. A distance needs a finished run."""
        if self is not Height.DISTANCE:
            return curve.steps, self._of_costs(curve, curve.costs)
        assert curve.descent
        places = path_places(curve.descent)
        return curve.descent.steps[places], curve.distances[places]

    def point(self, curve: CostCurve, place: int) -> float:
        """The height at one place in a finished run's `steps`."""
        assert curve.descent
        if self is Height.DISTANCE:
            return float(curve.distances[place])
        return float(self._of_costs(curve, curve.descent.costs[curve.descent.steps[place]]))

    def _of_costs(self, curve: CostCurve, costs: Vector) -> Vector:
        """Rounding noise lies flat on a log scale."""
        if self is Height.PLAIN:
            return costs
        taken = (curve.minimum or 0.0) if self is Height.EXCESS else 0.0
        noise = max(16 * EPSILON * taken, EPSILON**2 * curve.costs[0]) or 1.0
        return self.ruler.place(np.maximum(costs - taken, noise))

    def floor(self, minimum: float | None) -> float | None:
        """The place of the minimum or, for the excess, of what counts as reaching it."""
        if self is Height.DISTANCE:
            return 0.0
        if minimum is None or (minimum == 0 and self is not Height.PLAIN):
            return None
        return float(self.ruler.place(CONVERGED_WITHIN * minimum if self is Height.EXCESS else minimum))

    def span(self, present: CostCurve, others: Sequence[CostCurve]) -> tuple[float, float]:
        """From the floor to the top of the present curve. Another that diverges leaves by the top."""
        heights, floor = self.line(present)[1], self.floor(present.minimum)
        staying = [self.line(curve)[1] for curve in others if curve.status is not Status.DIVERGED]
        low = min(float(each.min()) for each in (heights, *staying))
        low = low if floor is None else min(low, floor)
        fall = max(float(each.max()) for each in (heights, *staying)) - low
        if fall <= 1e-9 * abs(low):
            fall = 1.0 if self.ruler.is_log else abs(low) or 1.0
        headroom = 0.25 if len(staying) < len(others) else 0.02
        # The floor's label goes beneath it.
        return low - 0.09 * fall * (1 + headroom), low + fall * (1 + headroom)
