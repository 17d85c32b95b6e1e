"""The numbers of the fit, as a student would work them out by hand. It reads only the first rows."""

import math
from dataclasses import dataclass

import numpy as np

from model.analysis import Analysis
from model.base.arrays import EPSILON, Indices, Matrix, Vector, length
from model.features.scaling import Scaling
from model.features.spelling import label
from model.fit.fit import Fit
from model.solvers.descent.gradient_descent import Descent
from model.solvers.descent.optimisers import State
from model.solvers.descent.settings import DescentSettings
from model.solvers.penalty import Penalty
from model.views.descent.thetas import exact_thetas, feature_label

FEATURES_SHOWN = 5
ROWS_SHOWN = 4
# Data this short is shown whole, so that every sum can be checked.
WHOLE_ROWS = 8


@dataclass(frozen=True, eq=False)
class WorkedColumn:
    """One θ, and its column of X. The intercept's has the number 0 and no label."""

    number: int
    label: str | None
    raw: Vector
    scaled: Vector
    centre: float
    divisor: float
    exact: float
    original: float

    @property
    def digits(self) -> int:
        """Enough that x − μ can be done from the figures shown, whatever the column's offset."""
        spread = self.divisor if self.centre else float(np.ptp(self.raw))
        offset = float(np.abs(self.raw).max()) / spread if spread else 1.0
        return min(15, 6 + int(math.log10(max(offset, 1))))


@dataclass(frozen=True, eq=False)
class WorkedRows:
    """The first few of `count` rows, as the solvers see them."""

    count: int
    # Of the table, counted from 0.
    numbers: Indices
    # Every column, though only the first are shown.
    x: Matrix
    y: Vector
    # Over their mean; None if the rows are not weighted.
    weights: Vector | None

    @property
    def has_more(self) -> bool:
        return self.count > len(self.numbers)


@dataclass(frozen=True, eq=False)
class WorkedCost:
    """J at one θ, with its sums over all the rows and over all the penalised θ."""

    theta: Vector
    squared_errors: float
    squared_thetas: float
    absolute_thetas: float
    cost: float


@dataclass(frozen=True, eq=False)
class WorkedStep:
    # Counted from 1.
    number: int
    rows: WorkedRows
    before: State
    gradient: Vector
    after: State
    cost_before: float
    cost: WorkedCost


@dataclass(frozen=True, eq=False)
class Working:
    theta_count: int
    rank: int
    # Features that never vary, beside an intercept.
    set_aside: int
    scaling: Scaling
    intercept: bool
    penalty: Penalty
    absorbed: tuple[str, ...]
    target: str
    rows: WorkedRows
    # As read, before any absorbed level's mean is taken out.
    y: Vector
    columns: list[WorkedColumn]
    alpha: float
    settings: DescentSettings
    start: WorkedCost
    steps: list[WorkedStep]
    # XᵀX with λ added, and Xᵀy, for the columns shown.
    gram: Matrix
    moments: Vector
    is_singular: bool
    minimum: float

    @property
    def m(self) -> int:
        return self.rows.count

    @property
    def features(self) -> list[WorkedColumn]:
        return self.columns[self.intercept :]

    @property
    def is_centred(self) -> bool:
        return self.intercept and self.scaling.centres

    @property
    def has_more_columns(self) -> bool:
        return self.theta_count > len(self.columns)


def work_out(analysis: Analysis, iteration: int | None = None) -> Working:
    """With the step that leads to this iteration or, for None, the first step and the last."""
    exact, problem, sample, descent = analysis.exact_fit, analysis.problem, analysis.sample, analysis.descent
    assert descent
    places, rows = problem.places, _first_rows(exact, np.arange(min(problem.m, WHOLE_ROWS)), problem.m)
    block = sample.block(sample.expressions, np.arange(len(rows.y)))
    centres, divisors = np.r_[0.0, problem.scales.centre][places], np.r_[1.0, problem.scales.divisor][places]
    scaled = (block[places].T - centres) / divisors
    count, thetas = min(len(places), problem.intercept + FEATURES_SHOWN), exact_thetas(exact)
    columns = [
        WorkedColumn(
            int(places[at]),
            feature_label(exact, at),
            block[places[at]],
            scaled[:, at],
            centres[at],
            divisors[at],
            thetas[at],
            exact.theta[places[at]],
        )
        for at in range(count)
    ]
    last = descent.iterations
    numbers = {max(number, 1) for number in ((1, last) if iteration is None else (min(iteration, last),))}
    with np.errstate(over="ignore", invalid="ignore"):
        steps = [_step(exact, descent, number, rows) for number in sorted(numbers)]
    x, sizes = problem.x[:, :count], problem.column_norms[:count]
    return Working(
        theta_count=len(places),
        rank=exact.rank,
        set_aside=problem.summary.feature_count - len(problem.active),
        scaling=problem.scaling,
        intercept=problem.intercept,
        penalty=problem.penalty,
        absorbed=sample.design.spec.absorbed,
        target=label(sample.design.target),
        rows=rows,
        y=block[-1],
        columns=columns,
        alpha=descent.alpha,
        settings=descent.settings,
        start=_cost(exact, descent.path[0]),
        steps=steps,
        gram=_without_noise(x.T @ x, np.outer(sizes, sizes)) + np.diag(problem.penalties[:count]),
        moments=_without_noise(problem.y @ x, sizes * length(problem.y)),
        is_singular=exact.has_many_minima,
        minimum=exact.cost,
    )


def _first_rows(exact: Fit, positions: Indices, count: int) -> WorkedRows:
    problem, sample = exact.problem, exact.sample
    positions = positions if count <= WHOLE_ROWS else positions[:ROWS_SHOWN]
    (x, y), weights = problem.batch(sample, positions), None
    if sample.is_weighted:
        weights = sample.weights(positions) / problem.summary.mean_weight
        x, y = x / np.sqrt(weights)[:, None], y / np.sqrt(weights)
    return WorkedRows(count, np.asarray(sample.table_rows(positions)), x, y, weights)


def _step(exact: Fit, descent: Descent, number: int, rows: WorkedRows) -> WorkedStep:
    """The optimiser itself takes the step again."""
    problem, method, before = exact.problem, descent.method, descent.state_at(number - 1)
    if method.batches:
        positions = method.batches.positions(number - 1, 1)
        rows = _first_rows(exact, positions, len(positions))
        gradient = next(method.batches.gradients(number - 1, 1))(before[0])
    else:
        gradient = problem.gradient(before[0])
    gradient = _without_noise(gradient, problem.column_norms * length(problem.y) / problem.m)
    after = descent.state_at(number) if number <= descent.iterations else method.advance(before, gradient, 1)
    cost_before = float(descent.costs[number - 1])
    return WorkedStep(number, rows, before, gradient, after, cost_before, _cost(exact, after[0]))


def _cost(exact: Fit, theta: Vector) -> WorkedCost:
    problem = exact.problem
    errors, slopes = problem.residual(theta), theta[problem.places > 0]
    sums = errors @ errors, slopes @ slopes, np.abs(slopes).sum(), problem.cost(theta)
    return WorkedCost(theta, *map(float, sums))


def _without_noise(products: Matrix, sizes: Matrix) -> Matrix:
    """A sum that is 0 by hand is shown as 0."""
    return np.where(np.abs(products) <= 8 * EPSILON * sizes, 0.0, products)
