"""Exact leave-one-out validation, without a refit for each row."""

import math
from dataclasses import replace

import numpy as np

from model.base.arrays import EPSILON, Indices, Matrix, Vector, norms
from model.base.parallel import spans
from model.base.progress import Progress, at_share
from model.features.scaling import Scaling
from model.fit.fit import Fit
from model.solvers.problem import LeastSquares
from model.solvers.reduction import summarise
from model.validation.folds import Score, held_out_score, refit
from model.validation.medians import enter_plainly, filled_columns

# Nearer to 1 than this, 1 − leverage has too few digits to divide by.
NEARLY_ALONE = 1e-6
REFIT_CELLS = 200_000_000
BATCH_CELLS = 500_000
# A correction that shrinks at least this fast is iterated, which is far cheaper than solving for it.
FAST_SHRINKING = 0.1


def has_shortcut(fit: Fit) -> bool:
    """Whether `leave_one_out` applies. Other fits are refitted for every row."""
    problem, gaps = fit.problem, filled_columns(fit.sample)
    if problem.penalty.lasso or problem.penalty_decides_all or fit.why_no_leverages:
        return False
    if fit.is_penalised and (gaps or problem.summary.absorption):
        return False
    # Beside its "was missing", a plain feature predicts alike whatever the median is.
    return fit.has_spare_rows and enter_plainly(fit.design, gaps)


def leave_one_out(fit: Fit, progress: Progress) -> Score:
    """For an exact fit on a basis. Without row i, its residual is eᵢ / (1 − hᵢ)."""
    sample, ridge = fit.sample, fit.problem.penalty.ridge
    assert fit.basis
    if fit.is_penalised:
        leverages = fit.basis.whitener.leverages(sample, progress) * sample.weights()
    else:
        leverages = fit.find_leverages(progress)
    is_alone = leverages > 1 - NEARLY_ALONE
    alone, others = np.flatnonzero(is_alone), np.flatnonzero(~is_alone)
    if ridge and (fit.problem.scaling is not Scaling.NONE or sample.is_weighted) and len(fit.problem.active):
        errors = _rescaled_ridge_errors(fit, others, progress)
    else:
        errors = fit.find_residuals(progress)[others] / (1 - fit.find_leverages(progress)[others])
    score = Score.of(errors, sample.weights(others))
    if len(alone) * sample.count * len(fit.theta) > REFIT_CELLS:
        return score + Score(unpredicted=len(alone))
    for done, row in enumerate(alone[:, None]):
        watched = at_share(progress, done / len(alone))
        watched(0)
        training = sample.without(row).refilled()
        without_row = refit(
            training, replace(fit.problem, summary=summarise(training, watched)), None, watched
        )
        score += held_out_score(without_row, sample.subset(row).with_design(training.design))
    return score


def _rescaled_ridge_errors(fit: Fit, positions: Indices, progress: Progress) -> Vector:
    """Leaving a row out also changes the scales, and with them the penalty, so each row has its own solve."""
    whitener, problem, sample = fit.exact.whitener, fit.problem, fit.sample.subset(positions)
    assert whitener
    residuals = fit.find_residuals(progress)[positions]
    roots = math.sqrt(problem.penalty.ridge) * problem.column_divisors
    w, theta = whitener.matrix[1:] * roots[:, None], fit.precise_theta.hi[1:] * roots
    runners_up = _runners_up(fit)

    def work(span: slice) -> Vector:
        watched = at_share(progress, span.start / sample.count)
        q, weights = whitener.whiten(sample, span).T, sample.weights(span)[:, None]
        x = sample.block(sample.expressions[:-1], span)[1:].T
        change = _divisor_ratios(problem, x, weights, runners_up) ** 2 - 1
        pull = q * weights * residuals[span, None] + (change * theta) @ w
        moves = _moves(q * np.sqrt(weights), w, change, pull, watched)
        errors: Vector = residuals[span] + (q * moves).sum(axis=1)
        return errors

    return sample.collect(work, 8 * len(theta), progress)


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
    """Each of the problem's column divisors without each of these rows, over that with them all."""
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
    ratios = np.where(summary.varies[:-1] & (spread > 0), spread / problem.scales.divisor, 1.0)
    return ratios * np.sqrt(rest / (m - 1) / summary.mean_weight)
