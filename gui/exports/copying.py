"""Puts the model on the clipboard."""

from collections.abc import Callable
from typing import Literal, TypeVar

from PySide6.QtWidgets import QApplication

from gui.document import Document
from gui.exports.snapshot import Snapshot
from gui.job import Job
from gui.translation import tr, translate
from gui.widgets.clipboard import copy_sheet
from model.analysis import Analysis
from model.export.equation import equation_latex, equation_text
from model.export.sheets import coefficients_sheet
from model.export.spreadsheet_formula import spreadsheet_formula

T = TypeVar("T")
Form = Literal["text", "latex", "formula", "coefficients"]


def copy_model(document: Document, form: Form) -> None:
    if form == "coefficients":
        _copy(
            document, lambda a: coefficients_sheet(a, translate), copy_sheet, tr("Copied the coefficients.")
        )
    elif form == "formula":
        hint = tr(
            "Copied. Paste it into row 2 of a sheet with this table’s columns from A on, and fill down."
        )
        _copy(document, spreadsheet_formula, _set_text, hint)
    else:
        spell = equation_latex if form == "latex" else equation_text
        _copy(document, lambda a: spell(a.require_fit()), _set_text, tr("Copied the equation."))


def _set_text(text: str) -> None:
    QApplication.clipboard().setText(text)


def _copy(document: Document, make: Callable[[Analysis], T], put: Callable[[T], None], report: str) -> None:
    def done(made: T) -> None:
        put(made)
        document.announced.emit(report)

    if Snapshot.is_possible(document):
        snapshot = Snapshot(document)
        Job(document, tr("Working…")).last_step(lambda run: make(snapshot.analysis(run)), done)
