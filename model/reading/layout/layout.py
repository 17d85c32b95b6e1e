"""Finds the table among the first rows of a file: its header, its width and where its data starts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from model.base.messages import ITEMS_NAMED, Message, Offer, listing, notice, phrase, refusal, warning
from model.reading.layout.header import (
    Body,
    Row,
    find_header,
    is_data_with_strays,
    is_units,
    may_be_names,
    names_in,
)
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
    has_units_row: bool = False
    notices: tuple[Message, ...] = ()

    @property
    def least_width(self) -> int:
        """A row may stop short of unnamed columns at the end, which trailing separators make."""
        return max((place + 1 for place, name in enumerate(self.names or ()) if name), default=self.width)


def find_layout(head: Sequence[Record], header_line: int | None, keeps_every_row: bool) -> Layout:
    """`head` is the first rows, at least one of them not blank."""
    kept = [record for record in head if not record.is_blank and not record.is_rule] or list(head)
    shapes = [[shape_of(cell) for cell in record.cells] for record in kept]
    below = [
        row
        for record, row in zip(kept, shapes, strict=True)
        if record.line > (header_line or 0) and not (record.looks_like_comment and row == [Shape.WORD])
    ]
    body = _body(_typical_rows(below or shapes))
    rows = [body.judged(record, row) for record, row in zip(kept, shapes, strict=True)]
    header = find_header(rows, body) if header_line is None else _row_at(rows, header_line)
    if header is None:
        first = next((place for place, row in enumerate(rows) if not body.is_note(row)), 0)
        layout = Layout(None, body.width, 0, rows[first].record.line, frozenset(body.shapes))
    else:
        first, layout = header, _with_header(rows, header, body, keeps_every_row)
    doubts = _doubts(rows, first, header is not None, body) if header_line is None else ()
    return replace(layout, notices=(*layout.notices, *doubts))


def _with_header(rows: list[Row], header: int, body: Body, keeps_every_row: bool) -> Layout:
    record = rows[header].record
    names = names_in(record, body.width)
    notices = []
    if len(names) == body.used_width - 1 == body.width - 1 and all(names) and _are_named(rows[header + 1 :]):
        names = ["", *names]
        notices.append(
            warning(
                "row_names",
                "The header has one name fewer than the rows have cells, so the first column is taken to be "
                "row names. If it is not, a cell may hold the separator.",
            )
        )
    if len(names) < body.used_width:
        raise refusal(
            "header_too_short",
            "The header on line {line} has {names} names, but the rows below have {cells} cells. "
            "Check the separator (--separator) and the header row (--header-row), and that no number "
            "holds the separator without quotes around it.",
            line=record.line,
            names=len(names),
            cells=body.used_width,
        )
    if header and rows[header - 1].record.next_line == record.line and len(rows[header - 1].filled) > 1:
        # A name merged over two header rows stands in the upper one.
        uppers = rows[header - 1].record.cells[: len(names)]
        names = [name or upper for name, upper in zip_longest(names, uppers, fillvalue="")]
    width = max(body.width, replace(record, cells=names).filled_width)
    names = (names + [""] * width)[:width]
    has_units = not keeps_every_row and header + 2 < len(rows) and is_units(rows[header + 1], rows[header])
    has_units = has_units and not is_data_with_strays(rows[header + 1 :])
    if has_units:
        notices.append(notice("units_row", "The row below the header holds units, not data, and is skipped."))
    if repeated := [name for name, count in Counter(names).items() if name and count > 1]:
        notices.append(
            notice(
                "repeated_names",
                "More than one column is named {names}. The later ones have a number added.",
                names=listing([f"“{name}”" for name in repeated]),
            )
        )
    data_line = rows[header + has_units].record.next_line
    return Layout(names, width, record.line, data_line, frozenset(body.shapes), has_units, tuple(notices))


def _are_named(rows: list[Row]) -> bool:
    """Whether these rows begin with names, as R and pandas write them, and not with half of 1,200."""
    labels = [row.record.cells[0] for row in rows]
    if all(row.record.raw.startswith(b'"') for row in rows):
        return len(set(labels)) == len(labels)
    if 2 * sum(_may_split_a_number(row.record) for row in rows) > len(rows):
        return False
    if not all(shape_of(label) is Shape.NUMBER for label in labels):
        return len(set(labels)) == len(labels)
    is_whole = all(re.fullmatch("[0-9]{1,18}", label) for label in labels)
    return is_whole and all(int(before) < int(after) for before, after in pairwise(labels))


def _may_split_a_number(record: Record) -> bool:
    joined = (f"{left},{right}" for left, right in pairwise(record.cells) if left and right)
    return any(shape_of(cell) in VALUE_SHAPES and cell.encode() in record.raw for cell in joined)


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
    if lines := [row.record.line for row in rows[:first] if body.fits(row)]:
        yield warning(
            "figures_above",
            "The table is taken to start on line {line}, so the figures on earlier lines ({lines}) are "
            "skipped. If they are data, set the header row (--header-row).",
            line=line,
            lines=listing(lines[:ITEMS_NAMED], len(lines)),
        )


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
