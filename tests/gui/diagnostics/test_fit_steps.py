import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.gui.diagnostics.test_scatter_views import drag, lines, rest, shown

X = np.arange(1.0, 9)
Y = np.array([3.2, 4.9, 7.4, 8.7, 11.3, 12.8, 15.1, 17.2])
DATA = "x,y\n" + "".join(f"{x},{y}\n" for x, y in zip(X, Y, strict=True))


@pytest.mark.parametrize("solver", ["Normal equation", "Gradient descent"])
def test_a_diverging_line_swings_from_side_to_side_within_the_plot(user, solver):
    view = shown(user, "Fit", DATA)
    user.click(solver)
    user.type("Learning rate α", "2.4")
    rest(user, view)
    # With standard scaling, each step multiplies the error in θ₀ by 1 − α.
    middles = [heights[len(heights) // 2] for x, heights in lines(view) if len(x) == 401][2:7]
    assert middles == pytest.approx(Y.mean() * (1 - (-1.4) ** np.arange(5)))
    bottom, top = view.plot.box.viewRange()[1]
    assert bottom < min(middles) and max(middles) < top
    QTest.keyClick(user.find("Descent step"), Qt.Key.Key_Home)
    for _ in range(12):
        user.click("Step forward")
    heights, (bottom, top) = lines(view)[0][1], view.plot.box.viewRange()[1]
    assert heights[200] == pytest.approx(Y.mean() * (1 - 1.4**12))
    assert bottom < heights.min() and heights.max() < top


def test_dragging_a_grip_turns_the_line_about_the_other_and_shows_its_cost(user):
    view = shown(user, "Fit", DATA)
    (left, right), (low, high) = view.grips.dots.getData()
    drag(user, view, (right, high), (right, 9))
    x, heights = lines(view)[0]
    assert np.interp([left, right], x, heights) == pytest.approx([low, 9], abs=0.1)
    cost = np.mean((np.interp(X, x, heights) - Y) ** 2) / 2
    assert view.plot.key.entries[0][0] == f"Step 0: J = {cost:.4g}"
    assert not len(user.document.selected_rows)
    user.press("Ctrl+Z")
    assert user.document.settings.descent.start is None


def test_zoomed_out_the_curve_goes_on_and_is_marked_as_extrapolation(user):
    view = shown(user, "Fit", DATA)
    user.type("Formula", "x^2")
    assert not any(label.isVisible() for label in view.extrapolation.labels)
    for _ in range(3):
        QTest.keyClick(view.plot.canvas, Qt.Key.Key_Minus)
    assert all(label.isVisible() for label in view.extrapolation.labels)
    curve = view.shown.beyond
    left, right = view.plot.box.viewRange()[0]
    known = ~np.isnan(curve.line())
    assert curve.x[0] < left < 1 and 8 < right < curve.x[-1]
    assert curve.line()[known] == pytest.approx(np.polyval(np.polyfit(X, Y, 2), curve.x[known]))


def test_two_inputs_have_a_plane_that_follows_the_player(user):
    a, b, y = np.random.default_rng(0).normal(size=(3, 20)).round(3)
    view = shown(user, "Fit", "a,b,y\n" + "".join(f"{p},{q},{r}\n" for p, q, r in zip(a, b, y, strict=True)))
    user.click("3-D", view)
    assert view.plane_plot.isVisible() and not view.plot.isVisible()
    theta = np.linalg.lstsq(np.c_[a**0, a, b], y)[0]
    grid = view.plane_plot.scenery.surface.points
    assert grid[..., 2] == pytest.approx(theta[0] + grid[..., :2] @ theta[1:])
    QTest.keyClick(user.find("Descent step"), Qt.Key.Key_Home)
    assert not view.plane_plot.scenery.surface.points[..., 2].any()


def test_of_many_inputs_the_plot_opens_along_the_one_that_follows_the_target(user):
    x = np.random.default_rng(0).normal(size=(40, 7))
    x[:, 0] *= 1000
    rows = "".join(",".join(map(str, [*row, row[1] - 5 * row[4]])) + "\n" for row in x)
    shown(user, "Fit", "a,b,c,d,e,f,g,y\n" + rows)
    assert user.find("Along").currentText() == "e"


@pytest.mark.parametrize("alpha", ["3", "1e9"])
def test_the_points_are_in_view_as_soon_as_a_divergence_is_mended(user, alpha):
    user.open("x,y\n1,2\n2,3\n3,7\n")
    view = user.tab("Fit")
    user.type("Learning rate α", alpha)
    user.type("Learning rate α", "0.1")
    bottom, top = view.plot.box.viewRange()[1]
    assert -10 < bottom < 2 and 7 < top < 20
