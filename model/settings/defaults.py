"""The target and the features of a first fit."""

import numpy as np

from model.base.messages import Message, notice, phrase, refusal
from model.features.terms import Name, Term, columns_of
from model.settings.settings import Settings
from model.table.table import Column, Kind, Table

MOST_DEFAULT_LEVELS = 50


def why_not_a_feature(column: Column) -> Message | None:
    if column.unsuitable or column.levels is None or len(column.levels) <= MOST_DEFAULT_LEVELS:
        return column.unsuitable
    return phrase("{count:,} levels", count=len(column.levels))


def default_target(table: Table) -> Term:
    numbers = [column for column in table.columns if column.kind is Kind.NUMBER]
    if not numbers:
        raise refusal(
            "no_number_column",
            "There is no number column to predict. Check the separator and the decimal mark.",
        )
    return Name(([column for column in numbers if _may_be_target(column)] or numbers)[-1].name)


def _may_be_target(column: Column) -> bool:
    """One that is mostly empty may, since its gaps are what there is to predict."""
    if not column.unsuitable:
        return True
    return column.unsuitable.code == "mostly_empty" and int(np.isfinite(column.values).sum()) > 1


def with_defaults(table: Table, settings: Settings) -> Settings:
    """The settings with the target and the terms filled in."""
    target = settings.spec.target or default_target(table)
    terms = settings.spec.terms
    if terms is None:
        taken = {*columns_of(target), *settings.spec.absorbed}
        terms = tuple(Name(c.name) for c in table.columns if c.name not in taken and not why_not_a_feature(c))
    return settings.changed(target=target, terms=terms)


def passed_over(table: Table, target: Term) -> list[Message]:
    """Names the columns that the default terms leave out."""
    taken = columns_of(target)
    skipped = [
        phrase("{name} ({reason})", name=column.name, reason=reason)
        for column in table.columns
        if column.name not in taken and (reason := why_not_a_feature(column))
    ]
    return [notice("not_features", "Not used as features: {columns}.", columns=skipped)] if skipped else []
