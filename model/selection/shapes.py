"""The ways in which one column may enter a model. Suggest and the search both build on these."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from model.base.arrays import Vector
from model.base.figures import rounded
from model.base.limits import MAX_MAGNITUDE, MIN_MAGNITUDE
from model.features.builders import round_centre
from model.features.terms import (
    Call,
    Name,
    Number,
    Operation,
    Term,
    hinge,
    lower_hinge,
    power,
    product,
    ratio,
    shifted,
)

ONE = Number(1.0)
# A knot has at least this many rows on each side, so that no slope rests on a handful.
FEWEST_ROWS_BESIDE_A_KNOT = 8
# A column whose smallest value is below this share of its median might well hold a 0 in new rows.
NEAR_ZERO = 1 / 8
FEWEST_STEPS_FROM_ZERO = 5
# A skewed column has its mean this many deviations above its median.
SKEWED = 0.1
# Powers of a column whose mean is this many deviations from 0 are nearly the column itself.
FAR_FROM_ZERO = 5
# A tail is long if the top 1% spans this share of the way from the median to the 99th percentile.
LONG_TAIL, FEWEST_VALUES_FOR_A_TAIL = 0.6, 100
# Beyond these, a product of three cubes would leave the range of float64.
LARGEST_CURVED, SMALLEST_CURVED = MAX_MAGNITUDE**0.1, MIN_MAGNITUDE**0.1


class Form(Enum):
    COLUMN = auto()
    # The column, held level above all but its few largest values.
    CAPPED = auto()
    LEVEL = auto()
    # The column less its mean, which differs from the column only in a product.
    CENTRED = auto()
    LOG = auto()
    ROOT = auto()
    RECIPROCAL = auto()
    POWER = auto()
    WAVE = auto()
    HINGE = auto()
    LOWER_HINGE = auto()
    STEP = auto()
    LOWER_STEP = auto()


# The best of many shapes is partly the luckiest, so a form with more to choose from must gain more. A term's
# gain is divided by 1 plus the prices of its shapes.
PRICES = {
    Form.COLUMN: 0.0,
    Form.CAPPED: 0.0,
    Form.CENTRED: 0.1,
    Form.LOG: 0.1,
    Form.ROOT: 0.2,
    Form.WAVE: 0.2,
    Form.RECIPROCAL: 0.4,
    Form.POWER: 0.6,
    Form.LEVEL: 0.7,
    Form.HINGE: 0.8,
    Form.LOWER_HINGE: 0.8,
    Form.STEP: 1.3,
    Form.LOWER_STEP: 1.3,
}
PRICE_OF_A_LONG_TAIL = 0.4


@dataclass(frozen=True)
class Shape:
    term: Term
    column: str
    form: Form
    # The category, such as district or category(month(date)), whose features can add up to it.
    part_of: Term | None = None
    # Whether it grows without limit along a long tail, where one new row could get a wild prediction.
    is_unbounded: bool = False

    @property
    def price(self) -> float:
        return PRICES[self.form] + (PRICE_OF_A_LONG_TAIL if self.is_unbounded else 0)


def curves(name: str, values: Vector, lowest: float | None = None) -> Iterator[Shape]:
    """The smooth shapes of a number column.

    Given its `lowest` value in any row, those that would fail just below that are held level there.
    """
    column, distinct = Name(name), np.unique(values)
    if len(distinct) < 3 or np.ptp(distinct) < SMALLEST_CURVED or np.abs(distinct).max() > LARGEST_CURVED:
        return
    low = float(distinct[0]) if lowest is None else lowest
    mean, deviation = float(values.mean()), float(values.std())
    centred = shifted(column, round_centre(mean, deviation))
    is_far = abs(mean) > FAR_FROM_ZERO * deviation
    if centred != column:
        yield Shape(centred, name, Form.CENTRED)
    yield from (Shape(power(centred if is_far else column, k), name, Form.POWER) for k in (2, 3))
    if low < 0 or is_far:
        return
    clear_of_zero = max(
        NEAR_ZERO * float(np.median(values)), FEWEST_STEPS_FROM_ZERO * np.diff(distinct).min()
    )
    base: Term = column
    if lowest is not None and low < clear_of_zero:
        # Without a long tail the curve would bend mostly near 0, as a hinge does more plainly.
        if mean < SKEWED * deviation + float(np.median(values)):
            return
        base = Operation("max", column, Number(_rounded_down(low)))
    yield Shape(Call("sqrt", base), name, Form.ROOT)
    if low > 0:
        yield Shape(Call("log", base), name, Form.LOG)
        yield Shape(ratio(ONE, base), name, Form.RECIPROCAL)


def bends(
    name: str, values: Vector, most_knots: int, is_date: bool = False, cap: float | None = None
) -> Iterator[Shape]:
    """Both hinges and both steps at each knot. A rising hinge stops rising at the cap."""
    column, low = Name(name), values.min()
    capped = column if cap is None else Operation("min", column, Number(cap))
    for knot in knots(values, most_knots):
        if is_date:
            knot = float(math.floor(knot))
        if knot > low:
            yield Shape(hinge(capped, knot, is_date), name, Form.HINGE)
            yield Shape(lower_hinge(column, knot, is_date), name, Form.LOWER_HINGE)
        yield Shape(Operation(">", column, Number(knot, is_date)), name, Form.STEP)
        yield Shape(Operation("<=", column, Number(knot, is_date)), name, Form.LOWER_STEP)


def tail_cap(values: Vector) -> float | None:
    """Where a long upper tail begins, if the values have one."""
    middle, high, top = np.quantile(values, [0.5, 0.99, 1]).tolist()
    if len(np.unique(values)) < FEWEST_VALUES_FOR_A_TAIL or not top - high > LONG_TAIL * (high - middle) > 0:
        return None
    return _roundest(high + (high - middle) / 10, (high - middle) / 10)


def knots(values: Vector, most: int) -> list[float]:
    """Round numbers near evenly spaced quantiles, or a column's own values if it has few."""
    ordered = np.sort(values)
    distinct = np.unique(ordered)
    if len(distinct) < 3 or not most:
        return []
    if len(distinct) <= most + 1:
        found = distinct[:-1].tolist()
    else:
        # A value that most rows share, such as 0, would otherwise take most of the knots.
        spread_out = np.sort(np.r_[ordered[:: max(1, len(ordered) // len(distinct))], distinct])
        marks = np.quantile(spread_out, np.linspace(0, 1, most + 2), method="nearest").tolist()
        found = [
            _roundest(mark, min(mark - before, after - mark) / 2)
            for before, mark, after in zip(marks, marks[1:], marks[2:], strict=False)
        ]
    below = np.searchsorted(ordered, found, side="right")
    has_rows = np.minimum(below, len(ordered) - below) >= FEWEST_ROWS_BESIDE_A_KNOT
    return sorted({knot for knot, is_kept in zip(found, has_rows, strict=True) if is_kept})


def _roundest(value: float, tolerance: float) -> float:
    """The number with the fewest digits that is this near."""
    shortened = (float(f"{value:.{digits}g}") for digits in range(1, 18))
    return next(number for number in shortened if abs(number - value) <= tolerance)


def _rounded_down(value: float) -> float:
    """A round number at or a little below, so that no training row is changed by being held above it."""
    return value if value == rounded(value) else _roundest(0.9 * value, 0.1 * value)


def term_of(shapes: Sequence[Shape]) -> Term:
    """Their product, written as a ratio where some are reciprocals."""
    above = [shape.term for shape in shapes if shape.form is not Form.RECIPROCAL]
    term = product(*above) if above else ONE
    for shape in shapes:
        if shape.form is Form.RECIPROCAL and isinstance(shape.term, Operation):
            term = ratio(term, shape.term.right)
    return term
