"""Which features are independent, and how the others follow from them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import EPSILON, Indices, Mask, Matrix, Vector, norms
from model.base.cholesky import safe_cholesky, triangular_inverse
from model.base.memo import lazy
from model.base.messages import refusal
from model.base.progress import Progress, unwatched
from model.base.qr import watched_r_factor
from model.features.sample import Sample
from model.solvers.numerics.independence import RANK_CUT, independent_columns, numerical_rank
from model.solvers.numerics.relations import find_relations
from model.solvers.numerics.whitening import Whitener, whitener_from
from model.solvers.summary import Summary, joint_gram

# A new row breaks a relation when it misses by more than this share of the relation's own terms.
RELATION_TOLERANCE = 1e-9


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


def rank_of(summary: Summary, intercept: bool, features: Indices) -> int:
    """Of these features, not counting the intercept."""
    return numerical_rank(_balanced(summary, intercept, features))


def find_basis(summary: Summary, intercept: bool, progress: Progress = unwatched) -> Basis:
    candidates = np.flatnonzero(summary.sizes(intercept)[:-1] > 0)
    rows = summary.rows(intercept)
    solved = _invert(rows, candidates, summary, progress) if len(candidates) <= len(rows) else None
    if solved is None or np.linalg.norm(solved[0] * summary.uncentred_norms[candidates, None]) > 1e12:
        candidates = candidates[independent_columns(_balanced(summary, intercept, candidates), progress)]
        solved = _invert(rows, candidates, summary, progress)
    if solved is None:
        raise refusal(
            "nearly_redundant",
            "Too many features nearly follow from each other to tell which are redundant. Remove some.",
        )
    inverse, projected = solved
    dependent = np.setdiff1d(np.arange(summary.feature_count), candidates)
    combinations, constants = find_relations(summary, intercept, candidates, inverse, dependent, progress)
    return Basis(summary, intercept, candidates, inverse, projected, dependent, combinations, constants)


def merged_on(basis: Basis, parts: Sequence[Summary]) -> Basis | None:
    """For some of the rows of a basis with an intercept, which have its relations without a search.

    None if they may have more.
    """
    between, gram = joint_gram(parts)
    kept, size = np.r_[basis.features, len(gram) - 1], len(basis.features)
    factored = safe_cholesky(gram[np.ix_(kept, kept)])
    if not (factored and np.diag(factored.factor).all() and between.varies[kept].all()):
        return None
    centred = np.empty((len(kept), len(gram)))
    centred[:, kept] = factored.factor
    centred[:, basis.dependent] = factored.factor[:, :size] @ basis.combinations
    return replace(
        basis,
        summary=between.factored(gram, centred),
        inverse=factored.inverse[:size, :size],
        projected_target=factored.factor[:size, -1],
    )


def _balanced(summary: Summary, intercept: bool, features: Indices) -> Matrix:
    sizes = summary.uncentred_norms[features]
    balanced: Matrix = summary.rows(intercept, features) / np.where(sizes > 0, sizes, 1)
    return balanced


def triangle(rows: Matrix, progress: Progress = unwatched) -> Matrix:
    is_triangular = len(rows) <= rows.shape[1] and not np.tril(rows, -1).any()
    return rows if is_triangular else watched_r_factor(rows, progress)


def _invert(
    rows: Matrix, features: Indices, summary: Summary, progress: Progress
) -> tuple[Matrix, Vector] | None:
    """R⁻¹ of these features and the target in its coordinates; None if R is plainly singular."""
    size, sizes = len(features), summary.uncentred_norms[features]
    is_all = size == summary.feature_count
    r = triangle(rows if is_all else rows[:, np.r_[features, -1].astype(np.intp)], progress)
    if not (np.abs(np.diag(r)[:size]) > EPSILON * sizes).all():
        return None
    progress(1.0)
    with np.errstate(all="ignore"):
        inverse = triangular_inverse(r[:size, :size] / sizes)
    if not max(inverse.max(initial=0), -inverse.min(initial=0)) < 1e30:
        return None
    inverse /= sizes[:, None]
    return inverse, r[:size, -1].copy()
