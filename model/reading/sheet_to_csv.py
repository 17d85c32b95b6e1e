"""A program of its own: writes a line of JSON about a workbook, and then one of its sheets as CSV.

calamine cannot be interrupted, and aborts its process when memory runs out. Here neither harms the window.
The one argument is JSON too: the path, the sheet or null, the decimal mark, and the most rows or null.
"""

import csv
import io
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import islice
from pathlib import Path
from typing import Any

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotLoaded,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

ROWS_JUDGED = 50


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


def open_sheet(workbook: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return workbook.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:
        return workbook.get_sheet_by_name(name, load_merged_cells=False)


def filled_rows(sheet: CalamineSheet) -> Iterator[list[Any]]:
    """A cell merged over several rows is in each of them. One merged over columns is mostly a title."""
    # calamine gives the empty rows above the cells, but not the empty columns beside them.
    margin = sheet.start[1] if sheet.start else 0
    merged: dict[int, list[tuple[int, int]]] = defaultdict(list)
    with suppress(MergedCellsNotLoaded, MergedCellsNotSupported):
        for (top, left), (bottom, _) in sheet.merged_cell_ranges:
            merged[top].append((left - margin, bottom))
    above: list[Any] = []
    running: list[tuple[int, int]] = []
    for number, row in enumerate(sheet.iter_rows()):
        for place, _ in running:
            row[place] = above[place]
        yield (above := row)
        if running or number in merged:
            running = [
                (place, end)
                for place, end in running + merged[number]
                if end > number and 0 <= place < len(row)
            ]


def first_table(workbook: CalamineWorkbook, names: list[str]) -> CalamineSheet:
    hidden = {sheet.name for sheet in workbook.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible}
    fallback = None
    for name in sorted(names, key=hidden.__contains__):
        sheet = open_sheet(workbook, name)
        if holds_table(sheet):
            return sheet
        if fallback is None or not fallback.height:
            fallback = sheet
    if fallback is None:
        raise ValueError(names)
    return fallback


def convert(
    output: io.TextIOWrapper, path: str, wanted: str | None, decimal: str, max_rows: int | None
) -> None:
    # Given a file object, calamine goes by the content and not by the extension.
    with Path(path).open("rb") as file:
        workbook = CalamineWorkbook.from_filelike(file)
    names = [sheet.name for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if wanted is not None and wanted not in names:
        print(json.dumps({"problem": "sheet", "sheets": names}), file=output)
        return
    sheet = first_table(workbook, names) if wanted is None else open_sheet(workbook, wanted)
    print(json.dumps({"sheet": sheet.name, "sheets": names}), file=output)
    rows = islice(filled_rows(sheet), max_rows) if sheet.height else ()
    csv.writer(output, lineterminator="\n").writerows(
        [cell_text(cell, decimal) for cell in row] for row in rows
    )


if __name__ == "__main__":
    with io.TextIOWrapper(sys.stdout.buffer, "utf-8", "replace", newline="") as stream:
        try:
            convert(stream, *json.loads(sys.argv[1]))
        except PasswordError:
            print(json.dumps({"problem": "password"}), file=stream)
