"""The features that might be added to a model."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Vector
from model.base.limits import MAX_MAGNITUDE, MIN_MAGNITUDE
from model.features.builders import polynomial
from model.features.design import is_category
from model.features.sample import Sample
from model.features.terms import Call, Name, Term, columns_of, factors, product
from model.selection.powers import degrees_of, numeric_inputs
from model.settings.defaults import why_not_a_feature
from model.table.table import Column

MOST_INPUTS = 500
# Each counts columns of X, of which a category makes one per level.
MOST_NEW_COLUMNS = 500
MOST_CATEGORY_PRODUCTS = 300
MOST_LEVELS_IN_A_PRODUCT = 12
MOST_PRODUCTS = 300
HIGHEST_POWER = 6


@dataclass(frozen=True)
class Candidates:
    terms: tuple[Term, ...]
    # With the products that a rough score passed over, since those were chances to be lucky too.
    tried: int
    # Whether the limits above left some out.
    is_partial: bool
    # Columns that rise and fall exactly as the target does.
    leaks: tuple[str, ...]


def unused_columns(sample: Sample) -> list[Column]:
    terms, taken = set(sample.design.terms), {*columns_of(sample.design.target), *sample.design.levels}
    return [
        column
        for column in sample.table.columns
        if column.name not in taken
        and Name(column.name) not in terms
        and not (column.undecided or why_not_a_feature(column))
    ]


def is_usable(sample: Sample, term: Term) -> bool:
    """Whether the term varies and has a value in every row, so that adding it would drop none."""
    values = sample.values(term)
    low, high = float(values.min()), float(values.max())
    return max(high, -low) <= MAX_MAGNITUDE and high - low >= MIN_MAGNITUDE


def find_candidates(sample: Sample, residuals: Vector) -> Candidates:
    design, of_target = sample.design, set(columns_of(sample.design.target))
    every_input = numeric_inputs(sample, MOST_INPUTS + 1)
    inputs = [
        term
        for term in every_input[:MOST_INPUTS]
        if of_target.isdisjoint(columns_of(term)) and is_usable(sample, term)
    ]
    unused = unused_columns(sample)
    widths = itertools.accumulate(1 if column.levels is None else len(column.levels) for column in unused)
    columns = unused[: sum(width <= MOST_NEW_COLUMNS for width in widths)]
    target = sample.values(design.target)
    leaks = tuple(c.name for c in columns if _restates(sample.values(Name(c.name)), target, c))
    crossed, is_every_crossing = _category_products(sample, inputs)
    products = _likeliest_products(sample, inputs, residuals)
    proposed = [
        *(Name(column.name) for column in columns if column.name not in leaks),
        *_reshaped(sample, inputs),
        *products,
        *crossed,
    ]
    taken = {*design.terms, *(_reversed(term) for term in design.terms)}
    terms = tuple(term for term in dict.fromkeys(proposed) if term not in taken and is_usable(sample, term))
    passed_over = len(inputs) * (len(inputs) - 1) // 2 - len(products)
    is_whole = is_every_crossing and len(columns) == len(unused) and len(every_input) <= MOST_INPUTS
    return Candidates(terms, len(terms) + passed_over, not is_whole, leaks)


def _reversed(term: Term) -> Term:
    return product(*reversed(factors(term)))


def _restates(values: Vector, target: Vector, column: Column) -> bool:
    """Whether the column is the target in other units, rounded or cut into bands."""
    if column.levels is not None or not np.ptp(values) > 0:
        return False
    # Most columns fail on a few rows, which saves sorting them all.
    return any(_rises(signed[:50], target[:50]) and _rises(signed, target) for signed in (values, -values))


def _rises(values: Vector, target: Vector) -> bool:
    return bool((np.diff(values[np.lexsort((values, target))]) >= 0).all())


def _reshaped(sample: Sample, inputs: list[Term]) -> Iterator[Term]:
    """The next power of each input, and the root and log of each column."""
    degrees = degrees_of(sample.design.terms)
    for term in inputs:
        for degree in {2, min(degrees.get(term, 1) + 1, HIGHEST_POWER)}:
            yield polynomial(sample.table, term, degree)[-1]
        for column in columns_of(term):
            yield from (Call("sqrt", Name(column)), Call("log", Name(column)))


def _category_products(sample: Sample, inputs: list[Term]) -> tuple[list[Term], bool]:
    """As many as the limits allow, and whether that is all of them."""
    categories = [term for term in sample.design.terms if is_category(term, sample.table)]
    levels = {term: len(sample.design.levels[columns_of(term)[0]]) for term in categories}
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
