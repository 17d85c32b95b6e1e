import gc
import os
import threading

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

from gui.base.preferences import remember
from gui.base.translation import use_language
from gui.shell.main_window import MainWindow
from gui.state.arrangement import Area, Arrangement, Pane
from tests.gui.user import User


@pytest.fixture(autouse=True)
def private_home(qapp, tmp_path_factory, monkeypatch):
    """No test sees the developer's own preferences or recovery files, and none leaks a thread."""
    home = tmp_path_factory.mktemp("home")
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(home))
    monkeypatch.setenv("XDG_DATA_HOME", str(home))
    remember("language", "en")
    # As in the application, garbage is collected only on the window's thread.
    gc.disable()
    yield home
    use_language("en")
    QApplication.clipboard().clear()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(1)
    gc.enable()
    for thread in threading.enumerate():
        if thread.name == "thetalab-runner":
            thread.join(5)
            assert not thread.is_alive()


@pytest.fixture
def newcomer(qtbot, tmp_path):
    """Someone who has started ThetaLab for the first time."""
    window = MainWindow()
    window.showNormal()
    window.resize(1366, 740)
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    person = User(window, qtbot, tmp_path)
    yield person
    person.leave()


@pytest.fixture
def user(newcomer):
    """Someone in Learn, with the Model pane beside the cost curve."""
    Arrangement.of(newcomer.document).place(Pane.MODEL, Area.RIGHT)
    return newcomer
