"""Training and validation error against the polynomial degree."""

import numpy as np

from model.analysis import Analysis
from model.base.limits import MAX_MAGNITUDE, MIN_MAGNITUDE
from model.base.messages import phrase, refusal
from model.base.progress import Progress, unwatched
from model.features.builders import polynomial
from model.features.sample import Sample
from model.features.spelling import label
from model.features.terms import Term
from model.selection.powers import distinct_values, other_terms
from model.validation.curve import ValidationCurve, first_best
from model.validation.plan import Plan, plan_for
from model.validation.trials import Trial, require_spare_rows, run_trials

HIGHEST_DEGREE = 10
# A feature must lower the validated error by this share to be worth having.
WORTHWHILE = 1e-3


def degree_curve(
    analysis: Analysis, base: Term, plan: Plan | None = None, progress: Progress = unwatched
) -> ValidationCurve:
    """The model with `base` raised to each degree in turn, and its other terms as they are."""
    sample, settings = analysis.sample, analysis.settings
    highest = _highest_degree(sample, base)
    if highest < 2:
        raise refusal(
            "no_degrees", "Powers of {term} cannot add anything: choose another input.", term=label(base)
        )
    others, degrees = other_terms(settings.spec.active_terms, base), range(1, highest + 1)
    if len(others) >= sample.count:
        require_spare_rows(analysis)
    trials = [Trial((*others, *polynomial(sample.table, base, d)), (settings.penalty,)) for d in degrees]
    plan = plan or plan_for(analysis)
    errors = run_trials(sample, settings, plan, trials, progress)
    validated = errors.validated(reference=0)
    tolerance = WORTHWHILE
    if plan.is_in_time_order:
        # A power that won by luck bends a forecast ever further, so it must win by a standard error.
        tolerance = max(tolerance, (2 * max(errors.scores[0].predicted, 1)) ** -0.5)
    best = first_best(validated, tolerance, analysis.problem)
    notes = errors.notes
    if np.isnan(validated).any():
        notes += (phrase("The training rows are too few to validate the higher degrees."),)
    return ValidationCurve(np.array(degrees, dtype=float), errors.training, validated, notes, best)


def _highest_degree(sample: Sample, base: Term) -> int:
    """No higher than the values can tell apart, or than float64 can hold."""
    values = sample.values(base)
    largest, spread = float(np.abs(values).max()), float(np.ptp(values))
    highest = min(HIGHEST_DEGREE, distinct_values(sample, base, HIGHEST_DEGREE + 1) - 1)
    while highest > 1 and not (
        2 * largest < MAX_MAGNITUDE ** (1 / highest) and spread / 4 > MIN_MAGNITUDE ** (1 / highest)
    ):
        highest -= 1
    return highest
