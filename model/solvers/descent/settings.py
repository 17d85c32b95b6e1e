"""What the user chose about gradient descent."""

import math
from dataclasses import dataclass
from enum import StrEnum

from model.base.limits import MAX_ITERATIONS
from model.base.messages import refusal


class Optimiser(StrEnum):
    PLAIN = "plain"
    MOMENTUM = "momentum"
    ADAM = "adam"


@dataclass(frozen=True)
class DescentSettings:
    # None chooses α from the data.
    alpha: float | None = None
    iterations: int = 10_000
    # 0 turns the rule off.
    tolerance: float = 1e-12
    # Whether the tolerance is the textbook's absolute E, or relative to J.
    absolute: bool = False
    optimiser: Optimiser = Optimiser.PLAIN
    # β, the share of the last step that momentum keeps.
    momentum: float = 0.9
    # None takes all the rows at every step, and 1 is stochastic descent.
    batch_size: int | None = None
    shuffle: bool = True
    # Where descent starts, in scaled units: θ₀ if there is an intercept, then each feature's. None is 0.
    start: tuple[float, ...] | None = None

    def batch_on(self, rows: int) -> int | None:
        """The batch size on this many rows, or None if every step reads them all."""
        return self.batch_size if self.batch_size and self.batch_size < rows else None

    def check(self) -> None:
        if self.alpha is not None and not 0 < self.alpha < math.inf:
            raise refusal(
                "bad_alpha",
                "The learning rate α (alpha) must be a positive number, not {alpha:g}.",
                alpha=self.alpha,
            )
        if not 1 <= self.iterations <= MAX_ITERATIONS:
            raise refusal("bad_iterations", "Iterations must be from 1 to {limit:,}.", limit=MAX_ITERATIONS)
        if not 0 <= self.tolerance < math.inf:
            raise refusal("bad_tolerance", "The tolerance must be 0 or a positive number.")
        if not 0 <= self.momentum < 1:
            raise refusal("bad_momentum", "The momentum β (beta) must be at least 0, and less than 1.")
        if self.batch_size is not None and self.batch_size < 1:
            raise refusal("bad_batch_size", "The batch size must be at least 1.")
        if not all(map(math.isfinite, self.start or ())):
            raise refusal("bad_start", "Every starting θ must be a number.")
