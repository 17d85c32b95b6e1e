"""The first view of the result: the equation, a few figures, and θ. It follows the player."""

import math
import re
from dataclasses import replace
from typing import TypeVar

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout

from gui.base.text import ElidedLabel, one_line, text_label, tooltip
from gui.base.theme import font
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.widgets.controls import Choice, column, row
from gui.widgets.figures import Coefficients, Figure
from gui.widgets.grid import Grid, GridColumn
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.arrays import Vector
from model.base.figures import BLANK, figure
from model.base.messages import Message, listing, phrase
from model.export.equation import readable_equation
from model.fit.fit import Fit
from model.fit.quantities import (
    COST,
    ESTIMATE,
    P_VALUE,
    R_SQUARED,
    RMSE,
    ROWS,
    STANDARD_ERROR,
    baseline_texts,
    r_squared_of,
)
from model.fit.statistics import r_squared_from
from model.settings.settings import Solver
from model.settings.window import Workspace
from model.validation.second_file import FileError
from model.validation.validation import Validation
from model.views.descent.agreement import describe_agreement
from model.views.descent.replay import fit_at

T = TypeVar("T")

EQUATION_LINES = 3
MOST_TERMS = 12
# Where a line could otherwise break in the middle of a name.
_BETWEEN_CHINESE = re.compile(r"(?<=[\u3400-\u9fff])(?=\S)|(?<=\S)(?=[\u3400-\u9fff])")


class ModelView(View):
    needs_fit = False

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.equation = text_label(wrap=True)
        self.equation.setFont(font(1.12))
        self.equation.setAccessibleName(tr("Equation"))
        self.equation.setMinimumWidth(1)
        self.equation.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.equation.setToolTip(
            tooltip(tr("Rounded for reading. The Edit menu copies it with all its digits."))
        )
        self.r_squared, self.rmse, self.validated, self.cost = training = [Figure(1.35) for _ in range(4)]
        self._test_r_squared, self.test_rmse, self._test_rows, self.test_cost = self._test = [
            Figure(1.35) for _ in range(4)
        ]
        figures = QGridLayout()
        for place, each in enumerate([*training, *self._test]):
            figures.addWidget(each, *divmod(place, 4))
        figures.setHorizontalSpacing(14)
        # The validated error has the longest name.
        for place, stretch in enumerate((3, 3, 4, 3)):
            figures.setColumnStretch(place, stretch)
        self.table = Grid(tr("Coefficients"))
        self.agreement, self.notes = ElidedLabel(role="muted"), ElidedLabel(role="muted")
        self._units = Choice(tr("Units of θ"), [(tr("Original units"), False), (tr("Scaled units"), True)])
        self._is_scaled = self.keep("model.scaled", False, self._units)
        self.set_content(
            column(
                self.equation,
                figures,
                self.table,
                self.notes,
                row(self.agreement, self._units, grows=self.agreement),
                margin=10,
                grows=self.table,
            )
        )
        document.fitter.validated.connect(self._show_held_out)
        document.window_restored.connect(self._show_held_out)
        document.iteration_changed.connect(self._follow_player)

    def inputs(self, analysis: Analysis) -> object:
        return analysis, self.document.shows_descent, self.document.workspace

    def refresh(self, analysis: Analysis) -> None:
        self._follow_player()

    @property
    def _step(self) -> int | None:
        """The step that the player is on, or None for the finished model."""
        analysis = self.document.fitter.latest
        return (
            self.document.iteration if analysis and analysis.descent and self.document.shows_descent else None
        )

    def _shown_fit(self, analysis: Analysis) -> Fit | None:
        return analysis.fit if self._step is None else fit_at(analysis, self._step)

    def _follow_player(self) -> None:
        analysis = self.document.fitter.latest
        if analysis is None or not self.isVisible():
            return
        fit = self._shown_fit(analysis)
        self.r_squared.show_quantity(
            r_squared_of(analysis.exact_fit), r_squared_from(fit) if fit else math.nan
        )
        self.rmse.show_quantity(RMSE, fit.rmse if fit else math.nan)
        # The errors on held-out rows have no penalty, so this J would seem to disagree with them.
        cost = replace(COST, label=phrase("J with penalty")) if analysis.settings.penalty else COST
        self.cost.show_quantity(cost, fit.cost if fit else math.nan)
        self._show_equation()
        self._show_held_out()
        self._show_theta(analysis)

    def _show_equation(self) -> None:
        if not (analysis := self.document.fitter.latest):
            return
        if not (fit := self._shown_fit(analysis)):
            self.equation.setText(tr("Gradient descent diverged, so there is no model."))
            return
        metrics, width = self.equation.fontMetrics(), max(self.width() - 24, 100)
        for terms in range(MOST_TERMS, 0, -1):
            # A line breaks before a sign, never after it.
            text = one_line(readable_equation(fit, most_terms=terms))
            text = _BETWEEN_CHINESE.sub("\u2060", text.replace(" + ", " +\u00a0").replace(" − ", " −\u00a0"))
            height = metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text).height()
            if height < (EQUATION_LINES + 0.5) * metrics.lineSpacing():
                break
        self.equation.setText(text)

    def _held_out(self, outcome: T | Message | None) -> T | tuple[str, str]:
        """The outcome if it is that of the model on show, or else what stands in for a figure, and why."""
        analysis = self.document.fitter.latest
        if self._step is not None:
            return BLANK, tr("This is measured for the finished model, not at each step.")
        if isinstance(outcome, Message):
            return BLANK, words(outcome)
        if outcome is None:
            return ("…", tr("Working…")) if analysis and analysis.fit else (BLANK, "")
        return outcome

    def _show_held_out(self) -> None:
        validation = self._held_out(self.document.fitter.validation)
        if isinstance(validation, Validation):
            tip = tr(
                "The typical error on rows that the fit did not see ({method}).", method=validation.method
            )
            validation = figure(validation.rmse), tip
        self.validated.show_figure(validation[0], tr("Validated RMSE"), validation[1])
        test = self._held_out(self.document.fitter.test)
        if isinstance(test, FileError):
            texts = [
                R_SQUARED.write(test.r_squared),
                RMSE.write(test.rmse),
                ROWS.write(test.rows),
                COST.write(test.cost),
            ]
            tip = tr("On the rows of {name}, which the fit never saw. J has no penalty here.", name=test.name)
        else:
            texts, tip = [test[0]] * 4, test[1]
        names = tr("Test R²"), tr("Test RMSE"), tr("Test rows"), tr("Test J")
        for shown, text, name in zip(self._test, texts, names, strict=True):
            shown.show_figure(text, name, tip)
            shown.setVisible(self.document.shows_test)

    def _show_theta(self, analysis: Analysis) -> None:
        statistics, shows_descent = analysis.statistics if analysis.fit else None, self.document.shows_descent
        columns = Coefficients(analysis.exact_fit, statistics)
        fields = self._both_solvers(analysis, columns) if shows_descent else [columns.of(ESTIMATE)]
        baselines = listing(baseline_texts(analysis.sample.design))
        notes = [tr("Levels are measured from {baselines}.", baselines=baselines)] if baselines else []
        # The errors are about the finished θ in the data's units, and are kept out of a beginner's way.
        is_plain = self._step is None and not (shows_descent and self._is_scaled.value)
        if statistics and is_plain and self.document.workspace is Workspace.ANALYSE:
            notes[:0] = map(words, statistics.notes)
            if statistics.covariance:
                fields += [columns.of(STANDARD_ERROR), columns.of(P_VALUE)]
        elif statistics:
            notes[:0] = map(words, statistics.notes[1:])
        self.table.show_fields([columns.names(), *fields], columns.count)
        self.notes.setText(" ".join(notes))
        self.notes.setVisible(bool(notes))
        for control in (self.agreement, self._units):
            control.setVisible(shows_descent)

    def _both_solvers(self, analysis: Analysis, columns: Coefficients) -> list[GridColumn]:
        step, exact = self._step, analysis.exact_fit
        found = analysis.descent_fit if step is None else fit_at(analysis, step)
        leads_with_descent = step is not None or analysis.settings.solver is Solver.DESCENT
        if step is None or not (found and found.descent):
            title = phrase("θ descent")
            self.agreement.setText(words(describe_agreement(analysis, self._is_scaled.value)))
        else:
            title = phrase("θ at step {step:,}", step=found.descent.iterations)
            self.agreement.setText(
                tr("All figures are those of step {step:,}.", step=found.descent.iterations)
            )

        def theta(fit: Fit | None) -> Vector:
            if fit is None:
                return np.full(len(exact.theta), np.nan)
            return fit.scaled_theta if self._is_scaled.value else fit.theta

        # The lasso has no normal equation.
        normal = replace(
            ESTIMATE,
            label=phrase("θ exact") if analysis.settings.penalty.lasso else phrase("θ normal eq."),
            explanation=phrase("The θ with the least J, solved for exactly."),
        )
        descent = replace(ESTIMATE, label=title, explanation=phrase("The θ that gradient descent reached."))
        return [
            columns.numbers(normal, theta(exact), muted=leads_with_descent, names_dropped=True),
            columns.numbers(descent, theta(found), muted=not leads_with_descent),
        ]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_player()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_equation()
