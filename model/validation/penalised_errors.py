"""Each row's error under a penalty when it is left out, which also changes the scales and so the penalty."""

import math

import numpy as np

from model.base.arrays import EPSILON, Indices, Mask, Matrix, Vector, norms
from model.base.parallel import spans
from model.base.progress import Progress, at_share
from model.features.scaling import Scaling
from model.fit.fit import Fit
from model.solvers.problem import LeastSquares

BATCH_CELLS = 500_000
# A correction that shrinks at least this fast is iterated, which is far cheaper than solving for it.
FAST_SHRINKING = 0.1


def penalised_errors(fit: Fit, positions: Indices, progress: Progress) -> Vector:
    """NaN for a row without which the lasso would keep other features, so that it has to be refitted."""
    whitener, problem, sample = fit.exact.whitener, fit.problem, fit.sample.subset(positions)
    assert whitener
    summary, residuals = problem.summary, fit.find_residuals(progress)[positions]
    slopes, slope_rows = fit.precise_theta.hi[1:], whitener.matrix[1:]
    w, runners_up = slope_rows * problem.ridge_roots[:, None], _runners_up(fit)

    def work(span: slice) -> Vector:
        q, weights = whitener.whiten(sample, span).T, sample.weights(span)[:, None]
        x = sample.block(sample.expressions[:-1], span)[1:].T
        ratios = _divisor_ratios(problem, x, weights, runners_up)
        weight_ratios = (summary.weight - weights) / (problem.m - 1) / summary.mean_weight
        ridge_change, lasso_ratios = ratios**2 * weight_ratios - 1, ratios * weight_ratios
        pull = q * weights * residuals[span, None] + (ridge_change * problem.ridge_roots * slopes) @ w
        if problem.penalty.lasso:
            pull += ((lasso_ratios - 1) * problem.lasso_pulls * np.sign(slopes)) @ slope_rows
        moves = _moves(
            q * np.sqrt(weights), w, ridge_change, pull, at_share(progress, span.start / sample.count)
        )
        errors: Vector = residuals[span] + (q * moves).sum(axis=1)
        if not problem.penalty.lasso:
            return errors
        centred = x - summary.mean.hi[:-1] if problem.intercept else x
        own_pulls = centred * weights * errors[:, None]
        holds = _keeps_the_same(problem, slopes, slopes - moves @ slope_rows.T, own_pulls, lasso_ratios)
        return np.where(holds, errors, np.nan)

    return sample.collect(work, 8 * len(slopes), progress)


def _keeps_the_same(
    problem: LeastSquares, slopes: Vector, moved: Matrix, own_pulls: Matrix, ratios: Matrix
) -> Mask:
    """Whether each row's moved θ meets the lasso's optimality conditions on the other rows."""
    rows, dropped = problem.summary.rows(problem.intercept), problem.active[slopes[problem.active] == 0]
    products = rows.T @ rows[:, dropped]
    pulls = products[-1] - moved @ products[:-1] - own_pulls[:, dropped]
    stay_out = np.abs(pulls) <= (1 + 1e-9) * (ratios * problem.lasso_pulls)[:, dropped]
    holds: Mask = (np.sign(moved) == np.sign(slopes)).all(axis=1) & stay_out.all(axis=1)
    return holds


def _moves(q: Matrix, w: Matrix, change: Matrix, pull: Matrix, progress: Progress) -> Matrix:
    """For each row, the z with (I − qqᵀ + Wᵀ · diag(change) · W) z = pull. W's norm is at most 1."""
    room = 1 - norms(q, axis=1) ** 2
    shrinking = np.abs(change).max(axis=1) / room
    is_fast = shrinking < FAST_SHRINKING
    slowest = shrinking[is_fast].max(initial=EPSILON)
    moves, fast_change = np.zeros_like(pull), change * is_fast[:, None]
    for _ in range(math.ceil(math.log(EPSILON) / math.log(slowest)) + 1):
        moves = pull - (fast_change * (moves @ w.T)) @ w
        moves += q * ((q * moves).sum(axis=1) / room)[:, None]
    slow = np.flatnonzero(~is_fast)
    for batch in spans(len(slow), max(1, BATCH_CELLS // max(w.size, 1))):
        progress(0.0)
        at = slow[batch]
        curvature = np.eye(q.shape[1]) - q[at, :, None] * q[at, None] + (w.T * change[at, None]) @ w
        moves[at] = np.linalg.solve(curvature, pull[at, :, None])[..., 0]
    return moves


def _runners_up(fit: Fit) -> Matrix:
    """Each feature's second smallest and second largest value."""
    sample = fit.sample
    return np.array(
        [np.partition(sample.values(term), (1, -2))[[1, -2]] for term in sample.expressions[:-1]]
    ).T


def _divisor_ratios(problem: LeastSquares, x: Matrix, weights: Matrix, runners_up: Matrix) -> Matrix:
    """Each feature's divisor without each of these rows, over its divisor with them all."""
    summary, m = problem.summary, problem.m
    rest = summary.weight - weights
    if problem.scaling is Scaling.STANDARD:
        own = weights * (summary.weight / rest) * (x - summary.mean.hi[:-1]) ** 2
        squares = np.maximum(summary.centred_norms[:-1] ** 2 - own, 0)
        spread = np.sqrt(squares / (max(m - 2, 1) * rest / (m - 1)))
    elif problem.scaling is Scaling.NONE:
        spread = np.ones_like(x)
    else:
        low, high = summary.low[:-1], summary.high[:-1]
        spread = np.where(x == high, runners_up[1], high) - np.where(x == low, runners_up[0], low)
    return np.where(summary.varies[:-1] & (spread > 0), spread / problem.scales.divisor, 1.0)
