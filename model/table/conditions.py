"""Finds the rows that meet a condition on one column."""

import math
from enum import StrEnum

import numpy as np

from model.base.arrays import Mask
from model.base.messages import refusal
from model.table.arrow import strings, to_mask
from model.table.table import Column


class Operator(StrEnum):
    EQUAL = "="
    NOT_EQUAL = "≠"
    LESS = "<"
    AT_MOST = "≤"
    GREATER = ">"
    AT_LEAST = "≥"
    IS_MISSING = "is missing"
    CONTAINS = "contains"


_COMPARISONS = {
    Operator.EQUAL: np.equal,
    Operator.NOT_EQUAL: np.not_equal,
    Operator.LESS: np.less,
    Operator.AT_MOST: np.less_equal,
    Operator.GREATER: np.greater,
    Operator.AT_LEAST: np.greater_equal,
}


def matching_rows(column: Column, operator: Operator | str, text: str = "") -> Mask:
    """A missing cell meets no comparison. Text is ordered by code point, and `contains` ignores case."""
    # The window imports this module at start-up, and Arrow's compute functions are slow to import.
    import pyarrow.compute as pc

    from model.table.editing import cells_of, typed_value
    from model.table.values.levels import find_levels

    operator, text = Operator(operator), text.strip()
    is_missing: Mask = np.isnan(column.values)
    if operator is Operator.IS_MISSING:
        return is_missing
    if text and operator is Operator.CONTAINS:
        cells = cells_of(column)
        return to_mask(pc.match_substring(cells.texts, text, ignore_case=True))[cells.codes]
    if column.levels is None:
        value = typed_value(column, text)
    elif math.isnan(value := float(find_levels(column.levels, strings([text]))[0])):
        # A text that is no level falls between two of them.
        value = np.count_nonzero(to_mask(pc.less(column.levels, strings([text])[0]))) - 0.5
    if not text or math.isnan(value):
        raise refusal("no_value", "Give a value to compare “{column}” with.", column=column.name)
    meets: Mask = _COMPARISONS[operator](column.values, value)
    return meets & ~is_missing
