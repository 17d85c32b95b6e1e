"""Labels an axis of numbers, dates or levels with as many ticks as fit."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from gui.base.text import one_line
from gui.base.theme import font, scaled
from gui.widgets.plots.plot import set_ticks
from model.views.scatter.axes import Axis, Tick

LINE_PIXELS = 30
LEAST_LINES = 4
NUMBER_PIXELS = 44
# A level's name is cut to this before any is left out.
LEVEL_PIXELS = 38
GAP_PIXELS = 10


def label_ticks(item: Any, across: Axis, up: Axis) -> None:
    """`item` is pyqtgraph's PlotItem."""
    set_ticks(item.getAxis("bottom"), partial(_along_the_bottom, across))
    set_ticks(
        item.getAxis("left"),
        lambda low, high, length: up.ticks(low, high, max(int(length / scaled(LINE_PIXELS)), LEAST_LINES)),
    )


def _along_the_bottom(axis: Axis, low: float, high: float, length: float) -> list[Tick]:
    metrics = QFontMetrics(font(0.9))
    least = scaled(NUMBER_PIXELS if axis.levels is None else LEVEL_PIXELS)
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
    return list(shortened.items())
