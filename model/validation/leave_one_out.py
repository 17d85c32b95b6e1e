"""Exact leave-one-out validation, without a refit for each row."""

from dataclasses import replace

import numpy as np

from model.base.arrays import Indices
from model.base.messages import refusal
from model.base.progress import Progress, at_share
from model.fit.fit import Fit
from model.solvers.reduction import summarise
from model.validation.folds import Score, held_out_score, refit
from model.validation.medians import enter_plainly, filled_columns
from model.validation.penalised_errors import penalised_errors

# Nearer to 1 than this, 1 − leverage has too few digits to divide by.
NEARLY_ALONE = 1e-6
# The cells that refits may go through for rows that are all but alone, and for those that the lasso needs.
ALONE_CELLS, LASSO_CELLS = 200_000_000, 20_000_000_000


def has_shortcut(fit: Fit) -> bool:
    """Whether `leave_one_out` applies. Other fits are refitted for every row."""
    problem, gaps = fit.problem, filled_columns(fit.sample)
    if problem.penalty_decides_all or fit.why_no_leverages or not (fit.basis and fit.exact.whitener):
        return False
    if fit.is_penalised and (gaps or problem.summary.absorption):
        return False
    # Beside its "was missing", a plain feature predicts alike whatever the median is.
    return fit.has_spare_rows and enter_plainly(fit.design, gaps)


def leave_one_out(fit: Fit, progress: Progress) -> Score:
    """For an exact fit. Without row i, its least-squares residual is eᵢ / (1 − hᵢ)."""
    sample, cells = fit.sample, fit.sample.count * len(fit.theta)
    assert fit.basis
    if fit.is_penalised:
        leverages = fit.basis.whitener.leverages(sample, progress) * sample.weights()
    else:
        leverages = fit.find_leverages(progress)
    is_alone = leverages > 1 - NEARLY_ALONE
    alone, others = np.flatnonzero(is_alone), np.flatnonzero(~is_alone)
    if fit.is_penalised and len(fit.problem.active):
        errors = penalised_errors(fit, others, progress)
    else:
        errors = fit.find_residuals(progress)[others] / (1 - leverages[others])
    is_known = ~np.isnan(errors)
    score, refitted = Score.of(errors[is_known], sample.weights(others[is_known])), others[~is_known]
    if len(refitted) * cells > LASSO_CELLS:
        raise refusal(
            "too_many_folds",
            "Leaving one row out takes {count:,} refits of the lasso here, which is too many. Use folds.",
            count=len(refitted),
        )
    # Where gaps are filled, every row is owed a prediction.
    if len(alone) * cells > ALONE_CELLS and not fit.design.filling:
        return score + _by_refitting(fit, refitted, progress) + Score(unpredicted=len(alone))
    return score + _by_refitting(fit, np.r_[refitted, alone], progress)


def _by_refitting(fit: Fit, positions: Indices, progress: Progress) -> Score:
    score = Score()
    for done, row in enumerate(positions[:, None]):
        watched = at_share(progress, done / len(positions))
        watched(0)
        training = fit.sample.without(row).refilled()
        problem = replace(fit.problem, summary=summarise(training, watched))
        held_out = fit.sample.subset(row).with_design(training.design)
        score += held_out_score(refit(training, problem, None, watched), held_out)
    return score
