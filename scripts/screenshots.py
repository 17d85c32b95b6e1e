"""Takes the manual's screenshots by following the tutorial in the real window, in English and in Chinese."""

import os
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gui.base.translation import tr
from gui.state.arrangement import Area
from tests.benchmarks.stopwatch import Stopwatch
from tests.gui.user import User

FOLDER = Path(__file__).parent.parent / "docs" / "images"


def follow_tutorial(user: User, suffix: str) -> None:
    def shoot(name: str, whole: bool = False) -> None:
        user.document.announced.emit("")
        # Plots tidy their axes a moment after a change.
        QTest.qWait(700)
        user.settle()
        both_sides = user.window.workbench.sides[Area.LEFT].parentWidget().parentWidget()
        (user.window if whole else both_sides).grab().save(str(FOLDER / f"{name}{suffix}.png"))

    user.menu(
        *(text.replace("&", "") for text in (tr("&File"), tr("Open a made-up sa&mple"), tr("House prices")))
    )
    user.workspace(tr("Learn"))
    user.tab(tr("Cost"))
    user.tab(tr("Fit"), "right")
    shoot("window", whole=True)
    user.tab(tr("Contour"))
    user.type(tr("Learning rate α"), "0.1")
    user.document.scrub(8)
    shoot("descent")
    user.press("Ctrl+Z")
    user.workspace(tr("Analyse"))
    user.click(tr("Pin model"))
    user.tab(tr("Checks"))
    user.tab(tr("Model"))
    shoot("analyse", whole=True)
    features = user.find(tr("Features"))
    user.click_cell(features, 0)
    user.click("x²")
    user.click_cell(features, 1, keys=Qt.KeyboardModifier.ControlModifier)
    user.click("a×b")
    user.tab(tr("Validation"))
    user.tab(tr("Compare"))
    shoot("compare")
    user.tab(tr("Fit"))
    predict = user.tab(tr("Predict"))
    for column, text in zip(user.document.table.columns, ("120", "4", "10"), strict=False):
        user.type(column.name, text, predict)
    shoot("predict")
    user.document.history.setClean()


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with Stopwatch() as watch:
        follow_tutorial(watch.user, "")
        watch.user.menu("View", "Language / 语言", "简体中文")
        follow_tutorial(watch.user, "-zh")
