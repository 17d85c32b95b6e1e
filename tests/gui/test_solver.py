import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from model.features.sample import Sample

LEFT = Qt.MouseButton.LeftButton
LINE = "x,y\n1,2\n2,3\n3,7\n4,6\n5,11\n"


def test_a_diverging_run_says_why_and_offers_a_working_alpha(user):
    user.open(LINE)
    user.click("Gradient descent")
    user.type("Learning rate α", "3")
    # XᵀX/m is diag(1, 0.8) here, so the limit is 2.
    assert "must stay below 2." in user.reads()
    assert user.analysis.fit is None
    assert "so there is no model" in user.reads()
    user.click("Use α = 1")
    np.testing.assert_allclose(user.analysis.fit.theta, [-0.5, 2.1], rtol=1e-5)
    assert "Converged" in user.reads()


@pytest.mark.parametrize(
    ("box", "typed"),
    [("Learning rate α", "0"), ("Learning rate α", "-1"), ("Iterations", "many"), ("Ridge λ", "-2")],
)
def test_a_bad_setting_is_refused_with_its_cause_and_changes_nothing(user, box, typed):
    user.open(LINE)
    before = user.document.settings
    user.type(box, typed)
    assert user.document.settings == before
    assert "number" in user.find(box).toolTip()


def test_dragging_alpha_refits_as_it_moves_without_a_pass_and_undoes_as_one(user, monkeypatch):
    user.open()
    slider, seen = user.find("Learning rate slider"), set()
    monkeypatch.setattr(Sample, "each_block", lambda *_: pytest.fail("a pass over the rows"))
    QTest.mousePress(slider, LEFT, pos=QPoint(60, 9))
    for at in range(70, 160, 20):
        QTest.mouseMove(slider, QPoint(at, 9))
        user.settle()
        seen.add(user.analysis.descent.alpha)
    QTest.mouseRelease(slider, LEFT, pos=QPoint(150, 9))
    assert len(seen) == 5
    assert not user.find("Automatic").isChecked()
    user.press("Ctrl+Z")
    assert user.find("Automatic").isChecked()


@pytest.mark.parametrize(("offset", "status"), [(-6, "converged"), (6, "diverged")])
def test_the_mark_on_the_slider_parts_stable_from_unstable(user, offset, status):
    user.open(LINE)
    slider = user.find("Learning rate slider")
    QTest.mouseClick(slider, LEFT, pos=QPoint(slider.position_of(2.0) + offset, 9))
    user.settle()
    assert user.analysis.descent.status == status


def test_the_textbook_tolerance_can_stall_and_one_click_finishes_the_run(user):
    user.open(LINE)
    user.type("Learning rate α", "0.01")
    user.choose("Kind of tolerance", "absolute E")
    assert user.find("Tolerance").text() == "0.001"
    assert "Stalled" in user.reads() and "descent stopped short" in user.reads()
    user.click("Run it to the end")
    assert "Converged" in user.reads()


def test_a_run_that_is_cut_short_says_how_many_steps_it_needs_and_shows_no_p_values(user):
    user.open()
    user.workspace("Analyse")
    user.click("Gradient descent")
    assert "p" in user.cells(user.find("Coefficients"))
    user.type("Iterations", "5")
    assert "Reached the limit at step 5" in user.reads() and "needs about" in user.reads()
    assert "p" not in user.cells(user.find("Coefficients"))


def test_ridge_shrinks_theta_and_blanks_the_p_values_with_a_reason(user):
    user.open(LINE)
    user.type("Ridge λ", "4")
    # The scaled x has a sum of squares of 4, so λ = 4 halves its θ.
    assert user.cells(user.find("Coefficients"))["θ normal eq."][1] == "1.05"
    pane = user.tab("Statistics")
    assert "p" not in user.cells(pane.table)
    assert "Ridge shrinks" in user.reads(pane)


def test_theta_is_shown_in_original_and_in_scaled_units(user):
    user.open(LINE)
    assert user.cells(user.find("Coefficients"))["θ normal eq."] == ["−0.5", "2.1"]
    user.choose("Units of θ", "Scaled units")
    cells = user.cells(user.find("Coefficients"))
    assert cells["θ normal eq."] == cells["θ descent"] == ["5.8", f"{2.1 * 2.5**0.5:.5f}"]
    assert "The solvers agree" in user.reads()


def start_endless_descent(user):
    user.type("Tolerance", "0")
    box = user.find("Iterations")
    box.selectAll()
    QTest.keyClicks(box, "10000000\r")


def test_the_exact_solution_does_not_wait_for_a_slow_descent(user, qtbot):
    user.open(LINE)
    start_endless_descent(user)
    qtbot.waitUntil(lambda: "descent has not finished" in user.reads())
    cells = user.cells(user.find("Coefficients"))
    assert (cells["θ normal eq."], cells["θ descent"]) == (["−0.5", "2.1"], ["–", "–"])
    qtbot.waitUntil(lambda: user.tab_pane("Cost").plot.curves[0].iterations > 10_000)
    user.press("Esc")
    assert "You stopped the fit" in user.reads(user.tab_pane("Cost"))
    assert user.analysis.fit
    user.type("Iterations", "100000")
    assert "The solvers agree" in user.reads()


def test_a_long_run_can_be_stopped_and_leaves_no_old_result_showing(user, qtbot):
    user.open()
    user.click("Gradient descent")
    start_endless_descent(user)
    qtbot.waitUntil(lambda: user.tab_pane("Model").veil.isVisible())
    assert user.analysis is None
    qtbot.waitUntil(lambda: "gradient descent…" in user.reads())
    user.click("Stop")
    assert "You stopped the fit" in user.reads()
    assert "price =" not in user.reads()
    user.press("Ctrl+Z")
    assert "price =" in user.reads()


def test_a_refused_number_gives_way_to_the_one_in_use(user):
    user.open(LINE)
    user.type("Iterations", "0")
    user.press("Esc")
    assert user.find("Iterations").text() == "10000"


def test_the_model_table_catches_up_with_a_step_taken_while_it_was_hidden(user):
    user.open()
    user.document.scrub(3)
    user.tab("Working")
    user.document.scrub(7)
    user.tab("Model")
    assert "θ at step 7" in user.cells(user.find("Coefficients"))


def test_ridge_is_offered_against_overfitting_only_where_it_helps(user):
    user.open("x,y\n1,2\n2,4.1\n3,5.9\n4,8\n")
    assert "overfits" not in user.reads()
    user.open("x,y\n" + "".join(f"{k},{k + (-1) ** k * (k % 3)}\n" for k in range(12)))
    user.click("Polynomial…")
    user.pick("Degree 8\tadds 7 features")
    before = user.document.fitter.validation
    (offer,) = next(notice for notice in before.notices if notice.code == "overfit").offers
    user.click(str(offer.label))
    assert user.document.fitter.validation.rmse < before.rmse / 2


def test_each_optimisers_controls_show_only_with_it(user):
    user.open()
    for hidden in ("Momentum β", "Batch size", "Starting θ₀"):
        with pytest.raises(LookupError):
            user.find(hidden)
    user.choose("Optimiser", "Momentum")
    user.type("Momentum β", "0.5")
    user.choose("Rows in a step", "Mini-batch")
    user.type("Batch size", "7")
    user.click("Shuffle")
    ran = user.analysis.descent.settings
    assert (ran.optimiser, ran.momentum, ran.batch_size, ran.shuffle) == ("momentum", 0.5, 7, False)
    user.type("Learning rate α", "0.01")
    user.choose("Optimiser", "Adam")
    assert user.find("Automatic").isChecked()


def test_a_typed_start_shows_its_cost_and_one_click_clears_it(user):
    user.open(LINE)
    user.click("Set the start…")
    user.type("Starting θ₀", "5")
    # The errors are 3, 2, −2, −1 and −6.
    assert "J = 5.4" in user.reads()
    user.click("Start from θ = 0")
    assert user.analysis.descent.costs[0] == pytest.approx(21.9)


@pytest.mark.parametrize("name", ["Ridge λ", "Lasso λ₁"])
def test_a_penaltys_slider_runs_from_off_to_a_flat_line(user, name):
    user.open(LINE)
    slider, slopes = user.find(f"{name} slider"), []
    for at in (slider.width() - 1, slider.width() * 2 // 3, 0):
        QTest.mouseClick(slider, LEFT, pos=QPoint(at, 9))
        user.settle()
        slopes.append(user.analysis.fit.theta[1])
    assert slopes[0] < 0.03 < slopes[1] < 2.09
    assert not user.document.settings.penalty


def test_analyse_hides_descents_controls_unless_it_is_the_solver(user):
    user.open(LINE)
    user.workspace("Analyse")
    assert "Learning rate" not in user.reads() and "Ridge" in user.reads()
    user.click("Gradient descent")
    assert "Learning rate" in user.reads()
