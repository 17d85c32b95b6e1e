"""Scores several models on the same rows and folds, from one pass over the rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Indices, Matrix, Vector
from model.base.memo import Memo
from model.base.messages import Message, Refusal, refusal
from model.base.parallel import SerialBlas
from model.base.progress import Progress, at_share, part_of, unwatched
from model.features.design import learn_design, merged
from model.features.sample import Sample
from model.features.terms import Term
from model.fit.fit import Fit
from model.settings.settings import Settings
from model.solvers.penalty import Penalty
from model.solvers.problem import LeastSquares
from model.solvers.reduction import summarise
from model.solvers.solve import solve
from model.solvers.summary import Summary
from model.validation.budget import affordable, allows_shortcut
from model.validation.folds import Folds, Score, held_out_score
from model.validation.leave_one_out import leave_one_out
from model.validation.plan import Plan
from model.validation.second_file import file_score


@dataclass(frozen=True)
class Trial:
    """Some terms, to be fitted with each of some penalties."""

    terms: tuple[Term, ...]
    penalties: tuple[Penalty, ...]


@dataclass(frozen=True, eq=False)
class Errors:
    """One entry for each penalty of each trial."""

    # On all the rows.
    fits: Sequence[Fit]
    scores: Sequence[Score]
    notes: tuple[Message, ...] = ()

    @property
    def training(self) -> Vector:
        return np.array([fit.rmse for fit in self.fits])

    @property
    def scaled_thetas(self) -> Matrix:
        """A row of the features' θ for each entry, where all have the same terms."""
        return np.array([fit.scaled_theta[1:] for fit in self.fits])

    def validated(self, reference: int) -> Vector:
        """NaN for a model that cannot predict the held-out rows that the reference can."""
        predicted = self.scores[reference].predicted
        return np.array([score.rmse if score.predicted == predicted else np.nan for score in self.scores])


def too_few_rows() -> Refusal:
    return refusal("too_few_to_try", "There are too few rows to validate this many features.")


def require_spare_rows(analysis: Analysis) -> None:
    """Without a penalty, independent rows say nothing about each other."""
    if not (analysis.exact_fit.has_spare_rows or analysis.settings.penalty):
        raise too_few_rows()


def fits_from(
    summary: Summary,
    sample: Sample,
    settings: Settings,
    penalties: Sequence[Penalty],
    refined: bool = False,
    progress: Progress = unwatched,
) -> Iterator[Fit]:
    """Errors are read to a few digits, which the summary gives with no refining pass over the rows."""
    problem = LeastSquares(summary, sample.design.spec.intercept, settings.scaling)
    memo = Memo()
    for penalty in penalties:
        penalised = replace(problem, penalty=penalty)
        yield Fit(
            sample, penalised, solve(penalised, sample if refined else None, at_share(progress, 1), memo)
        )


@dataclass(frozen=True, eq=False)
class _Model:
    """A trial, and where its features stand among those of all the trials."""

    sample: Sample
    places: Indices
    penalties: tuple[Penalty, ...]

    def narrow(self, summary: Summary) -> Summary:
        is_whole = np.array_equal(self.places, np.arange(summary.feature_count))
        return summary if is_whole else summary.select(self.places)

    def on(self, rows: Sample) -> Sample:
        """These rows with only the trial's features, and with their gaps filled as they are."""
        return rows.with_design(replace(self.sample.design, filling=rows.design.filling))


# Over so many small factorisations, BLAS's threads mostly wait for each other.
@SerialBlas.held()
def run_trials(
    sample: Sample, settings: Settings, plan: Plan, trials: Sequence[Trial], progress: Progress
) -> Errors:
    """Every term must be defined in every row of the sample."""
    if sample.count < 3:
        raise too_few_rows()
    sample, models = _combined(sample, trials)
    penalties = [penalty for trial in trials for penalty in trial.penalties]

    def whole_fits(summary: Summary, refined: bool = False) -> list[Fit]:
        return [
            fit
            for model in models
            for fit in fits_from(model.narrow(summary), model.sample, settings, model.penalties, refined)
        ]

    if plan.file or allows_shortcut(sample, plan, penalties):
        # The formula of leave-one-out divides by 1 − leverage, which needs every digit.
        fits = whole_fits(summarise(sample, at_share(progress, 0)), refined=sample.is_small or not plan.file)
        watchers = [part_of(progress, done, len(fits)) for done in range(len(fits))]
        scores = [
            file_score(fit, plan.file, watched) if plan.file else leave_one_out(fit, watched)
            for fit, watched in zip(fits, watchers, strict=True)
        ]
        return Errors(fits, scores)
    plan, notes = affordable(sample, plan, len(penalties))
    folds = plan.folds(sample, part_of(progress, 0, 2))
    scores = _scores(folds, models, settings, part_of(progress, 1, 2))
    return Errors(whole_fits(summarise(sample, at_share(progress, 1))), scores, notes)


def _scores(folds: Folds, models: Sequence[_Model], settings: Settings, progress: Progress) -> list[Score]:
    scores = [Score()] * sum(len(model.penalties) for model in models)
    for done, fold in enumerate(folds.each(progress)):
        place = 0
        for model in models:
            held_out = model.on(fold.held_out)
            summary = fold.held_out_summary and model.narrow(fold.held_out_summary)
            for fit in fits_from(
                model.narrow(fold.summary), model.on(fold.training), settings, model.penalties
            ):
                progress((done + place / len(scores)) / len(folds.parts))
                scores[place] += held_out_score(fit, held_out, summary)
                place += 1
    return scores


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
            trial.penalties,
        )
        for design, trial in zip(designs, trials, strict=True)
    ]
    terms = dict.fromkeys(term for trial in trials for term in trial.terms)
    return sample.with_design(merged(spec.with_terms(terms), list(features.values()), designs)), models
