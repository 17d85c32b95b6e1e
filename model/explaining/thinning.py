"""Chooses which steps of a long run to draw, in time that does not grow with its length."""

import numpy as np

from model.arrays import Indices, Matrix, Vector
from model.solvers.gradient_descent import RISING_STEPS_SHOWN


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


def until_out_of_sight(places: Indices, path: Matrix, low: Vector, high: Vector) -> Indices:
    """Ends a path, given at these places, just after it leaves a range: a runaway would fill the plot."""
    is_out = ((path < low) | (path > high)).any(axis=1)
    return places[: np.flatnonzero(~is_out).max(initial=0) + 3]
