"""Features that are not yet in the model and would lower its validated error."""

import itertools
from dataclasses import dataclass, replace

import numpy as np

from model.analysis import Analysis
from model.base.messages import Message, listing, phrase, refusal
from model.base.parallel import SerialBlas
from model.base.progress import Progress, part_of, unwatched
from model.features.design import learn_design
from model.features.sample import Sample
from model.features.terms import Term, columns_of
from model.fit.fit import Fit
from model.selection.candidates import MOST_NEW_COLUMNS, find_candidates, is_usable, unused_columns
from model.selection.curves import ROUNDING, WORTHWHILE
from model.selection.screening import screen
from model.selection.trials import Trial, fits_from, run_trials, too_few_rows
from model.settings.settings import Settings
from model.solvers.reduction import summarise
from model.validation.folds import shuffled

MOST_SUGGESTIONS = 8
MOST_FEATURES = 2000
SCREENED_ROWS = 40_000
SCREENED_CELLS = 4_000_000
SCREENED_ROWS_PER_FEATURE = 5
SPARE_ROWS = 3


@dataclass(frozen=True)
class Suggestion:
    term: Term
    # The validated RMSE with the term, and the share by which that is lower than without it.
    rmse: float
    gain: float


@dataclass(frozen=True, eq=False)
class Suggestions:
    # The largest gain first.
    found: tuple[Suggestion, ...]
    # What was tried, and what was not.
    notes: tuple[Message, ...]


@SerialBlas.held()
def suggest(analysis: Analysis, progress: Progress = unwatched) -> Suggestions:
    sample, settings = analysis.sample, analysis.settings
    fit = _screening_fit(analysis, part_of(progress, 0, 3))
    candidates = find_candidates(fit.sample, fit.residuals)
    notes = [phrase("Candidates tried: {count:,}.", count=candidates.tried)]
    if fit.sample.count < sample.count:
        notes.append(phrase("They were shortlisted on {rows:,} random rows.", rows=fit.sample.count))
    if candidates.is_partial:
        notes.append(phrase("There are too many columns or levels to try them all."))
    if candidates.leaks:
        notes.append(
            phrase("Not tried, as they restate the target: {names}.", names=listing(candidates.leaks))
        )
    passed = (term for term in screen(fit, candidates, part_of(progress, 1, 3)) if is_usable(sample, term))
    shortlist = list(itertools.islice(passed, MOST_SUGGESTIONS))
    if not shortlist:
        return Suggestions((), tuple(notes))
    additions = [(), *((term,) for term in shortlist)]
    trials = [Trial((*settings.spec.active_terms, *added), (settings.penalty.ridge,)) for added in additions]
    errors = run_trials(sample, settings, trials, part_of(progress, 2, 3))
    now, *after = errors.validated(reference=0).tolist()
    found = [
        Suggestion(term, rmse, 1 - rmse / now)
        for term, rmse in zip(shortlist, after, strict=True)
        if rmse < now * (1 - WORTHWHILE)
    ]
    return Suggestions(tuple(sorted(found, key=lambda each: each.rmse)), (*notes, *errors.notes))


def _screening_fit(analysis: Analysis, progress: Progress) -> Fit:
    """Least squares, since what ridge leaves in the residuals would flatter features that add nothing."""
    sample, width = analysis.sample, len(analysis.sample.expressions)
    if sample.count < analysis.exact_fit.rank + SPARE_ROWS:
        raise too_few_rows()
    if width > MOST_FEATURES + 1:
        raise refusal(
            "too_large_to_suggest",
            "Suggestions are for models of up to {limit:,} features.",
            limit=MOST_FEATURES,
        )
    enough = max(min(SCREENED_ROWS, SCREENED_CELLS // width), SCREENED_ROWS_PER_FEATURE * width)
    summary = analysis.problem.summary
    if sample.count > enough:
        sample = _random_rows(sample, enough, analysis.settings)
        summary = summarise(sample, progress)
    fit = next(fits_from(summary, sample, analysis.settings, [0.0], refined=True))
    if fit.exact.is_perfect or fit.rmse <= ROUNDING * summary.deviations[-1]:
        raise refusal("nothing_to_explain", "The model already fits perfectly, so there is nothing to add.")
    return fit


def _random_rows(sample: Sample, count: int, settings: Settings) -> Sample:
    rows = sample.table_rows(np.flatnonzero(shuffled(sample.count, settings.validation.seed) < count))
    table, design = sample.table, sample.design
    spare = (column.name for column in unused_columns(sample)[: MOST_NEW_COLUMNS + 1])
    names = dict.fromkeys([*columns_of(design.target), *design.inputs, *spare])
    # Each column is read for many candidates, so its rows are gathered once.
    columns = [replace(column, values=column.values[rows]) for column in map(table.column, names)]
    small = replace(table, columns=tuple(columns))
    return Sample(learn_design(small, design.spec, slice(None)), small)
