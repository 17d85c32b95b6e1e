import numpy as np
import pytest
import statsmodels.api as sm
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit

from model.features.parser import parse_term
from model.settings.settings import Solver
from model.solvers.descent.settings import DescentSettings
from model.table.row_set import RowSet

X = np.arange(1.0, 31)
Z = X + np.tile([0.0, 1, -1], 10)
IS_SOUTH = X % 2
Y = (20 + 3 * X - Z + 5 * IS_SOUTH + np.random.default_rng(1).normal(size=30)).round(2)
DATA = "x,z,side,y\n" + "".join(
    f"{x},{z},{'South' if south else 'North'},{y}\n" for x, z, south, y in zip(X, Z, IS_SOUTH, Y, strict=True)
)
DESIGN = np.c_[X**0, X, Z, IS_SOUTH]


def use(user, *terms, **settings):
    user.document.edit("", terms=tuple(map(parse_term, terms)), **settings)
    user.settle()


def shown(user, name="Prediction"):
    ends = user.find(name).text().replace("−", "-").split(" to ")
    return [float(end) for end in ends]


@pytest.fixture
def pane(user):
    user.open(DATA)
    use(user, "x", "z", "side")
    return user.tab("Predict")


def test_there_is_a_prediction_before_anything_is_typed(user, pane):
    x, z = (float(user.find(name, QLineEdit, pane).text()) for name in "xz")
    south = user.find("side", QComboBox, pane).currentText() == "South"
    assert shown(user) == pytest.approx(sm.OLS(Y, DESIGN).fit().predict([[1, x, z, south]]), abs=0.01)


def test_typed_inputs_give_the_value_and_both_intervals(user, pane):
    user.type("x", "10,5", pane)
    user.type("z", "11", pane)
    user.choose("side", "South", pane)
    expected = sm.OLS(Y, DESIGN).fit().get_prediction([[1, 10.5, 11, 1]])
    assert shown(user) == pytest.approx(expected.predicted_mean, abs=0.01)
    assert shown(user, "95% prediction interval") == pytest.approx(expected.conf_int(obs=True)[0], abs=0.01)
    assert shown(user, "95% confidence interval") == pytest.approx(expected.conf_int()[0], abs=0.01)
    assert "extrapolation" not in user.reads(pane)


def test_a_slider_follows_the_mouse_and_the_keys(user, pane):
    use(user, "x")
    slider, line = user.find("Slider for x"), np.polyfit(X, Y, 1)
    QTest.mousePress(slider, Qt.MouseButton.LeftButton)
    for across in range(slider.width() // 2, slider.width(), 9):
        QTest.mouseMove(slider, QPoint(across, 10))
    QTest.mouseRelease(slider, Qt.MouseButton.LeftButton)
    user.settle()
    assert user.find("x", QLineEdit, pane).text() == "30"
    assert shown(user) == pytest.approx([np.polyval(line, 30)], abs=0.01)
    slider.setFocus()
    user.press("Left")
    assert shown(user) == pytest.approx([np.polyval(line, 29)], abs=0.01)


def test_extrapolation_is_named_and_marked_on_its_input(user, pane):
    user.type("x", "99", pane)
    assert "extrapolation: x is outside the range" in user.reads(pane)
    assert "from 1 to 30" in user.find("x", QLineEdit, pane).toolTip()
    user.type("x", "2", pane)
    user.type("z", "28", pane)
    assert "so unusual a combination" in user.reads(pane)
    assert not user.find("x", QLineEdit, pane).toolTip()


@pytest.mark.parametrize(
    ("terms", "text", "reason"),
    [
        (["x"], "<b>ten", "“<b>ten” does not fit “x”"),
        (["log(x)"], "-4", "log(x) is undefined"),
        (["x", "abs(x)"], "-4", "every training row has"),
    ],
)
def test_a_case_that_cannot_be_predicted_is_blank_with_its_reason(user, pane, terms, text, reason):
    use(user, *terms)
    user.type("x", text, pane)
    assert user.find("Prediction").text() == user.find("95% prediction interval").text() == "–"
    assert reason in user.reads(pane)


def test_a_chosen_level_that_leaves_the_training_rows_is_not_swapped_for_another(user, pane):
    user.choose("side", "South", pane)
    use(user, "x", "side", excluded=RowSet.of(IS_SOUTH == 1))
    assert user.find("Prediction").text() == "–"
    assert "No training row has side = South" in user.reads(pane)
    assert user.find("side", QComboBox, pane).currentIndex() == -1


def test_a_log_target_is_also_given_in_its_own_units(user, pane):
    use(user, "x", target=parse_term("log(y)"))
    user.type("x", "12", pane)
    expected = sm.OLS(np.log(Y), DESIGN[:, :2]).fit().get_prediction([[1, 12]])
    assert shown(user, "Prediction in original units") == pytest.approx(
        np.exp(expected.predicted_mean), abs=0.01
    )
    assert shown(user, "95% prediction interval in original units") == pytest.approx(
        np.exp(expected.conf_int(obs=True)[0]), abs=0.01
    )
    assert "y, converted back from log(y): a typical value" in user.reads(pane)


def test_ridge_says_why_it_has_no_intervals(user, pane):
    use(user, "x", ridge=3.0)
    assert "No intervals. Ridge" in user.reads(pane)
    assert "95%" not in user.reads(pane)


def test_a_diverged_descent_leaves_no_number(user, pane):
    use(user, "x", solver=Solver.DESCENT, descent=DescentSettings(alpha=50))
    assert "diverged" in user.reads(pane)
    assert "Predicted" not in user.reads(pane)


def test_typed_inputs_survive_other_models_and_themes_until_reset(user, pane):
    user.type("x", "7.25", pane)
    use(user, "z")
    use(user, "x")
    user.menu("View", "Appearance", "Dark")
    pane = user.tab("Predict")
    assert user.find("x", QLineEdit, pane).text() == "7.25"
    assert shown(user) == pytest.approx([np.polyval(np.polyfit(X, Y, 1), 7.25)], abs=0.01)
    user.click("Reset", pane)
    assert user.find("x", QLineEdit, pane).text() == "15"


def test_other_data_starts_from_its_own_typical_values(user, pane):
    user.type("x", "7.25", pane)
    user.document.history.setClean()
    user.open("x,y\n1,2\n2,5\n4,6\n")
    assert user.find("x", QLineEdit, pane).text() == "2"


def test_a_model_with_no_inputs_predicts_the_mean(user, pane):
    use(user)
    assert shown(user) == pytest.approx([Y.mean()], abs=0.01)
    assert "no inputs" in user.reads(pane)


def test_any_of_many_inputs_is_reached_by_paging_or_by_name(user):
    cells = np.random.default_rng(0).normal(size=(90, 41)).round(3)
    user.open("\n".join([",".join(f"v{n}" for n in range(41)), *(",".join(map(str, row)) for row in cells)]))
    pane = user.tab("Predict")
    before, start = shown(user)[0], float(user.find("v0", QLineEdit, pane).text())
    user.click("Later inputs")
    assert "13–24 of 40" in user.reads(pane)
    user.type("Find an input", "V0")
    user.type("v0", str(start + 10), pane)
    slope = sm.OLS(cells[:, -1], sm.add_constant(cells[:, :-1])).fit().params[1]
    assert shown(user)[0] - before == pytest.approx(10 * slope, abs=0.01)


def test_a_project_keeps_the_typed_inputs_and_another_file_does_not(user, pane):
    user.type(user.find("x", QLineEdit, pane), "7")
    before, path = shown(user), user.folder / "case.thetalab"
    user.will_choose_file(path)
    user.press("Ctrl+S")
    user.open(DATA)
    assert user.find("x", QLineEdit, user.tab("Predict")).text() != "7"
    user.open(path)
    assert (user.find("x", QLineEdit, user.tab("Predict")).text(), shown(user)) == ("7", before)


def test_undo_reaches_the_model_once_an_input_has_been_entered(user, pane):
    box = user.find("x", QLineEdit, pane)
    user.type(box, "7")
    use(user, "x", "z")
    user.press("Ctrl+Z")
    assert (box.text(), len(user.document.settings.spec.terms)) == ("7", 3)


def test_a_prediction_far_from_every_target_gets_no_tick(user):
    user.open("x,y\n1,1\n2,1\n3,1\n4,2\n5,9\n6,20\n")
    pane = user.tab("Predict")
    user.type(user.find("x", QLineEdit, pane), "1")
    assert shown(user)[0] < 0
    assert "No training row is like this: y runs from 1 to 20" in user.reads(pane)
