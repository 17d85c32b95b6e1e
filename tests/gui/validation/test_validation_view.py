import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from model.features.spelling import label
from model.features.terms import Name
from model.settings.settings import Solver
from model.settings.validation import Scheme, ValidationSettings
from model.solvers.descent.settings import DescentSettings


def wave(count):
    random = np.random.default_rng(2)
    return "x,y\n" + "".join(
        f"{x},{np.sin(x) + random.normal(0, 0.3)}\n" for x in random.uniform(0, 6, count)
    )


def terms(user):
    return [label(term) for term in user.document.settings.spec.active_terms]


def click_point(user, plot, place):
    box = plot.item.getViewBox()
    point = box.mapViewToScene(QPointF(plot.positions[place], np.mean(box.viewRange()[1])))
    QTest.mouseClick(plot.canvas.viewport(), Qt.MouseButton.LeftButton, pos=plot.canvas.mapFromScene(point))
    user.settle()


def test_the_scheme_and_the_seed_are_edits_that_undo(user):
    user.open()
    pane = user.tab("Validation")
    user.click("Held out")
    user.type("Folds", "5")
    user.type("Seed", "123456789")
    user.choose("Validation scheme", "Last rows")
    user.type("Percentage held out", "35")
    assert user.document.settings.validation == ValidationSettings(Scheme.LAST_ROWS, 5, 0.35, 123456789)
    assert pane.view.plot.curve.validated[0] == pytest.approx(user.document.fitter.validation.rmse)
    for _ in range(2):
        user.document.history.undo()
    assert user.find("Validation scheme").currentText() == "k-fold"
    assert (user.find("Folds").text(), user.find("Seed").text()) == ("5", "123456789")


@pytest.mark.parametrize(
    ("box", "text"), [("Folds", "1"), ("Folds", "2.5"), ("Seed", "-1"), ("Seed", "1e30")]
)
def test_a_bad_number_is_marked_and_changes_nothing(user, box, text):
    user.open()
    user.tab("Validation")
    user.click("Held out")
    user.type(box, text)
    assert user.find(box).property("invalid")
    assert user.document.settings.validation == ValidationSettings()


def test_the_scheme_can_be_changed_when_there_is_no_model(user):
    user.open()
    pane = user.tab("Validation")
    user.document.edit("", terms=(Name("gone"),))
    user.settle()
    assert "no column named “gone”" in user.reads(pane)
    user.click("Held out")
    user.choose("Validation scheme", "Leave-one-out")
    assert user.document.settings.validation.scheme is Scheme.LEAVE_ONE_OUT


def test_one_click_takes_a_degree_and_the_curve_is_not_worked_out_again(user):
    user.open()
    plot = user.tab("Validation").view.plot
    user.choose("Input to raise to a power", "age")
    curve = plot.curve
    click_point(user, plot, 3)
    assert terms(user)[4:] == ["age²", "age³", "age⁴"]
    assert user.document.fitter.validation.rmse == pytest.approx(curve.validated[3])
    assert plot.marker.value() == 4
    click_point(user, plot, 1)
    assert terms(user)[4:] == ["age²"]
    assert plot.curve is curve
    user.press("Ctrl+Z")
    assert terms(user)[4:] == ["age²", "age³", "age⁴"]


def test_one_click_takes_the_best_lambda(user):
    user.open(wave(16))
    plot = user.tab("Validation").view.plot
    click_point(user, plot, 8)
    overfitted = user.document.fitter.validation.rmse
    user.choose("Error against", "Ridge λ")
    user.click("Use the best")
    assert user.document.settings.penalty.ridge > 0
    assert user.document.fitter.validation.rmse == pytest.approx(np.nanmin(plot.curve.validated))
    assert user.document.fitter.validation.rmse < overfitted


def test_errors_that_explode_leave_the_axis_to_those_that_matter(user):
    user.open(wave(13))
    plot = user.tab("Validation").view.plot
    top = plot.item.getViewBox().viewRange()[1][1]
    assert np.nanmax(plot.curve.validated) > 20 * top
    assert plot.curve.training[0] < top < 4 * plot.curve.training[0]
    assert "degree 10: training" in plot.describe(10, 0)


def test_the_learning_curve_offers_nothing_to_take(user):
    user.open()
    plot = user.tab("Validation").view.plot
    user.choose("Error against", "Learning curve")
    before = user.document.settings
    click_point(user, plot, 2)
    assert user.document.settings == before
    assert plot.curve.validated[-1] == pytest.approx(user.document.fitter.validation.rmse)
    with pytest.raises(LookupError):
        user.find("Use the best")


def test_the_curve_follows_the_model_when_its_input_goes(user):
    user.open()
    pane = user.tab("Validation")
    user.tab("Cost")
    curve = pane.view.plot.curve
    user.document.edit("", terms=(Name("age"),))
    user.settle()
    assert pane.view.plot.curve is curve
    user.tab("Validation")
    assert pane.view.plot.item.getAxis("bottom").labelText == "Degree of age"
    user.document.edit("", terms=(Name("district"),))
    user.settle()
    assert "no number feature" in user.reads(pane)


def test_the_curve_is_drawn_when_descent_diverges(user):
    user.open()
    user.document.edit("", solver=Solver.DESCENT, descent=DescentSettings(alpha=50))
    user.settle()
    assert user.analysis.fit is None
    assert user.tab("Validation").view.plot.isVisible()


def test_the_lasso_shows_every_theta_and_a_click_takes_the_simplest(user):
    x = np.random.default_rng(0).normal(size=(60, 7))
    user.open(
        "a,b,c,d,e,f,y\n" + "".join(",".join(map(str, [*row[:6], 3 * row[0] + row[6]])) + "\n" for row in x)
    )
    view = user.tab("Validation").view
    user.choose("Error against", "Lasso λ₁")
    user.click("Use the best")
    best = user.document.settings.penalty.lasso
    user.click("Simplest")
    assert user.document.settings.penalty.lasso > best
    assert view.thetas.isVisible()
    assert view.thetas.thetas[view.plot.curve.simplest] == pytest.approx(user.analysis.fit.scaled_theta[1:])
    assert list(user.analysis.fit.dropped) == [False, False, *[True] * 5]
