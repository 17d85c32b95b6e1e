"""Puts the model on the clipboard."""

from collections.abc import Callable
from typing import Literal

from gui.actions.export.snapshot import Snapshot
from gui.base.translation import tr, translate
from gui.state.document import Document
from gui.state.job import Job
from gui.widgets.clipboard import put_on_clipboard
from model.analysis import Analysis
from model.export.equation import equation_latex, equation_text
from model.export.result_tables import coefficients_table
from model.export.spreadsheet.formula import spreadsheet_formula
from model.table.result_table import ResultTable

Form = Literal["text", "latex", "formula", "coefficients"]


def copy_model(document: Document, form: Form) -> None:
    if form == "coefficients":
        _copy(document, lambda a: coefficients_table(a, translate), tr("Copied the coefficients."))
    elif form == "formula":
        hint = tr(
            "Copied. Paste it into row 2 of a sheet with this table’s columns from A on, and fill down."
        )
        _copy(document, spreadsheet_formula, hint)
    else:
        spell = equation_latex if form == "latex" else equation_text
        _copy(document, lambda a: spell(a.require_fit()), tr("Copied the equation."))


def _copy(document: Document, make: Callable[[Analysis], ResultTable | str], report: str) -> None:
    def done(made: ResultTable | str) -> None:
        put_on_clipboard(made)
        document.announced.emit(report)

    if Snapshot.is_possible(document):
        snapshot = Snapshot(document)
        Job(document, tr("Working…")).last_step(lambda run: make(snapshot.analysis(run)), done)
