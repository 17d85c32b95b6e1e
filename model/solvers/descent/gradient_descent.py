"""Takes an optimiser's steps until its rule stops it, and keeps the record."""

import math
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from model.base.arrays import Indices, Matrix, Vector
from model.base.parallel import SerialBlas
from model.solvers.descent.optimisers import Method, State
from model.solvers.descent.settings import DescentSettings
from model.solvers.descent.spectrum import CONVERGED_WITHIN
from model.solvers.descent.stopping import cost_at_zero
from model.solvers.problem import LeastSquares

# Steps are judged in stretches of about this many multiplications: a few milliseconds. The first are short.
STRETCH_WORK = 4_000_000
SHORTEST_STRETCH, LONGEST_STRETCH = 16, 1024
PATH_CELLS = 1_000_000
# A diverging run goes on for this many steps, or until J is this many times its first value.
RISING_STEPS_SHOWN, HIGHEST_RISE_SHOWN = 25, 1e12
# At these sizes BLAS's threads gain little, and on a busy machine they wait for each other at every step.
SERIAL_CELLS = range(5_000, 4_000_000)

# Indexed by step, by the part of the optimiser's state, and by θ.
States = NDArray[np.float64]


class Status(StrEnum):
    CONVERGED = "converged"
    STALLED = "stalled"
    LIMIT = "limit"
    DIVERGED = "diverged"


@dataclass(frozen=True, eq=False)
class Descent:
    status: Status
    method: Method
    # J on all the rows: at the start, then after each step. A diverging run goes on a little, to show it.
    costs: Vector
    # At the iterations in `steps`: every one, unless the run is too long to keep them all.
    states: States
    steps: Indices
    first_rise: int | None = None

    @property
    def alpha(self) -> float:
        return self.method.alpha

    @property
    def settings(self) -> DescentSettings:
        return self.method.settings

    @property
    def batch_size(self) -> int | None:
        """None if every step reads all the rows."""
        return self.method.batches.size if self.method.batches else None

    @property
    def iterations(self) -> int:
        return len(self.costs) - 1

    @property
    def path(self) -> Matrix:
        """The problem's θ at each of `steps`."""
        return self.states[:, 0]

    @property
    def theta(self) -> Vector:
        theta: Vector = self.path[-1]
        return theta

    def until(self, place: int) -> "Descent":
        """The run as it stood at this place in `steps`."""
        if place == len(self.steps) - 1:
            return self
        kept, costs = slice(place + 1), self.costs[: self.steps[place] + 1]
        return Descent(Status.LIMIT, self.method, costs, self.states[kept], self.steps[kept])

    def state_at(self, step: int) -> State:
        """A step that was not kept is taken again from the last one that was."""
        place = int(np.searchsorted(self.steps, step, side="right")) - 1
        state, kept = tuple(self.states[place]), int(self.steps[place])
        return state if kept == step else tuple(take_steps(self.method, state, kept, step - kept)[-1])

    def verified(self, problem: LeastSquares, minimum: float) -> "Descent":
        """Converged, if J is at the known minimum."""
        if self.status is Status.DIVERGED:
            return self
        noise = float(problem.rounding(self.path[-1:])[0]) / math.sqrt(2 * problem.m)
        allowed = math.hypot(math.sqrt(minimum * (1 + CONVERGED_WITHIN)), 200 * noise)
        return replace(self, status=Status.CONVERGED) if math.sqrt(self.costs[-1]) <= allowed else self


def take_steps(method: Method, state: State, done: int, count: int) -> States:
    """The states after each of the next steps of a run that has taken `done` of them."""
    batches, advance = method.batches, method.advance
    states: list[Vector] = []
    gradients = batches.gradients(done, count) if batches else repeat(method.problem.gradient, count)
    for number, gradient in enumerate(gradients, start=done + 1):
        state = advance(state, gradient(state[0]), number)
        states += state
    return np.array(states).reshape(count, len(state), -1)


def work_per_step(problem: LeastSquares, settings: DescentSettings) -> int:
    """About how many multiplications a step takes, with its J."""
    rows = settings.batch_on(problem.m) or 0
    # Gathering a batch's cells from the table costs far more than multiplying them.
    return problem.x.size + 10 * rows * len(problem.places)


def descend(method: Method, start: Vector, on_costs: Callable[[Vector], None]) -> Descent:
    """Never says converged: that takes `Descent.verified`. `on_costs` sees the curve grow, and may cancel."""
    problem, limit, rule = method.problem, method.settings.iterations, method.stopping_rule()
    work = max(work_per_step(problem, method.settings), 1)
    # The J of many steps is one matrix product, which takes little longer than the J of one.
    longest = int(np.clip(STRETCH_WORK // work, SHORTEST_STRETCH, LONGEST_STRETCH))
    first = int(np.clip(STRETCH_WORK // work, 1, 16))
    threads = SerialBlas.held() if problem.x.size in SERIAL_CELLS else nullcontext()
    with threads, np.errstate(over="ignore", invalid="ignore"):
        record = _Record(method, start)
        while record.done < limit:
            states, curve = record.look_ahead(min(longest, max(record.done, first), limit - record.done))
            diverges = rule.diverges(curve, states[:, 0])
            stops = np.flatnonzero(diverges | rule.settles(curve, len(states)))
            end = int(stops[0]) + 1 if len(stops) else len(states)
            if diverges[end - 1]:
                return _diverged(record, states[:end], on_costs)
            record.extend(states[:end])
            if len(stops):
                return record.finished(Status.STALLED)
            on_costs(curve)
    return record.finished(Status.LIMIT)


def _diverged(record: "_Record", states: States, on_costs: Callable[[Vector], None]) -> Descent:
    first_rise = record.done + len(states)
    record.extend(states)
    for _ in range(min(RISING_STEPS_SHOWN, record.method.settings.iterations - record.done)):
        states, curve = record.look_ahead(1)
        if not curve[-1] < HIGHEST_RISE_SHOWN * curve[0]:
            break
        record.extend(states)
        on_costs(curve)
    return replace(record.finished(Status.DIVERGED), first_rise=first_rise)


class _Record:
    """Every cost, and as many states as fit in a fixed amount of memory."""

    def __init__(self, method: Method, start: Vector) -> None:
        self.method, self.done = method, 0
        self._state: State = (start, *[np.zeros_like(start)] * method.remembered)
        self._costs = np.empty(method.settings.iterations + 1)
        # On a very wide X each product delays the first curve, and θ = 0 needs none.
        self._costs[0] = method.problem.cost(start) if start.any() else cost_at_zero(method.problem)
        self._room = max(64, min(20_001, PATH_CELLS // max(len(start), 1)))
        self._stride, self._held = 1, 1
        self._states, self._steps = [np.array([self._state])], [np.zeros(1, dtype=np.intp)]

    def look_ahead(self, count: int) -> tuple[States, Vector]:
        """The next states, and the whole curve as far as them. They count once given to `extend`."""
        states, end = take_steps(self.method, self._state, self.done, count), self.done + 1 + count
        self._costs[self.done + 1 : end] = self.method.problem.cost(states[:, 0])
        return states, self._costs[:end]

    def extend(self, states: States) -> None:
        """A last step whose J has overflowed is left out."""
        steps = self.done + 1 + np.arange(len(states))
        steps = steps[np.isfinite(self._costs[steps])]
        if not len(steps):
            return
        self.done, self._state = int(steps[-1]), tuple(states[len(steps) - 1])
        self._keep(states[: len(steps)], steps)
        if self._held > self._room:
            states, steps = np.concatenate(self._states), np.concatenate(self._steps)
            self._stride, self._held, self._states, self._steps = self._stride * 2, 0, [], []
            self._keep(states, steps)

    def _keep(self, states: States, steps: Indices) -> None:
        # The first steps are the long ones, so all of them stay.
        kept = (steps % self._stride == 0) | (steps < self._room // 4)
        if kept.any():
            self._states.append(states[kept])
            self._steps.append(steps[kept])
            self._held += int(kept.sum())

    def finished(self, status: Status) -> Descent:
        states, steps = np.concatenate(self._states), np.concatenate(self._steps)
        if steps[-1] != self.done:
            states, steps = np.concatenate([states, np.array([self._state])]), np.r_[steps, self.done]
        return Descent(status, self.method, self._costs[: self.done + 1].copy(), states, steps)
