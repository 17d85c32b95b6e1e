"""A real window, with a heartbeat that shows how long it goes without answering."""

import gc
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QSettings, QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QApplication

from gui.base.preferences import remember
from gui.shell.app import prepare
from gui.shell.main_window import MainWindow
from tests.gui.user import User


class Stopwatch:
    def __init__(self):
        self._folder = tempfile.TemporaryDirectory()
        QStandardPaths.setTestModeEnabled(True)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, self._folder.name)
        remember("language", "en")
        self._app = QApplication.instance() or QApplication([])
        self._collector = prepare(self._app)
        self._heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._heart.timeout.connect(self._beat)
        self._last_beat = self._stall = 0.0
        self._heart.start()

    def __enter__(self):
        window = MainWindow()
        window.showNormal()
        window.resize(1366, 740)
        self.user = User(window, self, Path(self._folder.name))
        self.user.settle()
        # As the application does once it has started.
        gc.freeze()
        return self

    def __exit__(self, *_):
        self.user.leave()
        self._heart.stop()
        self._folder.cleanup()

    def _beat(self):
        now = time.perf_counter()
        self._stall, self._last_beat = max(self._stall, now - self._last_beat), now

    def waitUntil(self, is_done, timeout=120_000):
        """As pytest-qt's, without its 10 ms naps."""
        deadline = time.monotonic() + timeout / 1000
        while not is_done():
            assert time.monotonic() < deadline, "timed out"
            # The heartbeat ends the wait within a millisecond.
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def time(self, action, is_done=None):
        """Seconds until the result is drawn, and the longest stall on the way."""
        self.user.settle()
        start = self._last_beat = time.perf_counter()
        self._stall = 0.0
        action()
        if is_done:
            self.waitUntil(is_done)
        else:
            self.user.settle()
        QApplication.processEvents()
        self._beat()
        return time.perf_counter() - start, self._stall
