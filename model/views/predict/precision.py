"""Writes predictions with as many digits as their uncertainty gives meaning to."""

import math
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from model.base.arrays import Vector
from model.base.figures import figure, typeset
from model.features.inversion import original_column
from model.features.terms import Name, columns_of
from model.fit.fit import Fit
from model.fit.prediction import Estimates
from model.table.table import Kind, value_text
from model.views.scatter.axes import Axis, term_axis

ROWS_PROBED = 1000
DIGITS = (4, 15)
DIGITS_WITHOUT_INTERVALS = 6
MOST_DECIMALS = 8
LARGEST_IN_FULL = 1e15


def writer(fit: Fit, estimates: Estimates, is_original: bool = False) -> Callable[[float], str]:
    """One number of decimals for all these estimates, enough to tell an interval's ends apart."""
    probe = slice(None, None, max(1, len(estimates.value) // ROWS_PROBED))
    size = _smallish(np.abs(estimates.value[probe]), 0.5) or 1.0
    width = _smallish(estimates.mean_high[probe] - estimates.mean_low[probe], 0.1)
    target = fit.design.target
    if not width and not is_original:
        width = float(fit.problem.summary.deviations[-1]) / 100
    power = math.floor(math.log10(size))
    wanted = power - math.floor(math.log10(width)) + 2 if width > 0 else DIGITS_WITHOUT_INTERVALS
    digits = int(np.clip(wanted, *DIGITS))
    decimals = max(0, digits - 1 - power)
    if width > size:
        # A value that happens to lie near zero is no better known than any other.
        decimals = max(0, DIGITS[0] - 1 - math.floor(math.log10(width)))
    is_column = is_original or isinstance(target, Name)
    is_date = is_column and fit.sample.table.column(columns_of(target)[0]).kind is Kind.DATE

    def write(value: float) -> str:
        if is_date and math.isfinite(value):
            with suppress(OverflowError):
                return value_text(value if 0 < width < 1 else round(value), Kind.DATE)[:19]
        if decimals > MOST_DECIMALS or not abs(value) < LARGEST_IN_FULL:
            return figure(value, digits)
        # Converted values can span many powers of ten, and each is known to a share of its own size.
        if is_original and 0 < abs(value) < 10.0 ** (1 - decimals):
            return figure(value, 2)
        return typeset(f"{value:z{',' if abs(value) >= 1e4 else ''}.{decimals}f}")

    return write


def target_axis(fit: Fit) -> Axis:
    """For predictions in the units of the target's column, where the target can be converted back to them."""
    target = fit.design.target
    return term_axis(Name(name) if (name := original_column(target)) else target, fit.sample.table)


def _smallish(values: Vector, share: float) -> float:
    """This quantile of the finite values, or 0 if there are none."""
    finite = values[np.isfinite(values)]
    return float(np.quantile(finite, share, method="lower")) if len(finite) else 0.0
