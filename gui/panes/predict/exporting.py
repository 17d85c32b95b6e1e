"""Exports the predictions for a file of new rows."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gui.base.runner import Run
from gui.base.translation import tr, translate
from gui.state.document import Document
from gui.state.exporting import announce_export, sources_of, start_export
from gui.widgets.clipboard import decimal_mark
from gui.widgets.dialogs import choose_destination
from gui.widgets.file_kinds import file_kinds
from model.export.files import write_tables
from model.export.result_tables import predictions_table
from model.fit.prediction import Predictions
from model.table.table import Table


def save_predictions(parent: QWidget, document: Document, new_rows: Table, predictions: Predictions) -> None:
    stem = f"{Path(new_rows.name).stem or document.stem}_{tr('predictions')}"
    path = choose_destination(parent, tr("Export"), stem, file_kinds(".csv", ".xlsx"))
    if path is None:
        return
    sources, reading = [*sources_of(document), new_rows.source], document.project.table.reading
    decimal = decimal_mark()

    def work(run: Run) -> list[Path]:
        write_tables(
            path,
            [predictions_table(new_rows, predictions, translate)],
            sources,
            reading,
            run.progress,
            decimal,
        )
        return [path]

    start_export(document, path).last_step(work, partial(announce_export, document))
