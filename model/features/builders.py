"""Makes many terms at once from a selection."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from model.base.arrays import Vector, norms, singular_values
from model.base.typed_number import typed_number
from model.features.checks import check_feature_count
from model.features.evaluation import Evaluator
from model.features.terms import Number, Operation, Term, power, product, ratio, shifted
from model.table.table import Table

PROBE_ROWS = 2000
# Well above the rank cut, since the probe sees only some of the rows.
SAFE_POWERS = 1e-11


def pairwise_products(terms: Sequence[Term]) -> list[Term]:
    check_feature_count(math.comb(len(terms), 2))
    return [product(a, b) for a, b in itertools.combinations(terms, 2)]


def polynomial(table: Table, term: Term, degree: int) -> list[Term]:
    """The term and its powers. They are powers of (term − c) where raw ones are beyond float64."""
    values = Evaluator(table).values(term, slice(None, None, max(1, table.row_count // PROBE_ROWS)))
    values = values[np.isfinite(values)]
    base = term
    if len(np.unique(values)) > degree and _independence(values, degree) < SAFE_POWERS:
        base = shifted(term, round_centre(float(values.mean()), float(values.std())))
    return [term, *(power(base, exponent) for exponent in range(2, degree + 1))]


def raised(term: Term, exponent: str) -> Term:
    """To an exponent as it was typed, such as −0.5 or 2/3."""
    above, slash, below = exponent.partition("/")
    if slash:
        return Operation("^", term, ratio(Number(typed_number(above)), Number(typed_number(below))))
    return power(term, typed_number(exponent))


def round_centre(mean: float, deviation: float) -> float:
    """The mean, with no more digits than the spread calls for."""
    return round(mean, -math.floor(math.log10(deviation))) if deviation > 0 else mean


def _independence(values: Vector, degree: int) -> float:
    powers = np.vander(values / np.abs(values).max(), degree + 1)
    return float(singular_values(powers / norms(powers))[-1])
