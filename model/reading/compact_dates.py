"""Recognises dates written as 20240315, whose steps as numbers jump at the end of each month."""

import re
from contextlib import suppress

import numpy as np

from model.base.messages import Refusal
from model.table.table import Column, Kind
from model.table.values.spellings import STRAY_SHARE

ROWS_JUDGED = 200
_DATE_NAME = re.compile("(?i)date|day|datum|fecha|dob|ymd|yyyymmdd|日期|日付|年月日")


def with_compact_dates(column: Column) -> Column:
    """A number column becomes dates if its name and its values both say so."""
    if column.kind is not Kind.NUMBER or not _DATE_NAME.search(column.name):
        return column
    first = column.values[:ROWS_JUDGED]
    if 2 * np.count_nonzero((first > 1800_00_00) & (first < 2200_00_00)) <= np.isfinite(first).sum():
        return column
    from model.table.editing import retyped

    with suppress(Refusal):
        dates = retyped(column, Kind.DATE)
        if len(dates.stray_rows) <= STRAY_SHARE * np.isfinite(column.values).sum():
            return dates
    return column
