"""When a run has stopped making progress, and when it has run away."""

import math
from abc import ABC, abstractmethod

import numpy as np

from model.base.arrays import Mask, Matrix, Vector
from model.solvers.descent.settings import DescentSettings
from model.solvers.problem import LeastSquares

# A J that may rise on its way down has run away at this multiple of its first value, or of J at θ = 0.
RUNAWAY = 1e8
# It may come back from less than that, but a run that ends this high has not.
RUNAWAY_AT_THE_END = 100
QUIET_STEPS = 10
FIRST_NOISY_CHECK = 256


def cost_at_zero(problem: LeastSquares) -> float:
    return float(problem.y @ problem.y) / (2 * problem.m)


class StoppingRule(ABC):
    """Judges the newest steps of a run. `costs` is the whole curve so far, and `path` has their θ."""

    def __init__(self, problem: LeastSquares, settings: DescentSettings, is_unstable: bool = False) -> None:
        self._problem, self._settings, self._is_unstable = problem, settings, is_unstable
        self._cost_at_zero = cost_at_zero(problem)

    def diverges(self, costs: Vector, path: Matrix) -> Mask:
        """With an α known to be unstable, a J above its first value is proof enough."""
        size = max(costs[0], self._cost_at_zero)
        diverges: Mask = ~(costs[-len(path) :] <= (costs[0] if self._is_unstable else RUNAWAY * size))
        if len(costs) > self._settings.iterations and costs[-1] > RUNAWAY_AT_THE_END * size:
            diverges[-1] = True
        return diverges

    def settles(self, costs: Vector, count: int) -> Mask:
        if not self._settings.tolerance:
            return np.zeros(count, dtype=bool)
        is_low = costs[-count:] <= RUNAWAY_AT_THE_END * max(costs[0], self._cost_at_zero)
        settles: Mask = self._settles(costs, count) & is_low
        return settles

    @abstractmethod
    def _settles(self, costs: Vector, count: int) -> Mask: ...

    def _is_small(self, changes: Vector, before: Vector) -> Mask:
        settings = self._settings
        return changes < settings.tolerance * (1 if settings.absolute else before)


class FallingRule(StoppingRule):
    """For plain steps on all the rows, each of which must lower J."""

    _lowest = math.inf

    def diverges(self, costs: Vector, path: Matrix) -> Mask:
        """Judged against the lowest J so far, since rises that each look like rounding can add up."""
        newest = costs[-len(path) :]
        rounding = 8 * self._problem.rounding(path) / math.sqrt(2 * self._problem.m)
        lowest = np.minimum(np.minimum.accumulate(newest), min(self._lowest, costs[0]))
        self._lowest = lowest[-1]
        rose: Mask = ~np.isfinite(newest) | (np.sqrt(newest) > np.sqrt(lowest) + rounding)
        return rose

    def _settles(self, costs: Vector, count: int) -> Mask:
        before, after = costs[-count - 1 : -1], costs[-count:]
        settles: Mask = self._is_small(before - after, before) | (after == 0)
        return settles


class SwingingRule(StoppingRule):
    """For momentum and Adam. J is flat for a moment at each turn, so it must stay flat for some steps."""

    def _settles(self, costs: Vector, count: int) -> Mask:
        recent = costs[-count - QUIET_STEPS :]
        # At a perfect fit J falls by a steady share until only rounding is left of it.
        is_quiet = self._is_small(np.abs(np.diff(recent)), recent[:-1])
        is_quiet |= recent[1:] <= 1e-29 * self._cost_at_zero
        quiet_steps = np.convolve(is_quiet, np.ones(QUIET_STEPS, dtype=int))[: len(is_quiet)]
        settles: Mask = quiet_steps[-count:] == QUIET_STEPS
        return settles


class NoisyRule(StoppingRule):
    """For batches. At steps 256, 512, 1024 … the last quarter of the curve is set against the one before."""

    def __init__(
        self, problem: LeastSquares, settings: DescentSettings, is_unstable: bool, pace: float
    ) -> None:
        """`pace` is the share of the way along the flattest direction that a step covers."""
        super().__init__(problem, settings, is_unstable)
        # Until that direction has had its time, the noise could hide a J that is still falling.
        self._first_check = max(FIRST_NOISY_CHECK, 4 / max(pace, 1e-300))

    def _settles(self, costs: Vector, count: int) -> Mask:
        steps = np.arange(len(costs) - count, len(costs))
        settles: Mask = (steps >= self._first_check) & (steps & (steps - 1) == 0)
        for place in np.flatnonzero(settles):
            end = steps[place]
            before, after = costs[end // 2 + 1 : end + 1].reshape(2, -1).mean(axis=1)
            settles[place] = self._is_small((before - after) / (end // 4), before)
        return settles
