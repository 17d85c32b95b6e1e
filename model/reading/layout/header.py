"""Tells the header from the titles, units and data around it."""

from collections.abc import Sequence
from itertools import pairwise

from model.reading.layout.header_rows import names_each_column
from model.reading.layout.number_names import names_a_year, names_are_numbers
from model.reading.layout.rows import (
    Body,
    Row,
    is_data_with_strays,
    is_units,
    names_in,
)
from model.table.values.spellings import VALUE_SHAPES, shape_of

# How far below a row of values a header may still come, which makes that row a note.
NOTE_REACH = 30


def find_header(rows: list[Row], body: Body) -> int | None:
    places = [place for place, row in enumerate(rows) if not body.is_note(row)]
    if not body.shapes:
        return next(iter(places), 0)
    starts = (place for place in places if _starts_data(rows[place:], body, is_top=place == places[0]))
    first_data = next(starts, len(rows))
    if first_data < len(rows) and (names_are_numbers(rows[first_data:]) or names_a_year(rows[first_data:])):
        return first_data
    candidates = [place for place in places if place < first_data and _has_names(rows[place], body.width)]
    if not candidates:
        # R's header for one column beside row names looks like a title.
        return 0 if first_data == 1 and body.used_width == 2 and rows[0].record.raw.startswith(b'"') else None
    header = candidates.pop()
    while candidates and _belongs_under(rows[header:], rows[candidates[-1]], body):
        header = candidates.pop()
    return header


def _has_names(row: Row, width: int) -> bool:
    # A header that lacks the name of the first column has its words beside the values, not above them.
    is_shifted = len(row.record.cells) == width - 1 and not row.values
    return row.words > 0 or is_shifted


def _starts_data(rows: list[Row], body: Body, is_top: bool) -> bool:
    """Whether the first of these rows is data, and not a line of figures in a preamble."""
    first = rows[0]
    if not first.values or first.words or len(first.record.cells) < body.used_width:
        return False
    fitting = 0
    for above, row in enumerate(rows[:NOTE_REACH]):
        if not row.values and row.words > first.values and len(row.filled) > len(first.filled):
            return False
        is_header = row.words == len(body.shapes) and len(names_in(row.record, body.width)) == body.width
        # Figures with no header of their own, which a gap parts from a longer table that has one.
        is_preamble = is_top and row.words > 1 and 2 * above < len(rows) and _only_follows_gap(rows, above)
        is_preamble |= 2 * fitting < above
        if is_header and is_preamble and all(map(body.fits, rows[above + 1 : above + 3])):
            return False
        fitting += body.fits(row)
    return True


def _only_follows_gap(rows: list[Row], place: int) -> bool:
    """Whether a gap stands above this row, and none below it."""
    near = [row.record for row in rows[place - 1 : place + 2]]
    return [upper.next_line < lower.line for upper, lower in pairwise(near)] == [True, False]


def _belongs_under(rows: Sequence[Row], upper: Row, body: Body) -> bool:
    """Whether the first of these rows, which has words, is units or data, and not a second header row."""
    lower = rows[0]
    if upper.record.looks_like_comment and not lower.record.looks_like_comment and not lower.values:
        return False
    if upper.record.filled_width == body.used_width and not upper.values:
        is_ragged_data = lower.record.filled_width > body.width and any(
            shape_of(cell) in VALUE_SHAPES for cell in lower.record.cells
        )
        if is_ragged_data or is_data_with_strays(rows):
            return True
    named = upper.filled | {0} if _starts_with_row_name(lower, upper, body) else upper.filled
    if len(upper.record.cells) < lower.record.filled_width or not lower.filled <= named:
        return False
    if lower.values:
        return lower.words <= upper.words
    if lower.record.line > upper.record.next_line + 1:
        return False
    is_adjacent = upper.record.next_line == lower.record.line
    # Beside text columns, a word atop the only number column is a stray.
    return is_units(lower, upper) or (is_adjacent and len(body.shapes) == 1 and len(lower.filled) > 1)


def _starts_with_row_name(lower: Row, upper: Row, body: Body) -> bool:
    """R and pandas leave the column of row names unnamed, so their header has nothing above that cell."""
    if not lower.values or not names_each_column(upper, body):
        return False
    return 0 not in body.shapes or shape_of(lower.record.cells[0]) in VALUE_SHAPES
