"""The fitted line as descent moves it, and as a hand does."""

from dataclasses import dataclass

import numpy as np

from model.base.arrays import Vector
from model.features.terms import Name, columns_of
from model.solvers.descent.gradient_descent import Descent, Status
from model.views.descent.replay import place_of
from model.views.fit_plot.curve import FittedCurve
from model.views.scatter.cloud import Window, span_of

EARLIER_STEPS = 8
# At the end of a run that diverged, the plot has room for this many of its first swings.
SWINGS_FRAMED = 4
# Where the line can be gripped, as shares of the input's range.
GRIPS = (0.15, 0.85)


@dataclass(frozen=True, eq=False)
class Steps:
    iteration: int
    theta: Vector
    cost: float
    # The lines of the steps before it, by iteration. For the end of a run that diverged, of its first steps.
    earlier: dict[int, Vector]
    window: Window


def steps_on(curve: FittedCurve, home: Window, descent: Descent, iteration: int | None) -> Steps:
    """For a curve that follows the descent."""
    place, diverged = place_of(descent, iteration), descent.status is Status.DIVERGED
    first = 0 if iteration is None else max(0, place - EARLIER_STEPS)
    before = range(first, min(place, first + EARLIER_STEPS)) if diverged or iteration is not None else ()
    earlier = {int(descent.steps[at]): curve.line(descent.path[at]) for at in before}
    framed = [curve.line(descent.path[place])]
    if diverged and iteration is None:
        framed = [*earlier.values(), *framed][: SWINGS_FRAMED + 1]
    elif diverged:
        framed += earlier.values()
    heights = np.concatenate([[home.bottom, home.top], *framed])
    if not diverged:
        # One wild step must not flatten the data.
        room = home.top - home.bottom
        heights = np.clip(heights, home.bottom - room, home.top + room)
    step = int(descent.steps[place])
    window = Window(home.left, home.right, *span_of(heights))
    return Steps(step, descent.path[place], float(descent.costs[step]), earlier, window)


@dataclass(frozen=True, eq=False)
class Grips:
    """Two points of a straight line. To move one turns the line about the other."""

    curve: FittedCurve
    # Their places along the curve, and those of θ₀ and of the slope in the problem's θ.
    points: list[int]
    places: list[int]

    def positions(self, theta: Vector) -> tuple[Vector, Vector]:
        return self.curve.x[self.points], self.curve.line(theta)[self.points]

    def moved(self, theta: Vector, grip: int, height: float) -> Vector:
        assert self.curve.scaled is not None
        lift, moved = np.zeros(2), theta.copy()
        lift[grip] = height - self.positions(theta)[1][grip]
        moved[self.places] += np.linalg.solve(self.curve.scaled[np.ix_(self.places, self.points)].T, lift)
        return moved


def grips_on(curve: FittedCurve, name: str | None) -> Grips | None:
    """None unless the curve is a straight line with an intercept, and one θ is its slope."""
    fit = curve.fit
    if curve.scaled is None or curve.undone or not fit.problem.intercept or np.isnan(curve.value).any():
        return None
    uses = [at for at, feature in enumerate(fit.design.features) if name in columns_of(feature.expression)]
    if len(uses) != 1 or fit.design.features[uses[0]].expression != Name(name or ""):
        return None
    places = [0, *np.flatnonzero(fit.problem.places == uses[0] + 1).tolist()]
    points = [round(share * (len(curve.x) - 1)) for share in GRIPS]
    return Grips(curve, points, places) if len(places) == 2 and points[0] < points[1] else None
