"""Chooses which steps of a long run to draw, in time that does not grow with its length."""

import numpy as np

from model.base.arrays import Indices
from model.solvers.descent.gradient_descent import RISING_STEPS_SHOWN, Descent


def spread_steps(last: int, count: int = 160) -> Indices:
    """Steps that lie a few pixels apart on both a plain and a log axis, and all of a final rise.

    Plain descent's J is convex in the step, so nothing can hide between them. Of a noisy J they are a sample.
    """
    if last <= 2 * count:
        return np.arange(last + 1)
    spread = np.r_[np.linspace(0, last, count), np.geomspace(1, last, count)].round().astype(np.intp)
    return np.union1d(spread, np.arange(last - RISING_STEPS_SHOWN - 1, last + 1))


def path_places(descent: Descent) -> Indices:
    """Places in a run's kept steps. They come in pairs, since θ may zigzag from one step to the next."""
    steps = descent.steps
    places = np.searchsorted(steps, spread_steps(descent.iterations, 120))
    return np.union1d(places, np.minimum(places + 1, len(steps) - 1))


def nearest_place(steps: Indices, step: float) -> int:
    after = min(int(np.searchsorted(steps, step)), len(steps) - 1)
    return after - 1 if after and step - steps[after - 1] < steps[after] - step else after


def walked_places(descent: Descent, place: int) -> Indices:
    """The places to draw, as far as this one and with it."""
    places = path_places(descent)
    return np.append(places[places < place], place)
