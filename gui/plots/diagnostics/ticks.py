"""Labels an axis of numbers, dates or levels with as many ticks as fit."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from gui.theme import font
from gui.widgets.text import one_line
from model.diagnostics.axes import Axis

LINE_PIXELS = 30
NUMBER_PIXELS = 44
# A level's name is cut to this before any is left out.
LEVEL_PIXELS = 38
GAP_PIXELS = 10


def label_ticks(item: Any, axis: Axis) -> None:
    """`item` is pyqtgraph's AxisItem, which asks for the ticks whenever it is drawn."""
    metrics, labels = QFontMetrics(font(0.9)), dict[float, str]()

    def along_the_bottom(low: float, high: float, length: float) -> dict[float, str]:
        least = NUMBER_PIXELS if axis.levels is None else LEVEL_PIXELS
        for most in range(max(int(length / least), 2), 1, -1):
            ticks = axis.ticks(low, high, most)
            step = ticks[1][0] - ticks[0][0] if len(ticks) > 1 else high - low
            room = length * step / (high - low)
            widest = max((metrics.horizontalAdvance(text) for _, text in ticks), default=0)
            shows_all = axis.levels is not None and not axis.is_date and step == 1
            if shows_all or min(widest, length / 4) + GAP_PIXELS <= room:
                break
        width = int(room) - GAP_PIXELS // 2
        # Names that begin alike are told apart by their ends.
        for cut in (Qt.TextElideMode.ElideRight, Qt.TextElideMode.ElideMiddle):
            shortened = {at: metrics.elidedText(one_line(text), cut, width) for at, text in ticks}
            if len(set(shortened.values())) == len(ticks):
                break
        return shortened

    def places(low: float, high: float, length: float) -> list[tuple[float, list[float]]]:
        labels.clear()
        if item.orientation == "bottom":
            labels.update(along_the_bottom(low, high, length))
        else:
            labels.update(axis.ticks(low, high, int(length / LINE_PIXELS)))
        return [(1.0, list(labels))]

    item.tickValues = places
    item.tickStrings = lambda ticks, scale, spacing: [labels.get(tick, "") for tick in ticks]
    item.picture = None
    item.update()
