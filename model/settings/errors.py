"""What the user chose about standard errors."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from model.base.messages import Message, Offer, phrase, refusal

MAX_LAGS = 10_000


class ErrorKind(StrEnum):
    CLASSICAL = "classical"
    HC1 = "hc1"
    HC3 = "hc3"
    CLUSTER = "cluster"
    HAC = "hac"


@dataclass(frozen=True)
class ErrorSettings:
    errors_kind: ErrorKind = ErrorKind.CLASSICAL
    # The column that says which rows belong together, for clustered errors.
    cluster: str = ""
    # For Newey–West errors.
    lags: int = 0

    def renamed(self, names: Mapping[str, str]) -> Self:
        return replace(self, cluster=names.get(self.cluster, self.cluster))

    @property
    def name(self) -> Message:
        match self.errors_kind:
            case ErrorKind.CLASSICAL:
                return phrase("classical")
            case ErrorKind.CLUSTER:
                return phrase("clustered by {name}", name=self.cluster)
            case ErrorKind.HAC:
                return phrase("Newey–West (lag {lags:,})", lags=self.lags)
        return phrase("robust ({kind})", kind=self.errors_kind.upper())

    def check_lags(self, rows: int) -> None:
        if not 0 <= self.lags <= (most := min(rows - 1, MAX_LAGS)):
            raise refusal(
                "bad_lags", "Newey–West errors on these rows take a lag from 0 to {most:,}.", most=most
            ).offering(classical_offer())


def usual_lags(rows: int) -> int:
    """Newey and West's rule of thumb, ⌊4 (m/100)^(2/9)⌋."""
    return min(int(4 * (rows / 100) ** (2 / 9)), rows - 1)


def classical_offer() -> Offer:
    return Offer(phrase("Use classical errors"), {"errors": ErrorSettings()})
