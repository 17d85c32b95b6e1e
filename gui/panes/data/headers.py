"""The table's headers.

Qt's own header asks of every row whether it is selected, which takes seconds on a large table.
"""

from PySide6.QtCore import QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPolygonF
from PySide6.QtWidgets import QHeaderView, QWidget

from gui.base.translation import tr
from gui.panes.data.cells import Tone
from gui.panes.data.painting import PADDING, Inks, alignment_of, draw_text
from gui.panes.data.table_model import DataModel
from gui.widgets.grid import RIGHT
from model.views.data.fields import Key, Role

ARROW_ROOM = 12
_CENTRE = int(Qt.AlignmentFlag.AlignCenter)


class _Header(QHeaderView):
    """Handles its own clicks, since Qt's way of selecting from a header also asks about every row."""

    def __init__(self, orientation: Qt.Orientation, view: QWidget, model: DataModel, inks: Inks) -> None:
        super().__init__(orientation, view)
        self._model, self._inks = model, inks
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setMinimumSectionSize(12)

    def _section_under(self, event: QMouseEvent) -> int:
        return self.logicalIndexAt(event.position().toPoint())


class ColumnHeader(_Header):
    # With the keys held.
    clicked_on = Signal(int, object)

    def __init__(self, view: QWidget, model: DataModel, inks: Inks) -> None:
        super().__init__(Qt.Orientation.Horizontal, view, model, inks)
        self.setAccessibleName(tr("Columns"))
        # The field that the rows are sorted by, and whether they descend.
        self.arrow: tuple[Key, bool] | None = None
        self._pressed, self._tag = -1, tr("target")
        self._tag_width = QFontMetrics(inks.small).horizontalAdvance(self._tag) + 10
        self.sectionResized.connect(self._forget_press)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 8)

    def title_width(self, place: int) -> int:
        title = self._model.headerData(place, Qt.Orientation.Horizontal)
        tag = self._tag_width + 5 if self._model.field(place).role is Role.TARGET else 0
        return QFontMetrics(self._inks.bold).horizontalAdvance(title) + tag + ARROW_ROOM + 2

    def paintSection(self, painter: QPainter, rect: QRect, place: int) -> None:
        inks, field = self._inks, self._model.field(place)
        painter.fillRect(rect, inks.base)
        if wash := inks.washes.get(field.role):
            painter.fillRect(rect, wash)
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, inks.border)
        painter.fillRect(rect.right(), rect.top() + 5, 1, rect.height() - 10, inks.border)
        room, is_right = rect.adjusted(PADDING, 0, -PADDING, 0), alignment_of(field) == RIGHT
        analysis = self._model.shown_table.analysis
        # Over an empty column, the title would suggest that something was left out.
        if field.role is Role.REASON and analysis and not analysis.used_rows.gaps:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.arrow and self.arrow[0] == field.key:
            self._paint_arrow(painter, room.left() + 3 if is_right else room.right() - 3, self.arrow[1])
            room.adjust(ARROW_ROOM if is_right else 0, 0, 0 if is_right else -ARROW_ROOM, 0)
        if field.role is Role.TARGET:
            self._paint_tag(painter, room)
            room.setLeft(room.left() + self._tag_width + 5)
        painter.setPen(inks.titles[field.role])
        painter.setFont(inks.plain if field.role in (Role.UNUSED, Role.REASON) else inks.bold)
        draw_text(
            painter, room, alignment_of(field), self._model.headerData(place, Qt.Orientation.Horizontal)
        )

    def _paint_arrow(self, painter: QPainter, x: int, descends: bool) -> None:
        y, rise = self.height() / 2, 2.5 if descends else -2.5
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._inks.accent)
        painter.drawPolygon(
            QPolygonF([QPointF(x - 4, y - rise), QPointF(x + 4, y - rise), QPointF(x, y + rise)])
        )

    def _paint_tag(self, painter: QPainter, room: QRect) -> None:
        pill = QRect(room.left(), room.top() + 4, self._tag_width, room.height() - 8)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._inks.selection)
        painter.drawRoundedRect(pill, 4, 4)
        painter.setPen(self._inks.accent)
        painter.setFont(self._inks.small)
        painter.drawText(pill, _CENTRE, self._tag)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_on_edge = self.cursor().shape() is Qt.CursorShape.SplitHCursor
        is_click = event.button() is Qt.MouseButton.LeftButton and not is_on_edge
        self._pressed = self._section_under(event) if is_click else -1
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.cursor().shape() is Qt.CursorShape.SplitHCursor:
            super().mouseDoubleClickEvent(event)
        else:
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if 0 <= self._pressed == self._section_under(event):
            self.clicked_on.emit(self._pressed, event.modifiers())
        self._forget_press()

    def _forget_press(self) -> None:
        self._pressed = -1


class RowHeader(_Header):
    # With the keys held. A drag extends the selection, as Shift does.
    pressed_on = Signal(int, object)

    def __init__(self, view: QWidget, model: DataModel, inks: Inks) -> None:
        super().__init__(Qt.Orientation.Vertical, view, model, inks)
        self.setAccessibleName(tr("Rows"))
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setDefaultSectionSize(QFontMetrics(inks.plain).height() + 4)

    def sizeHint(self) -> QSize:
        digits = "0" * max(2, len(str(self._model.rowCount())))
        return QSize(QFontMetrics(self._inks.plain).horizontalAdvance(digits) + 2 * PADDING + 4, 0)

    def paintSection(self, painter: QPainter, rect: QRect, position: int) -> None:
        inks, model = self._inks, self._model
        painter.fillRect(rect, inks.selection if model.is_selected(position) else inks.base)
        is_left_out = model.reason(position) is not None
        if is_left_out:
            painter.fillRect(2, rect.top() + 2, 3, rect.height() - 4, inks.tones[Tone.STRAY])
        painter.setPen(inks.tones[Tone.STRAY if is_left_out else Tone.MUTED])
        painter.setFont(inks.plain)
        painter.drawText(rect.adjusted(0, 0, -PADDING, 0), RIGHT, str(model.order.row_at(position) + 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (position := self._section_under(event)) >= 0:
            self.pressed_on.emit(position, event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and (position := self._section_under(event)) >= 0:
            self.pressed_on.emit(position, event.modifiers() | Qt.KeyboardModifier.ShiftModifier)
