"""Which features are independent, and how the others follow from them."""

import math
from dataclasses import dataclass

import numpy as np

from model.base.arrays import EPSILON, Indices, Mask, Matrix, Vector, norms, r_factor, singular_values
from model.base.cholesky import triangular_inverse
from model.base.double import Double
from model.base.memo import lazy
from model.base.progress import Progress, unwatched
from model.features.sample import Sample
from model.solvers.numerics.whitening import Whitener, whitener_from
from model.solvers.summary import Summary

# Rounding noise in a column follows its uncentred size, so rank is judged against that.
RANK_CUT = 1e-14
# A new row breaks a relation when it misses by more than this share of the relation's own terms.
RELATION_TOLERANCE = 1e-9
# Past this size, LU picks the independent features: nearly as well as pivoted QR, and many times faster.
PIVOTED_QR_CELLS = 1_000_000


@dataclass(frozen=True, eq=False)
class Basis:
    """A largest independent set of features. For every other: dependent = constant + features · B."""

    summary: Summary
    intercept: bool
    features: Indices
    # R⁻¹ of these features, and y in R's coordinates.
    inverse: Matrix
    projected_target: Vector
    dependent: Indices
    combinations: Matrix
    constants: Vector

    @property
    def rank(self) -> int:
        return len(self.features) + self.intercept + self.summary.absorbed_degrees

    @lazy
    def whitener(self) -> Whitener:
        return whitener_from(self.summary, self.intercept, self.features, self.inverse)

    @lazy
    def is_estimable(self) -> Mask:
        """For θ₀ and each feature, whether the data alone decides its θ."""
        estimable = np.zeros(self.summary.feature_count + 1, dtype=bool)
        estimable[self.features + 1] = ~self.combinations.any(axis=1)
        estimable[0] = self.intercept and not self.constants[self.summary.varies[self.dependent]].any()
        return estimable

    @lazy
    def _training_misses(self) -> Vector:
        """No training row misses a relation by more than this."""
        rows = self.summary.rows(self.intercept)
        misses = norms(rows[:, self.features] @ self.combinations - rows[:, self.dependent])
        return misses / math.sqrt(self.summary.mean_weight)

    def broken_relations(self, sample: Sample, progress: Progress = unwatched) -> Indices:
        """For each row, the place in `dependent` of a relation that it breaks, or -1."""
        if not len(self.dependent):
            return np.full(sample.count, -1)
        involved = self.combinations.any(axis=1)
        features = np.r_[self.features[involved], self.dependent]
        expressions = [sample.expressions[place] for place in features]
        coefficients, split = self.combinations[involved].T, int(involved.sum())
        spread = self.summary.deviations[features, None]
        mean = self.summary.mean.hi[features, None]

        def check(span: slice) -> Vector:
            block = sample.block(expressions, span)[1:]
            moved = block - mean
            slack = RELATION_TOLERANCE * (np.abs(moved) + spread) + 10 * RANK_CUT * np.abs(block)
            miss = np.abs(moved[split:] - coefficients @ moved[:split])
            if not self.intercept:
                slack += RELATION_TOLERANCE * np.abs(mean)
            broken = (
                miss
                > 2 * self._training_misses[:, None] + slack[split:] + np.abs(coefficients) @ slack[:split]
            )
            return np.where(broken.any(axis=0), broken.argmax(axis=0), -1.0)

        return sample.collect(check, len(features), progress).astype(np.intp)


def numerical_rank(summary: Summary, intercept: bool, features: Indices) -> int:
    """Of these features, not counting the intercept."""
    return _count_above_noise(singular_values(_balanced(summary, intercept, features)))


def find_basis(summary: Summary, intercept: bool) -> Basis:
    candidates = np.flatnonzero(summary.sizes(intercept)[:-1] > 0)
    rows = summary.rows(intercept)
    solved = _invert(rows, candidates, summary) if len(candidates) <= len(rows) else None
    if solved is None or np.linalg.norm(solved[0] * summary.uncentred_norms[candidates, None]) > 1e12:
        candidates = _independent(summary, intercept, candidates)
        solved = _invert(rows, candidates, summary)
    assert solved is not None
    inverse, projected = solved
    dependent = np.setdiff1d(np.arange(summary.feature_count), candidates)
    combinations, constants = _relations(summary, intercept, candidates, inverse, dependent)
    return Basis(summary, intercept, candidates, inverse, projected, dependent, combinations, constants)


def _balanced(summary: Summary, intercept: bool, features: Indices) -> Matrix:
    sizes = summary.uncentred_norms[features]
    balanced: Matrix = summary.rows(intercept, features) / np.where(sizes > 0, sizes, 1)
    return balanced


def _count_above_noise(values: Vector) -> int:
    return int((values > RANK_CUT * values.max(initial=1)).sum())


def triangle(rows: Matrix) -> Matrix:
    is_triangular = len(rows) <= rows.shape[1] and not np.tril(rows, -1).any()
    return rows if is_triangular else r_factor(rows)


def _invert(rows: Matrix, features: Indices, summary: Summary) -> tuple[Matrix, Vector] | None:
    """R⁻¹ of these features and the target in its coordinates; None if R is plainly singular."""
    size, sizes = len(features), summary.uncentred_norms[features]
    r = triangle(rows[:, np.r_[features, -1].astype(np.intp)])
    unit = r[:size, :size] / sizes
    if not (np.abs(np.diag(unit)) > EPSILON).all():
        return None
    with np.errstate(all="ignore"):
        inverse = triangular_inverse(unit)
    return (inverse / sizes[:, None], r[:size, -1]) if np.abs(inverse).max(initial=0) < 1e30 else None


def _independent(summary: Summary, intercept: bool, candidates: Indices) -> Indices:
    from scipy.linalg import lu_factor, qr

    _, values, directions = np.linalg.svd(_balanced(summary, intercept, candidates), False)
    rank = _count_above_noise(values)
    if not rank:
        return candidates[:0]
    # The tilt prefers earlier features, so a later one is explained by those before it.
    tilted = directions[:rank] * np.geomspace(1, 0.03, len(candidates))
    if tilted.size > PIVOTED_QR_CELLS:
        order = np.arange(len(candidates))
        for step, swapped in enumerate(lu_factor(tilted.T)[1]):
            order[[step, swapped]] = order[[swapped, step]]
    else:
        order = qr(tilted, mode="r", pivoting=True)[1]
    return np.sort(candidates[order[:rank]])


def _relations(
    summary: Summary, intercept: bool, features: Indices, inverse: Matrix, dependent: Indices
) -> tuple[Matrix, Vector]:
    if not len(dependent):
        return np.zeros((len(features), 0)), np.zeros(0)
    rows, sizes = summary.rows(intercept), summary.uncentred_norms
    combinations = np.zeros((len(features), len(dependent)))
    # A constant needs no solve, and every level that a training part lacks is one.
    if summary.sizes(intercept)[dependent].any():
        orthonormal = np.linalg.qr(rows[:, features])
        combinations[:] = np.linalg.solve(orthonormal.R, orthonormal.Q.T @ rows[:, dependent])
    # Entries that are only rounding would tie in features that have nothing to do with the relation.
    noise = RANK_CUT * (sizes[dependent] + sizes[features] @ np.abs(combinations))
    is_real = np.abs(combinations) > np.outer(norms(inverse, axis=1), noise)
    # Where the basis is itself near the cut, every entry is uncertain, yet together they hold.
    is_real |= np.abs(combinations) * sizes[features, None] > 1e-2 * sizes[dependent]
    cleaned = _solved_again(rows, features, dependent, combinations, is_real)
    still_holds = norms(rows[:, features] @ cleaned - rows[:, dependent]) <= 10 * noise
    combinations = np.where(still_holds, cleaned, combinations)
    if not intercept:
        return combinations, np.zeros(len(dependent))
    mean = summary.mean.hi
    constants = (summary.mean[dependent] - Double.of(mean[features] @ combinations)).hi
    doubt = 1e-11 * (np.abs(mean[dependent]) + np.abs(mean[features]) @ np.abs(combinations))
    doubt += noise / summary.weight**0.5
    return combinations, np.where(np.abs(constants) > doubt, constants, 0.0)


def _solved_again(
    rows: Matrix, features: Indices, dependent: Indices, combinations: Matrix, is_real: Mask
) -> Matrix:
    """Each short relation from its own features alone, free of the others' ill-conditioning."""
    cleaned = np.where(is_real, combinations, 0.0)
    counts = is_real.sum(axis=0)
    for place in np.flatnonzero((counts > 0) & (counts < min(len(features), 20))):
        own = np.flatnonzero(is_real[:, place])
        r = r_factor(rows[:, np.r_[features[own], dependent[place]]])
        cleaned[own, place] = np.linalg.solve(r[: len(own), :-1], r[: len(own), -1])
    return cleaned
