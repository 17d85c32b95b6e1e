import math

import mpmath
import numpy as np
import pytest
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.outliers_influence import variance_inflation_factor

from model.features.scaling import Scaling
from model.settings.settings import Solver
from model.solvers.descent.settings import DescentSettings


def made_up(rows=40):
    random = np.random.default_rng(rows)
    a, b, c = random.normal(size=(3, rows))
    return {"a": 3 * a + 10, "b": a + b, "c": c / 100, "y": 2 * a - b + random.normal(size=rows) + 4}


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("rows", [5, 40])
def test_statistics_match_statsmodels(analysed, either_size, rows, intercept):
    columns = made_up(rows)
    x = np.column_stack([np.ones(rows)] * intercept + [columns[name] for name in "abc"])
    expected, ours = OLS(columns["y"], x).fit(), analysed(columns, intercept=intercept).statistics
    shown = slice(1 - intercept, None)
    pairs = [
        (ours.standard_errors[shown], expected.bse),
        (ours.t[shown], expected.tvalues),
        (ours.p[shown], expected.pvalues),
        (np.column_stack([ours.low, ours.high])[shown], expected.conf_int()),
        ([ours.r_squared, ours.adjusted_r_squared], [expected.rsquared, expected.rsquared_adj]),
        ([ours.f, ours.f_p, ours.model_sum], [expected.fvalue, expected.f_pvalue, expected.ess]),
        ([ours.model_degrees, ours.residual_degrees], [expected.df_model, expected.df_resid]),
        ([ours.residual_deviation**2, ours.mae()], [expected.scale, np.abs(expected.resid).mean()]),
        # R counts the error variance as a parameter, and statsmodels does not.
        ([ours.aic, ours.bic], [expected.aic + 2, expected.bic + math.log(rows)]),
        (ours.fit.find_leverages(), expected.get_influence().hat_matrix_diag),
        (ours.fit.find_fitted(), expected.fittedvalues),
    ]
    for found, wanted in pairs:
        np.testing.assert_allclose(found, wanted, rtol=1e-8)


def test_vif_and_standardised_coefficients_follow_their_definitions(analysed):
    columns = made_up()
    x, y = np.column_stack([np.ones(40), *(columns[name] for name in "abc")]), columns["y"]
    ours = analysed(columns).statistics
    assert ours.vif[1:] == pytest.approx([variance_inflation_factor(x, j) for j in (1, 2, 3)])
    z_scores = (x[:, 1:] - x[:, 1:].mean(axis=0)) / x[:, 1:].std(axis=0)
    assert ours.standardised[1:] == pytest.approx(OLS(y / y.std(), z_scores).fit().params)


def test_standard_errors_and_leverages_of_a_hard_polynomial_keep_their_digits(analysed, either_size):
    random = np.random.default_rng(0)
    x, y = random.uniform(-9, -3, 30), random.normal(size=30)
    ours = analysed({"x": x, "y": y}, *(f"x^{k}" for k in range(1, 10))).statistics
    with mpmath.workdps(80):
        matrix = mpmath.matrix([[mpmath.mpf(value) ** k for k in range(10)] for value in x])
        inverse = (matrix.T * matrix) ** -1
        hat = matrix * inverse * matrix.T
        deviation = mpmath.norm(mpmath.matrix(y) - hat * mpmath.matrix(y)) / mpmath.sqrt(20)
        errors = [float(deviation * mpmath.sqrt(inverse[j, j])) for j in range(10)]
    assert ours.standard_errors == pytest.approx(errors, rel=1e-12)
    assert ours.fit.find_leverages() == pytest.approx([float(hat[i, i]) for i in range(30)], rel=1e-11)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("terms", [(), ("a", "t", "h")])
def test_leverages_with_many_levels_match_the_hat_matrix(analysed, either_size, terms, intercept):
    random = np.random.default_rng(0)
    g, h, a, t = np.arange(150) % 40, random.choice(["u", "v"], 150), *random.normal(size=(2, 150))
    columns = {"g": g, "h": h, "a": a, "t": t + 1e4, "y": random.normal(size=150)}
    fit = analysed(columns, "category(g)", *terms, intercept=intercept).fit
    x = np.column_stack(
        [
            g[:, None] == np.arange(40),
            *([a, t if intercept else columns["t"], h == "v"] if terms else []),
        ]
    ).astype(float)
    assert fit.find_leverages() == pytest.approx((np.linalg.qr(x).Q ** 2).sum(axis=1), rel=1e-9)


@pytest.mark.parametrize(
    ("choices", "word"),
    [
        ({"ridge": 1.0}, "Ridge"),
        ({"solver": Solver.DESCENT, "descent": DescentSettings(iterations=2)}, "minimum"),
    ],
)
def test_a_fit_that_is_not_least_squares_has_no_p_values(analysed, choices, word):
    ours = analysed(made_up(), **choices).statistics
    assert word in str(ours.why_blank(1))
    assert np.isnan([*ours.standard_errors, *ours.p, *ours.low, ours.f_p, ours.aic]).all()
    assert 0 < ours.r_squared < 1


def test_a_converged_descent_has_the_statistics_of_least_squares(analysed):
    descended, exact = (
        analysed(made_up(), solver=solver).statistics for solver in (Solver.DESCENT, Solver.NORMAL)
    )
    assert descended.standard_errors == pytest.approx(exact.standard_errors, rel=1e-6)


def test_only_the_features_in_a_redundancy_lose_their_standard_errors(analysed):
    columns = made_up()
    plain = analysed(columns).statistics
    ours = analysed({**columns, "twice": 2 * columns["b"], "five": [5] * 40}).statistics
    assert ours.standard_errors[[0, 1, 3]] == pytest.approx(plain.standard_errors[[0, 1, 3]])
    assert np.isnan(ours.standard_errors[[2, 4, 5]]).all()
    assert ours.why_blank(1) is None
    assert "redundant" in str(ours.why_blank(4))
    assert "constant" in str(ours.why_blank(5))
    assert ours.f == pytest.approx(plain.f)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize(("count", "repeated"), [(3, False), (310, False), (310, True)])
def test_ridge_leverages_are_the_diagonal_of_its_hat_matrix(analysed, count, repeated, intercept):
    x = np.random.default_rng(0).normal(size=(8, count)) + 2
    x[0] = x[int(repeated)]
    columns = {**{f"x{j}": column for j, column in enumerate(x.T)}, "y": np.arange(8)}
    fit = analysed(columns, ridge=50.0, scaling=Scaling.NONE, intercept=intercept).fit
    x = np.column_stack([np.ones(8), x]) if intercept else x
    hat = x @ np.linalg.solve(x.T @ x + np.diag([0] * intercept + [50] * count), x.T)
    assert fit.find_leverages() == pytest.approx(np.diag(hat), rel=1e-9)
