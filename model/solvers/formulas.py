"""The formulas of the course, as the solvers run them.

X has a row for each example and a column for each θ. Turning X and y by the same rotation changes neither J
nor its gradient, so the solvers pass a rotation that has only a few rows left. That is why m is given.
"""

import numpy as np

from model.base.arrays import Matrix, Vector


def hypothesis(x: Matrix, theta: Vector) -> Vector:
    """h(x) = θ₀ + θ₁x₁ + … + θₙxₙ for every row: h = Xθ."""
    h: Vector = x.dot(theta)
    return h


def cost(x: Matrix, y: Vector, theta: Vector, m: int) -> Vector:
    """J(θ) = Σ (h(x) − y)² / 2m. Given a θ in each row of a matrix, it returns the J of each."""
    errors = hypothesis(x, theta.T).T - y
    j: Vector = np.sum(errors**2, axis=-1) / (2 * m)
    return j


def gradient(x: Matrix, y: Vector, theta: Vector, m: int) -> Vector:
    """∇J(θ) = Xᵀ(Xθ − y) / m."""
    slopes: Vector = x.T.dot(hypothesis(x, theta) - y) / m
    return slopes


def normal_equation(r_inverse: Matrix, q_transposed_y: Vector) -> Vector:
    """θ = (XᵀX)⁻¹Xᵀy. With X = QR that is (RᵀR)⁻¹RᵀQᵀy = R⁻¹Qᵀy, which loses half as many digits."""
    theta: Vector = r_inverse @ q_transposed_y
    return theta
