"""Whether the two solvers found the same θ."""

import math

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Vector
from model.base.messages import Message, notice, warning

# Fewer shared digits than this is a disagreement that a reader would notice.
AGREEING_DIGITS = 3


def describe_agreement(analysis: Analysis, scaled: bool = False) -> Message:
    """The digits are those of θ as it is shown: scaled, or in the data's own units."""
    if analysis.descent is None:
        return notice("no_agreement", "Gradient descent has not finished.")
    if analysis.descent_fit is None:
        return warning("no_agreement", "Gradient descent diverged.")
    if not analysis.descent_fit.is_at_minimum:
        return warning("no_agreement", "The solvers differ: descent stopped short.")
    exact, found = analysis.exact_fit, analysis.descent_fit
    # Each θ is weighed by its column, so that no choice of units hides a difference, nor does a large θ₀.
    lengths = analysis.problem.full(analysis.problem.column_norms)
    gaps, sizes = (
        np.abs(found.scaled_theta - exact.scaled_theta) * lengths,
        np.abs(exact.scaled_theta) * lengths,
    )
    largest = sizes[1:].max(initial=0)
    if _digits(gaps, np.maximum(sizes, largest)) < AGREEING_DIGITS:
        return warning("no_agreement", "Both reach the least J, but their θ differ.")
    # The count must hold for every θ on show, but one that is as good as 0 has no digits.
    shown = sizes > 1e-9 * sizes.max()
    ours, theirs = ((fit.scaled_theta if scaled else fit.theta)[shown] for fit in (exact, found))
    if (digits := _digits(2 * np.abs(theirs - ours), np.abs(ours))) < 2:
        return notice("agreement", "The solvers agree, but for the digits of a θ that is nearly 0.")
    return notice("agreement", "The solvers agree to about {digits} digits.", digits=digits)


def _digits(gaps: Vector, sizes: Vector) -> int:
    worst = float(np.divide(gaps, sizes, out=np.zeros_like(gaps), where=sizes > 0).max(initial=0))
    return math.floor(-math.log10(max(worst, 1e-15)))
