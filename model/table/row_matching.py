"""Finds the rows and the columns of a table in another version of it."""

import numpy as np
from numpy.typing import NDArray

from model.base.arrays import Indices, Vector, some_positions
from model.table.table import Column, Table

_ODD_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
MOST_PAIRS_TRIED, ROWS_COMPARED = 400, 1000
# A renamed column has its old values in at least this share of the rows.
SHARE_KEPT = 0.8


def new_places_of(old: Table, new: Table) -> Indices:
    """For each old row, the new row with the same values, or -1. Repeated rows keep their order."""
    pairs = [(column, new.by_name[column.name]) for column in old.columns if column.name in new.by_name]
    if not pairs and len(old.columns) == len(new.columns):
        pairs = list(zip(old.columns, new.columns, strict=True))
    pairs = [(a, b) for a, b in pairs if a.kind is b.kind and not (a.undecided or b.undecided)]
    if not pairs or not new.row_count:
        return np.full(old.row_count, -1)
    before = _fingerprints([_in_codes_of(b, a) for a, b in pairs])
    after = _fingerprints([b.values for _, b in pairs])
    old_order, new_order = np.argsort(before, kind="stable"), np.argsort(after, kind="stable")
    before, after = before[old_order], after[new_order]
    repeat = np.arange(len(before)) - np.searchsorted(before, before)
    at = np.searchsorted(after, before) + repeat
    is_found = at < np.searchsorted(after, before, side="right")
    places = np.full(old.row_count, -1)
    places[old_order[is_found]] = new_order[at[is_found]]
    return places


def _fingerprints(columns: list[Vector]) -> NDArray[np.uint64]:
    mixed = np.zeros(len(columns[0]), dtype=np.uint64)
    for values in columns:
        mixed ^= np.nan_to_num(values + 0.0, nan=np.inf).view(np.uint64)
        # Round numbers differ only in their top bits, which the shifts carry down.
        for _ in range(2):
            mixed ^= mixed >> np.uint64(32)
            mixed *= _ODD_MULTIPLIER
    return mixed


def _in_codes_of(after: Column, before: Column) -> Vector:
    if before.levels is None or after.levels is None:
        return before.values
    code_of = {level: code for code, level in enumerate(after.levels.to_pylist())}
    found = [code_of.get(level, -1) for level in before.levels.to_pylist()]
    recoded: Vector = np.r_[found, np.nan][np.nan_to_num(before.values, nan=-1).astype(np.intp)]
    return recoded


def renamed_columns(old: Table, new: Table, new_places: Indices) -> dict[str, str]:
    """The new name of each column that has gone, if just one new column has its values."""
    gone = [column for column in old.columns if column.name not in new.by_name]
    arrived = [column for column in new.columns if column.name not in old.by_name]
    if len(gone) * len(arrived) > MOST_PAIRS_TRIED:
        return {}
    rows = some_positions(old.row_count, ROWS_COMPARED)
    found = rows[new_places[rows] >= 0]

    def has_same_values(before: Column, after: Column) -> bool:
        if before.kind is not after.kind:
            return False
        values = _in_codes_of(after, before)
        kept = np.count_nonzero(values[found] == after.values[new_places[found]])
        return bool(kept >= max(SHARE_KEPT * np.count_nonzero(~np.isnan(values[rows])), 2))

    pairs = [(a.name, b.name) for a in gone for b in arrived if has_same_values(a, b)]
    names = [name for pair in pairs for name in pair]
    return {a: b for a, b in pairs if names.count(a) == names.count(b) == 1}
