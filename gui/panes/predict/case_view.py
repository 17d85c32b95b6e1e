"""Predicts one case, as its inputs are typed or dragged."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from gui.base.runner import PATIENCE_MS, Runner
from gui.base.translation import tr
from gui.panes.predict.answer import Answer
from gui.panes.predict.input_list import InputList
from gui.state.document import Document
from gui.state.predict_memory import PredictMemory
from gui.widgets.controls import button, column
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.memo import Memo
from model.fit.covariance import Covariance
from model.fit.fit import Fit
from model.views.predict.case import Case, WhatIf, what_if_of

IDLE_MS = 400


class CaseView(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._memory, self._memo = PredictMemory.of(document), Memo()
        self._model: tuple[Fit, WhatIf, Covariance | None] | None = None
        self._answer, self._inputs = Answer(), InputList()
        self._inputs.entered.connect(self._enter)
        self._inputs.turned.connect(self._ask)
        # The pane finds it a place.
        self.reset = button(tr("Reset"), self._reset, tr("Put every input back to a typical value."), "link")
        self.reset.setEnabled(bool(self._memory.typed))
        layout = column(self._answer, self._inputs, grows=self._inputs)
        layout.setSpacing(0)
        self.set_content(layout)
        # Apart from the view's own runner, whose veil would cover the inputs while they are in use.
        self._predictor, self._preparer = Runner(self), Runner(self)
        self._is_behind = False
        self._slow = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._slow.timeout.connect(self._answer.show_waiting)
        self._idle = QTimer(self, singleShot=True, interval=IDLE_MS)
        self._idle.timeout.connect(self._prepare_for_dragging)
        document.fitter.analysed.connect(self._drop_old_model)
        document.opened.connect(self._answer.show_waiting)
        document.window_restored.connect(self._show_inputs)

    def _drop_old_model(self) -> None:
        analysis = self.document.fitter.latest
        if self._model and not (analysis and analysis.fit is self._model[0]):
            self._stop()
            self._model = None

    def _stop(self) -> None:
        self._predictor.cancel()
        self._preparer.cancel()
        self._slow.stop()
        self._idle.stop()

    def inputs(self, analysis: Analysis) -> object:
        return analysis.fit, analysis.covariance

    def refresh(self, analysis: Analysis) -> None:
        fit, memo = analysis.require_fit(), self._memo

        def done(what_if: WhatIf) -> None:
            self._model = fit, what_if, analysis.covariance
            self._show_inputs()
            self._idle.start()

        self._stop()
        self._model = None
        self.compute(lambda run: what_if_of(fit, memo), done)

    def _prepare_for_dragging(self) -> None:
        """The one pass over the rows that tells an unusual case, made before a drag has to wait for it."""
        if self._model and not (fit := self._model[0]).why_no_leverages:
            self._preparer.prepare(lambda run: fit.find_leverages(run.progress))

    def _show_inputs(self) -> None:
        self.reset.setEnabled(bool(self._memory.typed))
        if self._model:
            self._inputs.show_inputs(self._model[1], self._memory.typed)
            self._ask()

    def _enter(self, name: str, text: str) -> None:
        self._memory.enter({name: text})
        self.reset.setEnabled(True)
        self._ask()

    def _reset(self) -> None:
        self._memory.reset()
        self._show_inputs()

    def _ask(self) -> None:
        # A run in progress is left to finish. Cancelling each for the next would show nothing during a drag.
        self._is_behind = self._predictor.is_busy
        if self._model and not self._is_behind:
            fit, what_if, covariance = self._model
            typed, names = self._memory.typed, self._inputs.names
            self._slow.start()
            self._predictor.start(
                lambda run: what_if.try_case(fit, typed, names, run.progress, covariance),
                self._show_case,
                self.say,
            )

    def _show_case(self, case: Case) -> None:
        # A quick answer may trail a drag by a step, but a slow one is shown only if it is the last.
        if self._slow.isActive() or not self._is_behind:
            self._answer.show_case(case)
        self._slow.stop()
        self._inputs.show_case(case, not self._is_behind)
        if self._is_behind:
            self._ask()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._stop()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show_inputs()
