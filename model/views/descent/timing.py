"""Times the two solvers on this computer: on the model, and as the features grow in number."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Matrix, Vector
from model.base.parallel import SerialBlas
from model.base.progress import Progress, at_share, unwatched
from model.solvers.descent.run import run_descent
from model.solvers.descent.steps import plain_step
from model.solvers.formulas import gradient
from model.solvers.solve import solve

ROWS, STEPS = 1000, 100
SIZES = (10, 20, 50, 100, 200, 500, 1000, 2000, 4000)
# The next size would take several times this, and one solve cannot be stopped half-way.
LONGEST_SECONDS = 0.25
REPEATS, REPEAT_SECONDS = 5, 0.1


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    features: int
    normal: float
    descent: float


def time_model(analysis: Analysis, progress: Progress = unwatched) -> Timing:
    """Each solver's own work, after the pass over the rows that they share."""
    assert analysis.descent
    problem, sample, settings = analysis.problem, analysis.sample, analysis.descent.settings
    return Timing(
        problem.summary.feature_count,
        _seconds(lambda: solve(problem, None, progress)),
        _seconds(lambda: run_descent(problem, sample, settings, progress=progress)),
    )


def time_growth(progress: Progress = unwatched) -> Iterator[Timing]:
    """The textbook's own formulas on made-up rows, without the short cuts that ThetaLab takes."""
    random = np.random.default_rng(0)
    for done, size in enumerate(SIZES):
        watched = at_share(progress, done / len(SIZES))
        watched(0)
        x, y = random.random((ROWS, size)) - 0.5, random.random(ROWS)
        normal = _seconds(partial(_normal_equation, x, y))
        timing = Timing(size, normal, _seconds(partial(_descend, x, y, watched)))
        yield timing
        if normal > LONGEST_SECONDS and normal > timing.descent:
            return


def _normal_equation(x: Matrix, y: Vector) -> None:
    gram = x.T @ x
    # A little ridge keeps XᵀX invertible once there are more features than rows.
    gram[np.diag_indices_from(gram)] += 1
    np.linalg.solve(gram, x.T @ y)


def _descend(x: Matrix, y: Vector, progress: Progress) -> None:
    theta = np.zeros(x.shape[1])
    for step in range(STEPS):
        progress(step / STEPS)
        theta = plain_step(theta, gradient(x, y, theta, ROWS), 1.0)


def _seconds(work: Callable[[], object]) -> float:
    """Quick work is timed several times, and the best counts, as anything else running only adds."""
    times: list[float] = []
    # On one core, since threads that wait for each other would blur the comparison.
    with SerialBlas.held():
        while len(times) < REPEATS and sum(times) < REPEAT_SECONDS:
            began = time.perf_counter()
            work()
            times.append(time.perf_counter() - began)
    return min(times)
