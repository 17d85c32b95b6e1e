import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from model.features.scaling import Scaling
from model.features.terms import Name
from model.solvers.descent.settings import DescentSettings, Optimiser
from tests.model.views.descent.textbook import Textbook, as_csv, made_up

X, Y = made_up(0)
BOOK = Textbook(X, Y)
PATH = BOOK.path(0.1, 20)
TABS = ("Cost", "Contour", "Surface", "θ path", "Working")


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
    assert "Step 3 of 20" in user.reads()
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
    assert "held at the step on show" in user.reads(view)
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
    assert "needs two θ" in user.reads(view)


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
        "((0 − 2)² + (0 − 3)² + (0 − 7)²) / (2 × 3) = 62 / 6 = 10.3333",
        "((0 − 2) × (−1) + (0 − 3) × 0 + (0 − 7) × 1) / 3 = −1.6667",
        "0 − 0.3 × (−4) = 1.2",
        "((0.7 − 2)² + (1.2 − 3)² + (1.7 − 7)²) / (2 × 3) = 33.02 / 6 = 5.50333",
        "4 − 2.5 × 2 = −1",
    ):
        assert line in text()
    edit(user, scaling=Scaling.NONE, intercept=False, ridge=2.0, descent=DescentSettings(alpha=1))
    assert "((0 − 2) × 1 + (0 − 3) × 2 + (0 − 7) × 3) / 3 = −9.6667" in text()
    assert "+ 2 × 93.4444 / 6" in text()
    assert "this α is too large" in text()
    assert "Scale the features" not in text()


@pytest.mark.parametrize(
    ("choices", "lines"),
    [
        # θ is (1.2, 0.5) after the first step, whose gradient was (−4, −1.6667).
        ({"optimiser": Optimiser.MOMENTUM}, ["0.9 × (−4) + (−2.8) = −6.4", "1.2 − 0.3 × (−6.4) = 3.12"]),
        (
            {"optimiser": Optimiser.ADAM},
            ["0.9 × (−0.4) + 0.1 × (−3.7) = −0.73", "(−0.73) / (1 − 0.92) = −3.8421"],
        ),
        ({"batch_size": 1, "shuffle": False}, ["b = 1 of the rows", "((0.6 − 3) × 1) / 1 = −2.4"]),
        ({"lasso": 6.0}, ["max(0.5 − 0.3 × 6 / 3, 0) = 0", "+ 6 × 0 / 3"]),
        ({"weights": Name("y")}, ["(0.5 × (", "divided by the mean weight"]),
    ],
)
def test_the_working_shows_the_step_that_the_player_is_on(user, choices, lines):
    user.open("a,y\n1,2\n2,3\n3,7\n")
    edit(user, alpha=0.3, **choices)
    sheet = user.tab("Working").sheet
    QTest.keyClick(user.find("Descent step"), Qt.Key.Key_Home)
    user.click("Step forward")
    user.click("Step forward")
    text = " ".join(sheet.toPlainText().split())
    for line in ["Step 2 of descent", *lines]:
        assert line in text
    assert "Step 2 of descent" in sheet.cursorForPosition(QPoint(30, 8)).block().text()


@pytest.mark.parametrize("plane", ["θ₁ x1", "Flattest and steepest"])
@pytest.mark.parametrize("alpha", [None, 0.2])
def test_at_every_step_the_marker_is_in_sight_on_its_true_contour_and_no_label_covers_the_path(
    user, alpha, plane
):
    plot, book = start(user, "Contour", iterations=6).plot, Textbook(X, Y, Scaling.NONE)
    edit(user, scaling=Scaling.NONE, alpha=alpha)
    user.choose("θ across", plane)
    QTest.keyClick(user.find("Descent step"), Qt.Key.Key_Home)
    for theta in book.path(user.analysis.descent.alpha, 6):
        marker = np.ravel(plot.marker.getData())
        assert plot.box.viewRect().contains(*marker)
        assert plot.terrain.bowl.cost(marker) == pytest.approx(book.cost(theta))
        assert_allclose(plot.terrain.bowl.cost(plot.terrain.marker_outline), book.cost(theta))
        rooms = [room for _, room, _ in plot.signs.placed()]
        assert not any(room.contains(*plot.signs.pixels(marker)) for room in rooms)
        assert not any(one.intersects(other) for one, other in itertools.combinations(rooms, 2))
        user.click("Step forward")


def test_a_click_on_the_contours_starts_descent_there_and_undoes_in_one(user):
    plot = start(user, "Contour").plot
    point = 0.5 * BOOK.theta[1:3]
    at = plot.canvas.mapFromScene(plot.box.mapViewToScene(QPointF(*point)))
    QTest.mouseClick(plot.canvas.viewport(), Qt.MouseButton.LeftButton, pos=at)
    user.settle()
    first = user.analysis.descent.path[0]
    assert_allclose(first[1:3], point, atol=2 * max(plot.box.viewPixelSize()))
    assert_allclose(first[[0, 3]], PATH[20, [0, 3]])
    assert_allclose(np.ravel(plot.marker.getData()), first[1:3])
    assert float(user.find("Starting θ₁").text().replace("−", "-")) == first[1]
    user.press("Ctrl+Z")
    assert user.document.settings.descent.start is None


def test_the_surface_carries_the_path_at_its_true_height_and_keeps_its_angle(user):
    plot = start(user, "Surface").plot
    user.document.scrub(3)
    assert_allclose(plot.scenery.lines[-1].points, np.c_[PATH[:4, 1:3], BOOK.costs(0.1, 3)])
    for *point, cost in plot.scenery.surface.points[::7, ::7].reshape(-1, 3):
        assert cost == pytest.approx(BOOK.cost(np.r_[PATH[3, 0], point, PATH[3, 3]]))
    before, viewport = plot.scenery.projection.turn, plot.canvas.viewport()
    QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=QPoint(100, 100))
    QTest.mouseMove(viewport, QPoint(60, 100))
    QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=QPoint(60, 100))
    user.menu("View", "Appearance", "Dark")
    assert user.tab("Surface").plot.scenery.projection.turn == before + 20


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
        {"descent": DescentSettings(iterations=9, optimiser=Optimiser.ADAM, batch_size=1), "lasso": 1.0},
    ):
        edit(user, **changes)
        for tab in TABS:
            view = user.tab(tab)
            view.grab()
            if tab == "Working":
                assert "The exact model" in view.sheet.toPlainText()
            elif view.plot.isVisible() and tab == "Surface":
                assert np.isfinite(view.plot.scenery.projection.corners).all()
            elif view.plot.isVisible():
                assert all(0 < high - low < np.inf for low, high in view.plot.box.viewRange())
            else:
                assert tab in ("Contour", "Surface")


def test_a_theta_that_has_arrived_is_written_once(user):
    entries = start(user, "θ path", iterations=2000).plot.legend.entries
    assert [float(each.detail.replace("−", "-")) for each in entries] == pytest.approx(BOOK.theta, rel=1e-3)


def test_the_working_opens_at_the_step_that_the_player_is_already_on(user):
    start(user, "Cost")
    user.click("Step back")
    sheet = user.tab("Working").sheet
    assert "Step 19 of descent" in sheet.cursorForPosition(QPoint(30, 8)).block().text()


def test_a_cost_with_a_penalty_in_it_says_so(user):
    model = start(user, "Model")
    assert "with penalty" not in user.reads()
    user.type("Ridge λ", "3")
    assert "J with penalty" in user.reads(model)
    assert "J with penalty = " in user.reads()
