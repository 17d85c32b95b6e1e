"""The window's own targets."""

import itertools
import sys

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from sklearn.linear_model import LinearRegression

from tests.benchmarks.inputs import numbers, plain_file
from tests.benchmarks.stopwatch import Stopwatch
from tests.benchmarks.timing import PROGRAMS, duration, medians, print_race, print_row, process, seconds


def launch(rows, rounds):
    starts = [
        lambda which=which: process(sys.executable, PROGRAMS / "launch.py", which)
        for which in ("thetalab", "bare")
    ]
    (ours, _), (bare, _) = medians(2 * rounds, *starts)
    print_row(
        "Launch to a usable window",
        duration(ours),
        f"bare window: {duration(bare)}",
        f"{ours / bare:.2f} of it",
        "1.5",
    )


def new_alpha(rows, rounds):
    times = []
    for size in (rows, 1000):
        with Stopwatch() as watch:
            watch.user.open(plain_file(size))
            times += medians(6 * rounds, _alpha_nudger(watch))
    print_row(
        "New α to redrawn curve",
        duration(times[0]),
        f"at 1,000 rows: {duration(times[1])}",
        f"{times[0] / times[1]:.2f} of it",
        "1; 30 ms",
    )


def _alpha_nudger(watch):
    slider = watch.user.find("Learning rate slider")
    keys = itertools.cycle([Qt.Key.Key_Left] * 10 + [Qt.Key.Key_Right] * 10)
    return lambda: watch.time(lambda: QTest.keyClick(slider, next(keys)), lambda: watch.user.analysis)[0]


def added_feature(rows, rounds):
    x, y = numbers(rows, 20)
    with Stopwatch() as watch:
        user, places = watch.user, itertools.cycle(range(20))
        user.open(plain_file(rows))

        def ours():
            user.click_cell(user.find("Features"), next(places))
            square = user.find("Square")
            taken, _ = watch.time(
                lambda: QTest.mouseClick(square, Qt.MouseButton.LeftButton), lambda: user.analysis
            )
            user.press("Ctrl+Z")
            return taken

        wider = np.asfortranarray(np.c_[x, x[:, 0] ** 2])
        taken, peer = medians(rounds, ours, lambda: seconds(lambda: LinearRegression().fit(wider, y)))
    print_race("Add a feature, to updated result", taken, "one scikit-learn refit", peer, "2×")
