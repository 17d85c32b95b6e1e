"""One number of decimals for a whole column, so that its digits line up."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Vector
from model.base.figures import figure, typeset

# Data with no more digits than this is shown as it was written.
WRITTEN_DIGITS = 9
MOST_DECIMALS = 9
LARGEST_PLAIN = 1e15
SMALLEST_PLAIN = 1e-5


@dataclass(frozen=True)
class Digits:
    # None writes powers of ten.
    decimals: int | None
    # Whether the values it was chosen from lose nothing. Then no other value may either.
    is_exact: bool = False
    # Whether a value that rounds to 0 may be shown as 0.
    hides_dust: bool = False

    def write(self, value: float) -> str:
        if not math.isfinite(value):
            return "" if math.isnan(value) else "∞" if value > 0 else "−∞"
        if self.decimals is None or abs(value) >= LARGEST_PLAIN:
            return typeset(f"{value:z.3e}") if value else "0"
        shown = round(value, self.decimals)
        if shown != value and self.is_exact:
            return figure(value, WRITTEN_DIGITS).replace(",", "")
        if value and not shown and not self.hides_dust:
            return figure(value, 2)
        return typeset(f"{value:z.{self.decimals}f}")


def digits_for(values: Vector) -> Digits:
    """The digits are chosen from some of a column's values."""
    values = values[np.abs(values) < np.inf]
    sizes = np.sort(np.abs(values[values != 0]))
    if not len(sizes):
        return Digits(0, is_exact=True)
    typical = float(sizes[len(sizes) // 2])
    if not SMALLEST_PLAIN <= typical < LARGEST_PLAIN:
        return Digits(None)
    plain = values[np.abs(values) < LARGEST_PLAIN]
    for decimals in range(_decimals(typical, WRITTEN_DIGITS) + 1):
        if (np.round(plain, decimals) == plain).all():
            return Digits(decimals, is_exact=True)
    # Values far from 0 and close together differ only in their later digits.
    return Digits(_decimals(min(typical, float(np.ptp(plain)) or typical), 4))


def digits_of_fit(target: Digits, rmse: float) -> Digits:
    """Three digits of a usual residual, or the target's own if the fit is perfect (an RMSE of 0)."""
    if not rmse:
        return Digits(None if target.decimals is None else max(target.decimals, 2), hides_dust=True)
    return Digits(_decimals(rmse, 3) if 1e-7 <= rmse < LARGEST_PLAIN else None, hides_dust=True)


def _decimals(size: float, digits: int) -> int:
    return min(max(digits - 1 - math.floor(math.log10(size)), 0), MOST_DECIMALS)
