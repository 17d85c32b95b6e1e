"""Terms as small expression trees."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias

Operator = Literal["+", "-", "*", "/", "^", "min", "max", "<", "<=", ">", ">=", "==", "!=", "is"]

LevelValue: TypeAlias = str | float
# The level of an empty cell, where gaps are filled. No text has it, since empty text is missing.
MISSING = ""


class NamedValue(float):
    """A level that is held as a number but shown by name, such as a date or a month."""

    name: str

    def __new__(cls, value: float, name: str) -> Self:
        made = super().__new__(cls, value)
        made.name = name
        return made


@dataclass(frozen=True, slots=True)
class Name:
    column: str


@dataclass(frozen=True, slots=True)
class Category:
    """A column read as levels, even if it holds numbers."""

    column: str


@dataclass(frozen=True, slots=True)
class Level:
    """1 where the column has this value, otherwise 0."""

    column: str
    value: LevelValue


@dataclass(frozen=True, slots=True)
class Number:
    value: float
    # Then the value is days since 1970-01-01.
    is_date: bool = False


@dataclass(frozen=True, slots=True)
class Call:
    """A function of one operand from the table of functions, where "-" is negation."""

    function: str
    argument: "Term"


@dataclass(frozen=True, slots=True)
class Operation:
    """A function of two operands. "is" makes one level of a computed category, and only a design uses it."""

    operator: Operator
    left: "Term"
    right: "Term"


Leaf: TypeAlias = Name | Category | Level
Term: TypeAlias = Leaf | Number | Call | Operation

PI = Number(math.pi)


def children(term: Term) -> tuple[Term, ...]:
    if isinstance(term, Operation):
        return term.left, term.right
    return (term.argument,) if isinstance(term, Call) else ()


def nodes(term: Term) -> Iterator[Term]:
    """Every part of the term, innermost first."""
    for child in children(term):
        yield from nodes(child)
    yield term


def columns_of(*terms: Term) -> tuple[str, ...]:
    names: dict[str, None] = {}
    for term in terms:
        # Most terms of a wide table are plain columns, and need no walk.
        if isinstance(term, Name):
            names[term.column] = None
        else:
            names.update((node.column, None) for node in nodes(term) if isinstance(node, Leaf))
    return tuple(names)


def with_leaves(term: Term, replacement: Callable[[Leaf], Term]) -> Term:
    match term:
        case Number():
            return term
        case Call(function, argument):
            return Call(function, with_leaves(argument, replacement))
        case Operation(operator, left, right):
            return Operation(operator, with_leaves(left, replacement), with_leaves(right, replacement))
    return replacement(term)


def with_names(term: Term, names: Mapping[str, str]) -> Term:
    """The term with new names for those of its columns that are listed."""
    return with_leaves(term, lambda leaf: replace(leaf, column=names.get(leaf.column, leaf.column)))


def factors(term: Term) -> list[Term]:
    if isinstance(term, Operation) and term.operator == "*":
        return factors(term.left) + factors(term.right)
    return [term]


def signed_factors(term: Term) -> Iterator[tuple[Term, int]]:
    """What the term multiplies by (1) and divides by (−1)."""
    for factor in factors(term):
        if isinstance(factor, Operation) and factor.operator == "/":
            yield from signed_factors(factor.left)
            yield factor.right, -1
        else:
            yield factor, 1


def power(base: Term, exponent: float) -> Term:
    return base if exponent == 1 else Operation("^", base, Number(float(exponent)))


def product(first: Term, *others: Term) -> Term:
    for other in others:
        first = power(first, 2) if first == other else Operation("*", first, other)
    return first


def ratio(numerator: Term, denominator: Term) -> Term:
    return Operation("/", numerator, denominator)


def shifted(term: Term, origin: float, is_date: bool = False) -> Term:
    if is_date:
        return Operation("-", term, Number(origin, is_date))
    return Operation("-" if origin > 0 else "+", term, Number(abs(origin))) if origin else term


def hinge(term: Term, knot: float, is_date: bool = False) -> Term:
    """max(x − k, 0), which lets the slope change at the knot."""
    return Operation("max", shifted(term, knot, is_date), Number(0.0))


def lower_hinge(term: Term, knot: float, is_date: bool = False) -> Term:
    """max(k − x, 0), the mirror image of `hinge`."""
    return Operation("max", Operation("-", Number(knot, is_date), term), Number(0.0))


def clamped(term: Term, low: float, high: float, is_date: bool = False) -> Term:
    """min(max(x, low), high)"""
    return Operation("min", Operation("max", term, Number(low, is_date)), Number(high, is_date))


def category(term: Term) -> Term:
    """The term read as levels."""
    return Category(term.column) if isinstance(term, Name | Category) else Call("category", term)


def as_monomial(term: Term) -> tuple[Name, int] | None:
    """(x, k) for a term that is x to a positive whole power k."""
    match term:
        case Name():
            return term, 1
        case Operation("^", base, Number(exponent)) if exponent >= 1 and exponent.is_integer():
            inner = as_monomial(base)
            return inner and (inner[0], inner[1] * int(exponent))
        case Operation("*", left, right):
            a, b = as_monomial(left), as_monomial(right)
            return (a[0], a[1] + b[1]) if a and b and a[0] == b[0] else None
    return None


def as_power(term: Term) -> tuple[Term, int]:
    """(x, k) for xᵏ or (x − c)ᵏ with a whole k above 1. Any other term is its own first power."""
    match term:
        case Name():
            return term, 1
        case Operation("^", base, Number(exponent)) if exponent > 1 and exponent.is_integer():
            match base:
                case Operation("+" | "-", inner, Number()):
                    return inner, int(exponent)
            if not as_monomial(base):
                return base, int(exponent)
    return as_monomial(term) or (term, 1)
