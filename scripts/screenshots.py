"""Takes the manual's screenshots by following the tutorial in the real window."""

import os
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.benchmarks.stopwatch import Stopwatch
from tests.gui.user import User

FOLDER = Path(__file__).parent.parent / "docs" / "images"


def shoot(user: User, name: str, whole: bool = False) -> None:
    # Plots tidy their axes a moment after a change.
    QTest.qWait(700)
    user.settle()
    views = user.window.workbench.plots.parentWidget().parentWidget()
    (user.window if whole else views).grab().save(str(FOLDER / f"{name}.png"))


def follow_tutorial(user: User) -> None:
    user.click("House prices")
    user.click("Pin model")
    user.tab("Residuals")
    user.tab("Suggest")
    shoot(user, "residuals")
    features = user.find("Features")
    user.click_cell(features, 0)
    user.click("x²")
    user.click_cell(features, 1, keys=Qt.KeyboardModifier.ControlModifier)
    user.click("a×b")
    user.tab("Cost")
    user.tab("Model")
    user.document.announced.emit("")
    shoot(user, "window", whole=True)
    user.click("Sweep α")
    user.tab("Working")
    shoot(user, "descent")
    user.click("Sweep α")
    user.tab("Validation")
    user.tab("Compare")
    shoot(user, "compare")
    user.tab("Fit")
    predict = user.tab("Predict")
    for name, text in (("area", "120"), ("rooms", "4"), ("age", "10")):
        user.type(name, text, predict)
    shoot(user, "predict")
    user.tab("Contour")
    user.tab("Model")
    user.menu("View", "Language / 语言", "简体中文")
    assert "学习率" in user.reads()
    shoot(user, "window-zh", whole=True)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with Stopwatch() as watch:
        follow_tutorial(watch.user)
