"""The QR factorisation of a large matrix, in steps short enough to be cancelled."""

import numpy as np

from model.base.arrays import Matrix, r_factor
from model.base.cholesky import triangular_inverse
from model.base.parallel import spans
from model.base.progress import Progress

# Up to this many multiplications, a fraction of a second, one call does it all.
AT_ONCE = 4e9
PANEL, STRIP = 192, 4096


def watched_r_factor(matrix: Matrix, progress: Progress) -> Matrix:
    """The same R as `r_factor`: each panel's Householder reflections are applied to the rest together."""
    size = min(matrix.shape)
    if matrix.size * size <= AT_ONCE:
        return r_factor(matrix)
    lines = np.array(matrix.T, order="C")
    for start in range(0, size, PANEL):
        end = min(start + PANEL, size)
        packed, scales = np.linalg.qr(lines[start:end, start:].T, mode="raw")
        lines[start:end, start:] = np.tril(packed)
        # A scale of 0 marks a column that needed no reflection.
        mirrors = (np.triu(packed, 1) + np.eye(*packed.shape))[scales != 0]
        coupling = triangular_inverse(np.triu(mirrors @ mirrors.T, 1) + np.diag(1 / scales[scales != 0]))
        rest = lines[end:, start:]
        for strip in spans(len(rest), STRIP):
            progress(start / size)
            rest[strip] -= (rest[strip] @ mirrors.T @ coupling) @ mirrors
    return lines[:, :size].T if size == lines.shape[1] else lines[:, :size].copy().T
