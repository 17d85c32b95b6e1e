"""Pearson correlations of columns that have gaps. Each pair uses the rows that have both."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from model.base.arrays import Indices, Matrix, Vector, some_positions, sums_by_group
from model.base.progress import Progress, unwatched
from model.features.sample import Sample
from model.features.terms import Term

# Two rows always lie on a line.
FEWEST_ROWS = 3
CENTRE_ROWS = 1000
# A variance that is a smaller share than this of its sum of squares has lost too many digits.
CANCELLED = 1e-6


def correlation(x: Vector, y: Vector) -> float:
    """NaN with too few rows, or if either does not vary in them."""
    both = np.isfinite(x) & np.isfinite(y)
    if not both.all():
        x, y = x[both], y[both]
    if len(x) < FEWEST_ROWS or x.min() == x.max() or y.min() == y.max():
        return math.nan
    x, y = _centred(x), _centred(y)
    return max(-1.0, min(1.0, float(x @ y) / math.sqrt(float(x @ x) * float(y @ y))))


def level_correlations(held: Vector, y: Vector) -> dict[float, float]:
    """For each value of a column, the correlation of its 0/1 feature with y: all from one pass."""
    both = np.isfinite(held) & np.isfinite(y)
    held, y = held[both], y[both]
    levels, groups, counts = np.unique(held, return_inverse=True, return_counts=True)
    if len(y) < FEWEST_ROWS or len(levels) < 2 or y.min() == y.max():
        return {}
    y = _centred(y)
    found = sums_by_group(groups, y, len(levels)) / np.sqrt(counts * (1 - counts / len(y)) * (y @ y))
    return dict(zip(levels.tolist(), found.tolist(), strict=True))


def correlations(
    sample: Sample, terms: Sequence[Term], progress: Progress = unwatched
) -> tuple[Matrix, Indices]:
    """Every pair's correlation and number of rows, from one pass."""
    probe = sample.block(terms, some_positions(sample.count, CENTRE_ROWS))[1:]
    centres = np.array([_middle(line) for line in probe])

    def moments(span: slice) -> Matrix:
        with np.errstate(all="ignore"):
            block = sample.block(terms, span, centres)[1:]
            present = np.isfinite(block)
            if present.all():
                products = block @ block.T
                parts = block.shape[1], block.sum(axis=1)[:, None], np.diag(products)[:, None], products
                return np.array(np.broadcast_arrays(*parts))
            block[~present] = 0
            weights = present.astype(float).T
            return np.array([weights.T @ weights, block @ weights, block**2 @ weights, block @ block.T])

    with np.errstate(all="ignore"):
        blocks = sample.each_block(moments, len(terms), progress)
        counts, sums, squares, products = sum(blocks, np.zeros((4, len(terms), len(terms))))
        variation = squares - sums**2 / counts
        matrix = (products - sums * sums.T / counts) / np.sqrt(variation) / np.sqrt(variation.T)
        is_sound = variation > CANCELLED * squares
    is_blank = (counts < FEWEST_ROWS) | (squares == 0) | (squares.T == 0)
    for a, b in itertools.combinations_with_replacement(range(len(terms)), 2):
        if not (is_blank[a, b] or (is_sound[a, b] and is_sound[b, a])):
            progress(1.0)
            matrix[a, b] = matrix[b, a] = correlation(sample.values(terms[a]), sample.values(terms[b]))
    return np.where(is_blank, np.nan, np.clip(matrix, -1, 1)), counts.astype(np.intp)


def _centred(values: Vector) -> Vector:
    # A power of two scales exactly, and keeps the squares in range.
    scaled: Vector = np.ldexp(values, -math.frexp(max(-values.min(), values.max()))[1])
    scaled -= scaled.mean()
    return scaled


def _middle(values: Vector) -> float:
    finite = np.sort(values[np.isfinite(values)])
    return float(finite[len(finite) // 2]) if len(finite) else 0.0
