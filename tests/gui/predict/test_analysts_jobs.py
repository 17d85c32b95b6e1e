"""A calibration, a forecast and a response surface, each from the file to its answer."""

from pathlib import Path

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.optimize import brentq

MADE_UP = Path(__file__).with_name("made_up")
MOST_ACTIONS = 15


def numbers(name):
    return np.loadtxt(MADE_UP / name, delimiter=",", skiprows=1).T


def test_a_weighted_calibration_is_checked_and_gives_a_concentration_from_a_signal(user):
    user.open(MADE_UP / "calibration.csv")
    user.workspace("Analyse")
    user.choose("Weights", "weight")
    checks = user.tab("Checks")
    user.click_cell(checks.list, 0)
    verdict = checks.verdict.text()
    predict = user.tab("Predict")
    user.click("More ways to predict")
    user.pick("Solve for an input")
    user.type("Wanted value", "50")

    assert user.actions <= MOST_ACTIONS
    conc, weight, signal = numbers("calibration.csv")
    line = sm.WLS(signal, sm.add_constant(conc), weight).fit()
    means = sm.WLS(signal, (conc[:, None] == np.unique(conc)) * 1.0, weight).fit()
    assert f"{means.compare_f_test(line)[0]:.4g}" in verdict
    found = (50 - line.params[0]) / line.params[1]
    low, high = (
        brentq(lambda x, edge=edge: line.get_prediction([[1, x]]).conf_int()[0, edge] - 50, 1, 80)
        for edge in (1, 0)
    )
    assert f"conc = {found:.5g} (95%: {low:.5g} to {high:.5g})" in user.reads(predict)


def test_a_monthly_series_gets_a_trend_a_season_and_a_twelve_month_forecast(user):
    months = np.arange("1990-01", "1997-01", dtype="datetime64[M]")
    days, season = months.astype("datetime64[D]").astype(float), np.eye(12)[np.arange(84) % 12]
    noise = np.random.default_rng(0).normal(0, 0.02, 72)
    tickets = np.exp(3 + 0.0003 * days[:72] + 0.2 * np.sin(np.arange(72) * np.pi / 6) + noise).round()
    user.open("date,tickets\n" + "".join(f"{m}-01,{t}\n" for m, t in zip(months, tickets, strict=False)))
    user.workspace("Analyse")
    user.click("ƒ(y)")
    user.pick("log(tickets)")
    user.click("More…")
    user.pick("Month, as a category")
    predict = user.tab("Predict")
    user.click("Forecast", predict)

    assert user.actions <= MOST_ACTIONS
    x = np.c_[days, season]
    expected = sm.OLS(np.log(tickets), x[:72]).fit().get_prediction(x[72:])
    shown = user.cells(user.find("Predictions"))
    assert shown["date"] == [f"{month}-01" for month in months[72:]]
    assert not user.find("Predictions").horizontalScrollBar().isVisible()
    for heading, values in (
        ("Prediction", expected.predicted_mean),
        ("95% low", expected.conf_int(obs=True)[:, 0]),
    ):
        assert list(map(float, shown[f"tickets\n{heading}"])) == pytest.approx(np.exp(values), abs=0.06)


def test_a_designed_experiment_gets_its_quadratic_surface_term_tests_and_optimum(user):
    user.open(MADE_UP / "curved-design.csv")
    user.workspace("Analyse")
    for formula in ("minutes^2", "celsius^2", "minutes*celsius"):
        user.type("Formula", formula)
    tests = user.cells(user.tab("Statistics").table)
    predict = user.tab("Predict")
    user.click("More ways to predict")
    user.pick("Highest or lowest")

    assert user.actions <= MOST_ACTIONS
    a, b, y = numbers("curved-design.csv")
    surface = sm.OLS(y, np.c_[a**0, a, b, a**2, b**2, a * b]).fit()
    assert tests["p"][tests["term"].index("minutes×celsius")] == f"{surface.pvalues[5]:.4f}"
    _, *slopes, aa, bb, ab = surface.params
    minutes, celsius = np.linalg.solve([[2 * aa, ab], [ab, 2 * bb]], -np.array(slopes))
    assert f"at minutes = {minutes:.5g}, celsius = {celsius:.5g}" in user.reads(predict)
    assert predict.view.plot.isVisible()
