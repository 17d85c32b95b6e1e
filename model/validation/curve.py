"""Training and validation error against something that varies."""

from dataclasses import dataclass

import numpy as np

from model.base.arrays import Matrix, Vector
from model.base.messages import Message
from model.solvers.problem import LeastSquares
from model.validation.trials import too_few_rows

# Errors below this share of the target's spread differ only by rounding.
ROUNDING = 1e-9


@dataclass(frozen=True, eq=False)
class ValidationCurve:
    """Errors are RMSE, and NaN where a model cannot predict the held-out rows that the others do."""

    x: Vector
    training: Vector
    validated: Vector
    notes: tuple[Message, ...] = ()
    # The places of the point with the least error, and of the simplest within one standard error of it.
    best: int | None = None
    simplest: int | None = None
    # On a curve against λ: a row of the features' scaled θ for each point.
    thetas: Matrix | None = None
    # An error that is to fit on the axis, however much larger it is than the least.
    landmark: float = 0.0

    @property
    def ceiling(self) -> float:
        """Errors above this are too large to share an axis with those that matter."""
        return max(2 * float(np.nanmin(self.validated)), 1.25 * float(self.training[0]), self.landmark)


def first_best(validated: Vector, tolerance: float, problem: LeastSquares) -> int:
    """The place of the first error that is within this share of the least."""
    if np.isnan(validated).all():
        raise too_few_rows()
    rounding = ROUNDING * problem.summary.deviations[-1]
    return int(np.argmax(validated <= np.nanmin(validated) * (1 + tolerance) + rounding))
