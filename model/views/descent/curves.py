"""Cost curves: that of a run, those of other α and scalings, and a forecast. None reads the rows."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Indices, Vector
from model.base.messages import Refusal
from model.base.progress import Progress, unwatched
from model.features.scaling import Scaling
from model.fit.fit import Fit
from model.settings.settings import Settings
from model.solvers.descent.forecast import Forecast
from model.solvers.descent.gradient_descent import RISING_STEPS_SHOWN, Descent, Status
from model.solvers.descent.run import run_descent
from model.solvers.descent.settings import DescentSettings
from model.solvers.problem import LeastSquares
from model.solvers.solve import solve
from model.views.descent.thinning import spread_steps

SWEEP_SIZE = 5


@dataclass(frozen=True, eq=False)
class CostCurve:
    """J at enough steps to draw it."""

    steps: Indices
    costs: Vector
    scaling: Scaling
    # Each is None until it is known.
    alpha: float | None
    minimum: float | None
    status: Status | None = None

    @classmethod
    def so_far(cls, costs: Vector, scaling: Scaling, alpha: float | None, minimum: float | None) -> Self:
        steps = spread_steps(len(costs) - 1)
        return cls(steps, costs[steps], scaling, alpha, minimum)

    @classmethod
    def of(cls, descent: Descent, scaling: Scaling, minimum: float) -> Self:
        return replace(cls.so_far(descent.costs, scaling, descent.alpha, minimum), status=descent.status)

    @property
    def iterations(self) -> int:
        return int(self.steps[-1])

    def is_same_run(self, other: "CostCurve") -> bool:
        """For two curves of one J."""
        return (self.alpha, self.scaling, self.iterations) == (other.alpha, other.scaling, other.iterations)


def cost_identity(settings: Settings) -> object:
    """Equal for settings whose J, on one table, measures the same thing and has the same minimum."""
    rows = (
        settings.amendments,
        settings.spec.excluded,
        settings.spec.target,
        frozenset(settings.spec.active_terms),
    )
    # The ridge penalty is on the scaled θ.
    return rows, settings.spec.intercept, settings.penalty, settings.scaling if settings.penalty else None


def sweep_alphas(largest_stable: float) -> list[float]:
    """From the ladder … 0.01, 0.03, 0.1, 0.3 …, ending on the first rung that clearly diverges."""
    power = math.floor(math.log10(largest_stable))
    ladder = [float(f"{digit}e{each}") for each in range(power - 3, power + 2) for digit in (1, 3)]
    top = next(place for place, alpha in enumerate(ladder) if alpha > 1.02 * largest_stable)
    return ladder[top + 1 - SWEEP_SIZE : top + 1]


def sweep(analysis: Analysis, progress: Progress = unwatched) -> Iterator[CostCurve]:
    assert analysis.descent
    method = analysis.descent.method
    for alpha in reversed(sweep_alphas(min(method.largest_stable_alpha, 20 * method.automatic_alpha))):
        settings = replace(analysis.settings.descent, alpha=alpha)
        yield _run(analysis, analysis.problem, settings, analysis.exact_fit.cost, progress)


def compare_scalings(analysis: Analysis, progress: Progress = unwatched) -> Iterator[CostCurve]:
    """Each at its own automatic α, since no one α suits them all."""
    for scaling in Scaling:
        problem, minimum = replace(analysis.problem, scaling=scaling), analysis.exact_fit.cost
        if problem.penalty:
            solution = solve(problem, None, progress)
            minimum = Fit(analysis.sample, problem, solution).cost
        yield _run(analysis, problem, replace(analysis.settings.descent, alpha=None), minimum, progress)


def _run(
    analysis: Analysis, problem: LeastSquares, settings: DescentSettings, minimum: float, progress: Progress
) -> CostCurve:
    descent = run_descent(problem, analysis.sample, settings, progress=progress)
    return CostCurve.of(descent.verified(problem, minimum), problem.scaling, minimum)


def forecast(analysis: Analysis, settings: DescentSettings) -> CostCurve | None:
    """The curve that these settings will give, where that is known without taking the steps."""
    try:
        settings.check()
    except Refusal:
        return None
    minimum = analysis.exact_fit.cost
    ahead = analysis.spectrum and Forecast.of(analysis.problem, analysis.spectrum, settings, minimum)
    if not ahead:
        return None
    last = ahead.last_step
    before, after = ahead.costs(np.array([last - 1, last]))
    rises = not (ahead.is_stable or after <= before)
    steps = spread_steps(min(last + RISING_STEPS_SHOWN, settings.iterations) if rises else last)
    found = ahead.costs(steps)
    kept = np.isfinite(found)
    status = Status.DIVERGED if rises else None
    return CostCurve(steps[kept], found[kept], analysis.settings.scaling, ahead.alpha, minimum, status)
