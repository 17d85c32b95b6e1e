"""The rows that each step of a mini-batch or stochastic descent reads."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

import numpy as np

from model.base.arrays import Indices, Matrix, Vector, norms
from model.base.memo import lazy
from model.base.parallel import spans
from model.features.sample import Sample
from model.features.terms import Term
from model.solvers.formulas import gradient
from model.solvers.problem import LeastSquares

# The shuffle is whole-number arithmetic that is exact in float64, so that an Octave script can repeat it.
PRIME = 67_108_859
SHUFFLE_ROUNDS = (12_345_701, 40_503_011, 9_176_533)
# The most cells of X that are built at a time.
HELD_CELLS = 2_000_000
STEPS_AT_ONCE = 1024

Gradient = Callable[[Vector], Vector]
# The X and y of several steps, and where in them each batch begins.
Built = tuple[Matrix, Vector, list[int]]


def shuffled_epochs(count: int, epochs: range) -> Indices:
    """The order of the rows in each of these epochs, one after another."""
    keys = np.arange(epochs.start * count, epochs.stop * count, dtype=np.int64) % PRIME
    for addend in SHUFFLE_ROUNDS:
        keys += addend
        keys *= keys
        keys %= PRIME
    # With the row in its low bits, a plain sort does what a stable argsort would, many times faster.
    tagged = (keys.reshape(-1, count) << 26) + np.arange(count)
    tagged.sort()
    return (tagged.ravel() & (2**26 - 1)).astype(np.intp, copy=False)


def rows_read(steps: Indices, count: int, size: int) -> Indices:
    """After this many steps on batches of this size, from `count` rows."""
    epochs, batches = np.divmod(steps, math.ceil(count / size))
    read: Indices = epochs * count + batches * size
    return read


class Batches:
    """Steps are counted from 0 here. An epoch reads each row once, so its last batch may be short."""

    def __init__(self, problem: LeastSquares, sample: Sample, size: int, shuffle: bool) -> None:
        self.size, self._problem, self._sample, self._shuffle = size, problem, sample, shuffle
        # Each is replaced whole, since a view may take a step again on a thread of its own.
        self._last_order = (range(0), np.arange(0))
        self._last_built: tuple[int, Built] | None = None

    def _rows_read(self, steps: Indices) -> Indices:
        return rows_read(steps, self._sample.count, self.size)

    def positions(self, first: int, count: int) -> Indices:
        """The rows of these steps, in order, as positions in the sample."""
        rows, (start, end) = self._sample.count, self._rows_read(np.array([first, first + count]))
        if not self._shuffle:
            return np.arange(start, end, dtype=np.intp) % rows
        wanted, (epochs, order) = range(start // rows, (end - 1) // rows + 1), self._last_order
        if wanted != epochs:
            order = shuffled_epochs(rows, wanted)
            self._last_order = wanted, order
        return order[start - wanted.start * rows : end - wanted.start * rows]

    def gradients(self, first: int, count: int) -> Iterator[Gradient]:
        """For each of these steps, the gradient on its rows as a function of θ."""
        at_once, done = min(self._held_rows // self.size, STEPS_AT_ONCE), first
        if not at_once:
            for step in range(first, first + count):
                yield partial(self._gradient_in_pieces, self.positions(step, 1))
            return
        while done < first + count:
            skipped = done % at_once
            x, y, ends = self._built(done - skipped, at_once)
            for low, high in pairwise(ends[skipped : skipped + first + count - done + 1]):
                yield partial(self._gradient, x[low:high], y[low:high])
            done += at_once - skipped

    def _built(self, first: int, count: int) -> Built:
        """Each feature costs a call however few the rows, so many steps' rows are built together."""
        last = self._last_built
        if last is None or last[0] != first:
            read = self._rows_read(np.arange(first, first + count + 1))
            x, y = self._rows(self.positions(first, count))
            last = self._last_built = first, (x, y, (read - read[0]).tolist())
        return last[1]

    def _gradient(self, x: Matrix, y: Vector, theta: Vector) -> Vector:
        """g = Xᵀ(Xθ − y)/b + λθ/m, on a batch of b rows."""
        problem, plain = self._problem, gradient(x, y, theta, len(y))
        return plain + problem.penalties * theta / problem.m if problem.penalty.ridge else plain

    def _gradient_in_pieces(self, positions: Indices, theta: Vector) -> Vector:
        pieces = [positions[span] for span in spans(len(positions), self._held_rows)]
        gradients = [self._gradient(*self._rows(piece), theta) for piece in pieces]
        mean: Vector = np.average(gradients, axis=0, weights=[len(piece) for piece in pieces])
        return mean

    @property
    def _held_rows(self) -> int:
        return max(1, HELD_CELLS // (len(self._sample.expressions) + 1))

    def _rows(self, positions: Indices) -> tuple[Matrix, Vector]:
        if self._sample.count > self._held_rows:
            return self._problem.batch(self._sample, positions)
        x, y = self._whole
        return x[positions], y[positions]

    @lazy
    def _whole(self) -> tuple[Matrix, Vector]:
        x, y = self._problem.batch(self._sample, np.arange(self._sample.count))
        return np.ascontiguousarray(x), y

    @lazy
    def noise(self) -> float:
        """What to add to λmax, so that α = 1/(λmax + noise) is not too noisy.

        Batches keep J above its minimum by a share of about α·mean‖x‖²/2b. That is held to 1%, or let up
        to 25% where so small an α would not get there in some thousands of steps.
        """
        problem, steps = self._problem, math.ceil(self._sample.count / self.size)
        mean_square = float(problem.column_norms @ problem.column_norms) / problem.m
        spread = ((steps - 1) * self._spread(self.size) + self._spread(self._last_size)) / steps
        patience = 1000 * mean_square / max(len(problem.places), 1)
        least, most = (spread * mean_square / (2 * share) for share in (0.25, 0.01))
        return min(max(patience, least), most)

    @lazy
    def overshoot(self) -> float:
        """The same, so that no one row overshoots, even in the shortest batch: α‖x‖²/b stays under 2."""
        if self._sample.count <= self._held_rows:
            largest = float(norms(self._whole[0], axis=1).max()) ** 2
        else:
            largest = self._bound_on_squares()
        return self._spread(self._last_size) * largest / 2

    @property
    def _last_size(self) -> int:
        return self._sample.count % self.size or self.size

    def _spread(self, size: int) -> float:
        """About 1/b. Rows are not read twice in an epoch, so it ends at 0 for all of them."""
        rows = self._sample.count
        return (rows - size) / ((rows - 1) * size)

    def _bound_on_squares(self) -> float:
        """No row's ‖x‖² is larger. It needs only the extremes, as one feature of a term at most is not 0."""
        problem, features = self._problem, self._sample.design.features
        summary, scales, active = problem.summary, problem.scales, problem.active
        values = np.array([summary.low[:-1], summary.high[:-1], np.zeros(len(features))])
        low, high, at_zero = ((values - scales.centre) / scales.divisor)[:, active] ** 2
        by_term: dict[Term, list[int]] = defaultdict(list)
        for place, feature in enumerate(active.tolist()):
            by_term[features[feature].term].append(place)
        beyond = np.maximum(low, high) - at_zero
        squares = (
            max(low[each[0]], high[each[0]]) if len(each) == 1 else at_zero[each].sum() + beyond[each].max()
            for each in by_term.values()
        )
        weights = self._sample.weights() if self._sample.is_weighted else np.ones(1)
        return (problem.intercept + float(sum(squares))) * float(weights.max() / weights.mean())
