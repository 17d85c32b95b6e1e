"""The change of coordinates that makes the columns of X orthonormal."""

import math
from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import EPSILON, Indices, Matrix, Vector, cholesky_factor, norms
from model.base.cholesky import triangular_inverse
from model.base.double import Double, Sliced, dot
from model.base.progress import Progress, unwatched
from model.features.sample import MANY_LEVELS, Sample
from model.solvers.summary import Summary

FEW_FEATURES = 100


@dataclass(frozen=True, eq=False)
class Whitener:
    """W with (XᵀX)⁻¹ = WWᵀ: one row for θ₀ and each feature, one column per independent direction.

    W is `rough · correction`. They stay apart because rounding their product would undo the correction.
    """

    rough: Double
    correction: Matrix | None
    # How many times applying W to a row magnifies the row's rounding.
    magnification: float

    @property
    def matrix(self) -> Matrix:
        return self.rough.hi if self.correction is None else self.rough.hi @ self.correction

    def solve(self, gradient: Double) -> tuple[Vector, Vector]:
        """(XᵀX)⁻¹ · gradient, and the same step in orthonormal coordinates."""
        whitened = dot(gradient, self.rough).hi
        if self.correction is not None:
            whitened = self.correction @ (whitened @ self.correction)
        return self.rough.hi @ whitened, whitened

    def whiten(self, sample: Sample, span: slice) -> Matrix:
        """(XW)ᵀ for a span of rows."""
        rough = sample.combine(self.rough, span, precise=EPSILON * self.magnification > 1e-12)
        return rough if self.correction is None else self.correction.T @ rough

    def leverages(self, sample: Sample, progress: Progress = unwatched) -> Vector:
        """xᵀ(XᵀX)⁻¹x for each row. A training row's own weight is not in it."""
        if split := self.split_by_level(sample):
            return split.leverages(progress)
        lines = self.rough.hi.shape[1]
        return sample.collect(lambda span: norms(self.whiten(sample, span)) ** 2, lines, progress)

    def split_by_level(self, sample: Sample) -> "LevelSplit | None":
        """None unless a category has enough levels for it to pay."""
        column, places = sample.largest_indicators
        if len(places) < MANY_LEVELS or self.correction is not None or sample.is_small:
            return None
        w = self.rough.hi
        along = np.linalg.qr(np.delete(w, np.r_[0, places + 1], axis=0).T).Q.astype(np.float64)
        by_level = np.vstack([np.zeros(w.shape[1]), w[places + 1]])
        first = slice(0, 1)
        by_level += self.whiten(sample, first).T - by_level[sample.indicator_numbers(column, places, first)]
        narrow = Sliced(Double.of(along)).combine_rows(self.rough.transposed) if along.size else None
        across = by_level - by_level @ along @ along.T
        return LevelSplit(sample, along, across, None if narrow is None else replace(self, rough=narrow))

    def reorthogonalised(self, sample: Sample, progress: Progress) -> "Whitener":
        """One more pass: XW is nearly orthonormal, so its own Gram matrix loses nothing."""

        def gram(span: slice) -> Matrix:
            block = sample.weighted(sample.combine(self.rough, span, precise=True), span)
            return block @ block.T

        size = self.rough.hi.shape[1]
        total = sum(sample.each_block(gram, 4 * size, progress), np.zeros((size, size)))
        return Whitener(self.rough, triangular_inverse(cholesky_factor(total)), math.inf)


@dataclass(frozen=True, eq=False)
class LevelSplit:
    """The other features move xᵀW along a few directions only. What lies across them is the level's."""

    sample: Sample
    # A column for each of those directions.
    along: Matrix
    # A row for each level of the largest category.
    across: Matrix
    # It gives the coordinates along the directions, if there are any.
    narrow: Whitener | None

    def rows(self, span: slice) -> tuple[Matrix, Indices]:
        """Each row's coordinates along the directions, and its level."""
        levels = self.sample.indicator_numbers(*self.sample.largest_indicators, span)
        return self.narrow.whiten(self.sample, span) if self.narrow else np.empty((0, len(levels))), levels

    def leverages(self, progress: Progress) -> Vector:
        across = norms(self.across, axis=1) ** 2

        def work(span: slice) -> Vector:
            coordinates, levels = self.rows(span)
            return norms(coordinates) ** 2 + across[levels]

        return self.sample.collect(work, self.along.shape[1], progress)


def whitener_from(summary: Summary, intercept: bool, features: Indices, inverse: Matrix) -> Whitener:
    """From the inverse of these features' R."""
    first = int(intercept)
    rough = Double(*np.zeros((2, summary.feature_count + 1, len(features) + first)))
    rough.hi[features + 1, first:] = inverse
    if intercept:
        rough.hi[0, 0] = 1 / math.sqrt(summary.weight)
        # Of many features, only those far from zero are worth the time and memory of extra digits.
        is_far = np.abs(summary.mean.hi[features]) > 4 * summary.deviations[features]
        is_far |= len(features) <= FEW_FEATURES
        rough.hi[0, 1:] = -(summary.mean.hi[features] * ~is_far) @ inverse
        if is_far.any():
            rough[0, 1:] = rough[0, 1:] - dot(summary.mean[features[is_far]], Double.of(inverse[is_far]))
    magnification = norms(inverse * summary.uncentred_norms[features, None]).max(initial=1)
    return Whitener(rough, None, float(magnification))
