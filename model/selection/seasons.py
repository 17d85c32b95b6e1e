"""The parts of a date that may enter a model."""

from collections.abc import Iterator

import numpy as np

from model.features.terms import PI, Call, Name, Number, Term, category, product, ratio
from model.selection.shapes import Form, Shape
from model.table.table import Column

# Each part, with the days in its cycle and the values that it takes.
PARTS = (("month", 365.0, 12), ("weekday", 7.0, 7), ("hour", 1.0, 24))
# A cycle that has been seen only once cannot be told from a trend.
FEWEST_CYCLES = 1.5


def _parts(column: Column) -> Iterator[tuple[Term, int]]:
    """Those that the dates go round, and are close enough together to show."""
    dates = np.unique(column.values[~np.isnan(column.values)])
    for name, cycle, count in PARTS:
        if len(dates) > 2 and np.ptp(dates) >= FEWEST_CYCLES * cycle and np.diff(dates).min() < cycle / 1.5:
            yield Call(name, Name(column.name)), count


def date_categories(column: Column) -> list[Term]:
    return [category(part) for part, _ in _parts(column)]


def waves(column: Column) -> Iterator[Shape]:
    """A smooth wave through each cycle, which takes two θ where a category takes one for each value."""
    for part, count in _parts(column):
        angle = ratio(product(Number(2.0), PI, part), Number(float(count)))
        yield from (
            Shape(Call(function, angle), column.name, Form.WAVE, category(part))
            for function in ("sin", "cos")
        )
