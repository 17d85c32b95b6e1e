"""Where a column's values stand along an axis, and what its ticks say."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Vector
from model.base.figures import figure
from model.base.messages import Message
from model.base.rulers import Ruler, tick_label
from model.features.spelling import label
from model.features.terms import Name, Term
from model.table.table import DATE_RANGE, SECONDS_PER_DAY, Column, Kind, Table

# How far the rows of one level are spread sideways, so that they do not hide each other.
JITTER = 0.28
# NumPy's unit, its length in days, and the steps that people count it in.
DATE_STEPS = (
    ("s", 1 / SECONDS_PER_DAY, (1, 5, 15, 30)),
    ("m", 1 / 1440, (1, 5, 15, 30)),
    ("h", 1 / 24, (1, 3, 6, 12)),
    ("D", 1, (1, 2, 7, 14)),
    ("M", 30.44, (1, 2, 3, 6)),
    ("Y", 365.25, (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000)),
)

Tick = tuple[float, str]


@dataclass(frozen=True, eq=False)
class Axis:
    label: str | Message
    # None for a computed quantity.
    column: Column | None = None
    # For a category, what the column holds at the places 0, 1, 2…
    levels: Vector | None = None

    @property
    def is_date(self) -> bool:
        return self.column is not None and self.column.kind is Kind.DATE

    def places(self, held: Vector) -> Vector:
        if self.levels is None:
            return held
        jitter = np.random.default_rng(0).uniform(-JITTER, JITTER, len(held))
        return np.where(np.isnan(held), np.nan, np.searchsorted(self.levels, held) + jitter)

    def text(self, place: float) -> str:
        """The value that stands here."""
        if self.column is None:
            return figure(place)
        return held_text(self.column, place if self.levels is None else float(self.levels[round(place)]))

    def ticks(self, low: float, high: float, most: int) -> list[Tick]:
        """At most about this many."""
        if self.levels is not None:
            first, last = max(0, math.ceil(low)), min(len(self.levels) - 1, math.floor(high))
            step = max(1, math.ceil((last - first + 1) / most))
            return [(place, self.text(place)) for place in range(first, last + 1, step)]
        if self.is_date:
            return _date_ticks(low, high, most)
        return [(value, tick_label(value)) for value in Ruler().ticks(low, high, most)]


def axis_of(column: Column, held: Vector, as_levels: bool = False) -> Axis:
    """For these values of the column."""
    if not as_levels and column.kind in (Kind.NUMBER, Kind.DATE):
        return Axis(column.name, column)
    return Axis(column.name, column, np.unique(held[~np.isnan(held)]))


def term_axis(term: Term, table: Table) -> Axis:
    """For the values of a number or date column, or of a term that is computed."""
    return Axis(label(term), table.column(term.column) if isinstance(term, Name) else None)


def held_text(column: Column, value: float) -> str:
    return figure(value, 6) if column.kind is Kind.NUMBER else column.text_of(value)


def _date_ticks(low: float, high: float, most: int) -> list[Tick]:
    low, high = np.clip((low, high), DATE_RANGE[0], DATE_RANGE[1] - 1).tolist()
    steps = (
        (unit, step) for unit, days, steps in DATE_STEPS for step in steps if step * days * most >= high - low
    )
    unit, step = next(steps, ("Y", 5000))
    seconds = np.array([low * SECONDS_PER_DAY, high * SECONDS_PER_DAY]).astype("datetime64[s]")
    first, last = seconds.astype(f"datetime64[{unit}]").astype(np.int64).tolist()
    # Years are counted from 1970, but are round from 0.
    start = first - (first + 1970 * (unit == "Y")) % step
    moments = np.arange(start, last + 1, step).astype(f"datetime64[{unit}]")
    days = moments.astype("datetime64[s]").astype(np.int64) / SECONDS_PER_DAY
    texts = moments.astype("datetime64[m]") if unit == "h" else moments
    return [
        (float(day), str(text).replace("T", " "))
        for day, text in zip(days, texts, strict=True)
        if low <= day <= high
    ]
