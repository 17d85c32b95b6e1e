"""Predictions for many rows, with a count of those that need care, and ways to take them away."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from gui.base.runner import Run, Runner
from gui.base.text import ElidedLabel, show_text
from gui.base.translation import tr, translate, words
from gui.panes.predict.batch_grid import BatchGrid
from gui.panes.predict.wording import intervals_note
from gui.state.document import Document
from gui.widgets.clipboard import MOST_HTML_CELLS, decimal_mark, put_on_clipboard
from gui.widgets.controls import MARGIN, button, column, holding, restyle, row
from gui.widgets.grid import selected_rows
from model.base.arrays import Indices
from model.export.cell_copying import MOST_COPIED_CELLS, written
from model.table.result_table import ResultTable, number_column
from model.table.table import Table
from model.views.predict.batch import Batch


class BatchPanel(QWidget):
    def __init__(
        self, document: Document, owner: Runner, numbers_rows: bool, is_forecast: bool = False
    ) -> None:
        """`owner` makes the batches. With `numbers_rows`, what is saved or copied starts with row numbers."""
        super().__init__()
        self._document, self._owner, self._numbers_rows = document, owner, numbers_rows
        self.batch: Batch | None = None
        self._is_forecast = is_forecast
        self.grid, self._counts = BatchGrid(is_forecast), ElidedLabel()
        self._captions = [ElidedLabel(role="muted"), ElidedLabel(role="muted")]
        self._copier = Runner(self)
        document.watch(self._copier, tr("Working…"), once_slow=True)
        self._copy = button(tr("Copy"), self._copy_rows, tr("Copy every row, to paste into a spreadsheet."))
        self._save = button(tr("Save…"), self._save_rows, tr("Save every row as a CSV file or a workbook."))
        if is_forecast:
            # Under a plot, every line is needed for the rows.
            texts = column(*self._captions, self._counts)
            texts.setSpacing(0)
            foot = column(row(holding(texts), None, self._copy, self._save))
        else:
            foot = column(*self._captions, row(self._counts, self._copy, self._save, grows=self._counts))
        foot.setSpacing(2)
        foot.setContentsMargins(MARGIN, 0, MARGIN, 7)
        self.setLayout(column(self.grid, foot, grows=self.grid))
        self.grid.copy_asked.connect(self._copy_chosen_rows)

    def show_batch(self, batch: Batch) -> None:
        self.batch = batch
        self.grid.show_batch(batch)
        counts = tr(
            "Rows: {rows:,} · blank: {blanks:,} · extrapolated: {extrapolations:,}",
            rows=batch.table.row_count,
            blanks=batch.blanks,
            extrapolations=batch.extrapolations,
        )
        if batch.guesses:
            counts += tr(" · with a guess: {count:,}", count=batch.guesses)
        # Every period of a forecast is an extrapolation, which is no news.
        show_text(self._counts, "" if self._is_forecast and not batch.blanks else counts)
        restyle(self._counts, "role", "warning" if batch.blanks or batch.extrapolations else "muted")
        meaning = batch.predictions.original_label
        texts = words(meaning) if meaning else "", intervals_note(batch.predictions)
        for caption, text in zip(self._captions, texts, strict=True):
            show_text(caption, text)

    def _current_batch(self) -> Batch | None:
        """None while the predictions on show are those of an earlier model or file."""
        if self._owner.is_busy or self._document.fitter.runner.is_busy:
            self._document.announced.emit(tr("The predictions are not ready yet."))
            return None
        return self.batch

    def _new_rows(self, batch: Batch) -> Table:
        if not self._numbers_rows:
            return batch.table
        return replace(batch.table, columns=(number_column(tr("Row"), batch.rows + 1), *batch.table.columns))

    def _save_rows(self) -> None:
        from gui.panes.predict.exporting import save_predictions

        if batch := self._current_batch():
            save_predictions(self, self._document, self._new_rows(batch), batch.predictions)

    def _copy_chosen_rows(self) -> None:
        places = selected_rows(self.grid)
        self._copy_rows(places if len(places) else None)

    def _copy_rows(self, places: Indices | None = None) -> None:
        from model.export.result_tables import predictions_table

        if not (batch := self._current_batch()):
            return
        new_rows, decimal = self._new_rows(batch), decimal_mark()
        count = new_rows.row_count if places is None else len(places)

        def work(run: Run) -> ResultTable | str | None:
            """The cells if they are few, their text if they are many, and None if too many."""
            result = predictions_table(new_rows, batch.predictions, translate)
            if (cells := count * len(result.columns)) > MOST_COPIED_CELLS:
                return None
            if places is not None:
                result = ResultTable(result.title, [each.at_rows(places) for each in result.columns])
            return result if cells <= MOST_HTML_CELLS else written(result, decimal, True, run.progress)

        def done(copied: ResultTable | str | None) -> None:
            if copied is None:
                self._document.announced.emit(tr("That is too much to copy. Save it, or select fewer rows."))
            else:
                put_on_clipboard(copied)
                self._document.announced.emit(tr("Rows copied: {count:,}.", count=count))

        self._copier.start(work, done, self._document.failed.emit)
