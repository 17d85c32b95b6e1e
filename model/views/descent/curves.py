"""Cost curves: that of a run, those of other α and scalings, and a forecast. None reads the rows."""

import math
from bisect import bisect_left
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
from model.solvers.descent.gradient_descent import RISING_STEPS_SHOWN, Descent, Status, descend
from model.solvers.descent.settings import DescentSettings
from model.solvers.descent.spectrum import find_spectrum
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
    assert analysis.spectrum
    for alpha in reversed(sweep_alphas(analysis.spectrum.largest_stable_alpha)):
        yield _run(analysis.problem, alpha, analysis.settings.descent, analysis.exact_fit.cost, progress)


def compare_scalings(analysis: Analysis, progress: Progress = unwatched) -> Iterator[CostCurve]:
    """Each at its own automatic α, since no one α suits them all."""
    for scaling in Scaling:
        problem, minimum = replace(analysis.problem, scaling=scaling), analysis.exact_fit.cost
        if problem.penalty:
            solution = solve(problem, None, progress)
            minimum = Fit(analysis.sample, problem, solution).cost
        alpha = find_spectrum(problem, progress).automatic_alpha
        yield _run(problem, alpha, analysis.settings.descent, minimum, progress)


def _run(
    problem: LeastSquares, alpha: float, settings: DescentSettings, minimum: float, progress: Progress
) -> CostCurve:
    descent = descend(problem, alpha, settings, lambda costs: progress(len(costs) / settings.iterations))
    return CostCurve.of(descent.verified(problem, minimum), problem.scaling, minimum)


def forecast(analysis: Analysis, settings: DescentSettings) -> CostCurve | None:
    """The curve that these settings will give, without taking the steps.

    Along each eigenvector of XᵀX/m, what J has above its minimum shrinks by (1 − αλ)² a step.
    """
    try:
        settings.check()
    except Refusal:
        return None
    spectrum, minimum = analysis.spectrum, analysis.exact_fit.cost
    if spectrum is None or spectrum.excesses is None:
        return None
    alpha, excesses = settings.alpha or spectrum.automatic_alpha, spectrum.excesses

    def costs(steps: Indices) -> Vector:
        found: Vector = (
            minimum + np.abs(1 - alpha * spectrum.eigenvalues) ** (2.0 * steps[:, None]) @ excesses
        )
        return found

    def has_stopped(step: int) -> bool:
        before, after = costs(np.array([step - 1, step]))
        return not before - after >= settings.tolerance * (1 if settings.absolute else before)

    with np.errstate(over="ignore", invalid="ignore", under="ignore"):
        last = 1 + bisect_left(range(1, settings.iterations), True, key=has_stopped)
        before, after = costs(np.array([last - 1, last]))
        rises = alpha > spectrum.largest_stable_alpha and not after <= before
        steps = spread_steps(min(last + RISING_STEPS_SHOWN * rises, settings.iterations))
        found = costs(steps)
    kept = np.isfinite(found)
    status = Status.DIVERGED if rises else None
    return CostCurve(steps[kept], found[kept], analysis.settings.scaling, alpha, minimum, status)
