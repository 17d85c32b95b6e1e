"""One raw input of a model: how it is typed, and where its slider can stop."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Vector
from model.base.figures import figure
from model.base.memo import lazy
from model.base.messages import refusal
from model.features.evaluation import Evaluator
from model.features.terms import MISSING, Level
from model.fit.fit import Fit
from model.fit.prediction import input_ranges
from model.table.table import DATE_RANGE, SECONDS_PER_DAY, Column, Kind, value_text

# A slider has from this many stops to ten times as many, unless its values are whole.
LEAST_STOPS = 100
CELLS_PROBED = 1000
LONGEST_TIDY_TEXT = 8
# Days, hours, minutes, seconds and milliseconds.
_PARTS_OF_A_DAY = (1, 24, 24 * 60, SECONDS_PER_DAY, SECONDS_PER_DAY * 1000)


@dataclass(frozen=True, eq=False)
class Input:
    column: Column
    # Among the training rows. Like every value here, they are as the column holds them.
    low: float
    high: float
    # A category's levels among the training rows, by their text.
    levels: dict[str, float] | None = None

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def is_discrete(self) -> bool:
        return self.levels is not None or self.column.kind is Kind.BOOLEAN

    def text(self, value: float) -> str:
        """What `read` turns back into this value."""
        return self.column.text_of(value)

    def short_text(self, value: float) -> str:
        """To read at a glance: a few digits of the range, or a date with no more time than it needs."""
        if math.isinf(value):
            return "∞" if value > 0 else "−∞"
        if self.is_discrete or math.isnan(value):
            return self.text(value)
        span = self.high - self.low
        if self.column.kind is Kind.DATE and DATE_RANGE[0] <= value < DATE_RANGE[1] - 1:
            return self.text(round(value) if span >= LEAST_STOPS else value)[:19]
        beyond_span = math.log10(abs(value) / span) if span and abs(value) > span else 0
        return figure(value, min(5 + int(beyond_span), 15))

    def read(self, text: str) -> float:
        """NaN for no value. Text that does not fit the column is refused."""
        if self.levels and text in self.levels:
            return self.levels[text]
        if self.column.kind is Kind.TEXT:
            raise refusal("unseen_level", "No training row has {name} = {level}.", name=self.name, level=text)
        from model.table.editing import typed_value

        return typed_value(self.column, text.strip())

    def is_outside(self, value: float) -> bool:
        return self.levels is None and (value < self.low or value > self.high)

    def tidied(self, value: float) -> float:
        """A number too long to read at a glance, rounded."""
        if self.levels or self.column.kind is not Kind.NUMBER or self.low == self.high:
            return value
        if len(self.text(value)) <= LONGEST_TIDY_TEXT:
            return value
        return min(max(round(value, _decimals(self.high - self.low)), self.low), self.high)

    @lazy
    def stops(self) -> Vector:
        """Ascending: every level, or round values from one end of the range to the other."""
        if self.levels is not None:
            return np.array(list(self.levels.values()), dtype=float)
        if self.low == self.high:
            return np.array([self.low])
        span, parts = self.high - self.low, 1
        probe = self.column.values[:: max(1, len(self.column.values) // CELLS_PROBED)]
        is_whole = not (np.r_[probe, self.low, self.high] % 1 > 0).any()
        if self.column.kind is Kind.DATE and not is_whole:
            parts = next((n for n in _PARTS_OF_A_DAY if span * n >= LEAST_STOPS), _PARTS_OF_A_DAY[-1])
        decimals = _decimals(span * parts)
        if is_whole or self.column.kind is Kind.DATE:
            decimals = min(decimals, 0)
        first, last = (math.ceil(end * parts * 10.0**decimals) for end in (self.low, self.high))
        # Through text, since 3 × 0.1 is not 0.3.
        inner = [float(f"{count}e{-decimals}") / parts for count in range(first, last)]
        return np.unique(np.clip([self.low, *inner, self.high], self.low, self.high))

    def nearest_stop(self, value: float) -> int:
        return int(np.abs(self.stops - np.clip(value, self.low, self.high)).argmin())

    def shares(self, values: Vector) -> Vector:
        """How far along the slider these lie, from 0 to 1. Levels are evenly spaced."""
        marks = self.stops if self.levels is not None else np.unique([self.low, self.high])
        places = np.linspace(0, 1, len(marks)) if len(marks) > 1 else [0.5]
        return np.asarray(np.interp(values, marks, places), dtype=float)


def _decimals(span: float) -> int:
    return min(300, -math.floor(math.log10(span) - math.log10(LEAST_STOPS)))


def inputs_of(fit: Fit) -> dict[str, Input]:
    table, ranges, inputs = fit.sample.table, input_ranges(fit), {}
    evaluator = Evaluator(table)
    for name in fit.design.inputs:
        column = table.column(name)
        if name in fit.design.levels:
            levels = {
                level if isinstance(level, str) else value_text(level, column.kind): float(
                    evaluator.code(Level(name, level))
                )
                for level in fit.design.levels[name]
                if level != MISSING
            }
            inputs[name] = Input(column, min(levels.values()), max(levels.values()), levels)
        else:
            inputs[name] = Input(column, *ranges[name])
    return inputs
