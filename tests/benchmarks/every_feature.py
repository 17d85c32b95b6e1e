"""Every feature, once, through the window and the command, on inputs of many shapes."""

import json
import subprocess
import sys
import time
from collections import defaultdict

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView

from model.features.parser import parse_term
from model.features.spec import Gaps
from model.settings.errors import ErrorKind
from model.solvers.descent.settings import Optimiser
from model.solvers.lasso.path import largest_lasso
from tests.benchmarks import inputs
from tests.benchmarks.stopwatch import Stopwatch
from tests.benchmarks.timing import THETALAB, duration, print_heading, print_row, process

# For each, its file and the formulas added to the default features.
SHAPES = {
    "50": (lambda: inputs.plain_file(50), []),
    "100k": (lambda: inputs.plain_file(100_000), []),
    "1M": (lambda: inputs.plain_file(1_000_000), []),
    "10M": (lambda: inputs.plain_file(10_000_000), []),
    "500-features": (lambda: inputs.plain_file(50_000, 500), []),
    "1000-levels": (inputs.category_file, ["x1", "x2", "x3", "x4", "x5", "shop"]),
    "polynomial": (inputs.polynomial_file, ["x1", "x1^2", "x1^3", "x1^4", "x1^5"]),
    "GBK": (inputs.gbk_file, []),
    "workbook": (inputs.workbook_file, []),
    "wide": (lambda: inputs.plain_file(2000, 20_000), []),
}
TABS = ["Contour", "Surface", "θ path", "Working", "Fit", "Residuals", "Checks", "Correlation", "Validation"]
TABS += ["Statistics", "Suggest", "Compare", "Predict"]
# Each is one edit, which is undone before the next.
EDITS = {
    "Momentum": {"optimiser": Optimiser.MOMENTUM},
    "Adam in batches of 32": {"optimiser": Optimiser.ADAM, "batch_size": 32},
    "Weights": {"weights": parse_term("1/(1 + x1^2)")},
    "HC3 errors": {"errors_kind": ErrorKind.HC3},
    "Fill gaps": {"gaps": Gaps.FILL},
    "Ridge": {"ridge": 1.0},
}
COMMANDS = {"--folds": "10", "--errors": "hc1"}


def _window_actions(user, path, formulas):
    def choosing(name, keys):
        def act():
            user.will_choose_file(user.folder / name)
            user.press(keys)
            user.qtbot.waitUntil((user.folder / name).exists)

        return act

    yield (
        "Open, fit and validate",
        lambda: (user.open(path), [user.type("Formula", text) for text in formulas]),
    )
    yield "Add a feature", lambda: user.type("Formula", "abs(x1 - 2000)" if formulas else "x1^2")
    user.press("Ctrl+D")
    user.press("Ctrl+Z")
    user.press("Ctrl+D")
    yield "New α", lambda: user.type("Learning rate α", "0.0001")
    yield "New scaling", lambda: user.choose("Scaling", "Mean: (x − μ) / range")
    for title in TABS:
        yield f"{title} tab", lambda title=title: user.tab(title)
        user.tab("Fit" if user.document.workspace == "analyse" else "Cost")
        user.tab("Model")
    user.tab("Cost")
    lasso = {"lasso": largest_lasso(user.analysis.problem) / 2}
    for name, changes in {**EDITS, "Lasso": lasso}.items():
        yield name, lambda changes=changes: user.document.edit("", **changes)
        user.press("Ctrl+Z")
    table = user.window.workbench.data.findChild(QTableView)
    user.click_cell(table, 3, 1)
    yield "Sort", lambda: user.menu("Data", "Sort descending")
    yield "Exclude a row", lambda: user.menu("Data", "Exclude the selected rows")
    table.setFocus()
    yield "Select all", lambda: user.press("Ctrl+A")
    header = table.horizontalHeader().viewport()
    yield "Click a heading", lambda: QTest.mouseClick(header, Qt.MouseButton.LeftButton, pos=QPoint(20, 8))
    yield "Save", choosing("saved.thetalab", "Ctrl+S")
    yield "Reopen", choosing("saved.thetalab", "Ctrl+O")
    yield "Export the report", choosing("report.html", "Ctrl+E")


def _measure(shape):
    make, formulas = SHAPES[shape]
    path, times, stalls = make(), {}, {}
    with Stopwatch() as watch:
        fitted, validated = [], []
        watch.user.document.fitter.validated.connect(lambda: validated.append(time.perf_counter()))
        watch.user.document.fitter.analysed.connect(lambda: fitted.append(time.perf_counter()))
        for name, action in _window_actions(watch.user, path, formulas):
            start = time.perf_counter()
            times[name], stalls[name] = watch.time(action)
            if name == "Add a feature":
                times["… to the exact result"] = next(at for at in fitted if at > start) - start
            if name in ("Add a feature", "Fill gaps", "Ridge"):
                times[f"{name}: to the validated error"] = next(at for at in validated if at > start) - start
            print(
                f"{shape}: {name}: {duration(times[name])}, stall {duration(stalls[name])}", file=sys.stderr
            )
        fit = [THETALAB, "fit", path, *(f"--term={text}" for text in formulas)]
        cells = {name: duration(taken) for name, taken in times.items()}
        cells["**Longest stall**"] = duration(max(stalls.values()))
        taken, peak = process(*fit)
        cells |= {"`fit`": duration(taken), "`fit`, peak memory": f"{peak:,.0f} MB"}
        for option, value in (*COMMANDS.items(), ("--export", watch.user.folder / "table.csv")):
            cells[f"`fit {option}`"] = duration(process(*fit, option, value)[0])
    return cells


def report(shapes):
    rows = defaultdict(list)
    for shape in shapes:
        SHAPES[shape][0]()
        # A process of its own, so that each input meets a freshly started window.
        run = subprocess.run([sys.executable, "-m", __name__, shape], check=True, stdout=subprocess.PIPE)
        for name, cell in json.loads(run.stdout).items():
            rows[name].append(cell)
    print_heading("", *shapes)
    for name, cells in rows.items():
        print_row(name, *cells)


if __name__ == "__main__":
    print(json.dumps(_measure(sys.argv[1])))
