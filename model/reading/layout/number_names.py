"""Recognises a header whose names are numbers, such as years."""

import re
from collections.abc import Sequence
from itertools import pairwise

from model.base.progress import paced
from model.reading.layout.rows import (
    Row,
    is_data_with_strays,
)
from model.reading.layout.short_header import KEY_NAME
from model.table.values.spellings import Shape, shape_of


def _run_of_numbers(row: Row) -> dict[int, int]:
    """The row's whole numbers by place, if it has no other values."""
    cells = row.record.cells
    numbers = {
        place: int(cell) for place, cell in enumerate(paced(cells)) if re.fullmatch("[0-9]{1,6}", cell)
    }
    return numbers if len(numbers) >= max(2, row.values) else {}


def _steps(row: Row) -> set[int]:
    return {after - before for before, after in pairwise(_run_of_numbers(row).values())}


def _are_years(row: Row) -> bool:
    numbers, steps = _run_of_numbers(row).values(), _steps(row)
    return (
        bool(steps) and min(numbers) >= 1900 and max(numbers) <= 2100 and (min(steps) > 0 or max(steps) < 0)
    )


def _counts_from_zero(row: Row) -> bool:
    return _steps(row) == {1} and min(_run_of_numbers(row).values()) == 0


def _lone_year(rows: Sequence[Row]) -> tuple[int, list[str]] | None:
    """The year and the cells below it, if the first row is words and a year, and the others have no years."""
    cells = rows[0].record.cells
    place = next(
        (place for place, cell in enumerate(paced(cells)) if re.fullmatch("(19|20)[0-9]{2}", cell)), 0
    )
    if not place or rows[0].values != 1 or shape_of(cells[0]) is not Shape.WORD:
        return None
    below = [row.record.cells[place] for row in rows[1:] if place in row.filled]
    years = sum(bool(re.fullmatch("(1[89]|2[01])[0-9]{2}", cell)) for cell in below)
    if 2 * years >= len(below) or is_data_with_strays(rows):
        return None
    return int(cells[place]), below


def names_a_year(rows: Sequence[Row]) -> bool:
    """Whether the first row is such as `Country, 2015`, and its year is unlike the figures below."""
    if (found := _lone_year(rows)) is None:
        return False
    year, below = found
    whole = [int(cell) for cell in below if re.fullmatch("-?[0-9]{1,18}", cell)]
    is_like_them = 2 * len(whole) > len(below) and min(whole) / 2 <= year <= 2 * max(whole)
    return not is_like_them or bool(re.fullmatch(KEY_NAME, rows[0].record.cells[0]))


def may_be_names(rows: Sequence[Row]) -> bool:
    """Whether the first of these rows of numbers is a run, such as years, and the next ones are not."""
    if _lone_year(rows) is not None:
        return True
    is_label = rows[0].values == len(rows[0].record.cells) - 1 and len(rows[0].filled) == rows[0].values
    for is_run in (_are_years, _counts_from_zero):
        if is_run(rows[0]) and len(rows) > 1 and not any(map(is_run, rows[1:5])):
            # 0, 1 is also a common first point.
            is_short = is_run is _counts_from_zero and rows[0].values == 2 and not is_label
            return not is_short or all(not _run_of_numbers(row) for row in rows[1:5])
    return False


def names_are_numbers(rows: list[Row]) -> bool:
    """Whether the first of these rows is years, wavelengths or pandas' 0, 1, 2, unlike the rows below."""
    cells, numbers, steps = rows[0].record.cells, _run_of_numbers(rows[0]), _steps(rows[0])
    if not numbers or len(rows) < 2:
        return False
    below = [row.record.cells[place] for row in rows[1:] for place in numbers if place in row.filled]
    whole = [int(cell) for cell in below if re.fullmatch("-?[0-9]{1,18}", cell)]
    if _are_years(rows[0]):
        is_regular = len(steps) == 1 or len(numbers) > 3 or all(year % 5 == 0 for year in numbers.values())
        has_label = len(numbers) < len(cells) or steps <= {1, -1}
        if steps <= {1, -1} and len(numbers) > 2 and all(_steps(row) != steps for row in rows[1:]):
            return True
        return is_regular and has_label and 2 * sum(1800 <= number <= 2200 for number in whole) < len(below)
    counts_up = _counts_from_zero(rows[0]) and (len(numbers) > 2 or not cells[0])
    is_scale = len(steps) == 1 and 0 not in steps and len(numbers) > 5
    return (counts_up or is_scale) and 2 * len(whole) < len(below)
