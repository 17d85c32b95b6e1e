import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from model.features.terms import Name

CONTROL = Qt.KeyboardModifier.ControlModifier
COLUMNS = ["area", "rooms", "age", "district"]


def listed(user):
    return user.cells(user.find("Features"))["Features"]


def in_model(user):
    return [feature.label for feature in user.analysis.fit.design.features]


def select(user, *names):
    for place, name in enumerate(names):
        keys = CONTROL if place else Qt.KeyboardModifier.NoModifier
        user.click_cell(user.find("Features"), listed(user).index(name), keys=keys)


def tick(user, name):
    table = user.find("Features")
    cell = table.visualRect(table.model().index(listed(user).index(name), 0))
    QTest.mouseClick(
        table.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(cell.left() + 9, cell.center().y())
    )
    user.settle()


def test_a_tool_acts_on_the_selection_in_one_click(user):
    user.open()
    select(user, "area", "rooms")
    for tool in ("x²", "√x", "log x", "a×b"):
        user.click(tool)
    built = ["area²", "rooms²", "√area", "√rooms", "log(area)", "log(rooms)", "area×rooms"]
    assert listed(user) == [*COLUMNS, *built]
    assert in_model(user)[-7:] == built


def test_a_tool_with_nothing_selected_asks_which_feature(user):
    user.open()
    user.click("x²")
    assert user.popup_items() == ["area²", "rooms²", "age²"]
    user.pick("age²")
    assert in_model(user)[-1] == "age²"


def test_a_ratio_is_offered_both_ways_up(user):
    user.open()
    select(user, "area", "rooms")
    user.click("a÷b")
    assert user.popup_items() == ["area/rooms", "rooms/area"]
    user.pick("rooms/area")
    assert in_model(user)[-1] == "rooms/area"


@pytest.mark.parametrize(("typed", "exponent"), [("-0.5", -0.5), ("2/3", 2 / 3), ("0,25", 0.25)])
def test_any_exponent_can_be_typed(user, typed, exponent):
    user.open("x,y\n" + "".join(f"{x},{5 + 3 * x**exponent!r}\n" for x in range(1, 12)))
    user.click("xⁿ")
    user.will(lambda dialog: (dialog.setTextValue(typed), QTest.keyClick(dialog, Qt.Key.Key_Return)))
    user.pick("Another exponent…")
    np.testing.assert_allclose(user.analysis.fit.theta, [5, 0, 3], atol=1e-9)


def test_a_polynomial_says_how_many_features_it_adds(user):
    user.open()
    select(user, "area")
    user.click("x²")
    select(user, "area", "age")
    user.click("Polynomial…")
    assert user.popup_items()[:2] == ["Degree 2\tadds 1 feature", "Degree 3\tadds 3 features"]
    before = len(in_model(user))
    user.pick("Degree 3\tadds 3 features")
    assert len(in_model(user)) == before + 3


def test_pairwise_products_count_each_level_of_a_category(user):
    user.open()
    select(user, "area", "rooms", "district")
    user.click("All pairs…")
    before = len(in_model(user))
    user.pick("All pairwise products\tadds 5 features")
    assert len(in_model(user)) == before + 5


def test_a_cubic_in_timestamps_is_centred_and_loses_no_term(user):
    rows = [f"{1_700_000_000 + 60 * k},{(k - 20) ** 3 + 2 * k}\n" for k in range(60)]
    user.open("t,y\n" + "".join(rows))
    user.click("Polynomial…")
    user.pick("Degree 3\tadds 2 features")
    assert user.analysis.fit.rank == 4
    assert user.analysis.fit.theta[-1] == pytest.approx(60.0**-3, rel=1e-10)


def test_a_feature_is_switched_off_by_its_tick_and_removed_by_its_cross(user):
    user.open()
    user.type("Formula", "area^2")
    tick(user, "area²")
    assert "area²" in listed(user) and "area²" not in in_model(user)
    tick(user, "area²")
    assert "area²" in in_model(user)
    user.click_cell(user.find("Features"), listed(user).index("area²"), 3)
    assert listed(user) == COLUMNS
    user.press("Ctrl+Z")
    assert "area²" in in_model(user)


def test_the_same_product_is_not_added_twice(user):
    user.open()
    user.type("Formula", "area*rooms")
    user.type("Formula", "rooms*area")
    assert listed(user) == [*COLUMNS, "area×rooms"]
    assert "Already in the model" in user.reads()


@pytest.mark.parametrize(
    ("formula", "cause"),
    [("area^", "ends too soon"), ("size*2", "no column named “size”"), ("sqrt(district)", "category")],
)
def test_a_bad_formula_is_explained_and_changes_nothing(user, formula, cause):
    user.open()
    before = user.document.settings
    user.type("Formula", formula)
    assert cause in user.reads(user.window.workbench.features)
    assert user.document.settings == before
    assert user.find("Formula").text() == formula


def test_the_formula_box_completes_names_and_quotes_them(user):
    user.open("floor area,rooms,y\n1,2,3\n2,1,5\n4,4,4\n5,3,9\n7,1,2\n")
    box = user.find("Formula")
    box.setFocus()
    QTest.keyClicks(box, "rooms*fl")
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Tab)
    assert box.text() == "rooms*`floor area`"
    QTest.keyClick(box, Qt.Key.Key_Return)
    user.settle()
    assert in_model(user)[-1] == "rooms×(floor area)"


@pytest.mark.parametrize(
    ("scaling", "centre", "divisor"),
    [
        ("Standard: (x − μ) / s", "4", "2.646"),
        ("Mean: (x − μ) / range", "4", "5"),
        ("Range: x / range", "0", "5"),
        ("None: x", "–", "–"),
    ],
)
def test_each_scaling_shows_its_mu_and_s(user, scaling, centre, divisor):
    user.open("x,y\n2,1\n3,4\n7,5\n")
    user.choose("Scaling", scaling)
    cells = user.cells(user.find("Features"))
    assert (cells["μ"], cells["s"]) == ([centre], [divisor])


def test_a_new_target_is_never_left_among_the_features(user):
    user.open()
    user.type("Formula", "area*rooms")
    user.choose("Target", "rooms")
    assert "rooms" not in user.analysis.fit.design.inputs
    assert listed(user) == ["area", "age", "district", "price", "area×rooms"]


def test_the_target_can_be_its_own_log(user):
    user.open("x,y\n" + "".join(f"{x},{float(np.exp(1 + x / 2))!r}\n" for x in range(9)))
    user.click("Transform the target")
    user.pick("log(y)")
    assert "log(y) = 1 + 0.5·x" in " ".join(user.reads().split())


def test_without_an_intercept_r_squared_is_labelled_uncentred(user):
    user.open("x,y\n1,2\n2,3\n3,7\n")
    user.click("Intercept θ₀")
    assert user.analysis.fit.theta[1] == pytest.approx(29 / 14)
    assert "Uncentred R²" in user.reads()


def test_the_list_says_why_a_column_is_not_a_feature(user):
    user.open("id,x,y\n" + "".join(f"{k + 1},{k * k % 7},{k % 5}\n" for k in range(30)))
    assert in_model(user) == ["x"]
    assert user.find("Features").model().note(0)


def test_a_redundant_feature_is_explained_and_removed_in_one_click(user):
    user.click("Ice cream sales")
    assert "kelvin = 273.15 + celsius" in user.reads()
    user.click("Remove kelvin")
    assert in_model(user) == ["celsius", "sunshine"]
    assert "Redundant" not in user.reads()


def test_the_tools_and_the_menu_work_while_a_term_names_a_column_that_has_gone(user):
    user.open()
    # As after restoring a pin that was made before a reload.
    user.document.edit("", terms=(Name("area"), Name("garden")))
    user.settle()
    select(user, "garden")
    user.click("Square")
    assert "no column named “garden”" in user.reads(user.window.workbench.features)
    user.find("Features").customContextMenuRequested.emit(QPoint())
    user.pick("Remove")
    assert in_model(user) == ["area"]
