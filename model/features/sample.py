"""A design on some rows of a table: X and y, built a block at a time and never held whole."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import numpy as np

from model.base.arrays import Indices, Mask, Matrix, Vector
from model.base.double import Double, Sliced
from model.base.memo import lazy
from model.base.parallel import for_each, in_order, spans
from model.base.progress import Progress, paced, unwatched
from model.features.design import Design
from model.features.evaluation import Evaluator, Rows
from model.features.terms import Leaf, Name, Term
from model.table.table import Table

T = TypeVar("T")

# Few enough to stay in the cache, and enough to make Python's share of the time small.
BLOCK_CELLS = 400_000
BLOCK_ROWS = (2048, 32768)
LARGEST_BLOCK_CELLS = 8_000_000
# Up to this size, extra digits cost too little time to notice.
SMALL_CELLS = 250_000
# From this many levels, working level by level beats building each one's 0/1 feature.
MANY_LEVELS = 32


class Sample:
    """Blocks have one row per feature and one column per table row. θ starts with the intercept's."""

    def __init__(
        self,
        design: Design,
        table: Table,
        rows: Indices | None = None,
        left_out: Indices | None = None,
        evaluator: Evaluator | None = None,
    ) -> None:
        """These table rows, or all of them, less those at the positions `left_out`."""
        self.design, self.table, self._given, self._left_out = design, table, rows, left_out
        # Parts of a sample share its evaluator, which remembers how to find each level.
        self.evaluator = evaluator or design.evaluator(table)
        self._given_count = table.row_count if rows is None else len(rows)
        self.count = self._given_count - (0 if left_out is None else len(left_out))
        self._extremes: dict[Term, tuple[float, float]] = {}

    @lazy
    def listed_rows(self) -> Indices | None:
        """None for all of the table's. Most training parts are fitted from a summary, and never need it."""
        if self._left_out is None:
            return self._given
        return np.delete(np.arange(self._given_count) if self._given is None else self._given, self._left_out)

    @property
    def rows(self) -> Indices:
        """The table rows in the sample."""
        return np.arange(self.count) if self.listed_rows is None else self.listed_rows

    @property
    def is_small(self) -> bool:
        return self.count * (len(self.design.features) + 2) <= SMALL_CELLS

    def table_rows(self, span: Rows = slice(None)) -> Rows:
        return span if self.listed_rows is None else self.listed_rows[span]

    def subset(self, positions: Indices) -> "Sample":
        rows = positions if self.listed_rows is None else self.listed_rows[positions]
        return Sample(self.design, self.table, rows, evaluator=self.evaluator)

    def with_design(self, design: Design) -> "Sample":
        return Sample(design, self.table, self.listed_rows)

    def without(self, positions: Indices) -> "Sample":
        return Sample(self.design, self.table, self.listed_rows, positions, self.evaluator)

    def refilled(self) -> "Sample":
        """The same rows, with any gaps filled by what these rows alone teach."""
        return self.with_design(self.design.refilled(self.table, self.rows)) if self.design.filling else self

    def by_known_levels(self) -> list["Sample"]:
        """Where gaps are filled, rows with an unseen level come apart, as they take the average level."""
        if not self.design.filling or not self.design.categories:
            return [self]
        is_unseen = np.zeros(self.count, dtype=bool)
        for source, shares in self.design.shares.items():
            is_unseen |= self.evaluator.level_numbers(source, shares, self.table_rows()) < 0
        if not is_unseen.any():
            return [self]
        unseen = self.subset(np.flatnonzero(is_unseen)).with_design(self.design.averaging)
        return [self.subset(np.flatnonzero(~is_unseen)), unseen]

    @property
    def indicators(self) -> tuple[tuple[str, Indices], ...]:
        """Each category whose features can be worked with level by level, with the places of its 0/1."""
        return self.design.indicators

    @property
    def largest_indicators(self) -> tuple[str, Indices]:
        return max(self.indicators, key=lambda run: len(run[1]), default=("", np.arange(0)))

    @property
    def is_rounded(self) -> Mask:
        """For each feature and then the target, whether its float64 values are rounded."""
        return self.design.is_rounded

    @lazy
    def absorbed_numbers(self) -> dict[str, Indices]:
        """The level numbers of every row, for each absorbed column."""
        return {column: self.level_numbers(column) for column in self.design.spec.absorbed}

    @lazy
    def expressions(self) -> list[Term]:
        """Each feature, then the target."""
        return [*(feature.expression for feature in self.design.features), self.design.target]

    def values(self, term: Term, span: Rows = slice(None)) -> Vector:
        return self.evaluator.values(term, self.table_rows(span))

    def shifted(self, term: Term, shift: float) -> Vector:
        """A new array of the term's values less the shift."""
        return np.broadcast_to(self.values(term), self.count) - shift

    @property
    def is_weighted(self) -> bool:
        return self.design.spec.weights is not None

    def weights(self, span: Rows = slice(None)) -> Vector:
        """Each row's weight as the user gave it, or 1 in a model without weights."""
        term = self.design.spec.weights
        return np.broadcast_to(1.0 if term is None else self.values(term, span), self._length(span))

    def weighted(self, block: Matrix, span: Rows) -> Matrix:
        """The block with each row times √w, in place, so that its cross-products are the weighted ones."""
        if self.is_weighted:
            block *= np.sqrt(self.weights(span))
        return block

    def _length(self, span: Rows) -> int:
        return len(range(self.count)[span]) if isinstance(span, slice) else len(span)

    def extremes(self, term: Term) -> tuple[float, float]:
        if term not in self._extremes:
            values = self.values(term)
            self._extremes[term] = float(values.min()), float(values.max())
        return self._extremes[term]

    def block(self, expressions: Sequence[Term], span: Rows, shift: Vector | None = None) -> Matrix:
        """A line of ones, then each expression less its shift."""
        rows = self.table_rows(span)
        block = np.empty((len(expressions) + 1, self._length(span)))
        block[0] = 1
        for line, expression in zip(block[1:], paced(expressions), strict=True):
            self.evaluator.write(expression, rows, line)
        if shift is not None:
            block[1:] -= shift[:, None]
        return block

    def each_block(self, work: Callable[[slice], T], height: int, progress: Progress) -> Iterator[T]:
        """Runs `work` on consecutive spans of the sample, sized for blocks of this many lines."""
        return in_order(work, self._spans(height), progress)

    def _spans(self, height: int) -> list[slice]:
        size = int(np.clip(BLOCK_CELLS // (height + 1), *BLOCK_ROWS))
        return spans(self.count, max(1, min(size, LARGEST_BLOCK_CELLS // (height + 1))))

    def level_numbers(self, column: str, span: Rows = slice(None)) -> Indices:
        """Each row's place among the design's levels of this column; -1 for a value that is none of them."""
        return self.evaluator.level_numbers(Name(column), self.design.levels[column], self.table_rows(span))

    def indicator_numbers(self, column: str, places: Indices, span: Rows = slice(None)) -> Indices:
        """For each row, which of a category's 0/1 features is 1, counted from 1; 0 for the baseline."""
        return self.level_numbers(column, span) + (len(places) + 1 - len(self.design.levels[column]))

    @lazy
    def dense_places(self) -> Indices:
        """The θ of the intercept and of every feature that is not a category's own 0/1."""
        is_dense = np.ones(len(self.expressions), dtype=bool)
        for _, places in self.indicators:
            is_dense[places + 1] = False
        return np.flatnonzero(is_dense)

    @lazy
    def _dense_expressions(self) -> list[Term]:
        return [self.expressions[place - 1] for place in self.dense_places[1:]]

    def precise_lines(self, expressions: Sequence[Term], span: slice) -> Double:
        """As `block`, to 30 digits."""
        lines = Double.of(np.ones((len(expressions) + 1, self._length(span))))
        for line, expression in enumerate(paced(expressions), start=1):
            if isinstance(expression, Leaf):
                self.evaluator.write(expression, self.table_rows(span), lines.hi[line])
            else:
                lines[line] = self.evaluator.precise_values(expression, self.table_rows(span))
        return lines

    def precise_target(self, span: slice) -> Double:
        return self.precise_lines([self.design.target], span)[1]

    def precise_block(self, span: slice) -> Sliced:
        """The lines of `dense_places`, ready for exact products."""
        return Sliced(self.precise_lines(self._dense_expressions, span))

    def _level_theta(self, theta: Double, span: slice) -> Iterator[Double]:
        for column, places in self.indicators:
            by_level = theta[np.r_[0, places + 1]]
            by_level[0] = Double.of(0.0)
            yield by_level[self.indicator_numbers(column, places, span)].transposed

    def combine_precisely(self, theta: Double, span: slice, block: Sliced) -> Double:
        return sum(self._level_theta(theta, span), block.combine_rows(theta[self.dense_places]))

    def combine(self, theta: Double, span: slice, precise: bool) -> Matrix:
        """(Xθ)ᵀ for a span of the rows: one line per column of θ."""
        if precise:
            return self.combine_precisely(theta, span, self.precise_block(span)).hi
        combined = theta.hi[self.dense_places].T @ self.block(self._dense_expressions, span)
        for addend in self._level_theta(theta, span):
            combined += addend.hi
        return combined

    def collect(self, work: Callable[[slice], Vector], lines: int, progress: Progress = unwatched) -> Vector:
        """One value per row, from work whose blocks have this many lines beside the dense features."""
        collected = np.empty(self.count)

        def fill(span: slice) -> None:
            collected[span] = work(span)

        for_each(fill, self._spans(len(self.dense_places) + lines), progress)
        return collected
