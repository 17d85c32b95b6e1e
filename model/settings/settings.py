"""Everything the user chose, as one frozen value."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

import numpy as np

from model.base.arrays import Indices, Mask
from model.base.limits import MAX_ITERATIONS
from model.base.messages import refusal
from model.features.scaling import Scaling
from model.features.terms import Term, with_names
from model.table.amendments import Amendments


class Solver(StrEnum):
    NORMAL = "normal"
    DESCENT = "descent"


class Scheme(StrEnum):
    K_FOLD = "k_fold"
    LEAVE_ONE_OUT = "leave_one_out"
    RANDOM_HOLD_OUT = "random_hold_out"
    LAST_ROWS = "last_rows"


@dataclass(frozen=True)
class RowSet:
    """Table rows, one bit each."""

    bits: bytes = b""

    @classmethod
    def of(cls, mask: Mask) -> Self:
        return cls(np.packbits(mask).tobytes().rstrip(b"\0"))

    def mask(self, row_count: int) -> Mask:
        packed = np.frombuffer(self.bits or b"\0", dtype=np.uint8)
        return np.unpackbits(packed, count=row_count).view(np.bool_)

    def holds(self, rows: Indices) -> Mask:
        bits = np.frombuffer(self.bits + b"\0", np.uint8)
        is_held: Mask = (bits[np.minimum(rows >> 3, len(bits) - 1)] >> (7 - (rows & 7)) & 1) > 0
        return is_held

    def changed(self, rows: Indices | Mask, member: bool, row_count: int) -> Self:
        mask = self.mask(row_count)
        mask[rows] = member
        return self.of(mask)

    def __bool__(self) -> bool:
        return bool(self.bits)


@dataclass(frozen=True)
class DescentSettings:
    # None chooses α from the data.
    alpha: float | None = None
    iterations: int = 10_000
    # 0 turns the rule off.
    tolerance: float = 1e-12
    # Whether the tolerance is the textbook's absolute E, or relative to J.
    absolute: bool = False

    def check(self) -> None:
        if self.alpha is not None and not 0 < self.alpha < math.inf:
            raise refusal(
                "bad_alpha",
                "The learning rate α (alpha) must be a positive number, not {alpha:g}.",
                alpha=self.alpha,
            )
        if not 1 <= self.iterations <= MAX_ITERATIONS:
            raise refusal("bad_iterations", "Iterations must be from 1 to {limit:,}.", limit=MAX_ITERATIONS)
        if not 0 <= self.tolerance < math.inf:
            raise refusal("bad_tolerance", "The tolerance must be 0 or a positive number.")


@dataclass(frozen=True)
class ValidationSettings:
    scheme: Scheme = Scheme.K_FOLD
    # More folds than rows gives leave-one-out.
    folds: int = 10
    held_out_share: float = 0.2
    seed: int = 0

    def held_out_parts(self, row_count: int) -> int:
        parts = {Scheme.K_FOLD: min(self.folds, row_count), Scheme.LEAVE_ONE_OUT: row_count}
        return parts.get(self.scheme, 1)

    def check(self) -> None:
        if self.folds < 2:
            raise refusal("bad_folds", "Validation needs at least 2 folds.")
        if not 0 < self.held_out_share < 1:
            raise refusal("bad_share", "The share of rows held out must be between 0 and 1.")
        if self.seed < 0:
            raise refusal("bad_seed", "The seed cannot be negative.")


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


@dataclass(frozen=True)
class Pin:
    """A model kept under a name, to compare and to come back to."""

    name: str
    settings: Settings
