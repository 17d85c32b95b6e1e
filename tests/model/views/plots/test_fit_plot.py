import numpy as np
import pytest
import statsmodels.api as sm

from model.features.scaling import Scaling
from model.fit.prediction import predict
from model.fit.typical import table_of_inputs, typical_inputs
from model.settings.settings import Solver
from model.solvers.descent.settings import DescentSettings
from model.views.fit_plot.fit_plot import fit_along, leading_input


@pytest.fixture
def data():
    random = np.random.default_rng(1)
    a, b = random.uniform(1, 9, (2, 41))
    kind = random.choice(["p", "q", "r"], 41, p=[0.2, 0.6, 0.2]).tolist()
    return {"a": a, "b": b, "kind": kind, "y": 20 + a * a + a * b + random.normal(size=41)}


def notes(plot):
    return " ".join(map(str, plot.scatter.notes))


def test_typical_inputs_are_the_median_and_the_commonest_level(analysed, data):
    assert typical_inputs(analysed(data).fit) == {
        "a": np.median(data["a"]),
        "b": np.median(data["b"]),
        "kind": 1,
    }


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("terms", [("a", "b", "total"), ("sqrt((a-b)^2-4)",)])
def test_typical_inputs_can_always_be_predicted(analysed, terms, seed):
    a, b, y = np.random.default_rng(seed).uniform(0, 9, (3, 30))
    fit = analysed({"a": a, "b": b, "total": a + b, "y": y}, *terms).fit
    assert np.isfinite(predict(fit, table_of_inputs(fit, typical_inputs(fit))).value).all()


def test_the_curve_its_bands_and_the_adjusted_points_match_statsmodels(analysed, either_size, data):
    def features(a, b):
        return np.column_stack(np.broadcast_arrays(1, a, a * a, b, a * b))

    expected, held = sm.OLS(data["y"], features(data["a"], data["b"])).fit(), np.median(data["b"])
    plot = fit_along(analysed(data, "a", "a^2", "b", "a*b").fit, "a")
    along = expected.get_prediction(features(plot.curve.x, held))
    assert plot.curve.line() == pytest.approx(along.predicted_mean)
    assert pytest.approx(along.conf_int()) == plot.curve.band().T
    assert pytest.approx(along.conf_int(obs=True)) == plot.curve.band(for_new_rows=True).T
    assert plot.scatter.cloud.y == pytest.approx(expected.predict(features(data["a"], held)) + expected.resid)
    assert f"adjusted as if every row had b = {held:.6g}" in notes(plot)


def test_with_one_input_the_points_are_the_data(analysed, data):
    plot = fit_along(analysed(data, "a", "a^2").fit, "a")
    assert plot.scatter.cloud.y.tolist() == data["y"].tolist()
    assert not notes(plot)


def test_a_category_has_a_bar_at_the_mean_of_each_level(analysed):
    plot = fit_along(analysed({"kind": ["b", "a", "b", "c", "a"], "y": [4, 1, 6, 9, 2]}).fit, "kind")
    assert plot.curve.line() == pytest.approx([1.5, 1.5, np.nan, 5, 5, np.nan, 9, 9, np.nan], nan_ok=True)
    assert np.round(plot.scatter.cloud.x).tolist() == [1, 0, 1, 2, 0]
    assert plot.scatter.across.ticks(-1, 3, 10) == [(0, "a"), (1, "b"), (2, "c")]


@pytest.mark.parametrize(("moved", "follower"), [("celsius", "kelvin"), ("kelvin", "celsius")])
def test_a_redundant_input_moves_with_its_twin(analysed, data, moved, follower):
    columns = {"celsius": data["a"], "kelvin": data["a"] + 273.15, "y": data["y"]}
    plot = fit_along(analysed(columns).fit, moved)
    expected = sm.OLS(data["y"], sm.add_constant(columns[moved])).fit()
    assert (
        pytest.approx(expected.get_prediction(sm.add_constant(plot.curve.x)).conf_int())
        == plot.curve.band().T
    )
    assert notes(plot) == f"Moving with {moved}, as in the data: {follower}."


def test_a_total_follows_its_part_while_the_other_part_is_held(analysed, data):
    a, b = data["a"], data["b"]
    plot = fit_along(analysed({"a": a, "b": b, "total": a + b, "y": data["y"]}).fit, "a")
    slope = sm.OLS(data["y"], sm.add_constant(np.c_[a, b])).fit().params[1]
    assert np.diff(plot.curve.line()) / np.diff(plot.curve.x) == pytest.approx(slope)


@pytest.mark.parametrize("solver", Solver)
def test_an_input_that_cannot_move_alone_shows_mean_fitted_values(analysed, solver):
    columns = {"city": list("aabbcc"), "land": list("xxxxzz"), "y": [1, 3, 4, 6, 8, 10]}
    plot = fit_along(analysed(columns, solver=solver).fit, "city")
    assert plot.curve.line()[::3] == pytest.approx([2, 5, 9], rel=1e-4)
    assert plot.scatter.cloud.y.tolist() == columns["y"]
    assert plot.curve.band() is None and "mean fitted value" in notes(plot)


def test_no_row_is_lost_where_it_cannot_be_adjusted(analysed, data):
    columns = {"a": data["a"], "b": data["a"] * data["b"] / 10, "y": data["y"]}
    plot = fit_along(analysed(columns, "sqrt(a-b)").fit, "a")
    assert plot.scatter.cloud.y.tolist() == data["y"].tolist()
    assert "plain data" in notes(plot)


def test_the_curve_has_a_gap_where_a_term_is_undefined(analysed):
    curve = fit_along(
        analysed({"x": [-4, -3, -2, 2, 3, 5], "y": [4, 3, 1, 2, 3, 5]}, "sqrt(x^2-1)").fit, "x"
    ).curve
    assert np.isnan(curve.line()).tolist() == (np.abs(curve.x) < 1).tolist()


@pytest.mark.parametrize("term", ["1/x", "x^-1"])
def test_the_curve_is_not_joined_across_a_pole(analysed, term):
    curve = fit_along(analysed({"x": [-3, -1, 1, 2, 4], "y": [0, -1, 1, 0, 0]}, term).fit, "x").curve
    (gap,) = np.flatnonzero(np.isnan(curve.line()))
    assert curve.x[gap - 1] < 0 < curve.x[gap + 1]


def test_a_log_target_converts_back(analysed, data):
    plot = fit_along(analysed(data, "a", target="log(y)").fit, "a", original=True)
    along = (
        sm.OLS(np.log(data["y"]), sm.add_constant(data["a"]))
        .fit()
        .get_prediction(sm.add_constant(plot.curve.x))
    )
    assert pytest.approx(np.exp(along.conf_int())) == plot.curve.band().T
    assert plot.scatter.cloud.y == pytest.approx(data["y"])
    assert plot.scatter.up.label == "y" and "median" in notes(plot)


def test_ridge_has_a_curve_and_no_band(analysed, data):
    fit = analysed(data, "a", ridge=5.0).fit
    curve = fit_along(fit, "a").curve
    assert curve.line() == pytest.approx(fit.theta[0] + fit.theta[1] * curve.x)
    assert curve.band() is None


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("scaling", Scaling)
def test_the_curve_at_a_step_is_that_of_a_run_stopped_there(analysed, data, scaling, intercept):
    def run(iterations):
        descent = DescentSettings(iterations=iterations, tolerance=0)
        return analysed(
            data, "a", "b", solver=Solver.DESCENT, descent=descent, scaling=scaling, intercept=intercept
        ).fit

    longer, theta = run(50), run(3).theta
    curve = fit_along(longer, "a").curve
    assert not curve.line(longer.descent.path[0]).any()
    assert curve.line(longer.descent.path[3]) == pytest.approx(
        theta[0] + theta[1] * curve.x + theta[2] * np.median(data["b"])
    )


def test_a_model_with_no_features_is_a_level_line_at_the_mean(analysed):
    plot = fit_along(analysed({"y": [1, 2, 6]}).fit, None)
    assert plot.curve.line()[:2] == pytest.approx([3, 3])
    assert plot.scatter.cloud.x.tolist() == [1, 2, 3]


def test_many_inputs_that_give_no_feature_still_have_one_to_show(analysed):
    columns = {name: ["same"] * 4 for name in "abcdefghijkl"}
    assert leading_input(analysed({**columns, "y": [1.0, 2, 4, 3]}, *columns).fit) == "a"
