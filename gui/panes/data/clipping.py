"""Copies, pastes and clears the selected cells."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from gui.base.runner import Run, Runner
from gui.base.translation import tr, words
from gui.panes.data.table_view import DataView
from gui.state.document import Reading
from gui.widgets.clipboard import MOST_HTML_CELLS, decimal_mark, put_on_clipboard
from model.base.arrays import Indices
from model.base.messages import Refusal
from model.export import cell_copying as copying
from model.reading.reader import read_pasted
from model.settings.project import Project
from model.settings.settings import Settings
from model.table.amendments import Amendments, CellEdit
from model.table.result_table import ResultTable
from model.table.table import Column

MOST_HTML_COLUMNS = 50


class Clipping(QObject):
    def __init__(self, view: DataView) -> None:
        super().__init__(view)
        self._view, self._model, self._runner = view, view.data_model, Runner(self)
        self._document = self._model.feed.document
        self._document.watch(self._runner, tr("Working…"), once_slow=True)

    def copy(self) -> None:
        self._attempt(self._copy)

    def paste(self) -> None:
        self._attempt(self._paste)

    def clear(self) -> None:
        self._attempt(self._clear)

    def _attempt(self, act: Callable[[], None]) -> None:
        try:
            act()
        except Refusal as refusal:
            self._document.failed.emit(refusal.message)

    def _ranges(self) -> list[tuple[range, range]]:
        position, place = self._view.cursor_cell
        return self._view.ranges() or [(range(position, position + 1), range(place, place + 1))]

    def _areas(self) -> list[tuple[int, Callable[[], Indices], range]]:
        """For each selected rectangle: its height, how to list its rows in order, and its places."""
        view, model, shared = self._view, self._model, self._document.selected_rows
        if view.shows_shared and len(shared):
            return [(len(shared), lambda: shared, range(model.columnCount()))]
        count = model.shown_table.table.row_count
        spans = [(range(span.start, min(span.stop, count)), places) for span, places in self._ranges()]
        return [(len(span), partial(model.order.rows_in, [span]), places) for span, places in spans if span]

    def _copy(self) -> None:
        shown_table, order, areas, decimal = (
            self._model.shown_table,
            self._model.order,
            self._areas(),
            decimal_mark(),
        )
        if not areas:
            return
        places = sorted({place for _, _, span in areas for place in span})
        height = min(sum(count for count, _, _ in areas), shown_table.table.row_count)
        copying.check_copy(height * len(places))
        if self._document.fitter.runner.is_busy and (
            self._model.feed.typed or shown_table.is_scaled or places[-1] >= shown_table.fields.first_outcome
        ):
            self._document.announced.emit(tr("The fit is being brought up to date. Copy again in a moment."))
            return
        has_headings = len(places) == len(shown_table.fields) or height == shown_table.table.row_count > 1

        # A table with headings is also offered as one to word processors, if that is quick.
        is_document = (
            has_headings and len(places) <= MOST_HTML_COLUMNS and height * len(places) <= MOST_HTML_CELLS
        )

        def work(run: Run) -> tuple[ResultTable | str, int]:
            listed = [rows() for _, rows, _ in areas]
            rows = order.arranged(listed[0] if len(listed) == 1 else np.unique(np.concatenate(listed)))
            cells = copying.excerpt(shown_table, places, rows, words, run.progress)
            copied = cells if is_document else copying.written(cells, decimal, has_headings, run.progress)
            return copied, len(rows) * len(places)

        def done(found: tuple[ResultTable | str, int]) -> None:
            copied, count = found
            put_on_clipboard(copied)
            self._document.announced.emit(tr("Cells copied: {count:,}.", count=count))

        if height * len(places) > MOST_HTML_CELLS:
            self._document.announced.emit(tr("Copying…"))
        self._runner.start(work, done, self._document.failed.emit)

    def _columns(self, places: range) -> list[Column]:
        return [column for place in places if (column := self._model.field(place).column)]

    def _clear(self) -> None:
        areas = [(count, rows, self._columns(places)) for count, rows, places in self._areas()]
        copying.check_edit(sum(count * len(columns) for count, _, columns in areas))
        edits = [
            CellEdit(column.name, row, "")
            for _, rows, columns in areas
            for column in columns
            for row in rows().tolist()
        ]
        self._view.changes.edit_cells(tr("Clear cells"), edits)

    def _paste(self) -> None:
        text, model = QApplication.clipboard().text(), self._model
        if model.feed.is_blank and "\t" in text.strip() and "\n" in text.strip():
            self._start_from(text)
            return
        if not (cells := copying.pasted_cells(text)):
            return
        positions, places = self._ranges()[-1]
        if not model.field(places.start).column:
            self._document.announced.emit(tr("This column is computed. Paste into a column of the data."))
            return
        if len(cells) == len(cells[0]) == 1:
            # One cell fills the selection.
            width = len(self._columns(places))
            copying.check_edit(width * len(positions))
            cells = [cells[0] * width] * len(positions)
        columns = self._columns(range(places.start, model.columnCount()))
        cells = copying.without_headings(cells, columns)
        rows = model.order.rows_at(range(positions.start, positions.start + len(cells)))
        model.feed.show_scaled(False)
        self._view.changes.edit_cells(
            tr("Paste cells"), copying.pasted_edits(cells, columns, rows, decimal_mark())
        )

    def _start_from(self, text: str) -> None:
        """A whole table takes the place of a blank one. Without headings, it takes the names given so far."""
        document = self._document
        names = list(document.table.by_name) if document.settings.amendments.renamed else []

        def work(run: Run) -> Project:
            table = read_pasted(text, progress=run.progress)
            takes_names = table.reading.header_row == 0 and len(table.columns) <= len(names)
            pairs = zip(table.by_name, names if takes_names else (), strict=False)
            renamed = tuple((old, new) for old, new in pairs if old != new)
            return Project(table, Settings(Amendments(renamed=renamed)))

        document.reader.start(
            work,
            lambda project: document.change(tr("Paste cells"), project, reading=Reading(pasted=text)),
            document.failed.emit,
        )
