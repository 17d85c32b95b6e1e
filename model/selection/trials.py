"""Scores several models on the same rows and folds, from one pass over the rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Indices, Vector
from model.base.memo import Memo
from model.base.messages import Message, Refusal, refusal
from model.base.parallel import SerialBlas
from model.base.progress import Progress, part_of
from model.features.design import Design, learn_design
from model.features.sample import Sample
from model.features.terms import Term
from model.fit.fit import Fit
from model.selection.budget import affordable, allows_shortcut
from model.settings.settings import Settings
from model.solvers.problem import LeastSquares
from model.solvers.reduction import summarise
from model.solvers.solve import solve
from model.solvers.summary import Summary, merge
from model.validation.folds import Score, held_out_score, make_folds
from model.validation.leave_one_out import leave_one_out


@dataclass(frozen=True)
class Trial:
    """Some terms, to be fitted with each of some λ."""

    terms: tuple[Term, ...]
    ridges: tuple[float, ...]


@dataclass(frozen=True, eq=False)
class Errors:
    """One entry for each λ of each trial."""

    training: Vector
    scores: Sequence[Score]
    notes: tuple[Message, ...] = ()

    def validated(self, reference: int) -> Vector:
        """NaN for a model that cannot predict the held-out rows that the reference can."""
        predicted = self.scores[reference].predicted
        return np.array([score.rmse if score.predicted == predicted else np.nan for score in self.scores])


def too_few_rows() -> Refusal:
    return refusal("too_few_to_try", "There are too few rows to validate this many features.")


def require_spare_rows(analysis: Analysis) -> None:
    """Without ridge, independent rows say nothing about each other."""
    if analysis.exact_fit.rank == analysis.sample.count and not analysis.settings.penalty.ridge:
        raise too_few_rows()


def fits_from(
    summary: Summary, sample: Sample, settings: Settings, ridges: Sequence[float], refined: bool = False
) -> Iterator[Fit]:
    """Errors are read to a few digits, which the summary gives with no refining pass over the rows."""
    problem = LeastSquares(summary, settings.spec.intercept, settings.scaling)
    memo = Memo()
    for ridge in ridges:
        penalised = replace(problem, penalty=replace(settings.penalty, ridge=ridge))
        yield Fit(sample, penalised, solve(penalised, sample if refined else None, memo=memo))


# Over so many small factorisations, BLAS's threads mostly wait for each other.
@SerialBlas.held()
def run_trials(sample: Sample, settings: Settings, trials: Sequence[Trial], progress: Progress) -> Errors:
    """Every term must be defined in every row of the sample."""
    if sample.count < 3:
        raise too_few_rows()
    sample, models = _combined(sample, trials)
    ridges = [ridge for trial in trials for ridge in trial.ridges]
    if allows_shortcut(sample, settings.validation, len(ridges), any(ridges)):
        return _leaving_one_out(sample, settings, models, progress)
    choice, notes = affordable(sample, settings.validation, len(ridges))
    folds = make_folds(sample, choice, part_of(progress, 0, 2))
    scores, steps = [Score()] * len(ridges), len(folds.parts) * len(ridges)
    for fold, training in enumerate(folds.training_summaries()):
        place = 0
        for model in models:
            held_out = folds.samples[fold].with_design(model.sample.design)
            summary = model.narrow(folds.summaries[fold])
            for fit in model.fits(training, settings):
                progress((steps + fold * len(ridges) + place) / (2 * steps))
                scores[place] += held_out_score(fit, held_out, summary)
                place += 1
    whole = merge(folds.summaries)
    return Errors(
        np.array([fit.rmse for model in models for fit in model.fits(whole, settings)]), scores, notes
    )


@dataclass(frozen=True, eq=False)
class _Model:
    """A trial, and where its features stand among those of all the trials."""

    sample: Sample
    places: Indices
    ridges: tuple[float, ...]

    def narrow(self, summary: Summary) -> Summary:
        is_whole = np.array_equal(self.places, np.arange(summary.feature_count))
        return summary if is_whole else summary.select(self.places)

    def fits(self, summary: Summary, settings: Settings, refined: bool = False) -> Iterator[Fit]:
        return fits_from(self.narrow(summary), self.sample, settings, self.ridges, refined)


def _combined(sample: Sample, trials: Sequence[Trial]) -> tuple[Sample, list[_Model]]:
    """The sample with every trial's features. Each trial decides its own baselines, as a fit would."""
    table, spec, rows = sample.table, sample.design.spec, sample.table_rows()
    designs = [learn_design(table, spec.with_terms(trial.terms), rows) for trial in trials]
    features = {feature.expression: feature for design in designs for feature in design.features}
    places = {expression: place for place, expression in enumerate(features)}
    models = [
        _Model(
            sample.with_design(design),
            np.array([places[feature.expression] for feature in design.features], dtype=np.intp),
            trial.ridges,
        )
        for design, trial in zip(designs, trials, strict=True)
    ]
    terms = tuple(dict.fromkeys(term for trial in trials for term in trial.terms))
    levels = {name: found for design in designs for name, found in design.levels.items()}
    return sample.with_design(Design(spec.with_terms(terms), tuple(features.values()), levels)), models


def _leaving_one_out(sample: Sample, settings: Settings, models: list[_Model], progress: Progress) -> Errors:
    summary, count = summarise(sample, progress), sum(len(model.ridges) for model in models)
    # The formula divides by 1 − leverage, which needs every digit.
    fits = (fit for model in models for fit in model.fits(summary, settings, refined=True))
    found = [(fit.rmse, leave_one_out(fit, part_of(progress, done, count))) for done, fit in enumerate(fits)]
    return Errors(np.array([rmse for rmse, _ in found]), [score for _, score in found])
