"""A column at a glance."""

from dataclasses import dataclass

import numpy as np

from model.base.arrays import Indices, Vector
from model.table.arrow import take, to_mask
from model.table.table import Column, Kind

MAX_BINS = 24
TOP_LEVELS = 12


@dataclass(frozen=True, eq=False)
class Spread:
    """It describes numbers, or dates in days. `value_text` writes either."""

    minimum: float
    lower_quartile: float
    median: float
    upper_quartile: float
    maximum: float
    mean: float
    # With divisor m − 1, so NaN for a single value.
    standard_deviation: float
    bin_counts: Indices
    # One more than the bins.
    bin_edges: Vector


@dataclass(frozen=True, eq=False)
class ColumnSummary:
    filled: int
    # The strays are among these.
    missing: int
    strays: int
    distinct: int
    # Numbers and dates, unless all are missing.
    spread: Spread | None = None
    # Text and booleans: the commonest, each with its count.
    top_levels: tuple[tuple[str, int], ...] = ()


def summarise(column: Column) -> ColumnSummary:
    values = column.values[~np.isnan(column.values)]
    counts = (len(values), len(column.values) - len(values), len(column.stray_rows))
    if not len(values):
        return ColumnSummary(*counts, distinct=0)
    if column.kind in (Kind.NUMBER, Kind.DATE):
        values.sort()
        distinct = 1 + int(np.count_nonzero(values[1:] != values[:-1]))
        return ColumnSummary(*counts, distinct, _spread(values, distinct))
    frequencies = np.bincount(values.astype(np.intp))
    top = tuple(
        (column.text_of(place), int(frequencies[place]))
        for place in np.argsort(-frequencies, kind="stable")[:TOP_LEVELS]
        if frequencies[place]
    )
    return ColumnSummary(*counts, int(np.count_nonzero(frequencies)), top_levels=top)


def _spread(ordered: Vector, distinct: int) -> Spread:
    low, high = float(ordered[0]), float(ordered[-1])
    # A power of two scales exactly, and keeps squares of huge values from overflowing.
    scale = 2.0 ** (int(np.frexp(max(-low, high))[1]) - 1)
    scaled = ordered / scale
    lower, median, upper = (float(value) * scale for value in np.quantile(scaled, [0.25, 0.5, 0.75]))
    deviation = float(scaled.std(ddof=1)) * scale if len(ordered) > 1 else np.nan
    if 0 < high - low < MAX_BINS and high < 2**50 and (ordered == np.floor(ordered)).all():
        edges = np.arange(low - 0.5, high + 1)
    else:
        edges = np.linspace(scaled[0], scaled[-1], min(distinct, MAX_BINS) + 1) * scale
    counts = np.diff(np.concatenate(([0], np.searchsorted(ordered, edges[1:-1]), [len(ordered)])))
    return Spread(low, lower, median, upper, high, float(scaled.mean()) * scale, deviation, counts, edges)


def level_counts(column: Column, containing: str, most: int) -> list[tuple[str, int]]:
    """The commonest levels that contain the text, each with its count, in an order that ignores case."""
    import pyarrow.compute as pc

    assert column.levels is not None
    counts = np.bincount(
        column.values[~np.isnan(column.values)].astype(np.intp), minlength=len(column.levels)
    )
    found = np.flatnonzero(to_mask(pc.match_substring(column.levels, containing, ignore_case=True)))
    kept = found[np.argsort(-counts[found], kind="stable")[:most]]
    pairs = zip(take(column.levels, kept).to_pylist(), counts[kept].tolist(), strict=True)
    return sorted(pairs, key=lambda pair: pair[0].casefold())
