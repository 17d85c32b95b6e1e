"""Draws training and validation error."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyqtgraph as pg

from gui.base.theme import thick
from gui.base.translation import tr
from gui.panes.validation.axis_plot import AxisPlot
from gui.panes.validation.measure import Measure
from gui.widgets.plots.legend import Key
from gui.widgets.plots.pens import line_pen
from model.base.figures import figure
from model.validation.curve import ValidationCurve

# The error axis spans at least this share of its top, so that a level curve looks level.
LEAST_SPAN = 0.1
# More points than this are a line without dots.
MOST_DOTS = 32


class CurvePlot(AxisPlot):
    def __init__(self) -> None:
        super().__init__(tr("Validation curve"))
        self.curve: ValidationCurve | None = None
        self._name_of: Callable[[float], str] = figure
        self._measure = Measure.RMSE
        self.training, self.validated = map(self._add_line, self.colours.series[:2])
        lines = ((tr("Training"), self.training), (tr("Validation"), self.validated))
        Key(self).list_entries([(name, line.opts["pen"]) for name, line in lines])
        self._off_scale = pg.ScatterPlotItem(symbol="t1", size=thick(11), pen=None)
        self._best = pg.ScatterPlotItem(size=thick(15), brush=None, pen=line_pen(self.colours.good, 2))
        self._simplest = pg.ScatterPlotItem(
            symbol="s", size=thick(11), brush=None, pen=line_pen(self.colours.good, 1.5)
        )
        for item in (self._off_scale, self._best, self._simplest):
            self.item.addItem(item, ignoreBounds=True)
        # Above the marker's label, whose ground would hide half of an arrowhead.
        self._off_scale.setZValue(self.marker.zValue() + 1)
        self.describe = self._describe

    def _add_line(self, colour: str) -> Any:
        return self.item.plot(
            pen=line_pen(colour, 2), symbolSize=thick(6), symbolBrush=colour, symbolPen=None
        )

    def draw(self, curve: ValidationCurve, measure: Measure, name_of: Callable[[float], str]) -> None:
        """An error past the curve's ceiling is drawn there, as an arrowhead."""
        self.curve, self._measure, self._name_of = curve, measure, name_of
        positions, errors = self.positions, np.array([curve.training, curve.validated])
        shown, is_off = measure.of(np.minimum(errors, curve.ceiling)), errors > curve.ceiling
        has_dots = len(positions) <= MOST_DOTS
        for line, heights, off in zip((self.training, self.validated), shown, is_off, strict=True):
            # A line between two arrowheads would look like a level error.
            joined = np.isfinite(heights + np.roll(heights, -1)) & ~(off & np.roll(off, -1))
            line.setData(positions, heights, connect=joined, symbol="o" if has_dots else None)
        if not has_dots:
            is_off &= ~(np.roll(is_off, 1, axis=1) & np.roll(is_off, -1, axis=1))
        lines, places = np.nonzero(is_off)
        brushes = [pg.mkBrush(self.colours.series[line]) for line in lines]
        self._off_scale.setData(positions[places], shown[lines, places], brush=brushes)
        for ring, place in ((self._best, curve.best), (self._simplest, curve.simplest)):
            ringed = [] if place is None else [place]
            ring.setData(positions[ringed], shown[1, ringed])
        top = float(np.nanmax(shown)) or 1.0
        span = max(top - float(np.nanmin(shown)), LEAST_SPAN * top)
        self.item.setYRange(max(top - 1.15 * span, -0.05 * span), top + 0.08 * span, padding=0)

    def _describe(self, x: float, y: float) -> str:
        if self.curve is None:
            return ""
        place = self.nearest(x)
        return tr(
            "{point}: training {training}, validation {validated}",
            point=self._name_of(self.curve.x[place]),
            training=figure(self._measure.of(float(self.curve.training[place]))),
            validated=figure(self._measure.of(float(self.curve.validated[place]))),
        )
