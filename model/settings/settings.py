"""Everything the user chose, as one frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any, Self

from model.features.scaling import Scaling
from model.features.spec import ModelSpec
from model.features.terms import Term, with_names
from model.settings.errors import ErrorSettings
from model.settings.validation import ValidationSettings
from model.solvers.descent.settings import DescentSettings
from model.solvers.penalty import Penalty
from model.table.amendments import Amendments


class Solver(StrEnum):
    NORMAL = "normal"
    DESCENT = "descent"


@dataclass(frozen=True)
class Settings:
    """Each stage of the work has one group as its memo key, so a new setting is only a field in a group."""

    amendments: Amendments = Amendments()
    spec: ModelSpec = ModelSpec()
    scaling: Scaling = Scaling.STANDARD
    penalty: Penalty = Penalty()
    solver: Solver = Solver.NORMAL
    descent: DescentSettings = DescentSettings()
    errors: ErrorSettings = ErrorSettings()
    validation: ValidationSettings = ValidationSettings()
    # The terms that a search chose. Their p-values do not mean what they say.
    searched: frozenset[Term] = frozenset()

    def changed(self, **changes: Any) -> Self:
        """With new values for its own fields, or for those of its groups, whose names are all different."""
        settings = self
        for name, value in changes.items():
            if group := _GROUP_OF.get(name):
                name, value = group, replace(getattr(settings, group), **{name: value})
            settings = replace(settings, **{name: value})
        return settings

    def renamed(self, names: Mapping[str, str], amendments: Amendments) -> Self:
        """The same model on the table with these amendments, where its columns have these new names."""
        return replace(
            self,
            amendments=amendments,
            spec=self.spec.renamed(names),
            errors=self.errors.renamed(names),
            searched=frozenset(with_names(term, names) for term in self.searched),
        )

    def check(self) -> None:
        self.descent.check()
        self.validation.check()
        self.penalty.check()


_GROUP_OF = {
    field.name: group
    for group in ("spec", "penalty", "descent", "errors", "validation")
    for field in fields(getattr(Settings(), group))
}
