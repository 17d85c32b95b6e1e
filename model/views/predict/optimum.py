"""The inputs, within their training ranges, that give the highest or the lowest prediction."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from model.base.arrays import Matrix, Vector, some_positions
from model.base.messages import refusal
from model.base.progress import Progress, at_share, unwatched
from model.features.terms import Name
from model.fit.fit import Fit
from model.fit.typical import predicted_at
from model.table.table import Kind
from model.views.predict.inputs import Input

MOST_INPUTS = 100
ROWS_TRIED, POINTS_TRIED, STARTS = 500, 1500, 6
MOST_SWEEPS = 60
# Each round narrows a line 12 times.
LINE_POINTS, LINE_ROUNDS = 25, 7
# A smaller gain, as a share of the spread of the predictions tried, is rounding.
SETTLED = 1e-12


class Goal(StrEnum):
    HIGHEST = "highest"
    LOWEST = "lowest"


@dataclass(frozen=True, eq=False)
class Optimum:
    values: dict[str, float]
    # In the units of the target's column.
    prediction: float
    # The inputs that stop at an end of their range, so that the model's own optimum lies beyond the data.
    at_edge: tuple[str, ...]


def find_optimum(
    fit: Fit, inputs: Mapping[str, Input], goal: Goal, progress: Progress = unwatched
) -> Optimum:
    """Climbs from the best of many rows and random points, along each input and along its own track."""
    if not 0 < len(inputs) <= MOST_INPUTS:
        raise refusal(
            "cannot_optimise", "An optimum is found for a model of 1 to {limit} inputs.", limit=MOST_INPUTS
        )
    climb = _Climb(fit, list(inputs.values()), 1.0 if goal is Goal.HIGHEST else -1.0, progress)
    for sweep in range(MOST_SWEEPS):
        climb.progress = at_share(progress, sweep / MOST_SWEEPS)
        if not climb.sweep():
            break
    best = int(climb.heights.argmax())
    values = dict(zip(inputs, climb.points[best].tolist(), strict=True))
    at_edge = tuple(
        name
        for name, source in inputs.items()
        if not source.is_discrete and source.low < source.high and values[name] in (source.low, source.high)
    )
    return Optimum(values, climb.sign * float(climb.heights[best]), at_edge)


class _Climb:
    """A few points that go uphill together, so that one call of the model serves them all."""

    def __init__(self, fit: Fit, inputs: list[Input], sign: float, progress: Progress) -> None:
        self._fit, self._inputs, self.sign, self.progress = fit, inputs, sign, progress
        self._low, self._high = np.array([(source.low, source.high) for source in inputs]).T
        self._slides = np.array([not source.is_discrete for source in inputs])
        # A date with no time of day in training gets none here.
        self._is_day = np.array(
            [source.column.kind is Kind.DATE and not (source.stops % 1).any() for source in inputs]
        )
        random = np.random.default_rng(0)
        rows = fit.sample.subset(some_positions(fit.sample.count, ROWS_TRIED))
        made_up = [random.choice(source.stops, POINTS_TRIED) for source in inputs]
        tried = np.hstack([rows.block([Name(source.name) for source in inputs], slice(None))[1:], made_up]).T
        heights = self._heights_at(tried)
        if not np.isfinite(heights).any():
            raise refusal("cannot_optimise", "The model predicts nothing within the training range.")
        best = np.argsort(-heights, kind="stable")[: min(STARTS, np.isfinite(heights).sum())]
        self.points, self.heights = tried[best], heights[best]
        self._least_gain = SETTLED * float(np.ptp(heights[np.isfinite(heights)]))

    def sweep(self) -> bool:
        """Whether any point got higher."""
        before, heights = self.points.copy(), self.heights.copy()
        for place, source in enumerate(self._inputs):
            if source.is_discrete:
                tried = np.repeat(self.points[:, None], len(source.stops), axis=1)
                tried[:, :, place] = source.stops
                self._take_best(tried)
            else:
                self._along(np.eye(len(self._inputs))[place] * (source.high - source.low))
        # One input at a time zigzags up a ridge, and the track of a sweep points along it.
        self._along(20 * np.nan_to_num(self.points - before) * self._slides)
        return bool((self.heights > heights + self._least_gain).any())

    def _along(self, direction: Matrix) -> None:
        steps = np.linspace(-1, 1, LINE_POINTS)[:, None]
        for _ in range(LINE_ROUNDS):
            moves = steps * np.broadcast_to(direction, self.points.shape)[:, None]
            self._take_best(np.clip(self.points[:, None] + moves, self._low, self._high))
            is_at_end = (self.points == self._low) | (self.points == self._high)
            if (is_at_end | (direction == 0)).all():
                return
            direction = direction * 2 / (LINE_POINTS - 1)

    def _take_best(self, tried: Matrix) -> None:
        """`tried` has a block of rows for each point."""
        tried = np.where(self._is_day, tried.round(), tried)
        heights = self._heights_at(tried.reshape(-1, tried.shape[2])).reshape(tried.shape[:2])
        gains = np.flatnonzero(heights.max(axis=1) > self.heights + self._least_gain)
        best = heights.argmax(axis=1)[gains]
        self.points[gains], self.heights[gains] = tried[gains, best], heights[gains, best]

    def _heights_at(self, points: Matrix) -> Vector:
        columns = {source.name: values for source, values in zip(self._inputs, points.T, strict=True)}
        heights = self.sign * predicted_at(self._fit, columns, self.progress)
        return np.where(np.isnan(heights), -np.inf, heights)
