import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
STUCK = """
import sys, threading, main
from PySide6.QtCore import QTimer
from gui.base.runner import Runner
from gui.shell.main_window import MainWindow

def show(window, show=MainWindow.show):
    show(window)
    entered = threading.Event()
    Runner(window).prepare(lambda run: entered.set() or threading.Event().wait())
    entered.wait()
    QTimer.singleShot(0, window.close)

MainWindow.show = show
sys.exit(main.main([]))
"""
BROKEN = """
import sys, main, gui.shell.app
gui.shell.app.MainWindow = lambda: 1 / 0
sys.exit(main.main([]))
"""


def run(script):
    return subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=120)


def test_quitting_does_not_wait_for_work_that_cannot_be_stopped():
    assert run(STUCK).returncode == 0


def test_a_failure_at_start_up_is_told():
    # On Windows the message box would wait for a click.
    ended = run(
        f"import ctypes, unittest.mock\nctypes.windll = unittest.mock.Mock()\n{BROKEN}"
        if sys.platform == "win32"
        else BROKEN
    )
    assert ended.returncode == 1
    assert b"could not start" in ended.stderr
    assert b"ZeroDivisionError" in ended.stderr
