"""An orthonormal basis of a changing set of features, updated as they come and go."""

import math

import numpy as np

from model.base.arrays import Indices, Matrix, Vector, length
from model.base.cholesky import safe_cholesky
from model.base.limits import check_model_size
from model.solvers.numerics.independence import RANK_CUT

# Features join together only while their own Gram matrix loses no more than three digits.
BLOCK_INFLATION = 1e3


class Factor:
    """Q = XW for the members' columns of X, with QᵀQ + Wᵀ·diag(ridges)·W = I. W need not be triangular."""

    def __init__(self, lines: Matrix, ridges: Vector, sizes: Vector) -> None:
        """Each line is a feature, of length 1 with its ridge. Its rounding follows its entry in `sizes`."""
        self._lines, self._ridges, self._sizes = lines, ridges, sizes
        self._has_ridge = bool(ridges.any())
        self.members: Indices = np.arange(0)
        self._w, self._q = np.zeros((0, 0)), np.zeros((0, lines.shape[1]))

    @property
    def w(self) -> Matrix:
        return self._w[: len(self.members), : len(self.members)]

    @property
    def q(self) -> Matrix:
        """Qᵀ, with a line for each direction."""
        return self._q[: len(self.members)]

    def add(self, features: Indices) -> int:
        """Adds the first few of these, and returns how many: 0 if the first follows from the members."""
        across, mixes = self._outside(features)
        gram = across @ across.T
        if self._has_ridge:
            gram += (mixes * self._ridges[self.members]) @ mixes.T + np.diag(self._ridges[features])
        rounding = self._sizes[features] + np.abs(mixes) @ self._sizes[self.members]
        is_new = np.diag(gram) > (RANK_CUT * rounding) ** 2
        count = len(features) if is_new.all() else int(is_new.argmin())
        while count > 1 and not (factored := safe_cholesky(gram[:count, :count], BLOCK_INFLATION)):
            count //= 2
        if count == 1:
            self._append(features[:1], across[:1], mixes[:1], 1 / np.sqrt(gram[:1, :1]))
        elif count:
            assert factored
            self._append(features[:count], across[:count], mixes[:count], factored.inverse)
        return count

    def mix(self, feature: int) -> Vector:
        """The combination of the members that comes nearest to this feature."""
        mix: Vector = self._outside(np.array([feature]))[1][0]
        return mix

    def _outside(self, features: Indices) -> tuple[Matrix, Matrix]:
        """What the members leave of each feature, and the combination of them that was taken away."""
        q, w, lines = self.q, self.w, self._lines[features]
        along = lines @ q.T
        across, mixes = lines - along @ q, along @ w.T
        # Where most of a feature cancels, one round of Gram–Schmidt leaves it leaning on the members.
        if (along * along).sum(axis=1).max() > 0.9:
            along = across @ q.T
            if self._has_ridge:
                along -= (mixes * self._ridges[self.members]) @ w
            across, mixes = across - along @ q, mixes + along @ w.T
        return across, mixes

    def _append(self, features: Indices, across: Matrix, mixes: Matrix, inverse: Matrix) -> None:
        old, new = len(self.members), len(self.members) + len(features)
        if new > len(self._w):
            check_model_size(new, new, columns=new)
            room = min(max(2 * new, 32), len(self._lines))
            w, q = self.w, self.q
            self._w, self._q = np.empty((room, room)), np.empty((room, q.shape[1]))
            self._w[:old, :old], self._q[:old] = w, q
        self._q[old:new] = inverse.T @ across
        self._w[:old, old:new] = -mixes.T @ inverse
        self._w[old:new, :old] = 0
        self._w[old:new, old:new] = inverse
        self.members = np.concatenate([self.members, features])

    def drop(self, slot: int) -> None:
        """Removes the member in this slot. The last member takes its place."""
        q, w = self.q, self.w
        # A reflection gathers the member's whole part in the last direction, which then goes with it.
        mirror = w[slot] / length(w[slot])
        mirror[-1] += math.copysign(1, mirror[-1])
        mirror /= math.sqrt(abs(mirror[-1]))
        q -= np.outer(mirror, mirror @ q)
        w -= np.outer(w @ mirror, mirror)
        w[slot] = w[-1]
        self.members = without_slot(self.members, slot)


def without_slot(values: np.ndarray, slot: int) -> np.ndarray:
    """The values with the last one moved into this slot."""
    moved = values.copy()
    moved[slot] = moved[-1]
    return moved[:-1]
