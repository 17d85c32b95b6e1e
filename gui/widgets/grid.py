"""A read-only table of results, whose cells are made only as they are shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from gui.base.text import one_line, tooltip
from gui.base.theme import colours, font, scaled
from gui.widgets.clipboard import copy_cells
from model.base.arrays import Indices

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
ROWS_MEASURED = 40
INDENT = "\u2003"
WIDEST_TEXT, NARROWEST_TEXT = 220, 90
LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)


class QtRole:
    """As plain numbers, which compare faster: a view asks for seven roles of every cell that it paints."""

    DISPLAY = int(Qt.ItemDataRole.DisplayRole)
    DECORATION = int(Qt.ItemDataRole.DecorationRole)
    TOOLTIP = int(Qt.ItemDataRole.ToolTipRole)
    ALIGNMENT = int(Qt.ItemDataRole.TextAlignmentRole)
    FOREGROUND = int(Qt.ItemDataRole.ForegroundRole)
    FONT = int(Qt.ItemDataRole.FontRole)
    CHECK = int(Qt.ItemDataRole.CheckStateRole)


@dataclass(frozen=True)
class GridColumn:
    """One column. Each function takes a row number."""

    title: str
    text: Callable[[int], str]
    tip: str = ""
    is_text: bool = False
    # The full value, for the clipboard.
    value: Callable[[int], float] | None = None
    cell_tip: Callable[[int], str] | None = None
    is_muted: Callable[[int], bool] | None = None
    is_indented: Callable[[int], bool] | None = None
    is_bold: Callable[[int], bool] | None = None
    # Such columns show only if there is room for them all. They are always copied.
    is_extra: bool = False

    def shown(self, row: int) -> str:
        text = one_line(self.text(row)) if self.is_text else self.text(row)
        return INDENT + text if self.is_indented and self.is_indented(row) else text


def selected_rows(view: QTableView) -> Indices:
    """Read by ranges, since there may be millions."""
    chosen = np.zeros(view.model().rowCount(), dtype=bool)
    selection = view.selectionModel().selection()
    for span in map(selection.at, range(selection.count())):
        chosen[span.top() : span.bottom() + 1] = True
    return np.flatnonzero(chosen)


def style_as_list(view: QTableView, name: str) -> None:
    """Whole rows are selected, under plain headings. The view must have its model."""
    view.setAccessibleName(name)
    view.setFont(font())
    view.setShowGrid(False)
    view.setWordWrap(False)
    view.setTabKeyNavigation(False)
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    rows, headings = view.verticalHeader(), view.horizontalHeader()
    rows.hide()
    rows.setDefaultSectionSize(view.fontMetrics().height() + 6)
    headings.setHighlightSections(False)
    headings.setSectionsClickable(False)
    # A header that shares the selection asks about every selected row each time it is painted.
    headings.setSelectionModel(QItemSelectionModel(view.model(), view))


class _GridModel(QAbstractTableModel):
    def __init__(self, owner: QTableView) -> None:
        super().__init__(owner)
        self.fields: Sequence[GridColumn] = ()
        self.count = 0

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.fields)

    def data(self, index: Index, role: int = QtRole.DISPLAY) -> Any:
        field, row = self.fields[index.column()], index.row()
        if role == QtRole.DISPLAY:
            return field.shown(row)
        if role == QtRole.ALIGNMENT:
            return LEFT if field.is_text else RIGHT
        if role == QtRole.FOREGROUND and field.is_muted and field.is_muted(row):
            return QColor(colours().muted)
        if role == QtRole.FONT and field.is_bold and field.is_bold(row):
            return font(bold=True)
        if role == QtRole.TOOLTIP and field.cell_tip:
            return tooltip(field.cell_tip(row))
        if role == QtRole.TOOLTIP and field.is_text:
            return tooltip(field.text(row))
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = QtRole.DISPLAY) -> Any:
        if orientation is not Qt.Orientation.Horizontal or section >= len(self.fields):
            return None
        field = self.fields[section]
        if role == QtRole.TOOLTIP:
            return tooltip(field.tip)
        return {QtRole.DISPLAY: field.title, QtRole.ALIGNMENT: LEFT if field.is_text else RIGHT}.get(role)


class Grid(QTableView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._model = _GridModel(self)
        self._widths: list[int] = []
        self.setModel(self._model)
        self.verticalHeader().setMinimumSectionSize(1)
        style_as_list(self, name)
        self.setAlternatingRowColors(True)
        # A cell's text has this margin, so the headings end where the numbers do.
        self.horizontalHeader().setStyleSheet("QHeaderView::section { padding: 2px 3px; }")
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)

    def show_fields(self, fields: Sequence[GridColumn], count: int) -> None:
        """Keeps the selection and the scroll position when the shape is the same."""
        model = self._model
        if (len(fields), count) == (len(model.fields), model.count):
            model.fields = fields
            self.viewport().update()
            self.horizontalHeader().viewport().update()
        else:
            # A resize in the middle of the reset must not find the widths of the last columns.
            self._widths = []
            model.beginResetModel()
            model.fields, model.count = fields, count
            model.endResetModel()
        self._widths = [self._width_of(field, count) for field in fields]
        self._share_width()

    def sizeHint(self) -> QSize:
        rows = min(self._model.count, 16) * self.verticalHeader().defaultSectionSize()
        bar = self.horizontalScrollBar().sizeHint().height()
        return QSize(200, self.horizontalHeader().sizeHint().height() + rows + bar)

    def _width_of(self, field: GridColumn, count: int) -> int:
        measure = QFontMetrics(font(bold=bool(field.is_bold))).horizontalAdvance
        rows = range(0, count, max(1, count // ROWS_MEASURED))
        widest = max(
            (measure(field.shown(row)) for row in (*rows, *rows[:1], count - 1) if row >= 0), default=0
        )
        return max(min(widest, scaled(WIDEST_TEXT)), *map(measure, field.title.split("\n"))) + 14

    def _share_width(self) -> None:
        fields, room = self._model.fields, self.viewport().width()
        is_crowded = sum(self._widths) > room
        widths = {}
        for place, width in enumerate(self._widths):
            self.setColumnHidden(place, is_crowded and fields[place].is_extra)
            if not self.isColumnHidden(place):
                widths[place] = width
        spare = room - sum(widths.values())
        names = [width for place, width in widths.items() if fields[place].is_text]
        # Cutting names short is worth it only if the table then fits.
        can_fit = spare + sum(max(0, width - scaled(NARROWEST_TEXT)) for width in names) >= 0
        for place, width in widths.items():
            extra = max(0, spare) // len(widths)
            if spare < 0 and can_fit and fields[place].is_text:
                # Names give way before numbers do.
                extra = max(spare, min(0, scaled(NARROWEST_TEXT) - width))
                spare -= extra
            self.setColumnWidth(place, width + extra)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def copy(self) -> None:
        """The selected rows, or all of them, with their headings."""
        rows = selected_rows(self).tolist() or range(self._model.count)
        fields = self._model.fields
        cells = [[(field.value or field.text)(row) for field in fields] for row in rows]
        copy_cells([[one_line(field.title) for field in fields], *cells])
