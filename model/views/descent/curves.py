"""Cost curves: that of a run, those of other α, scalings and optimisers, and a forecast."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Indices, Vector, norms
from model.base.memo import Memo, lazy
from model.base.messages import Refusal
from model.base.progress import Progress, unwatched
from model.features.scaling import Scaling
from model.fit.fit import Fit
from model.settings.settings import Settings
from model.solvers.descent.batches import rows_read
from model.solvers.descent.forecast import Forecast
from model.solvers.descent.gradient_descent import HIGHEST_RISE_SHOWN, RISING_STEPS_SHOWN, Descent, Status
from model.solvers.descent.run import run_descent
from model.solvers.descent.settings import DescentSettings, Optimiser
from model.solvers.descent.spectrum import CONVERGED_WITHIN
from model.solvers.solve import solve
from model.views.descent.thetas import exact_thetas
from model.views.descent.thinning import spread_steps

SWEEP_SIZE = 5
USUAL_BATCH = 32


class Family(Enum):
    """The runs that one click sets beside the present one."""

    NONE = auto()
    SWEEP = auto()
    SCALINGS = auto()
    RACE = auto()


@dataclass(frozen=True, eq=False)
class CostCurve:
    """J at enough steps to draw it."""

    steps: Indices
    costs: Vector
    scaling: Scaling
    settings: DescentSettings
    # Each is None until it is known. The exact fit has the minimum, in this run's scaling.
    alpha: float | None
    exact: Fit | None
    status: Status | None = None
    descent: Descent | None = None

    @classmethod
    def so_far(cls, costs: Vector, settings: Settings, exact: Fit | None) -> Self:
        steps = spread_steps(len(costs) - 1)
        return cls(steps, costs[steps], settings.scaling, settings.descent, settings.descent.alpha, exact)

    @classmethod
    def of(cls, descent: Descent, exact: Fit) -> Self:
        steps, scaling = spread_steps(descent.iterations), exact.problem.scaling
        return cls(
            steps,
            descent.costs[steps],
            scaling,
            descent.settings,
            descent.alpha,
            exact,
            descent.status,
            descent,
        )

    @property
    def iterations(self) -> int:
        return int(self.steps[-1])

    @lazy
    def minimum(self) -> float | None:
        return self.exact.cost if self.exact else None

    @property
    def arrival(self) -> int:
        """The first step at the minimum, of a run that converged."""
        assert self.descent and self.minimum is not None
        costs = self.descent.costs
        return int(np.argmax(costs <= max(self.minimum * (1 + CONVERGED_WITHIN), costs[-1])))

    @property
    def batch_size(self) -> int | None:
        return self.settings.batch_on(self.exact.problem.m) if self.exact else self.settings.batch_size

    def rows_read(self, steps: Indices) -> Indices:
        assert self.exact
        rows = self.exact.problem.m
        return rows_read(steps, rows, self.batch_size or rows)

    @lazy
    def distances(self) -> Vector:
        """How far θ is from the minimum at each kept step, as a percentage of the first distance."""
        assert self.descent and self.exact
        gaps, axes = self.descent.path - exact_thetas(self.exact), self.descent.method.spectrum.axes
        if self.exact.has_many_minima and axes is not None:
            # Any of the minima will do, so a redundant direction does not count.
            gaps = gaps @ axes.T
        gaps = gaps / (np.abs(gaps).max(initial=0) or 1)
        lengths = norms(gaps, axis=1)
        distances: Vector = 100 * lengths / (lengths[0] or lengths.max() or 1)
        return distances

    def is_same_run(self, other: "CostCurve") -> bool:
        """For two curves of one J."""
        ours, theirs = ((each.scaling, replace(each.settings, alpha=each.alpha)) for each in (self, other))
        return ours == theirs


def cost_identity(settings: Settings) -> object:
    """Equal for settings whose J, on one table, measures the same thing and has the same minimum."""
    spec = settings.spec.with_terms(settings.spec.active_terms)
    # A penalty is on the scaled θ.
    return settings.amendments, spec, settings.penalty, settings.scaling if settings.penalty else None


def sweep_alphas(largest_stable: float) -> list[float]:
    """From the ladder … 0.01, 0.03, 0.1, 0.3 …, ending on the first rung that is clearly too large."""
    power = math.floor(math.log10(largest_stable))
    ladder = [float(f"{digit}e{each}") for each in range(power - 3, power + 2) for digit in (1, 3)]
    top = next(place for place, alpha in enumerate(ladder) if alpha > 1.02 * largest_stable)
    return ladder[top + 1 - SWEEP_SIZE : top + 1]


def usual_batch(rows: int) -> int:
    """Small enough that even a short table makes several batches."""
    return max(min(USUAL_BATCH, math.ceil(rows / 4)), 2)


def members(family: Family, analysis: Analysis) -> list[tuple[Scaling, DescentSettings]]:
    """Scalings and optimisers each get their own automatic α, since no one α suits them all."""
    assert analysis.descent
    method, scaling = analysis.descent.method, analysis.settings.scaling
    automatic = replace(analysis.descent.settings, alpha=None)
    if family is Family.SWEEP:
        alphas = sweep_alphas(min(method.largest_stable_alpha, 10 * method.automatic_alpha))
        return [(scaling, replace(automatic, alpha=alpha)) for alpha in reversed(alphas)]
    if family is Family.SCALINGS:
        # One start would be a different line in each scaling.
        return [(each, replace(automatic, start=None)) for each in Scaling]
    if family is Family.RACE:
        rows, chosen = analysis.problem.m, analysis.descent.batch_size or 1
        sizes = {1, chosen if chosen > 1 else usual_batch(rows)}
        racers: list[tuple[Optimiser, int | None]] = [(each, None) for each in Optimiser]
        racers += [(Optimiser.PLAIN, size) for size in sorted(sizes, reverse=True) if size < rows]
        return [(scaling, replace(automatic, optimiser=each, batch_size=size)) for each, size in racers]
    return []


def run_curves(
    analysis: Analysis, runs: list[tuple[Scaling, DescentSettings]], progress: Progress = unwatched
) -> Iterator[CostCurve]:
    """On the analysis's own rows, features and penalty."""
    memo = Memo()
    for scaling, settings in runs:
        # A pin comes from the project file.
        settings.check()
        exact = analysis.exact_fit
        if scaling is not exact.problem.scaling:
            problem = replace(exact.problem, scaling=scaling)
            # Where the minimum is one line, every scaling has the same one.
            is_same = not (problem.penalty or exact.has_many_minima)
            exact = Fit(exact.sample, problem, exact.exact if is_same else solve(problem, None, progress))
        elif spectrum := analysis.spectrum:
            memo.get("spectrum", exact.problem, lambda: spectrum)
        descent = run_descent(exact.problem, exact.sample, settings, memo, progress)
        yield CostCurve.of(descent.verified(exact.problem, exact.cost), exact)


def forecast(analysis: Analysis, settings: DescentSettings) -> CostCurve | None:
    """The curve that these settings will give, where that is known without taking the steps."""
    try:
        settings.check()
    except Refusal:
        return None
    exact = analysis.exact_fit
    ahead = analysis.spectrum and Forecast.of(analysis.problem, analysis.spectrum, settings, exact.cost)
    if not ahead:
        return None
    last = ahead.last_step
    before, after = ahead.costs(np.array([last - 1, last]))
    rises = not (ahead.is_stable or after <= before)
    steps = spread_steps(min(last + RISING_STEPS_SHOWN, settings.iterations) if rises else last)
    costs = ahead.costs(steps)
    if not np.isfinite(costs[0]):
        return None
    kept = costs / HIGHEST_RISE_SHOWN <= costs[0]
    status = Status.DIVERGED if rises else None
    return CostCurve(
        steps[kept], costs[kept], analysis.settings.scaling, settings, ahead.alpha, exact, status
    )
