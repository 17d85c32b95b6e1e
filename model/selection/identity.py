"""What makes two models' terms, rows and data the same, however their columns have been renamed."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

import numpy as np

from model.analysis import Analysis
from model.features.terms import Category, Term, columns_of, with_names
from model.fit.term_tests import powers_of
from model.settings.settings import Settings
from model.table.amendments import Amendments
from model.table.row_set import RowSet


@dataclass(frozen=True, eq=False)
class Identity:
    """Columns go by their names as read."""

    # What a term of this model is, whatever its spelling.
    of: Callable[[Term], Hashable]
    target: Hashable
    # An absorbed category counts as a term.
    terms: frozenset[Hashable]
    weights: Hashable
    intercept: bool
    rows: bytes
    # The user's changes to each column that the model uses.
    changes: Mapping[str, Hashable]

    def has_data_of(self, other: "Identity") -> bool:
        return all(other.changes.get(name, own) == own for name, own in self.changes.items())

    def is_within(self, other: "Identity") -> bool:
        return self.terms <= other.terms and self.intercept <= other.intercept


def identify(analysis: Analysis) -> Identity:
    design, table, amendments = analysis.sample.design, analysis.table, analysis.settings.amendments
    as_read, spec = amendments.names_as_read, design.spec

    def plain(term: Term) -> Hashable:
        return frozenset((with_names(base, as_read), exponent) for base, exponent in powers_of(term, table))

    used = np.zeros(table.row_count, dtype=bool)
    used[analysis.sample.table_rows()] = True
    changes = column_changes(amendments)
    terms = [*design.terms, *map(Category, spec.absorbed)]
    columns = columns_of(design.target, *terms, *([spec.weights] if spec.weights else []))
    return Identity(
        plain,
        plain(design.target),
        frozenset(map(plain, terms)),
        spec.weights and plain(spec.weights),
        analysis.problem.intercept,
        hashlib.sha256(RowSet.of(used).bits).digest(),
        {name: changes.get(name, ()) for name in (as_read.get(name, name) for name in columns)},
    )


def column_changes(amendments: Amendments) -> dict[str, Hashable]:
    """For each column whose values the user changed, by its name as read, those changes."""
    found: dict[str, dict[Hashable, object]] = defaultdict(dict)
    for name, kind in amendments.kinds:
        found[name]["kind"] = kind
    for name, value in amendments.missing:
        found[name]["missing", value] = True
    for edit in amendments.edits:
        found[edit.column][edit.row] = edit.text
    as_read = amendments.names_as_read
    return {as_read.get(name, name): frozenset(changes.items()) for name, changes in found.items()}


def on_data(settings: Settings, amendments: Amendments) -> Settings:
    """The same model on the table with these amendments, under the names that they give its columns."""
    now = {name: name for name, _ in amendments.renamed} | settings.amendments.names_as_read
    renamed = dict(amendments.renamed)
    names = {old: renamed.get(original, original) for old, original in now.items()}
    return settings.renamed(names, amendments)
