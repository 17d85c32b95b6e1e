"""What the user chose about standard errors."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self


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
