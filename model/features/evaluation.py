"""The values of a term on rows of a table."""

import operator
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeAlias

import numpy as np

from model.base.arrays import Indices, Mask, Vector
from model.base.double import Double
from model.base.messages import Message
from model.features.filling import Filling
from model.features.functions.operators import is_multiplied, multiplied, without
from model.features.functions.table import function_of
from model.features.level_search import Finder, number_finder, text_finder
from model.features.spelling import label
from model.features.terms import (
    MISSING,
    Call,
    Category,
    Level,
    LevelValue,
    Name,
    Number,
    Operation,
    Term,
    children,
    nodes,
)
from model.table.table import Table

Rows: TypeAlias = slice | Indices
# For each category, the share of the training rows that has each level.
Shares: TypeAlias = Mapping[Term, Mapping[LevelValue, float]]

_PRECISE: dict[str, Callable[[Double, Double], Double]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}


class Evaluator:
    """A category is known by its source: the Name of its column, or the term inside category()."""

    def __init__(self, table: Table, filling: Filling | None = None, shares: Shares | None = None) -> None:
        """With a filling, gaps have values. With shares, an unseen level is the average of the others."""
        self.table, self.filling, self._shares = table, filling, shares
        self._local = threading.local()
        self._codes: dict[str, dict[str, int]] = {}
        self._finders: dict[Term, tuple[object, Finder]] = {}

    def code(self, level: Level) -> float:
        """What the column holds where it has this level; -1 for text that it never has."""
        if not isinstance(level.value, str):
            return level.value
        if level.value == MISSING:
            return np.nan
        if level.column not in self._codes:
            texts = self.table.column(level.column).levels
            listed = [] if texts is None else texts.to_pylist()
            self._codes[level.column] = {text: code for code, text in enumerate(listed)}
        return self._codes[level.column].get(level.value, -1)

    def values(self, term: Term, rows: Rows = slice(None)) -> Vector:
        """NaN where an input is missing or the term is undefined."""
        match term:
            case Name(column):
                return self._filled(column, self.table.column(column).values[rows])
            case Category(column):
                return self.table.column(column).values[rows]
            case Level(column, level):
                return self._averaged(self._indicator(term, rows), Name(column), level, rows)
            case Number(value):
                return np.asarray(float(value))
            case Operation("is", source, Number(level)):
                indicator = function_of(term).evaluate(self._source_values(source, rows), np.asarray(level))
                return self._averaged(indicator, source, level, rows)
        with np.errstate(all="ignore"):
            return np.asarray(
                function_of(term).evaluate(*(self.values(part, rows) for part in children(term)))
            )

    def _source_values(self, source: Term, rows: Rows) -> Vector:
        """A computed category's levels ask in turn for the same values, so each thread keeps its latest."""
        latest: dict[Term, tuple[Rows, Vector]] = vars(self._local).setdefault("latest", {})
        if source not in latest or latest[source][0] is not rows:
            latest[source] = rows, self.values(source, rows)
        return latest[source][1]

    def write(self, term: Term, rows: Rows, out: Vector) -> None:
        """Puts the term's values in `out`."""
        if isinstance(term, Name) and not isinstance(rows, slice) and not self.filling:
            # Only with a mode other than "raise" does `take` write straight into the line.
            self.table.column(term.column).values.take(rows, out=out, mode="clip")
        else:
            out[:] = self.values(term, rows)

    def _filled(self, column: str, held: Vector) -> Vector:
        if self.filling and column in self.filling.columns and (is_gap := np.isnan(held)).any():
            return np.where(is_gap, self.filling.median(column), held)
        return held

    def _indicator(self, level: Level, rows: Rows) -> Vector:
        held = self.table.column(level.column).values[rows]
        if level.value == MISSING:
            return np.isnan(held).astype(float)
        has_level = (held == self.code(level)).astype(float)
        return has_level if self.filling else without(has_level, np.isnan(held))

    def _averaged(self, indicator: Vector, source: Term, level: LevelValue, rows: Rows) -> Vector:
        if not self._shares or not (shares := self._shares.get(source)):
            return indicator
        is_unseen = (self.level_numbers(source, shares, rows) < 0) & ~np.isnan(indicator)
        return np.where(is_unseen, shares.get(level, 0.0), indicator)

    def level_numbers(
        self,
        source: Term,
        levels: Sequence[LevelValue] | Mapping[LevelValue, float],
        rows: Rows = slice(None),
    ) -> Indices:
        """Each row's place among these levels of a category; -1 for a value that is none of them."""
        kept = self._finders.get(source)
        if kept is None or kept[0] is not levels:
            kept = self._finders[source] = levels, self._level_finder(source, list(levels))
        return kept[1](self.values(Category(source.column) if isinstance(source, Name) else source, rows))

    def _level_finder(self, source: Term, levels: list[LevelValue]) -> Finder:
        column = source.column if isinstance(source, Name) else ""
        codes = np.array(
            [self.code(Level(column, level)) if isinstance(level, str) else level for level in levels]
        )
        if column and (texts := self.table.column(column).levels) is not None:
            return text_finder(codes, len(texts))
        return number_finder(codes)

    def precise_values(self, term: Term, rows: Rows) -> Double:
        """Sums, products, ratios, whole powers and square roots to 30 digits, where the term is defined."""
        match term:
            case Call("-", argument):
                return -self.precise_values(argument, rows)
            case Call("sqrt", argument) | Operation("^", argument, Number(0.5)):
                inner = self.precise_values(argument, rows)
                # A radicand that rounds to 0 may be a hair below it.
                return Double(np.maximum(inner.hi, 0), inner.lo).sqrt()
            case Operation("^", base, Number(exponent)) if is_multiplied(abs(exponent)):
                raised = multiplied(self.precise_values(base, rows), int(abs(exponent)))
                return raised if exponent > 0 else Double.of(1.0) / raised
            case Operation(sign, left, right) if sign in _PRECISE:
                return _PRECISE[sign](self.precise_values(left, rows), self.precise_values(right, rows))
        return Double.of(self.values(term, rows))

    def domain_faults(self, term: Term, rows: Indices) -> Iterator[tuple[Message, Mask]]:
        """Each reason for which the term is undefined in some of these rows, innermost first."""
        for node in nodes(term):
            if isinstance(node, Call | Operation):
                parts = children(node)
                for fault in function_of(node).faults:
                    operands = (self.values(part, rows) for part in parts)
                    yield fault.cause(label(parts[fault.operand])), fault.holds(*operands)
