"""Every figure that a fit is reported by, once. The panes, the command and the exports all pick here."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar

from model.base.arrays import Vector
from model.base.figures import criterion_figure, figure, p_figure, r_squared_figure
from model.base.messages import Message, phrase
from model.features.design import Design
from model.features.spelling import level_text
from model.fit.fit import Fit
from model.fit.statistics import Statistics

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Quantity(Generic[T]):
    # Its name in the command's JSON.
    key: str
    label: Message
    explanation: Message
    get: Callable[[Statistics], T]
    write: Callable[[float], str] = figure


def count_figure(value: float) -> str:
    return f"{value:,.0f}"


_six_digits, _three_digits = partial(figure, digits=6), partial(figure, digits=3)

ROWS: Quantity[float] = Quantity(
    "rows_used",
    phrase("Rows used"),
    phrase("The number of rows that the fit used."),
    lambda s: s.fit.sample.count,
    count_figure,
)
RANK: Quantity[float] = Quantity(
    "rank",
    phrase("Rank"),
    phrase("How many θ the data can tell apart."),
    lambda s: s.fit.rank,
    count_figure,
)
RESIDUAL_DEGREES: Quantity[float] = Quantity(
    "residual_degrees_of_freedom",
    phrase("Residual degrees of freedom"),
    phrase("The rows left over to estimate the noise: rows less rank."),
    lambda s: s.residual_degrees,
    count_figure,
)
COST: Quantity[float] = Quantity(
    "cost",
    phrase("Cost J"),
    phrase("Half the mean squared error, plus any penalty: what both solvers make small."),
    lambda s: s.fit.cost,
)
R_SQUARED: Quantity[float] = Quantity(
    "r_squared",
    phrase("R²"),
    phrase("The share of the target's variation that the model explains, from 0 to 1."),
    lambda s: s.r_squared,
    r_squared_figure,
)
_UNCENTRED_R_SQUARED = replace(
    R_SQUARED,
    label=phrase("Uncentred R²"),
    explanation=phrase(
        "With no intercept, R² is measured from zero and not from the mean, so it is not the usual R²."
    ),
)
ADJUSTED_R_SQUARED: Quantity[float] = Quantity(
    "adjusted_r_squared",
    phrase("Adjusted R²"),
    phrase("R² with a charge for each feature, so that useless features lower it."),
    lambda s: s.adjusted_r_squared,
    r_squared_figure,
)
WITHIN_R_SQUARED: Quantity[float] = Quantity(
    "within_r_squared",
    phrase("Within R²"),
    phrase("The share that the features explain of the variation that the absorbed levels leave."),
    lambda s: s.within_r_squared,
    r_squared_figure,
)
RMSE: Quantity[float] = Quantity(
    "rmse",
    phrase("RMSE"),
    phrase("The typical size of an error on the training rows, in the target's units."),
    lambda s: s.fit.rmse,
)
MAE: Quantity[float] = Quantity(
    "mae",
    phrase("MAE"),
    phrase("The average size of an error, which a few outliers sway less than RMSE."),
    lambda s: s.mae(),
)
RESIDUAL_DEVIATION: Quantity[float] = Quantity(
    "residual_standard_deviation",
    phrase("Residual standard deviation"),
    phrase("The estimated spread of the noise: RMSE, corrected for the number of θ."),
    lambda s: s.residual_deviation,
)
RESIDUAL_SUM: Quantity[float] = Quantity(
    "residual_sum_of_squares",
    phrase("Residual sum of squares"),
    phrase("The variation that the model leaves unexplained."),
    lambda s: s.fit.residual_sum,
    _six_digits,
)
TOTAL_SUM: Quantity[float] = Quantity(
    "total_sum_of_squares",
    phrase("Total sum of squares"),
    phrase("All of the target's variation."),
    lambda s: s.total_sum,
    _six_digits,
)
F: Quantity[float] = Quantity(
    "f",
    phrase("F"),
    phrase("How much more the model explains than chance would; near 1 is no better than chance."),
    lambda s: s.f,
)
F_P: Quantity[float] = Quantity(
    "f_p",
    phrase("p of F"),
    phrase("The chance of an F this large if no feature had any effect."),
    lambda s: s.f_p,
    p_figure,
)
AIC: Quantity[float] = Quantity(
    "aic",
    phrase("AIC"),
    phrase("Weighs fit against complexity; among models of the same rows, lower is better."),
    lambda s: s.aic,
    criterion_figure,
)
BIC: Quantity[float] = Quantity(
    "bic",
    phrase("BIC"),
    phrase("Like AIC, with a heavier charge for each feature."),
    lambda s: s.bic,
    criterion_figure,
)


def r_squared_of(fit: Fit) -> Quantity[float]:
    """R² under the name that it has in this fit."""
    return R_SQUARED if fit.design.spec.intercept else _UNCENTRED_R_SQUARED


def figures_of(fit: Fit) -> list[Quantity[float]]:
    """Every figure of the whole model. MAE takes a pass over the rows, which `Statistics.mae` can report."""
    return [
        ROWS,
        RANK,
        r_squared_of(fit),
        ADJUSTED_R_SQUARED,
        *([WITHIN_R_SQUARED] if fit.design.spec.absorbed else ()),
        COST,
        RMSE,
        MAE,
        RESIDUAL_DEVIATION,
        RESIDUAL_DEGREES,
        F,
        F_P,
        AIC,
        BIC,
        RESIDUAL_SUM,
        TOTAL_SUM,
    ]


def baseline_texts(design: Design) -> list[str]:
    """`district = North`, for each category whose other levels are measured from one."""
    return [
        f"{name} = {level_text(level)}"
        for name, level in design.baselines.items()
        if name not in design.spec.absorbed
    ]


ESTIMATE: Quantity[Vector] = Quantity(
    "estimate",
    phrase("θ"),
    phrase("The change in the prediction when this term grows by 1."),
    lambda s: s.fit.theta,
    _six_digits,
)
STANDARD_ERROR: Quantity[Vector] = Quantity(
    "standard_error",
    phrase("standard error"),
    phrase("How much θ would vary from one sample of rows to another."),
    lambda s: s.standard_errors,
)
T_VALUE: Quantity[Vector] = Quantity(
    "t",
    phrase("t"),
    phrase("θ divided by its standard error; beyond ±2 it stands out from noise."),
    lambda s: s.t,
)
P_VALUE: Quantity[Vector] = Quantity(
    "p",
    phrase("p"),
    phrase("The chance of a θ this far from zero if the term truly had no effect; below 0.05 is evidence."),
    lambda s: s.p,
    p_figure,
)
_INTERVAL = phrase("The 95% confidence interval: the values of θ that the data do not rule out.")
LOW: Quantity[Vector] = Quantity("low", phrase("95% low"), _INTERVAL, lambda s: s.low)
HIGH: Quantity[Vector] = Quantity("high", phrase("95% high"), _INTERVAL, lambda s: s.high)
STANDARDISED: Quantity[Vector] = Quantity(
    "standardised",
    phrase("standardised"),
    phrase("The standardised coefficient: θ with the term and the target both in standard deviations."),
    lambda s: s.standardised,
    _three_digits,
)
VIF: Quantity[Vector] = Quantity(
    "vif",
    phrase("VIF"),
    phrase("How far overlap with other features inflates this θ's variance; above 10 is a lot."),
    lambda s: s.vif,
    _three_digits,
)
SCALED: Quantity[Vector] = Quantity(
    "scaled",
    phrase("scaled θ"),
    phrase("θ for the scaled features, as gradient descent sees it."),
    lambda s: s.fit.scaled_theta,
    _six_digits,
)
# Each has an entry for θ₀, then one per feature.
COEFFICIENT_COLUMNS = (ESTIMATE, STANDARD_ERROR, T_VALUE, P_VALUE, LOW, HIGH, STANDARDISED, VIF, SCALED)
