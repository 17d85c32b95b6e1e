"""Paints the cells."""

from contextlib import suppress

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from gui.base.theme import colours, font, tinted
from gui.panes.data.cells import Tone
from gui.panes.data.table_model import DataModel
from gui.widgets.grid import LEFT, RIGHT
from model.base.figures import short_figure
from model.table.table import Kind
from model.views.data.fields import Field, Role

PADDING = 8


class Inks:
    """The colours and fonts of the table, made once."""

    def __init__(self) -> None:
        theme = colours()
        self.base, self.border, self.accent = QColor(theme.base), QColor(theme.border), QColor(theme.accent)
        self.selection, self.stripe = QColor(theme.selection), QColor(theme.stripe)
        self.marks = {Tone.STRAY: tinted(theme.warning, 0.16), Tone.FILLED: tinted(theme.accent, 0.16)}
        tones = (theme.text, theme.muted, theme.faint, theme.warning, theme.accent, theme.good, theme.accent)
        self.tones = dict(zip(Tone, map(QColor, tones), strict=True))
        hues = {Role.ENGINEERED: theme.accent, Role.FITTED: theme.good, Role.RESIDUAL: theme.good}
        self.washes = {role: tinted(hue, 0.06) for role, hue in hues.items()}
        hues |= {Role.UNUSED: theme.faint, Role.REASON: theme.faint}
        self.titles = {role: QColor(hues.get(role, theme.text)) for role in Role}
        self.plain, self.bold, self.italic, self.small = font(), font(bold=True), font(), font(0.8)
        self.italic.setItalic(True)


def alignment_of(field: Field) -> int:
    return RIGHT if field.kind is Kind.NUMBER else LEFT


def draw_text(painter: QPainter, room: QRect, alignment: int, text: str) -> None:
    painter.drawText(
        room, alignment, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width())
    )


def paint_cell(
    painter: QPainter,
    rect: QRect,
    inks: Inks,
    model: DataModel,
    position: int,
    place: int,
    is_selected: bool,
) -> None:
    field, (text, tone) = model.field(place), model.cell(position, place)
    if is_selected or position % 2:
        painter.fillRect(rect, inks.selection if is_selected else inks.stripe)
    if wash := inks.marks.get(tone) or inks.washes.get(field.role):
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
        painter.setFont(inks.italic if tone in (Tone.PREDICTED, Tone.STRAY, Tone.FILLED) else inks.plain)
        room = rect.adjusted(PADDING, 0, -PADDING, 0)
        if field.kind is Kind.NUMBER and painter.fontMetrics().horizontalAdvance(text) > room.width():
            # Cut short, a number would read as a smaller one.
            with suppress(ValueError):
                text = short_figure(float(text.replace("−", "-")))
        draw_text(painter, room, alignment_of(field), text)
