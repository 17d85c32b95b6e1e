"""A legend that stands beside its plot, where it covers no line."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QGraphicsWidget, QStyleOptionGraphicsItem, QWidget

from gui.plots.plot import Plot
from gui.theme import font, pixel_ratio
from gui.widgets.text import one_line

INDENT, SAMPLE, TEXT = 10, 24, 40
# Dash and gap lengths, so that lines differ without their colours.
DASHES = ((5, 2), (1, 2), (5, 2, 1, 2), (2.5, 2.5), (9, 2.5), (5, 2, 1, 2, 1, 2), (1, 2, 1, 5), (9, 2, 3, 2))


def line_pen(colour: str | QColor, width: float, dashes: Sequence[float] = ()) -> QPen:
    # A cosmetic pen is measured in the screen's own pixels.
    pen = QPen(QColor(colour), width * pixel_ratio(), c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.BevelJoin)
    pen.setCosmetic(True)
    if dashes:
        pen.setDashPattern(list(dashes))
    return pen


def series_pen(plot: Plot, number: int) -> QPen:
    """The first is solid, in the accent colour, and no other is either."""
    first, *others = plot.colours.series
    if not number:
        return line_pen(first, 2.2)
    return line_pen(others[(number - 1) % len(others)], 1.6, DASHES[(number - 1) % len(DASHES)])


@dataclass(frozen=True)
class Entry:
    pen: QPen
    name: str
    # A second line, left out when there is no room.
    detail: str


class Legend(QGraphicsWidget):
    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self.entries: Sequence[Entry] = ()
        self._colours, self._font = plot.colours, font(0.9)
        self._metrics = QFontMetrics(self._font)
        plot.item.layout.addItem(self, 2, 3)
        self.list_entries(())

    def list_entries(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        width = TEXT + self._metrics.horizontalAdvance("0" * 17) if entries else 0
        self.setMinimumWidth(width)
        self.setMaximumWidth(width)
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        line, share = self._metrics.height(), self.size().height() / max(len(self.entries), 1)
        is_roomy = share >= 2 * line - 2
        pitch = min(share, 2 * line + 6 if is_roomy else line + 4)
        painter.setFont(self._font)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, entry in enumerate(self.entries):
            top = number * pitch
            painter.setPen(entry.pen)
            painter.drawLine(QLineF(INDENT, top + line / 2, INDENT + SAMPLE, top + line / 2))
            self._write(painter, entry.name, top, self._colours.text)
            if is_roomy:
                self._write(painter, entry.detail, top + line - 2, self._colours.muted)

    def _write(self, painter: QPainter, text: str, top: float, colour: str) -> None:
        # It may run into the plot's right margin.
        room = QRectF(TEXT, top, self.size().width() - TEXT + INDENT, self._metrics.height())
        painter.setPen(QColor(colour))
        shown = self._metrics.elidedText(one_line(text), Qt.TextElideMode.ElideMiddle, int(room.width()))
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, shown)
