"""Which levels of a term's categories get a feature."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import prod
from typing import TypeAlias

from model.features.terms import Term

# A term's numeric factors, each with its exponent.
Multiplier: TypeAlias = frozenset[tuple[Term, int]]


@dataclass(frozen=True)
class Coding:
    """A term has one feature for each combination of these levels, but for the first `skipped`."""

    # For each of its categories, the places of the levels that it uses.
    places: Mapping[Term, range]
    skipped: int = 0

    @property
    def count(self) -> int:
        return prod(map(len, self.places.values())) - self.skipped

    def combinations(self) -> Iterator[dict[Term, int]]:
        for chosen in itertools.islice(itertools.product(*self.places.values()), self.skipped, None):
            yield dict(zip(self.places, chosen, strict=True))


def multiplier(numeric_factors: Sequence[tuple[Term, int]]) -> Multiplier:
    exponents: Counter[Term] = Counter()
    for factor, sign in numeric_factors:
        exponents[factor] += sign
    return frozenset(exponents.items())


def choose_codings(
    terms: Sequence[tuple[Multiplier, Sequence[Term]]],
    level_counts: Mapping[Term, int],
    intercept: bool,
    absorbed: Sequence[Term],
) -> list[Coding]:
    """A coding for each term, given as its numeric part and its categories.

    A category has a baseline only where the model has the same term without it, as area is to area×district
    and the intercept is to district. Otherwise that level's effect would be forced to 0.
    """
    no_numbers: Multiplier = frozenset()
    spanned = {(numbers, frozenset[Term]()) for numbers, sources in terms if not sources}
    spanned |= {(no_numbers, frozenset([source])) for source in absorbed}
    if intercept or absorbed:
        spanned.add((no_numbers, frozenset()))
    codings = [Coding({})] * len(terms)
    for place in sorted(range(len(terms)), key=lambda place: len(terms[place][1])):
        numbers, sources = terms[place]
        if not sources:
            continue
        first = {
            source: 1 if (numbers, frozenset(sources) - {source}) in spanned else 0 for source in sources
        }
        # Every combination together would add up to the numeric part, so the first is their baseline.
        skipped = 1 if not any(first.values()) and (numbers, frozenset()) in spanned else 0
        codings[place] = Coding(
            {source: range(first[source], level_counts[source]) for source in sources}, skipped
        )
        spanned |= {(numbers, frozenset(part)) for part in _margins(sources)}
    return codings


def _margins(sources: Sequence[Term]) -> Iterator[Sequence[Term]]:
    """The subsets that another term may ask for. All of them would be 2ⁿ."""
    for size in {0, 1, 2, len(sources) - 1, len(sources)}:
        yield from itertools.combinations(sources, size)
