"""The list of features that the user ticks and builds on, and what each change does to the settings."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from model.features.builders import polynomial
from model.features.checks import check_feature_count, check_target, check_term
from model.features.terms import Name, Term, as_power, columns_of, factors
from model.settings.defaults import with_defaults
from model.settings.settings import Settings
from model.table.table import Table


def listed_terms(table: Table, settings: Settings) -> list[Term]:
    """Every column but the target's, then the terms that were built."""
    terms = settings.spec.terms or ()
    named = {term.column for term in terms if isinstance(term, Name)}
    taken = set(columns_of(settings.spec.target)) - named if settings.spec.target else set()
    columns = [Name(name) for name in table.by_name if name not in taken]
    return [
        *columns,
        *(term for term in terms if not (isinstance(term, Name) and term.column in table.by_name)),
    ]


def _identity(term: Term) -> Hashable:
    """The same for a×b and b×a."""
    return term if isinstance(term, Name) else frozenset(Counter(factors(term)).items())


def with_terms(table: Table, settings: Settings, wanted: Iterable[Term]) -> Settings:
    """With these terms listed and switched on."""
    listed = {_identity(term): term for term in settings.spec.terms or ()}
    added = [listed.setdefault(_identity(term), term) for term in wanted]
    check_feature_count(len(listed))
    for term in added:
        check_term(term, table)
    places = {name: place for place, name in enumerate(table.by_name)}
    terms = sorted(
        listed.values(), key=lambda t: places.get(t.column, 0) if isinstance(t, Name) else math.inf
    )
    return settings.changed(terms=tuple(terms), switched_off=settings.spec.switched_off - set(added))


def switched_off(settings: Settings, terms: Iterable[Term]) -> Settings:
    return settings.changed(
        switched_off=settings.spec.switched_off | (set(terms) & set(settings.spec.terms or ()))
    )


def without_terms(settings: Settings, terms: Iterable[Term]) -> Settings:
    gone = set(terms)
    kept = tuple(term for term in settings.spec.terms or () if term not in gone)
    return settings.changed(terms=kept, switched_off=settings.spec.switched_off - gone)


def with_target(table: Table, settings: Settings, target: Term) -> Settings:
    """Features that would give the new target away are switched off. Untouched defaults are chosen anew."""
    check_target(target, table)
    if (
        settings.spec.target is None
        or settings.spec.active_terms == with_defaults(table, settings.changed(terms=None)).spec.terms
    ):
        return with_defaults(table, settings.changed(target=target, terms=None, switched_off=frozenset()))
    taken = set(columns_of(target)) - set(columns_of(settings.spec.target))
    leaking = [term for term in settings.spec.terms or () if taken & set(columns_of(term))]
    return without_terms(switched_off(settings, leaking), map(Name, taken)).changed(target=target)


def new_feature_count(table: Table, settings: Settings, terms: Iterable[Term]) -> int:
    """How many columns of X these terms would add: one for each level of a category, but the first."""
    present = set(map(_identity, settings.spec.active_terms))
    widths = {c.name: len(c.levels) - 1 for c in table.columns if c.levels is not None}
    return sum(
        math.prod(widths.get(name, 1) for name in columns_of(term)) if widths else 1
        for term in terms
        if _identity(term) not in present
    )


def missing_powers(settings: Settings, bases: Sequence[Term], highest: int) -> list[int]:
    """For each degree from 1, how many features a polynomial in these terms would add."""
    chosen = set(bases)
    present = Counter(k for base, k in set(map(as_power, settings.spec.active_terms)) if base in chosen)
    return [sum(len(bases) - present[k] for k in range(1, degree + 1)) for degree in range(1, highest + 1)]


def with_polynomial(table: Table, settings: Settings, bases: Sequence[Term], degree: int) -> Settings:
    check_feature_count(len(bases) * degree)
    wanted = [term for base in bases for term in polynomial(table, base, degree)]
    powers, kept = set(map(as_power, wanted)), set(wanted)
    superseded = [term for term in settings.spec.terms or () if term not in kept and as_power(term) in powers]
    return with_terms(table, without_terms(settings, superseded), wanted)
