"""The curve of plain descent on all the rows, worked out without taking its steps."""

import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from model.base.arrays import EPSILON, Indices, Vector
from model.solvers.descent.optimisers import Plain
from model.solvers.descent.run import starting_theta
from model.solvers.descent.settings import DescentSettings, Optimiser
from model.solvers.descent.spectrum import CONVERGED_WITHIN, Spectrum
from model.solvers.problem import LeastSquares


@dataclass(frozen=True, eq=False)
class Forecast:
    """Along each eigenvector of XᵀX/m, what J has above its minimum shrinks by (1 − αλ)² a step."""

    settings: DescentSettings
    alpha: float
    is_stable: bool
    minimum: float
    # For each eigenvector: J's excess at the start, and the log of the share that a step leaves of it.
    excesses: Vector
    decays: Vector

    @classmethod
    def of(
        cls, problem: LeastSquares, spectrum: Spectrum, settings: DescentSettings, minimum: float
    ) -> Self | None:
        """None for a run whose curve has no such formula."""
        is_plain = settings.optimiser is Optimiser.PLAIN and not settings.batch_on(problem.m)
        if not is_plain or problem.penalty.lasso or spectrum.axes is None or spectrum.lowest is None:
            return None
        method = Plain(problem, spectrum, settings, None)
        with np.errstate(all="ignore"):
            gaps = spectrum.axes @ starting_theta(problem, settings) - spectrum.lowest
            excesses, rates = spectrum.eigenvalues * gaps**2 / 2, method.alpha * spectrum.eigenvalues
            decays = np.maximum(2 * np.log1p(-np.minimum(rates, 2 - rates)), -1000)
        is_stable = method.alpha < method.largest_stable_alpha
        return cls(settings, method.alpha, is_stable, minimum, excesses, decays)

    def costs(self, steps: Indices) -> Vector:
        with np.errstate(all="ignore"):
            costs: Vector = self.minimum + np.exp(np.outer(steps, self.decays)) @ self.excesses
        return costs

    def ends_at(self, step: float) -> bool:
        """Whether this step lowers J by less than the tolerance, or raises it."""
        settings = self.settings
        with np.errstate(all="ignore"):
            left = self.excesses * np.exp((step - 1) * self.decays)
            gain, before = -left @ np.expm1(self.decays), self.minimum + left.sum()
        is_rounding = bool(settings.tolerance) and before <= EPSILON**2 * self.excesses.sum()
        return is_rounding or not gain >= settings.tolerance * (1 if settings.absolute else before)

    @property
    def last_step(self) -> int:
        """Where the tolerance, a rise or the limit ends the run."""
        return 1 + bisect_left(range(1, self.settings.iterations), True, key=self.ends_at)

    @property
    def arrival(self) -> float:
        """The first step at which a stable run counts as converged."""
        goal = max(CONVERGED_WITHIN * self.minimum, (100 * EPSILON) ** 2 * float(self.excesses.sum()))
        return _first_step(lambda step: float(self.excesses @ np.exp(step * self.decays)) <= goal)

    @property
    def steps_needed(self) -> float:
        """The length of a run that converges: past its arrival, until the tolerance ends it."""
        return max(self.arrival, _first_step(self.ends_at)) if self.settings.tolerance else self.arrival


def _first_step(holds: Callable[[float], bool]) -> float:
    low, high = 0.0, 60.0
    for _ in range(36):
        middle = (low + high) / 2
        low, high = (low, middle) if holds(10**middle) else (middle, high)
    return float(math.ceil(10**low))
