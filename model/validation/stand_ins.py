"""Samples on which least squares predicts exactly as on another, and is far faster to repeat in each fold."""

import math
from dataclasses import replace

import numpy as np

from model.base.progress import Progress
from model.features.design import learn_design
from model.features.sample import Sample
from model.features.spec import ModelSpec
from model.features.terms import Level, Name
from model.solvers.numerics.rank import find_basis
from model.solvers.numerics.refinement import error_in_r
from model.solvers.numerics.whitening import Whitener
from model.solvers.problem import LeastSquares
from model.table.table import Column, Kind, Table

# Validation is refined only past this error, as its figures are read to a few digits.
DELICATE = 1e-10
# From this many levels, absorbing a category in each fold beats factoring its 0/1 features there.
ABSORBED_IN_FOLDS = 200
MOST_WHITENED_CELLS = 30_000_000


def is_delicate(sample: Sample, problem: LeastSquares, whitener: Whitener) -> bool:
    """Whether a fit from the summary alone has too few digits even for validation."""
    # The rows are rounded independently, so in a mean of many squared errors most of it cancels.
    allowed = DELICATE if sample.is_small else 10 * DELICATE * math.sqrt(sample.count)
    return error_in_r(problem.summary, problem.summary.within(sample), problem.intercept, whitener) > allowed


def stand_in(sample: Sample, problem: LeastSquares, progress: Progress) -> Sample | None:
    """For the sample's own problem, without a penalty. None where the sample itself is as good."""
    if sample.design.filling:
        return None
    return _with_levels_absorbed(sample) or _whitened(sample, problem, progress)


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


def _whitened(sample: Sample, problem: LeastSquares, progress: Progress) -> Sample | None:
    """Orthonormal combinations of the features take one precise pass, where each fold would take several."""
    cells = sample.count * len(sample.expressions)
    if (
        sample.is_small
        or cells > MOST_WHITENED_CELLS
        or problem.has_too_few_rows
        or problem.summary.absorption
    ):
        return None
    whitener = find_basis(problem.summary, problem.intercept).whitener
    if not is_delicate(sample, problem, whitener):
        return None
    mixes = whitener.rough[:, 1:] if problem.intercept else whitener.rough
    count = mixes.hi.shape[1]
    lines = np.empty((count, sample.count))

    def fill(span: slice) -> None:
        lines[:, span] = sample.combine(mixes, span, precise=True)

    for _ in sample.each_block(fill, 4 * count, progress):
        pass
    named = {f"z{place}": line for place, line in enumerate(lines)}
    spec = ModelSpec(Name("y"), tuple(map(Name, named)), intercept=problem.intercept)
    named["y"] = sample.values(sample.design.target)
    if sample.is_weighted:
        named["w"], spec = np.array(sample.weights()), replace(spec, weights=Name("w"))
    table = Table(tuple(Column(name, Kind.NUMBER, values) for name, values in named.items()))
    return Sample(learn_design(table, spec, slice(None)), table)
