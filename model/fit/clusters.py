"""Which rows belong together, for clustered errors."""

import numpy as np

from model.base.arrays import Indices, Vector
from model.base.messages import Offer, Refusal, phrase, refusal, some_rows, warning
from model.features.sample import Sample
from model.features.terms import columns_of
from model.settings.errors import classical_offer
from model.table.table import Column

# With fewer, clustered errors tend to be too small.
FEWEST_CLUSTERS = 20
# One sum is held for each cluster and θ.
MAX_CLUSTER_SUMS = 200_000_000
ROWS_LOOKED_AT, COLUMNS_LOOKED_AT = 2000, 200


def group_numbers(values: Vector) -> tuple[Indices, int]:
    """Each value's place among the distinct values, and how many those are. None may be NaN."""
    low, high = values.min(), values.max()
    if high - low <= 4 * len(values) and ((offsets := (values - low).astype(np.intp)) + low == values).all():
        # Codes and most identifiers are whole numbers close together, which need no sort.
        places = np.cumsum(np.bincount(offsets) > 0) - 1
        return places[offsets], int(places[-1]) + 1
    # As np.unique, whose sum of booleans would hold up every other thread.
    order, places = np.argsort(values), np.empty(len(values), np.intp)
    ordered = values[order]
    places[order[0]], places[order[1:]] = 0, np.cumsum((ordered[1:] != ordered[:-1]).astype(np.intp))
    return places, int(places[order[-1]]) + 1


def likely_cluster(sample: Sample) -> str:
    """The column to offer first: the largest absorbed category, or else one whose values come in runs."""
    design, rows = sample.design, sample.table_rows(slice(ROWS_LOOKED_AT))
    if design.spec.absorbed:
        return max(design.spec.absorbed, key=lambda name: len(design.levels[name]))

    def promise(column: Column) -> tuple[bool, bool, bool]:
        values = column.values[rows]
        count, runs = len(np.unique(values)), 1 + np.count_nonzero(np.diff(values))
        is_usable = count > 1 and not np.isnan(values).any() and not column.undecided
        repeats = count <= len(values) / 2 and column.name not in columns_of(design.target)
        return is_usable, repeats, runs == count

    return max(sample.table.columns[:COLUMNS_LOOKED_AT], key=promise).name


def find_clusters(sample: Sample, name: str) -> tuple[Indices, int]:
    """Each row's cluster, and the number of clusters. The choice of errors never changes a fit's rows."""
    try:
        return _find_clusters(sample, name)
    except Refusal as refused:
        raise refused.offering(classical_offer()) from None


def _find_clusters(sample: Sample, name: str) -> tuple[Indices, int]:
    column = sample.table.column(name)
    if column.undecided:
        raise Refusal(column.undecided)
    values = column.values[sample.table_rows()]
    if np.isnan(values).any():
        rows = sample.rows[np.isnan(values)]
        excluded = sample.design.spec.excluded.changed(rows, True, sample.table.row_count)
        cause = warning(
            "missing_cluster",
            "Clustered errors need {name} in every row, and it is missing in {rows}.",
            name=name,
            rows=some_rows(rows),
        )
        raise Refusal(cause.about(rows).offering(Offer(phrase("Exclude these rows"), {"excluded": excluded})))
    clusters, count = group_numbers(values)
    if count < 2:
        raise refusal(
            "one_cluster",
            "Clustered errors need two or more clusters, and {name} is the same in every row.",
            name=name,
        )
    if count * len(sample.expressions) > MAX_CLUSTER_SUMS:
        raise refusal(
            "too_many_clusters",
            "Clusters times features may be at most {limit:,}. Absorb the largest category.",
            limit=MAX_CLUSTER_SUMS,
        )
    return clusters, count
