"""Finds where a second table begins below the first."""

from collections.abc import Iterator, Sequence

from model.reading.layout.layout import Layout
from model.reading.layout.rows import (
    names_in,
    shares_a_word,
)
from model.reading.text.records import Record
from model.table.values.spellings import INVISIBLE, VALUE_SHAPES, Shape, shape_of

# Titles, a header, units and the first rows of data.
ROWS_JUDGED = 12


def repeats_header(record: Record, layout: Layout) -> bool:
    def keys(names: list[str]) -> list[str]:
        return [name.strip(INVISIBLE).casefold() for name in names if name]

    return keys(names_in(record, layout.width)) == keys(layout.names or [])


def next_header(rows: Iterator[Record], layout: Layout) -> Record | None:
    """The header of another table, if these rows open with one, perhaps below a gap and titles."""
    follows_gap = False
    for header in rows:
        if _has_value(header):
            return None
        if header.is_rule or header.looks_like_comment:
            continue
        if sum(map(bool, header.cells)) > 1:
            return header if _opens_table(header, list(rows), follows_gap, layout) else None
        follows_gap |= header.is_blank
    return None


def titles_of_repeats(lines: Sequence[Record | bytes], layout: Layout) -> set[int]:
    """The places of the titles that stand right above a repeat of the header."""
    titles, names = set(), set(layout.names or ()) - {""}
    for place, header in enumerate(lines):
        if isinstance(header, bytes) or names.isdisjoint(header.cells) or not repeats_header(header, layout):
            continue
        for above in reversed(range(max(place - ROWS_JUDGED, 0), place)):
            line = lines[above]
            if isinstance(line, bytes) or not _may_be_title(line, layout):
                break
            titles.add(above)
    return titles


def _may_be_title(record: Record, layout: Layout) -> bool:
    if record.filled_width < min(2, layout.width):
        return True
    shapes = [shape_of(cell) for place, cell in enumerate(record.cells) if place in layout.value_places]
    is_ragged = len(record.cells) != layout.width
    is_wordy = 2 * shapes.count(Shape.WORD) >= len(shapes) and (is_ragged or 0 in layout.value_places)
    return shape_of(record.cells[0]) is Shape.WORD and is_wordy


def _opens_table(header: Record, below: list[Record], follows_gap: bool, layout: Layout) -> bool:
    names = [cell for cell in header.cells if cell]
    if len(set(names)) < len(names) or Shape.MARKER in map(shape_of, names) or not layout.value_places:
        return False
    if not any(map(_has_value, below[:2])) or any(repeats_header(row, layout) for row in (header, below[0])):
        return False
    known = len(set(names).intersection(layout.names or ()))
    # One word where one number should be is only a stray, and in a double-spaced file gaps mean nothing.
    is_unlike_data = known > 0 or len(layout.value_places) > 1 or len(header.cells) != layout.width
    is_apart = follows_gap and not below[0].is_blank
    return known > 1 or (is_apart and is_unlike_data and not shares_a_word(header, below))


def _has_value(record: Record) -> bool:
    return any(shape_of(cell) in VALUE_SHAPES for cell in record.cells)
