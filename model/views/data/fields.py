"""The columns on show: the data, the engineered features, then the target beside its fit."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from model.base.memo import lazy
from model.base.messages import Message, Refusal, phrase
from model.features.checks import check_term, is_date, is_numeric
from model.features.design import Design
from model.features.spelling import label
from model.features.terms import Category, Name, Term, columns_of
from model.settings.settings import Settings
from model.table.table import Column, Kind, Table


class Role(Enum):
    INPUT = auto()
    UNUSED = auto()
    ENGINEERED = auto()
    ABSORBED = auto()
    WEIGHT = auto()
    TARGET = auto()
    FITTED = auto()
    RESIDUAL = auto()
    # Why the row is left out.
    REASON = auto()


OUTCOMES = (Role.FITTED, Role.RESIDUAL, Role.REASON)
# What a field is known by wherever it stands: a column's name, a computed term, or one of OUTCOMES.
Key: TypeAlias = str | Term | Role


def title_of(key: Key) -> Message:
    if not isinstance(key, Role):
        return phrase("{name}", name=key if isinstance(key, str) else label(key))
    return (phrase("fitted"), phrase("residual"), phrase("left out because"))[OUTCOMES.index(key)]


@dataclass(frozen=True, eq=False)
class Field:
    key: Key
    role: Role
    # Only a field of the data has a column, and only such a field can be edited.
    column: Column | None = None
    # None for an outcome, and for a term that the table cannot give.
    term: Term | None = None
    # Whether a computed term gives dates, as max(day, 2020-03-01) does.
    is_date: bool = False

    @property
    def title(self) -> Message:
        return title_of(self.key)

    @property
    def kind(self) -> Kind:
        if self.column:
            return self.column.kind
        if self.is_date:
            return Kind.DATE
        return Kind.TEXT if self.role is Role.REASON else Kind.NUMBER


class Fields:
    """Each is made when first asked for. Without a design, categories have no 0/1 columns."""

    def __init__(self, table: Table, settings: Settings, design: Design | None) -> None:
        self.table, self._design = table, design
        spec = design.spec if design else settings.spec
        self._absorbed = spec.absorbed
        self._weights: Key | None = spec.weights.column if isinstance(spec.weights, Name) else spec.weights
        target = design.target if design else settings.spec.target
        self._terms = design.terms if design else settings.spec.active_terms
        expressions = [feature.expression for feature in design.features] if design else self._terms
        self._target: Key | None = target.column if isinstance(target, Name) else target
        self._other_columns = columns_of(*filter(None, (target, spec.weights)))
        self.keys: list[Key] = [column.name for column in table.columns if column.name != self._target]
        self.keys += [term for term in expressions if not isinstance(term, Name | Category)]
        if spec.weights and not isinstance(spec.weights, Name) and spec.weights not in (target, *expressions):
            self.keys.append(spec.weights)
        if self._target is not None and (not isinstance(self._target, str) or self._target in table.by_name):
            self.keys.append(self._target)
        self.first_outcome = len(self.keys)
        self.keys += OUTCOMES if table.columns else ()
        self._made: dict[int, Field] = {}

    def __len__(self) -> int:
        return len(self.keys)

    def __getitem__(self, place: int) -> Field:
        if place not in self._made:
            self._made[place] = self._field(self.keys[place])
        return self._made[place]

    def place_of(self, key: Key | None) -> int | None:
        return None if key is None else self._places.get(key)

    def feature_place(self, field: Field) -> int | None:
        """Where the field stands among the design's features."""
        return self._feature_places.get(field.term) if field.term else None

    @lazy
    def data_places(self) -> list[int]:
        return [place for place, key in enumerate(self.keys) if isinstance(key, str)]

    @lazy
    def _places(self) -> dict[Key, int]:
        return {key: place for place, key in enumerate(self.keys)}

    @lazy
    def _feature_places(self) -> dict[Term, int]:
        features = self._design.features if self._design else ()
        return {feature.expression: place for place, feature in enumerate(features)}

    @lazy
    def _used(self) -> set[str]:
        plain = {term.column for term in self._terms if isinstance(term, Name)}
        others = columns_of(*(term for term in self._terms if not isinstance(term, Name)))
        return plain.union(others, self._other_columns)

    def _field(self, key: Key) -> Field:
        if isinstance(key, Role):
            return Field(key, key)
        if isinstance(key, str):
            return Field(key, self._role(key), self.table.column(key), Name(key))
        if not self._has_values(key):
            return Field(key, self._role(key))
        return Field(key, self._role(key), term=key, is_date=is_date(key, self.table))

    def _role(self, key: str | Term) -> Role:
        if key == self._target:
            return Role.TARGET
        if key == self._weights:
            return Role.WEIGHT
        if not isinstance(key, str):
            return Role.ENGINEERED
        return Role.ABSORBED if key in self._absorbed else Role.INPUT if key in self._used else Role.UNUSED

    def _has_values(self, term: Term) -> bool:
        try:
            check_term(term, self.table)
        except Refusal:
            return False
        return is_numeric(term, self.table)
