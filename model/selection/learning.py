"""Training and validation error against the number of training rows."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Indices, Vector
from model.base.messages import phrase
from model.base.parallel import SerialBlas
from model.base.progress import Progress, at_share, part_of, unwatched
from model.features.sample import Sample
from model.fit.fit import Fit
from model.selection.budget import affordable
from model.selection.curves import ValidationCurve
from model.selection.trials import fits_from, require_spare_rows, too_few_rows
from model.settings.validation import ValidationSettings
from model.solvers.reduction import summarise
from model.solvers.summary import Summary, complements, merge
from model.validation.folds import Score, held_out_score, shuffled, split

POINTS = 10
FEWEST_ROWS = 4
# The curve starts where the training rows can predict this share of the held-out rows.
ENOUGH_PREDICTED = 0.8


def growing_parts(count: int, choice: ValidationSettings, rank: int) -> list[list[Indices]]:
    """For each point of the curve, the positions used from each part. The last point uses them all."""
    parts = [part[shuffled(len(part), choice.seed)] for part in split(count, choice)]
    training = count - len(parts[0])
    if training <= FEWEST_ROWS:
        raise too_few_rows()
    fewest = max(FEWEST_ROWS, min(2 * rank, training // 4))
    shares = np.unique(np.geomspace(fewest, training, POINTS).round()) / training
    # Each part rounds up at a different share, so the total follows the share however small the parts are.
    nudges = 1 - (np.arange(len(parts)) + 0.5) / len(parts)
    return [
        [part[: math.floor(share * len(part) + nudge)] for part, nudge in zip(parts, nudges, strict=True)]
        for share in shares
    ]


@SerialBlas.held()
def learning_curve(analysis: Analysis, progress: Progress = unwatched) -> ValidationCurve:
    """Each point trains on more rows of every training part, and all are scored on the same rows."""
    sample, settings = analysis.sample, analysis.settings
    require_spare_rows(analysis)
    if sample.count <= FEWEST_ROWS:
        raise too_few_rows()
    # Merging the summaries of a point costs about two more fits.
    choice, notes = affordable(sample, settings.validation, 3 * POINTS)
    points = growing_parts(sample.count, choice, analysis.exact_fit.rank)
    summaries = list(_growing_summaries(sample, points, part_of(progress, 0, 2)))
    held_out = [sample.subset(np.sort(part)) for part in points[-1][: choice.held_out_parts(sample.count)]]
    held_summaries = summaries[-1][: len(held_out)]

    def fits_at(point: int) -> list[Fit]:
        progress(0.5 + point % len(points) / len(points) / 2)
        training = _training_summaries(summaries[point], len(held_out))
        return [next(fits_from(summary, sample, settings, [settings.penalty.ridge])) for summary in training]

    last = fits_at(-1)
    most = sum(map(len, _predictable(last, held_out)))
    if not most:
        raise too_few_rows()
    rows: list[Vector] = []
    for point in range(len(points)):
        fits = last if point == len(points) - 1 else fits_at(point)
        if not rows:
            kept = _predictable(fits, held_out)
            predicted = sum(map(len, kept))
            if predicted < ENOUGH_PREDICTED * most:
                continue
            for fold, positions in enumerate(kept):
                if len(positions) < held_out[fold].count:
                    held_out[fold], held_summaries[fold] = held_out[fold].subset(positions), None
        rows.append(_point(fits, held_out, held_summaries, predicted))
    if predicted < most:
        text = phrase(
            "Rows left out, since the smallest training set cannot predict them: {count:,}.",
            count=most - predicted,
        )
        notes += (text,)
    counts, training, validated = np.array(rows).T
    return ValidationCurve(counts, training, validated, notes)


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


def _predictable(fits: list[Fit], held_out: list[Sample]) -> list[Indices]:
    return [np.flatnonzero(fit.broken_relations(rows) < 0) for fit, rows in zip(fits, held_out, strict=True)]


def _point(fits: list[Fit], held_out: list[Sample], summaries: list[Summary | None], expected: int) -> Vector:
    """The mean number of training rows, and the two errors."""
    parts = zip(fits, held_out, summaries, strict=True)
    score = sum((held_out_score(*part) for part in parts if part[1].count), Score())
    trained = sum(fit.problem.m for fit in fits)
    training = math.sqrt(sum(fit.residual_sum for fit in fits) / trained)
    return np.array([trained / len(fits), training, score.rmse if score.predicted == expected else np.nan])
