"""What the user chose about X and y."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from model.features.spelling import formula
from model.features.terms import Call, Category, Name, Term, nodes, with_names
from model.table.row_set import RowSet


class Gaps(StrEnum):
    DROP = "drop"
    FILL = "fill"


def baseline_key(source: Term) -> str:
    return source.column if isinstance(source, Name) else formula(source)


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
    # (a column or the formula inside category(), the level that the others are measured from)
    baselines: tuple[tuple[str, str], ...] = ()
    # Columns whose levels are fitted but not listed.
    absorbed: tuple[str, ...] = ()
    # The target that was chosen for the user, until they take a hand. It is no part of the model.
    guessed_target: Term | None = field(default=None, compare=False)

    @property
    def active_terms(self) -> tuple[Term, ...]:
        """The terms that have features. An absorbed column by itself has none."""
        terms = self.terms or ()
        idle = self.switched_off | {kind(name) for name in self.absorbed for kind in (Name, Category)}
        return tuple(term for term in terms if term not in idle) if idle else terms

    def with_terms(self, terms: Iterable[Term]) -> Self:
        """The same choices, with just these terms in the model."""
        return replace(self, terms=tuple(terms), switched_off=frozenset())

    def switching_off(self, terms: Iterable[Term]) -> dict[str, object]:
        """The changes, for an offer, that take these terms out of the model."""
        return {"terms": self.terms, "switched_off": self.switched_off | set(terms)}

    def baseline_of(self, source: Term) -> str | None:
        return dict(self.baselines).get(baseline_key(source)) if self.baselines else None

    def with_baseline(self, source: Term, level: str) -> Self:
        return replace(self, baselines=tuple({**dict(self.baselines), baseline_key(source): level}.items()))

    def renamed(self, names: Mapping[str, str]) -> Self:
        keys = {
            baseline_key(node.argument): baseline_key(with_names(node.argument, names))
            for term in (self.terms or () if self.baselines else ())
            for node in nodes(term)
            if isinstance(node, Call) and node.function == "category"
        } | dict(names)
        return replace(
            self,
            target=self.target and with_names(self.target, names),
            terms=self.terms and tuple(with_names(term, names) for term in self.terms),
            switched_off=frozenset(with_names(term, names) for term in self.switched_off),
            weights=self.weights and with_names(self.weights, names),
            baselines=tuple((keys.get(name, name), level) for name, level in self.baselines),
            absorbed=tuple(names.get(name, name) for name in self.absorbed),
        )
