import numpy as np
import pytest
from numpy.testing import assert_allclose

from model.features.scaling import Scaling
from model.solvers.descent.settings import Optimiser
from model.views.descent.plane import Plane
from tests.model.views.descent.textbook import Textbook, analysed, made_up


def drawn(x, y, pair, place=-1, **settings):
    """The plane, J over it, the view, and the θ that it goes through."""
    analysis = analysed(x, y, **{"iterations": 200} | settings)
    exact, descent = analysis.exact_fit, analysis.descent
    plane = Plane.of_pair(exact, pair) if pair else Plane.of_valley(exact, analysis.spectrum)
    bowl = plane.through(descent.path[place], descent.costs[place])
    return plane, bowl, plane.view(descent, place % len(descent.steps), []), descent.path[place]


def inside(points, view):
    return ((view[0] <= points) & (points <= view[1])).all(axis=-1)


@pytest.mark.parametrize("pair", [(0, 1), (3, 1), None])
@pytest.mark.parametrize("ridge", [0.0, 4.0])
@pytest.mark.parametrize("scaling", Scaling)
def test_j_is_the_same_all_along_each_contour(scaling, ridge, pair):
    x, y = made_up(3)
    x *= [100, 1, 0.1]
    plane, bowl, view, theta = drawn(x, y, pair, 2, scaling=scaling, ridge=ridge)
    book, contours = Textbook(x, y, scaling, ridge=ridge), bowl.contours(view)
    assert inside(plane.points(np.array([0 * theta, theta, book.theta])), view).all()
    assert sum(inside(contour.outline, view).any() for contour in contours) >= 8
    for contour in contours:
        costs = [book.cost(plane.moved(theta, point)) for point in contour.outline[::7]]
        assert_allclose(costs, contour.cost, rtol=1e-6)


@pytest.mark.parametrize("pair", [(0, 1), (3, 1)])
@pytest.mark.parametrize("lasso", [3.0, 40.0])
def test_the_lassos_creased_contours_are_true_too(pair, lasso):
    x, y = made_up(3)
    plane, bowl, view, theta = drawn(x, y, pair, 3, lasso=lasso)
    book = Textbook(x, y, lasso=lasso)
    for contour in bowl.contours(view):
        points = contour.outline[inside(contour.outline, view)]
        assert_allclose([book.cost(plane.moved(theta, point)) for point in points], contour.cost, rtol=1e-4)
    assert bowl.cost(plane.points(theta)) == pytest.approx(book.cost(theta))


@pytest.mark.parametrize("run", [{}, {"alpha": 1.0}, {"optimiser": Optimiser.ADAM, "batch_size": 4}])
@pytest.mark.parametrize("scaling", [Scaling.STANDARD, Scaling.NONE])
def test_the_marker_stands_on_the_contour_of_its_true_j_at_every_step(scaling, run):
    x, y = made_up(2)
    x *= [1000, 1, 1]
    analysis, book = analysed(x, y, scaling=scaling, iterations=40, **run), Textbook(x, y, scaling)
    exact, descent = analysis.exact_fit, analysis.descent
    for plane in (Plane.of_pair(exact, (1, 2)), Plane.of_valley(exact, analysis.spectrum)):
        for place, theta in enumerate(descent.path):
            view, bowl = plane.view(descent, place, []), plane.through(theta, descent.costs[place])
            assert inside(plane.points(theta), view)
            outline = bowl.outline_through(view, plane.points(theta))[::20]
            assert_allclose(bowl.cost(outline), book.cost(theta), rtol=1e-6)
            assert_allclose(
                [book.cost(plane.moved(theta, each)) for each in outline], book.cost(theta), rtol=1e-6
            )


def test_the_valley_runs_along_the_flattest_and_the_steepest_direction():
    x, y = made_up(7)
    plane, *_ = drawn(x, y, None)
    gram = Textbook(x, y).gram
    assert_allclose(plane.basis.T @ gram @ plane.basis, np.diag(np.linalg.eigvalsh(gram)[[0, -1]]), atol=1e-9)


def test_redundant_features_have_a_line_of_minima_unless_ridge_lifts_it():
    x, y = made_up(4)
    x[:, 1] = 2 * x[:, 0]
    plane, bowl, view, theta = drawn(x, y, (1, 2), iterations=5000)
    book, ends = Textbook(x, y), bowl.trough(view)
    assert bowl.is_trough
    assert not inside(ends, view).any()
    assert_allclose([book.cost(plane.moved(theta, end)) for end in ends], book.minimum)
    for contour in bowl.contours(view):
        assert_allclose([book.cost(plane.moved(theta, point)) for point in contour.outline], contour.cost)
    assert not drawn(x, y, (1, 3))[1].is_trough
    assert not drawn(x, y, (1, 2), ridge=1.0)[1].is_trough


def test_a_view_far_from_the_minimum_still_has_contours_across_it():
    _, bowl, view, _ = drawn(*made_up(5), (1, 2))
    zoomed = np.array([[0, 0], 0.01 * (view[1] - view[0])])
    seen = bowl.grid(zoomed, 2)[..., 2]
    assert sum(seen.min() < contour.cost < seen.max() for contour in bowl.contours(zoomed)) >= 9


def test_the_view_of_a_diverging_run_starts_close_and_widens_with_it():
    early, late = (np.ptp(drawn(*made_up(6), (1, 2), place, alpha=1.5)[2]) for place in (0, -1))
    assert late > 1000 * early
