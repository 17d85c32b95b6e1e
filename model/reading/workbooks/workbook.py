"""Opens a sheet of an xlsx, xls or ods workbook as CSV, so that one reader serves every kind of file."""

import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from model.base import limits
from model.base.messages import Message, Offer, Refusal, listing, notice, phrase, refusal, warning
from model.base.progress import Progress
from model.table.read_options import ReadOptions

POLL_SECONDS = 0.05
# The child is isolated from the environment, and finds its modules exactly where this process does.
_PROGRAM = (
    "import sys; sys.path[:] = sys.argv[2:]; "
    "from model.reading.workbooks.sheet_to_csv import main; main(sys.argv[1])"
)


@dataclass(frozen=True)
class Sheet:
    name: str
    # Of all the sheets in the workbook.
    names: tuple[str, ...]
    csv: bytes
    # Of the hidden columns, among the cells of a row.
    hidden_places: frozenset[int]
    notices: tuple[Message, ...]


def read_sheet(
    path: Path, options: ReadOptions, max_rows: int | None, wants_percentages: bool, progress: Progress
) -> Sheet:
    _check_unpacked_size(path)
    decimal = options.decimal or "."
    request = [str(path), options.sheet, decimal, max_rows, options.skip_hidden_rows, wants_percentages]
    command = [sys.executable, "-I", "-c", _PROGRAM, json.dumps(request), *sys.path]
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as process:
        try:
            output, errors = _wait(process, progress)
        finally:
            process.kill()
    if process.returncode:
        raise _failure(path, errors.decode(errors="replace").strip())
    text, _, last_line = output.rpartition(b"\n")
    answer = json.loads(last_line)
    if answer.get("problem") == "damaged":
        raise _damaged(path)
    if answer.get("problem") == "size":
        raise _too_spread_out(path)
    if answer.get("problem") == "password":
        raise refusal(
            "protected_workbook", "{name} needs a password. Save a copy without one.", name=path.name
        )
    if answer.get("problem") == "sheet":
        raise refusal(
            "unknown_sheet",
            "{name} has no sheet named “{sheet}”. Its sheets are: {sheets}.",
            name=path.name,
            sheet=options.sheet,
            sheets=listing(answer["sheets"]),
        )
    notices = tuple(_notices(answer, options))
    return Sheet(answer["sheet"], tuple(answer["sheets"]), text, frozenset(answer["hidden_places"]), notices)


def _notices(answer: dict[str, Any], options: ReadOptions) -> Iterator[Message]:
    if options.sheet is None and (others := [name for name in answer["sheets"] if name != answer["sheet"]]):
        yield notice(
            "sheet_chosen",
            "This is the sheet “{sheet}”. The workbook also has {others} (--sheet).",
            sheet=answer["sheet"],
            others=listing([f"“{other}”" for other in others]),
        )
    if (rows := answer["hidden_rows"]) and options.skip_hidden_rows:
        yield notice("hidden_rows", "The sheet's hidden rows ({rows}) are left out.", rows=listing(rows))
    elif rows:
        yield warning(
            "hidden_rows",
            "The sheet has hidden rows ({rows}), which are read like the others (--skip-hidden-rows).",
            rows=listing(rows),
        ).offering(Offer(phrase("Leave them out"), {"skip_hidden_rows": True}, "reading"))
    if cells := answer["uncalculated"]:
        yield warning(
            "uncalculated_formulas",
            "The workbook holds no result for the formulas in {cells}, so they count as missing. Open it in "
            "a spreadsheet, save it, and reload.",
            cells=listing(cells),
        )
    if cells := answer["far_off"]:
        yield notice("far_off_cells", "Cells far from the table ({cells}) are skipped.", cells=listing(cells))


def _wait(process: "subprocess.Popen[bytes]", progress: Progress) -> tuple[bytes, bytes]:
    while True:
        progress(0)
        try:
            return process.communicate(timeout=POLL_SECONDS)
        except subprocess.TimeoutExpired:
            continue


def _check_unpacked_size(path: Path) -> None:
    size = path.stat().st_size
    if zipfile.is_zipfile(path):
        try:
            with zipfile.ZipFile(path) as archive:
                size = sum(member.file_size for member in archive.infolist())
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise _damaged(path) from None
    if size > limits.MAX_WORKBOOK_BYTES:
        raise refusal(
            "workbook_too_large",
            "{name} unpacks to {size:,} MB, and the limit for a workbook is {limit:,} MB. "
            "Save the sheet as CSV.",
            name=path.name,
            size=size >> 20,
            limit=limits.MAX_WORKBOOK_BYTES >> 20,
        )


def _failure(path: Path, errors: str) -> Refusal:
    # A process killed without a word was taking too much memory.
    if not errors or re.search("MemoryError|memory allocation", errors):
        return _too_spread_out(path)
    return refusal(
        "workbook_reader_failed",
        "The workbook reader failed on {name}: {cause}. Saving the sheet as CSV gets round it.",
        name=path.name,
        cause=errors.splitlines()[-1][:200],
    )


def _too_spread_out(path: Path) -> Refusal:
    return refusal(
        "workbook_too_large",
        "A sheet of {name} spans more cells than there is memory for. Delete any cells that lie far from "
        "the table, or save the table as CSV.",
        name=path.name,
    )


def _damaged(path: Path) -> Refusal:
    return refusal(
        "unreadable_workbook",
        "{name} is a binary file that cannot be read as an xlsx, xls or ods workbook. "
        "It may be damaged, or of another kind.",
        name=path.name,
    )
