"""A plot whose axes hold still while α is dragged."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontMetrics, QPen
from PySide6.QtWidgets import QApplication

from gui.base.theme import font, thick
from gui.widgets.plots.plot import Plot, set_ticks
from model.base.arrays import Matrix, Vector
from model.base.rulers import Ruler, round_up, tick_label

REST_MS = 600
# The least room for a tick, in lines of text.
TICK_LINES = {"bottom": 3.6, "left": 2.1}
# In frames. Qt is slow to dash a line that runs far outside the plot, and drops one that runs very far.
FARTHEST = 30

# In an old frame this many times as large, as after a divergence, nothing new could be seen.
DWARFING = 10


class SteadyPlot(Plot):
    """Its range is the frame it is given, whatever is drawn."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.box = self.item.getViewBox()
        self.box.setDefaultPadding(0.03)
        self.across = self.up = Ruler()
        self._subject: object = None
        # Rows are the low and high corners.
        self._frame = self._wanted = np.array([[0.0, 0.0], [1.0, 1.0]])
        self._corners = pg.PlotCurveItem(pen=None)
        self.item.addItem(self._corners)
        self._lines: list[Any] = []
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._tighten)

    def rule(self, across: Ruler, up: Ruler) -> None:
        self.across, self.up = across, up
        for side, ruler in (("bottom", across), ("left", up)):
            set_ticks(self.item.getAxis(side), partial(_ticks, ruler, side, QFontMetrics(font(0.9))))

    def step_span(self, last: int) -> Vector:
        return self.across.place([0, round_up(max(last, 1))])

    def frame(self, subject: object, corners: Matrix) -> None:
        """While the subject is the same, the user's zoom stays, and the frame shrinks only after a rest."""
        self._wanted = corners
        if (
            subject == self._subject
            and (np.ptp(self._frame, axis=0) > DWARFING * np.ptp(corners, axis=0)).any()
        ):
            self._fit(corners)
        elif subject == self._subject:
            self._fit(
                np.array([np.minimum(corners[0], self._frame[0]), np.maximum(corners[1], self._frame[1])])
            )
            self._rest.start()
        else:
            self._subject = subject
            self.box.enableAutoRange()
            self._fit(corners)

    def add(self, item: Any, layer: int = 0) -> Any:
        item.setZValue(layer)
        self.item.addItem(item, ignoreBounds=True)
        return item

    def add_dots(self, size: float, colour: str, symbol: str = "o", layer: int = 30) -> Any:
        rim = pg.mkPen(self.colours.base, width=1.2)
        return self.add(pg.ScatterPlotItem(size=thick(size), symbol=symbol, brush=colour, pen=rim), layer)

    def draw_lines(self, lines: Sequence[tuple[Vector, Vector, QPen]]) -> None:
        """In place of the last ones, the first on top. A NaN breaks a line."""
        while len(self._lines) < len(lines):
            self._lines.append(self.add(pg.PlotCurveItem(), 20 - len(self._lines)))
        for item, (xs, ys, pen) in zip(self._lines, lines, strict=False):
            item.setData(xs, self.within_reach(ys), pen=pen, connect="finite")
        for number, item in enumerate(self._lines):
            item.setVisible(number < len(lines))

    def within_reach(self, heights: Vector) -> Vector:
        low, high = self._frame[:, 1]
        return np.clip(heights, low - FARTHEST * (high - low), high + FARTHEST * (high - low))

    def _fit(self, corners: Matrix) -> None:
        self._frame = corners
        self._corners.setData(*corners.T)
        self.box.updateAutoRange()

    def _tighten(self) -> None:
        if QApplication.mouseButtons() == Qt.MouseButton.NoButton:
            self._fit(self._wanted)
        else:
            self._rest.start()


def _ticks(
    ruler: Ruler, side: str, metrics: QFontMetrics, start: float, end: float, length: float
) -> list[tuple[float, str]]:
    pixels = TICK_LINES[side] * metrics.height()
    values = ruler.ticks(start, end, length / pixels)
    widest = max((metrics.horizontalAdvance(tick_label(value)) for value in values), default=0)
    if side == "bottom" and widest + metrics.height() > pixels:
        values = ruler.ticks(start, end, length / (widest + metrics.height()))
    return list(zip(ruler.place(values).tolist(), map(tick_label, values), strict=True))
