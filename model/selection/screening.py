"""Finds the candidates that explain more of the residuals than the luckiest of so many would by chance."""

import itertools
from collections.abc import Iterator, Sequence

import numpy as np

from model.base.arrays import Matrix, Vector, length, norms
from model.base.progress import Progress
from model.features.design import Feature, learn_design
from model.features.terms import Term
from model.fit.fit import Fit
from model.fit.statistics import f_test
from model.selection.candidates import Candidates

# The chance that noise gets any one of the candidates through.
FALSE_ALARMS = 0.002
# What is left of a redundant candidate, as a share of its size, once the model's features are taken out.
REDUNDANT = 1e-12
BATCH_CELLS = 1_000_000


def screen(fit: Fit, candidates: Candidates, progress: Progress) -> list[Term]:
    """For a least-squares fit with rows to spare. The strongest come first."""
    sample, whitener, residuals = fit.sample, fit.exact.whitener, fit.residuals
    assert whitener
    basis = whitener.whiten(sample, slice(None))
    leverages, total = norms(basis) ** 2, length(residuals) ** 2
    level = FALSE_ALARMS / max(candidates.tried, 1)
    spec, rows = sample.design.spec, sample.table_rows()
    design = learn_design(sample.table, spec.with_terms(candidates.terms), rows)
    strengths, done = {}, 0
    for batch in _batches(design.features, max(16, BATCH_CELLS // sample.count)):
        progress(done / len(design.features))
        done += len(batch)
        block = sample.block([feature.expression for feature in batch], slice(None))[1:]
        sizes = norms(block, axis=1)
        if fit.problem.intercept:
            block -= block.mean(axis=1, keepdims=True)
        block -= (block @ basis.T) @ basis
        block /= np.where(sizes > 0, sizes, 1)[:, None]
        for term, lines in _by_term(batch):
            added = _orthonormal(block[lines])
            pull, spare = added @ residuals, sample.count - fit.rank - len(added)
            gain = length(pull) ** 2
            # A candidate that leaves no residual at all must pass, not divide by zero.
            left = max(total - gain, 1e-14 * total)
            if f_test(gain, len(added), left, spare)[1] < level:
                robust = _robust_gain(added, pull, residuals, leverages)
                if f_test(robust, len(added), spare, spare)[1] < level:
                    strengths[term] = gain
    return sorted(strengths, key=lambda term: -strengths[term])


def _batches(features: Sequence[Feature], size: int) -> Iterator[list[Feature]]:
    """A term's features stay together."""
    batch: list[Feature] = []
    for _, lines in _by_term(features):
        batch += features[lines]
        if len(batch) >= size or lines.stop == len(features):
            yield batch
            batch = []


def _by_term(features: Sequence[Feature]) -> Iterator[tuple[Term, slice]]:
    start = 0
    for term, run in itertools.groupby(feature.term for feature in features):
        stop = start + len(list(run))
        yield term, slice(start, stop)
        start = stop


def _orthonormal(lines: Matrix) -> Matrix:
    """The directions that these lines add, without those that are only rounding."""
    if len(lines) == 1:
        size = length(lines[0])
        return lines / size if size > REDUNDANT else lines[:0]
    directions, sizes, _ = np.linalg.svd(lines.T, full_matrices=False)
    return np.asarray(directions.T[sizes > REDUNDANT], dtype=np.float64)


def _robust_gain(added: Matrix, pull: Vector, residuals: Vector, leverages: Vector) -> float:
    """Wald's statistic with HC3 variances: each row answers for its own leave-one-out error.

    The F test takes one wild row, or noise that grows with an input, for a pattern. This does not.
    """
    room = np.maximum(1 - leverages - norms(added) ** 2, 1e-6)
    weighted = added * ((residuals - pull @ added) / room)
    floor = 1e-14 * length(residuals) ** 2 / len(residuals)
    return float(pull @ np.linalg.solve(weighted @ weighted.T + floor * np.eye(len(added)), pull))
