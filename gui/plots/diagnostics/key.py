"""A legend of one line above its plot, where it hides no point."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QGraphicsWidget, QStyleOptionGraphicsItem, QWidget

from gui.plots.plot import Plot
from gui.theme import font

SAMPLE, GAP, BETWEEN = 18, 5, 14


class Key(QGraphicsWidget):
    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self.entries: Sequence[tuple[str, QPen]] = ()
        self._colour, self._font, self._grid = QColor(plot.colours.muted), font(0.9), plot.item.layout
        self._metrics = QFontMetrics(self._font)
        self._grid.removeItem(plot.item.titleLabel)
        self._grid.addItem(self, 0, 1)

    def list_entries(self, entries: Sequence[tuple[str, QPen]]) -> None:
        self.entries = entries
        self._grid.setRowFixedHeight(0, self._metrics.height() if entries else 0)
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        left, height = 0, self._metrics.height()
        painter.setFont(self._font)
        for name, pen in self.entries:
            width = self._metrics.horizontalAdvance(name)
            painter.setPen(pen)
            painter.drawLine(QLineF(left, height // 2 - 2, left + SAMPLE, height // 2 - 2))
            painter.setPen(self._colour)
            room = QRectF(left + SAMPLE + GAP, -2, width + GAP, height)
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, name)
            left += SAMPLE + GAP + width + BETWEEN
