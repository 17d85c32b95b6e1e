"""The four feature scalings."""

from dataclasses import dataclass
from enum import StrEnum

from model.base.arrays import Vector


class Scaling(StrEnum):
    STANDARD = "standard"
    MEAN = "mean"
    RANGE = "range"
    NONE = "none"

    @property
    def centres(self) -> bool:
        return self in (Scaling.STANDARD, Scaling.MEAN)


@dataclass(frozen=True, eq=False)
class Scales:
    """A scaled feature is (x − centre) / divisor. Both have one entry per feature."""

    centre: Vector
    divisor: Vector
