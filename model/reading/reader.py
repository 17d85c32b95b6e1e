"""The ways to get a Table: from a file, from the clipboard, for prediction, or blank."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa

from model.base.messages import (
    Message,
    Refusal,
    listing,
    notice,
    out_of_memory,
    phrase,
    refusal,
    unreadable_file,
)
from model.base.progress import Cancelled, Progress, unwatched
from model.reading.assembly import read_source
from model.reading.matching import Example
from model.reading.start import HEAD_ROWS
from model.reading.text.source import Source
from model.table.amending import amend
from model.table.amendments import Amendments
from model.table.read_options import ReadOptions
from model.table.table import Column, Kind, Table

DETECT = ReadOptions()
ATTEMPTS = 3
# How a zip (xlsx, ods) and an OLE file (xls) begin. Extensions often lie.
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PLAIN_ABOUT_THEIR_FILE = ("missing_column", "matched_by_position", "other_unit", "out_of_memory")


def read_table(path: Path, options: ReadOptions = DETECT, progress: Progress = unwatched) -> Table:
    return _read_file(path, options, progress)


def preview(path: Path, options: ReadOptions, rows: int, progress: Progress = unwatched) -> Table:
    """Reads only the first rows, and judges them by themselves."""
    return _read_file(path, options, progress, max_rows=max(rows, 1))


def read_pasted(text: str, options: ReadOptions = DETECT, progress: Progress = unwatched) -> Table:
    # Spreadsheets put tabs between the cells they copy.
    if options.separator is None and "\t" in text.strip():
        options = replace(options, separator="\t")
    name = phrase("The pasted text")
    with _refusing_failures(name):
        return read_source(Source(text.encode(errors="replace"), name, "utf-8", progress), options, progress)


def read_like(
    path: Path,
    training: Table,
    amendments: Amendments,
    needed: Sequence[str],
    options: ReadOptions = DETECT,
    progress: Progress = unwatched,
    is_scored: bool = False,
) -> Table:
    """A file to predict: those of the training columns that it has, and one row for each of its rows.

    `training` has the amendments already. A text column has levels of its own, in the training spelling.
    The file may have the training file's names, or those given since. The result has the latter.
    """
    from model.table.editing import respelled_like, without_style

    try:
        table = _read_by_either_names(
            path, Example(training, needed, is_scored), amendments, options, progress
        )
    except Refusal as refused:
        raise Refusal(_about_new_file(refused.message)) from None
    columns = tuple(respelled_like(column, training.column(column.name)) for column in table.columns)
    kinds = tuple((column.name, column.kind) for column in columns)
    missing = tuple(
        (name, without_style(training.by_name.get(name), text)) for name, text in amendments.missing
    )
    table = amend(replace(table, columns=columns), Amendments(kinds, missing, merged=amendments.merged))
    return replace(table, notices=tuple(map(_about_new_file, table.notices)))


def _read_by_either_names(
    path: Path, example: Example, amendments: Amendments, options: ReadOptions, progress: Progress
) -> Table:
    """The present names go first, which matters when two columns have swapped theirs."""
    as_read = amendments.names_as_read
    try:
        return _read_file(path, options, progress, example)
    except Refusal:
        if as_read.keys() & example.needed:
            needed = [as_read.get(name, name) for name in example.needed]
            with suppress(Refusal):
                table = _read_file(
                    path,
                    options,
                    progress,
                    replace(example, table=example.table.renamed(as_read), needed=needed),
                )
                return table.renamed(dict(amendments.renamed))
        raise


def _about_new_file(message: Message) -> Message:
    """It may stand among messages about the training data, so it must say which file it means."""
    if message.code in _PLAIN_ABOUT_THEIR_FILE or message.arguments.keys() & {"name", "path"}:
        return message
    placed = phrase("In the file to predict: {message}", message=message)
    offers = tuple(offer for offer in message.offers if offer.applies_to == "reading")
    return replace(message, template=placed.template, arguments=placed.arguments, offers=offers)


def blank_table(names: Sequence[str] = ("x1", "x2", "y"), rows: int = 0) -> Table:
    """Empty cells to type into. A column becomes text or dates if that is what is typed first."""
    return Table(tuple(Column(name, Kind.NUMBER, np.full(rows, np.nan)) for name in names))


def _read_file(
    path: Path,
    options: ReadOptions,
    progress: Progress,
    example: Example | None = None,
    max_rows: int | None = None,
) -> Table:
    """A file that changes meanwhile is read again, since a mixture of two versions may look sound."""
    with _refusing_failures(path.name or str(path)):
        for _ in range(ATTEMPTS):
            before = _version(path)
            try:
                table = _read_once(path, options, progress, example, max_rows)
            except Exception as error:
                if isinstance(error, Cancelled) or _version(path) == before:
                    raise
            else:
                if _version(path) == before:
                    progress(1)
                    return replace(table, name=path.name, source=path)
    raise refusal(
        "file_changing",
        "{name} keeps changing while it is read. Wait until it is complete, or open a copy.",
        name=path.name,
    )


def _version(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns) if path.is_file() else ()


def _read_once(
    path: Path, options: ReadOptions, progress: Progress, example: Example | None, max_rows: int | None
) -> Table:
    if path.is_dir():
        raise refusal("not_a_file", "{path} is a folder, not a file.", path=str(path))
    # A pipe can be read only once.
    content = path if path.is_file() else path.read_bytes()
    if isinstance(content, Path) and is_workbook(content):
        return _read_workbook(path, options, progress, example, max_rows)
    if options.sheet is not None:
        raise refusal("no_sheets", "{name} is not a workbook, so it has no sheets (--sheet).", name=path.name)
    return read_source(
        Source(content, path.name, options.encoding, progress), options, progress, example, max_rows
    )


def is_workbook(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in WORKBOOK_SIGNATURES


def _read_workbook(
    path: Path, options: ReadOptions, progress: Progress, example: Example | None, max_rows: int | None
) -> Table:
    from model.reading.workbooks.workbook import read_sheet

    needed = None if options.transpose else max_rows and max_rows + (options.header_row or 0) + HEAD_ROWS
    # A file to predict is taken into the units of the training data, which may count in percent.
    sheet = read_sheet(path, options, needed, example is not None, progress)
    name = phrase("The sheet “{sheet}” of {name}", sheet=sheet.name, name=path.name)
    source = Source(sheet.csv, name, "utf-8", progress)
    hidden = () if options.transpose else sheet.hidden_places
    table = read_source(source, replace(options, separator=","), progress, example, max_rows, hidden)
    notices = (*sheet.notices, *table.notices)
    if names := [f"“{column.name}”" for column in table.columns if column.is_hidden and not example]:
        unused = notice(
            "hidden_columns",
            "The sheet hides {names}. Hidden columns are used only if you choose them.",
            names=listing(names),
        )
        notices = (unused, *notices)
    reading = replace(table.reading, encoding=None, separator=None, sheet=sheet.name)
    return replace(table, reading=reading, sheets=sheet.names, notices=notices)


@contextmanager
def _refusing_failures(name: object) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise out_of_memory() from None
    except pa.ArrowException as error:
        if "launch worker thread" not in str(error):
            raise
        raise out_of_memory() from None
    except OSError as error:
        # Windows denies a file that Excel has open, although its permissions allow it.
        if isinstance(error, PermissionError) and error.filename and os.access(error.filename, os.R_OK):
            raise refusal(
                "locked_file",
                "{name} is locked, most likely because it is open in Excel or another program. "
                "Close it there, or open a copy.",
                name=name,
            ) from None
        raise unreadable_file(name, error) from None
    except UnicodeError:
        raise refusal("wrong_encoding", "{name} is not in that encoding (--encoding).", name=name) from None
