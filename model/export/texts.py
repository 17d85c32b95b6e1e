"""Whole columns of text at a time, in Arrow, so that a million rows need no Python loop."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from model.base.arrays import Mask, Vector
from model.table.arrow import TEXT, put, strings, take
from model.table.table import SECONDS_PER_DAY, Column, Kind


def with_gaps(values: np.ndarray, is_present: Mask) -> pa.Array:
    buffers = [np.packbits(is_present, bitorder="little"), np.ascontiguousarray(values)]
    return pa.Array.from_buffers(
        pa.from_numpy_dtype(values.dtype), len(values), [*map(pa.py_buffer, buffers)]
    )


def number_texts(values: Vector) -> pa.Array:
    """The shortest text that reads back the same; null for what is not finite."""
    return with_gaps(values + 0.0, np.isfinite(values)).cast(TEXT)


def date_texts(days: Vector) -> pa.Array:
    moments = with_gaps(np.round(np.nan_to_num(days) * SECONDS_PER_DAY * 1000).astype(np.int64), days == days)
    written = moments.cast(pa.timestamp("ms")).cast(TEXT)
    return pc.replace_substring_regex(written, r"( 00:00:00)?\.000$", "")


def picked(texts: pa.Array, codes: np.ndarray) -> pa.Array:
    """Null where the code is NaN or negative."""
    return texts.take(with_gaps(np.nan_to_num(codes).astype(np.int64), codes >= 0))


def joined(*parts: pa.Array | str, between: str = "") -> pa.Array:
    """Row by row. A null part makes the row null."""
    given = [_scalar(part) if isinstance(part, str) else part for part in (*parts, between)]
    return pc.binary_join_element_wise(*given)


def filled(texts: pa.Array, filler: str) -> pa.Array:
    return pc.coalesce(texts, _scalar(filler))


def replaced(texts: pa.Array, replacements: dict[str, str]) -> pa.Array:
    for old, new in replacements.items():
        texts = pc.replace_substring(texts, old, new)
    return texts


def as_bytes(texts: pa.Array) -> bytes:
    """All of them, end to end."""
    _, offsets, data = texts.buffers()
    first, last = np.frombuffer(offsets, np.int64)[[texts.offset, texts.offset + len(texts)]]
    return bytes(data[first:last].to_pybytes()) if last > first else b""


@lru_cache
def _scalar(text: str) -> pa.Scalar:
    return strings([text])[0]


def column_writer(
    column: Column,
    value_cells: Callable[[Column, Vector], pa.Array],
    text_cells: Callable[[pa.Array], pa.Array],
    keeps_spelling: bool,
) -> Callable[[slice], pa.Array]:
    """Gives the cells of a span of rows, null where empty. Each level is prepared only once.

    With `keeps_spelling`, cells such as $1,200 and 007 are text as the source had it, and not values.
    """
    if column.kind is Kind.TEXT:
        levels = text_cells(column.levels)
        return lambda span: picked(levels, column.values[span])
    written, verbatim = column.written if keeps_spelling else None, column.verbatim
    spellings = text_cells(written.texts) if written else None
    rows = verbatim.rows if verbatim and keeps_spelling else column.stray_rows
    own = text_cells(take(verbatim.texts, np.searchsorted(verbatim.rows, rows))) if verbatim else None

    def cells(span: slice) -> pa.Array:
        made = value_cells(column, column.values[span])
        if written:
            made = pc.coalesce(picked(spellings, written.codes[span]), made)
        first, last = np.searchsorted(rows, [span.start, span.stop])
        return put(made, rows[first:last] - span.start, own[first:last]) if own and last > first else made

    return cells
