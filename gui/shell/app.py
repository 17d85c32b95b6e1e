"""Starts the application."""

import gc
import signal
import sys
from pathlib import Path

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from gui.shell.main_window import MainWindow
from gui.widgets.dialogs import report_exception
from model import VERSION


def prepare(app: QApplication) -> GarbageCollector:
    app.setApplicationName("ThetaLab")
    app.setApplicationVersion(VERSION)
    # A worker's Python loop otherwise keeps the window waiting 5 ms for each call that it makes.
    sys.setswitchinterval(0.0005)
    # Python's own collector may run on a worker, and a widget freed there crashes the program.
    return GarbageCollector()


def run(path: Path | None) -> int:
    app = QApplication(sys.argv[:1])
    _collector = prepare(app)
    sys.excepthook = report_exception
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow()
    window.show()
    # What exists by now lives to the end, and need not be searched for garbage again.
    gc.freeze()
    QTimer.singleShot(0, window, window.saver.offer_recovery)
    if path:
        window.opener.open(path)
    return app.exec()
