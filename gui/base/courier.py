"""How workers reach the window's thread, and keep out of its way."""

import threading
import time
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from model.base.progress import Pace

# A window that has not answered for the first is behind, and work waits for it for up to the second.
BEHIND_SECONDS, YIELD_SECONDS = 0.008, 0.1


class Courier(QObject):
    """It outlives every runner, so a worker can always reach it."""

    # A call to make on the window's thread.
    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._window_thread = threading.get_ident()
        self._asked, self._answered = time.monotonic(), threading.Event()
        self._answered.set()
        Pace.give_way = self.give_way

    def give_way(self) -> None:
        """Many small NumPy calls drop the GIL and take it straight back, which starves the window."""
        if time.monotonic() - self._asked < BEHIND_SECONDS or threading.get_ident() == self._window_thread:
            return
        if self._answered.wait(YIELD_SECONDS):
            self._answered = self._ask()
        self._asked = time.monotonic()

    def await_drawing(self) -> None:
        self._ask().wait(YIELD_SECONDS)

    def _ask(self) -> threading.Event:
        """A timer fires only after the pending events, and painting is one of those."""
        answered = threading.Event()
        self.sent.emit(lambda: QTimer.singleShot(0, self, answered.set))
        return answered

    def _deliver(self, call: Callable[[], None]) -> None:
        call()


@cache
def courier() -> Courier:
    """The first call must come from the window's thread."""
    return Courier()
