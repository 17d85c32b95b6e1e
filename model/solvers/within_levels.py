"""Takes what the absorbed categories explain out of a summary."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from model.base.arrays import Indices, Matrix, Vector, norms, sums_by_group
from model.base.cholesky import SAFE_INFLATION, safe_cholesky
from model.base.limits import check_absorbed_size
from model.base.parallel import for_each
from model.base.progress import Progress, at_share
from model.features.sample import Sample
from model.solvers.absorption.absorption import Absorption, WithinSample, centred_offsets
from model.solvers.absorption.levels import LevelSystem
from model.solvers.numerics.independence import RANK_CUT
from model.solvers.passes import of_rows
from model.solvers.summary import Summary

# The most cells that the level sums of all the parts of a validation may take at once.
PART_SUMS_CELLS = 20_000_000


def within_levels(summary: Summary, sample: Sample, progress: Progress) -> Summary:
    """From the sample's summary before absorbing."""
    columns, counts = _largest_first(sample)
    check_absorbed_size(sum(counts), summary.feature_count)
    numbers = [sample.absorbed_numbers[column] for column in columns]
    sums = _level_sums(sample, numbers, counts, summary.mean.hi, progress)[0]
    return _taken_out(summary, sample, LevelSystem(numbers, counts, sample.weights()), sums, progress)


def within_levels_without_each(
    summaries: Iterator[Summary], sample: Sample, parts: Sequence[Indices], shift: Vector, progress: Progress
) -> Iterator[Summary]:
    """The same for the sample without each part in turn, with one pass for all. `shift` is near the means."""
    columns, counts = _largest_first(sample)
    if sample.is_small or len(parts) * sum(counts) * len(shift) > PART_SUMS_CELLS:
        for summary, part in zip(summaries, parts, strict=False):
            yield within_levels(summary, sample.without(part), progress)
        return
    numbers, labels = [sample.absorbed_numbers[column] for column in columns], np.empty(sample.count, np.intp)
    for label, part in enumerate(parts):
        labels[part] = label
    cells = [levels + labels * count for levels, count in zip(numbers, counts, strict=True)]
    by_part = _level_sums(sample, cells, counts, shift, progress, len(parts))
    for label, summary in enumerate(summaries):
        system = LevelSystem(numbers, counts, np.where(labels == label, 0, sample.weights()))
        sums = by_part[:label].sum(axis=0) + by_part[label + 1 :].sum(axis=0)
        sums -= np.outer(system.weights, summary.mean.hi - shift)
        yield _taken_out(summary, sample.without(parts[label]), system, sums, progress)


def _largest_first(sample: Sample) -> tuple[tuple[str, ...], list[int]]:
    levels = sample.design.levels
    columns = sorted(dict.fromkeys(sample.design.spec.absorbed), key=lambda column: -len(levels[column]))
    return tuple(columns), [len(levels[column]) for column in columns]


def _level_sums(
    sample: Sample,
    numbers: Sequence[Indices],
    counts: Sequence[int],
    shift: Vector,
    progress: Progress,
    parts: int = 1,
) -> Matrix:
    """For each part, level and column, Σw(value − shift). A part's numbers follow those of the one before."""
    sums, weights = np.empty((parts, sum(counts), len(shift))), sample.weights()

    def work(place: int) -> None:
        values = sample.shifted(sample.expressions[place], shift[place])
        if sample.is_weighted:
            values *= weights
        sums[..., place] = np.hstack(
            [
                sums_by_group(cells, values, parts * count).reshape(parts, count)
                for cells, count in zip(numbers, counts, strict=True)
            ]
        )

    for_each(work, range(len(shift)), progress)
    return sums


def _taken_out(
    summary: Summary, sample: Sample, system: LevelSystem, sums: Matrix, progress: Progress
) -> Summary:
    progress = at_share(progress, 1.0)
    effects = system.solve(sums, summary.centred_norms, progress)
    absorption = Absorption(
        _largest_first(sample)[0],
        system,
        system.find_rank(progress),
        centred_offsets(system, effects),
        summary.centred_norms,
        system.idle_effects(1, progress)[:, 0],
    )
    if not sample.is_small and summary.count > summary.feature_count:
        factored = safe_cholesky(summary.gram - sums.T @ effects)
        # Subtracting cross-products loses the digits by which the levels shrink a column, too.
        if (
            factored
            and (np.diag(factored.factor) != 0)[summary.varies].all()
            and (norms(factored.inverse, axis=1) * summary.centred_norms).max() ** 2 <= SAFE_INFLATION
        ):
            return replace(summary, centred=factored.factor, from_gram=True, absorption=absorption)
    return _from_the_rows(summary, sample, absorption, effects, progress)


def _from_the_rows(
    summary: Summary, sample: Sample, absorption: Absorption, effects: Matrix, progress: Progress
) -> Summary:
    """A second round takes out what rounding left of the levels, and the rest is summarised anew."""
    system, within = absorption.system, WithinSample(sample, absorption)
    counts = np.diff(system.starts).tolist()
    sums = _level_sums(within, absorption.numbers(sample), counts, summary.mean.hi, progress)[0]
    # What is left of a column that the levels explain must fall below the cut, far under its own length.
    effects = effects + system.solve(sums, summary.centred_norms / 100, progress)
    absorption = replace(absorption, offsets=centred_offsets(system, effects))
    left = of_rows(WithinSample(sample, absorption), progress)
    is_explained = ~summary.varies | (left.centred_norms <= 10 * RANK_CUT * summary.uncentred_norms)
    left.centred[:, is_explained] = 0
    return replace(summary, centred=left.centred, from_gram=left.from_gram, absorption=absorption)
