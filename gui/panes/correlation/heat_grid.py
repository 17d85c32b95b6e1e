"""Paints a heat map: as many of its entries as there is room to name."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QGraphicsWidget, QStyleOptionGraphicsItem, QWidget

from gui.base.text import one_line
from gui.base.theme import Colours, font, scaled
from model.base.figures import BLANK, typeset
from model.views.correlation.heat_map import HeatMap

Align = Qt.AlignmentFlag
TICK_ROOM, SCALE_ROOM, NARROWEST_CELL, NAMED_CELL = 20, 38, 14, 52
LARGEST_CELL = (130, 64)


def r_text(r: float) -> str:
    return BLANK if math.isnan(r) else typeset(f"{round(r, 2) + 0.0:.2f}")


class HeatGrid(QGraphicsWidget):
    def __init__(self, colours: Colours) -> None:
        super().__init__()
        self.heat_map: HeatMap | None = None
        self.names: list[str] = []
        # The line that the pointer or the keyboard is on.
        self.current: int | None = None
        self._colours, self._font = colours, font(0.9)
        self._metrics = QFontMetrics(self._font)

    def present(self, heat_map: HeatMap) -> None:
        self.heat_map, self.names = heat_map, [one_line(entry.label) for entry in heat_map.entries]
        self.update()

    @property
    def count(self) -> int:
        """How many entries are shown, with the target."""
        lines = self.size().height() // (self._metrics.height() + 1) - 1
        columns = (0.65 * self.size().width() - scaled(SCALE_ROOM)) // scaled(NARROWEST_CELL)
        return min(len(self.names), max(2, int(min(lines, columns))))

    def cell(self, line: int, column: int) -> QRectF:
        count, top = max(self.count, 1), self._metrics.height() + 3
        width, height = self._cell_width(count), min((self.size().height() - top) // count, LARGEST_CELL[1])
        left = self._label_width(count)
        spare = (self.size().width() - left - scaled(SCALE_ROOM) - count * width) // 2
        top += int(self.size().height() - top - count * height) // 2
        return QRectF(spare + left + column * width, top + line * height, width, height)

    def at(self, point: QPointF) -> tuple[int, int] | None:
        """The line and the column here. A line's name counts as its first cell."""
        first, count = self.cell(0, 0), self.count
        line = math.floor((point.y() - first.top()) / max(first.height(), 1))
        column = max(0, math.floor((point.x() - first.left()) / max(first.width(), 1)))
        is_beside = point.x() < first.left() - self._label_width(count)
        return (line, column) if 0 <= line < count and column < count and not is_beside else None

    def _label_width(self, count: int) -> int:
        widest = max(
            (self._metrics.horizontalAdvance(f"00 {name}") for name in self.names[:count]), default=0
        )
        return int(min(widest + TICK_ROOM + 10, 0.35 * self.size().width()))

    def _cell_width(self, count: int) -> float:
        return min(
            (self.size().width() - self._label_width(count) - scaled(SCALE_ROOM)) // count, LARGEST_CELL[0]
        )

    def shade(self, r: float) -> QColor:
        """Blue and orange, which every kind of colour blindness tells apart."""
        plain = QColor(self._colours.stripe)
        if math.isnan(r):
            return plain
        full = QColor(self._colours.series[0 if r > 0 else 1])
        parts = ((plain.redF(), full.redF()), (plain.greenF(), full.greenF()), (plain.blueF(), full.blueF()))
        red, green, blue = (start + abs(r) * (end - start) for start, end in parts)
        return QColor.fromRgbF(red, green, blue)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self.heat_map is None:
            return
        count, first = self.count, self.cell(0, 0)
        painter.setFont(self._font)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for line in range(count):
            self._paint_names(painter, line, first)
            for column in range(count):
                cell = first.translated(column * first.width(), line * first.height())
                self._paint_cell(painter, cell, float(self.heat_map.correlations[line, column]))
        whole = first.united(self.cell(count - 1, count - 1))
        self._paint_scale(painter, QRectF(whole.right() + 8, whole.top(), 8, whole.height() - 1))
        if self.current is not None and self.current < count:
            marked = self.cell(self.current, 0).adjusted(-self._label_width(count) + 0.5, -0.5, 0, -0.5)
            marked.setRight(whole.right() - 0.5)
            painter.setPen(QPen(QColor(self._colours.text), 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(marked, 3, 3)

    def _paint_cell(self, painter: QPainter, cell: QRectF, r: float) -> None:
        shade, filled = self.shade(r), cell.adjusted(0, 0, -1, -1)
        painter.fillRect(filled, shade)
        text = r_text(r)
        if self._metrics.horizontalAdvance("−0.00") + 5 > filled.width():
            text = text.replace("0.", ".").replace("1.00", "1")
        if math.isnan(r) or self._metrics.horizontalAdvance("−.00") <= filled.width():
            is_light = 0.3 * shade.redF() + 0.59 * shade.greenF() + 0.11 * shade.blueF() > 0.5
            painter.setPen(QColor(Qt.GlobalColor.black if is_light else Qt.GlobalColor.white))
            painter.drawText(filled, Align.AlignCenter, text)

    def _paint_names(self, painter: QPainter, place: int, first: QRectF) -> None:
        """Columns too narrow for their names are numbered, and then so are the lines."""
        assert self.heat_map
        name, is_in = self.names[place], self.heat_map.in_model[place]
        is_numbered = first.width() < scaled(NAMED_CELL)
        width, height = self._label_width(self.count), self._metrics.height()
        above = QRectF(
            first.left() + place * first.width(), first.top() - height - 3, first.width() - 1, height
        )
        beside = QRectF(
            first.left() - width, first.top() + place * first.height(), width - 4, first.height() - 1
        )
        painter.setPen(QColor(self._colours.muted))
        painter.drawText(
            above, Align.AlignCenter, str(place + 1) if is_numbered else self._cut(name, above.width() - 2)
        )
        words = beside.adjusted(TICK_ROOM, 0, 0, 0)
        if is_numbered:
            digits = self._metrics.horizontalAdvance("00")
            painter.drawText(
                words.adjusted(0, 0, digits - words.width(), 0),
                Align.AlignVCenter | Align.AlignRight,
                str(place + 1),
            )
            words.adjust(digits + 5, 0, 0, 0)
        painter.setPen(QColor(self._colours.text if is_in or not place else self._colours.muted))
        painter.drawText(words, Align.AlignVCenter, self._cut(name, words.width()))
        box = QRectF(beside.left() + 4.5, round(beside.center().y()) - 5.5, 11, 11)
        if place:
            self._paint_tick(painter, box, is_in)
        else:
            painter.setPen(QColor(self._colours.accent))
            painter.drawText(box.adjusted(-3, -5, 3, 3), Align.AlignCenter, "y")

    def _paint_tick(self, painter: QPainter, box: QRectF, is_on: bool) -> None:
        painter.setPen(QColor(self._colours.solid if is_on else self._colours.faint))
        painter.setBrush(QColor(self._colours.solid if is_on else self._colours.base))
        painter.drawRoundedRect(box, 2.5, 2.5)
        if is_on:
            corner = box.topLeft()
            painter.setPen(QPen(QColor(Qt.GlobalColor.white), 1.5, c=Qt.PenCapStyle.RoundCap))
            painter.drawLines(
                [QLineF(2.7, 5.8, 4.7, 7.8).translated(corner), QLineF(4.7, 7.8, 8.4, 3.4).translated(corner)]
            )

    def _paint_scale(self, painter: QPainter, bar: QRectF) -> None:
        gradient = QLinearGradient(bar.topLeft(), bar.bottomLeft())
        painter.setPen(QColor(self._colours.muted))
        for r, text, align in (
            (1, "1", Align.AlignTop),
            (0, "0", Align.AlignVCenter),
            (-1, "−1", Align.AlignBottom),
        ):
            gradient.setColorAt((1 - r) / 2, self.shade(r))
            painter.drawText(bar.adjusted(12, 0, scaled(30), 0), align, text)
        painter.fillRect(bar, gradient)

    def _cut(self, text: str, width: float) -> str:
        stem, bracket, level = text.rpartition("[")
        room = int(width) - self._metrics.horizontalAdvance(bracket + level)
        if bracket and level.endswith("]") and room > self._metrics.horizontalAdvance("…"):
            # Of district[North], the level says the most.
            return self._metrics.elidedText(stem, Qt.TextElideMode.ElideRight, room) + bracket + level
        return self._metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, int(width))
