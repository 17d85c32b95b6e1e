"""Serves the cells on screen straight from the arrays. A refit repaints them, and resets nothing."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal

from gui.base.text import one_line, tooltip
from gui.base.translation import tr, words
from gui.panes.data.blocks import BLOCK_ROWS, Blocks
from gui.panes.data.cells import EMPTY, WAITING, Cell, Tone, cell_of, cell_tip, field_tip, reason_tip
from gui.panes.data.feed import Feed
from gui.widgets.grid import ROOT, Index, QtRole
from model.base.memo import Memo
from model.base.messages import Message
from model.views.data.fields import OUTCOMES, Field, Key, Role
from model.views.data.order import AS_READ, Order

SPARE_ROWS = 10
MOST_CELLS_KEPT = 20_000
_EDIT = int(Qt.ItemDataRole.EditRole)
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable


class DataModel(QAbstractTableModel):
    """Its row numbers are positions on screen; `order` gives the table's rows."""

    # In place of dataChanged, which would put an open editor's text back.
    refreshed = Signal()

    def __init__(self, owner: QObject, feed: Feed) -> None:
        super().__init__(owner)
        self.feed, self.shown_table, self.order = feed, feed.shown_table, AS_READ
        self._row_count, self._column_count = self._rows_needed(), len(self.shown_table.fields)
        self._cells: dict[tuple[int, int], Cell] = {}
        self._memo = Memo()
        self._blocks = Blocks(self, self.shown_table, self.order)
        self._blocks.arrived.connect(self._refresh)
        feed.changed.connect(self._follow_feed)
        feed.restarted.connect(self._restart)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._row_count

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._column_count

    def flags(self, index: Index) -> Qt.ItemFlag:
        keys, place = self.shown_table.fields.keys, index.column()
        return _EDITABLE if 0 <= place < len(keys) and isinstance(keys[place], str) else _READ_ONLY

    def data(self, index: Index, role: int = QtRole.DISPLAY) -> Any:
        if role == QtRole.DISPLAY:
            return self.cell(index.row(), index.column()).text
        if role == _EDIT:
            return self.written(self.order.row_at(index.row()), self.field(index.column()))
        return tooltip(self._tip(index.row(), self.field(index.column()))) if role == QtRole.TOOLTIP else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = QtRole.DISPLAY) -> Any:
        if orientation is Qt.Orientation.Vertical:
            if role == QtRole.TOOLTIP:
                return tooltip(reason_tip(self.reason(section)))
            return str(self.order.row_at(section) + 1) if role == QtRole.DISPLAY else None
        if role not in (QtRole.DISPLAY, QtRole.TOOLTIP) or not 0 <= section < len(self.shown_table.fields):
            return None
        field = self.field(section)
        return (
            one_line(words(field.title))
            if role == QtRole.DISPLAY
            else tooltip(field_tip(self.shown_table, field))
        )

    def field(self, place: int) -> Field:
        return self.shown_table.fields[place]

    def cell(self, position: int, place: int) -> Cell:
        if (position, place) not in self._cells:
            if len(self._cells) > MOST_CELLS_KEPT:
                self._cells.clear()
            self._cells[position, place] = self._cell(position, self.field(place))
        return self._cells[position, place]

    def written(self, row: int, field: Field) -> str:
        """A cell of the data in full, as the editor shows it."""
        if field.column is None:
            return ""
        if (typed := self.feed.typed.get((field.column.name, row))) is not None:
            return typed
        return field.column.cell_text(row) if row < self.shown_table.table.row_count else ""

    def reason(self, position: int) -> Message | None:
        block = None if self.feed.is_stale else self._blocks.at(position)
        return block.reasons[position % BLOCK_ROWS] if block else None

    def is_edited(self, position: int, field: Field) -> bool:
        """Whether the cell differs from the file's by the user's hand."""
        document = self.feed.document
        edits = document.settings.amendments.edits
        if not (edits and field.column and document.table.name):
            return False
        cells = self._memo.get("edited", edits, lambda: {(edit.column, edit.row) for edit in edits})
        return (field.column.name, self.order.row_at(position)) in cells

    def is_selected(self, position: int) -> bool:
        """Whether the row is among those that the table and the plots share."""
        rows, row = self.feed.document.selected_rows, self.order.row_at(position)
        at = rows.searchsorted(rows.dtype.type(row))
        return bool(at < len(rows) and rows[at] == row)

    def arrange(self, order: Order) -> None:
        self.order = order
        self._blocks.follow(self.shown_table, order)
        self._refresh()

    def _value(self, position: int, field: Field) -> float | None:
        """None while it is out of date."""
        if self.feed.is_stale and self.shown_table.follows_fit(field):
            return None
        if field.role not in OUTCOMES:
            return float(self.shown_table.values(field, np.array([self.order.row_at(position)]))[0])
        if (block := self._blocks.at(position)) is None:
            return None
        return float((block.fitted if field.role is Role.FITTED else block.residuals)[position % BLOCK_ROWS])

    def _cell(self, position: int, field: Field) -> Cell:
        row = self.order.row_at(position)
        if field.column and (typed := self.feed.typed.get((field.column.name, row))) is not None:
            return Cell(one_line(typed))
        if row >= self.shown_table.table.row_count or self.feed.is_blank:
            return EMPTY
        reason = self.reason(position)
        if field.role is Role.REASON:
            return Cell(one_line(words(reason)), Tone.MUTED) if reason else EMPTY
        value = self._value(position, field)
        return WAITING if value is None else cell_of(self.shown_table, field, row, value, reason is not None)

    def _tip(self, position: int, field: Field) -> str:
        row = self.order.row_at(position)
        if row >= self.shown_table.table.row_count or field.role is Role.REASON:
            return reason_tip(self.reason(position))
        if (value := self._value(position, field)) is None:
            return tr("Working…")
        tip = cell_tip(self.shown_table, field, row, value, self.reason(position))
        return f"{tip}\n{tr('You edited this cell.')}".strip() if self.is_edited(position, field) else tip

    def _rows_needed(self) -> int:
        count = max([self.feed.shown_table.table.row_count, *(row + 1 for _, row in self.feed.typed)])
        return count + SPARE_ROWS if self.feed.has_spare_rows else count

    def _restart(self) -> None:
        self.beginResetModel()
        self.shown_table, self.order = self.feed.shown_table, AS_READ
        self._row_count, self._column_count = self._rows_needed(), len(self.shown_table.fields)
        self._cells.clear()
        self._blocks.follow(self.shown_table, self.order)
        self.endResetModel()
        self._refresh()

    def _follow_feed(self) -> None:
        old, new = self.shown_table, self.feed.shown_table
        if new is not old:
            if len(self.order.rows) > new.table.row_count:
                self.order = AS_READ
            self._blocks.follow(new, self.order)
            self._adopt_columns(old.fields.keys, new.fields.keys)
        if self.feed.is_stale:
            self._blocks.drop_earlier()
        if (count := self._rows_needed()) > self._row_count:
            self.beginInsertRows(ROOT, self._row_count, count - 1)
            self._row_count = count
            self.endInsertRows()
        elif count < self._row_count:
            self.beginRemoveRows(ROOT, count, self._row_count - 1)
            self._row_count = count
            self.endRemoveRows()
        self._refresh()

    def _adopt_columns(self, old: Sequence[Key], new: Sequence[Key]) -> None:
        """Adds or removes just before the fields that both end with, so the cursor stays on its own."""
        shorter, longer = sorted((len(old), len(new)))
        ends = zip(reversed(old), reversed(new), strict=False) if shorter < longer else ()
        first = shorter - next((count for count, (a, b) in enumerate(ends) if a != b), shorter)
        begin, end = self.beginInsertColumns, self.endInsertColumns
        if len(new) < len(old):
            begin, end = self.beginRemoveColumns, self.endRemoveColumns
        if shorter < longer:
            begin(ROOT, first, first + longer - shorter - 1)
        self.shown_table, self._column_count = self.feed.shown_table, len(new)
        self._cells.clear()
        if shorter < longer:
            end()

    def _refresh(self) -> None:
        self._cells.clear()
        self.refreshed.emit()
