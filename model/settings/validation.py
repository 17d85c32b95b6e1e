"""What the user chose about validation."""

from dataclasses import dataclass
from enum import StrEnum

from model.base.messages import refusal


class Scheme(StrEnum):
    K_FOLD = "k_fold"
    LEAVE_ONE_OUT = "leave_one_out"
    RANDOM_HOLD_OUT = "random_hold_out"
    LAST_ROWS = "last_rows"


@dataclass(frozen=True)
class ValidationSettings:
    scheme: Scheme = Scheme.K_FOLD
    # More folds than rows gives leave-one-out.
    folds: int = 10
    held_out_share: float = 0.2
    seed: int = 0
    # Unless they were, a dated series is validated on its later rows instead of by k-fold.
    folds_were_asked_for: bool = False
    # A checksum of the rows of which a search held some out by this very scheme, or 0.
    rows_split_for_search: int = 0

    @property
    def goes_by_date(self) -> bool:
        """Whether a dated series is validated on its later rows."""
        return self.scheme is Scheme.LAST_ROWS or (
            self.scheme is Scheme.K_FOLD and not self.folds_were_asked_for
        )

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
