"""Names for the array types used throughout."""

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
Matrix = NDArray[np.float64]
Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]

EPSILON = float(np.finfo(np.float64).eps)


def norms(matrix: Matrix, axis: int = 0) -> Vector:
    """The length of each column (axis 0) or row (axis 1)."""
    lengths: Vector = np.sqrt(np.einsum("ij,ij->j" if axis == 0 else "ij,ij->i", matrix, matrix))
    return lengths


def length(vector: Vector) -> float:
    return float(np.linalg.norm(vector))
