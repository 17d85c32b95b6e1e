"""The options that say what is predicted, written and printed."""

import argparse
from collections.abc import Callable
from pathlib import Path

from model.export.outcome import Part
from model.project.recognition import SUFFIX


def _ending_in(*suffixes: str) -> Callable[[str], Path]:
    def path(text: str) -> Path:
        if Path(text).suffix.lower() not in suffixes:
            raise argparse.ArgumentTypeError(f"the name must end in {' or '.join(suffixes)}")
        return Path(text)

    return path


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("results").add_argument
    add("--predict", type=Path, metavar="FILE", help="predict every row of this file")
    add("--save", type=_ending_in(SUFFIX), metavar="FILE.thetalab", help="write a project")
    add(
        "--export",
        type=_ending_in(".py", ".m", ".csv", ".xlsx", ".html", ".tex"),
        action="append",
        default=[],
        metavar="FILE",
        help="write a script (.py, .m), a table (.csv), every table (.xlsx), a report (.html) or the "
        "table of models (.tex); repeatable",
    )
    add(
        "--table",
        choices=[part.value for part in Part],
        help="the table to export (default for .csv: predictions with --predict, otherwise data)",
    )
    add("--json", action="store_true", help="print JSON")


def check(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    if options.table and not any(path.suffix.lower() in (".csv", ".xlsx") for path in options.export):
        parser.error("--table needs --export with a .csv or .xlsx file")
    if options.table == Part.PREDICTIONS and not options.predict:
        parser.error("--table predictions needs --predict")
