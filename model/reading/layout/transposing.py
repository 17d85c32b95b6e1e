"""Swaps the rows and the columns of a file that has its variables in rows."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from statistics import median_high

from model.base.limits import check_size
from model.reading.text.records import Record
from model.table.values.spellings import Shape, shape_of


def swapped_rows(records: Iterable[Record]) -> Iterator[tuple[str, ...]]:
    """Titles and notes would become columns, so they are left out first."""
    rows = []
    for record in records:
        if sum(map(bool, record.cells)) > 1 and not record.is_rule:
            rows.append(record)
            check_size(len(record.cells), len(rows))
    if not rows:
        return iter(())
    width = median_high(record.filled_width for record in rows)
    first = next(place for place, record in enumerate(rows) if 2 * record.filled_width > width)
    return zip_longest(*(row.cells for row in rows[first:] if not _is_note(row, width)), fillvalue="")


def _is_note(record: Record, width: int) -> bool:
    is_wordy = all(shape_of(cell) is Shape.WORD for cell in record.cells[:width])
    return len(record.cells) < width and (is_wordy or record.looks_like_comment)
