"""Draws cost curves, their floor and their legend."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QPen

from gui.base.theme import font, tinted
from gui.base.translation import tr
from gui.panes.descent.naming import outcome, run_names, run_title
from gui.widgets.plots.legend import Legend, LegendEntry
from gui.widgets.plots.pens import line_pen, series_pen
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.steady_plot import SteadyPlot
from model.base.arrays import Indices, Vector
from model.base.figures import figure
from model.base.rulers import Ruler
from model.solvers.descent.gradient_descent import Status
from model.views.descent.curves import CostCurve
from model.views.descent.heights import Height

# This many of the first steps are marked on a curve that is drawn alone.
DOTTED_STEPS = 11


class CostPlot(SteadyPlot):
    def __init__(self) -> None:
        super().__init__(tr("Cost curve"))
        self.curves: list[CostCurve] = []
        self.legend, self._height = Legend(self), Height.LOG
        self.floor = self.add(pg.InfiniteLine(angle=0, pen=line_pen(self.colours.good, 1, (4, 3))))
        self.floor_label = self.add(
            pg.TextItem(color=self.colours.good, fill=tinted(self.colours.base, 0.8)), 22
        )
        self.floor_label.setFont(font(0.9))
        self._dots = self.add_dots(6, self.colours.accent, layer=25)
        self.other_markers = self.add_dots(8, self.colours.accent, layer=28)
        self.marker = self.add_dots(11, self.colours.accent)
        self._pens: list[QPen] = []
        self._scales: object = None
        self._by_rows = False
        self.box.sigRangeChanged.connect(self._place_floor_label)
        self.describe = self._describe

    def use_scales(self, height: Height, log_steps: bool, by_rows: bool) -> None:
        if (height, log_steps, by_rows) == self._scales:
            return
        self._scales, self._height, self._by_rows = (height, log_steps, by_rows), height, by_rows
        self.rule(Ruler(log_steps, counts_steps=True), height.ruler)
        up = {Height.EXCESS: tr("J − minimum"), Height.DISTANCE: tr("Distance to the minimum (%)")}
        self.label_axes(tr("Rows read") if by_rows else tr("Iteration"), up.get(height, tr("Cost J")))

    def draw(
        self, subject: object, present: CostCurve, others: Sequence[CostCurve], ahead: CostCurve | None
    ) -> None:
        """`ahead` is where a run that is still going will lead."""
        self.curves = [present, *others]
        self._pens = run_pens(self, self.curves)
        entries = map(LegendEntry, self._pens, run_names(self.curves), map(outcome, self.curves))
        self.legend.list_entries(list(entries) if others else [])
        curves, pens = self.curves, self._pens
        if ahead:
            curves, pens = [*curves, ahead], [*pens, line_pen(tinted(self.colours.accent, 0.3), 1)]
        longest = max(int(self._counted(curve, curve.steps[-1:])[0]) for curve in curves)
        corners = np.column_stack([self.step_span(longest), self._height.span(present, curves[1:])])
        self.frame((subject, self._scales), corners)
        drawn = [(*self._line(curve), pen) for curve, pen in zip(curves, pens, strict=True)]
        self.draw_lines(drawn)
        xs, ys, pen = drawn[0]
        dotted = DOTTED_STEPS if self.across.is_log or present.iterations <= 4 * DOTTED_STEPS else 0
        if present.status is Status.DIVERGED and present.iterations <= 4 * DOTTED_STEPS:
            dotted = len(xs)
        elif others:
            dotted = 0
        self._dots.setData(xs[:dotted], self.within_reach(ys[:dotted]), brush=pen.color())
        self.marker.setData(xs[-1:], self.within_reach(ys[-1:]), brush=pen.color())
        self.other_markers.clear()
        self._draw_floor(present.minimum)

    def mark(self, step: int | None) -> None:
        """Each other run is marked at the same step, or after as many rows. None is the end of them all."""
        present, points = self.curves[0], []
        if not present.descent:
            return
        reached = np.inf if step is None else self._counted(present, np.array([max(step, 0)]))[0]
        for curve in self.curves:
            assert curve.descent
            counts = self._counted(curve, curve.descent.steps)
            at = int(np.searchsorted(counts, reached, side="right")) - 1
            points.append((float(self.across.place(counts[at])), self._height.point(curve, at)))
        xs, ys = np.array(points).T
        self.marker.setData(xs[:1], self.within_reach(ys[:1]), brush=self._pens[0].color())
        colours = [pen.color() for pen in self._pens[1:]]
        self.other_markers.setData(xs[1:], self.within_reach(ys[1:]), brush=colours)

    def _counted(self, curve: CostCurve, steps: Indices) -> Indices:
        return curve.rows_read(steps) if self._by_rows else steps

    def _line(self, curve: CostCurve) -> tuple[Vector, Vector]:
        steps, heights = self._height.line(curve)
        return self.across.place(self._counted(curve, steps)), heights

    def _draw_floor(self, minimum: float | None) -> None:
        place = self._height.floor(minimum)
        self.floor.setVisible(place is not None)
        self.floor.setPos(place or 0)
        if minimum is None:
            text = ""
        elif self._height is Height.DISTANCE:
            text = tr("At the minimum")
        elif place is None:
            text = tr("The minimum is J = 0, below any log scale")
        elif self._height is Height.EXCESS:
            text = tr("Converged below this line")
        else:
            text = tr("Minimum J = {cost}", cost=figure(minimum, 6))
        if text != self.floor_label.toPlainText():
            self.floor_label.setText(text)
        self._place_floor_label()

    def _place_floor_label(self) -> None:
        """Under its line or, with no line, at the foot of the plot."""
        (left, _), (low, _) = self.box.viewRange()
        has_line = self.floor.isVisible()
        self.floor_label.setAnchor((0, -0.15 if has_line else 1))
        self.floor_label.setPos(max(left, 0), self.floor.value() if has_line else low)

    def _describe(self, x: float, y: float) -> str:
        """The nearest point of any curve."""
        if not self.curves:
            return ""
        width, height = self.box.viewPixelSize()

        def pixels_away(curve: CostCurve) -> Vector:
            xs, ys = self._line(curve)
            away: Vector = np.hypot((xs - x) / width, np.minimum(np.abs(ys - y), 1e6 * height) / height)
            return away

        curve = min(self.curves, key=lambda curve: pixels_away(curve).min())
        place = int(pixels_away(curve).argmin())
        step = int(self._height.line(curve)[0][place])
        cost = float(curve.descent.costs[step] if curve.descent else curve.costs[place])
        lines = [tr("Step {step:,}: J = {cost}", step=step, cost=figure(cost, 7))]
        if curve.minimum:
            excess = figure(max(cost - curve.minimum, 0), 3)
            lines.append(tr("{excess} above the minimum", excess=excess))
        if len(self.curves) > 1:
            lines.insert(0, run_title(curve))
        return "\n".join(lines)


def height_name(height: Height) -> str:
    return {
        Height.LOG: tr("Log J"),
        Height.PLAIN: "J",
        Height.EXCESS: tr("J − minimum"),
        Height.DISTANCE: tr("Distance to the minimum"),
    }[height]


def run_pens(plot: Plot, curves: Sequence[CostCurve]) -> list[QPen]:
    """The first is the present run, which is red if it diverges. Dashes would break up a noisy line."""
    pens = [series_pen(plot, number) for number in range(len(curves))]
    if curves[0].status is Status.DIVERGED:
        pens[0].setColor(plot.colours.error)
    return [
        line_pen(pen.color(), 1) if curve.batch_size else pen for curve, pen in zip(curves, pens, strict=True)
    ]
