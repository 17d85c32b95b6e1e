"""The one road from a problem to its exact solution."""

from model.base.memo import Memo
from model.base.progress import Progress, unwatched
from model.features.sample import Sample
from model.solvers.lasso.solution import lasso
from model.solvers.normal_equation import (
    Solution,
    check_shared_theta,
    find_span,
    is_wide,
    least_squares,
    minimum_norm,
    ridge,
)
from model.solvers.problem import LeastSquares


def solve(
    problem: LeastSquares, sample: Sample | None, progress: Progress = unwatched, memo: Memo | None = None
) -> Solution:
    """Without the rows in `sample`, nothing is refined. With a memo, a new penalty reuses the factoring."""
    memo = memo or Memo()
    assert not sample or bool(sample.design.spec.absorbed) == bool(problem.summary.absorption)
    rows = sample and problem.summary.within(sample)
    # Only wide data is factored in its scaled form.
    inputs = (problem.summary, problem.intercept, is_wide(problem.summary) and problem.scaling)
    span = memo.get("span", inputs, lambda: find_span(problem, progress))
    if problem.penalty.lasso:
        return lasso(problem, span, rows, progress)
    if problem.penalty.ridge:
        solution = ridge(problem, span, rows, progress)
    else:
        any_best = memo.get(
            "least squares", (span, sample), lambda: least_squares(problem, span, rows, progress)
        )
        solution = minimum_norm(problem, any_best, progress)
    check_shared_theta(problem, solution)
    return solution
