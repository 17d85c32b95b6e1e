"""Finds the names among three or more header rows, as surveys and loggers write them."""

import re
from collections.abc import Sequence

from model.reading.layout.rows import (
    Body,
    Row,
    count_units,
    is_data_with_strays,
    is_units,
)
from model.table.values.spellings import Shape, shape_of

LEAST_ROWS = 3
# In bytes, so that Chinese counts for what it says.
SENTENCE_LENGTH = 12


def header_rows(rows: Sequence[Row], start: int, body: Body) -> range:
    """The row of names and the rows that describe them, if a pile of header rows includes this row.

    The names are in the lowest row that names each column differently, above the first row that explains it.
    """
    end = next((place for place in range(start, len(rows)) if rows[place].values), start)
    first = end
    while first and _is_header_row(rows, first - 1, end):
        first -= 1
    if end - first < LEAST_ROWS or not first <= start < end:
        return range(0)
    # Between the top and the bottom of the pile, the row with most units gives units, however few are known.
    units = max(reversed(range(first, end)), key=lambda place: count_units(rows[place]))
    above: list[int] = []
    for place in range(first, end):
        row = rows[place]
        gives_units = place == units < end - 1 and not names_each_column(rows[end - 1], body)
        if above and (gives_units or _explains(row, rows[above[-1]])):
            break
        if names_each_column(row, body):
            above.append(place)
    return range(above[-1], end) if above else range(0)


def _is_header_row(rows: Sequence[Row], place: int, end: int) -> bool:
    row = rows[place]
    if row.values or not row.words or row.filled == {0} or row.record.looks_like_comment:
        return False
    is_adjacent = place + 1 == end or row.record.next_line == rows[place + 1].record.line
    return is_adjacent and not is_data_with_strays(rows[place:])


def names_each_column(row: Row, body: Body) -> bool:
    names = [cell for cell in row.record.cells if cell]
    if row.record.filled_width > body.width or not row.filled >= body.shapes.keys() - {0}:
        return False
    is_odd = any(shape_of(name) is Shape.NUMBER or re.search(r"^[{<]|[:：]$", name) for name in names)
    return len(set(names)) == len(names) and not is_odd


def _explains(row: Row, upper: Row) -> bool:
    """Whether the row gives the units of the names above, or says the same at greater length."""
    pairs = [pair for pair in zip(row.record.cells, upper.record.cells, strict=False) if all(pair)]
    if is_units(row, upper) or any(_letters(lower) == _letters(name) for lower, name in pairs):
        return True
    length, upper_length = (sum(len(pair[side].encode()) for pair in pairs) for side in (0, 1))
    return length > max(1.5 * upper_length, SENTENCE_LENGTH * len(pairs))


def _letters(name: str) -> str:
    return re.sub(r"[\s_]", "", name).casefold()
