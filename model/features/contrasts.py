"""Which levels of a term's categories get a feature."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import prod
from typing import TypeAlias

from model.features.terms import Operation, Term, factors

Levels: TypeAlias = Mapping[str, tuple[str | float, ...]]
# A term's numeric factors, each with its exponent.
Multiplier: TypeAlias = frozenset[tuple[Term, int]]


@dataclass(frozen=True)
class Coding:
    """A term has one feature for each combination of these levels, but for the first `skipped`."""

    levels: Levels
    skipped: int = 0

    @property
    def count(self) -> int:
        return prod(map(len, self.levels.values())) - self.skipped

    def combinations(self) -> Iterator[dict[str, str | float]]:
        for chosen in itertools.islice(itertools.product(*self.levels.values()), self.skipped, None):
            yield dict(zip(self.levels, chosen, strict=True))


def signed_factors(term: Term) -> Iterator[tuple[Term, int]]:
    """What the term multiplies by (1) and divides by (−1)."""
    for factor in factors(term):
        if isinstance(factor, Operation) and factor.operator == "/":
            yield from signed_factors(factor.left)
            yield factor.right, -1
        else:
            yield factor, 1


def multiplier(numeric_factors: Sequence[tuple[Term, int]]) -> Multiplier:
    exponents: Counter[Term] = Counter()
    for factor, sign in numeric_factors:
        exponents[factor] += sign
    return frozenset(exponents.items())


def choose_codings(terms: Sequence[tuple[Multiplier, Sequence[str]]], levels: Levels) -> list[Coding]:
    """For each term, given as its numeric part and its categories.

    A category by itself has its first level as a baseline. In a product it has one only where the model has
    the same term without it, as area is to area×district. Otherwise that level's slope would be forced to 0.
    """
    spanned = {(numbers, frozenset[str]()) for numbers, names in terms if not names}
    spanned.add((frozenset(), frozenset()))
    codings = [Coding({})] * len(terms)
    for place in sorted(range(len(terms)), key=lambda place: len(terms[place][1])):
        numbers, names = terms[place]
        if not names:
            continue
        has_baseline = {name: (numbers, frozenset(names) - {name}) in spanned for name in names}
        # Every combination together would add up to the numeric part, so the first is their baseline.
        skipped = not any(has_baseline.values()) and (numbers, frozenset()) in spanned
        codings[place] = Coding({name: levels[name][has_baseline[name] :] for name in names}, int(skipped))
        spanned |= {(numbers, frozenset(part)) for part in _margins(names)}
    return codings


def _margins(names: Sequence[str]) -> Iterator[Sequence[str]]:
    """The subsets that another term may ask for. All of them would be 2ⁿ."""
    for size in {0, 1, 2, len(names) - 1, len(names)}:
        yield from itertools.combinations(names, size)
