"""The Validation tab: the scheme, and a curve of training and validation error."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gui.base.text import literal, text_label, tooltip
from gui.base.translation import tr
from gui.panes.validation.axes import CurveAxis, Degree, Ridge, Rows
from gui.panes.validation.curve_view import CurveView
from gui.panes.validation.scheme import SchemeBar
from gui.state.document import Document
from gui.widgets.controls import MARGIN, Choice, button, column, row
from model.features.design import Design
from model.features.spelling import label
from model.features.terms import Term
from model.selection.powers import numeric_inputs

MOST_INPUTS = 2000


class ValidationView(QWidget):
    """The controls stand outside the curve's view, so they stay within reach when there is no curve."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._design: Design | None = None
        self._inputs: list[Term] = []
        # Ahead of the view's own connection, so that it never starts on an input that has gone.
        document.fitter.analysed.connect(self._follow_model)
        scheme = SchemeBar(document)
        axes: list[tuple[str, CurveAxis | None]] = [
            (tr("Degree"), None),
            ("λ", Ridge()),
            (tr("Rows"), Rows()),
        ]
        self._against = Choice(tr("Error against"), axes)
        self._against.setToolTip(
            tooltip(
                tr("Where the validation error rises while the training error falls, the model overfits.")
            )
        )
        self._input: Choice[Term] = Choice(tr("Input to raise to a power"), characters=8)
        tip = tr("Takes the point ringed in green. Click the plot to take any other.")
        self._take = button("", lambda: self.view.take_best(), tip)
        self._take.setAccessibleName(tr("Use the best"))
        self.view = CurveView(document)
        choices = row(text_label(tr("Error against"), "muted"), self._against, self._input, None, self._take)
        layout = column(column(scheme, choices, margin=MARGIN), self.view, grows=self.view)
        layout.setSpacing(0)
        self.setLayout(layout)
        self._against.chosen.connect(self._choose_axis)
        self._input.chosen.connect(self._choose_axis)
        self.view.updated.connect(self._offer_best)
        self.view.runner.busy_changed.connect(self._offer_best)
        self._offer_best()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_model()

    def _follow_model(self) -> None:
        analysis = self._document.fitter.current
        if not self.isVisible() or not analysis or analysis.sample.design is self._design:
            return
        self._design = analysis.sample.design
        if (inputs := numeric_inputs(analysis.sample, MOST_INPUTS)) != self._inputs:
            self._inputs = inputs
            self._input.offer((label(term), term) for term in inputs)
        self._choose_axis()

    def _choose_axis(self) -> None:
        base, other = self._input.value, self._against.value
        self._input.setVisible(bool(base and not other))
        self.view.axis = other or (Degree(base) if base else None)
        self.view.update_view()

    def _offer_best(self) -> None:
        axis, best = self.view.axis, self.view.best
        self._take.setVisible(best is not None)
        self._take.setEnabled(not self.view.runner.is_busy)
        if axis and best is not None and not self.view.runner.is_busy:
            point, is_taken = axis.name_of(best), axis.present(self._document.settings) == best
            self._take.setText(
                literal(tr("Best: {point}", point=point) if is_taken else tr("Use {point}", point=point))
            )
            self._take.setEnabled(not is_taken)
