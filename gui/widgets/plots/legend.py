"""Legends that stand outside their plot, where they cover nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QGraphicsSceneResizeEvent, QGraphicsWidget, QStyleOptionGraphicsItem, QWidget

from gui.base.text import one_line
from gui.base.theme import font, scaled
from gui.widgets.plots.plot import Plot

INDENT, SAMPLE, TEXT = 10, 24, 40
KEY_SAMPLE, GAP, BETWEEN = 18, 5, 14


@dataclass(frozen=True)
class LegendEntry:
    pen: QPen
    name: str
    # A second line, left out when there is no room.
    detail: str


class Legend(QGraphicsWidget):
    """A column beside the plot."""

    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self.entries: Sequence[LegendEntry] = ()
        self._colours, self._font = plot.colours, font(0.9)
        self._metrics = QFontMetrics(self._font)
        plot.item.layout.addItem(self, 2, 3)
        self.list_entries(())

    def list_entries(self, entries: Sequence[LegendEntry]) -> None:
        self.entries = entries
        texts = [one_line(text) for entry in entries for text in (entry.name, entry.detail)]
        longest = max(map(self._metrics.horizontalAdvance, texts), default=0)
        width = TEXT + min(longest, self._metrics.horizontalAdvance("0" * 17)) if entries else 0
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
        # A number that is cut short reads as another, so the words before α give way.
        name, sign, value = one_line(text).partition(", α = ")
        width = int(room.width()) - self._metrics.horizontalAdvance(sign + value)
        shown = self._metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, width) + sign + value
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, shown)


class Key(QGraphicsWidget):
    """A line above the plot, or several where one is too short."""

    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self.entries: Sequence[tuple[str, QPen]] = ()
        self._sample = scaled(KEY_SAMPLE)
        self._colour, self._font, self._grid = QColor(plot.colours.muted), font(0.9), plot.item.layout
        self._metrics = QFontMetrics(self._font)
        self._grid.removeItem(plot.item.titleLabel)
        self._grid.addItem(self, 0, 1)

    def list_entries(self, entries: Sequence[tuple[str, QPen]]) -> None:
        self.entries = entries
        self._make_room()
        self.update()

    def resizeEvent(self, event: QGraphicsSceneResizeEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        corners = self._corners()
        self._grid.setRowFixedHeight(0, corners[-1].y() + self._metrics.height() if corners else 0)

    def _corners(self) -> list[QPointF]:
        """The top left of each entry."""
        corners, left, top = [], 0, 0
        for name, _ in self.entries:
            width = self._sample + GAP + self._metrics.horizontalAdvance(name)
            if left and left + width > self.size().width() + INDENT:
                left, top = 0, top + self._metrics.height()
            corners.append(QPointF(left, top))
            left += width + BETWEEN
        return corners

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        height, sample = self._metrics.height(), self._sample
        painter.setFont(self._font)
        for (name, pen), corner in zip(self.entries, self._corners(), strict=True):
            painter.setPen(pen)
            painter.drawLine(QLineF(0, height // 2 - 2, sample, height // 2 - 2).translated(corner))
            painter.setPen(self._colour)
            room = QRectF(sample + GAP, -2, self._metrics.horizontalAdvance(name) + GAP, height)
            painter.drawText(room.translated(corner), Qt.AlignmentFlag.AlignVCenter, name)
