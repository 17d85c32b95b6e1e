"""Dates, thresholds, baselines, absorption, weights and gaps, through the feature panel."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.gui.test_features import in_model, listed, select, tick

MONTHLY = "date,y\n" + "".join(
    f"{1950 + k // 12}-{k % 12 + 1:02}-01,{k + k % 12 * 3 + k % 5}\n" for k in range(48)
)
GROUPS = "x,w,g,y\n1,1,a,2\n2,3,b,9\n4,1,c,4\n5,2,a,9\n7,1,b,12\n8,5,c,5\n9,2,a,11\n"


def note(user, name):
    return user.find("Features").model().note(listed(user).index(name))


def will_enter(user, text=None):
    """Accepts the next question, with this text or its own. The list receives what it proposed."""
    proposed = []

    def enter(dialog):
        box = dialog.findChild(QLineEdit)
        proposed.append(box.text())
        box.setText(text or box.text())
        QTest.keyClick(box, Qt.Key.Key_Return)

    user.will(enter)
    return proposed


def test_a_date_offers_the_seasons_that_it_is_fine_enough_for_and_shows_as_a_date(user):
    user.open(MONTHLY)
    assert user.cells(user.find("Features"))["μ"] == ["1951-12-16"]
    user.click("More…")
    assert user.popup_items()[:4] == ["Year", "Month, as a category", "Yearly wave", ""]
    user.pick("Yearly wave")
    user.click("More…")
    QApplication.activePopupWidget().close()
    select(user, "date")
    proposed = will_enter(user)
    user.click("More…")
    user.pick("Hinge…")
    assert proposed == ["1952-01-01"]
    assert in_model(user)[1:] == [
        "sin(2×π×month(date)/12)",
        "cos(2×π×month(date)/12)",
        "max(date − 1952-01-01, 0)",
    ]


def test_a_polynomial_in_a_date_is_centred_on_a_date(user):
    user.open(MONTHLY)
    user.click("Polynomial…")
    user.pick("Degree 2\tadds 1 feature")
    assert in_model(user) == ["date", "(date − 1951-01-01)²"]


def test_a_threshold_finds_a_jump(user):
    user.open("x,y\n" + "".join(f"{x},{x + 10 * (x > 6)}\n" for x in range(12)))
    will_enter(user, "6")
    user.click("More…")
    user.pick("Threshold…")
    assert user.analysis.fit.theta == pytest.approx([0, 1, 10], abs=1e-12)


@pytest.mark.parametrize(
    ("choice", "features"),
    [
        ("Add 2 features", ["x", "w", "g[b]", "g[c]", "x²"]),
        ("Use only these 2", ["w", "x²"]),
        ("Add their sum as one feature", ["x", "w", "g[b]", "g[c]", "x² + w"]),
    ],
)
def test_a_typed_sum_is_offered_as_separate_features(user, choice, features):
    user.open(GROUPS)
    user.type("Formula", "x^2 + w")
    user.pick(choice)
    assert in_model(user) == features
    user.type("Formula", "(x^3 + w)")
    assert in_model(user)[-1] == "x³ + w"


def test_a_baseline_is_chosen_from_the_levels_and_undone(user):
    user.open(GROUPS)
    select(user, "g")
    user.click("More…")
    assert "Absorb (fixed effects)" not in user.popup_items()
    user.pick("c")
    assert in_model(user)[-2:] == ["g[a]", "g[b]"]
    user.press("Ctrl+Z")
    assert in_model(user)[-2:] == ["g[b]", "g[c]"]


def test_an_absorbed_category_gives_the_same_slopes_and_is_switched_off_by_its_tick(user):
    user.open(GROUPS)
    slopes = user.analysis.fit.theta[1:3]
    user.workspace("Analyse")
    select(user, "g")
    user.click("More…")
    user.pick("Absorb (fixed effects)")
    assert user.analysis.fit.theta[1:] == pytest.approx(slopes)
    assert note(user, "g") == "absorbed"
    tick(user, "g")
    assert user.analysis.fit.rank == 3


def test_weights_are_for_analysts_but_never_hidden_while_in_use(user):
    user.open(GROUPS)
    with pytest.raises(LookupError):
        user.find("Weights")
    user.workspace("Analyse")
    user.choose("Weights", "w")
    assert "w" not in in_model(user) and note(user, "w") == "the weights"
    will_enter(user, "1/x^2")
    user.click("Weights from a formula")
    assert user.analysis.sample.weights() == pytest.approx(1 / np.array([1, 2, 4, 5, 7, 8, 9]) ** 2)
    user.workspace("Learn")
    assert user.find("Weights").currentText() == "1/x²"
    user.choose("Target", "x")
    assert not user.analysis.sample.is_weighted


def test_the_notice_about_rows_left_out_fills_the_gaps_and_the_tick_undoes_it(user):
    user.open("x,y\n1,2\n,3\n4,4\n5,9\n7,8\n")
    user.click("Fill the gaps")
    assert in_model(user) == ["x", "x[was missing]"] and user.analysis.sample.count == 5
    user.click("Fill gaps")
    assert user.analysis.sample.count == 4


def test_a_likelier_target_is_one_click_away(user):
    user.open("price,area,longitude\n186,59,10.1\n488,152,10.5\n300,99,10.3\n224,80,10.6\n")
    user.click("Predict price")
    assert in_model(user) == ["area", "longitude"]
    assert "guess" not in user.reads()


def test_a_feature_that_the_lasso_drops_is_shown_as_dropped(user):
    user.open("x,z,y\n" + "".join(f"{k},{k % 2},{3 * k + k % 3}\n" for k in range(18)))
    user.document.edit("", lasso=20.0)
    user.settle()
    assert (note(user, "x"), note(user, "z")) == ("", "dropped")


def test_the_export_shortcut_works_in_the_formula_box(user):
    user.open(GROUPS)
    user.find("Formula").setFocus()
    opened = []
    user.will(lambda dialog: (opened.append(dialog), dialog.reject()))
    user.press("Ctrl+E")
    assert opened
