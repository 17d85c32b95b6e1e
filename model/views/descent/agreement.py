"""Whether the two solvers found the same θ."""

import math

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Vector
from model.base.messages import Message, notice, warning
from model.solvers.descent.gradient_descent import Status

# Fewer shared digits than this is a disagreement that a reader would notice.
AGREEING_DIGITS = 3


def scaled_theta_at(analysis: Analysis, iteration: int | None) -> Vector | None:
    """Descent's full θ at this step, or at its last; None for the end of a run that diverged."""
    descent = analysis.descent
    if descent is None or (iteration is None and descent.status is Status.DIVERGED):
        return None
    place = (
        -1
        if iteration is None
        else min(int(np.searchsorted(descent.steps, iteration)), len(descent.steps) - 1)
    )
    return analysis.problem.full(descent.path[place])


def describe_agreement(analysis: Analysis) -> Message:
    if analysis.descent is None:
        return notice("no_agreement", "Gradient descent has not finished.")
    if analysis.descent_fit is None:
        return warning("no_agreement", "Gradient descent diverged.")
    exact, found = analysis.exact_fit.scaled_theta, analysis.descent_fit.scaled_theta
    # Each θ is weighed by its column, so that no choice of units hides a difference, nor does a large θ₀.
    weights = analysis.problem.full(analysis.problem.column_norms)
    gaps, sizes = np.abs(found - exact) * weights, np.abs(exact) * weights
    scale = np.maximum(sizes, sizes[1:].max(initial=0))
    worst = float(np.divide(gaps, scale, out=np.zeros_like(gaps), where=scale > 0).max(initial=0))
    digits = math.floor(-math.log10(max(worst, 1e-15)))
    if not analysis.descent_fit.is_at_minimum:
        return warning("no_agreement", "The solvers differ: descent stopped short.")
    if digits < AGREEING_DIGITS:
        return warning("no_agreement", "Both reach the least J, but their θ differ.")
    return notice("agreement", "The solvers agree to about {digits} digits.", digits=digits)
