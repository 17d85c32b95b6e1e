"""All that least squares needs to know of some rows, in a size that does not grow with their number."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import EPSILON, Indices, Mask, Matrix, Vector, length, norms
from model.base.cholesky import safe_cholesky
from model.base.double import Double, dot
from model.base.memo import lazy
from model.base.progress import Progress, unwatched
from model.base.qr import watched_r_factor
from model.features.sample import Sample
from model.features.scaling import Scales, Scaling, learn_scales
from model.solvers.absorption.absorption import Absorption, WithinSample

# Up to this many parts, adding up the others' cross-products for each is quicker than halving.
FEW_PARTS = 30


@dataclass(frozen=True, eq=False)
class Summary:
    """Columns are the features, then the target. Means and cross-products are weighted."""

    count: int
    # The sum of the rows' weights, which is their count in a model without weights.
    weight: float
    mean: Double
    # A short matrix with the cross-products of the centred data: R, or all but one row of wide data.
    centred: Matrix
    low: Vector
    high: Vector
    # Whether R came from XᵀX, which squares the condition number.
    from_gram: bool = False
    # With it, `centred` holds only what varies within the absorbed levels.
    absorption: Absorption | None = None

    @property
    def feature_count(self) -> int:
        return len(self.low) - 1

    @property
    def absorbed_degrees(self) -> int:
        """How many θ the absorbed levels stand for, beside the intercept."""
        return self.absorption.rank - 1 if self.absorption else 0

    def within(self, sample: Sample) -> Sample:
        """Any rows, less what the absorbed levels explain of them, as this summary's own rows are."""
        return WithinSample(sample, self.absorption) if self.absorption else sample

    @property
    def mean_weight(self) -> float:
        return self.weight / self.count

    @property
    def magnitudes(self) -> Vector:
        """Each column's largest value, whatever its sign."""
        return np.maximum(self.high, -self.low)

    @lazy
    def varies(self) -> Mask:
        """A spread of a few units in the last place, as of 0.1 + 0.2 beside 0.3, is only rounding."""
        varies: Mask = self.high - self.low > 4 * EPSILON * self.magnitudes
        return varies

    @lazy
    def centred_norms(self) -> Vector:
        return norms(self.centred)

    @lazy
    def gram(self) -> Matrix:
        return self.centred.T @ self.centred

    def factored(self, gram: Matrix, factor: Matrix) -> "Summary":
        """The same rows with these cross-products, which need not be multiplied out again."""
        summary = replace(self, centred=factor, from_gram=True)
        vars(summary)["gram"] = gram
        return summary

    @property
    def total_norms(self) -> Vector:
        """The length of each centred column, with what absorbed levels explain of it."""
        return self.absorption.total_norms if self.absorption else self.centred_norms

    @lazy
    def uncentred_norms(self) -> Vector:
        return np.hypot(self.total_norms, math.sqrt(self.weight) * self.mean.hi)

    @property
    def deviations(self) -> Vector:
        """Sample standard deviations, with the weights scaled to a mean of 1."""
        return self.total_norms / math.sqrt(max(self.count - 1, 1) * self.mean_weight)

    def rows(self, intercept: bool, columns: Indices | slice = slice(None)) -> Matrix:
        """What is left to fit once the intercept, if there is one, has taken the means."""
        centred = self.centred[:, columns]
        return centred if intercept else np.vstack([math.sqrt(self.weight) * self.mean.hi[columns], centred])

    def sizes(self, intercept: bool) -> Vector:
        """The length of each column of `rows`."""
        return self.centred_norms if intercept else self.uncentred_norms

    def total_sizes(self, intercept: bool) -> Vector:
        """The same, with what absorbed levels explain."""
        return self.total_norms if intercept else self.uncentred_norms

    def active(self, intercept: bool) -> Indices:
        """Beside an intercept, a feature that never varies is set aside, as is one that levels explain."""
        if self.absorption:
            return np.flatnonzero(self.centred_norms[:-1])
        return np.flatnonzero(self.varies[:-1]) if intercept else np.arange(self.feature_count)

    def scales(self, scaling: Scaling, intercept: bool) -> Scales:
        learned = learn_scales(scaling, self.mean.hi, self.deviations, self.low, self.high)
        centre = learned.centre if intercept else np.zeros_like(learned.centre)
        return Scales(centre[:-1], np.where(self.varies, learned.divisor, 1.0)[:-1])

    def with_intercept(self, slopes: Vector, intercept: bool) -> Double:
        """θ with θ₀ = ȳ − μ·slopes, to enough digits that large offsets cancel."""
        theta = Double.of(np.r_[0.0, slopes])
        if intercept:
            theta[0] = dot(self.mean, Double.of(np.r_[-slopes, 1.0]))
        return theta

    def residual_sum(self, theta: Double) -> float:
        """Σw(h(x) − y)², never expanded, because the expansion cancels near a good fit."""
        coefficients = Double(np.r_[theta.hi[1:], -1.0], np.r_[theta.lo[1:], 0.0])
        mean_error = float((dot(self.mean, coefficients) + theta[0]).hi)
        return length(self.centred @ coefficients.hi) ** 2 + self.weight * mean_error * mean_error

    def select(self, features: Indices) -> "Summary":
        """The summary of these features alone, and the target."""
        kept = np.r_[features, self.feature_count].astype(np.intp)
        centred = shortened(self.centred[:, kept])
        narrowed = replace(
            self, mean=self.mean[kept], centred=centred, low=self.low[kept], high=self.high[kept]
        )
        return replace(narrowed, absorption=self.absorption.select(kept)) if self.absorption else narrowed


def shortened(matrix: Matrix, progress: Progress = unwatched) -> Matrix:
    """A matrix with the same cross-products and no more rows than columns."""
    return watched_r_factor(matrix, progress) if len(matrix) > matrix.shape[1] else matrix


def merge(parts: Sequence[Summary], progress: Progress = unwatched) -> Summary:
    """The summary of disjoint rows taken together, before anything is absorbed."""
    if len(parts) == 1:
        return parts[0]
    if merged := _merged_by_gram(parts):
        return merged
    between = _between(parts)
    stacked = np.vstack([between.centred, *(part.centred for part in parts)])
    return replace(between, centred=shortened(stacked, progress))


def _between(parts: Sequence[Summary]) -> Summary:
    """The summary of all the parts, but with only the spread of their means in `centred`."""
    assert not any(part.absorption for part in parts)
    # The heaviest part goes first, so that the mean is never moved far by a rounded share.
    first, *others = sorted(parts, key=lambda part: -part.weight)
    weight, mean, gaps = first.weight, first.mean, []
    for part in others:
        gap, share = part.mean - mean, part.weight / (weight + part.weight)
        gaps.append(math.sqrt(weight * share) * gap.hi)
        weight, mean = weight + part.weight, mean + gap * Double.of(share)
    low, high = np.min([p.low for p in parts], axis=0), np.max([p.high for p in parts], axis=0)
    count, from_gram = sum(part.count for part in parts), any(part.from_gram for part in parts)
    return Summary(count, weight, mean, np.array(gaps), low, high, from_gram)


def _merged_by_gram(parts: Sequence[Summary]) -> Summary | None:
    """Parts that came from XᵀX have no further digits for QR, many times slower, to keep."""
    if not any(part.from_gram for part in parts):
        return None
    between, gram = joint_gram(parts)
    factored = safe_cholesky(gram)
    return between.factored(gram, factored.factor) if factored else None


def joint_gram(parts: Sequence[Summary]) -> tuple[Summary, Matrix]:
    """The centred cross-products of all the parts, and their summary but for `centred`."""
    between = _between(parts)
    gram = between.centred.T @ between.centred
    for part in parts:
        gram += part.gram
    return between, gram


def complements(parts: Sequence[Summary], progress: Progress = unwatched) -> Iterator[Summary]:
    """For each of two or more parts in turn, the summary of all the others."""
    done = 0
    while 2 < len(parts) <= FEW_PARTS and done < len(parts):
        if not (others := _merged_by_gram([*parts[:done], *parts[done + 1 :]])):
            break
        yield others
        done += 1
    if done < len(parts):
        yield from _by_halving(parts[done:], (merge(parts[:done], progress),) if done else (), progress)


def _by_halving(
    parts: Sequence[Summary], outside: tuple[Summary, ...], progress: Progress
) -> Iterator[Summary]:
    """Halving keeps the merges few."""
    if len(parts) == 1:
        yield outside[0]
        return
    first, second = parts[: len(parts) // 2], parts[len(parts) // 2 :]
    yield from _by_halving(first, (merge([*outside, *second], progress),), progress)
    yield from _by_halving(second, (merge([*outside, *first], progress),), progress)
