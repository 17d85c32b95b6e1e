"""Names the θ that descent moves, and picks those worth drawing."""

import numpy as np

from model.base.arrays import Indices, Matrix, Vector
from model.features.terms import Term
from model.fit.fit import Fit
from model.solvers.descent.gradient_descent import Status

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def theta_symbol(fit: Fit, place: int) -> str:
    """Here and below, a place is one in the problem's θ."""
    return "θ" + str(fit.problem.places[place]).translate(_SUBSCRIPTS)


def feature_label(fit: Fit, place: int) -> str | None:
    """None for the intercept."""
    number = fit.problem.places[place]
    return fit.design.features[number - 1].label if number else None


def theta_expressions(fit: Fit) -> list[Term | None]:
    """What each θ multiplies, by which it can be found again in another model."""
    features = fit.design.features
    return [features[number - 1].expression if number else None for number in fit.problem.places.tolist()]


def exact_thetas(exact: Fit) -> Vector:
    return exact.scaled_theta[exact.problem.places]


def largest_first(exact: Fit, first: int) -> Indices:
    """The places from this one on, by the size of their exact θ."""
    return first + np.argsort(-np.abs(exact_thetas(exact)[first:]), kind="stable")


def theta_span(path: Matrix, targets: Vector, status: Status) -> Vector:
    """A range that holds the targets, and all of a path that does not run away."""
    reach = float(np.abs(targets).max()) or 1.0
    if status is Status.DIVERGED:
        path = np.clip(path, -3 * reach, 3 * reach)
    low, high = min(path.min(), targets.min()), max(path.max(), targets.max())
    margin = 0.03 * (high - low) or reach
    return np.array([low - margin, high + margin])
