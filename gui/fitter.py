"""Keeps the analysis and its validation up to date with the document, on worker threads."""

from PySide6.QtCore import QObject, Signal

from gui.runner import Run, Runner
from model.analysis import Analysis, Watcher, amended, analyse
from model.arrays import Vector
from model.assessment.validation import Validation, validate
from model.memo import Memo
from model.messages import Message, phrase, warning
from model.settings import Settings
from model.table.table import Table


class Fitter(QObject):
    # The table with the user's amendments, ahead of the fit.
    amended = Signal(object)
    staged = Signal(object)
    # The costs so far of a descent that is still running.
    descending = Signal(object)
    analysed = Signal()
    validated = Signal()

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self.runner, self._validator = Runner(self), Runner(self)
        self._memo, self._validation_memo = Memo(), Memo()
        # The latest finished analysis. While the runner is busy it is out of date.
        self.latest: Analysis | None = None
        # Why there is no analysis.
        self.trouble: Message | None = None
        # None while it is being worked out, and a message when there can be none.
        self.validation: Validation | Message | None = None

    @property
    def current(self) -> Analysis | None:
        """The analysis, only if it is that of the present settings."""
        return None if self.runner.is_busy else self.latest

    def forget(self) -> None:
        """Frees what was kept for the last table."""
        self._memo, self._validation_memo = Memo(), Memo()
        self._validator.cancel()
        self._adopt(None, phrase("Working…"))

    def refit(self, table: Table, settings: Settings) -> None:
        memo = self._memo

        def work(run: Run) -> Analysis:
            def show_costs(costs: Vector) -> None:
                if run.is_due():
                    run.post(self.descending.emit, costs)
                    run.post(self.runner.progressed.emit, len(costs) / settings.descent.iterations)

            run.post(self.amended.emit, amended(table, settings, memo))
            watcher = Watcher(run.progress, lambda stage: run.post(self.staged.emit, stage), show_costs)
            analysis = analyse(table, settings, memo, watcher, both_solvers=True)
            if analysis.fit:
                # Cached here, so that no view works it out on the window's thread.
                _ = analysis.statistics
            return analysis

        self._validator.cancel()
        self.runner.start(work, self._adopt, lambda trouble: self._adopt(None, trouble))

    def cancel(self) -> None:
        if self.runner.is_busy:
            self.runner.cancel()
            self._adopt(None, warning("cancelled", "You stopped the fit. Change a setting, or fit again."))

    def _adopt(self, analysis: Analysis | None, trouble: Message | None = None) -> None:
        before, self.latest, self.trouble = self.latest, analysis, trouble
        if not (self.validation and before and analysis and _validates_alike(before, analysis)):
            self.validation = None
        if analysis and analysis.fit and not self.validation:
            memo = self._validation_memo
            self._validator.start(
                lambda run: validate(analysis, memo, run.progress), self._validate, self._validate
            )
        self.analysed.emit()

    def _validate(self, outcome: Validation | Message) -> None:
        self.validation = outcome
        self.validated.emit()


def _validates_alike(one: Analysis, other: Analysis) -> bool:
    return one.fit is other.fit and one.settings.validation == other.settings.validation
