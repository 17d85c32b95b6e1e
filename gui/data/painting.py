"""Paints the cells and the headers.

Qt's own header asks of every row whether it is selected, which takes seconds on a large table.
"""

from contextlib import suppress

from PySide6.QtCore import QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPolygonF
from PySide6.QtWidgets import QHeaderView, QWidget

from gui.data.cells import Tone
from gui.data.table_model import SheetModel
from gui.theme import colours, font
from gui.translation import tr
from gui.widgets.grid import LEFT, RIGHT
from model.figures import short_figure
from model.sheet.fields import Field, Key, Role
from model.table.table import Kind

PADDING = 8
ARROW_ROOM = 12
_CENTRE = int(Qt.AlignmentFlag.AlignCenter)


def _wash(colour: str, opacity: float) -> QColor:
    wash = QColor(colour)
    wash.setAlphaF(opacity)
    return wash


class Inks:
    """The colours and fonts of the table, made once."""

    def __init__(self) -> None:
        theme = colours()
        self.base, self.border, self.accent = QColor(theme.base), QColor(theme.border), QColor(theme.accent)
        self.selection, self.stripe = QColor(theme.selection), QColor(theme.stripe)
        self.alarm = _wash(theme.warning, 0.16)
        tones = (theme.text, theme.muted, theme.faint, theme.warning, theme.accent, theme.good)
        self.tones = dict(zip(Tone, map(QColor, tones), strict=True))
        hues = {Role.ENGINEERED: theme.accent, Role.FITTED: theme.good, Role.RESIDUAL: theme.good}
        self.washes = {role: _wash(hue, 0.06) for role, hue in hues.items()}
        hues |= {Role.UNUSED: theme.faint, Role.REASON: theme.faint}
        self.titles = {role: QColor(hues.get(role, theme.text)) for role in Role}
        self.plain, self.bold, self.italic, self.small = font(), font(bold=True), font(), font(0.8)
        self.italic.setItalic(True)


def _alignment(field: Field) -> int:
    return RIGHT if field.kind is Kind.NUMBER else LEFT


def _draw_text(painter: QPainter, room: QRect, alignment: int, text: str) -> None:
    painter.drawText(
        room, alignment, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width())
    )


def paint_cell(
    painter: QPainter,
    rect: QRect,
    inks: Inks,
    model: SheetModel,
    position: int,
    place: int,
    is_selected: bool,
) -> None:
    field, (text, tone) = model.field(place), model.cell(position, place)
    if is_selected or position % 2:
        painter.fillRect(rect, inks.selection if is_selected else inks.stripe)
    if wash := inks.alarm if tone is Tone.STRAY else inks.washes.get(field.role):
        painter.fillRect(rect, wash)
    if model.feed.has_spare_rows and field.column:
        painter.fillRect(rect.right(), rect.top(), 1, rect.height(), inks.border)
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, inks.border)
    if model.is_edited(position, field):
        corner = QPointF(rect.topLeft())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(inks.accent)
        painter.drawPolygon(QPolygonF([corner, corner + QPointF(7, 0), corner + QPointF(0, 7)]))
    if text:
        painter.setPen(inks.tones[Tone.MUTED if is_selected and tone is Tone.FAINT else tone])
        painter.setFont(inks.italic if tone in (Tone.PREDICTED, Tone.STRAY) else inks.plain)
        room = rect.adjusted(PADDING, 0, -PADDING, 0)
        if field.kind is Kind.NUMBER and painter.fontMetrics().horizontalAdvance(text) > room.width():
            # Cut short, a number would read as a smaller one.
            with suppress(ValueError):
                text = short_figure(float(text.replace("−", "-")))
        _draw_text(painter, room, _alignment(field), text)


class _Header(QHeaderView):
    """Handles its own clicks, since Qt's way of selecting from a header also asks about every row."""

    def __init__(self, orientation: Qt.Orientation, view: QWidget, model: SheetModel, inks: Inks) -> None:
        super().__init__(orientation, view)
        self._model, self._inks = model, inks
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setMinimumSectionSize(12)

    def _section_under(self, event: QMouseEvent) -> int:
        return self.logicalIndexAt(event.position().toPoint())


class ColumnHeader(_Header):
    # With the keys held.
    clicked_on = Signal(int, object)

    def __init__(self, view: QWidget, model: SheetModel, inks: Inks) -> None:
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
        room, is_right = rect.adjusted(PADDING, 0, -PADDING, 0), _alignment(field) == RIGHT
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.arrow and self.arrow[0] == field.key:
            self._paint_arrow(painter, room.left() + 3 if is_right else room.right() - 3, self.arrow[1])
            room.adjust(ARROW_ROOM * is_right, 0, -ARROW_ROOM * (not is_right), 0)
        if field.role is Role.TARGET:
            self._paint_tag(painter, room)
            room.setLeft(room.left() + self._tag_width + 5)
        painter.setPen(inks.titles[field.role])
        painter.setFont(inks.plain if field.role in (Role.UNUSED, Role.REASON) else inks.bold)
        _draw_text(painter, room, _alignment(field), self._model.headerData(place, Qt.Orientation.Horizontal))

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

    def __init__(self, view: QWidget, model: SheetModel, inks: Inks) -> None:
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
