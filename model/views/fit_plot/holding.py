"""Moves one input of a model while the others are held at typical values."""

from dataclasses import dataclass

import numpy as np

from model.base.arrays import Vector
from model.features.sample import Sample
from model.features.terms import Name
from model.fit.fit import Fit
from model.fit.typical import has_levels, table_of_inputs, typical_inputs


@dataclass(frozen=True, eq=False)
class Holding:
    fit: Fit
    name: str
    typical: dict[str, float]
    # Inputs that cannot stay put, as kelvin beside celsius, and how far each goes for one unit.
    followers: dict[str, float]

    @property
    def held(self) -> dict[str, float]:
        moving = {self.name, *self.followers}
        return {name: value for name, value in self.typical.items() if name not in moving}

    def at(self, values: Vector) -> Sample:
        """One made-up row for each value of the input."""
        start = self.typical[self.name]
        followed = {
            name: self.typical[name] + rate * (values - start) for name, rate in self.followers.items()
        }
        inputs: dict[str, float | Vector] = {**self.typical, **followed, self.name: values}
        return Sample(self.fit.design, table_of_inputs(self.fit, inputs))


def hold_others(fit: Fit, name: str) -> Holding:
    return Holding(fit, name, typical_inputs(fit), _followers(fit, name))


def _followers(fit: Fit, name: str) -> dict[str, float]:
    """From the linear relations that hold among the raw inputs in every training row."""
    basis, features = fit.relations, fit.design.features
    raw = {
        place: feature.expression.column
        for place, feature in enumerate(features)
        if isinstance(feature.expression, Name) and not has_levels(fit, feature.expression.column)
    }
    own = next((place for place, column in raw.items() if column == name), None)
    if own is None or basis is None:
        return {}
    is_raw = np.isin(np.arange(len(features)), list(raw))
    among_raw = is_raw[basis.dependent] & ~basis.combinations[~is_raw[basis.features]].any(axis=0)
    dependent, combinations = basis.dependent[among_raw], basis.combinations[:, among_raw]
    rates = np.zeros(len(features))
    rates[own] = 1
    if own in dependent:
        # A total moves its parts, each in proportion to its variance.
        parts = combinations[:, dependent == own][:, 0]
        shares = parts * fit.problem.summary.deviations[basis.features] ** 2
        rates[basis.features] = shares / (shares @ parts or 1)
    rates[dependent] = rates[basis.features] @ combinations
    return {raw[place]: float(rates[place]) for place in np.flatnonzero(rates).tolist() if place != own}
