"""Cholesky factors, for where squaring the condition number is safe."""

import numpy as np

from model.arrays import Matrix, cholesky_factor, norms

# A Gram matrix loses as many digits as its largest variance inflation factor has.
SAFE_INFLATION = 1e5


def safe_cholesky(gram: Matrix) -> Matrix | None:
    """R with RᵀR = gram, or None if that would lose too many digits. Zero columns stay zero."""
    live = np.flatnonzero(np.diag(gram) > 0)
    sizes = np.sqrt(np.diag(gram)[live])
    try:
        unit = cholesky_factor(gram[np.ix_(live, live)] / sizes / sizes[:, None])
    except np.linalg.LinAlgError:
        return None
    if not norms(triangular_inverse(unit), axis=1).max(initial=0) ** 2 <= SAFE_INFLATION:
        return None
    factor = np.zeros_like(gram)
    factor[np.ix_(live, live)] = unit * sizes
    return factor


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
