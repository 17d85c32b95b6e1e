import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QPointF, QTimer

from gui.panes.descent.cost import CostView
from gui.panes.descent.timing import Growth
from model.features.scaling import Scaling
from model.reading.reader import read_pasted
from model.settings.project import Project
from model.settings.settings import Settings, Solver
from model.solvers.descent.settings import DescentSettings, Optimiser
from model.table.row_set import RowSet
from tests.model.views.descent.textbook import Textbook, as_csv, made_up

X, Y = made_up(0)
BOOK = Textbook(X, Y)
ENDLESS = DescentSettings(alpha=1e-6, iterations=10_000_000, tolerance=0)


@pytest.fixture
def view(user):
    user.open(as_csv(X, Y))
    return user.tab("Cost")


def edit(user, **changes):
    user.document.edit("", **changes)
    user.settle()


def set_axes(user, text):
    # A button's menu runs a loop of its own until it is closed.
    QTimer.singleShot(0, lambda: user.pick(text))
    user.click("Axes")


def names(view):
    return [entry.name for entry in view.plot.legend.entries]


def test_opening_a_file_shows_the_fall_of_j_to_the_normal_equations_floor(view):
    (curve,) = view.plot.curves
    assert_allclose(curve.costs, BOOK.costs(curve.alpha, curve.iterations)[curve.steps])
    assert view.plot.floor.value() == pytest.approx(np.log10(BOOK.minimum))
    assert f"{BOOK.minimum:.6g}" in view.plot.floor_label.toPlainText()
    low, high = view.plot.box.viewRange()[1]
    assert 0.7 < np.log10(curve.costs[0] / BOOK.minimum) / (high - low) < 1


def test_pointing_at_the_curve_reads_out_the_step_and_its_cost(user, view):
    edit(user, descent=DescentSettings(alpha=0.1))
    cost, plot = BOOK.costs(0.1, 3)[3], view.plot
    plot.canvas.scene().sigMouseMoved.emit(plot.box.mapViewToScene(QPointF(np.log10(4), np.log10(cost))))
    assert f"Step 3: J = {cost:.7g}" in user.reads(view)


def test_the_cost_can_be_drawn_plain_or_above_its_minimum(user, view):
    edit(user, descent=DescentSettings(alpha=0.1, iterations=20))
    set_axes(user, "Even steps")
    last = BOOK.costs(0.1, 20)[-1]
    for scale, height in (("J", last), ("J − minimum", np.log10(last - BOOK.minimum))):
        set_axes(user, scale)
        assert_allclose(view.plot.marker.getData(), [[20], [height]])


def test_a_new_alpha_is_drawn_before_its_run_and_the_axes_hold_still(user, view):
    edit(user, descent=DescentSettings(alpha=0.001))
    before = view.plot.box.viewRange()
    user.document.edit("", descent=DescentSettings(alpha=0.2))
    assert user.analysis is None
    assert_allclose(view.plot.curves[0].costs[:9], BOOK.costs(0.2, 8))
    assert_allclose(view.plot.box.viewRange(), before)
    user.qtbot.waitUntil(lambda: view.plot.box.viewRange()[0][1] < before[0][1] - 1)


def test_a_long_first_fit_grows_live(user):
    user.document.open(Project(read_pasted(as_csv(X, Y)), Settings(descent=ENDLESS)))
    plot = user.window.findChild(CostView).plot
    user.qtbot.waitUntil(lambda: plot.isVisible() and plot.curves and plot.curves[0].status is None)
    first = plot.curves[0].iterations
    user.qtbot.waitUntil(lambda: plot.curves[0].iterations > first)
    assert user.document.fitter.latest.descent is None
    assert_allclose(plot.curves[0].costs[:3], BOOK.costs(1e-6, 2))
    user.document.stop()


def test_a_long_run_grows_along_its_forecast_above_the_known_floor(user, view):
    user.document.edit("", descent=ENDLESS)
    assert view.plot.curves[0].iterations == ENDLESS.iterations
    user.qtbot.waitUntil(lambda: view.plot.curves[0].iterations < ENDLESS.iterations)
    assert view.plot.floor.isVisible()
    assert view.veil.isHidden()
    user.document.stop()


def test_a_diverging_run_shows_its_rising_curve(user, view):
    edit(user, descent=DescentSettings(alpha=2), solver=Solver.DESCENT)
    assert view.plot.isVisible()
    assert_allclose(view.plot.curves[0].costs[:4], BOOK.costs(2, 3))
    assert view.plot.box.viewRange()[1][1] > np.log10(BOOK.costs(2, 1)[1])


def test_a_sweep_names_its_curves_and_its_diverging_one_leaves_the_axes_alone(user, view):
    low, high = view.plot.box.viewRange()[1]
    user.click("Sweep α")
    entries = view.plot.legend.entries
    assert 0.99 < 2 * len(Y) / np.linalg.eigvalsh(BOOK.gram)[-1] < 2.9
    assert names(view)[1:] == ["α = 3", "α = 1", "α = 0.3", "α = 0.1", "α = 0.03"]
    assert entries[1].detail == "diverges"
    assert len({tuple(entry.pen.dashPattern()) for entry in entries}) == 6
    assert np.ptp(view.plot.box.viewRange()[1]) < 1.3 * (high - low)
    user.click("Clear the other curves")
    assert names(view) == []


def test_compared_scalings_follow_a_change_of_features(user, view):
    user.click("Scalings")
    edit(user, terms=user.document.settings.spec.terms[:2])
    assert [name.split(",")[0] for name in names(view)] == ["Standard", "Mean norm.", "Range", "Unscaled"]
    assert "Distance" in view.plot.item.getAxis("left").labelText
    for curve in view.plot.curves:
        assert_allclose(curve.costs[:5], Textbook(X[:, :2], Y, curve.scaling).costs(curve.alpha, 4))


def test_a_pinned_curve_shows_only_while_j_is_the_one_it_measured(user, view):
    edit(user, descent=DescentSettings(alpha=0.1))
    user.click("Pin this curve")
    edit(user, descent=DescentSettings(alpha=0.01), scaling=Scaling.MEAN)
    both = ["Mean norm., α = 0.01", "Standard, α = 0.1"]
    assert names(view) == both
    for change in (
        {"terms": user.document.settings.spec.terms[:2]},
        {"ridge": 1.0},
        {"intercept": False},
        {"excluded": RowSet.of(np.arange(30) == 4)},
    ):
        edit(user, **change)
        assert names(view) == []
        assert "are hidden" in user.reads(view)
        user.press("Ctrl+Z")
        assert names(view) == both


def test_closing_would_ask_before_a_pinned_curve_is_lost(user, view):
    user.document.history.setClean()
    user.click("Pin this curve")
    assert user.window.isWindowModified()


def test_overlays_outlast_a_change_of_theme_but_not_of_file(user, view):
    user.click("Pin this curve")
    user.click("Sweep α")
    before = names(view)
    user.menu("View", "Appearance", "Dark")
    assert names(user.tab("Cost")) == before
    user.document.history.setClean()
    user.open()
    assert names(user.tab("Cost")) == []


def test_one_click_races_the_optimisers_on_the_curve_and_the_contours(user, view):
    user.click("Race")
    racers = ["Plain", "Momentum", "Adam", "Batches of 8", "Stochastic"]
    assert names(view) == racers
    assert f"of {max(curve.iterations for curve in view.plot.curves):,}" in user.reads()
    set_axes(user, "By rows read")
    user.document.scrub(2)
    assert_allclose(10 ** view.plot.other_markers.getData()[0] - 1, 60)
    contours = user.tab("Contour")
    assert names(contours) == racers
    user.click("Race", contours)
    assert names(contours) == names(user.tab("Cost")) == []


def test_pinned_curves_and_axes_come_back_from_the_project_alone(user, view):
    edit(user, alpha=0.1, optimiser=Optimiser.MOMENTUM)
    user.click("Pin this curve")
    edit(user, momentum=0.5)
    set_axes(user, "J")
    kept, costs = user.document.project, view.plot.curves[1].costs
    user.document.open(Project(read_pasted("a,y\n1,2\n2,5\n3,4"), Settings()))
    user.settle()
    user.document.open(kept)
    view = user.tab("Cost")
    assert names(view) == ["β = 0.5", "β = 0.9"]
    assert_allclose(view.plot.curves[1].costs, costs)
    assert not view.plot.up.is_log


def test_the_solvers_are_timed_only_on_request(user, view, monkeypatch):
    monkeypatch.setattr("model.views.descent.timing.SIZES", (10, 300))
    speed = user.tab("Speed")
    assert " ms" not in user.reads(speed)
    user.click("Measure")
    assert f"ms for {user.analysis.descent.iterations} steps" in user.reads(speed)
    assert [timing.features for timing in Growth.of(user.document).timings] == [10, 300]


def test_without_a_tolerance_the_legend_says_when_each_run_arrived(user):
    user.open("x,y\n1,2\n2,3\n3,7\n")
    view = user.tab("Cost")
    edit(user, alpha=1.0, iterations=60, tolerance=0.0)
    user.click("Pin this curve")
    edit(user, alpha=0.3)
    x, y = np.array([[1, -1], [1, 0], [1, 1]]), np.array([2, 3, 7])
    arrivals = set()
    for alpha in (1, 0.3):
        theta, steps = np.zeros(2), 0
        while np.sum((x @ theta - y) ** 2) > 1.5 * (1 + 1e-6):
            theta, steps = theta - alpha * x.T @ (x @ theta - y) / 3, steps + 1
        arrivals.add(f"there at step {steps}")
    assert {entry.detail for entry in view.plot.legend.entries} == arrivals
