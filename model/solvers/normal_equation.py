"""The exact solution θ = pinv(XᵀX)Xᵀy, reached without forming that product where it would lose digits."""

import math
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from model.base.arrays import EPSILON, Indices, Matrix, Vector, length, norms
from model.base.cholesky import safe_cholesky, triangular_inverse
from model.base.double import Double
from model.base.limits import MAX_MAGNITUDE
from model.base.progress import Progress, unwatched
from model.base.qr import watched_r_factor
from model.features.sample import Sample
from model.solvers.formulas import normal_equation
from model.solvers.numerics.minimum_norm import Equations, minimum_norm_factor, minimum_norm_solution
from model.solvers.numerics.rank import Basis, find_basis
from model.solvers.numerics.refinement import (
    error_in_r,
    iterative_refinement,
    needs_refinement,
    tolerated_error,
)
from model.solvers.numerics.row_space import RowSpace, find_row_space
from model.solvers.numerics.whitening import Whitener, whitener_from
from model.solvers.problem import LeastSquares
from model.solvers.summary import Summary

# With more features than this, and than rows, the m × m problem is solved instead.
WIDE_FEATURES = 300

Span: TypeAlias = Basis | RowSpace


@dataclass(frozen=True, eq=False)
class Solution:
    """In original units: θ₀ (0 without an intercept), then one entry per feature."""

    theta: Vector
    # Predicts as θ does on every row that can be predicted, with more digits.
    precise_theta: Double
    residual_sum: float
    span: Span
    # Of XᵀX, with λ added under ridge. None for wide data whose rows are independent.
    whitener: Whitener | None = None
    refined: bool = False
    # Whether nothing but rounding is left in the residuals.
    is_perfect: bool = False


def is_wide(summary: Summary) -> bool:
    return summary.feature_count > max(WIDE_FEATURES, summary.count - 1)


def find_span(problem: LeastSquares, progress: Progress = unwatched) -> Span:
    row_space = (
        find_row_space(problem, progress)
        if is_wide(problem.summary) and not problem.summary.absorption
        else None
    )
    return row_space or find_basis(problem.summary, problem.intercept, progress)


def least_squares(problem: LeastSquares, span: Span, sample: Sample | None, progress: Progress) -> Solution:
    """One θ of least cost. On a basis it does not depend on the scaling."""
    if isinstance(span, RowSpace):
        theta = problem.to_original(problem.full(span.minimum_norm(problem.y)))
        return Solution(theta.hi, theta, 0.0, span, is_perfect=True)
    slopes = np.zeros(span.summary.feature_count)
    slopes[span.features] = normal_equation(span.inverse, span.projected_target)
    whitener = span.whitener
    if sample and error_in_r(span.summary, sample, span.intercept, whitener) > tolerated_error(sample):
        whitener = whitener.reorthogonalised(sample, progress)
    solution = refined_if_needed(problem, solution_from(problem, slopes, span, whitener), sample, progress)
    return _without_noise(solution, span, whitener)


def minimum_norm(problem: LeastSquares, solution: Solution, progress: Progress) -> Solution:
    """Where θ is not unique, the one that is shortest in the chosen scaling."""
    basis = solution.span
    if isinstance(basis, RowSpace):
        return solution
    free = np.isin(basis.dependent, problem.active)
    combinations, constants = basis.combinations[:, free], basis.constants[free]
    tied = combinations.any(axis=1)
    # θ₀ is part of the length only where the scaled features are not centred.
    with_intercept = int(constants.any() and not problem.scaling.centres)
    if not tied.any() and not with_intercept:
        return solution
    kept = np.r_[[0] * with_intercept, basis.features[tied] + 1].astype(np.intp)
    unknowns = np.r_[kept, basis.dependent[free] + 1]
    relations = np.vstack([constants[None][:with_intercept], combinations[tied]])
    divisors = np.r_[1.0, problem.scales.divisor][unknowns]
    equations = Equations(np.hstack([np.eye(len(kept)), relations]), 1 / divisors)
    theta = solution.theta.copy()
    theta[unknowns] = minimum_norm_solution(equations, theta[kept], progress) / divisors
    if not with_intercept:
        theta[0] -= constants @ theta[basis.dependent[free] + 1]
    return replace(solution, theta=theta)


# With redundant features in units far enough apart this overflows, which `solve` then refuses.
@np.errstate(over="ignore", invalid="ignore")
def ridge(problem: LeastSquares, span: Span, sample: Sample | None, progress: Progress) -> Solution:
    """θ₀ is not penalised, so it takes the means and the rest is a problem of its own."""
    summary, active = problem.summary, problem.active
    slopes, divisor = np.zeros(summary.feature_count), problem.scales.divisor
    if isinstance(span, RowSpace):
        slopes[active] = span.ridge_theta(problem.penalty.ridge) / divisor[active]
        return solution_from(problem, slopes, span, None)
    if is_wide(summary):
        return _ridge_on_basis(problem, span, progress)
    slopes, whitener = _ridge_by_gram(problem) or _penalised(
        problem, active, np.diag(problem.ridge_roots[active]), progress
    )
    # A λ too small to lift redundant features clear of rounding would have the rounding fitted.
    if not whitener.magnification <= 1e13 and len(span.dependent):
        return _ridge_on_basis(problem, span, progress)
    return refined_if_needed(problem, solution_from(problem, slopes, span, whitener), sample, progress)


def _ridge_by_gram(problem: LeastSquares) -> tuple[Vector, Whitener] | None:
    """θ = (XᵀX + λI)⁻¹Xᵀy as it stands, for a summary that came from XᵀX and has no more digits to keep."""
    summary, active = problem.summary, problem.active
    if not (summary.from_gram and problem.intercept and problem.ridge_roots.max(initial=0) < MAX_MAGNITUDE):
        return None
    gram = summary.gram[np.ix_(active, active)]
    gram[np.diag_indices(len(active))] += problem.ridge_roots[active] ** 2
    if not (factored := safe_cholesky(gram)):
        return None
    slopes = np.zeros(summary.feature_count)
    slopes[active] = factored.inverse @ (summary.gram[active, -1] @ factored.inverse)
    return slopes, whitener_from(summary, problem.intercept, active, factored.inverse)


def _penalised(
    problem: LeastSquares, features: Indices, penalty: Matrix, progress: Progress
) -> tuple[Vector, Whitener]:
    """Least squares on these features, with ‖penalty · θ‖² added."""
    summary, size = problem.summary, len(features)
    rows = summary.rows(problem.intercept, np.r_[features, -1].astype(np.intp))
    r = watched_r_factor(np.vstack([np.column_stack([penalty, np.zeros(size)]), rows]), progress)
    inverse = triangular_inverse(r[:size, :size])
    slopes = np.zeros(summary.feature_count)
    slopes[features] = normal_equation(inverse, r[:size, -1])
    return slopes, whitener_from(summary, problem.intercept, features, inverse)


def _ridge_on_basis(problem: LeastSquares, basis: Basis, progress: Progress) -> Solution:
    """Fits the independent features, charged for the shortest θ that predicts alike, then takes that θ."""
    divisor = problem.column_divisors
    relations = np.hstack([np.eye(len(basis.features)), basis.combinations])
    equations = Equations(relations, 1 / divisor[np.r_[basis.features, basis.dependent]])
    penalty = math.sqrt(problem.penalty.ridge) * minimum_norm_factor(equations, progress)
    slopes, whitener = _penalised(problem, basis.features, penalty, progress)
    solution = solution_from(problem, slopes, basis, whitener)
    # θ₀ is never part of a ridge penalty, so it is left out of the length.
    spread = minimum_norm(
        problem, replace(solution, span=replace(basis, constants=0 * basis.constants)), progress
    )
    theta = spread.theta.copy()
    theta[0] -= basis.constants @ theta[basis.dependent + 1]
    return replace(solution, theta=theta)


def refined_if_needed(
    problem: LeastSquares, solution: Solution, sample: Sample | None, progress: Progress
) -> Solution:
    """The solution with the digits that rounding cost it won back, if there are rows and it lost enough."""
    whitener, theta = solution.whitener, solution.precise_theta
    if not (sample and whitener and whitener.rough.hi.size):
        return solution
    if not needs_refinement(problem.summary, sample, problem.intercept, whitener, theta):
        return solution
    theta, residual_sum = iterative_refinement(problem, sample, whitener, theta, progress)
    return Solution(theta.hi, theta, residual_sum, solution.span, whitener, refined=True)


def solution_from(problem: LeastSquares, slopes: Vector, span: Span, whitener: Whitener | None) -> Solution:
    theta = problem.summary.with_intercept(slopes, problem.intercept)
    return Solution(theta.hi, theta, problem.summary.residual_sum(theta), span, whitener)


def _without_noise(solution: Solution, basis: Basis, whitener: Whitener) -> Solution:
    """Names a perfect fit, and shows as 0 a θ that is only rounding."""
    summary, residual = basis.summary, math.sqrt(solution.residual_sum)
    sizes, spread = summary.uncentred_norms, summary.sizes(basis.intercept)[-1]
    rounding = EPSILON * length(sizes * np.r_[solution.theta[1:], 1.0])
    # Huge terms that cancel make `rounding` far too generous, so the target's spread bounds it too.
    is_perfect = (
        basis.rank == summary.count
        or not spread
        or residual <= min(4 * rounding, 1e-10 * spread)
        or residual <= min(4 * EPSILON * sizes[-1], 1e-5 * spread)
    )
    noise = EPSILON * sizes[-1] * (2 / math.sqrt(summary.count) if is_perfect else 1e-8)
    theta = np.where(np.abs(solution.theta) <= noise * norms(whitener.matrix, axis=1), 0.0, solution.theta)
    # Zeroing one of several large terms that cancel would spoil the equation.
    change = np.abs(theta - solution.theta) @ np.r_[math.sqrt(summary.weight), sizes[:-1]]
    return replace(
        solution,
        theta=theta if change <= 1e-12 * sizes[-1] else solution.theta,
        residual_sum=0.0 if is_perfect else solution.residual_sum,
        is_perfect=bool(is_perfect),
    )
