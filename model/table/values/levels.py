"""Makes the levels of a text column."""

import string
import unicodedata

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from model.base.arrays import Indices, Mask, Vector
from model.table.arrow import put, strings, take, to_mask, to_numpy
from model.table.values.cells import Cells, distinct
from model.table.values.spellings import INVISIBLE

_TO_NARROW = {ord(narrow) + 0xFEE0: narrow for narrow in string.ascii_letters + string.digits + "()"}
_BLANKS = r"\p{Z}\p{Cc}" + INVISIBLE
_LOOSE = r"\p{Mn}\x{1100}-\x{11FF}" + "".join(map(chr, _TO_NARROW))


def level_keys(texts: pa.Array) -> pa.Array:
    """The same for texts that differ only in spaces, the width of letters, or how accents are encoded."""
    keys = pc.replace_substring(texts, " ", "")
    odd = np.flatnonzero(to_mask(pc.match_substring_regex(keys, f"[{_BLANKS}{_LOOSE}]")))
    if not len(odd):
        return keys
    bare = pc.replace_substring_regex(take(keys, odd), f"[{_BLANKS}]+", "")
    # Arrow's utf8_normalize cannot compose.
    loose = np.flatnonzero(to_mask(pc.match_substring_regex(bare, f"[{_LOOSE}]")))
    narrow = (key.translate(_TO_NARROW) for key in take(bare, loose).to_pylist())
    return put(keys, odd, put(bare, loose, strings(unicodedata.normalize("NFC", key) for key in narrow)))


def make_levels(cells: Cells, is_missing: Mask) -> tuple[pa.Array, Vector]:
    """The levels by code point, each in its commonest spelling, and the level of every row."""
    present = np.flatnonzero(~is_missing & (cells.counts > 0))
    present = present[np.argsort(-cells.counts[present], kind="stable")]
    keys = pa.concat_arrays([level_keys(texts) for _, texts in cells.slices()])
    groups = distinct(take(keys, present))[1]
    cells.pause()
    spellings = take(cells.texts, present[np.unique(groups, return_index=True)[1]])
    order = to_numpy(pc.sort_indices(spellings)).astype(np.intp)
    cells.pause()
    positions = np.full(len(cells.texts), np.nan)
    positions[present] = np.argsort(order)[groups]
    return take(spellings, order), positions[cells.codes]


def find_levels(levels: pa.Array, texts: pa.Array) -> Vector:
    """The position of each text among the levels, or NaN."""
    found = pc.index_in(level_keys(texts), value_set=level_keys(levels))
    positions = np.full(len(texts), np.nan)
    positions[to_mask(found.is_valid())] = to_numpy(found.drop_null())
    return positions


def rows_among(values: Vector, chosen: Mask) -> Indices:
    """The rows of a text column that hold one of the chosen levels."""
    positions = np.where(np.isnan(values), len(chosen), values).astype(np.intp)
    return np.flatnonzero(np.append(chosen, False)[positions])


def case_twins(levels: pa.Array) -> list[str]:
    """The levels that differ from another only in case or in a final full stop, side by side."""
    groups = _twin_groups(levels)
    twins = np.flatnonzero(np.bincount(groups)[groups] > 1)
    return list(take(levels, twins[np.argsort(groups[twins], kind="stable")]).to_pylist())


def twin_merges(values: Vector, levels: pa.Array) -> list[tuple[str, str]]:
    """Each such level, with the commonest of its twins."""
    groups = _twin_groups(levels)
    counts = np.bincount(values[~np.isnan(values)].astype(np.intp), minlength=len(levels))
    commonest_first = np.argsort(-counts, kind="stable")
    leaders = commonest_first[np.unique(groups[commonest_first], return_index=True)[1]][groups]
    rare = np.flatnonzero(leaders != np.arange(len(levels)))
    return list(zip(take(levels, rare).to_pylist(), take(levels, leaders[rare]).to_pylist(), strict=True))


def _twin_groups(levels: pa.Array) -> Indices:
    return distinct(pc.replace_substring_regex(pc.utf8_lower(levels), r"(\pL)[.。]$", r"\1"))[1]
