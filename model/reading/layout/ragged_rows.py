"""Makes an uneven piece of a file into rows of one width. Only pieces that need it come here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from model.reading.layout.layout import Layout
from model.reading.layout.second_table import ROWS_JUDGED, next_header, repeats_header, titles_of_repeats
from model.reading.layout.stray_quotes import are_rows, cells_of_line
from model.reading.text.dialect import Dialect
from model.reading.text.records import Piece, Record, records
from model.table.values.spellings import VALUE_SHAPES, shape_of


@dataclass(frozen=True)
class RaggedRow:
    # Counted from 0 in the piece, or in the table once the pieces are joined.
    row: int
    line: int
    cells: int


@dataclass(frozen=True)
class RepairedRows:
    data: bytes
    ragged: list[RaggedRow] = field(default_factory=list)
    filler_rows: int = 0
    # The line of another table's header. The data ends before it.
    next_table: int | None = None
    # The lines of the titles above repeats of the header.
    titles: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class RowRepairer:
    dialect: Dialect
    layout: Layout
    fills_short_rows: bool
    # Each row of a file to predict has its answer, even a row of empty cells.
    keeps_every_row: bool

    def finds_filler(self, piece: Piece) -> bool:
        """Whether a line may be filler although it has the right number of cells."""
        if self._may_hold_words(piece.data):
            return True
        # The bytes past ASCII are those of box-drawing characters and wide spaces.
        marks = rb'[-=_*~+:|`#" \t\xe2\xe3\xc2\x80-\xbf%b]++' % re.escape(self.dialect.delimiter.encode())
        # Another table may follow an empty line, unless every second line is empty.
        gap = rb"(?:\r\n?|(?<!\r)\n)[^\r\n]++(?:\r\n?|\n)[^\r\n]"
        filler = rb"(?![0-9A-Za-z])(?:%b[\r\n]|%b)" % (marks, gap)
        starts = [b"\n", b"\r"] if b"\r" in piece.data else [b"\n"]
        return bool(re.match(filler, piece.data)) or any(
            re.search(start + filler, piece.data) for start in starts
        )

    def _may_hold_words(self, data: bytes) -> bool:
        """Whether the data may hold a comment or a repeat of the header."""
        words = max(self.layout.names or [""], key=len).partition('"')[0].encode().split()
        return (b"#" in data and b"# " in data) or any(word in data for word in words[:1])

    def _records(self, piece: Piece) -> Iterator[Record]:
        """The rows between two stray quotes become records of their own."""
        delimiter = self.dialect.delimiter
        for record in records(piece, delimiter):
            lines = record.raw.splitlines() if record.next_line > record.line + 1 else []
            if lines and are_rows(map(bytes.decode, lines), delimiter, self.layout):
                for number, line in enumerate(lines, record.line):
                    cells = cells_of_line(line.decode(), delimiter)
                    yield Record(number, number + 1, cells, self._written(cells))
            else:
                yield record

    def _lines(self, piece: Piece) -> Iterator[Record | bytes]:
        """Lines become records unless they are plainly data, which is far quicker left alone."""
        delimiter = self.dialect.delimiter
        if b'"' in piece.data or self._may_hold_words(piece.data):
            yield from self._records(piece)
            return
        mark, marks, has_digit = delimiter.encode(), self.layout.width - 1, re.compile(rb"[0-9]").search
        # Spreadsheets may save a million rows of bare separators.
        blanks: dict[bytes, Record] = {}
        for number, line in enumerate(piece.data.splitlines(keepends=True), piece.first_line):
            if line.count(mark) == marks and has_digit(line):
                yield line
            elif line in blanks:
                yield blanks[line]
            else:
                yield (record := next(records(Piece(line, number), delimiter)))
                if record.is_blank:
                    blanks[line] = record

    def repair(self, piece: Piece) -> RepairedRows:
        """A ragged row keeps its place, but as empty cells: there is no telling which cell is which."""
        width, least_width = self.layout.width, self.layout.least_width
        rows: list[bytes] = []
        ragged: list[RaggedRow] = []
        titles: list[int] = []
        filler_rows = 0
        lines = list(self._lines(piece))
        line, names = piece.first_line, set(self.layout.names or ()) - {""}
        title_places = set() if self.keeps_every_row else titles_of_repeats(lines, self.layout)
        for place, record in enumerate(lines):
            if isinstance(record, bytes):
                rows.append(record)
                line += 1
                continue
            has_names = not names.isdisjoint(record.cells)
            if (has_names or _ends_gap(lines, place)) and (header := self._next_header(lines, place, line)):
                return RepairedRows(b"".join(rows), ragged, filler_rows, header.line, titles)
            line += record.next_line - record.line
            count = len(record.cells)
            is_header = has_names and not self.keeps_every_row and repeats_header(record, self.layout)
            if is_header or record.cells in self.layout.under_header or self._is_filler(record):
                filler_rows += count > 1 or not record.is_blank
            elif place in title_places:
                titles.append(record.line)
                filler_rows += 1
            elif count == width:
                rows.append(record.raw)
            elif record.filled_width <= width and (
                count >= least_width or self.fills_short_rows or record.is_blank
            ):
                rows.append(self._written(record.cells[:width]))
            else:
                ragged.append(RaggedRow(len(rows), record.line, count))
                rows.append(self._written([]))
        return RepairedRows(b"".join(rows), ragged, filler_rows, titles=titles)

    def _next_header(self, lines: list[Record | bytes], place: int, line: int) -> Record | None:
        rows = (row if isinstance(row, bytes) else row.raw for row in lines[place : place + ROWS_JUDGED])
        return next_header(records(Piece(b"".join(rows), line), self.dialect.delimiter), self.layout)

    def _is_filler(self, record: Record) -> bool:
        if record.is_blank:
            return not self.keeps_every_row or (len(record.cells) < 2 and self.layout.width > 1)
        is_even = len(record.cells) == self.layout.width
        if record.looks_like_comment and (not is_even or self._is_even_comment(record)):
            return not re.match(rb"#(\d|[A-Z/0]+[!?]|N/A)", record.raw)
        if self.keeps_every_row:
            return record.is_rule and (not is_even or record.line == self.layout.data_line)
        return record.is_rule

    def _is_even_comment(self, record: Record) -> bool:
        """In a text column, `# 5` may be a cell."""
        places = self.layout.value_places
        has_value = any(shape_of(record.cells[place]) in VALUE_SHAPES for place in places)
        return record.raw.startswith(b"# ") and bool(places) and (0 in places or not has_value)

    def _written(self, cells: list[str]) -> bytes:
        special = re.compile(f'["\r\n{re.escape(self.dialect.delimiter)}]')
        quoted = ['"' + cell.replace('"', '""') + '"' if special.search(cell) else cell for cell in cells]
        padding = [""] * (self.layout.width - len(cells))
        return (self.dialect.delimiter.join(quoted + padding) or '""').encode() + b"\n"


def _ends_gap(lines: list[Record | bytes], place: int) -> bool:
    return [isinstance(line, Record) and line.is_blank for line in lines[place : place + 2]] == [True, False]
