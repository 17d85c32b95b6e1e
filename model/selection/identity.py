"""What makes two models' terms, rows and data the same, however their columns have been renamed."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

import numpy as np

from model.analysis import Analysis
from model.features.design import is_category
from model.features.terms import Category, Term, as_monomial, columns_of, factors, with_leaves, with_names
from model.settings.settings import Settings
from model.table.amendments import Amendments
from model.table.row_set import RowSet


@dataclass(frozen=True, eq=False)
class Identity:
    """Columns go by their names as read."""

    target: Hashable
    terms: frozenset[Hashable]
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
    as_read = amendments.names_as_read

    def plain(term: Term) -> Hashable:
        """The same for a×b and b×a, and for a×a and a²."""
        term = with_leaves(term, lambda leaf: Category(leaf.column) if is_category(leaf, table) else leaf)
        powers: Counter[Term] = Counter()
        for factor in factors(with_names(term, as_read)):
            base, exponent = as_monomial(factor) or (factor, 1)
            powers[base] += exponent
        return frozenset(powers.items())

    used = np.zeros(table.row_count, dtype=bool)
    used[analysis.sample.table_rows()] = True
    changes = column_changes(amendments)
    names = [as_read.get(name, name) for name in (*design.inputs, *columns_of(design.target))]
    return Identity(
        plain(design.target),
        frozenset(map(plain, design.terms)),
        analysis.settings.spec.intercept,
        hashlib.sha256(RowSet.of(used).bits).digest(),
        {name: changes.get(name, ()) for name in names},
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
