"""The lasso and the elastic net against their optimality conditions, which only a minimum meets."""

from fractions import Fraction

import numpy as np
import pytest

from model.features.scaling import Scaling
from model.features.terms import Name
from model.solvers.lasso.path import largest_lasso, lasso_grid, lasso_path


def independent(random):
    return random.normal(size=(8, 40)) * 10.0 ** random.integers(-2, 3, (8, 1)) + 3


def correlated(random):
    return random.normal(size=60) + 0.03 * random.normal(size=(25, 60))


def redundant(random):
    a, b, c, d = random.integers(-9, 10, (4, 30)) + 0.0
    return np.array([a, b, a, -b, a + b, (a + b) / 2, c, 3 * c + 1, np.full(30, 2.0), np.zeros(30), d, a - d])


def tied(random):
    """Few distinct values, so that many features reach their price at the same λ₁."""
    return random.integers(0, 2, (14, 8)) + 0.0


def wide(random):
    return random.normal(size=(60, 12))


def wide_with_repeats(random):
    return wide(random)[random.integers(0, 60, 60)][:, random.integers(0, 12, 12)]


SHAPES = [independent, correlated, redundant, tied, wide, wide_with_repeats]


def made_up(shape, seed):
    random = np.random.default_rng(seed)
    features = shape(random)
    y = np.round(features[:3].sum(axis=0) / features[:3].std() + random.normal(size=features.shape[1]))
    columns = {**{f"x{j}": column for j, column in enumerate(features)}, "y": y}
    return features, y, columns, random.uniform(0.1, 5, len(y))


def divisors_of(features, weights, scaling):
    ranges = np.ptp(features, axis=1)
    if scaling is Scaling.STANDARD:
        centred = features - np.average(features, axis=1, weights=weights)[:, None]
        return np.where(ranges > 0, np.sqrt(centred**2 @ weights / (len(weights) - 1)), 1)
    return np.where((ranges > 0) & (scaling is not Scaling.NONE), ranges, 1)


def assert_is_minimum(theta, features, y, weights, problem, lasso):
    weights = weights / weights.mean()
    divisors = divisors_of(features, weights, problem.scaling)
    errors = weights * (y - theta[0] - theta[1:] @ features)
    pulls = features @ errors / divisors - problem.penalty.ridge * theta[1:] * divisors
    rounding = 1e-11 * np.linalg.norm(features, axis=1) / divisors * np.linalg.norm(y)
    misses = np.where(theta[1:] == 0, np.abs(pulls) - lasso, np.abs(pulls - lasso * np.sign(theta[1:])))
    assert (misses <= 1e-9 * lasso + rounding).all(), misses
    assert abs(errors.sum()) < 1e-9 * np.abs(y).sum() if problem.intercept else theta[0] == 0


@pytest.mark.parametrize("ridge", [0, 0.3])
@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_theta_on_the_path_meets_the_optimality_conditions(analysed, shape, intercept, ridge):
    for seed, scaling in enumerate([*Scaling, *Scaling]):
        features, y, columns, weights = made_up(shape, seed)
        terms, is_weighted = list(columns)[:-1], seed >= len(Scaling)
        choices = {"intercept": intercept, "scaling": scaling, "ridge": ridge}
        choices["weights"] = Name("w") if is_weighted else None
        weights = weights if is_weighted else np.ones(len(y))
        problem = analysed({**columns, "w": weights}, *terms, **choices).problem
        lassos = largest_lasso(problem) * np.geomspace(1.1, 1e-7, 25)
        for lasso, theta in zip(lassos, lasso_path(problem, lassos), strict=True):
            assert_is_minimum(theta, features, y, weights, problem, lasso)
        fit = analysed({**columns, "w": weights}, *terms, lasso=lassos[5], **choices).fit
        assert_is_minimum(fit.theta, features, y, weights, problem, lassos[5])


@pytest.mark.parametrize("shape", [wide, wide_with_repeats])
def test_an_elastic_net_may_keep_far_more_features_than_there_are_rows(analysed, monkeypatch, shape):
    monkeypatch.setattr("model.solvers.lasso.path.DUAL_SURPLUS", 0)
    for seed, ridge in enumerate([1e-9, 0.01, 1, 1e4]):
        features, y, columns, _ = made_up(shape, seed)
        fit = analysed(columns, *list(columns)[:-1], ridge=ridge, lasso=ridge * 1e-7).fit
        assert np.count_nonzero(fit.theta) > 40
        assert_is_minimum(fit.theta, features, y, np.ones(len(y)), fit.problem, ridge * 1e-7)


def test_the_grid_starts_where_the_last_feature_is_dropped(analysed):
    problem = analysed(made_up(independent, 0)[2]).problem
    top = lasso_grid(problem)[0]
    at_top, just_below = lasso_path(problem, np.array([top, top * (1 - 1e-9)]))
    assert np.count_nonzero(at_top[1:]) == 0
    assert np.count_nonzero(just_below[1:]) == 1


def test_a_lasso_marks_what_it_drops_and_has_no_inference(analysed):
    fit = analysed({"a": [1, 2, 3, 4], "b": [1, -1, -1, 1], "y": [1.1, 2, 3, 4.1]}, "a", "b", lasso=0.5).fit
    assert fit.dropped.tolist() == [False, False, True]
    assert fit.theta[1] == pytest.approx(1 - 0.5 * np.std([1, 2, 3, 4], ddof=1) / 5, rel=1e-14)
    assert "lasso" in str(fit.why_no_inference)


def test_of_identical_features_the_lasso_keeps_the_first(analysed):
    for seed in range(10):
        a, noise = np.random.default_rng(seed).normal(size=(2, 20))
        fit = analysed({"a": a, "b": 3 * a, "c": a, "y": a + noise}, "a", "b", "c", lasso=0.1).fit
        assert fit.dropped.tolist() == [False, False, True, True]


def test_a_tiny_lasso_on_a_hard_polynomial_keeps_the_digits_of_least_squares(analysed, exact_fit):
    random = np.random.default_rng(0)
    x = random.uniform(-9, -3, 50)
    y = np.sin(x) + 0.01 * random.normal(size=50)
    fit = analysed({"x": x, "y": y}, *(f"x^{k}" for k in range(1, 9)), lasso=1e-40).fit
    expected = exact_fit([[Fraction(value) ** k for value in x] for k in range(1, 9)], y)
    assert fit.theta == pytest.approx(expected.theta, rel=1e-12, abs=0)


def test_a_tiny_lasso_on_wide_data_fits_every_row_with_the_least_sum_of_sizes(analysed):
    from scipy.optimize import linprog

    features, y, columns, _ = made_up(wide, 0)
    fit = analysed(columns, *list(columns)[:-1], intercept=False, scaling=Scaling.NONE, lasso=1e-50).fit
    least = linprog(np.ones(120), A_eq=np.vstack([features, -features]).T, b_eq=y).x
    assert fit.theta[1:] == pytest.approx(least[:60] - least[60:], abs=1e-9)


@pytest.mark.parametrize("unit", [1e-130, 1e130])
@pytest.mark.parametrize("ridge", [0, 2])
def test_the_units_of_features_and_target_change_only_the_size_of_theta(analysed, unit, ridge):
    _, _, columns, _ = made_up(independent, 0)
    problem = analysed(columns, ridge=ridge).problem
    rescaled = analysed({name: unit * column for name, column in columns.items()}, ridge=ridge).problem
    expected = lasso_path(problem, lasso_grid(problem, 9))
    thetas = lasso_path(rescaled, unit * lasso_grid(problem, 9))
    assert thetas[:, 1:] == pytest.approx(expected[:, 1:], rel=1e-9)
