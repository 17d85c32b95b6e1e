"""The errors, and every θ, against the λ of ridge or of the lasso."""

import math
from dataclasses import replace

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Vector, norms, singular_values
from model.base.double import Double
from model.base.figures import figure, rounded
from model.base.messages import phrase, refusal
from model.base.progress import Progress, at_share, part_of, unwatched
from model.solvers.lasso.path import lasso_grid, lasso_path
from model.solvers.problem import LeastSquares
from model.validation.budget import affordable
from model.validation.curve import ValidationCurve, first_best
from model.validation.lasso_scores import score_lassos
from model.validation.plan import Plan, plan_for, predict_held_out
from model.validation.trials import Trial, fits_from, run_trials, too_few_rows

MOST_RIDGES = 28
# From this many features, λ is tried at fewer values.
MANY_FEATURES = 200
# A validation file is scored anew for each λ₁, so it gets fewer.
LASSOS, LASSOS_ON_A_FILE = 100, 41
# A whole path costs about as much as this many fits.
FITS_IN_A_PATH = 3
# An error counts as no less than this share of its lower neighbour.
DEEPEST_DIP = 0.8


def ridge_curve(
    analysis: Analysis, plan: Plan | None = None, progress: Progress = unwatched
) -> ValidationCurve:
    """The first point is λ = 0. Any lasso penalty stays as it is."""
    settings = analysis.settings
    _require_features(analysis)
    ridges = (0.0, *_ridges(analysis.problem))
    trial = Trial(
        settings.spec.active_terms, tuple(replace(settings.penalty, ridge=ridge) for ridge in ridges)
    )
    errors = run_trials(analysis.sample, settings, plan or plan_for(analysis), [trial], progress)
    validated = errors.validated(reference=-1)
    best, notes = first_best(_without_dips(validated), 0, analysis.problem), errors.notes
    if validated[lowest := first_best(validated, 0, analysis.problem)] < validated[best]:
        dip = phrase("The lone dip at λ = {ridge} is the luck of these rows.", ridge=figure(ridges[lowest]))
        notes = (*notes, dip)
    # How much the model overfits without ridge is the point of the curve, so that is kept on the axis.
    landmark = float(np.fmin(1.05 * validated[0], 4 * validated[best]))
    return ValidationCurve(
        np.array(ridges), errors.training, validated, notes, best, None, errors.scaled_thetas, landmark
    )


def _without_dips(errors: Vector) -> Vector:
    """As λ grows, the wild prediction of one held-out row can cross its true value, and make a lone dip."""
    floors = np.zeros_like(errors)
    floors[1:-1] = DEEPEST_DIP * np.minimum(errors[:-2], errors[2:])
    return np.where(floors > errors, floors, errors)


def lasso_curve(
    analysis: Analysis, plan: Plan | None = None, progress: Progress = unwatched
) -> ValidationCurve:
    """At the last point every feature is dropped. Any ridge penalty stays as it is."""
    sample, settings, problem = analysis.sample, analysis.settings, analysis.problem
    _require_features(analysis)
    if sample.count < 3:
        raise too_few_rows()
    plan, notes = affordable(sample, plan or plan_for(analysis), FITS_IN_A_PATH)
    lassos = _lassos(problem, LASSOS_ON_A_FILE if plan.file else LASSOS)
    penalties = tuple(replace(settings.penalty, lasso=lasso) for lasso in lassos.tolist())
    if plan.file:
        errors = run_trials(sample, settings, plan, [Trial(settings.spec.active_terms, penalties)], progress)
        validated, standard_errors = errors.validated(reference=-1), np.full(len(lassos), np.nan)
    else:
        folds = plan.folds(sample, part_of(progress, 0, 2))
        scores = score_lassos(folds, problem, lassos, part_of(progress, 1, 2))
        validated, standard_errors = scores.rmse, scores.standard_error
    # Of equal errors, the simpler model's comes first.
    best = len(lassos) - 1 - first_best(validated[::-1], 0, problem)
    margin = standard_errors[best]
    if plan.refits(sample.count) == 1:
        fit = next(fits_from(problem.summary, sample, settings, [penalties[best]]))
        margin = predict_held_out(fit, plan, at_share(progress, 1)).standard_error
    simplest = int(np.flatnonzero(validated <= validated[best] + np.nan_to_num(margin))[-1])
    thetas, summary = lasso_path(problem, lassos, at_share(progress, 1)), problem.summary
    training = np.sqrt([summary.residual_sum(Double.of(theta)) / summary.weight for theta in thetas])
    scaled = thetas[:, 1:] * problem.scales.divisor
    return ValidationCurve(lassos, training, validated, notes, best, simplest, scaled, validated[simplest])


def _require_features(analysis: Analysis) -> None:
    if not len(analysis.problem.active):
        raise refusal("nothing_to_shrink", "A penalty shrinks the θ of features, and this model has none.")


def _lassos(problem: LeastSquares, count: int) -> Vector:
    """Rising values with few digits, of which the last is still large enough to drop every feature."""
    return np.array([rounded(1.01 * lasso, 3) for lasso in lasso_grid(problem, count)[::-1].tolist()])


def _ridges(problem: LeastSquares) -> list[float]:
    """Round values, from too small to matter to large enough to shrink every θ."""
    features = problem.x[:, int(problem.intercept) :]
    values = singular_values(features[int(problem.intercept) :])
    weakest = values[values > 1e-7 * values[0]].min(initial=math.inf) ** 2
    sizes = norms(features) ** 2
    if not sizes.any():
        return [1.0]
    top = min(99, math.ceil(math.log10(10 * sizes.max())))
    bottom = max(-280, math.floor(math.log10(min(weakest / 100, sizes[sizes > 0].min() / problem.m / 100))))
    most = MOST_RIDGES * 2 // 3 if len(sizes) >= MANY_FEATURES else MOST_RIDGES
    decades = range(min(bottom, top - 1), top)
    steps = next((steps for steps in ((1, 2, 5), (1, 3)) if len(steps) * len(decades) <= most), (1,))
    stride = math.ceil(len(decades) / most)
    return [float(f"{step}e{decade}") for decade in decades[::stride] for step in steps]
