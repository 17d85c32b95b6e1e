"""Decides from the first rows which columns Arrow can read straight as numbers.

The plan only saves time: a column that departs from it further down is read again as text.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from model.base.progress import paced
from model.reading.text.dialect import Dialect
from model.reading.text.records import Record
from model.table.read_options import SPACES, ReadOptions
from model.table.values.spellings import (
    DIGIT,
    STRAY_SHARE,
    ZERO_PADDED,
    Shape,
    means_missing,
    numeral,
    other_mark,
    plain_number,
    shape_of,
)

# Between these, 1.234 is what it seems.
POINTED_SEPARATORS = (",", "，", SPACES)
BARE_MARKERS = frozenset({"NA", "N/A", "NaN", "None", "NULL", "null"})


@dataclass(frozen=True)
class Plan:
    number_places: list[int]
    # None while nothing shows the mark: then only whole numbers can be read at once.
    decimal: str | None
    # How many of the number columns show that mark beyond doubt.
    decimal_votes: int
    # The words for missing that were seen in the number columns.
    markers: frozenset[str]
    # Text is in quotes, so a bare NA is missing and a quoted one is not.
    quotes_text: bool


def make_plan(
    sample: Sequence[Record], width: int, dialect: Dialect, options: ReadOptions, text_places: Collection[int]
) -> Plan:
    rows = [record for record in sample if len(record.cells) == width and not record.is_rule]
    columns = [{row.cells[place] for row in rows} - {""} for place in paced(range(width))]
    markers = [set(filter(means_missing, cells)) for cells in paced(columns)]
    numbers = [cells - missing for cells, missing in zip(columns, markers, strict=True)]
    numbers = [_without_strays(cells) for cells in paced(numbers)]

    votes = [_mark_shown(cells) for cells in paced(numbers)]
    shown = Counter(filter(None, votes))
    decimal = options.decimal or (next(iter(shown)) if len(shown) == 1 else None)
    if not options.decimal and not shown and dialect.separator in POINTED_SEPARATORS:
        decimal = "."
    plain = re.compile(rf"(?!{ZERO_PADDED}$){plain_number(decimal)}")
    places = [
        place
        for place, cells in enumerate(paced(numbers))
        # A column with only NA so far may be text, where NA could be a level.
        if place not in text_places and (cells or not markers[place]) and all(map(plain.fullmatch, cells))
    ]
    return Plan(
        number_places=places,
        decimal=decimal,
        decimal_votes=sum(votes[place] is not None for place in places),
        markers=frozenset().union(*(markers[place] for place in places)),
        quotes_text=options.text_na_missing is not False and _quotes_text(rows, dialect.delimiter),
    )


def _without_strays(cells: set[str]) -> set[str]:
    with_digits = set(filter(re.compile(DIGIT).search, cells))
    return with_digits if len(cells) - len(with_digits) <= STRAY_SHARE * len(cells) else cells


def _mark_shown(cells: set[str]) -> str | None:
    for mark in ".,":
        fits, fits_other = re.compile(numeral(mark)), re.compile(numeral(other_mark(mark)))
        if all(map(fits.fullmatch, cells)) and not all(map(fits_other.fullmatch, cells)):
            return mark
    return None


def _quotes_text(rows: Sequence[Record], separator: str) -> bool:
    text = b"".join(row.raw for row in rows).decode()
    quoted_cell = r'"[^"]*+(?:""[^"]*+)*+"'
    quoted = re.findall(quoted_cell, text)
    # Quotes that a separator in the cell calls for say nothing of the writer's habit.
    if not any(separator not in cell and shape_of(cell.strip('"')) is Shape.WORD for cell in quoted):
        return False
    bare = {cell.strip() for cell in re.split(f"[\r\n{re.escape(separator)}]", re.sub(quoted_cell, "", text))}
    return not any(shape_of(cell) is Shape.WORD and cell not in ("TRUE", "FALSE") for cell in bare)
