"""Least squares on the levels of some categories alone: DᵀwD · effects = Dᵀw · values, for their 0/1 D."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from model.base.arrays import Indices, Mask, Matrix, Vector, norms, singular_values, sums_by_group
from model.base.memo import lazy
from model.base.messages import Refusal, refusal
from model.base.progress import Progress

# Up to this many levels beside the largest category's, their system is solved outright.
DIRECT_LEVELS = 500
# Up to this many, it can be inverted for the sake of leverages.
INVERTED_LEVELS = 2000
DENSE_CELLS = 4_000_000
# An eigenvalue of the balanced system, which lie between 0 and the number of categories, is 0 below this.
ZERO_EIGENVALUE = 1e-11
TOLERANCE = 1e-13
MOST_STEPS = 20_000
PROBE_COUNTS = (8, 64, 256)
# Effects that leave every training row's fit unchanged are found to about this accuracy.
UNCHANGED = 1e-6


def _tangled() -> Refusal:
    return refusal(
        "tangled_levels",
        "The absorbed categories overlap too closely to be told apart. "
        "Stop absorbing one that follows, or nearly follows, from the others.",
    )


def _inverse(weights: Vector) -> Vector:
    """1/w, or 0 for a level that no row has."""
    return np.divide(1, weights, out=np.zeros_like(weights), where=weights > 0)


def _crossed(first: Indices, second: Indices, weights: Vector, shape: tuple[int, int]) -> Any:
    """The weight of each pair of levels: a dense matrix if that is small, otherwise a sparse one."""
    if shape[0] * shape[1] <= DENSE_CELLS:
        return sums_by_group(first * shape[1] + second, weights, shape[0] * shape[1]).reshape(shape)
    from scipy.sparse import csr_array

    return csr_array((weights, (first, second)), shape=shape)


def _dense(matrix: Any) -> Matrix:
    dense: Matrix = matrix if isinstance(matrix, np.ndarray) else matrix.toarray()
    return dense


class LevelSystem:
    """The largest category is eliminated exactly, as its effects are means. That leaves a system in the rest.

    Effects and sums have a row for every level: those of the first category, then the second's, and so on.
    """

    def __init__(self, numbers: Sequence[Indices], counts: Sequence[int], weights: Vector) -> None:
        """For each category, the largest first: each row's level, and the number of levels."""
        self.starts = np.r_[0, np.cumsum(counts)]
        self.weights = np.concatenate(
            [sums_by_group(levels, weights, count) for levels, count in zip(numbers, counts, strict=True)]
        )
        self._first, self._rest = counts[0], sum(counts[1:])
        self._first_inverse = _inverse(self.weights[: self._first])
        self._rest_inverse = _inverse(self.weights[self._first :])
        rest = self._among_rest(numbers)
        self._between: Any = np.zeros((self._first, 0))
        self._among: Any = 0
        if rest:
            shape = (self._first, self._rest)
            self._between = sum(_crossed(numbers[0], levels, weights, shape) for levels in rest)
        if len(rest) > 1:
            pairs = [(a, b) for a in rest for b in rest if a is not b]
            self._among = sum(_crossed(a, b, weights, (self._rest, self._rest)) for a, b in pairs)

    def _among_rest(self, numbers: Sequence[Indices]) -> list[Indices]:
        return [levels + (self.starts[at] - self._first) for at, levels in enumerate(numbers) if at]

    @property
    def has_leverages(self) -> bool:
        return self._rest <= INVERTED_LEVELS

    def solve(self, sums: Matrix, sizes: Vector, progress: Progress) -> Matrix:
        """One set of effects for each column of sums. `sizes` are the lengths of what was summed."""
        means = sums[: self._first] * self._first_inverse[:, None]
        if not self._rest:
            return means
        left = sums[self._first :] - self._between.T @ means
        if self._rest <= DIRECT_LEVELS:
            rest = self._root @ (self._root.T @ left)
        else:
            units = np.where(sizes > 0, sizes, 1)
            rest = self._conjugate_gradients(left / units, progress) * units
        return np.vstack([means - (self._between @ rest) * self._first_inverse[:, None], rest])

    def _among_times(self, rest: Matrix) -> Matrix:
        product = self.weights[self._first :, None] * rest
        return product + self._among @ rest if len(self.starts) > 3 else product

    def _reduced_times(self, rest: Matrix) -> Matrix:
        """The system that is left, times these effects of the rest."""
        taken: Matrix = self._between.T @ ((self._between @ rest) * self._first_inverse[:, None])
        return self._among_times(rest) - taken

    @lazy
    def _root(self) -> Matrix:
        """T such that TTᵀ is a pseudo-inverse of the system that is left."""
        taken = _dense(self._between.T @ (self._between * self._first_inverse[:, None]))
        units = np.sqrt(self._rest_inverse)[:, None]
        values, vectors = np.linalg.eigh((self._among_times(np.eye(self._rest)) - taken) * units * units.T)
        is_real = values > ZERO_EIGENVALUE
        root: Matrix = units * vectors[:, is_real] / np.sqrt(values[is_real])
        return root

    def _conjugate_gradients(self, sums: Matrix, progress: Progress) -> Matrix:
        """For sums of columns of length 1. A column that is done is left alone, or rounding would grow."""
        solved, open_columns = np.zeros_like(sums), np.arange(sums.shape[1])
        left, direction, previous = sums, np.zeros_like(sums), np.ones(sums.shape[1])
        for _ in range(MOST_STEPS):
            progress(0.0)
            means = left * self._rest_inverse[:, None]
            sizes = np.einsum("ij,ij->j", left, means)
            direction = means + direction * (sizes / previous)
            is_open = sizes > TOLERANCE**2
            if not is_open.any():
                return solved
            open_columns, previous = open_columns[is_open], sizes[is_open]
            left, direction = left[:, is_open], direction[:, is_open]
            image = self._reduced_times(direction)
            steps = previous / np.einsum("ij,ij->j", direction, image)
            solved[:, open_columns] += direction * steps
            left = left - image * steps
        raise _tangled()

    def idle_effects(self, count: int, progress: Progress) -> Matrix:
        """Random effects, of about size 1, that cancel in every training row."""
        effects = np.random.default_rng(0).standard_normal((len(self.weights), count))
        if not self._rest:
            return np.zeros_like(effects)
        first, rest = effects[: self._first], effects[self._first :]
        sums = np.vstack(
            [
                self.weights[: self._first, None] * first + self._between @ rest,
                self._between.T @ first + self._among_times(rest),
            ]
        )
        return effects - self.solve(sums, np.full(count, np.sqrt(self.weights.sum())), progress)

    def find_rank(self, progress: Progress) -> int:
        """The number of independent 0/1 columns among the levels."""
        is_present: Mask = self.weights > 0
        if self._rest <= DIRECT_LEVELS:
            return int(is_present[: self._first].sum()) + (self._root.shape[1] if self._rest else 0)
        return int(is_present.sum()) - self._connected_groups(is_present) - self._further_ties(progress)

    def _connected_groups(self, is_present: Mask) -> int:
        """In each group of the first two categories' levels that rows link, one effect is not decided."""
        from scipy.sparse import coo_array
        from scipy.sparse.csgraph import connected_components

        end, links = self.starts[2], coo_array(self._between[:, : self.starts[2] - self._first])
        graph = coo_array((np.ones(links.nnz), (links.row, links.col + self._first)), shape=(end, end))
        return int(connected_components(graph, directed=False)[0] - (~is_present[:end]).sum())

    def _further_ties(self, progress: Progress) -> int:
        """How many directions among the effects of the third and later categories are not decided."""
        later = self.starts[2] + np.flatnonzero(self.weights[self.starts[2] :])
        if not len(later):
            return 0
        for count in PROBE_COUNTS:
            idle = self.idle_effects(count, progress)[later]
            if (ties := int((singular_values(idle) > 100 * UNCHANGED).sum())) < count:
                return ties
        raise _tangled()

    @lazy
    def _first_in_rest(self) -> Matrix | None:
        """For each level of the first category, its mean of the rest's 0/1 times T, if that is small."""
        if not isinstance(self._between, np.ndarray):
            return None
        product: Matrix = (self._between * self._first_inverse[:, None]) @ self._root
        return product

    def variances(self, numbers: Sequence[Indices]) -> Vector:
        """dᵀ(DᵀwD)⁻¹d for rows with these levels."""
        first = numbers[0]
        if not self._rest:
            return self._first_inverse[first]
        if self._first_in_rest is None:
            mixes = (self._between[first] @ self._root) * self._first_inverse[first, None]
        else:
            mixes = self._first_in_rest[first]
        for levels in self._among_rest(numbers):
            mixes -= self._root[levels]
        variances: Vector = self._first_inverse[first] + norms(mixes, axis=1) ** 2
        return variances
