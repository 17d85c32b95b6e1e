"""Pearson correlations of columns that have gaps. Each pair uses the rows that have both, weighted."""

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


def correlation(x: Vector, y: Vector, weights: Vector) -> float:
    """NaN with too few rows, or if either does not vary in them."""
    both = np.isfinite(x) & np.isfinite(y)
    if not both.all():
        x, y, weights = x[both], y[both], weights[both]
    if len(x) < FEWEST_ROWS or x.min() == x.max() or y.min() == y.max():
        return math.nan
    shares = weights / weights.sum()
    x, y = _centred(x, shares), _centred(y, shares)
    weighted_x = shares * x
    return max(
        -1.0, min(1.0, float(weighted_x @ y) / math.sqrt(float(weighted_x @ x) * float(shares * y @ y)))
    )


def level_correlations(held: Vector, y: Vector, weights: Vector) -> dict[float, float]:
    """For each value of a column, the correlation of its 0/1 feature with y: all from one pass."""
    both = np.isfinite(held) & np.isfinite(y)
    held, y, weights = held[both], y[both], weights[both]
    levels, groups = np.unique(held, return_inverse=True)
    if len(y) < FEWEST_ROWS or len(levels) < 2 or y.min() == y.max():
        return {}
    shares = weights / weights.sum()
    y, of_level = _centred(y, shares), sums_by_group(groups, shares, len(levels))
    found = sums_by_group(groups, shares * y, len(levels)) / np.sqrt(
        of_level * (1 - of_level) * (shares * y @ y)
    )
    return dict(zip(levels.tolist(), found.tolist(), strict=True))


def correlations(
    sample: Sample, terms: Sequence[Term], progress: Progress = unwatched
) -> tuple[Matrix, Indices]:
    """Every pair's correlation and number of rows, from one pass."""
    probe = sample.block(terms, some_positions(sample.count, CENTRE_ROWS))[1:]
    centres = np.array([_middle(line) for line in probe])

    def moments(span: slice) -> Matrix:
        with np.errstate(all="ignore"):
            block, weights = sample.block(terms, span, centres)[1:], sample.weights(span)
            present = np.isfinite(block)
            if present.all():
                weighted = block * weights if sample.is_weighted else block
                products = weighted @ block.T
                sums, squares = weighted.sum(axis=1)[:, None], np.diag(products)[:, None]
                return np.array(np.broadcast_arrays(block.shape[1], weights.sum(), sums, squares, products))
            block[~present] = 0
            has = present.astype(float)
            weighted = (has * weights).T
            return np.array(
                [
                    has @ has.T,
                    has @ weighted,
                    block @ weighted,
                    block**2 @ weighted,
                    block * weights @ block.T,
                ]
            )

    with np.errstate(all="ignore"):
        blocks = sample.each_block(moments, len(terms), progress)
        counts, totals, sums, squares, products = sum(blocks, np.zeros((5, len(terms), len(terms))))
        variation = squares - sums**2 / totals
        matrix = (products - sums * sums.T / totals) / np.sqrt(variation) / np.sqrt(variation.T)
        is_sound = variation > CANCELLED * squares
    is_blank = (counts < FEWEST_ROWS) | (squares == 0) | (squares.T == 0)
    for a, b in itertools.combinations_with_replacement(range(len(terms)), 2):
        if not (is_blank[a, b] or (is_sound[a, b] and is_sound[b, a])):
            progress(1.0)
            matrix[a, b] = matrix[b, a] = correlation(
                sample.values(terms[a]), sample.values(terms[b]), sample.weights()
            )
    return np.where(is_blank, np.nan, np.clip(matrix, -1, 1)), counts.astype(np.intp)


def _centred(values: Vector, shares: Vector) -> Vector:
    # A power of two scales exactly, and keeps the squares in range.
    scaled: Vector = np.ldexp(values, -math.frexp(max(-values.min(), values.max()))[1])
    scaled -= shares @ scaled
    return scaled


def _middle(values: Vector) -> float:
    finite = np.sort(values[np.isfinite(values)])
    return float(finite[len(finite) // 2]) if len(finite) else 0.0
