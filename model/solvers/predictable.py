"""Which rows the training rows decide a prediction for."""

import numpy as np

from model.base.arrays import Indices
from model.base.progress import Progress
from model.features.sample import Sample
from model.solvers.normal_equation import Span, find_span
from model.solvers.problem import LeastSquares

# In place of a relation, for a row whose absorbed levels no training rows have, or link to each other.
UNKNOWN_LEVELS = 2**30


def broken_relations(problem: LeastSquares, span: Span | None, sample: Sample, progress: Progress) -> Indices:
    """For each row, −1 if it can be predicted, otherwise the place of a relation that it breaks."""
    broken, summary = np.full(sample.count, -1), problem.summary
    if not problem.penalty_decides_all:
        broken = (span or find_span(problem, progress)).broken_relations(summary.within(sample), progress)
    # Where gaps are filled, an unknown level is the average one.
    if summary.absorption and not sample.design.filling:
        broken[~summary.absorption.decides(sample)] = UNKNOWN_LEVELS
    return broken


def predictable_parts(
    problem: LeastSquares, span: Span | None, held_out: Sample, progress: Progress
) -> list[Sample]:
    """The rows that get a prediction, as samples ready for it: just `held_out` if nothing differs."""
    # Whoever has gaps filled has asked for a prediction for every row.
    if held_out.design.filling:
        return held_out.by_known_levels()
    is_decided = broken_relations(problem, span, held_out, progress) < 0
    return [held_out if is_decided.all() else held_out.subset(np.flatnonzero(is_decided))]
