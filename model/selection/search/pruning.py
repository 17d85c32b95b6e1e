"""Takes a model's terms away again, the least useful first, and scores each size on held-out rows."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from model.base.arrays import Indices, Matrix, Vector, norms
from model.base.memo import lazy
from model.selection.search.pick import Pick
from model.selection.search.stock import Stock

# As shares of the number of rows, for standardised features.
RIDGES = np.array([0, 1e-5, 1e-4, 1e-3, 3e-3, 1e-2, 3e-2, 0.1, 0.3])
# Keeps the cross-products positive definite where the given terms are redundant.
JITTER = 1e-11
# In noise variances. Up to this, a term is worth at least what it was when it was added.
FIRM = 6.0


class Regression:
    """The cross-products of some terms' standardised features, from which any part of them is fitted."""

    def __init__(self, stock: Stock, picks: Mapping[Pick, float], target: Vector, intercept: bool) -> None:
        self.picks, self._intercept = list(picks), intercept
        self._merits = np.array(list(picks.values()))
        lines, self._owners = self._lines(stock)
        weights = stock.roots**2 / (stock.roots**2).sum()
        means = lines @ weights
        spreads = norms((lines - means[:, None]) * np.sqrt(weights), axis=1)
        self._centres = means if intercept else np.zeros_like(means)
        self._spreads = np.where(spreads > 0, spreads, 1)
        self._level = float(target @ weights) if intercept else 0.0
        x = self._standardised(lines) * np.sqrt(weights)
        self._gram = x @ x.T + JITTER * np.eye(len(x))
        self._pulls = x @ ((target - self._level) * np.sqrt(weights))
        left = float(
            (target - self._level) ** 2 @ weights - self._pulls @ np.linalg.solve(self._gram, self._pulls)
        )
        # What a feature of pure noise would gain.
        self._noise = max(left, 0) / max(len(target) - len(x), 1)
        self._prices = np.array([pick.price(stock) for pick in picks])

    def _lines(self, stock: Stock) -> tuple[Matrix, Indices]:
        """The features, and the pick that each belongs to, which is -1 for those that were given."""
        blocks = [stock.given[1:] if self._intercept else stock.given, *(p.lines(stock) for p in self.picks)]
        return np.vstack(blocks), np.repeat(np.arange(-1, len(self.picks)), [len(block) for block in blocks])

    def _standardised(self, lines: Matrix) -> Matrix:
        scaled: Matrix = (lines - self._centres[:, None]) / self._spreads[:, None]
        return scaled

    @lazy
    def ranking(self) -> list[int]:
        """The places of the picks, from the one that backward elimination keeps longest."""
        left, gone = list(range(len(self.picks))), []
        while left:
            kept = np.flatnonzero(np.isin(self._owners, [-1, *left]))
            inverse, owners = np.linalg.inv(self._gram[np.ix_(kept, kept)]), self._owners[kept]
            theta = inverse @ self._pulls[kept]
            starts, ends = np.searchsorted(owners, left), np.searchsorted(owners, left, side="right")
            losses = theta[starts] ** 2 / inverse[starts, starts]
            for at in np.flatnonzero(ends - starts > 1):
                own = slice(starts[at], ends[at])
                losses[at] = theta[own] @ np.linalg.solve(inverse[own, own], theta[own])
            worths = losses / self._prices[left]
            # Otherwise a few lucky products could between them stand in for a sound term, and outlast it.
            assured = np.minimum(self._merits[left], FIRM) * self._noise
            gone.append(left.pop(int(np.lexsort((worths, np.maximum(worths, assured)))[0])))
        return gone[::-1]

    def predictions(self, stock: Stock) -> NDArray[np.float64]:
        """For each size from 0 and each of RIDGES, the prediction of every row of this stock."""
        order = np.concatenate([np.flatnonzero(self._owners == owner) for owner in (-1, *self.ranking)])
        ends = np.cumsum([np.count_nonzero(self._owners == owner) for owner in (-1, *self.ranking)])
        x, gram = self._standardised(self._lines(stock)[0])[order], self._gram[np.ix_(order, order)]
        found = np.empty((len(ends), len(RIDGES), x.shape[1]))
        for place, ridge in enumerate(RIDGES):
            # The Cholesky factor of each smaller model is a corner of the largest one's.
            root = np.linalg.inv(np.linalg.cholesky(gram + ridge * np.eye(len(gram))))
            steps = (root @ x) * (root @ self._pulls[order])[:, None]
            found[:, place] = np.vstack([np.full(x.shape[1], self._level), steps]).cumsum(axis=0)[ends]
        return found
