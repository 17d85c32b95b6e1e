"""The solver panel. Both solvers always run; the choice is whose θ is the model."""

from PySide6.QtWidgets import QRadioButton, QWidget

from gui.base.text import text_label, tooltip
from gui.base.translation import tr
from gui.panes.solver.descent_rows import DescentRows
from gui.panes.solver.form import Form
from gui.panes.solver.log_slider import LogSlider
from gui.state.document import Document
from gui.widgets.controls import MARGIN, column, row
from gui.widgets.number_edit import NumberEdit
from model.settings.settings import Settings, Solver
from model.views.descent.sliders import lasso_range, ridge_range


class SolverPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._form = document, Form()
        self._solvers = {
            Solver.NORMAL: QRadioButton(tr("Normal equation")),
            Solver.DESCENT: QRadioButton(tr("Gradient descent")),
        }
        for solver, choice in self._solvers.items():
            choice.setToolTip(
                tooltip(tr("Both solvers run on every change. This picks which solver's θ is used."))
            )
            choice.clicked.connect(
                lambda _, solver=solver: document.edit(tr("Change the solver"), solver=solver)
            )
        self._descent = DescentRows(self, document, self._form)
        self._ridge = self._add_penalty(
            "ridge", tr("Ridge λ"), tr("Shrinks θ, against overfitting and redundancy. 0 is off.")
        )
        self._lasso = self._add_penalty(
            "lasso",
            tr("Lasso λ₁"),
            tr("Shrinks θ, and drops the least useful features altogether. 0 is off."),
        )
        solvers = row(*self._solvers.values(), None)
        self.setLayout(column(text_label(tr("Solver"), "heading"), solvers, self._form, margin=MARGIN))
        for signal in (document.changed, document.window_changed, document.fitter.analysed):
            signal.connect(self._show)
        self._show()

    def _add_penalty(self, field: str, name: str, tip: str) -> tuple[NumberEdit, LogSlider]:
        def edit(size: float, gesture: object = None) -> None:
            self._document.edit(tr("Change λ"), gesture, **{field: size})

        box = NumberEdit(name, lambda size: Settings().changed(**{field: size}).check())
        box.entered.connect(edit)
        slider = LogSlider(tr("{name} slider", name=name), self._document, edit)
        slider.setToolTip(tooltip(tip))
        self._form.add_row(box, slider, tip)
        return box, slider

    def _show(self) -> None:
        settings, analysis = self._document.settings, self._document.fitter.latest
        self._solvers[settings.solver].setChecked(True)
        self._descent.show()
        for (box, slider), size, find_range in (
            (self._ridge, settings.penalty.ridge, ridge_range),
            (self._lasso, settings.penalty.lasso, lasso_range),
        ):
            box.show_value(size)
            slider.setEnabled(analysis is not None)
            if analysis:
                slider.show_number(size, *find_range(analysis.problem))
