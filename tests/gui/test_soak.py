import threading

import pytest
from PySide6.QtTest import QTest

from tests.gui.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_actions_raise_nothing_and_never_leave_a_stale_result(user, seed):
    user.open()
    monkey = Monkey(user, seed)
    monkey.run(150)
    monkey.check()


def test_closing_during_a_fit_leaves_no_thread(user):
    user.open()
    user.type("Tolerance", "0")
    box = user.find("Iterations")
    box.selectAll()
    QTest.keyClicks(box, "10000000\r")
    assert user.document.fitter.runner.is_busy
    user.document.history.setClean()
    assert user.window.close()
    # Closing cancels the work, but does not wait for it.
    user.qtbot.waitUntil(lambda: all(thread.name != "thetalab-runner" for thread in threading.enumerate()))
