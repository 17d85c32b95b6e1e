"""Runs work off the window's thread. A new run cancels the last, whose result is never delivered."""

import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, TypeVar
from weakref import WeakSet

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from gui.base.courier import courier
from model.base.messages import Message, Refusal, out_of_memory, warning
from model.base.progress import Cancelled

T = TypeVar("T")

REPORT_SECONDS = 0.05
# A quicker update shows no sign of waiting, so that dragging does not flicker.
PATIENCE_MS = 200
SLOW_MS = 800


def _ignore(outcome: object) -> None:
    pass


class Run:
    """The worker's handle on one piece of work."""

    def __init__(self, runner: "Runner") -> None:
        self._runner, self._reported = runner, time.monotonic()
        self.is_wanted = True

    def progress(self, share: float) -> None:
        if self.is_due():
            self.post(self._runner.progressed.emit, share)

    def is_due(self) -> bool:
        """Whether it is time to report again. Raises Cancelled when the work is no longer wanted."""
        if not self.is_wanted:
            raise Cancelled
        courier().give_way()
        if time.monotonic() - self._reported < REPORT_SECONDS:
            return False
        self._reported = time.monotonic()
        return True

    def post(self, call: Callable[..., object], *arguments: object) -> None:
        """Calls this on the window's thread, unless the run has been cancelled by then."""
        courier().sent.emit(lambda: self.is_wanted and isValid(self._runner) and call(*arguments))


class Runner(QObject):
    """Its runs never overlap, so they may share a Memo. Work must touch no widget."""

    busy_changed = Signal()
    turned_slow = Signal()
    # The user has pressed Stop.
    stopped = Signal()
    progressed = Signal(float)
    _all: ClassVar[WeakSet["Runner"]] = WeakSet()

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        courier()
        self._run: Run | None = None
        self._waiting: Callable[[], None] | None = None
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()
        self._all.add(self)
        self._quick = QTimer(self, singleShot=True, interval=SLOW_MS)
        self._quick.timeout.connect(self._tell_if_slow)

    @property
    def is_busy(self) -> bool:
        return self._run is not None

    @property
    def is_slow(self) -> bool:
        return self.is_busy and not self._quick.isActive()

    def _tell_if_slow(self) -> None:
        if self.is_busy:
            self.turned_slow.emit()

    def start(
        self,
        work: Callable[[Run], T],
        done: Callable[[T], object],
        refused: Callable[[Message], object],
        is_urgent: bool = False,
    ) -> None:
        """Unless it is urgent, the work begins once the window has drawn whatever led to it."""
        if self._run:
            self._run.is_wanted = False
        self._run = Run(self)
        self._quick.start()
        with self._lock:
            self._waiting = partial(self._perform, self._run, work, done, refused, is_urgent)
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

    def stop(self) -> None:
        self.cancel()
        self.stopped.emit()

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
        is_urgent: bool,
    ) -> None:
        try:
            if not is_urgent:
                courier().await_drawing()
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
