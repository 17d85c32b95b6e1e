"""The pace at which a descent is played: the long first steps one by one, then ever faster."""

import math

import numpy as np

from model.base.arrays import Indices

WHOLE_RUN_SECONDS = 8.0
SHORTEST_FRAME, LONGEST_FRAME = 0.05, 0.4


def playable_steps(kept: Indices, last: int) -> Indices:
    """A run's kept steps, and then some thousands at most as far as `last`."""
    later = np.arange(last, kept[-1], -(1 + (last - int(kept[-1])) // 10_000))
    return np.concatenate([kept, later[::-1]])


def next_frame(steps: Indices, step: int) -> tuple[int, float]:
    """The kept step to show after this one, and the seconds to wait first."""
    rate = math.log1p(steps[-1]) / WHOLE_RUN_SECONDS
    reached = max(step + 1, int((step + 1) * math.exp(rate * SHORTEST_FRAME)) - 1)
    following = int(steps[min(int(np.searchsorted(steps, reached)), len(steps) - 1)])
    seconds = math.log((following + 1) / (step + 1)) / rate
    return following, min(max(seconds, SHORTEST_FRAME), LONGEST_FRAME)
