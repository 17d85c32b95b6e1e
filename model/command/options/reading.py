"""The options that say how a file is read and amended."""

import argparse
from dataclasses import fields, replace

from model.command.options.values import assignment, given
from model.settings.settings import Settings
from model.table.amending import amend, check_level
from model.table.amendments import Amendments
from model.table.read_options import ReadOptions
from model.table.table import Kind, Table

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "pipe": "|", "space": " "}


def _separator(text: str) -> str:
    separator = _SEPARATORS.get(text.lower(), text)
    if len(separator) != 1:
        raise argparse.ArgumentTypeError("give one character, or comma, semicolon, tab, pipe or space")
    return separator


def _kind(text: str) -> tuple[str, Kind]:
    column, kind = assignment(text)
    if kind not in tuple(Kind):
        raise argparse.ArgumentTypeError(f"the type must be one of {', '.join(Kind)}")
    return column, Kind(kind)


def add_options(parser: argparse.ArgumentParser) -> None:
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
    add("--transpose", action="store_true", help="swap rows and columns: the variables are in rows")
    add("--skip-hidden-rows", action="store_true", help="leave out the rows that a workbook hides")
    add("--missing-name", choices=["first", "last"], help="the name that a header one name short lacks")
    add(
        "--merge",
        nargs=3,
        action="append",
        default=[],
        metavar=("COLUMN", "LEVEL", "INTO"),
        help="merge levels",
    )
    add("--type", type=_kind, action="append", default=[], metavar="COLUMN=TYPE", help="/".join(Kind))
    add(
        "--missing",
        type=assignment,
        action="append",
        default=[],
        metavar="COLUMN=VALUE",
        help="such as x=-200",
    )


def reading_from(options: argparse.Namespace) -> ReadOptions:
    names = [field.name for field in fields(ReadOptions) if hasattr(options, field.name)]
    return replace(
        ReadOptions(**given(options, *names)),
        text_na_missing=options.text_na and options.text_na == "missing",
        row_names=options.missing_name and options.missing_name == "first",
    )


def apply(options: argparse.Namespace, table: Table, settings: Settings) -> Settings:
    before = settings.amendments
    named = amend(table, Amendments(renamed=before.renamed, added=before.added))
    for name, *_ in (*options.type, *options.missing, *options.merge):
        named.column(name)
    amendments = before.followed_by(Amendments(tuple(options.type), tuple(options.missing)))
    for name, level, into in options.merge:
        check_level(amend(table, amendments).column(name), level)
        amendments = amendments.followed_by(Amendments(merged=((name, level, into),)))
    return settings.changed(amendments=amendments)
