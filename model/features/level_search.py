"""Finds which values a category holds, and each row's place among its levels, without sorting the rows."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from model.base.arrays import Indices, Vector

# From what rows hold to their places among the levels, or -1.
Finder: TypeAlias = Callable[[Vector], Indices]

# Whole numbers, such as ids, are looked up in a table of at most so many places: in all, and for each.
LARGEST_SPAN, SPAN_FOR_EACH = 4_000_000, 500


def distinct(values: Vector) -> Vector:
    """Ascending, with one NaN last if there are gaps."""
    if _fit_a_table(values):
        low = values.min()
        return np.asarray(np.flatnonzero(np.bincount((values - low).astype(np.intp))) + low)
    # Adding 0 turns −0 into 0.
    return np.unique(values) + 0.0


def text_finder(codes: Vector, code_count: int) -> Finder:
    """For levels with these codes, where -1 is a level that the column never has and NaN is missing."""
    places, is_held = np.full(code_count + 1, -1), codes != -1
    places[np.fmin(codes[is_held], code_count).astype(np.intp)] = np.flatnonzero(is_held)
    return lambda held: places[np.fmin(held, code_count).astype(np.intp)]


def number_finder(levels: Vector) -> Finder:
    return _table_finder(levels) if _fit_a_table(levels) else _searching_finder(levels)


def _fit_a_table(values: Vector) -> bool:
    if not len(values):
        return False
    span = values.max() - values.min()
    return bool(span <= min(SPAN_FOR_EACH * len(values), LARGEST_SPAN) and (values == np.floor(values)).all())


def _table_finder(levels: Vector) -> Finder:
    low = levels.min()
    size = int(levels.max() - low) + 1
    places = np.full(size + 1, -1)
    places[(levels - low).astype(np.intp)] = np.arange(len(levels))

    def find(held: Vector) -> Indices:
        offsets = held - low
        is_listed = (offsets >= 0) & (offsets < size) & (held == np.floor(held))
        return places[np.where(is_listed, offsets, size).astype(np.intp)]

    return find


def _searching_finder(levels: Vector) -> Finder:
    order = np.argsort(levels)
    ascending = levels[order]

    def find(held: Vector) -> Indices:
        at = np.minimum(np.searchsorted(ascending, held), len(order) - 1)
        found = ascending[at]
        return np.where((found == held) | (np.isnan(found) & np.isnan(held)), order[at], -1)

    return find
