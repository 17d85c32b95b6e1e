"""Reduces the rows of a sample to a Summary."""

import math
from collections.abc import Sequence

import numpy as np

from model.base.arrays import Indices
from model.base.double import Double
from model.base.limits import MAX_MAGNITUDE, MIN_MAGNITUDE, check_model_size
from model.base.messages import refusal
from model.base.progress import Progress, part_of, unwatched
from model.features.sample import Sample
from model.features.spelling import label
from model.solvers.passes import of_parts, of_rows
from model.solvers.summary import Summary
from model.solvers.within_levels import within_levels


def summarise(sample: Sample, progress: Progress = unwatched) -> Summary:
    if not sample.design.spec.absorbed:
        return before_absorbing(sample, progress)
    summary = before_absorbing(sample, part_of(progress, 0, 2))
    return within_levels(summary, sample, part_of(progress, 1, 2))


def before_absorbing(sample: Sample, progress: Progress = unwatched) -> Summary:
    """The summary of the features and the target as they are, whatever the design absorbs."""
    check_model_size(sample.count, len(sample.design.features), len(sample.table.columns))
    return _checked(of_rows(sample, progress), sample)


def summarise_parts(sample: Sample, parts: Sequence[Indices], progress: Progress) -> list[Summary]:
    """One for each part, given as ascending positions in the sample, before anything is absorbed."""
    return [_checked(summary, sample) for summary in of_parts(sample, parts, progress)]


def _checked(summary: Summary, sample: Sample) -> Summary:
    """Makes constants exact, and refuses what is too small."""
    constant = ~summary.varies
    summary.centred[:, constant] = 0
    summary.mean[constant] = Double.of(summary.low[constant])
    sizes = np.where(constant, np.abs(summary.low), summary.high - summary.low)
    for place in np.flatnonzero((sizes > 0) & (sizes < MIN_MAGNITUDE)):
        raise refusal(
            "underflow",
            "{term} is too small to compute with: under {limit:g}. Use a lower power or smaller units.",
            term=label(sample.expressions[place]),
            limit=MIN_MAGNITUDE,
        )
    root = math.sqrt(summary.mean_weight)
    if sample.is_weighted and not (
        root * summary.magnitudes.max() <= MAX_MAGNITUDE
        and root * sizes[sizes > 0].min(initial=1) >= MIN_MAGNITUDE
    ):
        raise refusal(
            "extreme_weights",
            "The weights are too large or too small to compute with beside these values. "
            "Only their ratios matter, so multiply them by a number that brings them near 1.",
        )
    return summary
