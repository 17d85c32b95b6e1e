import numpy as np
import pytest
from statsmodels.regression.linear_model import OLS

from model.features.scaling import Scaling
from model.fit.prediction import input_ranges, predict
from model.settings.settings import Solver
from model.solvers.descent.settings import DescentSettings

_random = np.random.default_rng(0)
A = np.round(_random.uniform(1, 10, 30), 1)
B = np.round(A + _random.normal(size=30) / 2, 1)
GROUP = _random.choice(["oak", "pine", "yew"], 30)
Y = 20 + 2 * A + B + 3 * (GROUP == "pine") + _random.normal(size=30)
COLUMNS = {"a": A, "b": B, "g": GROUP, "y": Y}


@pytest.fixture
def predicted(analysed, table_of):
    return lambda columns, new, *terms, **choices: predict(
        analysed(columns, *terms, **choices).fit, table_of(new)
    )


def remarks(of):
    return [of[row] and str(of[row]) for row in range(len(of.codes))]


def test_values_and_intervals_match_statsmodels(predicted, either_size):
    def matrix(a, g):
        return np.column_stack([np.ones(len(a)), a, np.log(a), g == "pine", g == "yew"])

    # The new rows lack the baseline, so their own codes for the levels differ from the training rows'.
    new = {"g": np.array(["yew", "pine", "yew"]), "a": np.array([2.0, 5.5, 30.0])}
    expected = OLS(Y, matrix(A, GROUP)).fit().get_prediction(matrix(**new))
    ours = predicted(COLUMNS, new, "a", "log(a)", "g")
    assert ours.value == pytest.approx(expected.predicted_mean, rel=1e-11)
    assert np.column_stack([ours.low, ours.high]) == pytest.approx(expected.conf_int(obs=True), rel=1e-10)
    assert np.column_stack([ours.mean_low, ours.mean_high]) == pytest.approx(expected.conf_int(), rel=1e-10)


def test_a_descent_predicts_with_its_own_theta_and_the_training_scales(analysed, table_of):
    fit = analysed(
        COLUMNS, "a", solver=Solver.DESCENT, descent=DescentSettings(0.1, 5), scaling=Scaling.MEAN
    ).fit
    ours = predict(fit, table_of({"a": [4.0]}))
    assert ours.value == pytest.approx([fit.descent.theta @ [1, (4 - A.mean()) / np.ptp(A)]])
    assert np.isnan(ours.low).all()


def test_each_row_that_cannot_be_predicted_is_blank_with_its_reason(predicted):
    new = {"a": [None, 4, -1, 4, 4, 1e100], "g": ["oak", "elm", "oak", None, "oak", "oak"]}
    ours = predicted(COLUMNS, new, "sqrt(a)", "a^2", "g")
    assert remarks(ours.reasons) == [
        "a is missing",
        "no training row has g = elm",
        "√a is undefined because a is negative",
        "g is missing",
        None,
        "a² overflows",
    ]
    assert (np.isnan(ours.value) == ours.reasons.mask).all()


def test_an_unseen_number_is_an_unseen_level_of_a_category(predicted):
    ours = predicted({"n": np.arange(30) % 3, "y": Y}, {"n": [1, 1.5, 7]}, "category(n)")
    assert ours.value[0] == pytest.approx(Y[1::3].mean())
    assert remarks(ours.reasons) == [None, "no training row has n = 1.5", "no training row has n = 7"]


@pytest.mark.parametrize("ridge", [0, 1])
def test_a_row_that_breaks_a_redundancy_is_blank(predicted, either_size, ridge):
    columns = {"a": A, "k": np.round(A + 273.15, 2), "y": Y}
    ours = predicted(columns, {"a": [20.3, 20.3], "k": [293.45, 293.46]}, ridge=ridge)
    assert remarks(ours.reasons) == [None, "every training row has k = 273.15 + a, and this row does not"]
    assert ridge or ours.value[0] == pytest.approx(np.polyval(np.polyfit(A, Y, 1), 20.3))


def test_a_row_in_which_a_constant_feature_moves_is_blank(predicted):
    ours = predicted({"a": A, "c": [5] * 30, "y": Y}, {"a": [3, 3], "c": [5, 6]})
    assert remarks(ours.reasons) == [None, "every training row has c = 5, and this row does not"]


@pytest.mark.parametrize("count", [10, 310])
def test_wide_data_predicts_only_combinations_of_its_rows(predicted, count):
    x = np.random.default_rng(1).normal(size=(count, 4))
    x[0] = [0.3, 0.1 + 0.2, 0.3, 0.3]
    new = np.column_stack([x[:, 1], x[:, :2].mean(axis=1), x[:, 0] + np.eye(count)[1]])
    ours = predicted(
        {**{f"x{j}": v for j, v in enumerate(x)}, "y": Y[:4]}, {f"x{j}": v for j, v in enumerate(new)}
    )
    assert ours.value == pytest.approx([Y[1], Y[:2].mean(), np.nan], nan_ok=True)
    assert "too few training rows" in str(ours.reasons[2])


def test_extrapolation_is_told_by_range_and_by_combination(predicted):
    ours = predicted(COLUMNS, {"a": [5, 11, 2, None], "b": [5, 9, 9, 99]}, "a", "b")
    assert remarks(ours.extrapolation) == [
        None,
        "a is outside the range of the training rows",
        "no training row has so unusual a combination of inputs",
        None,
    ]


def test_no_training_row_extrapolates(predicted, either_size):
    assert not predicted(COLUMNS, COLUMNS, "a", "a^2", "a*b", "g").extrapolation.mask.any()


def test_input_ranges_cover_only_the_rows_used(analysed):
    fit = analysed({"a": [-1, 1, 4, 9], "g": ["u", "u", "v", "v"], "y": [1, 2, 3, 5]}, "sqrt(a)", "g").fit
    assert input_ranges(fit) == {"a": (1, 9)}


@pytest.mark.parametrize(
    ("target", "back"),
    [("log(y)", np.exp), ("sqrt(y)", np.square), ("1/y", np.reciprocal), ("(y - 3)/2", lambda v: 2 * v + 3)],
)
def test_a_transformed_target_is_also_given_in_its_own_units(predicted, target, back):
    ours = predicted(COLUMNS, {"a": [4.0]}, "a", target=target)
    assert ours.original.value == pytest.approx(back(ours.value))
    assert [*ours.original.low, *ours.original.high] == pytest.approx(
        sorted(back(np.r_[ours.low, ours.high]))
    )
    assert "converted back" in str(ours.original_label)


def test_a_target_of_two_columns_is_not_converted_back(predicted):
    assert predicted(COLUMNS, {"a": [4.0]}, "a", target="y/b").original is None


def test_a_vanishingly_small_input_predicts_as_zero_does(predicted):
    tiny, zero = (predicted(COLUMNS, {"a": [a]}, "a", "a^3").value for a in (1e-101, 0))
    assert tiny == pytest.approx(zero)
