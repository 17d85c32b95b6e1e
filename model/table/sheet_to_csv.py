"""A program of its own: writes a line of JSON about a workbook, and then one of its sheets as CSV.

calamine cannot be interrupted, and aborts its process when memory runs out. Here neither harms the window.
The one argument is JSON too: the path, the sheet or null, the decimal mark, and the most rows or null.
"""

import csv
import io
import json
import sys
from datetime import timedelta
from itertools import islice
from pathlib import Path

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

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


def first_table(workbook: CalamineWorkbook, names: list[str]) -> CalamineSheet:
    hidden = {sheet.name for sheet in workbook.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible}
    fallback = None
    for name in sorted(names, key=hidden.__contains__):
        sheet = workbook.get_sheet_by_name(name)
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
    sheet = first_table(workbook, names) if wanted is None else workbook.get_sheet_by_name(wanted)
    print(json.dumps({"sheet": sheet.name, "sheets": names}), file=output)
    rows = islice(sheet.iter_rows(), max_rows) if sheet.height else ()
    csv.writer(output, lineterminator="\n").writerows(
        [cell_text(cell, decimal) for cell in row] for row in rows
    )


if __name__ == "__main__":
    with io.TextIOWrapper(sys.stdout.buffer, "utf-8", "replace", newline="") as stream:
        try:
            convert(stream, *json.loads(sys.argv[1]))
        except PasswordError:
            print(json.dumps({"problem": "password"}), file=stream)
