"""The four feature scalings."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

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


def standardisation(mean: Vector, deviation: Vector) -> Scales:
    """x ← (x − μ) / σ"""
    return Scales(centre=mean, divisor=deviation)


def mean_normalisation(mean: Vector, low: Vector, high: Vector) -> Scales:
    """x ← (x − μ) / (max − min)"""
    return Scales(centre=mean, divisor=high - low)


def range_scaling(low: Vector, high: Vector) -> Scales:
    """x ← x / (max − min)"""
    return Scales(centre=np.zeros_like(low), divisor=high - low)


def no_scaling(count: int) -> Scales:
    """x ← x"""
    return Scales(centre=np.zeros(count), divisor=np.ones(count))


def learn_scales(scaling: Scaling, mean: Vector, deviation: Vector, low: Vector, high: Vector) -> Scales:
    """The chosen scaling, from each feature's mean, standard deviation and extremes."""
    match scaling:
        case Scaling.STANDARD:
            return standardisation(mean, deviation)
        case Scaling.MEAN:
            return mean_normalisation(mean, low, high)
        case Scaling.RANGE:
            return range_scaling(low, high)
        case Scaling.NONE:
            return no_scaling(len(mean))
