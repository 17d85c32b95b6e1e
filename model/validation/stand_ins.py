"""Samples on which least squares predicts exactly as on another, and is far faster to repeat in each fold."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from model.base.arrays import Matrix, Vector
from model.base.progress import Progress
from model.features.design import learn_design
from model.features.sample import Sample
from model.features.spec import ModelSpec
from model.features.terms import Level, Name
from model.solvers.numerics.rank import Basis, find_basis
from model.solvers.numerics.refinement import error_in_r
from model.solvers.numerics.whitening import Whitener
from model.solvers.problem import LeastSquares
from model.solvers.reduction import summarise
from model.table.table import Column, Kind, Table
from model.validation.medians import enter_plainly, filled_columns

# Validation is refined only past this error, as its figures are read to a few digits.
DELICATE = 1e-10
# From this many levels, absorbing a category in each fold beats factoring its 0/1 features there.
ABSORBED_IN_FOLDS = 200
MOST_COPIED_CELLS = 30_000_000


def is_delicate(sample: Sample, problem: LeastSquares, whitener: Whitener) -> bool:
    """Whether a fit from the summary alone has too few digits even for validation."""
    # The rows are rounded independently, so in a mean of many squared errors most of it cancels.
    allowed = DELICATE if sample.is_small else 10 * DELICATE * math.sqrt(sample.count)
    return error_in_r(problem.summary, problem.summary.within(sample), problem.intercept, whitener) > allowed


def stand_in(sample: Sample, problem: LeastSquares, basis: Basis, progress: Progress) -> Sample | None:
    """For the sample's own problem, without a penalty. None where the sample itself is as good.

    It fills no gaps. So where the sample does, it serves only if it predicts every held-out row.
    """
    if sample.design.filling and not enter_plainly(sample.design, filled_columns(sample)):
        return None
    needs_digits = is_delicate(sample, problem, basis.whitener)
    if not (sample.design.filling and needs_digits) and (absorbing := _with_levels_absorbed(sample)):
        if len(basis.dependent):
            absorbing = _without_redundancy(absorbing, progress)
        return _without_filling(absorbing, progress) if sample.design.filling else absorbing
    return _whitened(sample, problem, basis.whitener, progress) if needs_digits else None


def _with_levels_absorbed(sample: Sample) -> Sample | None:
    design, (column, places) = sample.design, sample.largest_indicators
    if len(places) < ABSORBED_IN_FOLDS:
        return None
    own = {Level(column, level) for level in design.levels[column]}
    features = tuple(feature for feature in design.features if feature.expression not in own)
    if not design.spec.intercept and len(design.features) - len(features) < len(own):
        return None
    spec = replace(design.spec, intercept=True, absorbed=(*design.spec.absorbed, column))
    return sample.with_design(replace(design, spec=spec, features=features))


def _without_redundancy(sample: Sample, progress: Progress) -> Sample:
    """A feature that follows from the others in all the rows changes no prediction, and slows each fold."""
    design, basis = sample.design, find_basis(summarise(sample, progress), True, progress)
    return sample.with_design(replace(design, features=tuple(design.features[at] for at in basis.features)))


def _without_filling(sample: Sample, progress: Progress) -> Sample | None:
    """Beside its "was missing", a plain feature predicts alike whatever the median is."""
    if not _fits_in_memory(sample):
        return None
    features, numbers = sample.expressions[:-1], sample.absorbed_numbers.values()
    lines = _lines(sample, len(features), lambda span: sample.block(features, span)[1:], progress)
    return _made_of(sample, lines, True, [levels.astype(float) for levels in numbers])


def _whitened(sample: Sample, problem: LeastSquares, whitener: Whitener, progress: Progress) -> Sample | None:
    """Orthonormal combinations of the features take one precise pass, where each fold would take several."""
    if (
        sample.is_small
        or not _fits_in_memory(sample)
        or problem.has_too_few_rows
        or problem.summary.absorption
    ):
        return None
    mixes = whitener.rough[:, 1:] if problem.intercept else whitener.rough
    lines = _lines(sample, mixes.hi.shape[1], lambda span: sample.combine(mixes, span, True), progress)
    return _made_of(sample, lines, problem.intercept)


def _fits_in_memory(sample: Sample) -> bool:
    return sample.count * len(sample.expressions) <= MOST_COPIED_CELLS


def _lines(sample: Sample, count: int, block: Callable[[slice], Matrix], progress: Progress) -> Matrix:
    lines = np.empty((count, sample.count))

    def fill(span: slice) -> None:
        lines[:, span] = block(span)

    for _ in sample.each_block(fill, 4 * count, progress):
        pass
    return lines


def _made_of(sample: Sample, lines: Matrix, intercept: bool, levels: Sequence[Vector] = ()) -> Sample:
    """The sample's target and weights, with these features and these absorbed categories."""
    named = {f"z{place}": line for place, line in enumerate(lines)}
    absorbed = {f"c{place}": numbers for place, numbers in enumerate(levels)}
    spec = ModelSpec(Name("y"), tuple(map(Name, named)), intercept=intercept, absorbed=tuple(absorbed))
    named |= {**absorbed, "y": sample.values(sample.design.target)}
    if sample.is_weighted:
        named["w"], spec = np.array(sample.weights()), replace(spec, weights=Name("w"))
    table = Table(tuple(Column(name, Kind.NUMBER, values) for name, values in named.items()))
    return Sample(learn_design(table, spec, slice(None)), table)
