"""Turns the left mouse button and the keys into picking and zooming. The wheel is pyqtgraph's own."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame

from gui.base.theme import tinted
from gui.widgets.plots.plot import Plot
from model.views.scatter.cloud import Window

Key, Type = Qt.Key, QEvent.Type
ADDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
ZOOMS = {Key.Key_Plus: 0.7, Key.Key_Equal: 0.7, Key.Key_Minus: 1 / 0.7}
PANS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Down: (0, -1), Key.Key_Up: (0, 1)}
PAN_SHARE = 0.15

# Is told each place that something is dragged to, in the units of the data.
Drag = Callable[[float, float], None]


class Gestures(QObject):
    # In the units of the data, and with whether to add to the selection.
    clicked = Signal(float, float, bool)
    dragged = Signal(object, bool)

    def __init__(self, plot: Plot) -> None:
        super().__init__(plot)
        self._canvas, self._box, self._read_out = plot.canvas, plot.item.getViewBox(), plot.read_out
        self._start: QPoint | None = None
        # Says what can be dragged from a place. Anywhere else a drag selects rows.
        self.grip_at: Callable[[float, float], Drag | None] = lambda x, y: None
        self._drag: Drag | None = None
        self._band = QFrame(self._canvas.viewport())
        fill = tinted(plot.colours.accent, 0.12)
        self._band.setStyleSheet(
            f"background: {fill.name(fill.NameFormat.HexArgb)}; border: 1px solid {plot.colours.accent}"
        )
        self._band.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._band.hide()
        self._canvas.installEventFilter(self)
        self._canvas.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is Type.KeyPress:
            return self._press(Key(event.key()))
        if not isinstance(event, QMouseEvent):
            return False
        at = event.position().toPoint()
        if event.type() is Type.MouseMove:
            return self._move(at)
        if event.button() is not Qt.MouseButton.LeftButton:
            # pyqtgraph would take a right press for the start of a drag, whose end the menu swallows.
            return event.button() is Qt.MouseButton.RightButton
        if event.type() is Type.MouseButtonRelease:
            self._release(at, bool(event.modifiers() & ADDING))
        else:
            place = self._place(at)
            self._drag = self.grip_at(place.x(), place.y())
            self._start = None if self._drag else at
        return True

    def _place(self, at: QPoint) -> QPointF:
        place: QPointF = self._box.mapSceneToView(self._canvas.mapToScene(at))
        return place

    def _is_drag(self, start: QPoint, at: QPoint) -> bool:
        return (
            self._band.isVisible() or (at - start).manhattanLength() >= QApplication.startDragDistance() / 2
        )

    def _move(self, at: QPoint) -> bool:
        place = self._place(at)
        if self._drag:
            self._read_out.hide()
            self._drag(place.x(), place.y())
            return True
        can_grip = self._start is None and self.grip_at(place.x(), place.y())
        self._canvas.viewport().setCursor(
            Qt.CursorShape.SizeVerCursor if can_grip else Qt.CursorShape.ArrowCursor
        )
        if self._start is not None and self._is_drag(self._start, at):
            self._read_out.hide()
            self._band.setGeometry(QRect.span(self._start, at))
            self._band.show()
        return self._start is not None

    def _release(self, at: QPoint, adds: bool) -> None:
        start, self._start, self._drag = self._start, None, None
        if start is None:
            return
        a, b = self._place(start), self._place(at)
        if self._is_drag(start, at):
            self._band.hide()
            # What has been zoomed out of sight is not picked.
            (left, right), (bottom, top) = self._box.viewRange()
            (x0, x1), (y0, y1) = sorted((a.x(), b.x())), sorted((a.y(), b.y()))
            self.dragged.emit(Window(max(x0, left), min(x1, right), max(y0, bottom), min(y1, top)), adds)
        else:
            self.clicked.emit(b.x(), b.y(), adds)

    def _press(self, key: Qt.Key) -> bool:
        if key in ZOOMS:
            self._box.scaleBy((ZOOMS[key], ZOOMS[key]))
        elif key in PANS:
            view, (across, up) = self._box.viewRect(), PANS[key]
            self._box.translateBy((across * PAN_SHARE * view.width(), up * PAN_SHARE * view.height()))
        elif key is Key.Key_Home:
            self._box.enableAutoRange()
        else:
            return False
        return True
