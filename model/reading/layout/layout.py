"""Finds the table among the first rows of a file: its header, its width and where its data starts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from model.base.messages import ITEMS_NAMED, Message, Offer, listing, notice, phrase, refusal, warning
from model.base.progress import paced
from model.reading.layout.header import find_header
from model.reading.layout.header_rows import header_rows, names_each_column
from model.reading.layout.number_names import may_be_names
from model.reading.layout.rows import (
    Body,
    Row,
    is_data_with_strays,
    is_spaced_comment,
    is_units,
    names_in,
)
from model.reading.layout.short_header import completed
from model.reading.text.records import Record
from model.table.values.spellings import VALUE_SHAPES, Shape, shape_of


@dataclass(frozen=True)
class Layout:
    # As written, one for each cell of a row, some perhaps empty. None without a header.
    names: list[str] | None
    width: int
    # Counted from 1; 0 without a header.
    header_line: int
    data_line: int
    # The columns that begin with numbers or dates.
    value_places: frozenset[int]
    # The cells of the rows between the names and the data, which hold units or descriptions.
    under_header: tuple[list[str], ...] = ()
    notices: tuple[Message, ...] = ()

    @property
    def least_width(self) -> int:
        """A row may stop short of unnamed columns at the end, which trailing separators make."""
        return max((place + 1 for place, name in enumerate(self.names or ()) if name), default=self.width)


def find_layout(
    head: Sequence[Record], header_line: int | None, keeps_every_row: bool, row_names: bool | None
) -> Layout:
    """`head` is the first rows, at least one of them not blank."""
    kept = [record for record in head if not record.is_blank and not record.is_rule] or list(head)
    shapes = [[shape_of(cell) for cell in paced(record.cells)] for record in kept]
    below = [
        row
        for record, row in zip(kept, shapes, strict=True)
        if record.line > (header_line or 0) and not (record.looks_like_comment and row == [Shape.WORD])
    ]
    body = _body(_typical_rows(below or shapes))
    rows = [body.judged(record, row) for record, row in zip(kept, shapes, strict=True)]
    header = find_header(rows, body) if header_line is None else _row_at(rows, header_line)
    pile = range(0) if header is None or keeps_every_row else header_rows(rows, header, body)
    if pile and header_line is None:
        header = pile.start
    if header is None:
        first = next((place for place, row in enumerate(rows) if not body.is_note(row)), 0)
        layout = Layout(None, body.width, 0, rows[first].record.line, frozenset(body.shapes))
    else:
        end = pile.stop if pile else header + 1
        if end == header + 1 and not keeps_every_row and _has_units_row(rows[header:]):
            end += 1
        first, layout = header, _with_header(rows, range(header, end), body, row_names)
    doubts = _doubts(rows, first, header is not None, body) if header_line is None else ()
    return replace(layout, notices=(*layout.notices, *doubts))


def _has_units_row(rows: list[Row]) -> bool:
    return len(rows) > 2 and is_units(rows[1], rows[0]) and not is_data_with_strays(rows[1:])


def _with_header(rows: list[Row], lines: range, body: Body, row_names: bool | None) -> Layout:
    """The first of these lines has the names, and the others describe them."""
    header, record = lines.start, rows[lines.start].record
    names = names_in(record, body.width)
    notices = []
    if len(names) < body.used_width:
        below = [row.record for row in rows[lines.stop :]]
        names, shortfall = completed(names, record, below, body.used_width, row_names)
        notices.append(shortfall)
    if header and rows[header - 1].record.next_line == record.line and len(rows[header - 1].filled) > 1:
        # A name merged over two header rows stands in the upper one.
        uppers = rows[header - 1].record.cells[: len(names)]
        names = [name or upper for name, upper in zip_longest(names, uppers, fillvalue="")]
    width = max(body.width, replace(record, cells=names).filled_width)
    names = (names + [""] * width)[:width]
    under = tuple(rows[place].record.cells for place in lines[1:])
    if len(under) == 1:
        notices.append(notice("units_row", "The row below the header holds units, not data, and is skipped."))
    elif under:
        notices.append(
            notice(
                "units_row",
                "The {count} rows below the header describe the columns, and are skipped.",
                count=len(under),
            )
        )
    if repeated := [name for name, count in Counter(names).items() if name and count > 1]:
        notices.append(
            notice(
                "repeated_names",
                "More than one column is named {names}. The later ones have a number added.",
                names=listing([f"“{name}”" for name in repeated]),
            )
        )
    data_line = rows[lines[-1]].record.next_line
    return Layout(names, width, record.line, data_line, frozenset(body.shapes), under, tuple(notices))


def _doubts(rows: list[Row], first: int, is_header: bool, body: Body) -> Iterator[Message]:
    """About the first row of the table, and the rows above it."""
    line = rows[first].record.line
    cells = listing(rows[first].record.cells)
    if not is_header and may_be_names(rows[first:]):
        yield warning(
            "possible_header",
            "Line {line} ({cells}) is read as data, but may name the columns (--header-row {line}).",
            line=line,
            cells=cells,
        ).offering(Offer(phrase("It names the columns"), {"header_row": line}, "reading"))
    if is_header and rows[first].values > rows[first].words > 0 and not may_be_names(rows[first:]):
        yield warning(
            "doubtful_header",
            "Line {line} ({cells}) is read as the header, but may be data (--header-row 0).",
            line=line,
            cells=cells,
        ).offering(Offer(phrase("There is no header"), {"header_row": 0}, "reading"))
    if is_header and _may_be_prose(rows[first].record):
        yield notice(
            "comment_header",
            "The words of the comment on line {line} are taken for the names of the columns.",
            line=line,
        ).offering(Offer(phrase("There is no header"), {"header_row": 0}, "reading"))
    if is_header and first and _may_be_the_header(rows[first - 1], rows[first], body):
        yield notice(
            "two_header_rows",
            "Line {line} ({cells}) names the columns. If it is data, and line {above} names them, say so "
            "(--header-row {above}).",
            line=line,
            cells=cells,
            above=(above := rows[first - 1].record.line),
        ).offering(
            Offer(phrase("Line {line} names the columns", line=above), {"header_row": above}, "reading")
        )
    if lines := [row.record.line for row in rows[:first] if body.fits(row)]:
        yield warning(
            "figures_above",
            "The table is taken to start on line {line}, so the figures on earlier lines ({lines}) are "
            "skipped. If they are data, set the header row (--header-row).",
            line=line,
            lines=listing(lines[:ITEMS_NAMED], len(lines)),
        )


def _may_be_prose(record: Record) -> bool:
    has_phrases = any(" " in name for name in names_in(record, len(record.cells)))
    return is_spaced_comment(record) or (record.raw.startswith(b"# ") and has_phrases)


def _may_be_the_header(upper: Row, lower: Row, body: Body) -> bool:
    is_alike = (
        upper.filled == lower.filled and not upper.values and upper.record.next_line == lower.record.line
    )
    return is_alike and not upper.record.looks_like_comment and names_each_column(upper, body)


def _body(typical: list[list[Shape]]) -> Body:
    filled = (place + 1 for row in typical for place, shape in enumerate(row) if shape is not Shape.EMPTY)
    return Body(len(typical[0]), max(filled, default=0), _value_columns(typical))


def _typical_rows(rows: list[list[Shape]]) -> list[list[Shape]]:
    """The rows of the commonest width among those that look most like data."""
    counted = [(row, sum(shape in VALUE_SHAPES for shape in row)) for row in rows]
    widths: Counter[int] = Counter()
    for row, values in counted:
        widths[len(row)] += 1 + 1000 * values // max(len(row), 1)
    width = widths.most_common(1)[0][0]
    fitting = [(row, values) for row, values in counted if len(row) == width]
    return [row for row, values in fitting if values] or [row for row, _ in fitting]


def _value_columns(body: list[list[Shape]]) -> dict[int, Shape]:
    found = {}
    for place, shapes in enumerate(zip(*body[len(body) // 3 :], strict=True)):
        shape = max(VALUE_SHAPES, key=shapes.count)
        if shapes.count(shape) > shapes.count(Shape.WORD):
            found[place] = shape
    return found


def _row_at(rows: list[Row], line: int) -> int | None:
    if line == 0:
        return None
    for place, row in enumerate(rows):
        if row.record.line <= line < row.record.next_line:
            return place
    raise refusal(
        "no_such_header", "Row {line} is blank or past the end, so it cannot be the header.", line=line
    )
