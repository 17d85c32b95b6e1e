"""Draws cost curves, their floor and their legend."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg

from gui.base.theme import font, tinted
from gui.base.translation import tr
from gui.widgets.plots.legend import Legend, LegendEntry
from gui.widgets.plots.pens import line_pen, series_pen
from gui.widgets.plots.steady_plot import SteadyPlot
from model.base.figures import figure
from model.base.rulers import Ruler
from model.features.scaling import Scaling
from model.solvers.descent.gradient_descent import Status
from model.views.descent.curves import CostCurve
from model.views.descent.heights import Height
from model.views.descent.thinning import nearest_place

# This many of the first steps are marked on a curve that is drawn alone.
DOTTED_STEPS = 11


class CostPlot(SteadyPlot):
    def __init__(self) -> None:
        super().__init__(tr("Cost curve"))
        self.curves: list[CostCurve] = []
        self.legend, self._height = Legend(self), Height.LOG
        self.floor = self.add(pg.InfiniteLine(angle=0, pen=line_pen(self.colours.good, 1, (4, 3))))
        self.floor_label = self.add(pg.TextItem(color=self.colours.good, anchor=(0, 0.1)))
        self.floor_label.setFont(font(0.9))
        self._dots = self.add_dots(6, self.colours.accent, layer=25)
        self.marker = self.add_dots(11, self.colours.accent)
        self.box.sigRangeChanged.connect(self._place_floor_label)
        self.describe = self._describe

    def use_scales(self, height: Height, log_steps: bool) -> None:
        self._height = height
        self.rule(Ruler(log_steps, counts_steps=True), height.ruler)
        self.label_axes(tr("Iteration"), tr("J − minimum") if height is Height.EXCESS else tr("Cost J"))

    def draw(
        self, subject: object, present: CostCurve, others: Sequence[CostCurve], ahead: CostCurve | None
    ) -> None:
        """`ahead` is where a run that is still going will lead."""
        self.curves = [present, *others]
        pens = [series_pen(self, number) for number in range(len(self.curves))]
        if present.status is Status.DIVERGED:
            pens[0].setColor(self.colours.error)
        lines = list(zip(self.curves, pens, strict=True))
        self.legend.list_entries(
            [LegendEntry(pen, self._name(each), _outcome(each)) for each, pen in lines if others]
        )
        if ahead:
            lines.append((ahead, line_pen(tinted(self.colours.accent, 0.3), 1)))
        curves = [curve for curve, _ in lines]
        low, high = self._height.span(present, curves[1:])
        across = self.step_span(max(curve.iterations for curve in curves))
        self.frame((subject, self._height, self.across), np.column_stack([across, [low, high]]))
        drawn = [(self.across.place(curve.steps), self._height.places(curve), pen) for curve, pen in lines]
        self.draw_lines(drawn)
        has_room = not others and (self.across.is_log or present.iterations <= 4 * DOTTED_STEPS)
        dotted = slice(DOTTED_STEPS * has_room)
        xs, ys, pen = drawn[0]
        self._dots.setData(xs[dotted], self.within_reach(ys[dotted]), brush=pen.color())
        self.marker.setBrush(pen.color())
        self._draw_floor(present.minimum)

    def mark(self, step: int, cost: float) -> None:
        height = self._height.places(self.curves[0], np.array([cost]))
        self.marker.setData(self.across.place([step]), self.within_reach(height))

    def _draw_floor(self, minimum: float | None) -> None:
        place = self._height.floor(minimum)
        self.floor.setVisible(place is not None)
        self.floor.setPos(place or 0)
        if minimum is None:
            text = ""
        elif place is None:
            text = tr("The minimum is J = 0, below any log scale")
        elif self._height is Height.EXCESS:
            text = tr("Converged below this line")
        else:
            text = tr("Minimum J = {cost} (normal equation)", cost=figure(minimum, 6))
        if text != self.floor_label.toPlainText():
            self.floor_label.setText(text)
        self._place_floor_label()

    def _place_floor_label(self) -> None:
        """Under its line or, with no line, at the foot of the plot."""
        (left, _), (low, _) = self.box.viewRange()
        has_line = self.floor.isVisible()
        self.floor_label.setAnchor((0, 0.1 if has_line else 1))
        self.floor_label.setPos(max(left, 0), self.floor.value() if has_line else low)

    def _name(self, curve: CostCurve) -> str:
        alpha = "α" if curve.alpha is None else f"α = {figure(curve.alpha, 3)}"
        is_mixed = any(other.scaling is not curve.scaling for other in self.curves)
        return f"{_scaling_name(curve.scaling)}, {alpha}" if is_mixed else alpha

    def _describe(self, x: float, y: float) -> str:
        """The nearest point of any curve."""
        if not self.curves:
            return ""
        width, height = self.box.viewPixelSize()

        def nearest(curve: CostCurve) -> tuple[float, int]:
            place = nearest_place(curve.steps, self.across.value(x))
            beside = float(self.across.place(curve.steps[place])) - x
            above = min(abs(float(self._height.places(curve)[place]) - y), 1e6 * height)
            return float(np.hypot(beside / width, above / height)), place

        curve = min(self.curves, key=lambda curve: nearest(curve)[0])
        place = nearest(curve)[1]
        cost = float(curve.costs[place])
        lines = [tr("Step {step:,}: J = {cost}", step=int(curve.steps[place]), cost=figure(cost, 7))]
        if curve.minimum:
            excess = figure(max(cost - curve.minimum, 0), 3)
            lines.append(tr("{excess} above the minimum", excess=excess))
        if len(self.curves) > 1:
            lines.insert(0, self._name(curve))
        return "\n".join(lines)


def _outcome(curve: CostCurve) -> str:
    if curve.status is Status.CONVERGED:
        return tr("1 step") if curve.iterations == 1 else tr("{steps:,} steps", steps=curve.iterations)
    if curve.status is Status.LIMIT and curve.minimum:
        return tr("J {percent}% too high", percent=figure(100 * (curve.costs[-1] / curve.minimum - 1), 2))
    names = {Status.DIVERGED: tr("diverges"), Status.STALLED: tr("stalls"), Status.LIMIT: tr("not there yet")}
    return names[curve.status] if curve.status else ""


def _scaling_name(scaling: Scaling) -> str:
    return {
        Scaling.STANDARD: tr("Standard"),
        Scaling.MEAN: tr("Mean norm."),
        Scaling.RANGE: tr("Range"),
        Scaling.NONE: tr("Unscaled"),
    }[scaling]
