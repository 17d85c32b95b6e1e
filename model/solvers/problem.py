"""The scaled least-squares problem that both solvers face."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import EPSILON, Indices, Matrix, Vector, length
from model.base.double import Double, dot
from model.base.memo import lazy
from model.features.evaluation import Rows
from model.features.sample import Sample
from model.features.scaling import Scales, Scaling
from model.solvers.formulas import cost, gradient, hypothesis
from model.solvers.penalty import NO_PENALTY, Penalty
from model.solvers.summary import Summary


@dataclass(frozen=True, eq=False)
class LeastSquares:
    """x and y are a rotation of the scaled data with its zero rows dropped, so they have the same cost.

    Weights are in x and y, scaled to a mean of 1, so every formula stays that of m plain rows.
    θ is in scaled units: θ₀ if there is an intercept, then one entry per active feature.
    """

    summary: Summary
    intercept: bool
    scaling: Scaling
    penalty: Penalty = NO_PENALTY

    @property
    def m(self) -> int:
        """The number of rows, whatever their weights."""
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

    @property
    def unknowns(self) -> int:
        """The number of θ, with those that absorbed levels stand for."""
        return len(self.places) + self.summary.absorbed_degrees

    @property
    def has_too_few_rows(self) -> bool:
        return self.m <= self.unknowns

    @property
    def penalty_decides_all(self) -> bool:
        """Too few rows decide no new row's prediction, and a penalty is the very thing that does."""
        return bool(self.penalty) and self.has_too_few_rows

    @lazy
    def column_divisors(self) -> Vector:
        """What each feature's column of the summary is divided by in x."""
        return self.scales.divisor * math.sqrt(self.summary.mean_weight)

    @property
    def ridge_roots(self) -> Vector:
        """Ridge adds the squares of these times each feature's θ to the summary's residual sum."""
        return math.sqrt(self.penalty.ridge) * self.column_divisors

    @property
    def lasso_pulls(self) -> Vector:
        """The lasso adds twice these times the size of each feature's θ to the summary's residual sum."""
        return self.penalty.lasso * self.summary.mean_weight * self.scales.divisor

    @lazy
    def means_row(self) -> Vector:
        """The first row of x, which holds the means. The other rows are the summary's, scaled."""
        centres = 0 if self._is_centred else self.summary.mean.hi[:-1]
        row: Vector = math.sqrt(self.m) * np.r_[1.0, centres / self.scales.divisor][self.places]
        return row

    @lazy
    def x(self) -> Matrix:
        summary, first = self.summary, int(self.intercept)
        x = np.zeros((len(summary.centred) + 1, len(self.places)), order="F")
        x[0] = self.means_row
        kept = slice(summary.feature_count) if len(self.active) == summary.feature_count else self.active
        np.divide(summary.centred[:, kept], self.column_divisors[kept], out=x[1:, first:])
        return x

    @lazy
    def y(self) -> Vector:
        centred = self.summary.centred[:, -1] / math.sqrt(self.summary.mean_weight)
        return np.concatenate([math.sqrt(self.m) * self.summary.mean.hi[-1:], centred])

    @lazy
    def penalties(self) -> Vector:
        """Ridge's λ for each θ, and 0 for θ₀."""
        return np.where(self.places > 0, self.penalty.ridge, 0.0)

    @lazy
    def lasso_penalties(self) -> Vector:
        """The lasso's λ₁ for each θ, and 0 for θ₀."""
        return np.where(self.places > 0, self.penalty.lasso, 0.0)

    @lazy
    def column_norms(self) -> Vector:
        centred = np.r_[0.0, self.summary.centred_norms[:-1] / self.column_divisors]
        lengths: Vector = np.hypot(self.means_row, centred[self.places])
        return lengths

    @property
    def _is_centred(self) -> bool:
        return self.intercept and self.scaling.centres

    def residual(self, theta: Vector) -> Vector:
        return hypothesis(self.x, theta) - self.y

    def gradient(self, theta: Vector) -> Vector:
        """The gradient of J with ridge's part. The lasso's part has none at 0, and is left to the step."""
        plain = gradient(self.x, self.y, theta, self.m)
        return plain + self.penalties * theta / self.m if self.penalty.ridge else plain

    def cost(self, theta: Vector) -> Vector:
        """J with the penalty. Given a θ in each row of a matrix, it returns the J of each."""
        slopes = theta[..., 1:] if self.intercept else theta
        return cost(self.x, self.y, theta, self.m) + self.penalty.charge(slopes) / (2 * self.m)

    def batch(self, sample: Sample, positions: Rows) -> tuple[Matrix, Vector]:
        """Some of the rows that x and y are a rotation of: scaled, and times the root of w over its mean."""
        block = self.summary.within(sample).block(sample.expressions, positions)
        self.scale(block[:-1])
        if sample.is_weighted:
            block *= np.sqrt(sample.weights(positions) / self.summary.mean_weight)
        return block[self.places].T, block[-1]

    def rounding(self, thetas: Matrix) -> Vector:
        """How far rounding can move √(2mJ), for each row."""
        return EPSILON * (length(self.y) + np.abs(thetas) @ self.column_norms)

    def full(self, theta: Vector) -> Vector:
        """With zeros for an absent intercept and for features set aside."""
        full = np.zeros(self.summary.feature_count + 1)
        full[self.places] = theta
        return full

    def scale(self, block: Matrix) -> None:
        block[1:] -= self.scales.centre[:, None]
        block[1:] /= self.scales.divisor[:, None]

    def scaled(self, block: Matrix) -> Matrix:
        """One line for each θ, from a block of the features, which is overwritten."""
        self.scale(block)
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
