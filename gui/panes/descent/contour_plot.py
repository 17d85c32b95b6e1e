"""Draws the contours of J, and the paths of descent across them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPen

from gui.base.theme import tinted
from gui.base.translation import tr
from gui.panes.descent.cost_plot import run_pens
from gui.panes.descent.naming import outcome, run_names
from gui.panes.descent.terrain import Landmarks, Signs, Terrain
from gui.widgets.plots.legend import Legend, LegendEntry
from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.steady_plot import FARTHEST, SteadyPlot
from model.base.arrays import Matrix, Vector
from model.base.figures import figure
from model.base.rulers import Ruler
from model.solvers.descent.gradient_descent import Descent, Status
from model.views.descent.curves import CostCurve
from model.views.descent.plane import Plane
from model.views.descent.replay import place_of
from model.views.descent.thinning import walked_places

DOTTED_STEPS = 30
# In pixels. Dots that crowd closer together would hide the line.
DOT_GAP = 7


class ContourPlot(SteadyPlot):
    # With the θ under the pointer.
    clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__(tr("Contours of J"))
        self.rule(Ruler(), Ruler())
        self.item.showGrid(x=False, y=False)
        for side in ("left", "bottom"):
            self.item.getAxis(side).setTickPen(self.colours.outline)
        self.terrain, self.signs, self.legend = Terrain(self), Signs(self), Legend(self)
        self._plane: Plane | None = None
        self._runs: list[tuple[Descent, QPen]] = []
        self._theta, self._view, self._is_even = np.zeros(2), np.zeros((2, 2)), True
        self._dots = self.add_dots(6, self.colours.accent, layer=25)
        self.start = self.add_dots(9, self.colours.text, "s", layer=26)
        self.goal = self.add_dots(19, self.colours.good, "x", layer=27)
        self.marker = self.add_dots(10, self.colours.accent)
        self.describe = self._describe
        self.canvas.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self.canvas.scene().sigMouseClicked.connect(self._click)

    def draw(self, plane: Plane, curves: Sequence[CostCurve], is_even: bool) -> None:
        """The first is the present run. A run in another scaling has other θ, so it is left out."""
        pens = run_pens(self, curves)
        shown = [at for at, curve in enumerate(curves) if curve.scaling is curves[0].scaling]
        curves, pens = [curves[at] for at in shown], [pens[at] for at in shown]
        entries = map(LegendEntry, pens, run_names(curves), map(outcome, curves))
        self.legend.list_entries(list(entries) if len(curves) > 1 else [])
        self._runs = [(curve.descent, pen) for curve, pen in zip(curves, pens, strict=True) if curve.descent]
        self._plane, self._is_even = plane, is_even
        self.box.setAspectLocked(is_even)
        self.goal.setData(*plane.goal[:, None])
        self.start.setData(*plane.points(self._runs[0][0].path[:1]).T)
        self._hold(len(self._runs[0][0].steps) - 1)

    def mark(self, step: int | None) -> None:
        """Each path is bold up to this step, and faint after it. None is the end."""
        if not self._plane:
            return
        plane, (descent, pen) = self._plane, self._runs[0]
        place = place_of(descent, step)
        if descent.status is Status.DIVERGED:
            self._hold(place)
        self._theta, cost = descent.path[place], float(descent.costs[descent.steps[place]])
        walked = [self._points(run, place_of(run, step)) for run, _ in self._runs]
        lines = [(points, each) for points, (_, each) in zip(walked, self._runs, strict=True)]
        if step is not None:
            lines += [
                (self._points(run, len(run.steps) - 1), line_pen(tinted(each.color().name(), 0.35), 1))
                for run, each in self._runs
                if run.status is not Status.DIVERGED
            ]
        self.draw_lines([(points[:, 0], points[:, 1], each) for points, each in lines])
        first = walked[0] if descent.status is Status.DIVERGED else walked[0][:DOTTED_STEPS]
        gaps = np.hypot(*(np.diff(first, axis=0) / self.box.viewPixelSize()).T)
        self._dots.setData(*first[1:][gaps > DOT_GAP].T, brush=pen.color())
        point = plane.points(self._theta)
        self.marker.setData(*point[:, None], brush=pen.color())
        bowl = plane.through(self._theta, cost)
        paths = [points for points, _ in lines]
        # It counts as on the plane while J there is nearer its minimum than the contours can show.
        is_in_plane = bool(bowl.cost(plane.goal) - plane.exact.cost <= 1e-3 * descent.costs[0])
        self.terrain.lay(bowl, point, pen.color())
        self.signs.post(self.terrain, Landmarks(walked[0][0], plane.goal, point, cost, is_in_plane, paths))

    def _hold(self, place: int) -> None:
        assert self._plane
        descent, *others = (run for run, _ in self._runs)
        self._view = self._plane.view(descent, place, others)
        reached = place if descent.status is Status.DIVERGED else None
        self.frame((self._plane, self._is_even, reached), self._view)

    def _points(self, descent: Descent, place: int) -> Matrix:
        """Far points come nearer along their own direction, since Qt drops a line that is too long."""
        assert self._plane
        goal, reach = self._plane.goal, FARTHEST / 2 * (self._view[1] - self._view[0])
        offsets = self._plane.points(descent.path[walked_places(descent, place)]) - goal
        points: Matrix = goal + offsets / np.maximum(np.abs(offsets / reach).max(axis=1), 1)[:, None]
        return points

    def _click(self, event: Any) -> None:
        is_inside = self.box.sceneBoundingRect().contains(event.scenePos())
        if self._plane and is_inside and event.button() is Qt.MouseButton.LeftButton and not event.double():
            point = self.box.mapSceneToView(event.scenePos())
            self.clicked.emit(self._plane.moved(self._theta, self._rounded(point.x(), point.y())))

    def _rounded(self, x: float, y: float) -> Vector:
        """To no more digits than a pixel can tell."""
        decimals = -np.floor(np.log10(self.box.viewPixelSize())).astype(int)
        return np.array([round(x, int(decimals[0])), round(y, int(decimals[1]))])

    def _describe(self, x: float, y: float) -> str:
        if not self.terrain.bowl:
            return ""
        point = self._rounded(x, y)
        cost = figure(float(self.terrain.bowl.cost(point)), 6)
        return f"J({figure(point[0])}, {figure(point[1])}) = {cost}\n{tr('Click to start here')}"
