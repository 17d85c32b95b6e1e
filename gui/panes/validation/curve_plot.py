"""Draws training and validation error, and tells which point was clicked."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal

from gui.base.translation import tr
from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.plot import Plot, markup
from model.base.arrays import Vector
from model.base.figures import figure
from model.selection.curves import ValidationCurve

# The error axis spans at least this share of its top, so that a level curve looks level.
LEAST_SPAN = 0.1


class CurvePlot(Plot):
    # The place of a point on the curve.
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__(tr("Validation curve"))
        self.curve: ValidationCurve | None = None
        # Where each point is drawn, across the plot.
        self.positions: Vector = np.empty(0)
        self._name_of: Callable[[float], str] = figure
        self.item.setMouseEnabled(x=False, y=False)
        self.item.hideButtons()
        legend = self.add_legend(offset=(60, 2))
        legend.setColumnCount(2)
        legend.anchor((0.5, 0), (0.5, 0), (0, 2))
        self._training = self._add_line(tr("Training"), self.colours.series[0])
        self._validated = self._add_line(tr("Validation"), self.colours.series[1])
        self._off_scale = pg.ScatterPlotItem(symbol="t1", size=11, pen=None)
        self._best = pg.ScatterPlotItem(size=15, brush=None, pen=pg.mkPen(self.colours.good, width=2))
        dashes = line_pen(self.colours.faint, 1, (4, 2))
        self.marker = pg.InfiniteLine(pen=dashes, label=" ", labelOpts={"position": 0.05})
        self.marker.label.setColor(self.colours.muted)
        self.marker.label.setFormat(tr("now"))
        for item in (self._off_scale, self._best, self.marker):
            self.item.addItem(item, ignoreBounds=True)
        self.describe = self._describe
        self.canvas.scene().sigMouseClicked.connect(self._click)

    def _add_line(self, name: str, colour: str) -> Any:
        pen = line_pen(colour, 2)
        return self.item.plot(
            name=markup(name), pen=pen, symbol="o", symbolSize=6, symbolBrush=colour, symbolPen=None
        )

    def draw(
        self,
        curve: ValidationCurve,
        positions: Vector,
        ticks: Sequence[tuple[float, str]],
        name_of: Callable[[float], str],
    ) -> None:
        """An error past the curve's ceiling is drawn there, as an arrowhead."""
        self.curve, self.positions, self._name_of = curve, positions, name_of
        shown = np.minimum([curve.training, curve.validated], curve.ceiling)
        is_off = np.array([curve.training, curve.validated]) > curve.ceiling
        for line, errors, off in zip((self._training, self._validated), shown, is_off, strict=True):
            # A line between two arrowheads would look like a level error.
            joined = np.isfinite(errors + np.roll(errors, -1)) & ~(off & np.roll(off, -1))
            line.setData(positions, errors, connect=joined)
        lines, places = np.nonzero(is_off)
        brushes = [pg.mkBrush(self.colours.series[line]) for line in lines]
        self._off_scale.setData(positions[places], shown[lines, places], brush=brushes)
        best = [] if curve.best is None else [curve.best]
        self._best.setData(positions[best], shown[1, best])
        self.item.getAxis("bottom").setTicks([list(ticks)])
        top = float(np.nanmax(shown)) or 1.0
        span = max(top - float(np.nanmin(shown)), LEAST_SPAN * top)
        # The room at the top is for the legend.
        self.item.setYRange(max(top - 1.15 * span, -0.05 * span), top + 0.38 * span, padding=0)
        self.item.setXRange(positions[0], positions[-1], padding=0.05)
        self.canvas.viewport().setCursor(
            Qt.CursorShape.ArrowCursor if curve.best is None else Qt.CursorShape.PointingHandCursor
        )

    def mark(self, position: float | None) -> None:
        """Where the present model stands."""
        self.marker.setVisible(position is not None)
        self.marker.setPos(position or 0)

    def _nearest(self, x: float) -> int:
        return int(np.abs(self.positions - x).argmin())

    def _describe(self, x: float, y: float) -> str:
        if self.curve is None:
            return ""
        place = self._nearest(x)
        return tr(
            "{point}: training {training}, validation {validated}",
            point=self._name_of(self.curve.x[place]),
            training=figure(self.curve.training[place]),
            validated=figure(self.curve.validated[place]),
        )

    def _click(self, event: Any) -> None:
        box = self.item.getViewBox()
        is_inside = box.sceneBoundingRect().contains(event.scenePos())
        if (
            self.curve
            and is_inside
            and event.button() == Qt.MouseButton.LeftButton
            and not event.isAccepted()
        ):
            self.picked.emit(self._nearest(box.mapSceneToView(event.scenePos()).x()))
