"""A program of its own: writes one sheet of a workbook as CSV, and then a line of JSON about it.

calamine cannot be interrupted, and aborts its process when memory runs out. Here neither harms the window.
"""

import csv
import io
import json
import sys
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from model.reading.workbooks import ods, xlsx
from model.reading.workbooks.marks import Marks, cell_name

ROWS_JUDGED = 50


class Request(NamedTuple):
    path: str
    sheet: str | None
    decimal: str
    max_rows: int | None
    skips_hidden_rows: bool
    # Whether a cell shown as 5% is written so. It is 0.05 either way.
    wants_percentages: bool


def cell_text(cell: object, decimal: str) -> str:
    if isinstance(cell, timedelta):
        cell = cell / timedelta(days=1)
    if isinstance(cell, float):
        text = repr(cell).removesuffix(".0")
        # 1.2340 cannot be taken for thousands, as 1.234 can.
        return (text + "0" if text[-4:-3] == "." else text).replace(".", decimal)
    # One line for each row keeps the sheet's row numbers.
    return " ".join(str(cell).splitlines())


def holds_table(sheet: CalamineSheet) -> bool:
    """Unlike a cover or a sheet of notes, it has rows with a number and something beside it."""
    rows = [[cell for cell in row if cell != ""] for row in sheet.to_python(nrows=ROWS_JUDGED)]
    return sum(len(row) > 1 and any(map(is_number, row)) for row in rows) > max(1, sum(map(bool, rows)) // 3)


def is_number(cell: object) -> bool:
    return isinstance(cell, int | float) or (isinstance(cell, str) and cell.strip("-.,0123456789") == "")


def open_workbook(path: str) -> CalamineWorkbook:
    """Given a file object, calamine goes by the content. Only by the extension does it say what is wrong."""
    try:
        with Path(path).open("rb") as file:
            return CalamineWorkbook.from_filelike(file)
    except PasswordError:
        raise
    except CalamineError:
        return CalamineWorkbook.from_path(path)


def open_sheet(workbook: CalamineWorkbook, name: str, request: Request) -> tuple[CalamineSheet, Marks]:
    marks = Marks()
    if is_zipfile(request.path):
        with ZipFile(request.path) as archive:
            if ods.CONTENT in archive.namelist():
                marks = ods.ods_marks(archive, name, request.wants_percentages)
            elif xlsx.WORKBOOK in archive.namelist():
                marks, trimmed = xlsx.xlsx_marks(archive, name, request.wants_percentages)
                workbook = CalamineWorkbook.from_filelike(trimmed) if trimmed else workbook
    else:
        from model.reading.workbooks.xls import xls_marks

        marks = xls_marks(request.path, name, request.wants_percentages)
    with suppress(MergedCellsNotSupported):
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        marks.merged = sheet.merged_cell_ranges
        return sheet, marks
    return workbook.get_sheet_by_name(name, load_merged_cells=False), marks


def first_table(
    workbook: CalamineWorkbook, names: list[str], request: Request
) -> tuple[CalamineSheet, Marks]:
    hidden = {sheet.name for sheet in workbook.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible}
    fallback = None
    for name in sorted(names, key=hidden.__contains__):
        opened = open_sheet(workbook, name, request)
        if holds_table(opened[0]) or opened[1].uncalculated:
            return opened
        if fallback is None or not fallback[0].height:
            fallback = opened
    if fallback is None:
        raise CalamineError
    return fallback


def filled_rows(sheet: CalamineSheet, marks: Marks, margin: int) -> Iterator[list[Any]]:
    """A merged cell is in each cell that it covers, but spreads sideways only in a row of figures."""
    starting = defaultdict(list)
    covered: Counter[int] = Counter()
    for (top, left), (bottom, right) in marks.merged:
        if 0 <= left - margin < sheet.width:
            places = range(left - margin, min(right - margin + 1, sheet.width))
            starting[top].append((places, bottom))
            covered.update(dict.fromkeys(places[1:], bottom - top + 1))
    # A column that is mostly covered only makes its neighbour wider.
    spacers = {place for place, count in covered.items() if 2 * count >= sheet.height}
    running: list[tuple[range, int, Any]] = []
    for number, row in enumerate(sheet.iter_rows()):
        if running or number in starting:
            running = [merge for merge in running if merge[1] >= number]
            running += [(places, bottom, row[places[0]]) for places, bottom in starting[number]]
            merged = {place for places, _, _ in running for place in places}
            has_figures = any(
                isinstance(cell, int | float) for at, cell in enumerate(row) if at not in merged
            )
            for places, _, value in running:
                row[places[0]] = value
                for place in set(places[1:]) - spacers if has_figures else ():
                    row[place] = value
        yield row


def write_rows(
    output: io.TextIOWrapper, sheet: CalamineSheet, marks: Marks, request: Request
) -> dict[str, Any]:
    """Returns the hidden rows and columns that hold something."""
    # calamine gives the empty rows above the cells, but not the empty columns beside them.
    margin = sheet.start[1] if sheet.start else 0
    hidden = [place for place in range(sheet.width) if place + margin in marks.hidden_columns]
    hidden_rows, hidden_places = [], set()
    changed = defaultdict(list)
    for number, column in marks.uncalculated | marks.percentages:
        if 0 <= column - margin < sheet.width:
            changed[number].append(column - margin)
    writer = csv.writer(output, lineterminator="\n")
    for number, row in enumerate(
        islice(filled_rows(sheet, marks, margin), request.max_rows) if sheet.height else ()
    ):
        for place in changed.get(number, ()):
            if (number, place + margin) in marks.uncalculated:
                row[place] = ""
            elif type(row[place]) in (int, float):
                row[place] = f"{Decimal(repr(row[place])).scaleb(2):.17f}%".replace(".", request.decimal)
        hidden_places.update([place for place in hidden if row[place] != ""])
        if number in marks.hidden_rows and any(cell != "" for cell in row):
            hidden_rows.append(number + 1)
            if request.skips_hidden_rows:
                row = []
        writer.writerow([cell_text(cell, request.decimal) for cell in row])
    return {"hidden_rows": hidden_rows, "hidden_places": sorted(hidden_places)}


def convert(output: io.TextIOWrapper, request: Request) -> dict[str, Any]:
    workbook = open_workbook(request.path)
    names = [sheet.name for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if request.sheet is None:
        sheet, marks = first_table(workbook, names, request)
    elif request.sheet in names:
        sheet, marks = open_sheet(workbook, request.sheet, request)
    else:
        return {"problem": "sheet", "sheets": names}
    return write_rows(output, sheet, marks, request) | {
        "sheet": sheet.name,
        "sheets": names,
        "uncalculated": [cell_name(place) for place in sorted(marks.uncalculated) if place[0] >= 0],
        "far_off": [cell_name(place) for place in marks.far_off],
    }


def main(request: str) -> None:
    with io.TextIOWrapper(sys.stdout.buffer, "utf-8", "replace", newline="") as output:
        try:
            answer = convert(output, Request(*json.loads(request)))
        except PasswordError:
            answer = {"problem": "password"}
        except (CalamineError, BadZipFile, ParseError, zlib.error) as error:
            answer = {"problem": "size" if "limit" in str(error).lower() else "damaged"}
        output.write("\n" + json.dumps(answer))
