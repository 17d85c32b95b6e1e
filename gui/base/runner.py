"""Runs work off the window's thread. A new run cancels the last, whose result is never delivered."""

import threading
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any, ClassVar, TypeVar
from weakref import WeakSet

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from model.base.messages import Message, Refusal, out_of_memory, warning
from model.base.progress import Cancelled

T = TypeVar("T")

REPORT_SECONDS = 0.05
# A window that has not answered for the first is behind, and work waits for it for up to the second.
BEHIND_SECONDS, YIELD_SECONDS = 0.015, 0.05
# A quicker update shows no sign of waiting, so that dragging does not flicker.
PATIENCE_MS = 200


class _Courier(QObject):
    """Carries calls to the window's thread. It outlives every runner, so a worker can always reach it."""

    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, call: Callable[[], None]) -> None:
        call()


@cache
def _courier() -> _Courier:
    return _Courier()


def _ignore(outcome: object) -> None:
    pass


class Run:
    """The worker's handle on one piece of work."""

    def __init__(self, runner: "Runner") -> None:
        self._runner, self._reported = runner, time.monotonic()
        self.is_wanted = True
        self._asked, self._answered = self._reported, threading.Event()
        self._answered.set()

    def progress(self, share: float) -> None:
        if self.is_due():
            self.post(self._runner.progressed.emit, share)

    def is_due(self) -> bool:
        """Whether it is time to report again. Raises Cancelled when the work is no longer wanted."""
        if not self.is_wanted:
            raise Cancelled
        self._let_window_catch_up()
        if time.monotonic() - self._reported < REPORT_SECONDS:
            return False
        self._reported = time.monotonic()
        return True

    def _let_window_catch_up(self) -> None:
        """Many small NumPy calls drop the GIL and take it straight back, which starves the window."""
        if time.monotonic() - self._asked < BEHIND_SECONDS:
            return
        if self._answered.wait(YIELD_SECONDS):
            self._answered.clear()
            _courier().sent.emit(self._answered.set)
        self._asked = time.monotonic()

    def post(self, call: Callable[..., object], *arguments: object) -> None:
        """Calls this on the window's thread, unless the run has been cancelled by then."""
        _courier().sent.emit(lambda: self.is_wanted and isValid(self._runner) and call(*arguments))


class Runner(QObject):
    """Its runs never overlap, so they may share a Memo. Work must touch no widget."""

    busy_changed = Signal()
    progressed = Signal(float)
    _all: ClassVar[WeakSet["Runner"]] = WeakSet()

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        _courier()
        self._run: Run | None = None
        self._waiting: Callable[[], None] | None = None
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()
        self._all.add(self)

    @property
    def is_busy(self) -> bool:
        return self._run is not None

    def start(
        self, work: Callable[[Run], T], done: Callable[[T], object], refused: Callable[[Message], object]
    ) -> None:
        if self._run:
            self._run.is_wanted = False
        self._run = Run(self)
        with self._lock:
            self._waiting = partial(self._perform, self._run, work, done, refused)
            if self._thread is None:
                self._thread = threading.Thread(target=self._serve, name="thetalab-runner")
                self._thread.start()
        self.busy_changed.emit()

    def prepare(self, work: Callable[[Run], object]) -> None:
        """For work that only makes something later quicker."""
        self.start(work, _ignore, _ignore)

    def cancel(self) -> None:
        if self._run:
            self._run.is_wanted, self._run = False, None
            if isValid(self):
                self.busy_changed.emit()

    def wait(self) -> None:
        if thread := self._thread:
            thread.join()

    @classmethod
    def any_busy(cls) -> bool:
        return any(runner.is_busy and isValid(runner) for runner in cls._all)

    @staticmethod
    def cancel_all(owner: QObject) -> None:
        for runner in owner.findChildren(Runner):
            runner.cancel()

    @staticmethod
    def stop_all(owner: QObject) -> None:
        """Cancels every runner under this owner, and waits for their threads."""
        Runner.cancel_all(owner)
        for runner in owner.findChildren(Runner):
            runner.wait()

    def _serve(self) -> None:
        while True:
            with self._lock:
                job, self._waiting = self._waiting, None
                if job is None:
                    self._thread = None
                    return
            job()

    def _perform(
        self,
        run: Run,
        work: Callable[[Run], T],
        done: Callable[[T], object],
        refused: Callable[[Message], object],
    ) -> None:
        try:
            run.is_due()
            run.post(self._finish, done, work(run))
        except Cancelled:
            pass
        except Refusal as refusal:
            run.post(self._finish, refused, refusal.message)
        except MemoryError:
            run.post(self._finish, refused, out_of_memory().message)
        except Exception as error:
            run.post(
                self._finish, refused, warning("unexpected", "Something went wrong, so there is no result.")
            )
            run.post(_raise, error)

    def _finish(self, call: Callable[[Any], object], outcome: object) -> None:
        self._run = None
        try:
            call(outcome)
        finally:
            if isValid(self):
                self.busy_changed.emit()


def _raise(error: Exception) -> None:
    raise error
