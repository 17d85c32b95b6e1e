"""The features of a first fit: every column that would not mislead."""

from collections.abc import Mapping
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from model.base.arrays import Mask
from model.base.messages import Message, Refusal, notice, phrase
from model.features.checks import check_target
from model.features.disguise import disguised_columns
from model.features.evaluation import Evaluator
from model.features.gaps import doubtful_columns
from model.features.spec import Gaps, ModelSpec
from model.features.terms import Name, Term, columns_of
from model.settings.default_target import default_target
from model.settings.settings import Settings
from model.table.table import Column, Table

MOST_DEFAULT_LEVELS = 50
SHARE_OF_ROWS_KEPT = 0.9

# The window asks again for what its worker has just found, and must not wait for a second pass.
_found: WeakKeyDictionary[Table, tuple[object, "DefaultFeatures"]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class DefaultFeatures:
    terms: tuple[Term, ...]
    # Why each other column is left out, as a short phrase.
    passed_over: Mapping[str, Message]


def why_not_a_feature(column: Column) -> Message | None:
    """What speaks against the column whatever the target is."""
    if column.unsuitable or column.levels is None or len(column.levels) <= MOST_DEFAULT_LEVELS:
        return column.unsuitable
    return phrase("{count:,} levels", count=len(column.levels))


def with_defaults(table: Table, settings: Settings) -> Settings:
    """The settings with the target and the terms filled in."""
    if settings.spec.target is None:
        guess = default_target(table)
        settings = settings.changed(target=guess, guessed_target=guess)
    if settings.spec.terms is None:
        settings = settings.changed(terms=default_features(table, settings.spec).terms)
    return settings


def default_features(table: Table, spec: ModelSpec) -> DefaultFeatures:
    choices = _choices(spec)
    if (found := _found.get(table)) is None or found[0] != choices:
        found = _found[table] = choices, _choose(table, *choices)
    return found[1]


def known_reasons(table: Table, spec: ModelSpec) -> Mapping[str, Message]:
    """Why columns are no default features, if that has been worked out. It makes no pass over the rows."""
    found = _found.get(table)
    return found[1].passed_over if found and spec.target and found[0] == _choices(spec) else {}


def has_default_features(table: Table, spec: ModelSpec) -> bool:
    if spec.target is None or spec.terms is None:
        return True
    terms = spec.active_terms
    try:
        return all(isinstance(term, Name) for term in terms) and terms == default_features(table, spec).terms
    except Refusal:
        # The target has gone, or has become text.
        return False


def handling_gaps(table: Table, spec: ModelSpec, gaps: Gaps) -> dict[str, object]:
    """The changes to the settings. Untouched default features depend on the gaps, and are chosen anew."""
    if has_default_features(table, spec) and spec.active_terms == (spec.terms or ()):
        return {"gaps": gaps, "terms": None}
    return {"gaps": gaps}


def _choices(spec: ModelSpec) -> tuple[Term, frozenset[str], Gaps]:
    assert spec.target
    # A column of weights is no input, but the conc in 1/conc² is.
    roles = [spec.target, spec.weights] if isinstance(spec.weights, Name) else [spec.target]
    return spec.target, frozenset([*columns_of(*roles), *spec.absorbed]), spec.gaps


def _choose(table: Table, target: Term, taken: frozenset[str], gaps: Gaps) -> DefaultFeatures:
    check_target(target, table)
    others = [column for column in table.columns if column.name not in taken]
    reasons = {column.name: reason for column in others if (reason := why_not_a_feature(column))}
    suitable = [column for column in others if column.name not in reasons]
    disguised = disguised_columns(table, target, suitable)
    # With nothing else to fit, an exact line is what the table is about.
    if len(disguised) < len(suitable):
        reasons |= dict.fromkeys(disguised, notice("disguised", "the target in disguise"))
    if gaps is Gaps.DROP:
        has_target = ~np.isnan(Evaluator(table).values(target))
        reasons |= _too_gappy([column for column in suitable if column.name not in reasons], has_target)
    return DefaultFeatures(
        tuple(Name(column.name) for column in others if column.name not in reasons),
        {column.name: reasons[column.name] for column in others if column.name in reasons},
    )


def _too_gappy(columns: list[Column], has_target: Mask) -> dict[str, Message]:
    """The gappiest columns, up to half of them, whose gaps would cost too many rows."""

    def gaps_of(column: Column) -> Mask:
        return np.isnan(column.values) & has_target

    counts = {column: np.count_nonzero(gaps_of(column)) for column in doubtful_columns(columns)}
    gappy = sorted((column for column in counts if counts[column]), key=counts.__getitem__)
    total, always_kept = int(np.count_nonzero(has_target)), len(gappy) - len(columns) // 2
    lost, reasons = np.zeros(len(has_target), dtype=bool), {}
    for place, column in enumerate(gappy):
        also_lost = lost | gaps_of(column)
        left = total - np.count_nonzero(also_lost)
        if place < always_kept or left >= SHARE_OF_ROWS_KEPT * total or np.array_equal(also_lost, lost):
            lost = also_lost
        else:
            share = max(counts[column] / total, 0.01)
            reasons[column.name] = notice("gappy", "{share:.0%} missing", share=float(share))
    return reasons
