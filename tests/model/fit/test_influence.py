import numpy as np
import pytest
import statsmodels.api as sm
from scipy.stats import norm

from model.base.messages import Refusal
from model.fit.influence import find_influence, normal_scores
from model.settings.settings import Solver
from model.solvers.descent.settings import DescentSettings
from model.views.residuals import (
    actual_against_predicted,
    leverage_and_influence,
    normal_quantiles,
    residuals_against,
)


def made_up(seed=0, count=40):
    random = np.random.default_rng(seed)
    a, b = random.normal(size=(2, count))
    return {"a": a, "b": b, "y": 1 + 2 * a - b + random.standard_t(4, count)}


def notes(scatter):
    return " ".join(map(str, scatter.notes))


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_influence_matches_statsmodels(analysed, either_size, seed, intercept):
    data = made_up(seed)
    x = np.c_[data["a"], data["b"], data["a"] * data["b"]]
    expected = sm.OLS(data["y"], sm.add_constant(x) if intercept else x).fit().get_influence()
    found = find_influence(analysed(data, "a", "b", "a*b", intercept=intercept).fit)
    assert found.leverages == pytest.approx(expected.hat_matrix_diag, rel=1e-10)
    assert found.standardised == pytest.approx(expected.resid_studentized_internal, rel=1e-9)
    assert found.cooks_distances == pytest.approx(expected.cooks_distance[0], rel=1e-9)


def test_a_redundant_feature_changes_no_cooks_distance(analysed):
    data = made_up()
    expected = sm.OLS(data["y"], sm.add_constant(data["a"])).fit().get_influence().cooks_distance[0]
    found = find_influence(analysed(data, "a", "2*a+3").fit)
    assert found.cooks_distances == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize("plot", [normal_quantiles, leverage_and_influence])
def test_a_row_with_leverage_one_is_named_and_not_drawn(analysed, plot):
    scatter = plot(analysed({**made_up(), "alone": np.arange(40) == 6}).fit)
    assert np.flatnonzero(np.isnan(scatter.cloud.y)).tolist() == [6]
    assert "leverage 1" in notes(scatter) and "row 7" in notes(scatter)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"ridge": 3.0}, "Ridge"),
        ({"solver": Solver.DESCENT, "descent": DescentSettings(iterations=1)}, "minimum"),
    ],
)
def test_without_least_squares_nothing_is_standardised(analysed, choices, cause):
    data = made_up()
    fit = analysed(data, **choices).fit
    with pytest.raises(Refusal, match=cause):
        leverage_and_influence(fit)
    scatter = normal_quantiles(fit)
    assert scatter.cloud.y == pytest.approx(data["y"] - np.c_[np.ones(40), data["a"], data["b"]] @ fit.theta)
    assert "not standardised" in notes(scatter)


def test_a_perfect_fit_says_so(analysed):
    fit = analysed({"x": [1, 2, 3, 4], "y": [0.3, 0.5, 0.7, 0.9]}).fit
    assert "perfect" in notes(residuals_against(fit, None))
    for plot in (normal_quantiles, leverage_and_influence):
        with pytest.raises(Refusal, match="perfect"):
            plot(fit)


def test_normal_scores_are_those_of_r():
    assert normal_scores(np.array([5, np.nan, 1, 3])) == pytest.approx(
        norm.ppf([2.625 / 3.25, np.nan, 0.625 / 3.25, 0.5]), nan_ok=True
    )
    assert normal_scores(np.arange(20.0)) == pytest.approx(norm.ppf((np.arange(20) + 0.5) / 20))


def test_the_normal_line_passes_through_the_quartiles(analysed):
    scatter = normal_quantiles(analysed(made_up()).fit)
    (line,) = scatter.guides
    heights = np.interp(norm.ppf([0.25, 0.75]), line.x, line.y)
    assert heights == pytest.approx(np.quantile(scatter.cloud.y, [0.25, 0.75]))


def test_the_rows_beyond_a_contour_are_those_with_a_larger_distance(analysed):
    data = made_up()
    data["a"][3], data["y"][3] = 5, -10
    x = sm.add_constant(np.c_[data["a"], data["b"]])
    expected = sm.OLS(data["y"], x).fit().get_influence().cooks_distance[0]
    scatter = leverage_and_influence(analysed(data).fit)
    assert "row 4" in notes(scatter)
    for guide, distance in zip(scatter.guides[1:], (0.5, 1), strict=True):
        leverage, residual = guide.x[guide.y > 0], guide.y[guide.y > 0]
        assert residual**2 * leverage / (1 - leverage) / 3 == pytest.approx(distance)
        beyond = np.abs(scatter.cloud.y) > np.interp(scatter.cloud.x, leverage, residual)
        assert beyond.tolist() == (expected > distance).tolist()


def test_points_keep_their_table_rows_when_some_are_left_out(analysed):
    scatter = actual_against_predicted(analysed({"x": [1, None, 2, 3], "y": [1, 9, 3, 2]}).fit)
    assert scatter.cloud.rows.tolist() == [0, 2, 3]
    assert scatter.cloud.x == pytest.approx([1.5, 2, 2.5])
    assert scatter.cloud.y.tolist() == [1, 3, 2]


def test_residuals_go_against_a_column_outside_the_model(analysed):
    data = {"x": [1, 2, 3, 4], "kind": ["q", None, "p", "q"], "none": [None] * 4, "y": [1, 3, 2, 5]}
    fit = analysed(data, "x").fit
    scatter = residuals_against(fit, "kind")
    assert [scatter.across.text(x) for x in scatter.cloud.x[[0, 2, 3]]] == ["q", "p", "q"]
    assert "kind is missing: row 2" in notes(scatter)
    with pytest.raises(Refusal, match="none is missing in every row"):
        residuals_against(fit, "none")
