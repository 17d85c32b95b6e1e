"""The two ways to state an error."""

from enum import Enum, auto
from typing import TypeVar

from model.base.arrays import Vector

Errors = TypeVar("Errors", float, Vector)


class Measure(Enum):
    RMSE = auto()
    COST = auto()

    @property
    def symbol(self) -> str:
        return "RMSE" if self is Measure.RMSE else "J"

    def of(self, rmse: Errors) -> Errors:
        """J is Σe²/2m here, with no penalty, so that models with different λ can be compared."""
        return rmse if self is Measure.RMSE else rmse**2 / 2
