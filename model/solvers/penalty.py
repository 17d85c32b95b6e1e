"""What J charges for the size of the scaled θ. θ₀ is never charged."""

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

    def charge(self, slopes: Vector) -> float:
        """2m times what it adds to J: λ Σθⱼ² + 2λ₁ Σ|θⱼ|."""
        if not self:
            return 0.0
        return self.ridge * float(slopes @ slopes) + 2 * self.lasso * float(np.abs(slopes).sum())

    def check(self) -> None:
        if not 0 <= self.ridge < 1e100:
            raise refusal("bad_ridge", "The ridge penalty λ (lambda) must be a number from 0 up to 1e100.")
        if not 0 <= self.lasso < 1e100:
            raise refusal("bad_lasso", "The lasso penalty λ₁ (lambda) must be a number from 0 up to 1e100.")


NO_PENALTY = Penalty()
