"""Terms as small expression trees."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

Operator = Literal["+", "-", "*", "/", "^"]
FUNCTIONS = ("sqrt", "log", "log10", "exp", "abs")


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
    value: str | float


@dataclass(frozen=True, slots=True)
class Number:
    value: float


@dataclass(frozen=True, slots=True)
class Call:
    """One of FUNCTIONS, or "-" for negation."""

    function: str
    argument: "Term"


@dataclass(frozen=True, slots=True)
class Operation:
    operator: Operator
    left: "Term"
    right: "Term"


Leaf: TypeAlias = Name | Category | Level
Term: TypeAlias = Leaf | Number | Call | Operation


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
    return tuple(dict.fromkeys(n.column for term in terms for n in nodes(term) if isinstance(n, Leaf)))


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
    """With new names for those of its columns that are listed."""
    return with_leaves(term, lambda leaf: replace(leaf, column=names.get(leaf.column, leaf.column)))


def factors(term: Term) -> list[Term]:
    if isinstance(term, Operation) and term.operator == "*":
        return factors(term.left) + factors(term.right)
    return [term]


def power(base: Term, exponent: float) -> Term:
    return base if exponent == 1 else Operation("^", base, Number(float(exponent)))


def product(first: Term, *others: Term) -> Term:
    for other in others:
        first = power(first, 2) if first == other else Operation("*", first, other)
    return first


def ratio(numerator: Term, denominator: Term) -> Term:
    return Operation("/", numerator, denominator)


def shifted(term: Term, origin: float) -> Term:
    return Operation("-" if origin > 0 else "+", term, Number(abs(origin))) if origin else term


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
