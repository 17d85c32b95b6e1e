"""Tells overfitting from the gap that any model shows between its own rows and unseen ones.

A model overfits only if a more restrained one is seen to do clearly better on the unseen rows.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from model.analysis import Analysis
from model.base.figures import figure, rounded
from model.base.messages import Message, Offer, Refusal, phrase, warning
from model.base.progress import Progress, at_share
from model.fit.fit import Fit
from model.solvers.penalty import Penalty
from model.validation.folds import Fold, Folds, Score, held_out_score
from model.validation.penalty_curves import lasso_curve, ridge_curve
from model.validation.plan import Plan
from model.validation.trials import fits_from

# With a smaller ratio of the validated error to the training error, no remedy is looked for.
SUSPICIOUS_RATIO = 1.4
# A remedy leaves at most this share of the validated error.
CLEARLY_BETTER = 0.8
# A larger model gets two values of λ rather than whole curves. They are shares of a feature's sum of squares.
MOST_FEATURES_FOR_CURVES = 100
QUICK_RIDGES = (0.003, 0.1)
# Where the refits take this many multiplications, one fold of at least so many rows screens the remedies.
SLOW_REFITS, FEWEST_SCREENING_ROWS = 5e10, 100
# A remedy passes if it leaves at most this share of that fold's error.
PROMISING = 0.92


def find_overfitting(
    analysis: Analysis,
    plan: Plan,
    score: Score,
    score_of: Callable[[Fit], Score],
    folds: Callable[[], Folds],
    progress: Progress,
) -> Message | None:
    """The warning offers the remedy that was tried, with the error that taking it gives."""
    fit, now = analysis.exact_fit, analysis.settings.penalty
    spread = fit.problem.summary.deviations[-1]
    if not (spread and score.rmse > max(SUSPICIOUS_RATIO * fit.rmse, 1e-8 * spread)):
        return None
    stronger = [p for p in _remedies(analysis, plan, progress) if p.ridge > now.ridge or p.lasso > now.lasso]
    if stronger and _is_worth_screening(fit, plan):
        with suppress(Refusal):
            stronger = _promising(analysis, stronger, next(folds().each(progress)), progress)
    fits = fits_from(fit.problem.summary, fit.sample, analysis.settings, stronger, True, progress)
    errors = {}
    for remedy in fits:
        with suppress(Refusal):
            if (tried := score_of(remedy)).predicted >= score.predicted:
                errors[remedy.problem.penalty] = tried.rmse
    best = min(errors, key=errors.__getitem__, default=None)
    if best is None or errors[best] > CLEARLY_BETTER * score.rmse:
        return None
    if best.lasso > now.lasso:
        offer = Offer(phrase("Use the lasso (λ₁ = {lasso})", lasso=figure(best.lasso)), {"lasso": best.lasso})
    else:
        offer = Offer(phrase("Use ridge (λ = {ridge:g})", ridge=best.ridge), {"ridge": best.ridge})
    figures = {
        "validated": figure(score.rmse),
        "training": figure(fit.rmse),
        "remedied": figure(errors[best]),
    }
    if plan.is_in_time_order:
        # A penalty also flattens a trend, which helps if the trend has slowed.
        return warning(
            "overfit",
            "The RMSE is {validated} on the last rows, against {training} in training: the model overfits, "
            "or the pattern has changed. A penalty lowers the first to {remedied}.",
            **figures,
        ).offering(offer)
    return warning(
        "overfit",
        "The model overfits: its RMSE is {validated} on unseen rows, against {training} on its own. "
        "A penalty lowers the first to {remedied}.",
        **figures,
    ).offering(offer)


def _is_worth_screening(fit: Fit, plan: Plan) -> bool:
    m, n = fit.sample.count, fit.problem.summary.feature_count
    refits = plan.refits(m)
    return 2 < refits <= m / FEWEST_SCREENING_ROWS and refits * min(m, n) ** 2 * n > SLOW_REFITS


def _promising(analysis: Analysis, remedies: list[Penalty], fold: Fold, progress: Progress) -> list[Penalty]:
    """The remedy that does best on this fold, if it helps there."""
    settings = analysis.settings
    fits = fits_from(fold.summary, fold.training, settings, [settings.penalty, *remedies], progress=progress)
    now, *errors = (held_out_score(fit, fold.held_out, fold.held_out_summary, progress).rmse for fit in fits)
    return [] if min(errors) > PROMISING * now else [remedies[errors.index(min(errors))]]


def _remedies(analysis: Analysis, plan: Plan, progress: Progress) -> Iterator[Penalty]:
    now, problem = analysis.settings.penalty, analysis.problem
    if len(problem.active) > MOST_FEATURES_FOR_CURVES or not analysis.sample.is_small:
        size = float((problem.column_norms[int(problem.intercept) :] ** 2).mean())
        yield from (replace(now, ridge=rounded(share * size, 1)) for share in QUICK_RIDGES)
        return
    for name, make in (("ridge", ridge_curve), ("lasso", lasso_curve)):
        with suppress(Refusal):
            curve = make(analysis, plan, at_share(progress, 1))
            yield replace(now, **{name: float(curve.x[curve.best])})
