"""Starts the application."""

import ctypes
import gc
import os
import signal
import sys
import threading
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from gui.base.garbage import GarbageCollector
from gui.shell.main_window import MainWindow
from gui.widgets.dialogs import report_exception
from model import VERSION

M_ARENA_MAX = -8


def prepare(app: QApplication) -> GarbageCollector:
    app.setApplicationName("ThetaLab")
    app.setApplicationVersion(VERSION)
    # A worker's Python loop otherwise keeps the window waiting 5 ms for each call that it makes.
    sys.setswitchinterval(0.0005)
    if sys.platform == "linux":
        # glibc gives workers up to 8 heaps a core, and each keeps tens of megabytes that were freed.
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 2)
    return GarbageCollector()


def run(path: Path | None) -> int:
    app = QApplication(sys.argv[:1])
    _collector = prepare(app)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow()
    window.show()
    # Its dialog needs the event loop, so a failure before this point is main's to report.
    sys.excepthook = report_exception
    # What exists by now lives to the end, and need not be searched for garbage again.
    gc.freeze()
    QTimer.singleShot(0, window, window.saver.offer_recovery)
    if path:
        window.opener.open(path)
    status = app.exec()
    if threading.active_count() > 1:
        # Every file is written by now. What is left is cancelled work, in a call that cannot be stopped.
        os._exit(status)
    return status
