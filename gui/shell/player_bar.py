"""The one player under both sides, with the equation and J at the step that it is on."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.base.text import ElidedLabel, text_label
from gui.base.theme import font
from gui.base.translation import tr
from gui.state.document import Document
from gui.widgets.controls import GAP, row
from gui.widgets.player import Player
from model.base.figures import figure
from model.export.equation import readable_equation
from model.settings.settings import Solver
from model.views.descent.replay import fit_at

MOST_TERMS = 8


class PlayerBar(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._equation, self._cost = ElidedLabel(), text_label()
        self._equation.setAccessibleName(tr("Equation at this step"))
        self._equation.setFont(font())
        self._cost.setFont(font(bold=True))
        # The halves line up with the two sides, and hold still while the digits change.
        self._equation.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = row()
        layout.addWidget(Player(document), 1)
        layout.addLayout(row(self._equation, self._cost, grows=self._equation), 1)
        layout.setContentsMargins(GAP, 1, 2 * GAP, 1)
        layout.setSpacing(4 * GAP)
        self.setLayout(layout)
        document.fitter.analysed.connect(self._show)
        document.iteration_changed.connect(self._show)

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _show(self) -> None:
        analysis, step = self._document.fitter.latest, self._document.iteration
        fit = fit_at(analysis, step) if analysis and self.isVisible() else None
        caption = ""
        if analysis and step is None and analysis.settings.solver is Solver.NORMAL and self.isVisible():
            # At rest, the plots show the chosen solver's model, which descent may not have reached.
            if not (fit and fit.is_at_minimum):
                caption = tr("Normal equation:")
            fit = analysis.fit
        self._equation.setText(f"{caption} {readable_equation(fit, most_terms=MOST_TERMS)}" if fit else "")
        name = tr("J with penalty") if fit and fit.problem.penalty else "J"
        self._cost.setText(f"{name} = {figure(fit.cost)}" if fit else "")
