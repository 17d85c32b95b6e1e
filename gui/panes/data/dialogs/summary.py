"""A column at a glance: its counts, its spread, and a small histogram or its commonest levels."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QToolTip, QWidget

from gui.base.text import ElidedLabel, text_label, tooltip
from gui.base.theme import colours, font, scaled
from gui.base.translation import tr, words
from gui.panes.data.feed import Feed
from gui.widgets.controls import column, holding
from gui.widgets.dialog import DIALOG_MARGIN, Dialog, Standard
from model.base.figures import figure
from model.base.messages import Message
from model.table.column_summary import ColumnSummary, Spread, summarise
from model.table.table import Kind, value_text
from model.views.data.fields import Field

WIDTH = 400
Align = Qt.AlignmentFlag
Writer = Callable[[float], str]


class SummaryDialog(Dialog):
    def __init__(self, parent: QWidget, feed: Feed, field: Field) -> None:
        super().__init__(parent, tr("Column summary"), Standard.Close)
        self._feed, self._key = feed, field.key
        self._body: QWidget = QWidget()
        heading = ElidedLabel(words(field.title), "heading")
        heading.setMaximumWidth(WIDTH)
        self._page = column(heading, self._body, self.buttons, margin=DIALOG_MARGIN)
        self._page.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(self._page)
        feed.changed.connect(self._summarise)
        self._summarise()

    def _summarise(self) -> None:
        shown_table = self._feed.shown_table
        place = shown_table.fields.place_of(self._key)
        self.runner.cancel()
        self._show(text_label(tr("Working…"), "muted"))
        if place is None or (self._feed.is_stale and shown_table.follows_fit(shown_table.fields[place])):
            return
        field = shown_table.fields[place]
        is_scaled = shown_table.scale_of(field) is not None
        self.runner.start(
            lambda run: summarise(shown_table.whole(field, run.progress, words)),
            lambda summary: self._show_summary(summary, shown_table.shows_dates(field), is_scaled),
            self._show_refusal,
        )

    def _show(self, *parts: QWidget | QLayout) -> None:
        old, self._body = self._body, holding(column(*parts))
        self._body.setFixedWidth(scaled(WIDTH))
        self._page.replaceWidget(old, self._body)
        old.hide()
        old.deleteLater()

    def _show_refusal(self, cause: Message) -> None:
        self._show(text_label(words(cause), "warning", wrap=True))

    def _show_summary(self, summary: ColumnSummary, holds_dates: bool, is_scaled: bool) -> None:
        def write(value: float) -> str:
            return value_text(math.floor(value), Kind.DATE) if holds_dates else figure(value, 6)

        counts = [(tr("Values"), summary.filled), (tr("Missing"), summary.missing)]
        counts += [(tr("Stray words"), summary.strays)] if summary.strays else []
        left = [(name, f"{count:,}") for name, count in [*counts, (tr("Distinct"), summary.distinct)]]
        right: list[tuple[str, str]] = []
        chart: list[QWidget] = [_LevelBars(summary.top_levels)] if summary.top_levels else []
        if spread := summary.spread:
            deviation = figure(spread.standard_deviation, 6)
            left.append((tr("Mean"), write(spread.mean)))
            left.append(
                (tr("Standard deviation"), tr("{count} days", count=deviation) if holds_dates else deviation)
            )
            names = (tr("Minimum"), tr("Lower quartile"), tr("Median"), tr("Upper quartile"), tr("Maximum"))
            ends = (
                spread.minimum,
                spread.lower_quartile,
                spread.median,
                spread.upper_quartile,
                spread.maximum,
            )
            right = list(zip(names, map(write, ends), strict=True))
            chart = [_Histogram(spread, write)]
        scope = tr("Scaled values of all rows, used or not.") if is_scaled else tr("All rows, used or not.")
        self._show(text_label(scope, "muted"), *chart, _facts(left, right))


def _facts(*sides: Sequence[tuple[str, str]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(3)
    grid.setContentsMargins(0, 6, 0, 6)
    grid.setColumnMinimumWidth(2, 16)
    for side, facts in enumerate(sides):
        grid.setColumnStretch(3 * side + 1, 1)
        for line, (name, text) in enumerate(facts):
            value = text_label(text)
            value.setFont(font())
            value.setAccessibleName(name)
            value.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            grid.addWidget(text_label(name, "muted"), line, 3 * side)
            grid.addWidget(value, line, 3 * side + 1, Align.AlignRight)
    return grid


class _Histogram(QWidget):
    def __init__(self, spread: Spread, write: Writer) -> None:
        super().__init__()
        self._spread, self._write = spread, write
        self.setAccessibleName(tr("Histogram"))
        self.setFont(font(0.9))
        self.setFixedHeight(120)

    def paintEvent(self, event: QPaintEvent) -> None:
        counts, floor = self._spread.bin_counts, self.height() - self.fontMetrics().height() - 3
        width = self.width() / len(counts)
        with QPainter(self) as painter:
            for place, count in enumerate(counts):
                # A lone outlier among a million rows must still show.
                height = max(2, (floor - 6) * count / counts.max()) if count else 0
                painter.fillRect(
                    QRectF(place * width, floor - height, width - 2, height), QColor(colours().solid)
                )
            painter.fillRect(0, floor, self.width(), 1, QColor(colours().outline))
            painter.setPen(QColor(colours().muted))
            for end, side in (
                (self._spread.minimum, Align.AlignLeft),
                (self._spread.maximum, Align.AlignRight),
            ):
                painter.drawText(self.rect(), side | Align.AlignBottom, self._write(end))

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip):
            return super().event(event)
        counts = self._spread.bin_counts
        place = min(max(event.x(), 0) * len(counts) // self.width(), len(counts) - 1)
        low, high = (self._write(float(edge)) for edge in self._spread.bin_edges[place : place + 2])
        text = tr("From {low} to {high}: {count:,}", low=low, high=high, count=int(counts[place]))
        QToolTip.showText(event.globalPos(), tooltip(text), self)
        return True


class _LevelBars(QWidget):
    def __init__(self, levels: Sequence[tuple[str, int]]) -> None:
        super().__init__()
        grid, most = QGridLayout(self), max(count for _, count in levels)
        grid.setContentsMargins(0, 6, 0, 0)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(2, 1)
        for line, (level, count) in enumerate(levels):
            name, bar, number = ElidedLabel(level[:200]), QWidget(), text_label(f"{count:,}")
            name.setMaximumWidth(140)
            number.setFont(font())
            bar.setFixedSize(max(2, 170 * count // most), 10)
            bar.setStyleSheet(f"background: {colours().solid}; border-radius: 2px;")
            grid.addWidget(name, line, 0)
            grid.addWidget(bar, line, 2, Align.AlignLeft)
            grid.addWidget(number, line, 1, Align.AlignRight)
