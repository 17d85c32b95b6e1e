"""Finds the inputs that only restate the date, such as a period's number, which a forecast cannot hold."""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from model.base.arrays import Vector
from model.base.progress import paced
from model.features.functions.dates import hour, month, weekday, year
from model.table.table import Kind, Table

DATES_PROBED, FEWEST_DATES = 1000, 6
# A part of the date says something of an input only if it has come round this many times.
FEWEST_CYCLES = 2

# From the dates of the next periods to the input's values there, with NaN where it has none.
Rule = Callable[[Vector], Vector]


def calendar_rules(table: Table, date: str, last: float, inputs: Iterable[str]) -> dict[str, Rule]:
    """Rows without a target count too, up to the last date, since a gap would break a counter's steps."""
    dates = table.column(date).values
    seen = np.unique(dates[dates <= last])[-DATES_PROBED:]
    if len(seen) < FEWEST_DATES:
        return {}
    rows = np.flatnonzero((dates >= seen[0]) & (dates <= last))
    periods, rules = np.searchsorted(seen, dates[rows]), {}
    parts: dict[Rule, Vector] = {part: part(seen) for part in (month, weekday, hour)}
    for column in paced(map(table.column, inputs)):
        values = _by_key(periods, column.values[rows], len(seen))
        if values is not None and np.ptp(values) > 0:
            rule = _trend(seen, values) if column.kind is Kind.NUMBER else None
            if rule := rule or _cycle(parts, values):
                rules[column.name] = rule
    return rules


def _by_key(keys: np.ndarray, values: Vector, count: int) -> Vector | None:
    """The one value that goes with each key from 0, or None if some key has several."""
    found = np.full(count, np.nan)
    found[keys] = values
    return found if np.array_equal(found[keys], values) else None


def _trend(seen: Vector, values: Vector) -> Rule | None:
    """A count of the periods, of the years, or of the time itself."""
    if _is_constant(steps := np.diff(values)):
        return lambda dates: values[-1] + steps[-1] * np.arange(1.0, len(dates) + 1)
    if not np.ptp(offsets := values - year(seen)):
        return lambda dates: year(dates) + offsets[0]
    if _is_constant(slopes := steps / np.diff(seen)):
        return lambda dates: values[-1] + slopes[-1] * (dates - seen[-1])
    return None


def _is_constant(values: Vector) -> bool:
    return bool(np.ptp(values) <= 1e-9 * np.abs(values).max())


def _cycle(parts: dict[Rule, Vector], values: Vector) -> Rule | None:
    """Such as the name of the month, the quarter, or whether it is the weekend."""
    for part, keys in parts.items():
        table = _by_key(keys.astype(np.intp), values, 24)
        if table is not None and 1 + np.count_nonzero(np.diff(keys)) >= FEWEST_CYCLES * len(np.unique(keys)):
            return partial(_look_up, table, part)
    return None


def _look_up(table: Vector, part: Rule, dates: Vector) -> Vector:
    return table[part(dates).astype(np.intp)]
