"""Separates plain numbers from the few words among them, without a look at each distinct number."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from model.base.arrays import Vector
from model.table.arrow import take, to_numpy
from model.table.table import Verbatim
from model.table.values.cells import among, has_digit, is_filled, matches, trimmed
from model.table.values.spellings import ERRORS, MARKERS, STRAY_SHARE, plain_number


@dataclass(frozen=True, eq=False)
class PlainNumbers:
    values: Vector
    strays: Verbatim | None
    # The words for missing, as written.
    markers: frozenset[str]


def plain_numbers(cells: pa.Array, decimal: str | None) -> PlainNumbers | None:
    """Returns None when the other cells could change how the whole column is read."""
    if decimal == "." and not cells.null_count:
        with suppress(pa.ArrowInvalid):
            if np.isfinite(values := to_numpy(cells.cast(pa.float64()))).all():
                return PlainNumbers(values, None, frozenset())
    texts = trimmed(cells)
    is_number = matches(texts, plain_number(decimal))
    others = np.flatnonzero(~is_number & is_filled(texts))
    words = take(texts, others)
    is_missing = among(pc.utf8_lower(words), MARKERS | ERRORS)
    rows, numbers = others[~is_missing], np.flatnonzero(is_number)
    if len(others) and not len(numbers):
        return None
    if (has_digit(words) & ~is_missing).any() or len(rows) > STRAY_SHARE * (len(rows) + len(numbers)):
        return None
    digits = take(texts, numbers)
    if decimal == ",":
        digits = pc.replace_substring(digits, ",", ".")
    values = np.full(len(texts), np.nan)
    values[numbers] = to_numpy(digits.cast(pa.float64()))
    values[np.isinf(values)] = np.nan
    markers = frozenset(take(words, np.flatnonzero(is_missing)).unique().to_pylist())
    return PlainNumbers(values, Verbatim(rows, take(texts, rows)) if len(rows) else None, markers)
