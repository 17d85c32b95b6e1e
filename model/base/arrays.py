"""Names for the array types used throughout, and small operations on them."""

import mmap
import sys
from typing import cast

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
Matrix = NDArray[np.float64]
Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]

EPSILON = float(np.finfo(np.float64).eps)
MAPPED_CELLS = 4_000_000


def large_empty(rows: int, columns: int) -> Matrix:
    """As np.empty, for a matrix as large as the data.

    A mapping of its own is freed without holding the GIL, and takes no huge pages, whose first touch can be
    seven times as slow in a virtual machine.
    """
    if rows * columns < MAPPED_CELLS or sys.platform == "win32":
        return np.empty((rows, columns))
    try:
        memory = mmap.mmap(-1, 8 * rows * columns, access=mmap.ACCESS_COPY)
    except OSError as error:
        raise MemoryError from error
    return np.frombuffer(memory).reshape(rows, columns)


def norms(matrix: Matrix, axis: int = 0) -> Vector:
    """The length of each column (axis 0) or row (axis 1)."""
    lengths: Vector = np.sqrt(np.einsum("ij,ij->j" if axis == 0 else "ij,ij->i", matrix, matrix))
    return lengths


def length(vector: Vector) -> float:
    return float(np.linalg.norm(vector))


def r_factor(matrix: Matrix) -> Matrix:
    """R of the QR factorisation: upper triangular, with RᵀR = matrixᵀ · matrix."""
    return cast(Matrix, np.linalg.qr(matrix, mode="r"))


def cholesky_factor(gram: Matrix) -> Matrix:
    """Upper triangular R with RᵀR = gram."""
    return cast(Matrix, np.linalg.cholesky(gram, upper=True))


def singular_values(matrix: Matrix) -> Vector:
    """Largest first."""
    return cast(Vector, np.linalg.svd(matrix, compute_uv=False))


def sums_by_group(groups: Indices, values: Vector, count: int) -> Vector:
    return cast(Vector, np.bincount(groups, values, count))


def among(rows: Indices, ascending: Indices) -> Mask:
    if not len(ascending):
        return np.zeros(len(rows), dtype=bool)
    found: Mask = ascending[np.minimum(np.searchsorted(ascending, rows), len(ascending) - 1)] == rows
    return found


def some_positions(count: int, most: int) -> Indices:
    """All of range(count), or a random part that is the same each time. A stride could echo the data."""
    if count <= most:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, most, replace=False, shuffle=False))
