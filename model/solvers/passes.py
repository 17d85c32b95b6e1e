"""The pass over the rows that gives a Summary, in the way that suits the shape of the data."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Indices, Matrix, Vector, large_empty, length, sums_by_group
from model.base.cholesky import safe_cholesky
from model.base.double import exact_sum
from model.base.parallel import for_each, spans
from model.base.progress import Progress, at_share, part_of
from model.base.qr import watched_r_factor
from model.features.sample import BLOCK_CELLS, MANY_LEVELS, Sample
from model.features.terms import Term
from model.solvers.summary import Summary, shortened

SHIFT_ROWS = 255
# Parts times columns. Beyond this, a block has too few rows of each part to pay for the calls.
INTERLEAVED_LINES = 600


def of_rows(sample: Sample, progress: Progress, is_part: bool = False) -> Summary:
    """A part is only to be merged with others, so it need not be triangular."""
    column, places = sample.largest_indicators
    if sample.count <= len(sample.expressions):
        return _of_wide_rows(sample, progress)
    if len(places) >= MANY_LEVELS:
        return _by_level(sample, column, places, progress, is_part)
    return _of_tall_rows(sample, progress)


def of_parts(sample: Sample, parts: Sequence[Indices], progress: Progress) -> list[Summary]:
    subsets, width = [sample.subset(part) for part in parts], len(sample.expressions)
    watchers = [part_of(progress, done, len(parts)) for done in range(len(parts))]
    if (
        len(parts) * width > INTERLEAVED_LINES
        or len(sample.largest_indicators[1]) >= MANY_LEVELS
        or any(subset.is_small or subset.count <= width for subset in subsets)
    ):
        return [of_rows(*each, is_part=True) for each in zip(subsets, watchers, strict=True)]
    found = _of_interleaved_parts(sample, parts, progress)
    return [
        summary or _of_tall_rows(subset, watcher, tries_gram=False)
        for summary, subset, watcher in zip(found, subsets, watchers, strict=True)
    ]


def _of_interleaved_parts(
    sample: Sample, parts: Sequence[Indices], progress: Progress
) -> Iterator[Summary | None]:
    """In one pass, since a pass for each part would fetch nearly all the data each time.

    None for a part whose Gram matrix is not safe.
    """
    shift, width = _typical_row(sample), len(sample.expressions)

    def work(span: slice) -> tuple[Matrix, Matrix, Matrix]:
        runs = [part[slice(*np.searchsorted(part, (span.start, span.stop)))] for part in parts]
        positions = np.concatenate(runs)
        block = sample.block(sample.expressions, positions)
        pieces = np.split(block, np.cumsum([len(run) for run in runs])[:-1], axis=1)
        lows = np.array([piece[1:].min(axis=1, initial=np.inf) for piece in pieces])
        highs = np.array([piece[1:].max(axis=1, initial=-np.inf) for piece in pieces])
        block[1:] -= shift[:, None]
        sample.weighted(block, positions)
        return np.array([piece @ piece.T for piece in pieces]), lows, highs

    grams = np.zeros((len(parts), width + 1, width + 1))
    lows, highs = np.full((len(parts), width), np.inf), np.full((len(parts), width), -np.inf)
    for gram, low, high in sample.each_block(work, width, progress):
        grams, lows, highs = grams + gram, np.minimum(lows, low), np.maximum(highs, high)
    for part, gram, low, high in zip(parts, grams, lows, highs, strict=True):
        factored = safe_cholesky(gram)
        reduced = _Reduced(factored.factor, low, high, from_gram=True) if factored else None
        yield _unshifted(sample.subset(part), shift, reduced) if reduced else None


def _of_wide_rows(sample: Sample, progress: Progress) -> Summary:
    """No shorter than the data: one reflection turns its first row into the means."""
    count, width, weight = sample.count, len(sample.expressions), _total_weight(sample)
    centred, (low, high, shift, rest) = large_empty(width, count - 1), np.empty((4, width))
    shares = sample.weights() / weight
    roots = np.sqrt(shares)

    def work(strip: slice) -> None:
        block = sample.block(sample.expressions[strip], slice(None))[1:]
        low[strip], high[strip], shift[strip] = block.min(axis=1), block.max(axis=1), block @ shares
        block -= shift[strip, None]
        rest[strip] = block @ shares
        mirror = (rest[strip] + roots[0] * block[:, 0]) / (1 + roots[0])
        np.subtract(block[:, 1:], mirror[:, None], out=centred[strip])
        sample.weighted(centred[strip], slice(1, None))

    for_each(work, spans(width, max(1, BLOCK_CELLS // count)), progress)
    return Summary(count, weight, exact_sum(shift, rest), centred.T, low, high)


def _of_tall_rows(sample: Sample, progress: Progress, tries_gram: bool = True) -> Summary:
    shift = _typical_row(sample)
    reduced = _reduce(sample, sample.expressions, lambda _: shift[:, None], progress, tries_gram)
    return _unshifted(sample, shift, reduced)


def _typical_row(sample: Sample) -> Vector:
    """Values from the data, so that a constant shifted by them becomes exactly zero."""
    spread_out = np.linspace(0, sample.count - 1, min(SHIFT_ROWS, sample.count)).astype(np.intp)
    if sample.is_weighted:
        # The weighted mean lies among the heavy rows.
        totals = np.cumsum(sample.weights())
        spread_out = np.searchsorted(totals, np.linspace(0, totals[-1], SHIFT_ROWS + 2)[1:-1])
    return np.sort(sample.block(sample.expressions, spread_out)[1:])[:, len(spread_out) // 2]


def _total_weight(sample: Sample) -> float:
    return float(sample.weights().sum() if sample.is_weighted else sample.count)


def _unshifted(sample: Sample, shift: Vector, reduced: "_Reduced") -> Summary:
    r = reduced.factor
    mean = exact_sum(shift, r[0, 1:] / r[0, 0])
    weight = _total_weight(sample)
    return Summary(sample.count, weight, mean, r[1:, 1:], reduced.low, reduced.high, reduced.from_gram)


def _by_level(sample: Sample, column: str, places: Indices, progress: Progress, is_part: bool) -> Summary:
    """Splits the data into each level's means and what varies within levels: one row per level, and R."""
    others = np.delete(np.arange(len(sample.expressions)), places)
    expressions = [sample.expressions[place] for place in others]
    levels = sample.indicator_numbers(column, places)
    counts = np.bincount(levels, minlength=len(places) + 1)
    member = np.zeros(len(counts), dtype=np.intp)
    member[levels] = np.arange(sample.count)
    anchors = sample.block(expressions, member)[1:]

    def level_sums(span: slice) -> Matrix:
        block = (sample.block(expressions, span)[1:] - anchors[:, levels[span]]) * sample.weights(span)
        return np.array([sums_by_group(levels[span], line, len(counts)) for line in block])

    offsets = sum(sample.each_block(level_sums, len(others), progress), np.zeros_like(anchors))
    weights = sums_by_group(levels, sample.weights(), len(counts))
    offsets /= np.where(counts > 0, weights, 1)
    means = anchors + offsets
    within = _reduce(sample, expressions, lambda span: means[:, levels[span]], progress)

    shift = np.zeros(len(sample.expressions))
    shift[others] = anchors[:, weights.argmax()]
    spread = shortened(within.factor[:, 1:], at_share(progress, 1.0))
    stacked = np.zeros((len(counts) + len(spread), len(shift) + 1))
    between = stacked[: len(counts)]
    between[:, 0] = between[np.arange(1, len(counts)), places + 1] = 1
    between[:, others + 1] = (anchors.T - shift[others]) + offsets.T
    between *= np.sqrt(weights)[:, None]
    stacked[len(counts) :, others + 1] = spread
    r = _with_means_first(stacked) if is_part else watched_r_factor(stacked, at_share(progress, 1.0))

    low, high = np.empty((2, len(shift)))
    low[others], high[others] = within.low, within.high
    low[places], high[places] = counts[1:] == sample.count, counts[1:] > 0
    return _unshifted(sample, shift, _Reduced(r, low, high, within.from_gram))


def _with_means_first(rows: Matrix) -> Matrix:
    """The first step of QR, in place: a reflection that clears the first column, which is never negative."""
    mirror = rows[:, 0].copy()
    mirror[0] += length(mirror)
    rows -= np.outer(mirror, mirror @ rows * (2 / (mirror @ mirror)))
    return rows


@dataclass(frozen=True, eq=False)
class _Reduced:
    factor: Matrix
    low: Vector
    high: Vector
    from_gram: bool


def _reduce(
    sample: Sample,
    expressions: Sequence[Term],
    shift: Callable[[slice], Matrix],
    progress: Progress,
    tries_gram: bool = True,
) -> _Reduced:
    """R of [1, shifted expressions]: from XᵀX where that is safe, otherwise by QR."""
    width = len(expressions) + 1
    low, high = np.full(width - 1, np.inf), np.full(width - 1, -np.inf)

    def pieces(shorten: Callable[[Matrix], Matrix], join: Callable[[Matrix, Matrix], Matrix]) -> Matrix:
        def work(span: slice) -> tuple[Matrix, Vector, Vector]:
            block = sample.block(expressions, span)
            extremes = block[1:].min(axis=1), block[1:].max(axis=1)
            block[1:] -= shift(span)
            return shorten(sample.weighted(block, span)), *extremes

        joined = np.zeros((width, width))
        for piece, lows, highs in sample.each_block(work, width, progress):
            joined = join(joined, piece)
            np.minimum(low, lows, out=low)
            np.maximum(high, highs, out=high)
        return joined

    if tries_gram and not sample.is_small:
        gram = pieces(lambda block: block @ block.T, np.add)
        if factored := safe_cholesky(gram):
            return _Reduced(factored.factor, low, high, from_gram=True)
    watched = at_share(progress, 1.0)
    factor = pieces(
        lambda block: shortened(block.T, watched), lambda a, b: shortened(np.vstack([b, a]), watched)
    )
    return _Reduced(factor, low, high, from_gram=False)
