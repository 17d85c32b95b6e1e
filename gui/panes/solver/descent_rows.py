"""The solver panel's controls for gradient descent. Each shows only where it has an effect."""

import math
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QCheckBox

from gui.base.text import tooltip
from gui.base.translation import tr
from gui.panes.solver.form import Form
from gui.panes.solver.log_slider import AlphaSlider
from gui.panes.solver.start_edit import StartEdit
from gui.state.document import Document
from gui.widgets.controls import Choice, holding, row
from gui.widgets.number_edit import NumberEdit
from model.base.figures import rounded
from model.solvers.descent.optimisers import Method
from model.solvers.descent.run import make_method
from model.solvers.descent.settings import DescentSettings, Optimiser
from model.views.descent.curves import usual_batch
from model.views.descent.sliders import alpha_range

TEXTBOOK_TOLERANCE = 1e-3
_ALL, _SOME, _ONE = range(3)


class DescentRows(QObject):
    def __init__(self, owner: QObject, document: Document, form: Form) -> None:
        super().__init__(owner)
        self._document = document
        self._make_method_controls()
        self._make_step_controls()
        self._always = form.add_wide(holding(row(self._optimiser, self._rows)))
        self._beta_row = form.add_row(self._beta, None, tr("The share of the last step that carries on."))
        self._batch_row = form.add_row(self._size, self._shuffle, tr("How many rows each step reads."))
        self._always += [
            *form.add_row(self._alpha, self._automatic, tr("The size of each step of gradient descent.")),
            *form.add_wide(self.slider),
            *form.add_row(
                self._iterations, self._start.switch, tr("The most steps that gradient descent may take.")
            ),
        ]
        form.add_wide(self._start)
        self._always += [
            *form.add_row(
                self._tolerance,
                self._rule,
                tr("Descent stops when a step lowers J by less. 0 turns this off."),
            ),
        ]

    def _make_method_controls(self) -> None:
        names = [tr("Plain descent"), tr("Momentum"), tr("Adam")]
        self._optimiser = Choice(tr("Optimiser"), zip(names, Optimiser, strict=True))
        self._optimiser.chosen.connect(self._set_optimiser)
        self._optimiser.setToolTip(tooltip(tr("The optimiser, which turns each gradient into a step.")))
        rows = [(tr("All rows"), _ALL), (tr("Mini-batch"), _SOME), (tr("Stochastic"), _ONE)]
        self._rows = Choice(tr("Rows in a step"), rows)
        self._rows.setToolTip(tooltip(tr("Each step reads all the rows, a few of them, or just one.")))
        self._rows.chosen.connect(self._set_rows)
        self._beta = self._box(tr("Momentum β"), tr("Change β"), "momentum")
        self._size = self._box(tr("Batch size"), tr("Change the batches"), "batch_size", is_whole=True)
        self._shuffle = QCheckBox(tr("Shuffle"))
        self._shuffle.setToolTip(tooltip(tr("Takes the rows in a new order on each pass through them.")))
        self._shuffle.clicked.connect(lambda on: self._document.edit(tr("Change the batches"), shuffle=on))

    def _make_step_controls(self) -> None:
        edit = self._document.edit
        self._alpha = self._box(tr("Learning rate α"), tr("Change α"), "alpha", digits=4)
        self._automatic = QCheckBox(tr("Automatic"))
        self._automatic.setToolTip(tooltip(tr("A safe α for this optimiser, worked out from the data.")))
        self._automatic.clicked.connect(self._switch_automatic)
        self.slider = AlphaSlider(
            tr("Learning rate slider"),
            self._document,
            lambda alpha, drag: edit(tr("Change α"), drag, alpha=alpha),
        )
        self.slider.setToolTip(
            tooltip(tr("A larger α takes longer steps. Past the mark they overshoot, and J rises."))
        )
        self._iterations = self._box(
            tr("Iterations"), tr("Change the iterations"), "iterations", is_whole=True
        )
        self._tolerance = self._box(tr("Tolerance"), tr("Change the tolerance"), "tolerance")
        self._rule = Choice(tr("Kind of tolerance"), [(tr("relative"), False), (tr("absolute E"), True)])
        self._rule.chosen.connect(self._set_rule)
        self._start = StartEdit(self._document)

    def _box(self, name: str, label: str, field: str, is_whole: bool = False, digits: int = 6) -> NumberEdit:
        def change(number: float) -> dict[str, Any]:
            return {field: round(number) if is_whole else number}

        box = NumberEdit(name, lambda number: DescentSettings(**change(number)).check(), digits)
        box.entered.connect(lambda number: self._document.edit(label, **change(number)))
        return box

    def _set_optimiser(self, optimiser: Optimiser) -> None:
        """Adam's α is in the units of θ, so an α set for it is no use to the others, nor theirs to it."""
        descent = self._document.settings.descent
        is_alike = (optimiser is Optimiser.ADAM) == (descent.optimiser is Optimiser.ADAM)
        alpha = descent.alpha if is_alike else None
        self._document.edit(tr("Change the optimiser"), optimiser=optimiser, alpha=alpha)

    def _set_rows(self, kind: int) -> None:
        analysis, size = self._document.fitter.latest, self._document.settings.descent.batch_size
        if kind != _kind(size):
            usual = usual_batch(analysis.problem.m if analysis else self._document.table.row_count)
            self._document.edit(tr("Change the batches"), batch_size={_SOME: usual, _ONE: 1}.get(kind))

    def _switch_automatic(self, on: bool) -> None:
        method = self._method()
        self._document.edit(
            tr("Change α"), alpha=None if on else rounded(method.alpha, 3) if method else 0.01
        )

    def _set_rule(self, absolute: bool) -> None:
        if absolute != self._document.settings.descent.absolute:
            usual = TEXTBOOK_TOLERANCE if absolute else DescentSettings.tolerance
            self._document.edit(tr("Change the tolerance"), absolute=absolute, tolerance=usual)

    def _method(self) -> Method | None:
        analysis = self._document.fitter.latest
        if not (analysis and analysis.spectrum):
            return None
        if analysis.descent:
            return analysis.descent.method
        return make_method(analysis.problem, analysis.sample, analysis.spectrum, analysis.settings.descent)

    def show(self) -> None:
        descent, is_shown = self._document.settings.descent, self._document.shows_descent
        for widgets, applies in (
            (self._always, True),
            (self._beta_row, descent.optimiser is Optimiser.MOMENTUM),
            (self._batch_row, descent.batch_size is not None),
        ):
            for widget in widgets:
                widget.setVisible(is_shown and applies)
        if not is_shown:
            self._start.hide()
            return
        self._optimiser.show_value(descent.optimiser)
        self._rows.show_value(_kind(descent.batch_size))
        self._beta.show_value(descent.momentum)
        self._size.show_value(descent.batch_size)
        self._shuffle.setChecked(descent.shuffle)
        self._automatic.setChecked(descent.alpha is None)
        self._iterations.show_value(descent.iterations)
        self._tolerance.show_value(descent.tolerance)
        self._rule.show_value(descent.absolute)
        self._start.show_start()
        method = self._method()
        self._alpha.show_value(descent.alpha or (method.automatic_alpha if method else None))
        self.slider.setEnabled(method is not None)
        if method:
            is_known = math.isfinite(method.largest_stable_alpha) and not method.batches
            self.slider.limit = method.largest_stable_alpha if is_known else None
            self.slider.show_number(descent.alpha or method.automatic_alpha, *alpha_range(method))
            self.slider.update()


def _kind(batch_size: int | None) -> int:
    return {None: _ALL, 1: _ONE}.get(batch_size, _SOME)
