"""The scaled least-squares problem that both solvers face."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import EPSILON, Indices, Matrix, Vector, length, norms
from model.base.double import Double, dot
from model.base.memo import lazy
from model.features.scaling import Scales, Scaling
from model.solvers.penalty import NO_PENALTY, Penalty
from model.solvers.summary import Summary


@dataclass(frozen=True, eq=False)
class LeastSquares:
    """x and y are a rotation of the scaled data with its zero rows dropped, so they have the same cost.

    θ is in scaled units: θ₀ if there is an intercept, then one entry per active feature.
    """

    summary: Summary
    intercept: bool
    scaling: Scaling
    penalty: Penalty = NO_PENALTY

    @property
    def m(self) -> int:
        return self.summary.count

    @lazy
    def scales(self) -> Scales:
        return self.summary.scales(self.scaling, self.intercept)

    @lazy
    def active(self) -> Indices:
        return self.summary.active(self.intercept)

    @lazy
    def places(self) -> Indices:
        """Where each θ of this problem stands in a full θ, which has θ₀ and every feature."""
        return np.r_[0, self.active + 1] if self.intercept else self.active + 1

    @lazy
    def x(self) -> Matrix:
        summary, first, divisor = self.summary, int(self.intercept), self.scales.divisor[self.active]
        x = np.zeros((len(summary.centred) + 1, len(self.places)), order="F")
        x[0, :first] = math.sqrt(self.m)
        if not self._is_centred:
            x[0, first:] = math.sqrt(self.m) * summary.mean.hi[self.active] / divisor
        kept = slice(-1) if len(self.active) == summary.feature_count else self.active
        np.divide(summary.centred[:, kept], divisor, out=x[1:, first:])
        return x

    @lazy
    def y(self) -> Vector:
        return np.concatenate([math.sqrt(self.m) * self.summary.mean.hi[-1:], self.summary.centred[:, -1]])

    @lazy
    def penalties(self) -> Vector:
        """λ for each θ but θ₀."""
        return np.where(self.places > 0, self.penalty.ridge, 0.0)

    @lazy
    def column_norms(self) -> Vector:
        return norms(self.x)

    @property
    def _is_centred(self) -> bool:
        return self.intercept and self.scaling.centres

    def residual(self, theta: Vector) -> Vector:
        residual: Vector = self.x.dot(theta) - self.y
        return residual

    def slope(self, theta: Vector, residual: Vector) -> Vector:
        """m times the gradient of J: Xᵀ(Xθ − y) + λθ."""
        slope: Vector = residual.dot(self.x)
        return slope + self.penalties * theta if self.penalty.ridge else slope

    def costs(self, thetas: Matrix, residuals: Matrix) -> Vector:
        """J = (‖Xθ − y‖² + λ‖θ‖²) / 2m, for each row."""
        squares: Vector = np.einsum("ij,ij->i", residuals, residuals)
        return (squares + thetas**2 @ self.penalties if self.penalty.ridge else squares) / (2 * self.m)

    def rounding(self, thetas: Matrix) -> Vector:
        """How far rounding can move √(2mJ), for each row."""
        return EPSILON * (length(self.y) + np.abs(thetas) @ self.column_norms)

    def full(self, theta: Vector) -> Vector:
        """With zeros for an absent intercept and for features set aside."""
        full = np.zeros(self.summary.feature_count + 1)
        full[self.places] = theta
        return full

    def scaled(self, block: Matrix) -> Matrix:
        """One line for each θ, from a block of the features, which is overwritten."""
        block[1:] -= self.scales.centre[:, None]
        block[1:] /= self.scales.divisor[:, None]
        scaled: Matrix = block[self.places]
        return scaled

    def to_original(self, scaled: Vector) -> Double:
        """A full θ in the data's own units."""
        theta = Double.of(np.r_[scaled[0], scaled[1:] / self.scales.divisor])
        theta[0] = theta[0] - self._offset(theta)
        return theta

    def to_scaled(self, theta: Double) -> Vector:
        return np.concatenate([(theta[:1] + self._offset(theta)).hi, theta.hi[1:] * self.scales.divisor])

    def _offset(self, theta: Double) -> Double:
        if not self._is_centred or not len(self.active):
            return Double.of(0.0)
        return dot(self.summary.mean[:-1], theta[1:])
