"""Drives every reader, pane, lesson and export of an installed ThetaLab, run by that copy's own Python."""

import json
import subprocess
import sys
import traceback
from pathlib import Path

from gui.base.translation import tr
from gui.shell.lessons.bundled import bundled_lessons

# Last on the path, so that `gui` and `model` are the installed ones.
sys.path.append(str(Path(__file__).parents[2]))

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

import model
from gui.widgets.file_kinds import file_kinds
from tests.benchmarks.stopwatch import Stopwatch

HOME = Path(sys.executable).parents[1]
FAULTS = []


def read_every_kind(user, folder):
    """Gives θ, which every file and the command must agree on."""
    thetas = []
    for path in sorted(folder.iterdir()):
        user.open(path)
        assert (user.document.title, user.analysis.sample.count) == (path.name, 48)
        assert "价格" in user.document.table.by_name
        thetas.append(user.analysis.fit.theta)
    np.testing.assert_allclose(thetas, [thetas[0]] * 6)
    return thetas[0]


def show_every_pane(user, pictures):
    for pane in user.every_tab():
        assert pane.isVisible()
    user.click("3-D", user.tab("Fit"))
    predict = user.tab("Predict")
    user.click("Forecast", predict)
    assert len(user.cells(user.find("Predictions"))["日期"]) == 12
    for page in ("Solve for an input", "Highest or lowest"):
        user.click("More ways to predict")
        user.pick(page)
    assert predict.view.plot.isVisible()
    user.window.grab().save(str(pictures / "窗口.png"))


def export_every_kind(user, folder):
    for _, suffix in file_kinds():
        # MATLAB runs only scripts with ASCII names, so any other would be renamed.
        path = folder / ("result.m" if suffix == ".m" else f"结果{suffix}")
        user.will_choose_file(path)
        user.press("Ctrl+E")
        user.qtbot.waitUntil(path.exists)
        assert path.stat().st_size > 100
    project = folder / "项目.thetalab"
    user.will_choose_file(project)
    user.press("Ctrl+S")
    user.open(project)
    assert user.document.path.samefile(project)


def play_every_lesson(user):
    for bundled in bundled_lessons():
        user.document.history.setClean()
        user.window.library.open(bundled)
        user.settle()
        for _ in user.document.project.lesson.steps[1:]:
            user.click(tr("Next"))
        assert user.analysis


def run_the_command(data, theta):
    def fit(*options):
        done = subprocess.run(
            [HOME / "bin/thetalab.exe", "fit", data, "--json", *options], capture_output=True
        )
        assert done.returncode == 0, done.stderr.decode(errors="replace")
        return json.loads(done.stdout)

    np.testing.assert_allclose([each["estimate"] for each in fit()["coefficients"]], theta)
    assert fit("--term", "面积^2")["coefficients"][1]["term"] == "面积^2"
    for options in (
        "--lasso best",
        "--auto --gaps fill",
        "--absorb 城区 --errors cluster:房龄 --weights 面积 --folds 5",
        "--term 面积 --term 2*面积 --solver descent --optimiser adam --batch-size 8",
    ):
        assert fit(*options.split())["rows_used"] == 48


def tour(folder):
    assert Path(model.__file__).is_relative_to(HOME)
    # The clicks cannot reach Windows' own file dialog.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    sys.excepthook = lambda *fault: FAULTS.append(traceback.print_exception(*fault))
    with Stopwatch() as watch:
        user = watch.user
        user.document.failed.connect(lambda cause: FAULTS.append(print(cause)))
        theta = read_every_kind(user, folder / "数据")
        show_every_pane(user, folder)
        export_every_kind(user, folder)
        play_every_lesson(user)
        user.menu("View", "Language / 语言", "简体中文")
        assert "代价函数" in user.reads()
        play_every_lesson(user)
    run_the_command(folder / "数据" / "房价.xlsx", theta)
    assert not FAULTS


if __name__ == "__main__":
    tour(Path(sys.argv[1]))
