"""The t and F distributions, and the conventions for reading them."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Vector
from model.base.figures import figure, p_figure

CONFIDENCE = 0.95


def t_quantile(degrees: int) -> float:
    """The number of standard errors on each side of a confidence interval."""
    from scipy.special import stdtrit

    return float(stdtrit(degrees, (1 + CONFIDENCE) / 2))


def two_sided_p(t: Vector, degrees: int) -> Vector:
    from scipy.special import stdtr

    p: Vector = 2 * stdtr(degrees, -np.abs(t))
    return p


def p_text(p: float) -> str:
    """`p = 0.0210` or `p < 0.0001`"""
    written = p_figure(p)
    return f"p {written}" if written.startswith("<") else f"p = {written}"


@dataclass(frozen=True)
class FTest:
    f: float
    degrees: int
    residual_degrees: int
    # Whether F is known, but its p would mislead.
    withholds_p: bool = False

    @property
    def p(self) -> float:
        from scipy.special import fdtrc

        if self.withholds_p or math.isnan(self.f):
            return math.nan
        return float(fdtrc(self.degrees, self.residual_degrees, self.f))

    @property
    def statistic_text(self) -> str:
        return f"F({self.degrees}, {self.residual_degrees}) = {figure(self.f)}"

    @property
    def text(self) -> str:
        """`F(2, 48) = 4.189, p = 0.0210`"""
        return self.statistic_text if math.isnan(self.p) else f"{self.statistic_text}, {p_text(self.p)}"


UNTESTED = FTest(math.nan, 0, 0)


def f_of_gain(gain: float, gained_degrees: int, residual_sum: float, degrees: int) -> FTest:
    """The classical test of features that lower the residual sum by `gain`, to `residual_sum`."""
    if gained_degrees <= 0 or degrees <= 0 or residual_sum <= 0:
        return UNTESTED
    return FTest(max(gain, 0) / gained_degrees / (residual_sum / degrees), gained_degrees, degrees)
