"""The options of `thetalab fit`, and the settings that they stand for."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from model.export.outcome import Part
from model.features.parser import parse_term
from model.features.scaling import Scaling
from model.project.recognition import SUFFIX
from model.settings.settings import Settings, Solver
from model.settings.validation import Scheme
from model.table.amending import amend
from model.table.read_options import ReadOptions
from model.table.table import Kind, Table

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "pipe": "|", "space": " "}


def _separator(text: str) -> str:
    separator = _SEPARATORS.get(text.lower(), text)
    if len(separator) != 1:
        raise argparse.ArgumentTypeError("give one character, or comma, semicolon, tab, pipe or space")
    return separator


def _assignment(text: str) -> tuple[str, str]:
    column, equals, value = text.rpartition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write it as COLUMN=VALUE")
    return column, value


def _kind(text: str) -> tuple[str, Kind]:
    column, kind = _assignment(text)
    if kind not in tuple(Kind):
        raise argparse.ArgumentTypeError(f"the type must be one of {', '.join(Kind)}")
    return column, Kind(kind)


def _ending_in(*suffixes: str) -> Callable[[str], Path]:
    def path(text: str) -> Path:
        if Path(text).suffix.lower() not in suffixes:
            raise argparse.ArgumentTypeError(f"the name must end in {' or '.join(suffixes)}")
        return Path(text)

    return path


def parse_options(arguments: Sequence[str]) -> argparse.Namespace:
    parser = _make_parser()
    options = parser.parse_args(arguments)
    if options.table and not any(path.suffix.lower() in (".csv", ".xlsx") for path in options.export):
        parser.error("--table needs --export with a .csv or .xlsx file")
    if options.table == Part.PREDICTIONS and not options.predict:
        parser.error("--table predictions needs --predict")
    return options


def _make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="thetalab fit", description="Fit a linear model and print it.")
    parser.add_argument("file", type=Path, metavar="FILE", help="a data file or a .thetalab project")

    add = parser.add_argument_group("model").add_argument
    add("--target", metavar="NAME", help="a column or a term (default: the last number column)")
    add(
        "--term",
        action="append",
        metavar="EXPR",
        help="such as area^2; repeatable (default: suitable columns)",
    )
    add("--intercept", action=argparse.BooleanOptionalAction, help="fit with θ₀ (the default), or without")
    add("--scaling", type=Scaling, choices=list(Scaling), help="default: standard")
    add("--ridge", type=float, metavar="LAMBDA", help="the penalty on the scaled θ (default: 0)")

    solver = parser.add_argument_group("solver")
    solver.add_argument("--solver", type=Solver, choices=list(Solver), help="default: normal")
    solver.add_argument("--alpha", type=float, metavar="A", help="the learning rate (default: from the data)")
    solver.add_argument("--iterations", type=int, metavar="N", help="default: 10000")
    add = solver.add_mutually_exclusive_group().add_argument
    add("--tolerance", type=float, metavar="T", help="stop when J falls by less than T·J (default: 1e-12)")
    add("--absolute-tolerance", type=float, metavar="E", help="stop when J falls by less than E")

    add = parser.add_argument_group("results").add_argument
    add("--folds", type=int, metavar="K", help="cross-validate; K = rows used is leave-one-out")
    add("--validate", action="store_true", help="validate as the project says (default: 10 folds)")
    add("--seed", type=int, metavar="N", help="shuffles the folds (default: 0)")
    add("--predict", type=Path, metavar="FILE", help="predict every row of this file")
    add("--save", type=_ending_in(SUFFIX), metavar="FILE.thetalab", help="write a project")
    add(
        "--export",
        type=_ending_in(".py", ".m", ".csv", ".xlsx", ".html"),
        action="append",
        default=[],
        metavar="FILE",
        help="write a script (.py, .m), a table (.csv), every table (.xlsx) or a report (.html); repeatable",
    )
    add(
        "--table",
        choices=[part.value for part in Part],
        help="the table to export (default for .csv: predictions with --predict, otherwise data)",
    )
    add("--json", action="store_true", help="print JSON")

    add = parser.add_argument_group("reading (default: detected)").add_argument
    add("--encoding", metavar="NAME", help="such as utf-8 or gbk")
    add("--separator", type=_separator, metavar="S", help="a character, tab or space")
    add("--decimal", choices=[".", ","], metavar="MARK", help="a point or a comma")
    add("--header-row", type=int, metavar="N", help="the line that names the columns; 0 for none")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--day-first", action="store_true", default=None, help="01/02/2024 is 1 February")
    add("--month-first", dest="day_first", action="store_false", default=None, help="01/02/2024 is 2 January")
    add("--text-na", choices=["missing", "level"], help="what NA or None means in a text column")
    add("--keep-totals", action="store_true", help="a last row that sums the others is data")
    add("--fill-short-rows", action="store_true", help="a row with too few cells lacks only its last ones")
    add("--type", type=_kind, action="append", default=[], metavar="COLUMN=TYPE", help="/".join(Kind))
    add(
        "--missing",
        type=_assignment,
        action="append",
        default=[],
        metavar="COLUMN=VALUE",
        help="such as x=-200",
    )
    return parser


def _given(options: argparse.Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(options, name, None)) is not None}


def reading_from(options: argparse.Namespace) -> ReadOptions:
    reading = ReadOptions(**_given(options, *(field.name for field in fields(ReadOptions))))
    return replace(reading, text_na_missing=options.text_na == "missing") if options.text_na else reading


def settings_from(options: argparse.Namespace, table: Table, base: Settings) -> Settings:
    """`base`, changed by whatever was given."""
    amendments = replace(
        base.amendments,
        kinds=(*base.amendments.kinds, *options.type),
        missing=(*base.amendments.missing, *options.missing),
    )
    named = amend(table, replace(amendments, kinds=(), missing=(), edits=()))
    for name, _ in (*options.type, *options.missing):
        named.column(name)
    descent = replace(base.descent, **_given(options, "alpha", "iterations"))
    for tolerance, absolute in ((options.tolerance, False), (options.absolute_tolerance, True)):
        if tolerance is not None:
            descent = replace(descent, tolerance=tolerance, absolute=absolute)
    validation = replace(base.validation, **_given(options, "folds", "seed"))
    settings = replace(
        base,
        **_given(options, "intercept", "scaling", "solver", "ridge"),
        descent=descent,
        validation=validation if options.folds is None else replace(validation, scheme=Scheme.K_FOLD),
        amendments=amendments,
    )
    if options.target is not None:
        target = parse_term(options.target, named.by_name)
        kept = settings.terms and tuple(term for term in settings.terms if term != target)
        settings = replace(settings, target=target, terms=kept)
    if options.term:
        terms = tuple(parse_term(text, named.by_name) for text in options.term)
        settings = replace(settings, terms=terms, switched_off=frozenset())
    return settings
