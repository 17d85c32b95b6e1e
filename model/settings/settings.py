"""Everything the user chose, as one frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from model.base.messages import refusal
from model.features.scaling import Scaling
from model.features.terms import Term, with_names
from model.settings.validation import ValidationSettings
from model.solvers.descent.settings import DescentSettings
from model.table.amendments import Amendments
from model.table.row_set import RowSet


class Solver(StrEnum):
    NORMAL = "normal"
    DESCENT = "descent"


@dataclass(frozen=True)
class Settings:
    # None leaves the target, or the terms, to be chosen from the table.
    target: Term | None = None
    terms: tuple[Term, ...] | None = None
    # Terms that stay listed but are not in the model.
    switched_off: frozenset[Term] = frozenset()
    intercept: bool = True
    scaling: Scaling = Scaling.STANDARD
    solver: Solver = Solver.NORMAL
    descent: DescentSettings = field(default_factory=DescentSettings)
    ridge: float = 0.0
    validation: ValidationSettings = field(default_factory=ValidationSettings)
    amendments: Amendments = field(default_factory=Amendments)
    excluded: RowSet = field(default_factory=RowSet)

    @property
    def active_terms(self) -> tuple[Term, ...]:
        terms = self.terms or ()
        return tuple(term for term in terms if term not in self.switched_off) if self.switched_off else terms

    def renamed(self, names: Mapping[str, str], amendments: Amendments) -> Self:
        """The same model on the table with these amendments, where its columns have these new names."""
        return replace(
            self,
            target=self.target and with_names(self.target, names),
            terms=self.terms and tuple(with_names(term, names) for term in self.terms),
            switched_off=frozenset(with_names(term, names) for term in self.switched_off),
            amendments=amendments,
        )

    def check(self) -> None:
        self.descent.check()
        self.validation.check()
        if not 0 <= self.ridge < 1e100:
            raise refusal("bad_ridge", "The ridge penalty λ (lambda) must be a number from 0 up to 1e100.")
