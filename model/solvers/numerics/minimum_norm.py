"""The shortest solution of fewer equations than unknowns, with no n × n matrix."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from model.base.arrays import Matrix, Vector, length
from model.base.cholesky import safe_cholesky
from model.base.parallel import spans
from model.base.progress import Progress

STRIP = 2048
# Far more than for tall data, as every solve is corrected against X itself.
CORRECTABLE_INFLATION = 1e9
UNCORRECTED_INFLATION = 1e6
MOST_ROUNDS = 10
# Past this size pivoted QR is slow and cannot be stopped, so AAᵀ is tried first.
PIVOTED_QR_CELLS = 1_000_000

Product: TypeAlias = Callable[[Matrix], Matrix]


def _unit(values: Matrix) -> float:
    """What to divide by, so that a product with columns or factors of any size stays within float64."""
    return float(np.abs(values).max(initial=0)) or 1.0


@dataclass(frozen=True, eq=False)
class Equations:
    """The matrix A = columns · diag(factors), which is never built, as it may be as large as the data."""

    columns: Matrix
    factors: Vector

    def times(self, unknowns: Matrix) -> Matrix:
        unit = _unit(unknowns)
        product: Matrix = self.columns @ (unknowns.T / unit * self.factors).T * unit
        return product

    def transposed_times(self, values: Matrix) -> Matrix:
        unit = _unit(values)
        product: Matrix = ((values.T / unit) @ self.columns * self.factors).T * unit
        return product

    def gram(self, progress: Progress, precision: type[np.floating] = np.float64) -> Matrix:
        """AAᵀ, a strip of columns at a time so that it can be cancelled."""
        count, width = self.columns.shape
        gram, product = np.zeros((2, count, count), precision)
        scaled = np.empty((min(STRIP, width), count), precision)
        for strip in spans(width, STRIP):
            progress(strip.start / width)
            lines = scaled[: len(self.factors[strip])]
            np.multiply(self.columns.T[strip], self.factors[strip, None], out=lines)
            gram += np.matmul(lines.T, lines, out=product)
        return np.asarray(gram, dtype=np.float64)


def minimum_norm_by_gram(
    times: Product, transposed_times: Product, right_side: Matrix, inverse: Matrix, ridge: float = 0.0
) -> Matrix:
    """θ = Aᵀ(AAᵀ + λI)⁻¹b, given that matrix's R⁻¹. Further rounds win back the digits that it loses."""
    dual = inverse @ (inverse.T @ right_side)
    theta = transposed_times(dual)
    for _ in range(MOST_ROUNDS):
        step = inverse @ (inverse.T @ (right_side - times(theta) - ridge * dual))
        change = transposed_times(step)
        dual, theta = dual + step, theta + change
        if length(change) <= 1e-9 * length(theta):
            break
    return theta


def _gram_inverse(equations: Equations, inflation: float, progress: Progress) -> Matrix | None:
    """R⁻¹ of AAᵀ, if A is large and that loses few enough digits."""
    if (
        equations.columns.size <= PIVOTED_QR_CELLS
        or not 1e-50 < equations.factors.min() <= equations.factors.max() < 1e50
    ):
        return None
    factored = safe_cholesky(equations.gram(progress), inflation)
    return factored.inverse if factored else None


def _pivoted_qr(equations: Equations) -> tuple[Matrix, Matrix]:
    """Q and L such that the shortest solution is Q · L · (the right side)."""
    from scipy.linalg import qr, solve_triangular

    balanced = equations.columns * equations.factors
    sizes = np.abs(balanced).max(axis=1)
    balanced /= sizes[:, None]
    # Largest unknowns first, with pivoting, keeps the small ones accurate when units differ widely.
    order = np.argsort(-np.abs(balanced).max(axis=0), kind="stable")
    q, r, pivots = qr(balanced[:, order].T, mode="economic", pivoting=True)
    return np.asarray(q[np.argsort(order)], dtype=np.float64), solve_triangular(
        r, np.diag(1 / sizes)[pivots], trans="T"
    )


def minimum_norm_solution(equations: Equations, right_side: Vector, progress: Progress) -> Vector:
    """For independent equations."""
    if (inverse := _gram_inverse(equations, CORRECTABLE_INFLATION, progress)) is not None:
        return minimum_norm_by_gram(equations.times, equations.transposed_times, right_side, inverse)
    q, lower = _pivoted_qr(equations)
    return q @ (lower @ right_side)


def minimum_norm_factor(equations: Equations, progress: Progress) -> Matrix:
    """L such that ‖L · b‖ is the length of the shortest solution, for any right side b."""
    if not len(equations.columns):
        return np.zeros((0, 0))
    inverse = _gram_inverse(equations, UNCORRECTED_INFLATION, progress)
    return _pivoted_qr(equations)[1] if inverse is None else inverse.T
