"""Predicts the rows of the open table that lack only the target."""

from gui.base.runner import Run
from gui.base.translation import tr
from gui.panes.predict.batch_panel import BatchPanel
from gui.state.document import Document
from gui.widgets.controls import column
from gui.widgets.grid import selected_rows
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.messages import listing
from model.features.terms import columns_of
from model.views.predict.batch import Batch, predict_rows, rows_lacking_target


class RowsView(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._panel = BatchPanel(document, self.runner, numbers_rows=True)
        self._panel.grid.clicked.connect(self._select_in_table)
        self._panel.grid.activated.connect(self._select_in_table)
        self.set_content(column(self._panel))
        self._panel.hide()

    def inputs(self, analysis: Analysis) -> object:
        return analysis.fit, analysis.covariance

    def refresh(self, analysis: Analysis) -> None:
        fit = analysis.require_fit()

        def work(run: Run) -> Batch | None:
            rows = rows_lacking_target(fit)
            return (
                predict_rows(fit, analysis.table, run.progress, rows, analysis.covariance)
                if len(rows)
                else None
            )

        def done(batch: Batch | None) -> None:
            self._panel.setVisible(bool(batch))
            if batch:
                self._panel.show_batch(batch)
            else:
                text = tr(
                    "No row lacks only {target}. Fill in a row of the table with that cell left empty, "
                    "and it is predicted here.",
                    target=listing(columns_of(fit.design.target)),
                )
                self.say(text)

        self.compute(work, done)

    def _select_in_table(self) -> None:
        if self._panel.batch and self.is_settled:
            self.document.select(self._panel.batch.rows[selected_rows(self._panel.grid)], self)
