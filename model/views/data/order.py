"""The order in which the rows are shown. A position is a place on screen; a row is one of the table."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from model.base.arrays import Indices, Vector
from model.base.parallel import spans
from model.base.progress import Progress, unwatched

ROWS_A_STEP = 1 << 18
MOST_BUCKETS = 255


@dataclass(frozen=True, eq=False)
class Order:
    """Rows past its end keep their places, so the empty order is that of the data as read."""

    rows: Indices = field(default_factory=lambda: np.empty(0, np.intp))
    positions: Indices = field(default_factory=lambda: np.empty(0, np.intp))

    def row_at(self, position: int) -> int:
        return int(self.rows[position]) if position < len(self.rows) else position

    def position_of(self, row: int) -> int:
        return int(self.positions[row]) if row < len(self.positions) else row

    def rows_at(self, span: range) -> Indices:
        beyond = np.arange(max(span.start, len(self.rows)), span.stop)
        return np.concatenate([self.rows[span.start : span.stop], beyond])

    def rows_in(self, spans: Sequence[range]) -> Indices:
        """Ascending, each once."""
        if len(spans) == 1 and (not len(self.rows) or len(spans[0]) < 10_000):
            rows = self.rows_at(spans[0])
            return np.sort(rows) if len(self.rows) else rows
        is_chosen = np.zeros(max([len(self.rows), *(span.stop for span in spans)]), dtype=bool)
        for span in spans:
            is_chosen[self.rows_at(span)] = True
        return np.flatnonzero(is_chosen)

    def first_position(self, ascending: Indices) -> int:
        inside = ascending[: np.searchsorted(ascending, len(self.positions))]
        return int(self.positions[inside].min()) if len(inside) else int(ascending[0])

    def arranged(self, ascending: Indices) -> Indices:
        """These rows as they come on screen."""
        split = int(np.searchsorted(ascending, len(self.positions)))
        return np.concatenate([self.rows[np.sort(self.positions[ascending[:split]])], ascending[split:]])


AS_READ = Order()


def sorted_by(values: Vector, descending: bool = False, progress: Progress = unwatched) -> Order:
    """Either way, missing values come last and equal ones keep their order.

    It is a sample sort, whose steps are short enough to be stopped between.
    """
    keys = -values if descending else values
    sample = np.sort(keys[:: max(len(keys) // (100 * MOST_BUCKETS), 1)])
    count = min(len(keys) // ROWS_A_STEP + 1, MOST_BUCKETS)
    splitters = sample[np.arange(1, count) * len(sample) // count]
    buckets = np.empty(len(keys), np.uint8)
    for span in spans(len(keys), ROWS_A_STEP):
        progress(0.2 * span.start / len(keys))
        buckets[span] = np.searchsorted(splitters, keys[span])
    rows = np.argsort(buckets, kind="stable")
    for done, part in enumerate(np.split(rows, np.cumsum(np.bincount(buckets))[:-1])):
        progress(0.2 + 0.8 * done / count)
        part[:] = part[np.argsort(keys[part], kind="stable")]
    return _order_of(rows)


def with_first(rows: Indices, row_count: int) -> Order:
    return _order_of(np.concatenate([rows, np.delete(np.arange(row_count), rows)]))


def _order_of(rows: Indices) -> Order:
    positions = np.empty_like(rows)
    positions[rows] = np.arange(len(rows))
    return Order(rows, positions)
