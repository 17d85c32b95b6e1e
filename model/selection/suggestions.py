"""Features to add to the model, or to take from it, that would lower its validated error."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from model.analysis import Analysis
from model.base.messages import Message, listing, phrase, refusal
from model.base.parallel import SerialBlas
from model.base.progress import Progress, part_of, unwatched
from model.features.design import learn_design
from model.features.sample import Sample
from model.features.spelling import label
from model.features.terms import Name, Operation, Term, columns_of
from model.fit.fit import Fit
from model.selection.candidates import filling_all, find_candidates, is_usable, within_limit
from model.selection.columns import Columns, find_columns, narrowed
from model.selection.curves import WORTHWHILE
from model.selection.removals import weakest_terms
from model.selection.screening import screen
from model.solvers.penalty import NO_PENALTY
from model.solvers.reduction import summarise
from model.validation.curve import ROUNDING
from model.validation.folds import Score, shuffled
from model.validation.plan import Plan, plan_for
from model.validation.trials import Trial, fits_from, run_trials, too_few_rows

MOST_SUGGESTIONS = 8
MOST_REMOVALS = 3
# Otherwise the shapes of one strong column would fill the list.
MOST_SHAPES_OF_A_COLUMN = 3
MOST_FEATURES = 2000
SCREENED_ROWS = 40_000
SCREENED_CELLS = 4_000_000
SCREENED_ROWS_PER_FEATURE = 5
SPARE_ROWS = 3
# A category may leave this share of the held-out rows without a prediction, as its rare levels do.
MOST_UNPREDICTED = 0.1


@dataclass(frozen=True)
class Suggestion:
    term: Term
    # The validated RMSE after the change, and the share by which that is lower than now.
    rmse: float
    gain: float


@dataclass(frozen=True, eq=False)
class Suggestions:
    # Terms to add, and terms to remove. The largest gain comes first.
    found: tuple[Suggestion, ...]
    removals: tuple[Suggestion, ...]
    # What was tried, and what could not be judged.
    notes: tuple[Message, ...]


@SerialBlas.held()
def suggest(analysis: Analysis, plan: Plan | None = None, progress: Progress = unwatched) -> Suggestions:
    sample, settings = analysis.sample, analysis.settings
    _check(analysis)
    columns = find_columns(sample)
    fit = _screening_fit(analysis, columns, part_of(progress, 0, 3))
    candidates = find_candidates(filling_all(fit.sample), columns, fit.residuals * fit.sample.weights())
    screened = screen(fit, candidates, part_of(progress, 1, 3))
    notes = [phrase("Candidates tried: {count:,}.", count=candidates.tried), *columns.notes]
    if fit.sample.count < sample.count:
        notes.append(phrase("They were shortlisted on {rows:,} random rows.", rows=fit.sample.count))
    if candidates.is_partial:
        notes.append(phrase("There are too many columns or levels to try them all."))
    filled = filling_all(sample)
    usable = (term for term in screened.passed if is_usable(filled, term))
    added = list(itertools.islice(_varied(usable, MOST_SHAPES_OF_A_COLUMN), MOST_SUGGESTIONS))
    if doubtful := [label(term) for term in _varied(screened.doubtful, 1)]:
        notes.append(
            phrase("Not judged, as their gain rests on a few rows: {terms}.", terms=listing(doubtful))
        )
    removed, terms = weakest_terms(fit)[:MOST_REMOVALS], settings.spec.active_terms
    if not (added or removed):
        return Suggestions((), (), tuple(notes))
    models = [terms, *((*terms, term) for term in added), *(_without(terms, term) for term in removed)]
    trials = [Trial(model, (settings.penalty,)) for model in models]
    errors = run_trials(sample, settings, plan or plan_for(analysis), trials, part_of(progress, 2, 3))
    now, *after = errors.scores
    if not now.predicted:
        raise too_few_rows()
    if unjudged := [
        label(term) for term, score in zip(added, after, strict=False) if not _is_comparable(score, now)
    ]:
        notes.append(
            phrase(
                "Not judged, as too many held-out rows would have no prediction: {terms}.",
                terms=listing(unjudged),
            )
        )
    return Suggestions(
        _gainful(added, after[: len(added)], now),
        _gainful(removed, after[len(added) :], now),
        (*notes, *errors.notes),
    )


def _check(analysis: Analysis) -> None:
    if analysis.settings.spec.absorbed:
        raise refusal(
            "suggest_with_absorbed", "There are no suggestions for a model with an absorbed category."
        )
    if analysis.exact_fit.residual_degrees < SPARE_ROWS:
        raise too_few_rows()
    if len(analysis.sample.design.features) > MOST_FEATURES:
        raise refusal(
            "too_large_to_suggest",
            "Suggestions are for models of up to {limit:,} features.",
            limit=MOST_FEATURES,
        )


def _without(terms: Sequence[Term], gone: Term) -> tuple[Term, ...]:
    return tuple(term for term in terms if term != gone)


def _varied(terms: Iterable[Term], most: int) -> Iterator[Term]:
    """At most this many curves, and as many bends, on the same columns. None follows the column itself."""
    seen: Counter[tuple[Term, ...]] = Counter()
    bent: Counter[tuple[Term, ...]] = Counter()
    plain = set()
    for term in terms:
        columns = tuple(map(Name, sorted(columns_of(term))))
        counts = bent if isinstance(term, Operation) and term.operator in ("max", ">") else seen
        if isinstance(term, Name):
            plain.add(columns)
            yield term
        elif columns not in plain and counts[columns] < most:
            counts[columns] += 1
            yield term


def _is_comparable(score: Score, now: Score) -> bool:
    return score.predicted >= (1 - MOST_UNPREDICTED) * now.predicted


def _gainful(terms: Sequence[Term], scores: Sequence[Score], now: Score) -> tuple[Suggestion, ...]:
    found = []
    for term, score in zip(terms, scores, strict=True):
        # A row that loses its prediction counts as no better than it is now.
        lost = max(now.weight - score.weight, 0)
        if _is_comparable(score, now):
            rmse = math.sqrt((score.squares + lost * now.rmse**2) / (score.weight + lost))
            if rmse < now.rmse * (1 - WORTHWHILE):
                found.append(Suggestion(term, score.rmse, 1 - score.rmse / now.rmse))
    return tuple(sorted(found, key=lambda each: each.rmse))


def _screening_fit(analysis: Analysis, columns: Columns, progress: Progress) -> Fit:
    """Least squares, since what a penalty leaves in the residuals would flatter features that add nothing."""
    sample, summary, width = analysis.sample, analysis.problem.summary, len(analysis.sample.expressions)
    enough = max(min(SCREENED_ROWS, SCREENED_CELLS // width), SCREENED_ROWS_PER_FEATURE * width)
    if sample.count > enough:
        rows = sample.rows[shuffled(sample.count, analysis.settings.validation.seed) < enough]
        table = narrowed(sample, within_limit(columns), rows)
        sample = Sample(learn_design(table, sample.design.spec, slice(None)), table)
        summary = summarise(sample, progress)
    fit = next(fits_from(summary, sample, analysis.settings, [NO_PENALTY], refined=True))
    if fit.is_perfect or fit.rmse <= ROUNDING * summary.deviations[-1]:
        raise refusal("nothing_to_explain", "The model already fits perfectly, so there is nothing to add.")
    return fit
