"""Cholesky factors, for where squaring the condition number is safe."""

from typing import NamedTuple

import numpy as np

from model.base.arrays import Matrix, cholesky_factor, norms

# A Gram matrix loses as many digits as its largest variance inflation factor has.
SAFE_INFLATION = 1e5


class Factored(NamedTuple):
    factor: Matrix
    inverse: Matrix


def safe_cholesky(gram: Matrix, inflation: float = SAFE_INFLATION) -> Factored | None:
    """R with RᵀR = gram, or None if that would lose too many digits. Zero columns stay zero."""
    is_zero = np.diag(gram) <= 0
    sizes = np.sqrt(np.where(is_zero, 1, np.diag(gram)))
    balanced = gram / sizes / sizes[:, None]
    np.fill_diagonal(balanced, 1)
    try:
        unit = cholesky_factor(balanced)
    except np.linalg.LinAlgError:
        return None
    inverse = triangular_inverse(unit)
    if not norms(inverse, axis=1).max(initial=0) ** 2 <= inflation:
        return None
    return Factored(unit * (sizes * ~is_zero), inverse * (~is_zero / sizes)[:, None])


def triangular_inverse(upper: Matrix) -> Matrix:
    """By halves: a third of the work of a general inverse, without SciPy's import time."""
    if len(upper) <= 64:
        return np.asarray(np.linalg.inv(upper), dtype=np.float64)
    half = len(upper) // 2
    inverse = np.zeros_like(upper)
    inverse[:half, :half] = triangular_inverse(upper[:half, :half])
    inverse[half:, half:] = triangular_inverse(upper[half:, half:])
    inverse[:half, half:] = -(inverse[:half, :half] @ upper[:half, half:]) @ inverse[half:, half:]
    return inverse
