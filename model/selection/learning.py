"""Training and validation error against the number of training rows."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Indices, Vector
from model.base.double import Double
from model.base.messages import phrase, refusal
from model.base.parallel import SerialBlas
from model.base.progress import Progress, at_share, part_of, unwatched
from model.features.replay import has_unseen_level
from model.features.sample import Sample
from model.fit.fit import Fit
from model.solvers.reduction import summarise
from model.solvers.summary import Summary, complements, merge
from model.validation.budget import affordable
from model.validation.curve import ValidationCurve
from model.validation.folds import shuffled, split
from model.validation.plan import Plan, plan_for
from model.validation.second_file import predict_file
from model.validation.trials import fits_from, require_spare_rows, too_few_rows

POINTS = 10
# With up to this many rows, the curve has a point for every number of them from 1.
FEW_ROWS = 30


@SerialBlas.held()
def learning_curve(
    analysis: Analysis, plan: Plan | None = None, progress: Progress = unwatched
) -> ValidationCurve:
    """Each point trains on more rows of every training part, and all are scored on the same rows.

    Where the rows are too few to decide every θ, the shortest θ stands in, as it does in the model itself.
    """
    settings = analysis.settings
    if settings.spec.absorbed:
        raise refusal("learning_with_absorbed", "There is no learning curve with an absorbed category.")
    require_spare_rows(analysis)
    if analysis.sample.count < 3:
        raise too_few_rows()
    # Merging the summaries of a point costs about two more fits.
    plan, notes = affordable(analysis.sample, plan or plan_for(analysis), 3 * POINTS)
    sample, watched = plan.ordered(analysis.sample), part_of(progress, 0, 2)
    parts, refits = _parts(sample.count, plan), plan.refits(sample.count)
    held_out = [_rows_of_file(analysis.exact_fit, plan, progress)] if plan.file else None
    held_out = held_out or [sample.subset(np.sort(part)) for part in parts[:refits]]
    held_summaries: Sequence[Summary | None] = [None] * refits
    if sample.count <= FEW_ROWS:
        points = list(_row_by_row(sample, parts, plan))
    else:
        grown = list(_growing_summaries(sample, growing_parts(parts, analysis.exact_fit.rank), watched))
        points = [list(_training_summaries(summaries, refits)) for summaries in grown]
        held_summaries = grown[-1][:refits]

    def fits_at(point: int) -> list[Fit]:
        progress(0.5 + point % len(points) / len(points) / 2)
        return [next(fits_from(summary, sample, settings, [settings.penalty])) for summary in points[point]]

    last = fits_at(-1)
    scored = [
        _predictable(*each, at_share(progress, 0.5))
        for each in zip(last, held_out, held_summaries, strict=True)
    ]
    if not (predicted := sum(summary.count for summary in scored if summary)):
        raise too_few_rows()
    if left_out := sum(rows.count for rows in held_out) - predicted:
        notes += (
            phrase("Rows left out, since no training set can predict them: {count:,}.", count=left_out),
        )
    fits = [*map(fits_at, range(len(points) - 1)), last]
    counts, training, validated = np.array([_point(each, scored) for each in fits]).T
    landmark = min(1.05 * validated[0], 2 * analysis.problem.summary.deviations[-1])
    return ValidationCurve(counts, training, validated, notes, landmark=landmark)


def _parts(count: int, plan: Plan) -> list[Indices]:
    """Each in the order in which its rows are taken. With a file, no row of the sample is held out."""
    parts = [np.arange(0), np.arange(count)] if plan.file else split(count, plan.choice)
    return [part[shuffled(len(part), plan.choice.seed)] for part in parts]


def _rows_of_file(fit: Fit, plan: Plan, progress: Progress) -> Sample:
    assert plan.file
    rows = predict_file(fit, plan.file, at_share(progress, 0)).sample
    return rows.subset(np.flatnonzero(~has_unseen_level(fit.design, plan.file)[rows.rows]))


def _row_by_row(sample: Sample, parts: list[Indices], plan: Plan) -> Iterator[list[Summary]]:
    """With a validation file the rows are taken from the top, as courses do, and otherwise at random."""
    order = np.arange(sample.count) if plan.file else shuffled(sample.count, plan.choice.seed + 1)
    training = [order[~np.isin(order, part)] for part in parts[: plan.refits(sample.count)]]
    for count in range(1, max(map(len, training)) + 1):
        yield [summarise(sample.subset(np.sort(rows[:count]))) for rows in training]


def growing_parts(parts: list[Indices], rank: int) -> list[list[Indices]]:
    """For each point of the curve, the positions used from each part. The last point uses them all."""
    training = sum(map(len, parts[1:]))
    fewest = min(max(4, min(2 * rank, training // 4)), training)
    shares = np.unique(np.geomspace(fewest, training, POINTS).round()) / training
    # Each part rounds up at a different share, so the total follows the share however small the parts are.
    nudges = 1 - (np.arange(len(parts)) + 0.5) / len(parts)
    return [
        [part[: math.floor(share * len(part) + nudge)] for part, nudge in zip(parts, nudges, strict=True)]
        for share in shares
    ]


def _growing_summaries(
    sample: Sample, points: list[list[Indices]], progress: Progress
) -> Iterator[list[Summary | None]]:
    """Each row is read once, for the first point that uses it."""
    summaries: list[Summary | None] = [None] * len(points[0])
    for point in points:
        for place, (part, before) in enumerate(zip(point, summaries, strict=True)):
            share = sum(summary.count for summary in summaries if summary) / sample.count
            progress(share)
            if len(new := part[before.count if before else 0 :]):
                added = summarise(sample.subset(np.sort(new)), at_share(progress, share))
                summaries[place] = merge([before, added]) if before else added
        yield list(summaries)


def _training_summaries(summaries: Sequence[Summary | None], held_out: int) -> Iterator[Summary]:
    present = [summary for summary in summaries if summary]
    if held_out == 1:
        yield present[-1]
        return
    others, whole = complements(present), merge(present) if len(present) < held_out else None
    for summary in summaries:
        yield whole if whole and not summary else next(others)


def _predictable(fit: Fit, rows: Sample, summary: Summary | None, progress: Progress) -> Summary | None:
    """The summary of the held-out rows that this fit can predict, given that of them all if it is known."""
    kept = np.flatnonzero(fit.broken_relations(rows, progress) < 0)
    if summary and len(kept) == rows.count:
        return summary
    return summarise(rows.subset(kept), progress) if len(kept) else None


def _point(fits: list[Fit], held_out: list[Summary | None]) -> Vector:
    """The mean number of training rows, and the two errors."""
    pairs = [(fit, summary) for fit, summary in zip(fits, held_out, strict=True) if summary]
    squares = sum(
        summary.residual_sum(Double.of(fit.theta) if fit.has_many_minima else fit.precise_theta)
        for fit, summary in pairs
    )
    training = sum(fit.residual_sum for fit in fits) / sum(fit.problem.summary.weight for fit in fits)
    validated = squares / sum(summary.weight for _, summary in pairs)
    return np.array([np.mean([fit.problem.m for fit in fits]), math.sqrt(training), math.sqrt(validated)])
