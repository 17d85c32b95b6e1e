"""What J charges for the size of the scaled θ. θ₀ is never charged."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Vector
from model.base.messages import refusal


@dataclass(frozen=True)
class Penalty:
    ridge: float = 0.0
    lasso: float = 0.0

    def __bool__(self) -> bool:
        return bool(self.ridge or self.lasso)

    def charge(self, slopes: Vector) -> Vector:
        """2m times what it adds to J: λ Σθⱼ² + 2λ₁ Σ|θⱼ|, for one θ or for each row of a matrix."""
        charge = np.zeros(slopes.shape[:-1])
        # Without a penalty θ may be too large to square.
        if self.ridge:
            charge += np.sum((math.sqrt(self.ridge) * slopes) ** 2, axis=-1)
        if self.lasso:
            charge += 2 * self.lasso * np.sum(np.abs(slopes), axis=-1)
        return charge

    def check(self) -> None:
        if not 0 <= self.ridge < 1e100:
            raise refusal("bad_ridge", "The ridge penalty λ (lambda) must be a number from 0 up to 1e100.")
        if not 0 <= self.lasso < 1e100:
            raise refusal("bad_lasso", "The lasso penalty λ₁ (lambda) must be a number from 0 up to 1e100.")


NO_PENALTY = Penalty()
