"""One update of each optimiser. Every θ moves at once, and g is the gradient of J on the step's rows."""

import numpy as np

from model.base.arrays import Vector

ADAM_BETA_1, ADAM_BETA_2, ADAM_EPSILON = 0.9, 0.999, 1e-8


def plain_step(theta: Vector, gradient: Vector, alpha: float | Vector) -> Vector:
    """θ ← θ − αg"""
    return theta - alpha * gradient


def momentum_step(
    theta: Vector, velocity: Vector, gradient: Vector, alpha: float, beta: float
) -> tuple[Vector, Vector]:
    """v ← βv + g, then θ ← θ − αv"""
    velocity = beta * velocity + gradient
    return theta - alpha * velocity, velocity


def adam_averages(mean: Vector, square: Vector, gradient: Vector) -> tuple[Vector, Vector]:
    """m ← β₁m + (1 − β₁)g, and v ← β₂v + (1 − β₂)g²"""
    mean = ADAM_BETA_1 * mean + (1 - ADAM_BETA_1) * gradient
    square = ADAM_BETA_2 * square + (1 - ADAM_BETA_2) * gradient**2
    return mean, square


def bias_corrected(mean: Vector, square: Vector, t: int) -> tuple[Vector, Vector]:
    """m̂ = m / (1 − β₁ᵗ), and v̂ = v / (1 − β₂ᵗ). Both averages began at 0, which this makes up for."""
    return mean / (1 - ADAM_BETA_1**t), square / (1 - ADAM_BETA_2**t)


def adam_step(theta: Vector, mean: Vector, square: Vector, alpha: float) -> tuple[Vector, Vector]:
    """θ ← θ − α m̂ / (√v̂ + ε). It also returns each θ's own rate, α / (√v̂ + ε)."""
    rates = alpha / (np.sqrt(square) + ADAM_EPSILON)
    return theta - rates * mean, rates


def soft_threshold(theta: Vector, amounts: Vector) -> Vector:
    """The lasso's proximal step: each θ moves towards 0 by its amount, and stops there."""
    return theta - np.minimum(np.maximum(theta, -amounts), amounts)
