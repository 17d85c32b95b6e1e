"""The controls that add a second file as the validation or the test set, and take it away."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Literal

from PySide6.QtWidgets import QWidget

from gui.base.runner import Runner
from gui.base.text import ElidedLabel, text_label
from gui.base.translation import tr
from gui.state.document import Document
from gui.widgets.controls import button, icon_button, row
from gui.widgets.dialogs import ask_open_path
from model.analysis import Analysis
from model.reading.reader import DETECT
from model.table.read_options import ReadOptions
from model.table.table import Table
from model.validation.second_file import read_second_file


class FileControl(QWidget):
    """A button to choose the file, or else its name and a way to remove it."""

    def __init__(self, document: Document, field: Literal["validation_rows", "test_rows"]) -> None:
        super().__init__()
        self._document, self._field = document, field
        # The document owns it, so that a change of theme does not lose a file that is being read.
        self._reader = document.findChild(Runner, field) or Runner(document)
        self._reader.setObjectName(field)
        if field == "validation_rows":
            title, self._add, self._remove = (
                tr("Validation"),
                tr("Add a validation file"),
                tr("Remove the validation file"),
            )
            tip = tr("Its rows take the place of held-out ones: the curves and suggestions go by them.")
        else:
            title, self._add, self._remove = tr("Test"), tr("Add a test file"), tr("Remove the test file")
            tip = tr("Its rows choose nothing, so its error is a fair one for the model that you end with.")
        self._choose = button(f"{self._add}…", self._choose_file, tip)
        self._name = ElidedLabel()
        self._chosen = (
            text_label(title, "muted"),
            self._name,
            icon_button("close", self._remove, self._drop),
        )
        self.setLayout(row(self._choose, *self._chosen, grows=self._name))
        document.changed.connect(self._show_file)
        self._show_file()

    def _show_file(self) -> None:
        rows: Table | None = getattr(self._document.project, self._field)
        self._choose.setVisible(rows is None)
        self._name.setText(rows.name if rows else "")
        for widget in self._chosen:
            widget.setVisible(rows is not None)

    def _choose_file(self) -> None:
        document = self._document
        if not (analysis := document.fitter.latest):
            document.announced.emit(tr("There must be a model first, to tell which columns the file needs."))
            return
        if path := ask_open_path(self, self._add):
            self._read(path, analysis)

    def _read(self, path: Path, analysis: Analysis) -> None:
        """If the file leaves a choice, such as of a sheet, the user is asked."""
        document, field, label, window = self._document, self._field, self._add, self.window()
        table, reader = document.project.table, self._reader

        def start(options: ReadOptions, done: Callable[[Table], None]) -> None:
            reader.start(
                lambda run: read_second_file(path, analysis, options, run.progress),
                done,
                document.failed.emit,
            )

        def keep(rows: Table) -> None:
            if document.project.table is table:
                _put(document, label, field, rows)

        def ask_if_unsure(rows: Table) -> None:
            from gui.widgets.reading_dialog import choose_reading

            if len(rows.sheets) < 2 and not any(each.is_warning and each.offers for each in rows.notices):
                keep(rows)
            elif options := choose_reading(window, path, DETECT):
                start(options, keep)

        document.watch(reader, tr("Reading {name}…", name=path.name))
        start(DETECT, ask_if_unsure)

    def _drop(self) -> None:
        _put(self._document, self._remove, self._field, None)


def _put(document: Document, label: str, field: str, rows: Table | None) -> None:
    project = document.project
    document.change(
        label,
        replace(project, test_rows=rows) if field == "test_rows" else replace(project, validation_rows=rows),
    )
