"""The list of features that the user ticks and builds on, and what each change does to the settings."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import cache

import numpy as np

from model.features.builders import polynomial, probe
from model.features.checks import (
    category_source,
    check_absorbed,
    check_feature_count,
    check_target,
    check_term,
    check_weights,
)
from model.features.disguise import disguised_columns
from model.features.terms import Leaf, Name, Term, as_power, category, columns_of, factors
from model.settings.defaults import has_default_features
from model.settings.settings import Settings
from model.table.table import Table


def listed_terms(table: Table, settings: Settings) -> list[Term]:
    """Every column but the target's, then the terms that were built."""
    terms = settings.spec.terms or ()
    named = {term.column: term for term in terms if isinstance(term, Name)}
    taken = set(columns_of(settings.spec.target)).difference(named) if settings.spec.target else set()
    columns = [named.get(name) or Name(name) for name in table.by_name if name not in taken]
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
    return _chosen(settings, tuple(terms), settings.spec.switched_off - set(added))


def with_only(table: Table, settings: Settings, wanted: Sequence[Term]) -> Settings:
    """With these terms switched on, and all others off. What is absorbed stays so."""
    return with_terms(
        table, _chosen(settings, settings.spec.terms, frozenset(settings.spec.terms or ())), wanted
    )


def _chosen(settings: Settings, terms: tuple[Term, ...] | None, off: frozenset[Term]) -> Settings:
    """Whoever chooses features has seen the target, so it is no longer a guess."""
    return settings.changed(terms=terms, switched_off=off, guessed_target=None)


def switched_off(settings: Settings, terms: Iterable[Term]) -> Settings:
    spec = settings.spec
    off = set(terms)
    settings = without_absorbed(settings, (term.column for term in off if isinstance(term, Leaf)))
    return _chosen(settings, spec.terms, spec.switched_off | off.intersection(spec.terms or ()))


def without_terms(settings: Settings, terms: Iterable[Term]) -> Settings:
    gone = set(terms)
    kept = tuple(term for term in settings.spec.terms or () if term not in gone)
    settings = without_absorbed(settings, (term.column for term in gone if isinstance(term, Name)))
    return _chosen(settings, kept, settings.spec.switched_off - gone).changed(
        searched=settings.searched - gone
    )


def with_target(table: Table, settings: Settings, target: Term) -> Settings:
    """Whatever would give the new target away is switched off. Untouched defaults are chosen anew."""
    check_target(target, table)
    spec = settings.spec
    taken = set(columns_of(target)) - set(columns_of(spec.target) if spec.target else ())
    if has_default_features(table, spec):
        settings = _chosen(settings, None, frozenset())
    else:
        inputs = [table.by_name[name] for name in columns_of(*spec.active_terms) if name in table.by_name]
        giveaways = taken | set(disguised_columns(table, target, inputs) if taken else ())
        leaking = [term for term in spec.terms or () if not giveaways.isdisjoint(columns_of(term))]
        settings = without_terms(switched_off(settings, leaking), map(Name, taken))
    return without_absorbed(settings, taken).changed(
        target=target,
        weights=spec.weights if spec.weights and taken.isdisjoint(columns_of(spec.weights)) else None,
        # A search for one column has not looked at another.
        searched=frozenset() if taken else settings.searched,
    )


def with_weights(table: Table, settings: Settings, weights: Term | None) -> Settings:
    """A column of weights stops being a feature, unless the user chose it as one."""
    if weights:
        check_weights(weights, table)
        if isinstance(weights, Name) and has_default_features(table, settings.spec):
            settings = without_terms(settings, [weights])
    return settings.changed(weights=weights)


def with_absorbed(table: Table, settings: Settings, names: Iterable[str]) -> Settings:
    absorbed = tuple(dict.fromkeys([*settings.spec.absorbed, *names]))
    check_absorbed(absorbed, settings.spec.target, table)
    return settings.changed(absorbed=absorbed, guessed_target=None)


def without_absorbed(settings: Settings, names: Iterable[str]) -> Settings:
    gone = set(names)
    return settings.changed(absorbed=tuple(name for name in settings.spec.absorbed if name not in gone))


def as_category(table: Table, settings: Settings, term: Term) -> Settings:
    """The term's levels take the place of its slope."""
    # A built term gives way altogether, where a column stays listed.
    rest = switched_off(settings, [term]) if isinstance(term, Name) else without_terms(settings, [term])
    return with_terms(table, rest, [category(term)])


def new_feature_count(table: Table, settings: Settings, terms: Iterable[Term]) -> int:
    """How many columns of X these terms would add: one for each level of a category, but the first."""
    present = set(map(_identity, settings.spec.active_terms))

    @cache
    def width(factor: Term) -> int:
        if (source := category_source(factor, table)) is None:
            return 1
        texts = table.column(source.column).levels if isinstance(source, Name) else None
        return (len(np.unique(probe(table, source))) if texts is None else len(texts)) - 1

    return sum(math.prod(map(width, factors(term))) for term in terms if _identity(term) not in present)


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
