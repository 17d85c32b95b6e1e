"""Double-double arithmetic: about 30 digits from pairs of float64."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from model.base.arrays import Matrix

# Two slices multiply to 36 bits, so 2¹⁶ such products add up without rounding.
SLICE_BITS = 18


@dataclass(frozen=True, eq=False)
class Double:
    """Arrays of numbers hi + lo, where hi is the nearest float64."""

    hi: Matrix
    lo: Matrix

    @classmethod
    def of(cls, values: ArrayLike) -> Self:
        hi = np.asarray(values, dtype=np.float64)
        return cls(hi, np.zeros_like(hi))

    def __getitem__(self, index: Any) -> "Double":
        return Double(self.hi[index], self.lo[index])

    def __setitem__(self, index: Any, values: "Double") -> None:
        self.hi[index], self.lo[index] = values.hi, values.lo

    @property
    def transposed(self) -> "Double":
        return Double(self.hi.T, self.lo.T)

    def __neg__(self) -> "Double":
        return Double(-self.hi, -self.lo)

    def __add__(self, other: "Double") -> "Double":
        total = exact_sum(self.hi, other.hi)
        return exact_sum(total.hi, total.lo + (self.lo + other.lo))

    def __sub__(self, other: "Double") -> "Double":
        return self + -other

    def __mul__(self, other: "Double") -> "Double":
        product = _exact_product(self.hi, other.hi)
        return exact_sum(product.hi, product.lo + (self.hi * other.lo + self.lo * other.hi))

    def __truediv__(self, other: "Double") -> "Double":
        quotient = self.hi / other.hi
        return exact_sum(quotient, (self - other * Double.of(quotient)).hi / other.hi)

    def sqrt(self) -> "Double":
        root = np.sqrt(self.hi)
        shortfall = (self - _exact_product(root, root)).hi
        return exact_sum(root, shortfall / np.where(root > 0, 2 * root, 1))


def exact_sum(a: Matrix, b: Matrix) -> Double:
    total = a + b
    b_part = total - a
    return Double(total, (a - (total - b_part)) + (b - b_part))


def _exact_product(a: Matrix, b: Matrix) -> Double:
    (a_hi, a_lo), (b_hi, b_lo) = _halves(a), _halves(b)
    product = a * b
    return Double(product, ((a_hi * b_hi - product) + a_hi * b_lo + a_lo * b_hi) + a_lo * b_lo)


def _halves(values: Matrix) -> tuple[Matrix, Matrix]:
    stretched = values * (2.0**27 + 1)
    hi = stretched - (stretched - values)
    return hi, values - hi


def _power_of_two_above(sizes: Matrix) -> Matrix:
    power: Matrix = np.ldexp(1.0, np.frexp(sizes)[1])
    return power


def slices(values: Double, ceiling: Matrix | float) -> Matrix:
    """Three arrays that add up to the values, the first two short multiples of a power of two."""
    parts = np.empty((3, *values.hi.shape))
    rest = values.hi
    for part, bits in zip(parts, (SLICE_BITS, 2 * SLICE_BITS), strict=False):
        rounder = ceiling * 1.5 * 2.0 ** (52 - bits)
        np.add(rest, rounder, out=part)
        part -= rounder
        rest = np.subtract(rest, part, out=parts[2])
    parts[2] += values.lo
    return parts


def vector_slices(values: Double) -> Matrix:
    return slices(values, _power_of_two_above(np.abs(values.hi).max()))


class Sliced:
    """A matrix cut so that BLAS multiplies its leading parts exactly (Ozaki's scheme): 26 digits."""

    def __init__(self, matrix: Double) -> None:
        self._sizes = np.maximum(matrix.hi.max(axis=1), -matrix.hi.min(axis=1))[:, None]
        self._ceilings = _power_of_two_above(self._sizes)
        self._parts = slices(matrix, self._ceilings)

    def combine_rows(self, weights: Double) -> Double:
        """weightsᵀ · matrix, for one column of weights per combination."""
        present = self._sizes > 0
        weights = Double(weights.hi * present, weights.lo * present)
        top = _power_of_two_above((np.abs(weights.hi) * self._ceilings).max(axis=0))
        # The floor keeps a row of vanishing size from overflowing its weight's ceiling.
        ceilings = top / np.maximum(self._ceilings, top * 2.0**-950)
        first, second, rest = slices(weights, ceilings).transpose(0, 2, 1)
        return _assemble(first, second, rest, *self._parts)

    def times(self, vector: Double) -> Double:
        first, second, rest = vector_slices(vector)
        return _assemble(first, second, rest, *self._parts.transpose(0, 2, 1))


def _assemble(a1: Matrix, a2: Matrix, a3: Matrix, b1: Matrix, b2: Matrix, b3: Matrix) -> Double:
    leading = exact_sum(a1 @ b1, a1 @ b2 + a2 @ b1)
    return exact_sum(leading.hi, leading.lo + (a3 @ b1 + (a2 + a3) @ b2 + (a1 + a2 + a3) @ b3))


def dot(vector: Double, weights: Double) -> Double:
    """vector · weights, for a vector or a matrix of weights."""
    if weights.hi.ndim == 1:
        return dot(vector, weights[:, None])[0]
    return Sliced(vector[:, None]).combine_rows(weights)[:, 0]
