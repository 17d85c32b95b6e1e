"""Names the θ that descent moves, and picks those worth drawing."""

import numpy as np

from model.base.arrays import Indices, Matrix, Vector
from model.fit.fit import Fit

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def theta_symbol(fit: Fit, place: int) -> str:
    """Here and below, a place is one in the problem's θ."""
    return "θ" + str(fit.problem.places[place]).translate(_SUBSCRIPTS)


def feature_label(fit: Fit, place: int) -> str | None:
    """None for the intercept."""
    number = fit.problem.places[place]
    return fit.design.features[number - 1].label if number else None


def exact_thetas(exact: Fit) -> Vector:
    return exact.scaled_theta[exact.problem.places]


def largest_first(exact: Fit, first: int) -> Indices:
    """The places from this one on, by the size of their exact θ."""
    return first + np.argsort(-np.abs(exact_thetas(exact)[first:]), kind="stable")


def theta_span(path: Matrix, targets: Vector) -> Vector:
    """A range that holds the targets and the path."""
    low, high = min(path.min(), targets.min()), max(path.max(), targets.max())
    margin = 0.03 * (high - low) or abs(high) or 1.0
    return np.array([low - margin, high + margin])
