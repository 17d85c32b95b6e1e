"""Whole jobs, done as a person would do them."""

import numpy as np
import pytest
import statsmodels.api as sm
from PySide6.QtCore import Qt

from gui.widgets.plots.plot import Plot
from tests.gui.user import HOUSES

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def houses():
    data = np.genfromtxt(
        HOUSES, delimiter=",", names=True, dtype=None, encoding="utf-8", skip_header=1, filling_values=-1
    )
    return data[(data["age"] >= 0) & (data["price"] >= 0)]


def columns(area, rooms, age, district):
    return [np.ones_like(area), area, rooms, age, district == "Harbour", district == "North", area**2]


def test_clicked_features_and_a_new_alpha_give_the_textbook_theta_and_curve(user, houses):
    user.open()
    features = user.find("Features")
    user.click_cell(features, 0)
    user.click("x²")
    user.click("√x")
    user.click_cell(features, 1, keys=CONTROL)
    user.click("a×b")
    user.click("Gradient descent")
    user.type("Iterations", "300")
    user.type("Learning rate α", "0.05")

    area, rooms, y = houses["area"], houses["rooms"], houses["price"]
    x = np.column_stack([*columns(area, rooms, houses["age"], houses["district"]), area**0.5, area * rooms])
    scaled = np.c_[x[:, 0], (x[:, 1:] - x[:, 1:].mean(axis=0)) / x[:, 1:].std(axis=0, ddof=1)]
    theta, costs = np.zeros(9), []
    for step in range(301):
        error = scaled @ theta - y
        costs.append(error @ error / (2 * len(y)))
        theta = theta - (step < 300) * 0.05 / len(y) * scaled.T @ error

    def shown(heading):
        return [float(text.replace("−", "-")) for text in user.cells(user.find("Coefficients"))[heading]]

    np.testing.assert_allclose(shown("θ normal eq."), np.linalg.lstsq(x, y)[0], rtol=1e-5)
    user.choose("Units of θ", "Scaled units")
    np.testing.assert_allclose(shown("θ descent"), theta, rtol=1e-5)
    (curve,) = user.tab_pane("Cost").plot.curves
    assert curve.steps[-1] == 300
    np.testing.assert_allclose(curve.costs, np.array(costs)[curve.steps], rtol=1e-10)


def test_from_a_file_to_an_exported_prediction_takes_at_most_15_actions(user, houses):
    user.open()
    user.click("Pin model")
    features = user.find("Features")
    user.click_cell(features, 0)
    user.click("x²")
    user.click_cell(features, 1, keys=CONTROL)
    user.click("a×b")
    user.press("Ctrl+5")
    assert user.tab_pane("Residuals").findChild(Plot).isVisible()
    user.press("Alt+5")
    compared = user.reads(user.tab_pane("Compare"))
    user.press("Alt+6")
    predict = user.tab_pane("Predict")
    for name, text in (("area", "120"), ("rooms", "4"), ("age", "10")):
        user.type(name, text, predict)
    report = user.folder / "report.html"
    user.will_choose_file(report)
    user.click("Export")
    user.qtbot.waitUntil(report.exists)

    assert user.actions <= 15
    area, rooms = houses["area"], houses["rooms"]
    x = np.column_stack([*columns(area, rooms, houses["age"], houses["district"]), area * rooms])
    simple, full = (sm.OLS(houses["price"], part).fit() for part in (x[:, :6], x))
    assert f"{full.compare_f_test(simple)[0]:.4g}" in compared
    assert f"{full.params @ [1, 120, 4, 10, 0, 0, 120**2, 120 * 4]:.1f}" in user.reads(predict)
    assert "area×rooms" in report.read_text(encoding="utf-8")
