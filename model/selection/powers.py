"""The inputs of a model, and the degree to which it raises each."""

from collections.abc import Iterable

import numpy as np

from model.features.builders import PROBE_ROWS, polynomial
from model.features.checks import is_category
from model.features.sample import Sample
from model.features.terms import Call, Level, Name, Term, as_power, columns_of, factors
from model.settings.feature_list import with_terms, without_terms
from model.settings.settings import Settings
from model.table.table import Table


def numeric_inputs(sample: Sample, most: int) -> list[Term]:
    """What the model multiplies and raises to powers: number columns, and functions such as log(x)."""
    parts = (as_power(factor)[0] for term in sample.design.terms for factor in factors(term))
    found: dict[Term, None] = {}
    for part in parts:
        if is_category(part, sample.table) or isinstance(part, Level):
            continue
        names = [Name(name) for name in columns_of(part) if name not in sample.design.levels]
        found |= dict.fromkeys([part] if names and isinstance(part, Call) else names)
        if len(found) >= most:
            break
    return list(found)[:most]


def degrees_of(terms: Iterable[Term]) -> dict[Term, int]:
    """The highest power of each input."""
    return dict(sorted(map(as_power, terms), key=lambda power: power[1]))


def whole_degree(terms: Iterable[Term], base: Term) -> int | None:
    """The degree of the polynomial in `base`, if the terms hold one with no power missing."""
    exponents = sorted(exponent for each, exponent in map(as_power, terms) if each == base)
    return len(exponents) if exponents and exponents == list(range(1, len(exponents) + 1)) else None


def other_terms(terms: Iterable[Term], base: Term) -> tuple[Term, ...]:
    return tuple(term for term in terms if as_power(term)[0] != base)


def with_degree(table: Table, settings: Settings, base: Term, degree: int) -> Settings:
    """With exactly the powers of `base` up to this degree."""
    powers = polynomial(table, base, degree)
    others = [term for term in settings.spec.terms or () if as_power(term)[0] == base and term not in powers]
    return with_terms(table, without_terms(settings, others), powers)


def distinct_values(sample: Sample, term: Term, enough: int) -> int:
    """How many values the term takes, or any number from `enough` if it takes that many."""
    probed = len(np.unique(sample.values(term, slice(None, None, max(1, sample.count // PROBE_ROWS)))))
    return probed if probed >= enough else len(np.unique(sample.values(term)))
