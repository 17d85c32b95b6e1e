"""The levels of a category among some rows, in the order in which they are listed."""

from collections.abc import Sequence

import numpy as np

from model.base.arrays import Vector
from model.base.messages import ITEMS_NAMED, listing, refusal
from model.features.categories.calendar_order import in_calendar_order
from model.features.checks import is_date
from model.features.evaluation import Evaluator, Rows
from model.features.functions.table import function_of
from model.features.level_search import distinct
from model.features.spelling import label, level_text, number_text
from model.features.terms import MISSING, Call, Category, LevelValue, Name, NamedValue, Term
from model.table.arrow import take
from model.table.table import DATE_RANGE, Kind, Table, value_text


def distinct_values(evaluator: Evaluator, source: Term, rows: Rows) -> Vector:
    """What a category holds in these rows, ascending, with one NaN last for a column's gaps."""
    if isinstance(source, Name):
        return distinct(evaluator.values(Category(source.column), rows))
    values = distinct(evaluator.values(source, rows))
    return values[~np.isnan(values)]


def as_levels(table: Table, source: Term, values: Vector) -> list[LevelValue]:
    """The levels that these values stand for, in their natural order. Missing comes last."""
    present = values[~np.isnan(values)]
    levels: list[LevelValue]
    if isinstance(source, Name) and (texts := table.column(source.column).levels) is not None:
        levels = [*in_calendar_order(take(texts, present.astype(np.intp)).to_pylist())]
    elif is_date(source, table):
        levels = [
            NamedValue(day, value_text(day, Kind.DATE)) if DATE_RANGE[0] <= day < DATE_RANGE[1] else day
            for day in present.tolist()
        ]
    elif isinstance(source, Call) and (names := function_of(source).level_names):
        levels = [NamedValue(value, names[int(value) - 1]) for value in present.tolist()]
    else:
        levels = present.tolist()
    return [*levels, MISSING] if len(present) < len(values) else levels


def find_level(levels: Sequence[LevelValue], text: str) -> LevelValue | None:
    """The level that a user means: Mar is also 3."""
    for level in levels:
        if text == level_text(level) or (not isinstance(level, str) and text == number_text(level)):
            return level
    return None


def require_level(source: Term, levels: Sequence[LevelValue], text: str) -> None:
    """Refuses a baseline that is none of these levels."""
    if find_level(levels, text) is None:
        raise refusal(
            "unknown_baseline",
            "No row used has {name} = {level}, so it cannot be the baseline. The levels are: {levels}.",
            name=label(source),
            level=text,
            levels=listing([level_text(level) for level in levels[:ITEMS_NAMED]], len(levels)),
        )


def with_baseline(levels: Sequence[LevelValue], baseline: str | None) -> tuple[LevelValue, ...]:
    """The levels with the baseline first, if it is among them."""
    first = None if baseline is None else find_level(levels, baseline)
    if first is None:
        return tuple(levels)
    return first, *(level for level in levels if level != first)
