"""The first view of the result: the equation, a few figures, and θ from both solvers."""

import re
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent

from gui.base.text import ElidedLabel, one_line, text_label, tooltip
from gui.base.theme import font
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.widgets import explanations
from gui.widgets.controls import Choice, column, row
from gui.widgets.figures import Coefficients, Figure
from gui.widgets.grid import Grid
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.figures import BLANK, figure, r_squared_figure
from model.base.messages import listing
from model.export.equation import readable_equation
from model.features.spelling import level_text
from model.settings.settings import Solver
from model.validation.validation import Validation
from model.views.descent.agreement import describe_agreement, scaled_theta_at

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
        self.r_squared, self.rmse, self.validated, self.cost = figures = [Figure(1.35) for _ in range(4)]
        self.table = Grid(tr("Coefficients"))
        self.agreement, self._baselines = ElidedLabel(role="muted"), ElidedLabel(role="muted")
        self._units = Choice(tr("Units of θ"), [(tr("Original units"), False), (tr("Scaled units"), True)])
        self._units.chosen.connect(self._show_theta)
        self.set_content(
            column(
                self.equation,
                row(*figures),
                self.table,
                self._baselines,
                row(self.agreement, self._units, grows=self.agreement),
                margin=10,
                grows=self.table,
            )
        )
        document.fitter.validated.connect(self._show_validation)
        document.iteration_changed.connect(self._show_theta)

    def inputs(self, analysis: Analysis) -> object:
        return analysis

    def refresh(self, analysis: Analysis) -> None:
        fit = analysis.fit
        r_squared = r_squared_figure(analysis.statistics.r_squared) if fit else BLANK
        self.r_squared.show_figure(r_squared, *explanations.r_squared(analysis.settings.spec.intercept))
        self.rmse.show_figure(figure(fit.rmse if fit else None), *explanations.rmse())
        self.cost.show_figure(figure(fit.cost if fit else None), *explanations.cost())
        baselines = analysis.sample.design.baselines
        listed = listing([f"{name} = {level_text(level)}" for name, level in baselines.items()])
        self._baselines.setText(tr("Levels are measured from {baselines}.", baselines=listed))
        self._baselines.setVisible(bool(baselines))
        self._show_equation()
        self._show_validation()
        self._show_theta()

    def _show_equation(self) -> None:
        if not (analysis := self.document.fitter.latest):
            return
        if not analysis.fit:
            self.equation.setText(tr("Gradient descent diverged, so there is no model."))
            return
        metrics, width = self.equation.fontMetrics(), max(self.width() - 24, 100)
        for terms in range(MOST_TERMS, 0, -1):
            # A line breaks before a sign, never after it.
            text = one_line(readable_equation(analysis.fit, most_terms=terms))
            text = _BETWEEN_CHINESE.sub("\u2060", text.replace(" + ", " +\u00a0").replace(" − ", " −\u00a0"))
            height = metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text).height()
            if height < (EQUATION_LINES + 0.5) * metrics.lineSpacing():
                break
        self.equation.setText(text)

    def _show_validation(self) -> None:
        validation, analysis = self.document.fitter.validation, self.document.fitter.latest
        name = tr("Validated RMSE")
        if isinstance(validation, Validation):
            tip = tr(
                "The typical error on rows that the fit did not see ({method}).", method=validation.method
            )
            self.validated.show_figure(figure(validation.rmse), name, tip)
        elif validation or not (analysis and analysis.fit):
            self.validated.show_figure(BLANK, name, words(validation) if validation else "")
        else:
            self.validated.show_figure("…", name, tr("Working…"))

    def _show_theta(self) -> None:
        analysis, step = self.document.fitter.latest, self.document.iteration
        if analysis is None or not self.isVisible():
            return
        exact, found = analysis.exact_fit.scaled_theta, scaled_theta_at(analysis, step)
        if not self._units.value:
            exact, found = (
                analysis.exact_fit.theta,
                None if found is None else analysis.problem.to_original(found).hi,
            )
        columns, by_descent = Coefficients(analysis), analysis.settings.solver is Solver.DESCENT
        write = partial(figure, digits=6)
        normal = columns.numbers(
            tr("θ normal eq."), tr("The exact θ, from the normal equation."), exact, write, muted=by_descent
        )
        descent = columns.numbers(
            tr("θ descent") if step is None else tr("θ at step {step:,}", step=step),
            tr("The θ that gradient descent reached."),
            np.full(len(exact), np.nan) if found is None else found,
            write,
            muted=not by_descent and step is None,
        )
        fields = [columns.names(), normal, descent]
        # The scaled θ₀ is another quantity, which the errors and p-values are not about.
        if analysis.fit and not analysis.statistics.blank and not self._units.value:
            fields += [columns.errors(), columns.p_values()]
        self.table.show_fields(fields, columns.count)
        self.agreement.setText(words(describe_agreement(analysis)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show_theta()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_equation()
