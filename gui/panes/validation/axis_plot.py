"""A plot along a curve's axis: it marks the present model, and tells which point was clicked."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal

from gui.base.translation import tr
from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.plot import Plot
from model.base.arrays import Vector


class AxisPlot(Plot):
    # The place of a point on the curve.
    picked = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        # Where each point is drawn, across the plot.
        self.positions: Vector = np.empty(0)
        self.item.setMouseEnabled(x=False, y=False)
        dashes = line_pen(self.colours.faint, 1, (4, 2))
        # The curves can pass anywhere, so the label has a ground of its own, above them.
        label = {"position": 0.82, "fill": self.colours.base}
        self.marker = pg.InfiniteLine(pen=dashes, label=" ", labelOpts=label)
        self.marker.setZValue(1)
        self.marker.label.setColor(self.colours.muted)
        self.marker.label.setFormat(tr("now"))
        self.item.addItem(self.marker, ignoreBounds=True)
        self.canvas.scene().sigMouseClicked.connect(self._click)

    def lay_out(self, positions: Vector, ticks: Sequence[tuple[float, str]], can_be_taken: bool) -> None:
        self.positions = positions
        self.item.getAxis("bottom").setTicks([list(ticks)])
        self.item.setXRange(positions[0], positions[-1], padding=0.05)
        shapes = Qt.CursorShape
        self.canvas.viewport().setCursor(shapes.PointingHandCursor if can_be_taken else shapes.ArrowCursor)

    def mark(self, position: float | None) -> None:
        """Where the present model stands."""
        self.marker.setVisible(position is not None)
        self.marker.setPos(position or 0)

    def nearest(self, x: float) -> int:
        return int(np.abs(self.positions - x).argmin())

    def _click(self, event: Any) -> None:
        box = self.item.getViewBox()
        is_inside = box.sceneBoundingRect().contains(event.scenePos())
        is_click = event.button() == Qt.MouseButton.LeftButton and not event.isAccepted()
        if len(self.positions) and is_inside and is_click:
            self.picked.emit(self.nearest(box.mapSceneToView(event.scenePos()).x()))
