"""What the Fit plot draws besides its lines: where the data ends, the steps' numbers, and the grips."""

from collections.abc import Callable, Mapping

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QObject

from gui.base.theme import font, tinted
from gui.base.translation import tr
from gui.state.playback import Playback
from gui.widgets.scatter.scatter_plot import ScatterPlot
from model.base.arrays import Vector
from model.views.fit_plot.steps import Grips

# A view that reaches less than this share of the data's range past it only has a margin.
MARGIN_SHARE = 0.1
GRIP_PIXELS = 11


class Extrapolation(QObject):
    """Shades and names what lies to either side of the data, once the user has zoomed out."""

    def __init__(self, plot: ScatterPlot) -> None:
        super().__init__(plot)
        self._box = plot.box
        self._ends: tuple[float, float] | None = None
        shade = tinted(plot.colours.warning, 0.07)
        self._shades = [
            plot.add(pg.LinearRegionItem(brush=shade, pen=pg.mkPen(None), movable=False), -20)
            for _ in range(2)
        ]
        self.labels = [
            plot.add(pg.TextItem(tr("extrapolation"), plot.colours.warning, anchor=(side, 0)), 25)
            for side in (1, 0)
        ]
        for label in self.labels:
            label.setFont(font(0.9))
        self._box.sigRangeChanged.connect(self._follow_view)
        self._follow_view()

    def mark(self, ends: tuple[float, float] | None) -> None:
        self._ends = ends
        self._follow_view()

    def _follow_view(self, *_: object) -> None:
        view, (_, top) = self._box.viewRange()
        low, high = self._ends or view
        for shade, label, end, edge, outwards in zip(
            self._shades, self.labels, (low, high), view, (-1, 1), strict=True
        ):
            is_shown = bool(outwards * (edge - end) > MARGIN_SHARE * (high - low))
            shade.setRegion((end, edge))
            label.setPos(end, top)
            shade.setVisible(is_shown)
            label.setVisible(is_shown)


class StepNumbers:
    """Writes each earlier step's number at the end of its line, where there is room."""

    def __init__(self, plot: ScatterPlot) -> None:
        self._plot = plot
        self._labels: list[pg.TextItem] = []

    def write(self, x: Vector, lines: Mapping[int, Vector]) -> None:
        plot = self._plot
        while len(self._labels) < len(lines):
            self._labels.append(plot.add(pg.TextItem(color=plot.colours.muted, anchor=(1, 1)), 25))
            self._labels[-1].setFont(font(0.85))
        for label in self._labels:
            label.hide()
        bottom, top = plot.box.viewRange()[1]
        room, taken = (top - bottom) * plot.fontMetrics().height() / max(plot.box.height(), 1), list[float]()
        for label, (step, line) in zip(self._labels, lines.items(), strict=False):
            if bottom < line[-1] < top - room and all(abs(line[-1] - other) > room for other in taken):
                taken.append(line[-1])
                label.setText(str(step))
                label.setPos(x[-1], line[-1])
                label.show()


class LineGrips:
    """Two handles on the line. Dragging one sets the θ that descent starts from."""

    def __init__(self, plot: ScatterPlot) -> None:
        self._plot, self._playback = plot, Playback.of(plot.document)
        self.dots = plot.add_dots(GRIP_PIXELS, plot.colours.text, "s", 35)
        self._held: tuple[Grips, Vector] | None = None
        plot.gestures.grip_at = self._grip_at

    def show(self, grips: Grips | None, theta: Vector | None) -> None:
        self._held = (grips, theta) if grips and theta is not None else None
        if self._held:
            x, y = self._held[0].positions(self._held[1])
            self.dots.setData(x, self._plot.within_reach(y))
        else:
            self.dots.clear()

    def _grip_at(self, x: float, y: float) -> Callable[[float, float], None] | None:
        if not self._held:
            return None
        (grips, theta), box, gesture = self._held, self._plot.box, object()
        (xs, ys), (width, height) = grips.positions(theta), box.viewPixelSize()
        if not (width and height):
            return None
        distances = np.hypot((xs - x) / width, (ys - y) / height)
        if not distances.min() <= GRIP_PIXELS:
            return None
        grip = int(distances.argmin())
        return lambda _, to: self._playback.start_from(grips.moved(theta, grip, to), gesture)
