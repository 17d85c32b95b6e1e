"""Where values stand along an axis, and which of them get a label."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from model.base.arrays import Vector
from model.base.figures import typeset

SMALLEST = 1e-300


def round_up(value: float) -> float:
    """To 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(value))
    return next(digit * power for digit in (1, 2, 5, 10) if digit * power >= value * (1 - 1e-12))


@dataclass(frozen=True)
class Ruler:
    is_log: bool = False
    # Steps are whole and start at 0, which a log axis shows by placing them at log(1 + step).
    counts_steps: bool = False

    def place(self, values: ArrayLike) -> Vector:
        plain = np.asarray(values, dtype=float)
        return np.log10(np.maximum(plain + self.counts_steps, SMALLEST)) if self.is_log else plain

    def value(self, place: float) -> float:
        return float(10.0 ** min(max(place, -300), 300)) - self.counts_steps if self.is_log else place

    def ticks(self, start: float, end: float, room: float) -> list[float]:
        """Round values between two places, about as many as there is room for."""
        low, high, room = self.value(start), self.value(end), max(room, 2)
        if self.counts_steps:
            low = max(low, 0)
        if not 0 < high - low < math.inf:
            return []
        if self.is_log and end - start > 0.8:
            stride = math.ceil((end - start) / room)
            digits = (1, 2, 5) if 3 * (end - start) <= room else (1,)
            powers = range(math.floor(math.log10(low or 1)), math.ceil(math.log10(high)) + 1)
            values = [0.0, *(d * 10.0**power for power in powers if power % stride == 0 for d in digits)]
            # Steps 0 and 1 stand so close that on a short axis their labels would run together.
            if self.counts_steps and 1 in values and 5 * math.log10(2) * room < end - start:
                values.remove(1)
            return [v for v in values if low <= v <= high and (v.is_integer() or not self.counts_steps)]
        gap = max(round_up((high - low) / room), self.counts_steps)
        return [gap * count for count in range(math.ceil(low / gap), math.floor(high / gap) + 1)]


def tick_label(value: float) -> str:
    """As short as it can be without the rounding noise of its place."""
    if value and not 1e-4 <= abs(value) * (1 + 1e-12) < 1e6:
        mantissa, exponent = f"{value:.11e}".split("e")
        return typeset(f"{mantissa.rstrip('0').rstrip('.')}e{exponent}")
    # A year has no comma.
    return typeset(f"{value + 0.0:,.12g}" if abs(value) >= 9999.5 else f"{value + 0.0:.12g}")
