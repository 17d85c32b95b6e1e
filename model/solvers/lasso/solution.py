"""The lasso at one λ₁, to full precision."""

import numpy as np

from model.base.progress import Progress
from model.features.sample import Sample
from model.solvers.lasso.path import Path
from model.solvers.normal_equation import Solution, Span, refined_if_needed, solution_from
from model.solvers.numerics.whitening import whitener_from
from model.solvers.problem import LeastSquares


def lasso(problem: LeastSquares, span: Span, sample: Sample | None, progress: Progress) -> Solution:
    """With the kept features and their signs known, it is ridge with a constant pull on each θ."""
    path = Path(problem)
    slopes = path.follow(np.array([problem.penalty.lasso]), progress)[0]
    kept = path.kept_inverse()
    whitener = whitener_from(problem.summary, problem.intercept, *kept) if kept else None
    rough = solution_from(problem, slopes, span, whitener)
    refined = refined_if_needed(problem, rough, sample, progress)
    # A θ that is only just kept could be pushed past 0, where its pull no longer holds.
    return refined if np.array_equal(np.sign(refined.theta[1:]), np.sign(slopes)) else rough
