"""Weighted fits against exact fractions on rows repeated as often as their weights say."""

import numpy as np
import pytest

from model.base.messages import Refusal
from model.features.scaling import Scaling
from model.features.terms import Name
from model.settings.settings import Solver

WEIGHTS = Name("w")


def made_up(rows, count, seed=0):
    random = np.random.default_rng(seed)
    features = random.integers(-20, 21, (count, rows)) + 100.0
    y, w = np.round(features[0] + 9 * random.normal(size=rows)), random.integers(1, 5, rows)
    return features, {**{f"x{j}": column for j, column in enumerate(features)}, "y": y, "w": w}


@pytest.mark.parametrize("ridge", [0, 3])
@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("shape", [(30, 3), (5, 8)])
def test_a_whole_weight_counts_as_that_many_rows(
    analysed, exact_fit, either_size, monkeypatch, shape, intercept, ridge
):
    if either_size == "large":
        monkeypatch.setattr("model.solvers.normal_equation.WIDE_FEATURES", 2)
    features, columns = made_up(*shape)
    w, terms = columns["w"], list(columns)[:-2]
    fit = analysed(
        columns, *terms, weights=WEIGHTS, intercept=intercept, scaling=Scaling.MEAN, ridge=ridge
    ).fit
    repeated = np.repeat(features, w, axis=1), np.repeat(columns["y"], w)
    # λ is set against the number of rows, whatever they weigh.
    expected = exact_fit(*repeated, intercept, "mean", ridge * w.mean())
    assert fit.theta == pytest.approx(expected.theta, rel=1e-10)
    assert fit.cost == pytest.approx(expected.cost, rel=1e-10, abs=1e-20)
    assert fit.rmse == pytest.approx(np.sqrt(np.mean(expected.residuals**2)), abs=1e-10)
    assert fit.problem.m == shape[0]


@pytest.mark.parametrize("choices", [{"ridge": 2}, {"lasso": 30}, {"ridge": 2, "solver": Solver.DESCENT}])
def test_the_unit_of_the_weights_changes_nothing(analysed, choices):
    _, columns = made_up(30, 3)
    fits = [
        analysed({**columns, "w": columns["w"] * unit}, "x0", "x1", weights=WEIGHTS, **choices).fit
        for unit in (1, 1e-60, 1e60)
    ]
    for fit in fits[1:]:
        assert fit.theta == pytest.approx(fits[0].theta, rel=1e-6)
        assert fit.cost == pytest.approx(fits[0].cost, rel=1e-10)


def test_weights_of_very_different_sizes_keep_the_digits(analysed, exact_fit, either_size):
    features, columns = made_up(30, 2)
    roots = 2.0 ** np.random.default_rng(0).integers(-12, 13, 30)
    fit = analysed({**columns, "w": roots**2}, "x0", "x1", weights=WEIGHTS).fit
    expected = exact_fit([roots, *(features * roots)], columns["y"] * roots, intercept=False)
    assert fit.theta == pytest.approx(expected.theta[1:], rel=1e-10)


@pytest.mark.parametrize("levels", [3, 40])
def test_weighted_leverages_are_the_diagonal_of_the_hat_matrix(analysed, either_size, levels):
    features, columns = made_up(120, 1)
    columns["g"] = np.arange(120) % levels
    fit = analysed(columns, "x0", "category(g)", weights=WEIGHTS).fit
    x = np.column_stack([features[0], np.eye(levels)[columns["g"]]]) * np.sqrt(columns["w"])[:, None]
    theta = np.linalg.lstsq(x, columns["y"] * np.sqrt(columns["w"]))[0]
    assert fit.theta[1] == pytest.approx(theta[0], rel=1e-10)
    assert fit.find_leverages() == pytest.approx(np.diag(x @ np.linalg.pinv(x)), rel=1e-9)


def test_weights_that_would_underflow_are_refused(analysed):
    _, columns = made_up(30, 1)
    columns = {**columns, "x0": columns["x0"] * 1e-100, "w": columns["w"] * 1e-130}
    with pytest.raises(Refusal, match="Only their ratios matter"):
        analysed(columns, "x0", weights=WEIGHTS)
