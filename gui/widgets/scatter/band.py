"""A shaded band between two edges, such as an interval around a curve."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem

from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.steady_plot import SteadyPlot
from model.base.arrays import Matrix, Vector


class Band:
    def __init__(self, plot: SteadyPlot, fill: QColor) -> None:
        self._plot, self.item = plot, plot.add(QGraphicsPathItem(), 0)
        self.item.setPen(QPen(Qt.PenStyle.NoPen))
        self.item.setBrush(fill)
        # Stands for it in a legend.
        self.pen = line_pen(fill, 9)

    def draw(self, stretches: Sequence[tuple[Vector, Matrix]] = ()) -> None:
        """Each stretch is its x, and its lower and upper edge. A NaN breaks it."""
        path = QPainterPath()
        for x, edges in stretches:
            path.addPath(_outline(x, self._plot.within_reach(edges)))
        self.item.setPath(path)


def _outline(x: Vector, edges: Matrix) -> QPainterPath:
    """One closed shape for each unbroken stretch."""
    steps = np.diff(np.r_[0, np.isfinite(edges).all(axis=0), 0])
    stretches = [
        slice(*ends) for ends in zip(np.flatnonzero(steps > 0), np.flatnonzero(steps < 0), strict=True)
    ]
    if not stretches:
        return QPainterPath()
    xs = np.concatenate([part for at in stretches for part in (x[at], x[at][::-1])])
    ys = np.concatenate([part for at in stretches for part in (edges[0, at], edges[1, at][::-1])])
    joined = np.ones(len(xs), dtype=bool)
    joined[np.cumsum([2 * (at.stop - at.start) for at in stretches]) - 1] = False
    path: QPainterPath = pg.arrayToQPath(xs, ys, joined)
    return path
