"""Batch gradient descent from θ = 0."""

import math
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from model.base.arrays import Indices, Mask, Matrix, Vector
from model.base.parallel import SerialBlas
from model.solvers.descent.settings import DescentSettings
from model.solvers.descent.spectrum import CONVERGED_WITHIN
from model.solvers.problem import LeastSquares

# Steps are judged in batches of about this many multiplications: a few milliseconds.
BATCH_WORK = 4_000_000
LARGEST_BATCH = 1024
PATH_CELLS = 1_000_000
RISING_STEPS_SHOWN = 25
# At these sizes BLAS's threads gain little, and on a busy machine they wait for each other at every step.
SERIAL_CELLS = range(5_000, 4_000_000)


class Status(StrEnum):
    CONVERGED = "converged"
    STALLED = "stalled"
    LIMIT = "limit"
    DIVERGED = "diverged"


@dataclass(frozen=True, eq=False)
class Descent:
    status: Status
    alpha: float
    # J at θ = 0, then after each step. A diverging run goes on a little, to show the rise.
    costs: Vector
    # The problem's θ at the iterations in `steps`: every one, unless the run is too long to keep them all.
    path: Matrix
    steps: Indices
    first_rise: int | None = None

    @property
    def iterations(self) -> int:
        return len(self.costs) - 1

    @property
    def theta(self) -> Vector:
        theta: Vector = self.path[-1]
        return theta

    def verified(self, problem: LeastSquares, minimum: float) -> "Descent":
        """Converged, if J is at the known minimum."""
        if self.status is Status.DIVERGED:
            return self
        noise = float(problem.rounding(self.path[-1:])[0]) / math.sqrt(2 * problem.m)
        allowed = math.hypot(math.sqrt(minimum * (1 + CONVERGED_WITHIN)), 200 * noise)
        return replace(self, status=Status.CONVERGED) if math.sqrt(self.costs[-1]) <= allowed else self


def _take_steps(problem: LeastSquares, theta: Vector, alpha: float, count: int) -> tuple[Matrix, Vector]:
    """Each step is one simultaneous update: θ ← θ − (α/m) Xᵀ(Xθ − y)."""
    # NumPy multiplies two short vectors faster than a number and a vector.
    rate, residual = np.full(len(theta), alpha / problem.m), problem.residual(theta)
    thetas, residuals = [], []
    for _ in range(count):
        theta = theta - rate * problem.slope(theta, residual)
        residual = problem.residual(theta)
        thetas.append(theta)
        residuals.append(residual)
    path = np.array(thetas)
    return path, problem.costs(path, np.array(residuals))


def descend(
    problem: LeastSquares,
    alpha: float,
    settings: DescentSettings,
    on_costs: Callable[[Vector], None] = lambda costs: None,
) -> Descent:
    """Never says converged: that takes `Descent.verified`. `on_costs` sees the curve grow, and may cancel."""
    run = _Run(problem, settings.iterations)
    largest = int(np.clip(BATCH_WORK // max(problem.x.size, 1), 4, LARGEST_BATCH))
    threads = SerialBlas.held() if problem.x.size in SERIAL_CELLS else nullcontext()
    with threads, np.errstate(over="ignore", invalid="ignore"):
        while run.done < settings.iterations:
            count = min(largest, max(run.done, 16), settings.iterations - run.done)
            path, costs = _take_steps(problem, run.theta, alpha, count)
            before = np.r_[run.costs[run.done], costs[:-1]]
            rose = _rises(problem, path, run.lowest, costs)
            stops = np.flatnonzero(rose | _is_small_gain(before, costs, settings))
            end = int(stops[0]) + 1 if len(stops) else count
            run.extend(path[:end], costs[:end])
            if rose[end - 1]:
                return _diverged(run, problem, alpha, costs[end - 1], settings.iterations)
            if len(stops):
                return run.finished(Status.STALLED, alpha)
            on_costs(run.costs[: run.done + 1])
    return run.finished(Status.LIMIT, alpha)


def _rises(problem: LeastSquares, path: Matrix, lowest: float, costs: Vector) -> Mask:
    """Judged against the lowest J so far, since rises that each look like rounding can add up."""
    rounding = 8 * problem.rounding(path) / math.sqrt(2 * problem.m)
    best = np.minimum(np.minimum.accumulate(costs), lowest)
    rose: Mask = ~np.isfinite(costs) | (np.sqrt(costs) > np.sqrt(best) + rounding)
    return rose


def _is_small_gain(before: Vector, after: Vector, settings: DescentSettings) -> Mask:
    if not settings.tolerance:
        return np.zeros(len(after), dtype=bool)
    least_gain = settings.tolerance * (1 if settings.absolute else before)
    is_small: Mask = (before - after < least_gain) | (after == 0)
    return is_small


def _diverged(run: "_Run", problem: LeastSquares, alpha: float, risen: float, limit: int) -> Descent:
    first_rise = run.done + (not math.isfinite(risen))
    if count := min(RISING_STEPS_SHOWN, limit - run.done):
        path, costs = _take_steps(problem, run.theta, alpha, count)
        shown = int((costs < 1e12 * run.costs[0]).sum())
        run.extend(path[:shown], costs[:shown])
    return replace(run.finished(Status.DIVERGED, alpha), first_rise=first_rise)


class _Run:
    """Every cost, and as many θ as fit in a fixed amount of memory."""

    def __init__(self, problem: LeastSquares, iterations: int) -> None:
        self.done, self.theta = 0, np.zeros(len(problem.places))
        self.costs = np.empty(iterations + 1)
        self.lowest = self.costs[0] = problem.costs(self.theta[None], problem.y[None])[0]
        self._room = max(64, min(20_001, PATH_CELLS // max(len(self.theta), 1)))
        self._stride, self._held = 1, 1
        self._path, self._steps = [self.theta[None]], [np.zeros(1, dtype=np.intp)]

    def extend(self, path: Matrix, costs: Vector) -> None:
        count = int(np.isfinite(costs).sum())
        if not count:
            return
        steps = self.done + 1 + np.arange(count)
        self.costs[steps] = costs[:count]
        self.lowest = min(self.lowest, costs[:count].min())
        self.done, self.theta = int(steps[-1]), path[count - 1]
        self._keep(path[:count], steps)
        if self._held > self._room:
            path, steps = np.concatenate(self._path), np.concatenate(self._steps)
            self._stride, self._held, self._path, self._steps = self._stride * 2, 0, [], []
            self._keep(path, steps)

    def _keep(self, path: Matrix, steps: Indices) -> None:
        # The first steps are the long ones, so all of them stay.
        kept = (steps % self._stride == 0) | (steps < self._room // 4)
        self._path.append(path[kept])
        self._steps.append(steps[kept])
        self._held += int(kept.sum())

    def finished(self, status: Status, alpha: float) -> Descent:
        path, steps = np.concatenate(self._path), np.concatenate(self._steps)
        if steps[-1] != self.done:
            path, steps = np.vstack([path, self.theta]), np.r_[steps, self.done]
        return Descent(status, alpha, self.costs[: self.done + 1].copy(), path, steps)
