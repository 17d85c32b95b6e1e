"""A table of results as CSV, and as text and HTML for the clipboard."""

import codecs
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from model.base.arrays import Vector
from model.base.atomic import Sources, replacing
from model.base.progress import Progress, unwatched
from model.export.regional import PLAIN, Marks
from model.export.texts import (
    as_bytes,
    column_writer,
    date_texts,
    filled,
    joined,
    number_texts,
    picked,
    replaced,
)
from model.table.arrow import strings
from model.table.result_table import ResultTable, each_block, is_percentage, text_column
from model.table.table import Column, Kind

TextCells = Callable[[pa.Array], pa.Array]


def write_csv(
    path: Path, result: ResultTable, sources: Sources, marks: Marks = PLAIN, progress: Progress = unwatched
) -> None:
    """It starts with the byte-order mark that Excel needs."""
    with replacing(path, sources) as file:
        file.write(codecs.BOM_UTF8)
        file.writelines(delimited(result, marks.separator, marks.decimal, progress))


def delimited(result: ResultTable, separator: str, decimal: str, progress: Progress) -> Iterator[bytes]:
    return _lines(result, _quoted, decimal, ("", separator, "\r\n"), progress)


def clipboard_text(result: ResultTable, decimal: str = ".") -> str:
    return b"".join(delimited(result, "\t", decimal, unwatched)).decode()


def clipboard_rows(rows: Sequence[Sequence[str]]) -> str:
    """Rows of ready text, the first of which is the headings."""
    columns = [text_column(name, cells) for name, *cells in zip(*rows, strict=True)]
    return clipboard_text(ResultTable("", columns))


def clipboard_html(result: ResultTable, decimal: str = ".") -> str:
    head, *body = _lines(result, _marked_up, decimal, ("<tr><td>", "</td><td>", "</td></tr>"), unwatched)
    rows = b"".join([head.replace(b"td>", b"th>"), *body]).decode()
    return f'<meta charset="utf-8"><table border="1" cellspacing="0" cellpadding="4">{rows}</table>'


def _lines(
    result: ResultTable, text_cells: TextCells, decimal: str, marks: tuple[str, str, str], progress: Progress
) -> Iterator[bytes]:
    before, between, after = marks
    writers = [
        column_writer(column, partial(_value_cells, decimal), text_cells, _keeps_spelling(column, decimal))
        for column in result.columns
    ]

    def block(span: slice) -> bytes:
        cells = joined(*(filled(write(span), "") for write in writers), between=between)
        return as_bytes(joined(before, cells, after))

    names = text_cells(strings(column.name for column in result.columns)).to_pylist()
    yield (before + between.join(names) + after).encode()
    yield from each_block(block, result.row_count, len(writers), progress)


def _keeps_spelling(column: Column, decimal: str) -> bool:
    """A number as it was written would be misread among numbers with another decimal mark."""
    return column.kind is not Kind.NUMBER or column.style.decimal == decimal or bool(column.unsuitable)


def _value_cells(decimal: str, column: Column, values: Vector) -> pa.Array:
    if column.kind is Kind.DATE and column.style.is_duration:
        return strings(map(column.text_of, values.tolist()))
    if column.kind is Kind.DATE:
        return date_texts(values)
    if column.kind is Kind.BOOLEAN:
        return picked(strings(["FALSE", "TRUE"]), values)
    texts = replaced(number_texts(values), {} if decimal == "." else {".": decimal})
    return joined(texts, "%") if is_percentage(column) else texts


def defused(texts: pa.Array) -> pa.Array:
    """An apostrophe keeps a spreadsheet from running the text. A lone sign or a number is harmless.

    Text that already has one gets another, so that reading can always take one off.
    """
    marked = pc.replace_substring_regex(texts, r"^('*[\s\p{Z}]*[-=+@＝＋－＠])", r"'\1")
    return pc.if_else(
        pc.match_substring_regex(texts, r"^[-+][$€£¥]?[0-9., ]*([eE][-+]?[0-9]+)?[%€]?$"), texts, marked
    )


def _quoted(texts: pa.Array) -> pa.Array:
    texts = defused(texts)
    # Excel takes a file that begins with a bare ID for another format.
    needs_quotes = pc.match_substring_regex(texts, r'[",;\t\r\n]|^ID')
    return pc.if_else(needs_quotes, joined('"', replaced(texts, {'"': '""'}), '"'), texts)


def _marked_up(texts: pa.Array) -> pa.Array:
    line_break = '<br style="mso-data-placement:same-cell">'
    return replaced(defused(texts), {"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "", "\n": line_break})
