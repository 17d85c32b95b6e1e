"""What goes into the gaps of number columns, learned from the training rows alone."""

from collections.abc import Iterable

import numpy as np

from model.base.arrays import Indices
from model.table.table import Table

# For a column with no value in any training row. Its feature is then constant, so any value that every
# function accepts will do.
NO_MEDIAN = 1.0


class Filling:
    """Most columns have no gap, so a median is found only when it is first needed."""

    def __init__(self, table: Table, rows: slice | Indices, columns: Iterable[str]) -> None:
        self.table, self.rows = table, rows
        # The inputs that are used as numbers. In a category, missing is a level instead.
        self.columns = frozenset(columns)
        self._medians: dict[str, float] = {}

    def median(self, column: str) -> float:
        if column not in self._medians:
            values = self.table.column(column).values[self.rows]
            present = values[~np.isnan(values)]
            self._medians[column] = (
                float(np.median(present, overwrite_input=True)) if len(present) else NO_MEDIAN
            )
        return self._medians[column]

    def has_gaps(self, column: str) -> bool:
        """Whether a training row lacks this column, which then has a "was missing" feature."""
        return bool(np.isnan(self.table.column(column).values)[self.rows].any())
