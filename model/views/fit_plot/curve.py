"""The model's values along one input: at the end, and at any step of a descent."""

from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import Indices, Mask, Matrix, Vector, sums_by_group
from model.base.progress import Progress
from model.features.inversion import converted_back, interval_converted_back
from model.features.sample import Sample
from model.features.terms import Number, Operation, Term, nodes
from model.fit.covariance import Covariance
from model.fit.fit import Fit
from model.fit.predictable import new_rows
from model.fit.prediction import estimate

# A level's value is drawn as a bar that reaches this far to each side.
BAR = 0.38
# Beyond this, the features along a curve are too many to keep for the player.
MOST_FEATURES_PLAYED = 3000


@dataclass(frozen=True, eq=False)
class FittedCurve:
    """Broken wherever `value` is NaN."""

    fit: Fit
    x: Vector
    value: Vector
    # Half the width of the 95% interval of the mean, and of that for a new row; None without intervals.
    margins: Matrix | None
    # To follow a descent, the scaled features at each x: one line per θ.
    scaled: Matrix | None
    # The target, if values are to be converted back to its column's units.
    undone: Term | None = None

    def line(self, theta: Vector | None = None) -> Vector:
        """The fit's own, or that of another θ of its problem."""
        if theta is None or self.scaled is None:
            return self.converted(self.value)
        with np.errstate(over="ignore", invalid="ignore"):
            return self.converted(np.where(np.isnan(self.value), np.nan, theta @ self.scaled))

    def band(self, for_new_rows: bool = False) -> Matrix | None:
        """Its lower and upper edge."""
        if self.margins is None or np.isnan(margin := self.margins[int(for_new_rows)]).all():
            return None
        edges = np.array([self.value - margin, self.value + margin])
        return edges if self.undone is None else interval_converted_back(self.undone, self.value, *edges)

    def converted(self, values: Vector) -> Vector:
        return values if self.undone is None else converted_back(self.undone, values)

    def as_bars(self, reach: float = BAR) -> "FittedCurve":
        """Each point as a short level line of its own."""
        places = np.repeat(np.arange(len(self.x)), 3)
        bars = self._taken(places, np.tile([False, False, True], len(self.x)))
        return replace(bars, x=bars.x + np.tile([-reach, reach, reach], len(self.x)))

    def broken_after(self, places: Indices) -> "FittedCurve":
        order = np.sort(np.r_[np.arange(len(self.x)), places])
        return self._taken(order, np.r_[False, np.diff(order) == 0])

    def _taken(self, places: Indices, is_break: Mask) -> "FittedCurve":
        return replace(
            self,
            x=self.x[places],
            value=np.where(is_break, np.nan, self.value[places]),
            margins=None if self.margins is None else self.margins[:, places],
            scaled=None if self.scaled is None else self.scaled[:, places],
        )


@dataclass(frozen=True, eq=False)
class Tracer:
    """Makes the curves of one fit."""

    fit: Fit
    covariance: Covariance | None
    follows_descent: bool

    @classmethod
    def of(cls, fit: Fit, covariance: Covariance | None, follows_descent: bool) -> "Tracer":
        # An absorbed level's effect changes with θ, so a step's θ alone does not give its curve.
        can_follow = len(fit.design.features) <= MOST_FEATURES_PLAYED and not fit.design.spec.absorbed
        return cls(fit, covariance, follows_descent and can_follow)

    def through(self, x: Vector, made_up: Sample) -> FittedCurve:
        """The model at one made-up row for each x."""
        with np.errstate(over="ignore", invalid="ignore"):
            found = estimate(new_rows(self.fit, made_up.table), self.covariance)
            margins = np.array([found.mean_high, found.high]) - found.value
            scaled = _scaled(self.fit, made_up, slice(None)) if self.follows_descent else None
        value = np.where(np.isfinite(found.value), found.value, np.nan)
        return FittedCurve(self.fit, x, value, margins if self.covariance else None, scaled)

    def means(self, x: Vector, groups: Indices, progress: Progress) -> FittedCurve:
        """The mean fitted value of each group of training rows. No group is empty."""
        fit, weights = self.fit, self.fit.sample.weights()
        totals = sums_by_group(groups, weights, len(x))
        value = sums_by_group(groups, weights * fit.find_fitted(progress), len(x)) / totals
        if not self.follows_descent:
            return FittedCurve(fit, x, value, None, None)

        def sums(span: slice) -> Matrix:
            lines = _scaled(fit, fit.sample, span) * weights[span]
            return np.array([sums_by_group(groups[span], line, len(x)) for line in lines])

        blocks = fit.sample.each_block(sums, len(fit.design.features), progress)
        return FittedCurve(fit, x, value, None, sum(blocks, np.zeros(1)) / totals)


def poles(made_up: Sample) -> Indices:
    """The rows after which a divisor changes sign, so that the curve leaps there."""
    crossed = np.zeros(max(made_up.count - 1, 0), dtype=bool)
    for node in (node for term in made_up.expressions[:-1] for node in nodes(term)):
        match node:
            case Operation("/", _, divisor):
                pass
            case Operation("^", divisor, Number(exponent)) if exponent < 0:
                pass
            case _:
                continue
        signs = np.broadcast_to(np.sign(made_up.values(divisor)), made_up.count)
        crossed |= signs[:-1] * signs[1:] < 0
    return np.flatnonzero(crossed)


def _scaled(fit: Fit, sample: Sample, span: slice) -> Matrix:
    block = fit.problem.scaled(sample.block(sample.expressions[:-1], span))
    return np.where(np.isfinite(block), block, 0)
