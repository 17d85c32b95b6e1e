"""Predictions of rows that a model was not trained on, and the figures that follow from them."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Vector
from model.base.memo import lazy
from model.features.inversion import converted_back, original_column
from model.features.sample import Sample
from model.features.terms import Name


@dataclass(frozen=True, eq=False)
class HeldOut:
    """The figures are weighted, and NaN without any rows."""

    sample: Sample
    predicted: Vector
    # Whether the predictions are of the target's column, such as price, rather than of log(price).
    is_converted: bool = False

    @lazy
    def actual(self) -> Vector:
        target = self.sample.design.target
        name = original_column(target) if self.is_converted else None
        return self.sample.values(Name(name) if name else target)

    @property
    def errors(self) -> Vector:
        return self.actual - self.predicted

    def in_original_units(self) -> "HeldOut":
        target = self.sample.design.target
        if original_column(target) is None:
            return self
        return HeldOut(self.sample, converted_back(target, self.predicted), is_converted=True)

    def _mean(self, values: Vector) -> float:
        return float(np.average(values, weights=self.sample.weights())) if len(values) else math.nan

    @property
    def rmse(self) -> float:
        return math.sqrt(self._mean(self.errors**2))

    @property
    def r_squared(self) -> float:
        """NaN where the target never varies."""
        if not (self.sample.count and np.ptp(self.actual) > 0):
            return math.nan
        return 1 - self.rmse**2 / self._mean((self.actual - self._mean(self.actual)) ** 2)

    @property
    def standard_error(self) -> float:
        """How far the RMSE rises when the mean squared error rises by its standard error across the rows."""
        rmse, weights = self.rmse, self.sample.weights()
        deviations = ((self.errors / (rmse or 1)) ** 2 - 1) * weights / weights.sum()
        return rmse * (math.sqrt(1 + float(np.linalg.norm(deviations))) - 1)
