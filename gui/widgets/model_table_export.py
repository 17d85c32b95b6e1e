"""Copies or saves the table of models side by side."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from gui.base.runner import Run
from gui.base.translation import tr, translate
from gui.state.document import Document
from gui.state.exporting import announce_export, latex_advice, sources_of, start_export
from gui.state.job import Job
from gui.state.snapshot import Snapshot
from gui.widgets.clipboard import decimal_mark
from gui.widgets.controls import add_action
from gui.widgets.dialogs import choose_destination
from gui.widgets.file_kinds import file_kinds
from model.export.outcome import Part


def fill_model_table_menu(menu: QMenu, document: Document) -> None:
    add_action(menu, tr("Copy for a &word processor"), partial(copy_model_table, document))
    add_action(menu, tr("Copy as &LaTeX"), partial(copy_model_table, document, True))
    add_action(menu, tr("&Save as Excel or LaTeX…"), partial(save_model_table, document))


def copy_model_table(document: Document, as_latex: bool = False) -> None:
    from model.export.delimited import clipboard_rows
    from model.export.model_tables import models_html, models_latex

    def work(run: Run) -> tuple[str, str]:
        """Gives the plain text, and any HTML."""
        table = snapshot.outcome(run).model_table(run.progress)
        if as_latex:
            return models_latex(table, translate), ""
        return clipboard_rows(table.text_rows(translate)), models_html(table, translate)

    def done(made: tuple[str, str]) -> None:
        content, (text, markup) = QMimeData(), made
        content.setText(text)
        if markup:
            content.setHtml(f'<meta charset="utf-8">{markup}')
        QApplication.clipboard().setMimeData(content)
        document.announced.emit(latex_advice(text) if as_latex else tr("Copied the table of models."))

    if Snapshot.is_possible(document):
        snapshot = Snapshot(document)
        Job(document, tr("Working…")).last_step(work, done)


def save_model_table(document: Document) -> None:
    from model.export.files import export

    window, stem = document.parent(), f"{document.stem}_{tr('models')}"
    assert isinstance(window, QWidget)
    if not Snapshot.is_possible(document):
        return
    if not (path := choose_destination(window, tr("Export"), stem, file_kinds(".xlsx", ".tex", ".csv"))):
        return
    snapshot, sources, decimal = Snapshot(document), sources_of(document), decimal_mark()

    def work(run: Run) -> list[Path]:
        return export(path, snapshot.outcome(run), [Part.MODELS], sources, translate, run.progress, decimal)

    start_export(document, path).last_step(work, partial(announce_export, document))
