"""Keeps the table's selection and the document's selected rows in step."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject

from gui.base.runner import Runner
from gui.panes.data.table_view import DataView
from gui.state.document import NO_ROWS
from model.base.arrays import Indices

QUICK_ROWS = 200_000


class Sharing(QObject):
    def __init__(self, view: DataView) -> None:
        super().__init__(view)
        self._view, self._model, self._runner = view, view.data_model, Runner(self)
        self._document = self._model.feed.document
        view.picked.connect(self._share)
        self._document.selection_changed.connect(self._follow)
        self._document.opened.connect(self._restart)

    @property
    def has_rows(self) -> bool:
        return self._runner.is_busy or bool(len(self._document.selected_rows))

    def rows(self) -> Indices:
        """The selected rows, even if the document has yet to hear of them."""
        return self._picked_rows()[1]() if self._runner.is_busy else self._document.selected_rows

    def _picked_rows(self) -> tuple[int, Callable[[], Indices]]:
        """At most how many there are, and how to list them."""
        count, width = self._model.shown_table.table.row_count, self._model.columnCount()
        spans = [
            range(min(positions.start, count), min(positions.stop, count))
            for positions, places in self._view.ranges()
            # To pick a column singles out no rows.
            if len(places) == width or count < 2 or len(positions) < self._model.rowCount()
        ]
        size = sum(map(len, spans))
        return size, partial(self._model.order.rows_in, spans) if size else lambda: NO_ROWS

    def _share(self) -> None:
        size, find = self._picked_rows()
        if size > QUICK_ROWS:
            self._runner.start(lambda run: find(), self._select, self._document.failed.emit)
        else:
            self._runner.cancel()
            self._select(find())

    def _select(self, rows: Indices) -> None:
        if len(rows) > QUICK_ROWS or not np.array_equal(rows, self._document.selected_rows):
            self._document.select(rows, self)
            self._view.verticalHeader().viewport().update()

    def _follow(self, selector: object) -> None:
        rows, view = self._document.selected_rows, self._view
        if selector is self:
            return
        self._runner.cancel()
        view.show_shared()
        if len(rows) and not view.is_editing:
            position = self._model.order.first_position(rows)
            view.put_cursor(position, view.cursor_cell[1])
            view.reveal(position)

    def _restart(self) -> None:
        self._runner.cancel()
