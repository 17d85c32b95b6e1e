"""The export and copy actions. What does the work is imported on first use."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from gui.base.translation import tr
from gui.state.document import Document
from gui.state.exporting import WORKING_IN_REPORT
from gui.state.kept import Kept
from gui.state.snapshot import Snapshot
from gui.widgets.controls import add_action
from gui.widgets.dialogs import ask, choose_destination
from gui.widgets.file_kinds import IMAGES, file_kinds
from gui.widgets.model_table_export import fill_model_table_menu
from gui.widgets.plots.plot import Plot
from model.export.outcome import Part
from model.export.scripts.matlab_name import matlab_name

if TYPE_CHECKING:
    from gui.actions.export.copying import Form


class Exporter(QObject):
    def __init__(self, window: QMainWindow, document: Document) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self._copy_actions: list[QAction] = []
        document.opened.connect(self._enable)

    def export(self) -> None:
        """The toolbar's Export: one dialog, the report by default."""
        self._export(tr("results"), (), None)

    def fill_export_menu(self, menu: QMenu) -> None:
        def add(text: str, noun: str, suffixes: tuple[str, ...], part: Part | None = None) -> None:
            add_action(menu, text, partial(self._export, noun, suffixes, part))

        add(tr("Report as a &web page…"), tr("report"), (".html",))
        add(tr("Report as &PDF…"), tr("report"), (".pdf",))
        working = menu.addAction(tr("Put the wor&king in reports"))
        working.setCheckable(True)
        kept = Kept(working, self._document, WORKING_IN_REPORT, False)
        working.triggered.connect(kept.set)
        menu.aboutToShow.connect(lambda: working.setChecked(kept.value))
        menu.addSeparator()
        add(tr("All tables as an &Excel workbook…"), tr("results"), (".xlsx",))
        add(tr("&Coefficients…"), tr("coefficients"), (".csv", ".xlsx"), Part.COEFFICIENTS)
        add(tr("&Data with fitted values…"), tr("fitted"), (".csv", ".xlsx"), Part.DATA)
        add(tr("Cost &history…"), tr("costs"), (".csv", ".xlsx"), Part.COSTS)
        fill_model_table_menu(menu.addMenu(tr("Table of &models")), self._document)
        menu.addSeparator()
        add(tr("&NumPy script…"), "fit", (".py",))
        add(tr("&Octave or MATLAB script…"), "fit", (".m",))
        menu.addSeparator()
        add_action(menu, tr("The plot as an &image…"), self._export_plots)

    def fill_copy_menu(self, menu: QMenu) -> None:
        equation = menu.addMenu(tr("Copy e&quation"))
        add_action(equation, tr("As &text"), partial(self._copy, "text"))
        add_action(equation, tr("As &LaTeX"), partial(self._copy, "latex"))
        add_action(equation, tr("As a &spreadsheet formula"), partial(self._copy, "formula"))
        self._copy_actions = [
            equation.menuAction(),
            add_action(menu, tr("Copy coe&fficients"), partial(self._copy, "coefficients")),
            add_action(menu, tr("Copy the &plot"), self._copy_plots),
        ]
        self._enable()

    def _enable(self) -> None:
        for action in self._copy_actions:
            action.setEnabled(self._document.is_open)

    def _export(self, noun: str, suffixes: tuple[str, ...], part: Part | None) -> None:
        document = self._document
        # The costs of a descent that diverged are worth having, though it gives no model.
        if not Snapshot.is_possible(document, needs_fit=part is not Part.COSTS):
            return
        stem = f"{document.stem}_{noun}"
        path = choose_destination(
            self._window,
            tr("Export"),
            matlab_name(stem) if suffixes == (".m",) else stem,
            file_kinds(*suffixes),
        )
        if path and path.suffix.lower() == ".m":
            path = self._runnable(path)
        if path and path.suffix.lower() in IMAGES:
            self._export_plots(path)
        elif path:
            from gui.actions.export.writing import write_export

            usual = tuple(Part) if path.suffix.lower() == ".xlsx" else (Part.DATA,)
            write_export(document, path, (part,) if part else usual)

    def _runnable(self, path: Path) -> Path | None:
        """The path under a name that MATLAB can run. None if that file exists and is to be kept."""
        valid = path.with_name(matlab_name(path.stem) + path.suffix)
        if valid.name == path.name or not valid.exists():
            return valid
        question = tr("MATLAB cannot run a file of that name. Replace “{name}” instead?", name=valid.name)
        return None if ask(self._window, question, [tr("Replace")]) is None else valid

    def _copy(self, form: "Form") -> None:
        from gui.actions.export.copying import copy_model

        copy_model(self._document, form)

    def _plots_on_show(self) -> list[Plot]:
        """If there is none, the user is told."""
        if not (plots := [plot for plot in self._window.findChildren(Plot) if plot.isVisible()]):
            self._document.announced.emit(tr("No plot is showing."))
        return plots

    def _export_plots(self, path: Path | None = None) -> None:
        from gui.widgets.plots.image_export import save_plots

        if plots := self._plots_on_show():
            save_plots(plots, path)

    def _copy_plots(self) -> None:
        from gui.widgets.plots.image_export import copy_plots

        if plots := self._plots_on_show():
            copy_plots(plots)
