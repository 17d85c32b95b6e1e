"""The exact solver against exact fractions, on both sides of each switch between methods."""

from fractions import Fraction

import numpy as np
import pytest

from model.base.messages import Refusal
from model.features.scaling import Scaling
from model.settings.settings import Solver
from model.solvers.descent.gradient_descent import Status
from model.solvers.descent.settings import DescentSettings
from model.solvers.numerics.rank import Basis
from model.solvers.numerics.row_space import RowSpace

SEEDS = range(3)


def whole_numbers(random, count, rows):
    """Whole, so that a relation among them holds exactly in float64."""
    return random.integers(-20, 21, (count, rows)) + random.integers(-30, 31, (count, 1)) + 0.0


def tall(random):
    return whole_numbers(random, 4, 40) * 10.0 ** random.integers(-3, 4, (4, 1))


def wide(random):
    return whole_numbers(random, 9, 5)


def wide_with_a_repeated_row(random):
    return wide(random)[:, [0, 1, 2, 3, 4, 1]]


def ill_conditioned(random):
    a, b, c = whole_numbers(random, 3, 40)
    return np.array([a, a + b * 2.0**-24, c + 2.0**30])


def rank_deficient(random):
    a, b, c = whole_numbers(random, 3, 40)
    return np.array([a, b, 3 * a - b + 7, c, np.full(40, 2.5), c * 1024, np.zeros(40)])


def columns_for(features, random):
    y = random.normal(size=len(features)) / (features.std(axis=1) + 1) @ features
    y += random.normal(size=len(y))
    return {**{f"x{j}": column for j, column in enumerate(features)}, "y": y}


def assert_same_theta(theta, expected, features, tolerance):
    """Each θ is judged by its own size, unless its term is nothing beside the others."""
    sizes = np.r_[1, np.abs(features).max(axis=1) + 1e-300]
    floor = 1e-3 * np.abs(expected * sizes).max() / sizes
    assert (np.abs(theta - expected) <= tolerance * np.maximum(np.abs(expected), floor)).all(), (
        theta - expected
    )


@pytest.mark.parametrize("ridge", [0, 0.75])
@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("shape", [tall, wide, wide_with_a_repeated_row, ill_conditioned, rank_deficient])
def test_theta_is_the_shortest_of_least_cost_in_every_scaling(
    analysed, exact_fit, either_size, monkeypatch, shape, intercept, ridge
):
    if either_size == "large":
        monkeypatch.setattr("model.solvers.normal_equation.WIDE_FEATURES", 2)
        monkeypatch.setattr("model.solvers.numerics.minimum_norm.STRIP", 4)
        monkeypatch.setattr("model.solvers.numerics.independence.SVD_FEATURES", 0)
    for seed, scaling in enumerate(Scaling):
        random = np.random.default_rng([seed, intercept])
        features = shape(random)
        columns = columns_for(features, random)
        expected = exact_fit(features, columns["y"], intercept, scaling, ridge)
        fit = analysed(columns, intercept=intercept, scaling=scaling, ridge=ridge).fit
        assert_same_theta(fit.theta, expected.theta, features, 1e-11 if either_size == "small" else 1e-9)
        assert fit.cost == pytest.approx(expected.cost, rel=1e-9, abs=1e-24)
        assert fit.residuals == pytest.approx(expected.residuals, rel=1e-8, abs=1e-8)
        assert ridge or fit.rank == expected.rank


@pytest.mark.parametrize("ridge", [0, 6])
@pytest.mark.parametrize("scaling", Scaling)
@pytest.mark.parametrize("intercept", [True, False])
def test_descent_goes_to_the_same_shortest_theta(analysed, exact_fit, intercept, scaling, ridge):
    random = np.random.default_rng(7)
    a, b, c = random.integers(-3, 4, (3, 24)) + 0.0
    redundant = np.array([a, b, a - 2 * b + 1, c, np.full(24, 2.0)])
    for features in (redundant[[0, 1, 3]], redundant, random.integers(-3, 4, (9, 4)) + 0.0):
        columns = columns_for(features, random)
        descent = DescentSettings(iterations=3000, tolerance=0)
        analysis = analysed(
            columns, intercept=intercept, scaling=scaling, ridge=ridge, solver=Solver.DESCENT, descent=descent
        )
        expected = exact_fit(features, columns["y"], intercept, scaling, ridge)
        assert analysis.descent.status is Status.CONVERGED
        assert analysis.fit.theta == pytest.approx(expected.theta, abs=1e-5)


@pytest.mark.parametrize("either_size", ["large"], indirect=True)
@pytest.mark.parametrize(
    ("closeness", "from_gram", "refined"),
    [(1, True, False), (2**-7, True, None), (2**-11, False, None), (2**-30, False, True)],
)
def test_each_method_keeps_its_digits_as_two_features_close_in(
    analysed, exact_fit, either_size, closeness, from_gram, refined
):
    for seed in SEEDS:
        random = np.random.default_rng(seed)
        a, b = random.normal(size=(2, 100))
        features = np.array([a, a + closeness * b])
        columns = columns_for(features, random)
        fit = analysed(columns).fit
        assert fit.problem.summary.from_gram == from_gram
        assert refined is None or fit.exact.refined == refined
        assert_same_theta(fit.theta, exact_fit(features, columns["y"]).theta, features, 1e-10)


@pytest.mark.parametrize(("count", "span"), [(300, Basis), (301, RowSpace)])
@pytest.mark.parametrize("independence", [1, 1e-3])
def test_wide_data_gives_the_textbook_pseudo_inverse(analysed, count, span, independence):
    random = np.random.default_rng(0)
    features = random.normal(size=(count, 1)) + independence * random.normal(size=(count, 12))
    columns = columns_for(features, random)
    fit = analysed(columns, scaling=Scaling.NONE).fit
    assert isinstance(fit.exact.span, span)
    expected = np.linalg.pinv(np.column_stack([np.ones(12), *features])) @ columns["y"]
    assert np.abs(fit.theta - expected).max() < 1e-9 * np.abs(expected).max()


@pytest.mark.parametrize("degree", [5, 10])
def test_a_hard_polynomial_keeps_thirteen_digits(analysed, exact_fit, degree):
    random = np.random.default_rng(degree)
    x = random.uniform(-9, -3, 50)
    y = np.sin(x) + 0.01 * random.normal(size=50)
    powers = range(1, degree + 1)
    fit = analysed({"x": x, "y": y}, *(f"x^{k}" for k in powers)).fit
    expected = exact_fit([[Fraction(value) ** k for value in x] for k in powers], y)
    assert fit.theta == pytest.approx(expected.theta, rel=1e-13, abs=0)
    assert fit.residuals == pytest.approx(expected.residuals, abs=1e-14)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("levels", [31, 34])
def test_a_category_fits_alike_whether_or_not_it_is_summarised_level_by_level(
    analysed, exact_fit, either_size, levels, intercept
):
    random = np.random.default_rng(levels)
    group = np.r_[np.arange(levels), random.integers(0, levels, 30)]
    t = 1.7e9 + random.integers(0, 3600, len(group))
    y = np.round(t / 100 + group + random.normal(size=len(group)))
    fit = analysed({"t": t, "g": group, "y": y}, "t", "category(g)", intercept=intercept).fit
    expected = exact_fit([t, *(1.0 * (group == level) for level in range(intercept, levels))], y, intercept)
    assert fit.theta == pytest.approx(expected.theta, rel=1e-9)
    assert fit.residuals == pytest.approx(expected.residuals, abs=1e-8)


@pytest.mark.parametrize("ridge", [1e-40, 1.0])
def test_ridge_still_shrinks_small_features_beside_huge_redundant_ones(analysed, exact_fit, ridge):
    random = np.random.default_rng(1)
    huge, small = whole_numbers(random, 2, 12) * [[2.0**70], [2.0**-6]]
    features = np.array([huge, 2 * huge, small])
    columns = columns_for(features, random)
    fit = analysed(columns, scaling=Scaling.NONE, ridge=ridge).fit
    assert fit.theta == pytest.approx(
        exact_fit(features, columns["y"], True, "none", ridge).theta, rel=1e-9, abs=0
    )


def test_the_shortest_theta_is_found_across_two_hundred_orders_of_size(analysed):
    fit = analysed({"a": [3e-100], "b": [2e100], "y": [1.0]}, intercept=False).fit
    assert fit.theta[1:] == pytest.approx([0.75e-300, 0.5e-100], rel=1e-12, abs=0)


@pytest.mark.parametrize("ridge", [0, 1e-20, 1e90])
def test_at_extreme_scales_theta_is_right_or_refused(analysed, exact_fit, either_size, monkeypatch, ridge):
    monkeypatch.setattr("model.solvers.normal_equation.WIDE_FEATURES", 2)
    answered = 0
    for seed in range(12):
        random = np.random.default_rng(seed)
        units = 2.0 ** random.choice([-460, -100, 0, 300], (6, 1))
        *features, y = whole_numbers(random, 6, [4, 12][seed % 2]) * units
        scaling, intercept = list(Scaling)[seed % 4], seed % 3 > 0
        columns = {f"x{j}": column for j, column in enumerate(features)}
        try:
            fit = analysed(
                {**columns, "y": y}, *columns, scaling=scaling, intercept=intercept, ridge=ridge
            ).fit
        except Refusal:
            continue
        answered += 1
        expected = exact_fit(features, y, intercept, scaling, ridge).theta
        assert_same_theta(fit.theta, expected, np.array(features), 1e-7)
    assert answered >= 9
