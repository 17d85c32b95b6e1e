import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from model.features.scaling import Scaling
from model.solvers.descent.settings import DescentSettings
from tests.model.views.descent.textbook import Textbook, as_csv, made_up

X, Y = made_up(0)
BOOK = Textbook(X, Y)
PATH = BOOK.path(0.1, 20)
TABS = ("Cost", "Contour", "θ path", "Working")


def edit(user, **changes):
    user.document.edit("", **changes)
    user.settle()


def start(user, tab, iterations=20):
    user.open(as_csv(X, Y))
    edit(user, descent=DescentSettings(0.1, iterations, tolerance=0))
    return user.tab(tab)


def test_the_cost_marker_the_path_and_the_thetas_move_together(user):
    cost = start(user, "Cost")
    slider = user.find("Descent step")
    QTest.keyClick(slider, Qt.Key.Key_Home)
    for _ in range(3):
        QTest.keyClick(slider, Qt.Key.Key_Right)
    user.click("Step forward")
    user.click("Step back")
    assert "Step 3 of 20" in user.reads(cost)
    assert cost.plot.marker.getData()[1] == pytest.approx(np.log10(BOOK.cost(PATH[3])))
    assert_allclose(np.ravel(user.tab("Contour").plot.marker.getData()), PATH[3, 1:3])
    assert_allclose(user.tab("θ path").plot.marker.getData()[1], PATH[3])
    user.click("Step forward")
    assert user.tab("Cost").plot.marker.getData()[1] == pytest.approx(np.log10(BOOK.cost(PATH[4])))


def test_playing_runs_from_the_start_to_the_end_and_stops(user):
    start(user, "Cost", iterations=3)
    seen = []
    user.document.iteration_changed.connect(lambda: seen.append(user.document.iteration))
    user.click("Play")
    user.qtbot.waitUntil(lambda: seen[-1] is None)
    assert seen == [0, 1, 2, None]
    assert user.find("Play").isEnabled()


def test_playing_carries_over_to_another_tab_and_a_refit_stops_it(user):
    start(user, "Cost", iterations=5000)
    user.click("Play")
    user.tab("Contour")
    user.click("Pause")
    assert user.document.iteration is not None
    user.click("Play")
    edit(user, ridge=1.0)
    assert user.document.iteration is None
    assert user.find("Play").isEnabled()


def test_scrubbing_a_long_run_lands_only_on_steps_whose_theta_was_kept(user):
    start(user, "θ path", iterations=50_000)
    slider, steps, seen = user.find("Descent step"), user.analysis.descent.steps, []
    for share in (0.1, 0.5, 0.85, 0.9, 0.95):
        QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=QPoint(int(share * slider.width()), 9))
        seen.append(user.document.iteration)
    assert len(steps) < 50_000
    assert np.isin(seen, steps).all()
    assert seen[0] < 10 < seen[1] < 5000 < seen[2] < seen[3] < seen[4]


def test_any_two_thetas_can_be_contoured_and_picking_the_other_axis_swaps_them(user):
    view = start(user, "Contour")
    assert "every other θ at its exact value" in user.reads(view)
    user.choose("θ across", "θ₀ intercept")
    assert_allclose(np.ravel(view.plot.goal.getData()), BOOK.theta[[0, 2]])
    user.choose("θ up", "θ₀ intercept")
    assert_allclose(np.ravel(view.plot.goal.getData()), BOOK.theta[[2, 0]])
    edit(user, terms=user.document.settings.spec.terms[1:])
    assert user.find("θ across").currentText() == "θ₁ x2"


def test_the_contours_say_when_there_is_no_single_minimum_or_no_second_theta(user):
    user.open("celsius,kelvin,y\n1,274.15,3\n2,275.15,6\n4,277.15,8\n7,280.15,15\n")
    view = user.tab("Contour")
    assert "J is least all along the dashed line" in user.reads(view)
    edit(user, terms=())
    assert "Contours need two θ" in user.reads(view)


def test_each_theta_heads_for_its_exact_value_and_can_be_drawn_alone(user):
    view = start(user, "θ path")
    assert_allclose(view.plot.targets.getData()[1], BOOK.theta)
    user.choose("θ to draw", "All but θ₀")
    assert_allclose(view.plot.targets.getData()[1], BOOK.theta[1:])
    user.choose("θ to draw", "θ₂ x2")
    (entry,) = view.plot.legend.entries
    assert entry.detail.replace("−", "-").split() == [f"{PATH[20, 2]:.4g}", "→", f"{BOOK.theta[2]:.4g}"]


def test_of_many_thetas_the_largest_are_named(user):
    x, y = made_up(1, rows=120, features=60)
    user.open(as_csv(x, y))
    view = user.tab("θ path")
    largest = sorted(1 + np.argsort(-np.abs(Textbook(x, y).theta[1:]))[:7])
    assert [entry.name.split()[1] for entry in view.plot.legend.entries] == [f"x{at}" for at in largest]
    assert "The 40 largest of 60 θ" in user.reads(view)


def test_the_working_can_be_checked_by_hand(user):
    user.open("<b>a</b> & b,y\n1,2\n2,3\n3,7\n")
    edit(user, descent=DescentSettings(alpha=0.3))
    sheet = user.tab("Working").sheet

    def text():
        return " ".join(sheet.toPlainText().split())

    for line in (
        "<b>a</b> & b",
        "(2² + 3² + 7²) / (2 × 3) = 62 / 6 = 10.3333",
        "−(2 × (−1) + 3 × 0 + 7 × 1) / 3 = −1.6667",
        "0 − 0.3 × (−4) = 1.2",
        "((0.7 − 2)² + (1.2 − 3)² + (1.7 − 7)²) / 6 = 33.02 / 6 = 5.50333",
        "4 − 2.5 × 2 = −1",
    ):
        assert line in text()
    edit(user, scaling=Scaling.NONE, intercept=False, ridge=2.0, descent=DescentSettings(alpha=1))
    assert "−(2 × 1 + 3 × 2 + 7 × 3) / 3 = −9.6667" in text()
    assert "+ 2 × 93.4444 / 6" in text()
    assert "this α is too large" in text()
    assert "Scale the features" not in text()


def test_the_working_keeps_the_readers_place_when_alpha_changes(user):
    bar = start(user, "Working").sheet.verticalScrollBar()
    bar.setValue(700)
    edit(user, descent=DescentSettings(alpha=0.2))
    assert bar.value() == 700


@pytest.mark.parametrize(
    "data",
    [
        "a,b,y\n1,5,0\n2,3,0\n4,9,0\n",
        "a,b,y\n0,0,1\n0,0,2\n0,0,4\n",
        "a,b,c,y\n1,5,2,3\n2,3,8,1\n",
        "a,b,y\n1e100,1e-100,1e120\n3e100,5e-100,2e120\n4e100,2e-100,7e120\n9e100,1e-100,3e120\n",
    ],
    ids=["zero target", "zero features", "too few rows", "extreme sizes"],
)
def test_odd_data_is_drawn_on_finite_axes(user, data):
    user.open(data)
    for changes in (
        {},
        {"scaling": Scaling.NONE, "intercept": False, "descent": DescentSettings(iterations=50)},
        {"descent": DescentSettings(alpha=1e300)},
    ):
        edit(user, **changes)
        for tab in TABS:
            view = user.tab(tab)
            view.grab()
            if tab == "Working":
                assert "The normal equation" in view.sheet.toPlainText()
            elif view.plot.isVisible():
                assert all(0 < high - low < np.inf for low, high in view.plot.box.viewRange())
            else:
                assert tab == "Contour"
