"""All that the search may build from, with its values on the rows that the search may see."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from model.base.arrays import Indices, Matrix, Vector, norms
from model.base.limits import MIN_MAGNITUDE
from model.base.progress import Progress
from model.features.design import learn_design
from model.features.sample import Sample
from model.features.spec import ModelSpec
from model.features.terms import MISSING, Level, Name, Number, Operation, Term
from model.selection.seasons import date_categories, waves
from model.selection.shapes import Form, Shape, bends, curves, tail_cap
from model.table.table import Column, Kind, Table

MOST_KNOTS = 15
SHAPES_PER_KNOT, SMOOTH_SHAPES = 4, 7
MOST_SHAPES = 1500
FEWEST_ROWS_IN_A_LEVEL = 5
MOST_LEVELS = 60
UNBOUNDED = (Form.COLUMN, Form.CENTRED, Form.POWER)


@dataclass(frozen=True, eq=False)
class Stock:
    """Each line holds one feature, scaled to a size of about 1, and has one entry per row."""

    shapes: Sequence[Shape]
    lines: Matrix
    # Terms with several features, which come and go together.
    categories: Mapping[Term, Matrix]
    # The features that every model has: the intercept, and those of the terms that were given.
    given: Matrix
    # The square roots of the weights.
    roots: Vector

    def on(self, rows: Indices) -> Self:
        return replace(
            self,
            lines=self.lines.take(rows, axis=1),
            categories={term: lines[:, rows] for term, lines in self.categories.items()},
            given=self.given[:, rows],
            roots=self.roots[rows],
        )


def take_stock(table: Table, spec: ModelSpec, columns: Sequence[Column], progress: Progress) -> Stock:
    """The table has only the rows to search on, and the columns all theirs. The terms of `spec` are kept."""
    every_column = Sample(
        learn_design(table, spec.with_terms(Name(c.name) for c in columns), slice(None)), table
    )
    numbers = sum(column.kind is not Kind.TEXT for column in columns)
    room = MOST_SHAPES // max(numbers, 1)
    shapes: list[Shape] = []
    categories: list[Term] = []
    for column in columns:
        progress(0.0)
        name = Name(column.name)
        if column.kind is Kind.TEXT:
            shapes += _levels(every_column, column.name)
            categories.append(name)
            continue
        shapes += _number_shapes(column, every_column.values(name), room)
        if np.isnan(table.column(column.name).values).sum() >= FEWEST_ROWS_IN_A_LEVEL:
            shapes.append(Shape(Level(column.name, MISSING), column.name, Form.LEVEL))
        if column.kind is Kind.DATE:
            categories += date_categories(column)
    progress(0.0)
    lines = every_column.block([shape.term for shape in shapes], slice(None))[1:]
    lines /= np.maximum(norms(lines, axis=1), MIN_MAGNITUDE)[:, None] / np.sqrt(table.row_count)
    # Without an intercept the first category has no baseline, so which comes first would change the rest.
    features = {term: _features(table, spec, [term])[1:] for term in categories if spec.intercept}
    given = _features(table, spec, spec.active_terms)
    return Stock(
        shapes,
        lines,
        {term: block for term, block in features.items() if _is_worth_listing(block)},
        given if spec.intercept else given[1:],
        np.sqrt(every_column.weights() / every_column.weights().mean()),
    )


def _is_worth_listing(indicators: Matrix) -> bool:
    """Whether a category has at least two common levels, and not too many in all."""
    counts = indicators.sum(axis=1)
    counts = np.r_[counts, indicators.shape[1] - counts.sum()]
    return len(counts) <= MOST_LEVELS and int((counts >= FEWEST_ROWS_IN_A_LEVEL).sum()) > 1


def _features(table: Table, spec: ModelSpec, terms: Sequence[Term]) -> Matrix:
    sample = Sample(learn_design(table, spec.with_terms(terms), slice(None)), table)
    return sample.block(sample.expressions[:-1], slice(None))


def _levels(sample: Sample, name: str) -> Iterator[Shape]:
    levels = sample.design.levels[name]
    counts = np.bincount(
        sample.evaluator.level_numbers(Name(name), levels, slice(None)), minlength=len(levels)
    )
    for place in np.sort(np.argsort(-counts, kind="stable")[:MOST_LEVELS]):
        if FEWEST_ROWS_IN_A_LEVEL <= counts[place] <= sample.count - FEWEST_ROWS_IN_A_LEVEL:
            yield Shape(Level(name, levels[place]), name, Form.LEVEL, Name(name))


def _number_shapes(column: Column, values: Vector, room: int) -> list[Shape]:
    """As many as there is room for: very wide data gets only its columns as they are."""
    name, is_date = column.name, column.kind is Kind.DATE
    shapes = [Shape(Name(name), name, Form.COLUMN)]
    if room < SMOOTH_SHAPES:
        return shapes
    # A power of the date soon leaves any sensible forecast behind.
    shapes += waves(column) if is_date else curves(name, values, float(np.nanmin(column.values)))
    if (cap := None if is_date else tail_cap(values)) is not None:
        shapes = [replace(shape, is_unbounded=shape.form in UNBOUNDED) for shape in shapes]
        shapes.append(Shape(Operation("min", Name(name), Number(cap)), name, Form.CAPPED))
    knots = min(MOST_KNOTS, (room - SMOOTH_SHAPES) // SHAPES_PER_KNOT)
    return [*shapes, *bends(name, values, knots, is_date, cap)]
