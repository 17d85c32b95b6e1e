"""Chooses which steps of a long run to draw, in time that does not grow with its length."""

import numpy as np

from model.base.arrays import Indices, Mask
from model.solvers.descent.gradient_descent import RISING_STEPS_SHOWN


def spread_steps(last: int, count: int = 160) -> Indices:
    """Steps that lie a few pixels apart on both a plain and a log axis, and all of a final rise.

    J is a sum of exponentials in the step, so it is convex and nothing can hide between them.
    """
    if last <= 2 * count:
        return np.arange(last + 1)
    spread = np.r_[np.linspace(0, last, count), np.geomspace(1, last, count)].round().astype(np.intp)
    return np.union1d(spread, np.arange(last - RISING_STEPS_SHOWN - 1, last + 1))


def path_places(steps: Indices, count: int = 60) -> Indices:
    """Places in a run's kept steps. They come in pairs, since θ may zigzag from one step to the next."""
    places = np.searchsorted(steps, spread_steps(int(steps[-1]), count))
    return np.union1d(places, np.minimum(places + 1, len(steps) - 1))


def nearest_place(steps: Indices, step: float) -> int:
    after = min(int(np.searchsorted(steps, step)), len(steps) - 1)
    return after - 1 if after and step - steps[after - 1] < steps[after] - step else after


def worth_drawing(in_sight: Mask) -> Mask:
    """Down each column, the steps until just after the last one in sight: a runaway would fill the plot."""
    is_yet_to_leave = np.logical_or.accumulate(in_sight[::-1])[::-1]
    return is_yet_to_leave[np.maximum(np.arange(len(in_sight)) - 2, 0)]
