"""Made-up tables, and least squares in exact fractions to hold the engine to."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import pyarrow as pa
import pytest

from model.analysis import analyse
from model.features.parser import parse_term
from model.settings.settings import Settings
from model.table.table import Column, Kind, Table


def _column(name, cells):
    if not any(isinstance(cell, str) for cell in cells):
        return Column(name, Kind.NUMBER, np.array(cells, dtype=float))
    levels = sorted({str(cell) for cell in cells if cell is not None})
    codes = [None if cell is None else levels.index(cell) for cell in cells]
    return Column(name, Kind.TEXT, np.array(codes, dtype=float), pa.array(levels))


def _table_of(columns):
    return Table(tuple(_column(name, cells) for name, cells in columns.items()))


def _analysed(columns, *terms, target="y", both_solvers=False, **choices):
    chosen = tuple(parse_term(term, columns) for term in terms) or None
    settings = Settings().changed(target=parse_term(target, columns), terms=chosen, **choices)
    return analyse(_table_of(columns), settings, both_solvers=both_solvers)


@pytest.fixture
def table_of():
    """A Table from lists of numbers or text by name; None is a missing cell."""
    return _table_of


@pytest.fixture
def analysed():
    """The analysis of such lists, for terms given as formulas and any fields of the Settings."""
    return _analysed


@pytest.fixture(params=["small", "large"])
def either_size(request, monkeypatch):
    """Runs a test again with its few rows treated as many: in several blocks, by the fast methods."""
    if request.param == "large":
        monkeypatch.setattr("model.features.sample.SMALL_CELLS", 0)
        monkeypatch.setattr("model.features.sample.BLOCK_ROWS", (16, 16))
    return request.param


def _dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def _solve(matrix, right_side):
    """One solution of a consistent square system, and a basis of its null space."""
    size, pivots = len(matrix), []
    rows = [[*row, value] for row, value in zip(matrix, right_side, strict=True)]
    for column in range(size):
        at = len(pivots)
        found = next((i for i in range(at, size) if rows[i][column]), None)
        if found is None:
            continue
        rows[at], rows[found] = rows[found], rows[at]
        rows[at] = [value / rows[at][column] for value in rows[at]]
        for i, row in enumerate(rows):
            if i != at and row[column]:
                rows[i] = [a - row[column] * b for a, b in zip(row, rows[at], strict=True)]
        pivots.append(column)

    def read_off(column):
        return [rows[pivots.index(j)][column] if j in pivots else Fraction(0) for j in range(size)]

    free = [j for j in range(size) if j not in pivots]
    return read_off(size), [[value - (i == j) for i, value in enumerate(read_off(j))] for j in free]


def _squared_divisor(column, scaling):
    if scaling == "none" or max(column) == min(column):
        return Fraction(1)
    if scaling != "standard":
        return (max(column) - min(column)) ** 2
    mean = sum(column) / len(column)
    return sum((value - mean) ** 2 for value in column) / (len(column) - 1)


@dataclass
class ExactFit:
    # θ₀ (0 without an intercept), then one entry per feature.
    theta: np.ndarray
    residuals: np.ndarray
    cost: float
    # Counts every θ under ridge.
    rank: int


def _exact_fit(features, y, intercept=True, scaling="standard", ridge=0):
    features, y = [[Fraction(value) for value in column] for column in features], [Fraction(v) for v in y]
    kept = [j for j, column in enumerate(features) if not intercept or max(column) > min(column)]
    columns = [[Fraction(1)] * len(y)] * intercept + [features[j] for j in kept]
    weights = [0] * intercept + [_squared_divisor(features[j], scaling) for j in kept]
    penalties = [Fraction(ridge) * weight for weight in weights]
    gram = [
        [_dot(a, b) + (i == j) * penalties[i] for j, b in enumerate(columns)] for i, a in enumerate(columns)
    ]
    theta, null = _solve(gram, [_dot(column, y) for column in columns])
    # With centred features the scaled θ₀ is the target's mean, whatever the other θ are.
    if intercept and scaling in ("range", "none"):
        weights[0] = 1
    weighted = [[w * value for w, value in zip(weights, vector, strict=True)] for vector in null]
    moves, _ = _solve([[_dot(a, b) for b in null] for a in weighted], [_dot(a, theta) for a in weighted])
    theta = [value - _dot(moves, [vector[j] for vector in null]) for j, value in enumerate(theta)]
    residuals = [target - _dot(theta, row) for target, *row in zip(y, *columns, strict=True)]
    full = np.zeros(len(features) + 1)
    full[[0] * intercept + [j + 1 for j in kept]] = theta
    cost = (_dot(residuals, residuals) + _dot(penalties, [value**2 for value in theta])) / (2 * len(y))
    return ExactFit(full, np.array(residuals, dtype=float), float(cost), len(columns) - len(null))


@pytest.fixture
def exact_fit():
    """The θ of least cost that is shortest in the given scaling, for columns of floats or fractions."""
    return _exact_fit
