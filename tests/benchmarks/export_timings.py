"""Every export through the window: its time, and the longest stall. Give it the numbers of rows."""

import sys

from tests.benchmarks import inputs
from tests.benchmarks.stopwatch import Stopwatch
from tests.benchmarks.timing import duration, print_heading, print_row

SIZES = (50, 100_000, 1_000_000)
FILES = {
    "Report, HTML": "report.html",
    "Report, PDF": "report.pdf",
    "Workbook": "results.xlsx",
    "Data as CSV": "fitted.csv",
    "NumPy script": "fit.py",
}
COPIES = {
    "Copy the formula": ("Edit", "Copy equation", "As a spreadsheet formula"),
    "Copy the table of models": ("File", "Export", "Table of models", "Copy for a word processor"),
}


def _measure(rows):
    with Stopwatch() as watch:
        user = watch.user

        def export(name):
            user.will_choose_file(user.folder / name)
            user.press("Ctrl+E")
            user.qtbot.waitUntil((user.folder / name).exists)

        watch.time(lambda: user.open(inputs.plain_file(rows)))
        user.press("Ctrl+D")
        watch.time(lambda: user.type("Formula", "x1^2"))
        timed = {title: watch.time(lambda name=name: export(name)) for title, name in FILES.items()}
        return timed | {
            title: watch.time(lambda path=path: user.menu(*path)) for title, path in COPIES.items()
        }


def report(sizes=SIZES):
    columns = [_measure(rows) for rows in sizes]
    print_heading("", *(f"{rows:,} × 20" for rows in sizes))
    for title in columns[0]:
        print_row(title, *(duration(column[title][0]) for column in columns))
    print_row("**Longest stall**", *(duration(max(stall for _, stall in each.values())) for each in columns))


if __name__ == "__main__":
    report([int(rows) for rows in sys.argv[1:]] or SIZES)
