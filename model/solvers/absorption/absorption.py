"""What the absorbed levels explain of each feature and of the target."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import Indices, Mask, Matrix, Vector
from model.base.double import Double, Sliced
from model.base.memo import lazy
from model.base.progress import Progress
from model.features.evaluation import Rows
from model.features.sample import Sample
from model.features.terms import Leaf, Term
from model.solvers.absorption.levels import UNCHANGED, LevelSystem


@dataclass(frozen=True, eq=False)
class Absorption:
    # The absorbed columns, in the system's order.
    columns: tuple[str, ...]
    system: LevelSystem
    # The number of independent levels, which include the intercept.
    rank: int
    # For each category, a row for each level and a column for each feature and the target. They average 0,
    # and end in a row of zeros, which is the one that an unknown level's number, −1, picks.
    offsets: tuple[Matrix, ...]
    # The length of each centred column before the levels were taken out.
    total_norms: Vector
    # One effect for each level, which cancel in just those rows whose sum of effects the data decide.
    idle: Vector

    def select(self, kept: Indices) -> "Absorption":
        offsets = tuple(offsets[:, kept] for offsets in self.offsets)
        return replace(self, offsets=offsets, total_norms=self.total_norms[kept])

    def numbers(self, sample: Sample, span: Rows = slice(None)) -> list[Indices]:
        return [sample.absorbed_numbers[column][span] for column in self.columns]

    def effects(self, theta: Double) -> dict[str, Double]:
        """What each level adds to θᵀx: its offset of the target, less θ times its offsets of the features."""
        coefficients = Double(np.r_[-theta.hi[1:], 1.0], np.r_[-theta.lo[1:], 0.0])[:, None]
        return {
            column: Sliced(Double.of(offsets.T)).combine_rows(coefficients)[0]
            for column, offsets in zip(self.columns, self.offsets, strict=True)
        }

    def decides(self, sample: Sample) -> Mask:
        """Whether training rows have each row's levels, and link them to each other."""
        is_seen, idle = np.ones(sample.count, dtype=bool), np.zeros(sample.count)
        for start, levels in zip(self.system.starts, self.numbers(sample), strict=False):
            is_seen &= (levels >= 0) & (self.system.weights[start + levels] > 0)
            idle += self.idle[start + levels]
        return is_seen & (np.abs(idle) < 10 * UNCHANGED)

    def variances(self, sample: Sample, progress: Progress) -> Vector:
        """The levels' part of xᵀ(XᵀwX)⁻¹x, the intercept's included. NaN where it is not known."""
        if not self.system.has_leverages:
            return np.full(sample.count, np.nan)
        lines = int(self.system.starts[-1] - self.system.starts[1])
        variances = sample.collect(
            lambda span: self.system.variances(self.numbers(sample, span)), lines, progress
        )
        return np.where(self.decides(sample), variances, np.nan)


def centred_offsets(system: LevelSystem, effects: Matrix) -> tuple[Matrix, ...]:
    """The system's effects for centred columns, as `Absorption.offsets` holds them."""
    offsets = []
    for start, end in zip(system.starts[:-1], system.starts[1:], strict=True):
        weights, own = system.weights[start:end], effects[start:end]
        centred = np.where(weights[:, None] > 0, own - (weights / weights.sum()) @ own, 0)
        offsets.append(np.vstack([centred, np.zeros(effects.shape[1])]))
    return tuple(offsets)


class WithinSample(Sample):
    """A sample whose features and target have lost what the absorbed levels explain, and kept their means.

    Least squares on it, with an intercept, has the θ and the residuals of the model with every level's 0/1.
    """

    def __init__(self, sample: Sample, absorption: Absorption) -> None:
        super().__init__(sample.design, sample.table, sample.listed_rows, evaluator=sample.evaluator)
        self._plain, self._absorption = sample, absorption

    @property
    def indicators(self) -> tuple[tuple[str, Indices], ...]:
        return ()

    @property
    def is_rounded(self) -> Mask:
        return np.ones(len(self.expressions), dtype=bool)

    @lazy
    def _places(self) -> dict[Term, int]:
        return {expression: place for place, expression in enumerate(self.expressions)}

    def _offsets(self, expressions: Sequence[Term], span: Rows) -> Iterator[Matrix]:
        places, absorption = [self._places[expression] for expression in expressions], self._absorption
        for offsets, levels in zip(absorption.offsets, absorption.numbers(self._plain, span), strict=True):
            if len(places) == 1:
                yield offsets[levels, places[0]][None]
            elif places == list(range(len(places))):
                yield offsets.take(levels, axis=0).T[: len(places)]
            else:
                yield offsets[levels[:, None], places].T

    def block(self, expressions: Sequence[Term], span: Rows, shift: Vector | None = None) -> Matrix:
        block = self._plain.block(expressions, span, shift)
        for offsets in self._offsets(expressions, span):
            block[1:] -= offsets
        return block

    def shifted(self, term: Term, shift: float) -> Vector:
        if not isinstance(term, Leaf):
            # Rounding a power can cost more than is left of it once the levels are out.
            return (self.precise_lines([term], slice(None))[1] - Double.of(shift)).hi
        values: Vector = self.block([term], slice(None), np.array([shift]))[1]
        return values

    def precise_lines(self, expressions: Sequence[Term], span: slice) -> Double:
        lines = self._plain.precise_lines(expressions, span)
        for offsets in self._offsets(expressions, span):
            lines[1:] = lines[1:] - Double.of(offsets)
        return lines
