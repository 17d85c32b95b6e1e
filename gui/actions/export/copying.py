"""Puts the model on the clipboard."""

from typing import Literal

from gui.base.translation import tr, translate
from gui.state.document import Document
from gui.state.exporting import latex_advice
from gui.state.job import Job
from gui.state.snapshot import Snapshot
from gui.widgets.clipboard import put_on_clipboard
from model.analysis import Analysis
from model.export.equation import equation_latex, equation_text
from model.export.result_tables import coefficients_table
from model.export.spreadsheet.formula import spreadsheet_formula
from model.features.spelling import label
from model.table.result_table import ResultTable

Form = Literal["text", "latex", "formula", "coefficients"]


def copy_model(document: Document, form: Form) -> None:
    def done(made: tuple[ResultTable | str, str]) -> None:
        put_on_clipboard(made[0])
        document.announced.emit(made[1])

    if Snapshot.is_possible(document):
        snapshot = Snapshot(document)
        Job(document, tr("Working…")).last_step(lambda run: _written(snapshot.analysis(run), form), done)


def _written(analysis: Analysis, form: Form) -> tuple[ResultTable | str, str]:
    """What is copied, and what the user is told of it."""
    fit = analysis.require_fit()
    if form == "coefficients":
        return coefficients_table(analysis, translate), tr("Copied the coefficients.")
    if form == "formula":
        return spreadsheet_formula(analysis), tr(
            "Copied the formula for {target}. Paste it into row 2 of a sheet with this table’s columns "
            "from A on, and fill down.",
            target=label(fit.design.target),
        )
    if form == "text":
        return equation_text(fit), tr("Copied the equation.")
    source = equation_latex(fit)
    return source, latex_advice(source)
