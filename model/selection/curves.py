"""Training and validation error against the polynomial degree, and against λ."""

import math
from dataclasses import dataclass

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Vector, norms, singular_values
from model.base.limits import MAX_MAGNITUDE, MIN_MAGNITUDE
from model.base.messages import Message, phrase, refusal
from model.base.progress import Progress, unwatched
from model.features.builders import polynomial
from model.features.sample import Sample
from model.features.spelling import label
from model.features.terms import Term
from model.selection.powers import distinct_values, other_terms
from model.selection.trials import Trial, require_spare_rows, run_trials, too_few_rows
from model.solvers.problem import LeastSquares

HIGHEST_DEGREE = 10
# A feature must lower the validated error by this share to be worth having.
WORTHWHILE = 1e-3
# Errors below this share of the target's spread differ only by rounding.
ROUNDING = 1e-9
MOST_RIDGES = 28
# From this many features, λ is tried at fewer values.
MANY_FEATURES = 200


@dataclass(frozen=True, eq=False)
class ValidationCurve:
    """Errors are RMSE, and NaN where a model cannot predict the held-out rows that the others do."""

    x: Vector
    training: Vector
    validated: Vector
    notes: tuple[Message, ...] = ()
    # The place of the point to take, on a curve that has one.
    best: int | None = None

    @property
    def ceiling(self) -> float:
        """Errors above this are too large to share an axis with those that matter."""
        return max(2 * float(np.nanmin(self.validated)), 1.25 * float(self.training[0]))


def degree_curve(analysis: Analysis, base: Term, progress: Progress = unwatched) -> ValidationCurve:
    """The model with `base` raised to each degree in turn, and its other terms as they are."""
    sample, settings = analysis.sample, analysis.settings
    require_spare_rows(analysis)
    highest = _highest_degree(sample, base)
    if highest < 2:
        raise refusal(
            "no_degrees", "Powers of {term} cannot add anything: choose another input.", term=label(base)
        )
    others, degrees = other_terms(settings.spec.active_terms, base), range(1, highest + 1)
    trials = [
        Trial((*others, *polynomial(sample.table, base, d)), (settings.penalty.ridge,)) for d in degrees
    ]
    errors = run_trials(sample, settings, trials, progress)
    validated = errors.validated(reference=0)
    best = _first_best(validated, WORTHWHILE, analysis.problem)
    notes = errors.notes
    if np.isnan(validated).any():
        notes += (phrase("The training rows are too few to validate the higher degrees."),)
    return ValidationCurve(np.array(degrees, dtype=float), errors.training, validated, notes, best)


def ridge_curve(analysis: Analysis, progress: Progress = unwatched) -> ValidationCurve:
    """The first point is λ = 0."""
    settings = analysis.settings
    if not len(analysis.problem.active):
        raise refusal("nothing_to_shrink", "Ridge shrinks the θ of features, and this model has none.")
    ridges = (0.0, *_ridges(analysis.problem))
    errors = run_trials(analysis.sample, settings, [Trial(settings.spec.active_terms, ridges)], progress)
    validated = errors.validated(reference=-1)
    best = _first_best(validated, 0, analysis.problem)
    return ValidationCurve(np.array(ridges), errors.training, validated, errors.notes, best)


def _first_best(validated: Vector, tolerance: float, problem: LeastSquares) -> int:
    if np.isnan(validated).all():
        raise too_few_rows()
    rounding = ROUNDING * problem.summary.deviations[-1]
    return int(np.argmax(validated <= np.nanmin(validated) * (1 + tolerance) + rounding))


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
