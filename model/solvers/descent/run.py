"""The one road from a problem and its settings to a finished descent."""

from collections.abc import Callable

import numpy as np

from model.base.arrays import Vector
from model.base.memo import Memo
from model.base.messages import Offer, phrase, refusal
from model.base.progress import Progress, unwatched
from model.features.sample import Sample
from model.solvers.descent.batches import Batches
from model.solvers.descent.gradient_descent import Descent, descend
from model.solvers.descent.optimisers import METHODS, Method
from model.solvers.descent.settings import DescentSettings
from model.solvers.descent.spectrum import Spectrum, spectrum_of
from model.solvers.problem import LeastSquares


def run_descent(
    problem: LeastSquares,
    sample: Sample,
    settings: DescentSettings,
    memo: Memo | None = None,
    progress: Progress = unwatched,
    on_costs: Callable[[Vector], None] | None = None,
) -> Descent:
    """Only batches read the rows. `on_costs` sees the curve grow, and takes over from `progress`."""
    memo = memo or Memo()

    def report(costs: Vector) -> None:
        progress((len(costs) - 1) / settings.iterations)

    def run() -> Descent:
        method = make_method(problem, sample, spectrum_of(problem, memo, progress), settings)
        start = starting_theta(problem, settings)
        with np.errstate(over="ignore", invalid="ignore"):
            if start.any() and not np.isfinite(problem.cost(start)):
                raise refusal("bad_start", "J is too large to work out at this starting θ.").offering(
                    Offer(phrase("Start from θ = 0"), {"start": None})
                )
        return descend(method, start, on_costs or report)

    return memo.get("descent", (problem, settings), run)


def make_method(
    problem: LeastSquares, sample: Sample, spectrum: Spectrum, settings: DescentSettings
) -> Method:
    size = settings.batch_on(sample.count)
    batches = Batches(problem, sample, size, settings.shuffle) if size else None
    return METHODS[settings.optimiser](problem, spectrum, settings, batches)


def starting_theta(problem: LeastSquares, settings: DescentSettings) -> Vector:
    """The problem's θ at step 0. A feature that was added after the start was set starts at 0."""
    full = np.zeros(problem.summary.feature_count + 1)
    listed = _listed(problem, full)
    given = (settings.start or ())[: len(listed)]
    listed[: len(given)] = given
    return full[problem.places]


def start_setting(problem: LeastSquares, theta: Vector) -> tuple[float, ...] | None:
    """The `start` that begins at this θ of the problem."""
    return tuple(_listed(problem, problem.full(theta)).tolist()) if theta.any() else None


def check_start(problem: LeastSquares, settings: DescentSettings) -> None:
    """Refuses a start that does not give every θ."""
    count = problem.summary.feature_count + problem.intercept
    if settings.start is not None and len(settings.start) != count:
        raise refusal(
            "bad_start",
            "The start has {given} θ, and this model has {count:,}: θ₀ if there is an intercept, "
            "then one for each feature.",
            given=len(settings.start),
            count=count,
        )


def _listed(problem: LeastSquares, full: Vector) -> Vector:
    return full if problem.intercept else full[1:]
