"""The rows' scores, which the sandwich estimators add up: whitened features times weight and residual."""

from collections.abc import Callable
from typing import Any

import numpy as np

from model.base.arrays import Indices, Matrix, Vector
from model.base.progress import Progress
from model.fit.fit import Fit
from model.solvers.numerics.whitening import LevelSplit

# A sparse product pays once no more than one cell in this many is filled.
SPARSENESS = 12
FEWEST_SPARSE_LINES = 100


class Scores:
    """A block has a column for each row. `pulls` are what the rows' whitened features are multiplied by."""

    def __init__(self, fit: Fit, pulls: Vector) -> None:
        self._fit, self._pulls = fit, pulls
        self._height = self._filled_height = int(fit.covariance_root.shape[1])

    def outer_sum(self, progress: Progress) -> Matrix:
        """Σ ssᵀ over the rows."""
        return self._outer_sum(self._block, progress)

    def outer_sum_of_clusters(self, clusters: Indices, count: int, progress: Progress) -> Matrix:
        """Σ SSᵀ, where S is the sum of one cluster's scores."""
        sums = np.zeros((self._height, count))
        for members, block in self._fit.sample.each_block(
            lambda span: (clusters[span], self._block(span)), self._filled_height, progress
        ):
            self._add_to_clusters(sums, members, block)
        return self._whitened(sums @ sums.T)

    def outer_sum_of_windows(self, lags: int, progress: Progress) -> Matrix:
        """Σ SSᵀ, where S is the sum of lags + 1 rows in a row. Windows may run off either end."""
        m = self._fit.sample.count

        def windows(span: slice) -> Any:
            """Each window that ends in the span, and after the last span those that run off the end."""
            first, end = max(span.start - lags, 0), min(span.stop, m)
            margins = lags - (span.start - first), lags if end == m else 0
            return self._window_sums(self._block(slice(first, end)), lags, margins)

        return self._outer_sum(windows, progress)

    def _outer_sum(self, columns: Callable[[slice], Any], progress: Progress) -> Matrix:
        def gram(span: slice) -> Any:
            block = columns(span)
            return block @ block.T

        grams = self._fit.sample.each_block(gram, self._filled_height, progress)
        return self._whitened(sum(grams, np.zeros((self._height, self._height))))

    def _block(self, span: slice) -> Any:
        return self._fit.whitened(span) * self._pulls[span]

    def _add_to_clusters(self, sums: Matrix, members: Indices, block: Any) -> None:
        for total, line in zip(sums, block, strict=True):
            np.add.at(total, members, line)

    def _window_sums(self, block: Any, lags: int, margins: tuple[int, int]) -> Any:
        """The block is taken to have so many columns of zeros before and after it."""
        running = np.pad(block, ((0, 0), (margins[0] + 1, margins[1]))).cumsum(axis=1)
        return running[:, lags + 1 :] - running[:, : -lags - 1]

    def _whitened(self, outer_sum: Matrix) -> Matrix:
        return outer_sum


class _ScoresByLevel(Scores):
    """Blocks are sparse: a row's few coordinates, then a 0/1 for each level. Only their sums are whitened."""

    def __init__(self, fit: Fit, pulls: Vector, split: LevelSplit) -> None:
        super().__init__(fit, pulls)
        self._split, self._whitening = split, np.hstack([split.along, split.across.T])
        self._height, self._filled_height = self._whitening.shape[1], split.along.shape[1] + 1

    def _block(self, span: slice) -> Any:
        from scipy.sparse import csc_array

        coordinates, levels = self._split.rows(span)
        cells = np.vstack([coordinates, np.ones(len(levels))]) * self._pulls[span]
        lines = np.tile(np.arange(len(cells)), (len(levels), 1))
        lines[:, -1] += levels
        starts = len(cells) * np.arange(len(levels) + 1)
        return csc_array((cells.T.ravel(), lines.ravel(), starts), shape=(self._height, len(levels)))

    def _add_to_clusters(self, sums: Matrix, members: Indices, block: Any) -> None:
        cells = block.tocoo()
        np.add.at(sums.reshape(-1), cells.row * sums.shape[1] + members[cells.col], cells.data)

    def _window_sums(self, block: Any, lags: int, margins: tuple[int, int]) -> Any:
        from scipy.sparse import diags_array

        count = block.shape[1]
        offsets, shape = list(range(margins[0] - lags, margins[0] + 1)), (count, count + sum(margins) - lags)
        return block @ diags_array([1.0] * len(offsets), offsets=offsets, shape=shape)

    def _whitened(self, outer_sum: Matrix) -> Matrix:
        whitened: Matrix = self._whitening @ outer_sum @ self._whitening.T
        return whitened


def scores_of(fit: Fit, pulls: Vector, lags: int = 0) -> Scores:
    """In the form that is quickest to add up, in windows of so many lags."""
    size, levels = fit.covariance_root.shape[1], len(fit.sample.largest_indicators[1])
    is_sparse = size >= max(FEWEST_SPARSE_LINES, SPARSENESS * (size - levels + lags))
    split = fit.level_split if is_sparse else None
    return _ScoresByLevel(fit, pulls, split) if split else Scores(fit, pulls)
