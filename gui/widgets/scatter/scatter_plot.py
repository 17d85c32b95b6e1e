"""A scatter of any size whose points are the table's rows."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QHideEvent, QPainter, QPen, QShowEvent

from gui.base.runner import Run, Runner
from gui.base.text import one_line
from gui.base.theme import thick
from gui.base.translation import tr, words
from gui.state.document import NO_ROWS, Document
from gui.widgets.plots.legend import Key
from gui.widgets.plots.steady_plot import SteadyPlot
from gui.widgets.scatter.gestures import Gestures
from gui.widgets.scatter.points import Points
from gui.widgets.scatter.ticks import label_ticks
from model.base.arrays import Indices
from model.base.figures import figure
from model.base.memo import Memo
from model.views.scatter.axes import Axis
from model.views.scatter.cloud import Cloud, DensityImage, Window, toggled
from model.views.scatter.scatter import Scatter

CELL_PIXELS = 2
REACH_PIXELS = 8
LONGEST_TEXT = 40
_Pictures = tuple[DensityImage, Cloud, DensityImage]


class ScatterPlot(SteadyPlot):
    # Its points or their highlight, or whether it is still working on them.
    changed = Signal()

    def __init__(self, name: str, document: Document) -> None:
        super().__init__(name)
        self.document = document
        self.scatter: Scatter | None = None
        # The selected rows that have a point here.
        self.selected_rows = NO_ROWS
        self.points = Points(self, self.colours.accent, -10)
        self.highlight = Points(self, self.colours.series[1], 5, stands_out=True)
        ring = pg.mkPen(self.colours.text, width=thick(1.3))
        self._ring = self.add(pg.ScatterPlotItem(size=thick(12), brush=None, pen=ring), 40)
        self._landmarks: Cloud | None = None
        self.key = Key(self)
        # The table that the points were made from. Their rows mean nothing in any other.
        self.table = document.table
        self._memo, self._painter, self._picker = Memo(), Runner(self), Runner(self)
        # One zoom sends several signals.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._paint)
        self.item.hideButtons()
        self.canvas.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.describe = self._describe
        self.gestures = Gestures(self)
        self.gestures.clicked.connect(self._click)
        self.gestures.dragged.connect(self._pick)
        for signal in (self.box.sigRangeChanged, self.box.sigResized, document.selection_changed):
            signal.connect(self._paint_soon)
        document.opened.connect(self.forget)
        self._painter.busy_changed.connect(self.changed)

    @property
    def is_busy(self) -> bool:
        return self._soon.isActive() or self._painter.is_busy

    def present(self, scatter: Scatter, subject: object, legend: Sequence[tuple[str, QPen]] = ()) -> None:
        """While the subject is the same, the zoom stays, and so do the old points until the new are ready."""
        if subject != self._subject:
            self._picker.cancel()
            self._clear()
        self.scatter, self._landmarks = scatter, None
        self._ring.clear()
        self.read_out.hide()
        self.label_axes(_name(scatter.across), _name(scatter.up))
        label_ticks(self.item, scatter.across, scatter.up)
        self.item.showGrid(x=scatter.across.levels is None)
        self.key.list_entries(legend)
        self._frame_around(subject, scatter, scatter.home)
        self._paint_soon()

    def make_room(self, window: Window) -> None:
        """For lines that leave the points' own window."""
        if self.scatter:
            self._frame_around(self._subject, self.scatter, window)

    def _frame_around(self, subject: object, scatter: Scatter, window: Window) -> None:
        left, right, bottom, top = window
        if scatter.across.levels is not None:
            left, right = -0.5, len(scatter.across.levels) - 0.5
        self.box.setLimits(**_limits("x", left, right), **_limits("y", bottom, top))
        self.frame(subject, np.array([[left, bottom], [right, top]]))

    def forget(self) -> None:
        """Lets go of the rows, which may be many."""
        self._stop()
        self.scatter = self._landmarks = self._subject = None
        self._memo, self.table, self.selected_rows = Memo(), self.document.table, NO_ROWS
        self._clear()

    def _clear(self) -> None:
        self.points.clear()
        self.highlight.clear()
        self.draw_lines(())

    def _paint_soon(self, *_: object) -> None:
        if self.scatter and self.isVisible():
            self._soon.start()

    def _paint(self) -> None:
        assert self.scatter
        cloud, selected, memo = self.scatter.cloud, self.document.selected_rows, self._memo
        window = Window(*np.ravel(self.box.viewRange()).tolist())
        shape = max(int(self.box.height() / CELL_PIXELS), 1), max(int(self.box.width() / CELL_PIXELS), 1)

        def work(run: Run) -> _Pictures:
            picture = memo.get(
                "all", (cloud, window, shape), lambda: cloud.picture(window, shape, run.progress)
            )
            # The array is kept beside its id, which no other can then have.
            _, chosen = memo.get("chosen", (cloud, id(selected)), lambda: (selected, cloud.of_rows(selected)))
            return picture, chosen, chosen.picture(window, shape, run.progress)

        def draw(pictures: _Pictures) -> None:
            picture, chosen, highlight = pictures
            self.points.draw(cloud, picture)
            self.highlight.draw(chosen, highlight, picture)
            self._landmarks, self.selected_rows = cloud.subset(picture.landmarks), chosen.rows

        self._painter.start(work, draw, self.document.failed.emit)

    def _near(self, x: float, y: float) -> Cloud | None:
        """The one point under the pointer."""
        view = self.box.viewRect()
        reach = (
            view.width() / self.box.width() * REACH_PIXELS,
            view.height() / self.box.height() * REACH_PIXELS,
        )
        if self._landmarks is None or (place := self._landmarks.nearest(x, y, reach)) is None:
            return None
        return self._landmarks.subset(np.array([place]))

    def _describe(self, x: float, y: float) -> str:
        point, scatter = self._near(x, y), self.scatter
        if point is None or scatter is None:
            self._ring.clear()
            return ""
        self._ring.setData(point.x, point.y)
        pairs = [
            (_name(axis), axis.text(float(value[0])))
            for axis, value in ((scatter.across, point.x), (scatter.up, point.y))
        ]
        if scatter.detail:
            name, values = scatter.detail
            pairs.append((words(name), figure(values[np.searchsorted(scatter.cloud.rows, point.rows[0])])))
        lines = (f"{one_line(name)[:LONGEST_TEXT]} = {one_line(text)[:LONGEST_TEXT]}" for name, text in pairs)
        return "\n".join((tr("Row {row:,}", row=int(point.rows[0]) + 1), *lines))

    def _click(self, x: float, y: float, adds: bool) -> None:
        if point := self._near(x, y):
            # Rows that lie exactly on each other are one dot.
            self._pick(Window(point.x[0], point.x[0], point.y[0], point.y[0]), adds)
        elif not adds:
            self._picker.cancel()
            self._select(NO_ROWS)

    def _pick(self, window: Window, adds: bool) -> None:
        if self.scatter and self.table is self.document.table:
            cloud, kept = self.scatter.cloud, self.document.selected_rows if adds else NO_ROWS
            self._picker.start(
                lambda run: toggled(kept, cloud.rows[cloud.inside(window)]),
                self._select,
                self.document.failed.emit,
            )

    def _select(self, rows: Indices) -> None:
        self.document.select(rows, self)

    def showEvent(self, event: QShowEvent) -> None:
        self._paint_soon()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _stop(self) -> None:
        self._soon.stop()
        self._painter.cancel()
        self._picker.cancel()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        # The hover's ring does not belong in a copy of the plot.
        self.leaveEvent(event)
        super().contextMenuEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._ring.clear()


def _name(axis: Axis) -> str:
    return axis.label if isinstance(axis.label, str) else words(axis.label)


def _limits(axis: str, low: float, high: float) -> dict[str, float]:
    """Zooming stops before the digits run out, and before the points shrink to a speck."""
    finest = max((high - low) * 1e-9, max(-low, high) * 1e-11)
    return {f"min{axis.upper()}Range": min(finest, high - low), f"max{axis.upper()}Range": 20 * (high - low)}
