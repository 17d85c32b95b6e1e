"""The solver panel. Both solvers always run; the choice is whose θ is the model."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QCheckBox, QGridLayout, QRadioButton, QWidget

from gui.base.text import text_label, tooltip
from gui.base.translation import tr
from gui.panes.solver.alpha_slider import AlphaSlider
from gui.state.document import Document
from gui.widgets.controls import GAP, Choice, column, row
from gui.widgets.number_edit import NumberEdit
from model.base.figures import rounded
from model.settings.settings import Settings, Solver
from model.solvers.descent.settings import DescentSettings

TEXTBOOK_TOLERANCE = 1e-3
# How long a drag lets one fit run before the next α replaces it.
DRAG_PATIENCE_MS = 50


class SolverPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._drag: object = None
        self._dragged_alpha: float | None = None
        self._drag_patience = QTimer(self, singleShot=True, interval=DRAG_PATIENCE_MS)
        self._drag_patience.timeout.connect(self._send_dragged_alpha)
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
        self._make_descent_controls()
        self._ridge = NumberEdit(tr("Ridge λ"), lambda ridge: Settings().changed(ridge=ridge).check())
        self._ridge.entered.connect(lambda ridge: document.edit(tr("Change λ"), ridge=ridge))
        self.setLayout(
            column(
                text_label(tr("Solver"), "heading"),
                row(*self._solvers.values(), None),
                self._form(),
                margin=10,
            )
        )
        document.changed.connect(self._show)
        document.fitter.analysed.connect(self._follow_fit)
        self._show()

    def _make_descent_controls(self) -> None:
        self._alpha = NumberEdit(
            tr("Learning rate α"), lambda alpha: DescentSettings(alpha).check(), digits=4
        )
        self._alpha.entered.connect(lambda alpha: self._edit(tr("Change α"), alpha=alpha))
        self._automatic = QCheckBox(tr("Automatic"))
        self._automatic.setToolTip(tooltip(tr("Half of the largest stable α, worked out from the data.")))
        self._automatic.clicked.connect(self._switch_automatic)
        self.slider = AlphaSlider()
        self.slider.sliderPressed.connect(self._begin_drag)
        self.slider.sliderReleased.connect(self._end_drag)
        self.slider.valueChanged.connect(self._slide)
        self._iterations = NumberEdit(
            tr("Iterations"), lambda n: DescentSettings(iterations=round(n)).check()
        )
        self._iterations.entered.connect(
            lambda n: self._edit(tr("Change the iterations"), iterations=round(n))
        )
        self._tolerance = NumberEdit(tr("Tolerance"), lambda size: DescentSettings(tolerance=size).check())
        self._tolerance.entered.connect(lambda size: self._edit(tr("Change the tolerance"), tolerance=size))
        self._rule = Choice(tr("Kind of tolerance"), [(tr("relative"), False), (tr("absolute E"), True)])
        self._rule.chosen.connect(self._set_rule)

    def _form(self) -> QGridLayout:
        form = QGridLayout()
        form.setSpacing(GAP)
        form.setVerticalSpacing(4)
        form.setColumnStretch(1, 1)
        form.addWidget(self.slider, 1, 0, 1, 3)
        self._ridge_note = text_label(role="muted")
        for line, box, extra, tip in (
            (0, self._alpha, self._automatic, tr("The size of each step of gradient descent.")),
            (2, self._iterations, None, tr("The most steps that gradient descent may take.")),
            (
                3,
                self._tolerance,
                self._rule,
                tr("Descent stops when a step lowers J by less. 0 turns this off."),
            ),
            (
                4,
                self._ridge,
                self._ridge_note,
                tr("Shrinks θ, against overfitting and redundancy. 0 is off."),
            ),
        ):
            name = text_label(box.accessibleName())
            name.setToolTip(tooltip(tip))
            name.setBuddy(box)
            box.setAccessibleDescription(tip)
            form.addWidget(name, line, 0)
            form.addWidget(box, line, 1)
            if extra:
                form.addWidget(extra, line, 2)
        return form

    def _edit(self, label: str, gesture: object = None, **changes: Any) -> None:
        self._document.edit(label, gesture, descent=replace(self._document.settings.descent, **changes))

    def _switch_automatic(self, on: bool) -> None:
        analysis = self._document.fitter.latest
        present = rounded(analysis.descent.alpha, 3) if analysis and analysis.descent else 0.01
        self._edit(tr("Change α"), alpha=None if on else present)

    def _set_rule(self, absolute: bool) -> None:
        if absolute != self._document.settings.descent.absolute:
            usual = TEXTBOOK_TOLERANCE if absolute else DescentSettings.tolerance
            self._edit(tr("Change the tolerance"), absolute=absolute, tolerance=usual)

    def _begin_drag(self) -> None:
        self._drag = object()

    def _end_drag(self) -> None:
        self._send_dragged_alpha()
        self._drag = None

    def _slide(self) -> None:
        self._dragged_alpha = self.slider.alpha
        # Each edit cancels the running fit, so an edit for every pixel would never let a curve finish.
        if self._drag and self._document.fitter.runner.is_busy:
            if not self._drag_patience.isActive():
                self._drag_patience.start()
        else:
            self._send_dragged_alpha()

    def _send_dragged_alpha(self) -> None:
        alpha, self._dragged_alpha = self._dragged_alpha, None
        self._drag_patience.stop()
        if alpha is not None:
            self._edit(tr("Change α"), self._drag, alpha=alpha)

    def _follow_fit(self) -> None:
        self._show()
        if self._dragged_alpha is not None:
            # After the views have drawn this fit.
            QTimer.singleShot(0, self, self._send_dragged_alpha)

    def _show(self) -> None:
        settings, analysis = self._document.settings, self._document.fitter.latest
        descent, spectrum = settings.descent, analysis and analysis.spectrum
        self._solvers[settings.solver].setChecked(True)
        alpha = descent.alpha or (spectrum.automatic_alpha if spectrum else None)
        self._alpha.show_value(alpha)
        self._automatic.setChecked(descent.alpha is None)
        self.slider.setEnabled(spectrum is not None)
        if spectrum and alpha:
            with QSignalBlocker(self.slider):
                self.slider.show_alpha(alpha, 2 / spectrum.largest)
        self._iterations.show_value(descent.iterations)
        self._tolerance.show_value(descent.tolerance)
        self._rule.show_value(descent.absolute)
        self._ridge.show_value(settings.penalty.ridge)
        self._ridge_note.setText("" if settings.penalty.ridge else tr("off"))
