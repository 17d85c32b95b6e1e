"""The Validation tab: a curve of training and validation error, and which rows are held out."""

from enum import Enum, auto

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gui.base.text import literal, tooltip
from gui.base.theme import icon
from gui.base.translation import tr
from gui.panes.validation.axes import CurveAxis, Degree, Lasso, Ridge, Rows
from gui.panes.validation.curve_view import CurveView
from gui.panes.validation.errors import ErrorFigures
from gui.panes.validation.measure import Measure
from gui.panes.validation.scheme import SchemeBar
from gui.panes.validation.second_files import FileControl
from gui.state.document import Document
from gui.state.kept import Kept
from gui.widgets.controls import MARGIN, Choice, button, column, holding, row
from gui.widgets.view import bind
from model.features.design import Design
from model.features.spelling import label
from model.features.terms import Term
from model.selection.powers import numeric_inputs

MOST_INPUTS = 2000


class Against(Enum):
    DEGREE = auto()
    RIDGE = auto()
    LASSO = auto()
    ROWS = auto()


_AXES: dict[Against, CurveAxis] = {Against.RIDGE: Ridge(), Against.LASSO: Lasso(), Against.ROWS: Rows()}


class ValidationView(QWidget):
    """The controls stand outside the curve's view, so they stay within reach when there is no curve."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._design: Design | None = None
        self._inputs: dict[str, Term] = {}
        # These connect ahead of the view, so that it never starts on an input that has gone.
        document.fitter.analysed.connect(self._follow_model)
        self._against = Kept(self, document, "validation.against", Against.DEGREE)
        self._input = Kept(self, document, "validation.input", "")
        self._measure = Kept(self, document, "validation.measure", Measure.RMSE)
        self._shows_rows = Kept(self, document, "validation.rows", False)
        choices = self._choices()
        self.view = CurveView(document, self._measure)
        layout = column(choices, self.view, self._footer(), grows=self.view)
        layout.setSpacing(0)
        self.setLayout(layout)
        self._against.changed.connect(self._choose_axis)
        self._input.changed.connect(self._choose_axis)
        self.view.updated.connect(self._offer_points)
        self.view.runner.busy_changed.connect(self._offer_points)
        self._offer_points()

    def _choices(self) -> QWidget:
        names = (tr("Degree"), tr("Ridge λ"), tr("Lasso λ₁"), tr("Learning curve"))
        against = Choice(tr("Error against"), zip(names, Against, strict=True))
        against.setToolTip(tooltip(tr("What the training error and the validation error are drawn against.")))
        bind(self._against, against)
        self._input_choice: Choice[str] = Choice(tr("Input to raise to a power"), characters=6)
        self._input_choice.chosen.connect(self._input.set)
        tip = tr("Takes the point ringed in green. Click the plot to take any other.")
        self._best = button("", lambda: self.view.take_best(), tip)
        self._best.setAccessibleName(tr("Use the best"))
        tip = tr(
            "Takes the largest λ₁ whose error is within one standard error of the least: the green square."
        )
        self._simplest = button(tr("Simplest"), lambda: self.view.take_simplest(), tip)
        return holding(row(against, self._input_choice, None, self._best, self._simplest, margin=MARGIN))

    def _footer(self) -> QWidget:
        document = self._document
        self.errors = ErrorFigures(document, self._measure)
        measures = Choice(tr("Measure of error"), ((measure.symbol, measure) for measure in Measure))
        measures.setToolTip(tooltip(tr("RMSE is in the target's units. J is Σe²/2m, without any penalty.")))
        bind(self._measure, measures)
        self._disclosure = button(
            tr("Held out"), lambda: None, tr("Choose the held-out rows, or add a second file.")
        )
        self._disclosure.setCheckable(True)
        bind(self._shows_rows, self._disclosure)
        files = row()
        files.addWidget(FileControl(document, "validation_rows"), 1)
        files.addWidget(FileControl(document, "test_rows"), 1)
        self._rows = holding(column(SchemeBar(document), files))
        self._shows_rows.changed.connect(self._disclose)
        footer = holding(
            column(row(self.errors, measures, self._disclosure, grows=self.errors), self._rows, margin=MARGIN)
        )
        self._disclose()
        return footer

    def _disclose(self) -> None:
        self._rows.setVisible(self._shows_rows.value)
        self._disclosure.setIcon(icon("down" if self._shows_rows.value else "up"))

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_model()

    def _follow_model(self) -> None:
        analysis = self._document.fitter.current
        if not self.isVisible() or not analysis or analysis.sample.design is self._design:
            return
        self._design = analysis.sample.design
        inputs = {label(term): term for term in numeric_inputs(analysis.sample, MOST_INPUTS)}
        if list(inputs) != list(self._inputs):
            self._input_choice.offer((name, name) for name in inputs)
        self._inputs = inputs
        self._choose_axis()

    def _choose_axis(self) -> None:
        name = self._input.value if self._input.value in self._inputs else next(iter(self._inputs), None)
        self._input_choice.show_value(name)
        self._input_choice.setVisible(len(self._inputs) > 1 and self._against.value is Against.DEGREE)
        self.view.axis = _AXES.get(self._against.value) or (Degree(self._inputs[name]) if name else None)
        self.view.update_view()

    def _offer_points(self) -> None:
        drawn, is_ready = self.view.drawn, not self.view.runner.is_busy
        places = (drawn.curve.best, drawn.curve.simplest) if drawn else (None, None)
        present = drawn and drawn.axis.present(self._document.settings)
        for control, place in zip((self._best, self._simplest), places, strict=True):
            control.setVisible(place is not None)
            control.setEnabled(
                bool(is_ready and drawn and place is not None and drawn.curve.x[place] != present)
            )
        if drawn and drawn.curve.best is not None:
            best = float(drawn.curve.x[drawn.curve.best])
            point = drawn.axis.name_of(best)
            text = tr("Best: {point}", point=point) if present == best else tr("Use {point}", point=point)
            self._best.setText(literal(text))
