"""Finds the value of one input at which the model gives a wanted value, as in calibration."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Mask, Vector
from model.base.messages import Message, phrase, refusal
from model.base.progress import Progress, unwatched
from model.base.typed_number import typed_number
from model.fit.covariance import Covariance
from model.fit.fit import Fit
from model.fit.predictable import new_rows
from model.fit.prediction import Estimates, covariance_for, estimate, in_original_units, why_no_intervals
from model.fit.typical import table_of_inputs
from model.views.predict.inputs import Input
from model.views.predict.precision import target_axis

GRID_POINTS = 801
# Beyond the training rows the search goes this many times their range, in ever longer steps.
REACH, POINTS_BEYOND = 1000, 200
# Each round narrows an edge 64 times, so these reach the last digit.
ROUNDS, POINTS_A_ROUND = 9, 65
MOST_SOLUTIONS = 12


@dataclass(frozen=True)
class Solution:
    value: float
    # Inputs whose 95% interval holds the wanted value. An end is infinite where the data set no limit, and
    # NaN where there are no intervals.
    low: float
    high: float
    extrapolates: bool


@dataclass(frozen=True, eq=False)
class Backwards:
    source: Input
    wanted: float
    # All of those within the training range, or else the nearest one beyond it.
    solutions: tuple[Solution, ...]
    # Whether the interval takes the wanted value for one new measurement, or else for a true mean.
    is_for_new_row: bool
    # What the intervals mean, or why there are none.
    notes: tuple[Message, ...]
    # The model along the input, to draw.
    x: Vector
    curve: Estimates

    @property
    def band(self) -> tuple[Vector, Vector]:
        return _band(self.curve, self.is_for_new_row)


def solve_for(
    fit: Fit,
    source: Input,
    wanted: float,
    held: Mapping[str, float],
    progress: Progress = unwatched,
    covariance: Covariance | None = None,
) -> Backwards:
    """`wanted` is in the units of the target's column, and `held` has every other input."""
    if source.is_discrete or source.low == source.high:
        raise refusal("cannot_solve", "{name} has no range of values to solve for.", name=source.name)
    covariance = covariance_for(fit, covariance)
    excuse = why_no_intervals(fit, covariance, table_of_inputs(fit, {**held, source.name: source.low}))

    def along(x: Vector) -> Estimates:
        with np.errstate(over="ignore", invalid="ignore"):
            rows = new_rows(fit, table_of_inputs(fit, {**held, source.name: x}), progress)
            return in_original_units(fit.design.target, estimate(rows, covariance, progress))

    def is_plausible(x: Vector) -> Mask:
        low, high = _band(along(x), not excuse)
        return (low <= wanted) & (wanted <= high)

    grid = _search_grid(source)
    roots = _roots(lambda x: along(x).value - wanted, grid, source)
    solutions = []
    for root in roots:
        ends = [np.nan, np.nan]
        if is_plausible(np.array([root]))[0]:
            ends = [_end(is_plausible, root, grid[grid < root][::-1], -np.inf)]
            ends.append(_end(is_plausible, root, grid[grid > root], np.inf))
        solutions.append(Solution(root, ends[0], ends[1], source.is_outside(root)))
    notes = tuple(_notes(excuse, covariance, solutions))
    # An interval's end is drawn if it is near.
    span = source.high - source.low
    ends = [
        np.clip(end, each.value - span, each.value + span)
        for each in solutions
        for end in (each.low, each.high)
        if math.isfinite(end)
    ]
    shown = np.array([source.low, source.high, *roots, *ends])
    x = np.linspace(shown.min(), shown.max(), GRID_POINTS // 2)
    return Backwards(source, wanted, tuple(solutions), not excuse, notes, x, along(x))


def _notes(
    excuse: Message | None, covariance: Covariance | None, solutions: list[Solution]
) -> Iterator[Message]:
    if any(solution.extrapolates for solution in solutions):
        yield phrase("This lies outside the range of the training rows, so it is an extrapolation.")
    if excuse:
        yield excuse
        if not math.isnan(solutions[0].low):
            yield phrase(
                "For the wider interval of one measurement, give the weights as a term, such as 1/x^2."
            )
    elif covariance:
        yield phrase(
            "The interval holds every input at which one new measurement could well give this value."
        )
    if covariance and covariance.meat:
        yield phrase("Errors: {kind}.", kind=covariance.name)


def describe_solution(source: Input, solution: Solution) -> Message:
    value, low, high = map(source.short_text, (solution.value, solution.low, solution.high))
    if math.isnan(solution.low):
        return phrase("{name} = {value}", name=source.name, value=value)
    return phrase(
        "{name} = {value} (95%: {low} to {high})", name=source.name, value=value, low=low, high=high
    )


def read_wanted(fit: Fit, text: str) -> float:
    """As a cell of the target's column is typed, so that a date or a percentage means the same."""
    from model.table.editing import typed_value

    column = target_axis(fit).column
    wanted = typed_value(column, text.strip()) if column else math.nan
    return typed_number(text) if math.isnan(wanted) else wanted


def _band(estimates: Estimates, for_new_row: bool) -> tuple[Vector, Vector]:
    return (estimates.low, estimates.high) if for_new_row else (estimates.mean_low, estimates.mean_high)


def _search_grid(source: Input) -> Vector:
    beyond = (source.high - source.low) * np.geomspace(1 / GRID_POINTS, REACH, POINTS_BEYOND)
    inside = np.linspace(source.low, source.high, GRID_POINTS)
    return np.concatenate([source.low - beyond[::-1], inside, source.high + beyond])


def _roots(miss: Callable[[Vector], Vector], grid: Vector, source: Input) -> list[float]:
    misses = miss(grid)
    if np.isnan(misses).all():
        raise refusal(
            "cannot_solve", "The model cannot predict as {name} moves with all else held.", name=source.name
        )
    is_above, is_known = misses > 0, ~np.isnan(misses)
    brackets = np.flatnonzero((is_above[:-1] != is_above[1:]) & is_known[:-1] & is_known[1:])
    distances = np.maximum(np.maximum(source.low - grid[brackets + 1], grid[brackets] - source.high), 0)
    roots: list[float] = []
    for at, distance in sorted(zip(brackets.tolist(), distances, strict=True), key=lambda pair: pair[1]):
        if len(roots) == MOST_SOLUTIONS or (roots and distance):
            break
        ends = grid[[at + 1, at]] if is_above[at] else grid[[at, at + 1]]
        root = _edge(lambda x: miss(x) <= 0, *ends)
        # A threshold or a pole jumps across the wanted value without ever giving it.
        if abs(miss(np.array([root]))[0]) <= 1e-4 * np.abs(misses[at : at + 2]).max():
            roots.append(root)
    inside = [root for root in roots if not source.is_outside(root)]
    if not roots:
        raise refusal("no_solution", "No value of {name} gives that prediction.", name=source.name)
    return sorted(inside) or roots[:1]


def _end(holds: Callable[[Vector], Mask], start: float, outwards: Vector, beyond: float) -> float:
    """Where `holds` first fails on the way out from `start`, or `beyond` if it never does."""
    way = np.r_[start, outwards]
    first = int(holds(way).argmin())
    return _edge(holds, way[first - 1], way[first]) if first else beyond


def _edge(holds: Callable[[Vector], Mask], inside: float, outside: float) -> float:
    """The last place that holds, between one that does and one that does not."""
    for _ in range(ROUNDS):
        x = np.linspace(inside, outside, POINTS_A_ROUND)
        first = int(np.r_[True, holds(x[1:-1]), False].argmin())
        inside, outside = x[first - 1], x[first]
    return float(inside)
