"""Opens a text as lines of cells. A file of another form is rewritten, so that one reader serves them all."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from model.base.limits import check_size
from model.base.messages import Message, refusal
from model.base.progress import Progress
from model.reading.layout.wrapped_rows import joined_notice, joined_rows, line_widths
from model.reading.matching import Example
from model.reading.text.dialect import Dialect, find_dialect
from model.reading.text.records import Record, pieces, records
from model.reading.text.separator import declared_separator
from model.reading.text.source import Source
from model.table.read_options import SPACES, ReadOptions

# The layout is judged from this many rows, or from fewer when they are very wide.
HEAD_ROWS = 200
HEAD_CELLS = 50_000
LEAST_HEAD_ROWS = 8
ROWS_BETWEEN_REPORTS = 1_000
_WEB_PAGE = (
    rb"(?is)\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+"
    rb"<(?:!doctype html|html|head|meta|body|style|div|table)\b"
)
_OTHER_MARKUP = rb"(?i)\s*(?:<\?xml|<Workbook|MIME-Version:)"


@dataclass(frozen=True)
class Start:
    source: Source
    dialect: Dialect
    # The first rows.
    head: list[Record]
    # Of the file itself, as the user knows it. A web page has none.
    separator: str | None
    is_separator_stated: bool
    notices: tuple[Message, ...] = ()


def start_of(source: Source, options: ReadOptions, example: Example | None, progress: Progress) -> Start:
    def rewritten(rows: Iterable[Sequence[str]], separator: str) -> Start:
        text = _as_text(rows, "," if separator == SPACES else separator, progress)
        if not text.strip():
            raise refusal("no_table", "{name} holds no table.", name=source.name)
        plain = Source(text, source.name, "utf-8", progress)
        return _start(plain, text, "," if separator == SPACES else separator, options, progress)

    block = next(source.blocks(), b"")
    if re.match(_WEB_PAGE, block):
        from model.reading.text.html_tables import table_rows

        start = replace(rewritten(_padded(list(table_rows(source.blocks(), progress))), ","), separator=None)
    elif re.match(_OTHER_MARKUP, block):
        raise refusal(
            "markup_file",
            "{name} is an XML or MHTML document, not a table or a workbook. Open it in a spreadsheet, and "
            "save it as xlsx or CSV.",
            name=source.name,
        )
    else:
        stated = options.separator or declared_separator(block) or (example and example.separator(block))
        start = _start(source, block, stated or None, options, progress)
    if options.transpose:
        from model.reading.layout.transposing import swapped_rows

        swapped = rewritten(swapped_rows(_all_records(start, progress)), start.dialect.delimiter)
        return replace(swapped, separator=start.separator)
    if not options.fill_short_rows and (wrapping := line_widths(start.head)):
        joined = rewritten(joined_rows(_all_records(start, progress), *wrapping), start.dialect.delimiter)
        return replace(joined, separator=start.separator, notices=(joined_notice(wrapping[1]),))
    return start


def _start(
    source: Source, block: bytes, separator: str | None, options: ReadOptions, progress: Progress
) -> Start:
    dialect = find_dialect(block, separator)
    head = _head(source, dialect, options.header_row or 0, 2 if declared_separator(block) else 1, progress)
    return Start(source, dialect, head, dialect.separator, separator is not None)


def _all_records(start: Start, progress: Progress) -> Iterator[Record]:
    for piece in pieces(start.source, start.dialect):
        progress(0)
        yield from records(piece, start.dialect.delimiter)


def _padded(rows: list[list[str]]) -> Iterator[list[str]]:
    """A browser shows the cells that a row lacks as empty."""
    width = max(map(len, rows), default=0)
    check_size(len(rows), width)
    return (row + [""] * (width - len(row)) for row in rows)


def _as_text(rows: Iterable[Sequence[str]], separator: str, progress: Progress) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator="\n")
    for number, row in enumerate(rows):
        if not number % ROWS_BETWEEN_REPORTS:
            progress(0)
        writer.writerow(row)
    return text.getvalue().encode()


def _head(
    source: Source, dialect: Dialect, header_line: int, first_line: int, progress: Progress
) -> list[Record]:
    head: list[Record] = []
    rows = cells = 0
    for piece in pieces(source, dialect, header_line - 1 if header_line > HEAD_ROWS else first_line):
        progress(0)
        if not rows and piece.data.isspace():
            continue
        for record in records(piece, dialect.delimiter):
            if not record.is_blank or rows:
                head.append(record)
            if record.line > header_line and (rows or not record.is_blank):
                rows, cells = rows + 1, cells + len(record.cells)
            if rows >= HEAD_ROWS or (rows >= LEAST_HEAD_ROWS and cells >= HEAD_CELLS):
                return head
    if not head:
        raise refusal("empty_file", "{name} is empty.", name=source.name)
    return head
