"""What the user chose about X and y."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from model.features.terms import Category, Name, Term, with_names
from model.table.row_set import RowSet


class Gaps(StrEnum):
    DROP = "drop"
    FILL = "fill"


@dataclass(frozen=True)
class ModelSpec:
    """All that decides the rows and columns of X and y. Only a change here takes a pass over the rows."""

    # None leaves the target, or the terms, to be chosen from the table.
    target: Term | None = None
    terms: tuple[Term, ...] | None = None
    # Terms that stay listed but are not in the model.
    switched_off: frozenset[Term] = frozenset()
    intercept: bool = True
    excluded: RowSet = RowSet()
    gaps: Gaps = Gaps.DROP
    weights: Term | None = None
    # (column, the level that the others are measured from)
    baselines: tuple[tuple[str, str], ...] = ()
    # Columns whose levels are fitted but not listed.
    absorbed: tuple[str, ...] = ()

    @property
    def active_terms(self) -> tuple[Term, ...]:
        """The terms that have features. An absorbed column by itself has none."""
        terms = self.terms or ()
        idle = self.switched_off | {kind(name) for name in self.absorbed for kind in (Name, Category)}
        return tuple(term for term in terms if term not in idle) if idle else terms

    def with_terms(self, terms: Iterable[Term]) -> Self:
        """The same choices, with just these terms in the model."""
        return replace(self, terms=tuple(terms), switched_off=frozenset())

    def renamed(self, names: Mapping[str, str]) -> Self:
        return replace(
            self,
            target=self.target and with_names(self.target, names),
            terms=self.terms and tuple(with_names(term, names) for term in self.terms),
            switched_off=frozenset(with_names(term, names) for term in self.switched_off),
            weights=self.weights and with_names(self.weights, names),
            baselines=tuple((names.get(name, name), level) for name, level in self.baselines),
            absorbed=tuple(names.get(name, name) for name in self.absorbed),
        )
