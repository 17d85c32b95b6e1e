"""The one road from a problem to its exact solution."""

import math

import numpy as np

from model.base.memo import Memo
from model.base.messages import Offer, phrase, refusal
from model.base.progress import Progress, unwatched
from model.features.sample import Sample
from model.features.scaling import Scaling
from model.solvers.lasso.solution import lasso
from model.solvers.normal_equation import (
    Solution,
    find_span,
    is_wide,
    least_squares,
    minimum_norm,
    ridge,
)
from model.solvers.numerics.rank import Basis
from model.solvers.problem import LeastSquares


def solve(
    problem: LeastSquares,
    sample: Sample | None,
    progress: Progress = unwatched,
    memo: Memo | None = None,
    basis: Basis | None = None,
) -> Solution:
    """Without the rows in `sample`, nothing is refined. With a memo, a new penalty reuses the factoring."""
    memo = memo or Memo()
    assert not sample or bool(sample.design.spec.absorbed) == bool(problem.summary.absorption)
    rows = sample and problem.summary.within(sample)
    # Only wide data is factored in its scaled form.
    inputs = (problem.summary, problem.intercept, is_wide(problem.summary) and problem.scaling)
    span = basis or memo.get("span", inputs, lambda: find_span(problem, progress))
    if problem.penalty.lasso:
        solution = lasso(problem, span, rows, progress)
    elif problem.penalty.ridge:
        solution = ridge(problem, span, rows, progress)
    else:
        any_best = memo.get(
            "least squares", (span, sample), lambda: least_squares(problem, span, rows, progress)
        )
        solution = minimum_norm(problem, any_best, progress)
    _check(problem, solution)
    return solution


def _check(problem: LeastSquares, solution: Solution) -> None:
    """Refuses a θ that float64 could not find or hold."""
    if problem.penalty and (np.abs(solution.theta[solution.theta != 0]) < np.finfo(float).tiny).any():
        raise refusal(
            "theta_underflows",
            "The penalty shrinks θ too far to compute with. Use a smaller λ, or other units.",
        )
    is_shared = (
        isinstance(solution.span, Basis) and len(solution.span.dependent) and not problem.penalty.lasso
    )
    if is_shared and not _is_minimum(problem, solution):
        raise refusal(
            "units_too_far_apart",
            "The redundant features differ too much in size for their effect to be shared among them. "
            "Scale the features, or remove the redundant ones.",
        ).offering(Offer(phrase("Scale the features"), {"scaling": Scaling.STANDARD}))


@np.errstate(over="ignore", invalid="ignore")
def _is_minimum(problem: LeastSquares, solution: Solution) -> bool:
    """Whether θ, as it was shared among redundant features, has a gradient of no more than rounding."""
    summary, theta, sizes = problem.summary, solution.theta, problem.summary.uncentred_norms
    coefficients = np.r_[theta[1:], -1.0]
    mean_error = theta[0] + summary.mean.hi @ coefficients
    # Each column is taken at length 1, so that nothing overflows.
    units = np.where(sizes > 0, sizes, 1)[:-1]
    allowed = 1e-6 * sizes[-1] + 1e-12 * np.abs(solution.precise_theta.hi[1:]) @ sizes[:-1]
    gradient = (summary.centred @ coefficients) @ summary.centred[:, :-1] / units
    gradient += summary.weight * summary.mean.hi[:-1] / units * mean_error
    gradient += problem.ridge_roots / units * (problem.ridge_roots * theta[1:])
    is_centred = not problem.intercept or math.sqrt(summary.weight) * abs(mean_error) <= allowed
    # A θ too small for float64 has no digits to judge.
    is_judged = (np.abs(theta[1:]) > 1e-290) | (problem.ridge_roots / units < 1e20)
    return bool(is_centred and (np.abs(gradient[is_judged]) <= allowed).all())
