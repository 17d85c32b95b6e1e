"""The numbers of the fit, as a student would work them out by hand. It reads only the first rows."""

import math
from dataclasses import dataclass

import numpy as np

from model.analysis import Analysis
from model.base.arrays import EPSILON, Indices, Matrix, Vector, length
from model.features.scaling import Scaling
from model.features.spelling import label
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
    # ∂J/∂θ at θ = 0, and θ after the first step.
    gradient: float
    stepped: float
    exact: float
    original: float

    @property
    def digits(self) -> int:
        """Enough that x − μ can be done from the figures shown, whatever the column's offset."""
        spread = self.divisor if self.centre else float(np.ptp(self.raw))
        offset = float(np.abs(self.raw).max()) / spread if spread else 1.0
        return min(15, 6 + int(math.log10(max(offset, 1))))


@dataclass(frozen=True, eq=False)
class FirstStep:
    alpha: float
    # For the rows shown.
    predictions: Vector
    # Over all the rows, and over all the penalised θ.
    squared_errors: float
    squared_thetas: float
    cost: float


@dataclass(frozen=True, eq=False)
class Working:
    m: int
    theta_count: int
    # Features that never vary, beside an intercept.
    set_aside: int
    scaling: Scaling
    intercept: bool
    ridge: float
    target: str
    # Of the table, counted from 0.
    rows: Indices
    y: Vector
    columns: list[WorkedColumn]
    squared_targets: float
    first_step: FirstStep
    # XᵀX with λ added, and Xᵀy, for the columns shown.
    gram: Matrix
    moments: Vector
    is_singular: bool
    minimum: float

    @property
    def initial_cost(self) -> float:
        return self.squared_targets / (2 * self.m)

    @property
    def features(self) -> list[WorkedColumn]:
        return self.columns[self.intercept :]

    @property
    def is_centred(self) -> bool:
        return self.intercept and self.scaling.centres

    @property
    def has_more_rows(self) -> bool:
        return self.m > len(self.rows)

    @property
    def has_more_columns(self) -> bool:
        return self.theta_count > len(self.columns)


def work_out(analysis: Analysis) -> Working:
    assert analysis.descent
    exact, problem, sample = analysis.exact_fit, analysis.problem, analysis.sample
    m, places, alpha = problem.m, problem.places, analysis.descent.alpha
    first_rows = np.arange(m if m <= WHOLE_ROWS else ROWS_SHOWN)
    block = sample.block(sample.expressions, first_rows)
    centres, divisors = np.r_[0.0, problem.scales.centre][places], np.r_[1.0, problem.scales.divisor][places]
    scaled = (block[places].T - centres) / divisors

    sizes = problem.column_norms
    moments = _without_noise(problem.y @ problem.x, sizes * length(problem.y))
    with np.errstate(over="ignore", invalid="ignore"):
        stepped = alpha * (moments / m)
        residual, penalised = problem.residual(stepped), stepped[places > 0]
        cost = float(problem.costs(stepped[None], residual[None])[0])
        step = FirstStep(
            alpha, scaled @ stepped, float(residual @ residual), float(penalised @ penalised), cost
        )

    count, thetas = min(len(places), problem.intercept + FEATURES_SHOWN), exact_thetas(exact)
    columns = [
        WorkedColumn(
            int(places[at]),
            feature_label(exact, at),
            block[places[at]],
            scaled[:, at],
            centres[at],
            divisors[at],
            -moments[at] / m,
            stepped[at],
            thetas[at],
            exact.theta[places[at]],
        )
        for at in range(count)
    ]
    x = problem.x[:, :count]
    gram = _without_noise(x.T @ x, np.outer(sizes[:count], sizes[:count]))
    return Working(
        m=m,
        theta_count=len(places),
        set_aside=problem.summary.feature_count - len(problem.active),
        scaling=problem.scaling,
        intercept=problem.intercept,
        ridge=problem.penalty.ridge,
        target=label(sample.design.target),
        rows=np.asarray(sample.table_rows(first_rows)),
        y=block[-1],
        columns=columns,
        squared_targets=length(problem.y) ** 2,
        first_step=step,
        gram=gram + np.diag(problem.penalties[:count]),
        moments=moments[:count],
        is_singular=exact.has_many_minima,
        minimum=exact.cost,
    )


def _without_noise(products: Matrix, sizes: Matrix) -> Matrix:
    """A sum that is 0 by hand is shown as 0."""
    return np.where(np.abs(products) <= 8 * EPSILON * sizes, 0.0, products)
