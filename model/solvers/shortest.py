"""The shortest solution of fewer equations than unknowns, with no n × n matrix."""

import math
from dataclasses import dataclass

import numpy as np

from model.arrays import Indices, Matrix, Vector, norms
from model.features.sample import Sample
from model.progress import Progress
from model.solvers.cholesky import safe_cholesky, triangular_inverse
from model.solvers.problem import LeastSquares

GRAM_STRIP = 4096


def shortest_by_qr(equations: Matrix, right_side: Vector) -> Vector:
    from scipy.linalg import qr, solve_triangular

    # Largest unknowns first, with pivoting, keeps the small ones accurate when units differ widely.
    order = np.argsort(-np.abs(equations).max(axis=0, initial=0), kind="stable")
    q, r, pivots = qr(equations[:, order].T, mode="economic", pivoting=True)
    solution = np.empty(len(order))
    solution[order] = q @ solve_triangular(r, right_side[pivots], trans="T")
    return solution


def row_gram(equations: Matrix, progress: Progress) -> Matrix:
    """AAᵀ, in strips so that it can be cancelled."""
    gram = np.zeros((len(equations), len(equations)))
    for start in range(0, equations.shape[1], GRAM_STRIP):
        progress(start / equations.shape[1])
        strip = equations[:, start : start + GRAM_STRIP]
        gram += strip @ strip.T
    return gram


def shortest_by_gram(equations: Matrix, right_side: Vector, inverse: Matrix, ridge: float) -> Vector:
    """θ = Aᵀ(AAᵀ + λI)⁻¹b, given that matrix's R⁻¹. A second round wins back the digits that it loses."""
    dual, theta = np.zeros(len(right_side)), np.zeros(equations.shape[1])
    for _ in range(2):
        step = inverse @ ((right_side - equations @ theta - ridge * dual) @ inverse)
        dual, theta = dual + step, theta + step @ equations
    return theta


def wide_ridge(equations: Matrix, right_side: Vector, ridge: float, gram: Matrix) -> Vector:
    identity = np.eye(len(equations))
    factor = safe_cholesky(gram + ridge * identity)
    if factor is not None:
        return shortest_by_gram(equations, right_side, triangular_inverse(factor), ridge)
    padded = np.hstack([equations, math.sqrt(ridge) * identity])
    return shortest_by_qr(padded, right_side)[: equations.shape[1]]


@dataclass(frozen=True, eq=False)
class RowSpace:
    """Wide data whose rows are plainly independent, so that every row can be fitted exactly."""

    problem: LeastSquares
    gram: Matrix
    inverse: Matrix

    @property
    def rank(self) -> int:
        return self.problem.m

    def broken_relations(self, sample: Sample) -> Indices:
        """0 for each row that is no combination of the training rows, otherwise -1."""
        problem, scales = self.problem, self.problem.scales

        def check(span: slice) -> Vector:
            block = sample.block(sample.expressions[:-1], span, scales.centre)
            block[1:] /= scales.divisor[:, None]
            aside = np.setdiff1d(np.arange(len(scales.centre)), problem.active)
            moved = block[aside + 1] != (problem.summary.low - np.r_[scales.centre, 0])[aside, None]
            block = block[problem.places]
            outside = block - problem.x.T @ (self.inverse @ (self.inverse.T @ (problem.x @ block)))
            return np.where((norms(outside) > 1e-8 * norms(block)) | moved.any(axis=0), 0.0, -1.0)

        return sample.collect(check, 0).astype(np.intp)


def find_row_space(problem: LeastSquares, progress: Progress) -> RowSpace | None:
    gram = row_gram(problem.x, progress)
    diagonal = np.diag(gram)
    # A repeated row can leave a row of pure rounding, which Cholesky alone would take for data.
    factor = safe_cholesky(gram) if diagonal.min() > 1e-8 * np.median(diagonal) else None
    return None if factor is None else RowSpace(problem, gram, triangular_inverse(factor))
