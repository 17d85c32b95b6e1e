"""Tables of results as an xlsx workbook.

XlsxWriter makes the workbook and its headings. It takes a Python call for each cell and keeps only
16 digits, so the rows are made in Arrow and set into its sheets.
"""

import io
import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import xlsxwriter

from model.base.arrays import Vector
from model.base.atomic import Sources, replacing
from model.base.messages import Refusal, refusal
from model.base.progress import Progress, unwatched
from model.export.spreadsheet.literals import column_letters
from model.export.texts import as_bytes, column_writer, date_texts, filled, joined, number_texts, replaced
from model.table.arrow import strings
from model.table.result_table import (
    DATE_SERIAL,
    MOST_SHEET_COLUMNS,
    MOST_SHEET_ROWS,
    ResultTable,
    each_block,
    is_percentage,
)
from model.table.table import Column, Kind

LONGEST_CELL = 32_767
# More would need Zip64, which not every spreadsheet program reads.
LARGEST_SHEET_BYTES = 2_000_000_000
# Excel counts a 29 February 1900, so its days are right only from 1 March.
FIRST_SOUND_SERIAL = 61
_NUMBER_FORMATS = {
    "date": "yyyy-mm-dd",
    "time": "yyyy-mm-dd hh:mm:ss",
    "duration": "[h]:mm:ss",
    "percent": "0.0###%",
}


def write_workbook(
    path: Path, sheets: Sequence[ResultTable], sources: Sources, progress: Progress = unwatched
) -> None:
    for sheet in sheets:
        if sheet.row_count >= MOST_SHEET_ROWS or len(sheet.columns) > MOST_SHEET_COLUMNS:
            raise _too_large(sheet)
    outline, styles = _outline(sheets)
    by_member = {f"xl/worksheets/sheet{number}.xml": sheet for number, sheet in enumerate(sheets, 1)}
    with replacing(path, sources) as file, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as book:
        for name in outline.namelist():
            content = outline.read(name)
            with book.open(name, "w") as member:
                table_of_part = by_member.get(name)
                member.writelines(
                    _with_rows(content, table_of_part, styles, progress) if table_of_part else [content]
                )


def _too_large(sheet: ResultTable) -> Refusal:
    return refusal(
        "too_large_for_excel",
        "“{title}” is too large for a workbook, with {rows:,} rows and {columns:,} columns. A sheet holds "
        "1,048,575 rows, 16,384 columns and 2 GB. Export it as CSV instead.",
        title=sheet.title,
        rows=sheet.row_count,
        columns=len(sheet.columns),
    )


def _outline(sheets: Sequence[ResultTable]) -> tuple[ZipFile, dict[str, int]]:
    """The workbook with an empty first row in each sheet, and the number of each style in it."""
    buffer = io.BytesIO()
    book = xlsxwriter.Workbook(buffer, {"in_memory": True})
    formats = {name: book.add_format({"num_format": code}) for name, code in _NUMBER_FORMATS.items()}
    formats["heading"] = book.add_format({"bold": True, "bottom": 1})
    for sheet in sheets:
        page = book.add_worksheet(sheet.title)
        page.freeze_panes(1, 0)
        for place, column in enumerate(sheet.columns):
            page.set_column(place, place, _width(column))
        # A style is written only if a cell uses it.
        for place, style in enumerate(formats.values()):
            page.write_blank(0, place, None, style)
    book.close()
    return ZipFile(buffer), {name: style.xf_index for name, style in formats.items()}


def _width(column: Column) -> int:
    held = column.verbatim.texts if column.verbatim else column.levels
    texts = [column.name, *([] if held is None else held[:100].to_pylist())]
    # Wide characters take three bytes and two places.
    widest = max((len(text) + len(text.encode(errors="replace"))) // 2 for text in texts)
    return min(max(widest + 2, 20 if column.kind is Kind.DATE else 13), 60)


def _with_rows(
    outline: bytes, sheet: ResultTable, styles: dict[str, int], progress: Progress
) -> Iterator[bytes]:
    before, after = re.split(rb"(?<=<sheetData>).*(?=</sheetData>)", outline)
    extent = f'<dimension ref="A1:{column_letters(len(sheet.columns) - 1)}{sheet.row_count + 1}"/>'
    yield re.sub(rb"<dimension [^>]*>", extent.encode(), before)
    headings = _text_cells(strings(column.name for column in sheet.columns), styles["heading"])
    yield b'<row r="1">' + as_bytes(headings) + b"</row>"
    writers = [
        column_writer(
            column, partial(_value_cells, styles.get(_style(column), 0)), _text_cells, _is_code(column)
        )
        for column in sheet.columns
    ]

    def block(span: slice) -> bytes:
        numbers = number_texts(np.arange(span.start + 2.0, span.stop + 2))
        cells = (filled(write(span), "<c/>") for write in writers)
        return as_bytes(joined('<row r="', numbers, '">', *cells, "</row>"))

    written = 0
    for rows in each_block(block, sheet.row_count, len(writers), progress):
        if (written := written + len(rows)) > LARGEST_SHEET_BYTES:
            raise _too_large(sheet)
        yield rows
    yield after


def _is_code(column: Column) -> bool:
    """Numbers that only name things, such as 007, stay text."""
    return column.kind is Kind.NUMBER and bool(column.unsuitable) and not column.written


def _style(column: Column) -> str:
    if column.kind is Kind.DATE and column.style.is_duration:
        return "duration"
    if column.kind is Kind.DATE:
        return "time" if (column.values > np.floor(column.values)).any() else "date"
    has_sign = column.written and pc.any(pc.ends_with(column.written.texts, "%")).as_py()
    return "percent" if has_sign or is_percentage(column) else "plain"


def _value_cells(style: int, column: Column, values: Vector) -> pa.Array:
    opening = f'<c s="{style}"><v>' if style else "<c><v>"
    if column.kind is Kind.DATE and not column.style.is_duration:
        serials = np.where(values + DATE_SERIAL < FIRST_SOUND_SERIAL, np.nan, values + DATE_SERIAL)
        cells = joined(opening, number_texts(serials), "</v></c>")
        return pc.coalesce(cells, _text_cells(date_texts(values))) if cells.null_count else cells
    if column.kind is Kind.BOOLEAN:
        opening = '<c t="b"><v>'
    return joined(opening, number_texts(values / 100 if is_percentage(column) else values), "</v></c>")


def _text_cells(texts: pa.Array, style: int = 0) -> pa.Array:
    if (pc.max(pc.utf8_length(texts)).as_py() or 0) > LONGEST_CELL:
        raise refusal(
            "too_large_for_excel",
            "A cell has more than the {limit:,} characters that Excel takes. Export as CSV instead.",
            limit=LONGEST_CELL,
        )
    # XML has no way to hold control characters, and Excel reads _x0041_ as an escape.
    texts = pc.replace_substring_regex(texts, r"[\x00-\x08\x0b\x0c\x0e-\x1f\x{FFFE}\x{FFFF}]", "\ufffd")
    texts = pc.replace_substring_regex(texts, r"(_x[0-9A-Fa-f]{4}_)", r"_x005F\1")
    texts = replaced(texts, {"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})
    return joined(f'<c s="{style}" t="inlineStr"><is><t xml:space="preserve">', texts, "</t></is></c>")
