"""Opens a sheet of an xlsx, xls or ods workbook as CSV, so that one reader serves every kind of file."""

import json
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

from model.base import limits
from model.base.messages import Refusal, listing, out_of_memory, refusal
from model.base.progress import Progress
from model.table.read_options import ReadOptions

POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Sheet:
    name: str
    # Of all the sheets in the workbook.
    names: tuple[str, ...]
    csv: bytes


def read_sheet(path: Path, options: ReadOptions, max_rows: int | None, progress: Progress) -> Sheet:
    _check_unpacked_size(path)
    request = json.dumps([str(path), options.sheet, options.decimal or ".", max_rows])
    # -P keeps the modules beside the script from hiding those of the standard library.
    command = [sys.executable, "-P", str(Path(__file__).with_name("sheet_to_csv.py")), request]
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
        # A process killed without a word was taking too much memory.
        raise out_of_memory() if not errors or b"memory" in errors.lower() else _damaged(path)
    first_line, _, text = output.partition(b"\n")
    answer = json.loads(first_line)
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
    return Sheet(answer["sheet"], tuple(answer["sheets"]), text)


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


def _damaged(path: Path) -> Refusal:
    return refusal(
        "unreadable_workbook",
        "{name} is a binary file that cannot be read as an xlsx, xls or ods workbook. "
        "It may be damaged, or of another kind.",
        name=path.name,
    )
