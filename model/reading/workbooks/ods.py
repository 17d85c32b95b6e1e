"""The marks of an ods sheet."""

import io
import re
from xml.etree import ElementTree
from zipfile import ZipFile

from model.reading.workbooks.marks import Marks

CONTENT = "content.xml"
# Empty rows and columns are repeated to the end of the sheet.
MOST_REPEATS = 1 << 20
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"


def ods_marks(archive: ZipFile, sheet: str, wants_percentages: bool) -> Marks:
    xml, marks = archive.read(CONTENT), Marks()
    if not re.search(rb':visibility=|-spanned=|:formula=|"percentage"', xml):
        return marks
    name, row, column = None, 0, 0
    for event, element in ElementTree.iterparse(io.BytesIO(xml), ("start", "end")):
        tag = element.tag.removeprefix(_TABLE)
        if event == "start":
            name = element.get(_TABLE + "name") if tag == "table" else name
            continue
        is_hidden = element.get(_TABLE + "visibility") in ("collapse", "filter")
        if name == sheet and tag == "table-column":
            columns = range(column, column := column + _count(element, "columns-repeated"))
            marks.hidden_columns.update(columns if is_hidden else ())
        if name == sheet and tag == "table-row":
            rows = range(row, row := row + _count(element, "rows-repeated"))
            marks.hidden_rows.update(rows if is_hidden else ())
            _mark_cells(element, rows, marks, wants_percentages)
        if tag == "table-row":
            element.clear()
    return marks


def _count(element: ElementTree.Element, what: str) -> int:
    return min(int(element.get(f"{_TABLE}number-{what}", 1)), MOST_REPEATS)


def _mark_cells(line: ElementTree.Element, rows: range, marks: Marks, wants_percentages: bool) -> None:
    column = 0
    for cell in line:
        columns = range(column, column := column + _count(cell, "columns-repeated"))
        height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if height * width > 1:
            first = (rows[0], columns[0])
            marks.merged.append((first, (first[0] + height - 1, first[1] + width - 1)))
        if wants_percentages and cell.get(_VALUE_TYPE) == "percentage":
            marks.percentages.update((row, place) for row in rows for place in columns)
        if cell.get(_TABLE + "formula") and not cell.get(_VALUE_TYPE) and not len(cell):
            marks.uncalculated.add((rows[0], columns[0]))
