"""Each optimiser's step, automatic α and stopping rule."""

import math
from abc import ABC, abstractmethod
from typing import ClassVar

from model.base.arrays import Vector, length
from model.solvers.descent.batches import Batches
from model.solvers.descent.settings import DescentSettings, Optimiser
from model.solvers.descent.spectrum import Spectrum
from model.solvers.descent.steps import (
    adam_averages,
    adam_step,
    bias_corrected,
    momentum_step,
    plain_step,
    soft_threshold,
)
from model.solvers.descent.stopping import FallingRule, NoisyRule, StoppingRule, SwingingRule
from model.solvers.problem import LeastSquares

# θ, then whatever the optimiser remembers from step to step.
State = tuple[Vector, ...]


class Method(ABC):
    """An optimiser at work on one problem."""

    # How many vectors it remembers beside θ. They start at 0.
    remembered: ClassVar[int] = 0

    def __init__(
        self, problem: LeastSquares, spectrum: Spectrum, settings: DescentSettings, batches: Batches | None
    ) -> None:
        self.problem, self.spectrum, self.settings, self.batches = problem, spectrum, settings, batches
        # λ₁/m for each θ but θ₀. It is None without the lasso.
        self.shrinkage = problem.lasso_penalties / problem.m if problem.penalty.lasso else None
        self.alpha = settings.alpha or self.automatic_alpha

    @property
    @abstractmethod
    def automatic_alpha(self) -> float: ...

    @property
    @abstractmethod
    def largest_stable_alpha(self) -> float:
        """Past this, steps on all the rows grow without end. Small batches can need less."""

    @abstractmethod
    def advance(self, state: State, gradient: Vector, number: int) -> State:
        """The state after the step of this number, counted from 1."""

    def stopping_rule(self) -> StoppingRule:
        is_unstable = self.alpha > self.largest_stable_alpha
        if self.batches:
            return NoisyRule(self.problem, self.settings, is_unstable, self._rate * self.spectrum.smallest)
        return SwingingRule(self.problem, self.settings, is_unstable)

    @property
    def _rate(self) -> float:
        """The α of plain steps that would go as fast down a steady slope."""
        return self.alpha

    @property
    def _noise(self) -> float:
        return max(self.batches.noise, self.batches.overshoot) if self.batches else 0.0


class Plain(Method):
    @property
    def automatic_alpha(self) -> float:
        """1/λmax, the largest α that overshoots in no direction, and less where batches add noise."""
        return 1 / (self.spectrum.largest + self._noise)

    @property
    def largest_stable_alpha(self) -> float:
        return 2 / self.spectrum.largest

    def advance(self, state: State, gradient: Vector, number: int) -> State:
        theta = plain_step(state[0], gradient, self.alpha)
        if self.shrinkage is not None:
            theta = soft_threshold(theta, self.alpha * self.shrinkage)
        return (theta,)

    def stopping_rule(self) -> StoppingRule:
        return super().stopping_rule() if self.batches else FallingRule(self.problem, self.settings)


class Momentum(Method):
    remembered = 1

    @property
    def automatic_alpha(self) -> float:
        """v adds up about 1/(1 − β) gradients. That helps along a narrow valley, so there α stays 1/λmax.

        In a round bowl it only adds swing, and with batches noise, so α makes way for it.
        """
        spectrum, gathered = self.spectrum, 1 / (1 - self.settings.momentum)
        flattest = 0.0 if spectrum.axes is None else spectrum.smallest
        return 1 / (max(spectrum.largest, gathered * flattest) + gathered * self._noise)

    @property
    def largest_stable_alpha(self) -> float:
        return 2 * (1 + self.settings.momentum) / self.spectrum.largest

    @property
    def _rate(self) -> float:
        return self.alpha / (1 - self.settings.momentum)

    def advance(self, state: State, gradient: Vector, number: int) -> State:
        theta, velocity = momentum_step(state[0], state[1], gradient, self.alpha, self.settings.momentum)
        if self.shrinkage is not None:
            theta = soft_threshold(theta, self.alpha * self.shrinkage)
            # v must be the move really made, or the run would settle at the minimum of another λ₁.
            velocity = (state[0] - theta) / self.alpha
        return theta, velocity


class Adam(Method):
    remembered = 2

    @property
    def automatic_alpha(self) -> float:
        """A step moves each θ by about α, so α is a tenth of the size of a θ, and less with noise."""
        problem = self.problem
        column = float(problem.column_norms.max(initial=0)) or 1.0
        size = length(problem.y) / column or 1.0
        if not self.batches:
            return size / 10
        # Adam divides by the size of the gradient, which falls with the root of the batch size. That also
        # keeps any one row from overshooting.
        return size / (10 + self.batches.noise * math.sqrt(self.batches.size) * problem.m / column**2)

    @property
    def largest_stable_alpha(self) -> float:
        """Its steps cannot grow, so a large α only keeps it from settling."""
        return math.inf

    @property
    def _rate(self) -> float:
        return self.alpha / self.automatic_alpha / (self.spectrum.largest + self._noise)

    def advance(self, state: State, gradient: Vector, number: int) -> State:
        mean, square = adam_averages(state[1], state[2], gradient)
        theta, rates = adam_step(state[0], *bias_corrected(mean, square, number), self.alpha)
        if self.shrinkage is not None:
            theta = soft_threshold(theta, rates * self.shrinkage)
        return theta, mean, square


METHODS: dict[Optimiser, type[Method]] = {
    Optimiser.PLAIN: Plain,
    Optimiser.MOMENTUM: Momentum,
    Optimiser.ADAM: Adam,
}
