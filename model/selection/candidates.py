"""The features that Suggest tries."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import Vector
from model.base.limits import MAX_MAGNITUDE, MIN_MAGNITUDE
from model.features.builders import polynomial
from model.features.checks import category_source, is_category
from model.features.filling import Filling
from model.features.sample import Sample
from model.features.terms import Name, Term, columns_of, factors, product
from model.selection.columns import Columns
from model.selection.powers import degrees_of, numeric_inputs
from model.selection.seasons import date_categories, waves
from model.selection.shapes import Form, bends, curves
from model.table.table import Column, Kind

MOST_INPUTS = 500
# Each counts columns of X, of which a category makes one per level.
MOST_NEW_COLUMNS = 1000
MOST_CATEGORY_PRODUCTS = 300
MOST_LEVELS_IN_A_PRODUCT = 12
MOST_PRODUCTS = 300
HIGHEST_POWER = 6
# For each column, and for all of them together.
MOST_KNOTS, MOST_KNOTS_IN_ALL = 7, 300


@dataclass(frozen=True)
class Candidates:
    # Each with the price of its form.
    terms: Mapping[Term, float]
    # With the products that a rough score passed over, since those were chances to be lucky too.
    tried: int
    # Whether the limits above left some out.
    is_partial: bool


def filling_all(sample: Sample) -> Sample:
    """Where the sample fills gaps, the same rows with those of every number column filled."""
    if not sample.design.filling:
        return sample
    numbers = (column.name for column in sample.table.columns if column.kind is not Kind.TEXT)
    return sample.with_design(
        replace(sample.design, filling=Filling(sample.table, sample.table_rows(), numbers))
    )


def is_usable(sample: Sample, term: Term) -> bool:
    """Whether the term varies and has a value in every row, so that adding it would drop none."""
    for factor in factors(term):
        if source := category_source(factor, sample.table):
            values = sample.values(source)
            is_missing = np.isnan(values)
            if is_missing.all() or (is_missing.any() and not sample.design.filling):
                return False
    if not (numbers := [factor for factor in factors(term) if not is_category(factor, sample.table)]):
        return True
    values = sample.values(product(*numbers))
    low, high = float(values.min()), float(values.max())
    return max(high, -low) <= MAX_MAGNITUDE and high - low >= MIN_MAGNITUDE


def find_candidates(sample: Sample, columns: Columns, residuals: Vector) -> Candidates:
    """The sample is `filling_all`, and the residuals are multiplied by the rows' weights."""
    design, of_target = sample.design, set(columns_of(sample.design.target))
    every_input = numeric_inputs(sample, MOST_INPUTS + 1)
    inputs = [
        term
        for term in every_input[:MOST_INPUTS]
        if of_target.isdisjoint(columns_of(term)) and is_usable(sample, term)
    ]
    kept = within_limit(columns)
    crossed, is_every_crossing = _category_products(sample, inputs)
    products = _likeliest_products(sample, inputs, residuals)
    proposed = dict.fromkeys(
        [*(Name(c.name) for c in kept), *_next_powers(sample, inputs), *products, *crossed], 0.0
    )
    proposed |= _shapes(sample, [sample.table.column(column.name) for column in kept])
    taken = {*design.terms, *(product(*reversed(factors(term))) for term in design.terms)}
    terms = {term: price for term, price in proposed.items() if term not in taken and is_usable(sample, term)}
    passed_over = len(inputs) * (len(inputs) - 1) // 2 - len(products)
    is_whole = is_every_crossing and len(kept) == len(columns.usable) and len(every_input) <= MOST_INPUTS
    return Candidates(terms, len(terms) + passed_over, not is_whole)


def within_limit(columns: Columns) -> list[Column]:
    widths = itertools.accumulate(1 if c.levels is None else len(c.levels) for c in columns.usable)
    return list(columns.usable[: sum(width <= MOST_NEW_COLUMNS for width in widths)])


def _next_powers(sample: Sample, inputs: list[Term]) -> Iterator[Term]:
    degrees = degrees_of(sample.design.terms)
    for term in inputs:
        for degree in {2, min(degrees.get(term, 1) + 1, HIGHEST_POWER)}:
            yield polynomial(sample.table, term, degree)[-1]


def _shapes(sample: Sample, columns: list[Column]) -> Iterator[tuple[Term, float]]:
    """Those of the search's shapes that make sense one at a time."""
    numbers = [c for c in columns if c.kind is not Kind.TEXT and is_usable(sample, Name(c.name))]
    knots = min(MOST_KNOTS, MOST_KNOTS_IN_ALL // max(len(numbers), 1))
    for column in numbers:
        values, is_date = sample.values(Name(column.name)), column.kind is Kind.DATE
        shapes = [*bends(column.name, values, knots, is_date)]
        if is_date:
            yield from ((term, 0.0) for term in date_categories(column))
            shapes += waves(column)
        else:
            shapes += curves(column.name, values)
        # Beside the column itself, a hinge and its mirror image give the same model.
        mirrors = () if Name(column.name) not in sample.design.terms else (Form.LOWER_HINGE,)
        left_out = (Form.CENTRED, Form.POWER, Form.LOWER_STEP, *mirrors)
        yield from ((shape.term, shape.price) for shape in shapes if shape.form not in left_out)


def _category_products(sample: Sample, inputs: list[Term]) -> tuple[list[Term], bool]:
    """As many as the limits allow, and whether that is all of them."""
    categories = [term for term in sample.design.terms if is_category(term, sample.table)]
    sources = {term: category_source(term, sample.table) for term in categories}
    levels = {term: len(sample.design.categories[source]) for term, source in sources.items() if source}
    pairs = [(term, c) for c in categories if levels[c] <= MOST_LEVELS_IN_A_PRODUCT for term in inputs]
    widths = itertools.accumulate(levels[category] - 1 for _, category in pairs)
    kept = pairs[: sum(width <= MOST_CATEGORY_PRODUCTS for width in widths)]
    return [product(*pair) for pair in kept], len(kept) == len(categories) * len(inputs)


def _likeliest_products(sample: Sample, inputs: list[Term], residuals: Vector) -> list[Term]:
    """Two matrix products give every pair's correlation with the residuals."""
    first, second = np.triu_indices(len(inputs), 1)
    if len(first) > MOST_PRODUCTS:
        x = sample.block(inputs, slice(None))[1:]
        x -= x.mean(axis=1, keepdims=True)
        x /= np.abs(x).max(axis=1, keepdims=True)
        sums = ((x * residuals) @ x.T)[first, second]
        x *= x
        sizes = np.sqrt((x @ x.T)[first, second])
        best = np.sort(np.argsort(-np.abs(sums) / np.where(sizes > 0, sizes, 1))[:MOST_PRODUCTS])
        first, second = first[best], second[best]
    return [product(inputs[a], inputs[b]) for a, b in zip(first, second, strict=True)]
