"""Keeps the analysis and its validation up to date with the document, on worker threads."""

import time
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from gui.base.runner import Run, Runner
from model.analysis import Analysis, Watcher, amended, analyse, with_descent
from model.base.arrays import Vector
from model.base.memo import Memo
from model.base.messages import Message, Offer, Refusal, notice, phrase, warning
from model.settings.defaults import with_defaults
from model.settings.settings import Settings
from model.table.table import Table
from model.validation.second_file import FileError, file_error
from model.validation.validation import Validation, validate

# A pass over many rows takes every core, so it lets the window draw the new result first.
DRAWING_SECONDS = 0.03
# For this long, a slow descent that is only for comparison leaves the cores to validation.
VALIDATION_FIRST_SECONDS = 1.5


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
        self.runner, self.validator, self.tester = Runner(self), Runner(self), Runner(self)
        self.validator.stopped.connect(lambda: self._validate(_stopped_validation()))
        self.tester.stopped.connect(lambda: self._test(_stopped_validation()))
        # Finishes a slow descent after the exact solution has been shown.
        self.descender = Runner(self)
        self._memo, self._descent_memo, self._validation_memo = Memo(), Memo(), Memo()
        # The latest finished analysis. While the runner is busy it is out of date.
        self.latest: Analysis | None = None
        # Why there is no analysis.
        self.trouble: Message | None = None
        # None while it is being worked out, and a message when there can be none.
        self.validation: Validation | Message | None = None
        # The same, for the error on the test file. It stays None without one.
        self.test: FileError | Message | None = None
        self._validation_rows: Table | None = None
        self._test_rows: Table | None = None

    @property
    def current(self) -> Analysis | None:
        """The analysis, only if it is that of the present settings."""
        return None if self.runner.is_busy else self.latest

    @property
    def is_working(self) -> bool:
        return self.runner.is_busy or self.descender.is_busy

    def forget(self) -> None:
        """Frees what was kept for the last table."""
        self._memo, self._descent_memo, self._validation_memo = Memo(), Memo(), Memo()
        self._adopt(None, phrase("Working…"))

    def refit(self, table: Table, settings: Settings) -> None:
        memo = self._memo

        def work(run: Run) -> Analysis:
            changed = amended(table, settings, memo, run.progress)
            # The document asks for the defaults too, and on its thread must find them worked out.
            with suppress(Refusal):
                with_defaults(changed, settings)
            run.post(self.amended.emit, changed)
            watcher = self._watcher(run, settings)
            return _ready(
                analyse(table, settings, memo, watcher, both_solvers=True, defers_slow_descent=True)
            )

        self.validator.cancel()
        self.tester.cancel()
        if was_stopped(self.validation) or was_stopped(self.test):
            self._forget_errors()
        # The first fit comes with a whole window to draw.
        self.runner.start(work, self._adopt, self._give_up, is_urgent=self.latest is not None)
        self.descender.cancel()

    def use_second_files(self, validation_rows: Table | None, test_rows: Table | None) -> None:
        """They change no fit, only its errors."""
        if (validation_rows, test_rows) == (self._validation_rows, self._test_rows):
            return
        self._validation_rows, self._test_rows = validation_rows, test_rows
        self._forget_errors()
        if self.current:
            self._adopt(self.current)

    def cancel(self) -> None:
        if self.runner.is_busy:
            self.runner.cancel()
            self._give_up(
                warning("cancelled", "You stopped the fit. Change a setting, or fit again.").offering(
                    _fit_again()
                )
            )
        elif self.descender.is_busy:
            self.descender.cancel()
            self.analysed.emit()

    def _watcher(self, run: Run, settings: Settings) -> Watcher:
        def show_costs(costs: Vector) -> None:
            if run.is_due():
                run.post(self.descending.emit, costs)
                run.post(self.runner.progressed.emit, len(costs) / settings.descent.iterations)

        return Watcher(run.progress, lambda stage: run.post(self.staged.emit, stage), show_costs)

    def _give_up(self, trouble: Message) -> None:
        self._adopt(None, trouble)

    def _adopt(self, analysis: Analysis | None, trouble: Message | None = None) -> None:
        before, self.latest, self.trouble = self.latest, analysis, trouble
        if not (before and analysis and _validates_alike(before, analysis)):
            self._forget_errors()
        if analysis and not analysis.descent:
            self._finish_descent(analysis)
        if analysis and analysis.fit and not (self.validation or self.validator.is_busy):
            self._start_validation(analysis)
        if analysis and analysis.fit and self._test_rows and not (self.test or self.tester.is_busy):
            self._start_test(analysis, self._test_rows)
        self.analysed.emit()

    def _forget_errors(self) -> None:
        self.validator.cancel()
        self.tester.cancel()
        self.validation = self.test = None

    def _start_test(self, analysis: Analysis, rows: Table) -> None:
        self.tester.start(lambda run: file_error(analysis, rows, run.progress), self._test, self._test)

    def _start_validation(self, analysis: Analysis) -> None:
        memo, rows = self._validation_memo, self._validation_rows

        def work(run: Run) -> Validation:
            if not analysis.sample.is_small:
                time.sleep(DRAWING_SECONDS)
            return validate(analysis, memo, run.progress, rows)

        self.validator.start(work, self._validate, self._validate)

    def _finish_descent(self, analysis: Analysis) -> None:
        memo = self._descent_memo

        def work(run: Run) -> Analysis:
            deadline = time.monotonic() + VALIDATION_FIRST_SECONDS
            while self.validator.is_busy and time.monotonic() < deadline:
                run.is_due()
                time.sleep(0.01)
            return _ready(with_descent(analysis, memo, self._watcher(run, analysis.settings)))

        self.descender.start(work, self._adopt, self._give_up)

    def _validate(self, outcome: Validation | Message) -> None:
        self.validation = outcome
        self.validated.emit()

    def _test(self, outcome: FileError | Message) -> None:
        self.test = outcome
        self.validated.emit()


def _fit_again() -> Offer:
    return Offer(phrase("Fit again"), {})


def _stopped_validation() -> Message:
    return notice("cancelled", "You stopped the validation.").offering(_fit_again())


def was_stopped(outcome: object) -> bool:
    return isinstance(outcome, Message) and outcome.code == "cancelled"


def _validates_alike(one: Analysis, other: Analysis) -> bool:
    ours, theirs = one.settings, other.settings
    return one.fit is other.fit and (ours.validation, ours.searched) == (theirs.validation, theirs.searched)


def _ready(analysis: Analysis) -> Analysis:
    """Fills caches on the worker, so that no view does so on the window's thread."""
    design = analysis.sample.design
    _ = design.term_places, design.inputs
    _ = analysis.fit and analysis.statistics, analysis.descent_fit and analysis.descent_fit.theta
    return analysis
