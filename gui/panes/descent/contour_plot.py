"""Draws the contours of J, and the descent's path across them."""

import numpy as np

from gui.base.theme import tinted
from gui.base.translation import tr
from gui.panes.descent.terrain import Terrain
from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.steady_plot import FARTHEST, SteadyPlot
from model.base.arrays import Matrix, Vector
from model.base.figures import figure
from model.base.rulers import Ruler
from model.solvers.descent.gradient_descent import Descent, Status
from model.views.descent.contours import CostSurface
from model.views.descent.thinning import path_places, worth_drawing

DOTTED_STEPS = 30


class ContourPlot(SteadyPlot):
    def __init__(self) -> None:
        super().__init__(tr("Contours of J"))
        self.rule(Ruler(), Ruler())
        self.item.showGrid(x=False, y=False)
        for side in ("left", "bottom"):
            self.item.getAxis(side).setTickPen(self.colours.outline)
        self.terrain = Terrain(self)
        self._path: Matrix = np.zeros((1, 2))
        self._places = np.zeros(1, dtype=np.intp)
        self._colour = self.colours.series[1]
        self._dots = self.add_dots(6, self._colour, layer=25)
        self.add_dots(9, self.colours.text, "s", layer=26).setData([0], [0])
        self.goal = self.add_dots(19, self.colours.good, "x", layer=27)
        self.marker = self.add_dots(10, self._colour)
        self.describe = self._describe

    def draw(
        self, subject: object, bowl: CostSurface, descent: Descent, pair: list[int], is_even: bool
    ) -> None:
        diverged = descent.status is Status.DIVERGED
        self._colour = self.colours.error if diverged else self.colours.series[1]
        self.terrain.bowl, places, path = bowl, path_places(descent.steps), descent.path[:, pair]
        view = bowl.view(path, diverged)
        self._places = places[worth_drawing(((view[0] <= path) & (path <= view[1])).all(axis=1)[places])]
        self._path = _drawn_in(path, bowl.centre, FARTHEST / 2 * (view[1] - view[0])) if diverged else path
        self.box.setAspectLocked(is_even)
        self.frame((subject, *pair, is_even), view)
        self.goal.setData(*bowl.centre[:, None])
        self.terrain.update()

    def mark(self, place: int) -> None:
        """The path is bold up to this step, and faint after it."""
        reached = min(place, self._places[-1])
        walked = self._path[np.r_[self._places[self._places < reached], reached]]
        whole = self._path[self._places if place < self._places[-1] else []]
        self.draw_lines(
            [
                (walked[:, 0], walked[:, 1], line_pen(self._colour, 1.7)),
                (whole[:, 0], whole[:, 1], line_pen(tinted(self._colour, 0.4), 1)),
            ]
        )
        # Dots that crowd together would hide the line.
        first = walked[:DOTTED_STEPS]
        gaps = np.hypot(*(np.diff(first, axis=0) / self.box.viewPixelSize()).T)
        self._dots.setData(*first[1:][gaps > 7].T, brush=self._colour)
        self.marker.setData(*self._path[place, :, None], brush=self._colour)

    def _describe(self, x: float, y: float) -> str:
        bowl = self.terrain.bowl
        return f"J({figure(x)}, {figure(y)}) = {figure(bowl.cost(np.array([x, y])), 6)}" if bowl else ""


def _drawn_in(path: Matrix, centre: Vector, reach: Vector) -> Matrix:
    """Far points come nearer along their own direction, since Qt drops a line that is too long."""
    offsets = path - centre
    drawn: Matrix = centre + offsets / np.maximum(np.abs(offsets / reach).max(axis=1), 1)[:, None]
    return drawn
