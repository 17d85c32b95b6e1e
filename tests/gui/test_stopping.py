"""Work that follows every edit shows in the toolbar once it is slow, and Stop ends it."""

import threading

import pytest
from PySide6.QtWidgets import QAbstractButton

from gui.panes.checks import pane as checks
from gui.shell.activity import Activity
from gui.state import fitter
from gui.widgets.view import View
from model.validation.validation import Validation

STOPPED = "You stopped this work. Model ▸ Fit again starts it anew."


@pytest.fixture
def hold_up(user, monkeypatch):
    """Makes a function wait until Stop has been clicked, while `act` is done."""

    def hold(module, name, act):
        released, work = threading.Event(), getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: released.wait(20) and work(*given))
        with monkeypatch.context() as impatient:
            impatient.setattr(user, "settle", lambda: None)
            act()
            stop = user.window.findChild(Activity).findChild(QAbstractButton)
            user.qtbot.waitUntil(lambda: bool(user.document.watched_work) and stop.isVisible())
            label = list(user.document.watched_work.values())
            user.click("Stop")
        released.set()
        user.settle()
        return label

    return hold


def test_a_slow_validation_can_be_stopped_and_keeps_the_fit(user, hold_up):
    user.open()
    assert hold_up(fitter, "validate", lambda: user.type("Formula", "area^2")) == ["Validating…"]
    assert user.analysis.fit and "You stopped the validation." in user.reads()
    user.click("Fit again")
    assert isinstance(user.document.fitter.validation, Validation)


def test_a_slow_pane_can_be_stopped_and_says_so(user, hold_up):
    user.open()
    assert hold_up(checks, "run_checks", lambda: user.tab("Checks")) == ["Working…"]

    def said():
        return [
            view.placeholder.text() for view in user.window.findChildren(View) if view.placeholder.isVisible()
        ]

    assert said() == [STOPPED]
    user.press("Ctrl+R")
    assert not said()


def test_an_export_validates_what_was_stopped(user, hold_up):
    user.open()
    hold_up(fitter, "validate", lambda: user.type("Formula", "area^2"))
    user.will_choose_file(path := user.folder / "report.html")
    user.press("Ctrl+E")
    user.qtbot.waitUntil(path.exists, timeout=30_000)
    assert "10-fold" in path.read_text(encoding="utf-8")
