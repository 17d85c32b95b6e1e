"""Finds the candidates that explain more of the residuals than the luckiest of so many would by chance."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Matrix, Vector, length, norms
from model.base.progress import Progress
from model.features.design import Design, Feature, learn_design
from model.features.terms import Level, Term
from model.fit.fit import Fit
from model.fit.significance import f_of_gain
from model.selection.candidates import Candidates

# The chance that noise gets any one of the candidates through.
FALSE_ALARMS = 0.002
# The same, for the robust test, which has only what passed the first to judge.
ROBUST_FALSE_ALARMS = 0.02
OVERWHELMING = 1e-7
# What is left of a redundant candidate, as a share of its size, once the model's features are taken out.
REDUNDANT = 1e-12
BATCH_CELLS = 1_000_000


@dataclass(frozen=True)
class Screened:
    """The strongest come first."""

    passed: list[Term]
    # Those that would pass, but that a few rows or uneven noise may account for.
    doubtful: list[Term]


def screen(fit: Fit, candidates: Candidates, progress: Progress) -> Screened:
    """For a least-squares fit with rows to spare."""
    sample, roots = fit.sample, np.sqrt(fit.sample.weights())
    basis, residuals = fit.whitened(slice(None)) * roots, fit.residuals * roots
    leverages, total = norms(basis) ** 2, length(residuals) ** 2
    tried = max(candidates.tried, 1)
    spec, rows = sample.design.spec, sample.table_rows()
    design = learn_design(sample.table, spec.with_terms(candidates.terms), rows)
    # A filled column's flag goes with whichever term happens to use the column first.
    features = [each for each in design.features if not _is_flag(each, design)]
    candidate_sample, done = sample.with_design(design), 0
    strengths, doubtful = dict[Term, float](), dict[Term, float]()
    for batch in _batches(features, max(16, BATCH_CELLS // sample.count)):
        progress(done / len(features))
        done += len(batch)
        block = candidate_sample.block([feature.expression for feature in batch], slice(None))[1:]
        sizes = norms(block * roots, axis=1)
        if fit.problem.intercept:
            block -= block.mean(axis=1, keepdims=True)
        block *= roots
        block -= (block @ basis.T) @ basis
        block /= np.where(sizes > 0, sizes, 1)[:, None]
        for term, lines in _by_term(batch):
            added = _orthonormal(block[lines])
            pull, spare = added @ residuals, sample.count - fit.rank - len(added)
            gain = length(pull) ** 2
            # A candidate that leaves no residual at all must pass, not divide by zero.
            left = max(total - gain, 1e-14 * total)
            test = f_of_gain(gain, len(added), left, spare)
            if test.f > 1 and test.p < FALSE_ALARMS / tried:
                holds = _is_robust(added, residuals, leverages, spare, tried)
                (strengths if holds else doubtful)[term] = gain / (1 + candidates.terms[term] / 2)
    return Screened(_strongest_first(strengths), _strongest_first(doubtful))


def _is_flag(feature: Feature, design: Design) -> bool:
    expression = feature.expression
    return isinstance(expression, Level) and expression.column not in design.levels


def _strongest_first(gains: dict[Term, float]) -> list[Term]:
    return sorted(gains, key=lambda term: -gains[term])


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


def _is_robust(added: Matrix, residuals: Vector, leverages: Vector, spare: int, tried: int) -> bool:
    """Tests the candidate with HC3 variances, where each row answers for its own leave-one-out error.

    The F test takes one wild row, or noise that grows with an input, for a pattern. This does not.
    """
    pull = added @ residuals

    def p(errors: Vector, degrees: int) -> float:
        weighted, floor = added * errors, 1e-14 * length(residuals) ** 2 / len(residuals)
        wald = float(pull @ np.linalg.solve(weighted @ weighted.T + floor * np.eye(len(added)), pull))
        return f_of_gain(wald, len(added), degrees, degrees).p

    # With the errors from before it was added, a few rows that happen to agree cannot vouch for themselves.
    if p(residuals / np.maximum(1 - leverages, 1e-6), spare) < ROBUST_FALSE_ALARMS / tried:
        return True
    if len(added) > 1:
        return False
    # That test can never pass among few rows, however plain the pattern, so overwhelming evidence will do.
    after = (residuals - pull @ added) / np.maximum(1 - leverages - added[0] ** 2, 1e-6)
    return p(after, min(spare, round(3 / float((added**4).sum())))) < OVERWHELMING
