"""The values of a term on rows of a table."""

import operator
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias, TypeVar

import numpy as np

from model.base.arrays import Indices, Mask, Vector
from model.base.double import Double
from model.base.messages import Message, phrase
from model.features.spelling import label
from model.features.terms import Call, Leaf, Level, Number, Operation, Term, nodes
from model.table.table import Table

Rows: TypeAlias = slice | Indices
Value = TypeVar("Value", Vector, Double)

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
_FUNCTIONS: dict[str, Callable[[Vector], Vector]] = {
    "-": np.negative,
    "sqrt": np.sqrt,
    "log": np.log,
    "log10": np.log10,
    "exp": np.exp,
    "abs": np.abs,
}
_LARGEST_MULTIPLIED_POWER = 64


class Evaluator:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._codes: dict[str, dict[str, int]] = {}

    def code(self, level: Level) -> float:
        """What the column holds where it has this level; -1 for text that it never has."""
        if not isinstance(level.value, str):
            return level.value
        if level.column not in self._codes:
            texts = self.table.column(level.column).levels
            listed = [] if texts is None else texts.to_pylist()
            self._codes[level.column] = {text: code for code, text in enumerate(listed)}
        return self._codes[level.column].get(level.value, -1)

    def values(self, term: Term, rows: Rows = slice(None)) -> Vector:
        """NaN where an input is missing or the term is undefined."""
        if isinstance(term, Leaf):
            held = self.table.column(term.column).values[rows]
            if isinstance(term, Level):
                return np.where(np.isnan(held), np.nan, held == self.code(term))
            return held
        if isinstance(term, Number):
            return np.asarray(term.value)
        with np.errstate(all="ignore"):
            if isinstance(term, Call):
                argument = self.values(term.argument, rows)
                if term.function.startswith("log"):
                    argument = _without(argument, argument == 0)
                return _FUNCTIONS[term.function](argument)
            left, right = self.values(term.left, rows), self.values(term.right, rows)
            if term.operator == "^":
                return _power(left, right)
            if term.operator == "/":
                right = _without(right, right == 0)
            return np.asarray(ARITHMETIC[term.operator](left, right))

    def precise_values(self, term: Term, rows: Rows) -> Double:
        """Sums, products, ratios, whole powers and square roots to 30 digits, where the term is defined."""
        match term:
            case Call("-", argument):
                return -self.precise_values(argument, rows)
            case Call("sqrt", argument) | Operation("^", argument, Number(0.5)):
                inner = self.precise_values(argument, rows)
                # A radicand that rounds to 0 may be a hair below it.
                return Double(np.maximum(inner.hi, 0), inner.lo).sqrt()
            case Operation("^", base, Number(exponent)) if _is_multiplied(abs(exponent)):
                raised = _multiplied(self.precise_values(base, rows), int(abs(exponent)))
                return raised if exponent > 0 else Double.of(1.0) / raised
            case Operation(sign, left, right) if sign != "^":
                result: Double = ARITHMETIC[sign](
                    self.precise_values(left, rows), self.precise_values(right, rows)
                )
                return result
        return Double.of(self.values(term, rows))

    def domain_faults(self, term: Term, rows: Indices) -> Iterator[tuple[Message, Mask]]:
        """Each reason for which the term is undefined in some of these rows, innermost first."""
        for node in nodes(term):
            match node:
                case Call("sqrt", inner):
                    fault = self.values(inner, rows) < 0
                    yield phrase("{term} is negative", term=label(inner)), fault
                case Call("log" | "log10", inner):
                    fault = self.values(inner, rows) <= 0
                    yield phrase("{term} is zero or negative", term=label(inner)), fault
                case Operation("/", _, inner):
                    yield phrase("{term} is zero", term=label(inner)), self.values(inner, rows) == 0
                case Operation("^", inner, raised_to):
                    base, exponent = self.values(inner, rows), self.values(raised_to, rows)
                    fault = (base < 0) & (exponent != np.round(exponent))
                    yield phrase("{term} is negative", term=label(inner)), fault
                    yield phrase("{term} is zero", term=label(inner)), (base == 0) & (exponent < 0)


def _without(values: Vector, undefined: Mask) -> Vector:
    return np.where(undefined, np.nan, values) if undefined.any() else values


def _is_multiplied(exponent: float) -> bool:
    return 1 <= exponent <= _LARGEST_MULTIPLIED_POWER and exponent.is_integer()


def _multiplied(base: Value, exponent: int) -> Value:
    if exponent == 1:
        return base
    half = _multiplied(base, exponent // 2)
    return half * half * base if exponent % 2 else half * half


def _power(base: Vector, exponent: Vector) -> Vector:
    if exponent.ndim == 0 and _is_multiplied(float(exponent)):
        # Many times faster than pow().
        return _multiplied(base, int(exponent))
    # pow() gives 1 for NaN⁰ and for 1 to the NaN, which would hide a missing value.
    undefined = np.isnan(base + exponent) | ((base == 0) & (exponent < 0))
    return _without(np.power(base, exponent), undefined)
