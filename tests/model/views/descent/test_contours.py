import numpy as np
import pytest
from numpy.testing import assert_allclose

from model.features.scaling import Scaling
from model.solvers.descent.settings import DescentSettings
from model.views.descent.contours import CostSurface
from tests.model.views.descent.textbook import Textbook, analysed, made_up


def drawn(x, y, pair, **settings):
    analysis = analysed(x, y, descent=DescentSettings(iterations=200), **settings)
    bowl, path = CostSurface.of(analysis.exact_fit, pair), analysis.descent.path[:, pair]
    return bowl, bowl.view(path, False), path


def costs_at(points, book, pair):
    thetas = np.tile(book.theta, (len(points), 1))
    thetas[:, pair] = points
    return [book.cost(theta) for theta in thetas]


def inside(points, view):
    return ((view[0] <= points) & (points <= view[1])).all(axis=1)


@pytest.mark.parametrize("pair", [[0, 1], [3, 1]])
@pytest.mark.parametrize("ridge", [0.0, 4.0])
@pytest.mark.parametrize("scaling", Scaling)
def test_j_is_the_same_all_along_each_contour(scaling, ridge, pair):
    x, y = made_up(3)
    x *= [100, 1, 0.1]
    bowl, view, path = drawn(x, y, pair, scaling=scaling, ridge=ridge)
    book, contours = Textbook(x, y, scaling, ridge=ridge), bowl.contours(view)
    assert inside(np.vstack([path, book.theta[pair]]), view).all()
    assert sum(inside(contour.outline, view).any() for contour in contours) >= 9
    for contour in contours:
        points = np.vstack([contour.outline, bowl.crossings(view, contour.cost)])
        assert_allclose(costs_at(points, book, pair), contour.cost, rtol=1e-6)
        assert bowl.cost(points[0]) == pytest.approx(contour.cost)


def test_redundant_features_have_a_line_of_minima_unless_ridge_lifts_it():
    x, y = made_up(4)
    x[:, 1] = 2 * x[:, 0]
    bowl, view, _ = drawn(x, y, [1, 2])
    book, ends = Textbook(x, y), bowl.trough(view)
    assert bowl.is_trough
    assert not inside(ends, view).any()
    assert_allclose(costs_at(ends, book, [1, 2]), book.minimum)
    for contour in bowl.contours(view):
        assert_allclose(costs_at(contour.outline, book, [1, 2]), contour.cost)
    assert not drawn(x, y, [1, 3])[0].is_trough
    assert not drawn(x, y, [1, 2], ridge=1.0)[0].is_trough


def test_a_view_far_from_the_minimum_still_has_contours_across_it():
    bowl, view, _ = drawn(*made_up(5), [1, 2])
    zoomed = np.array([[0, 0], 0.01 * (view[1] - view[0])])
    seen = [bowl.cost(np.array([x, y])) for x in zoomed[:, 0] for y in zoomed[:, 1]]
    assert sum(min(seen) < contour.cost < max(seen) for contour in bowl.contours(zoomed)) >= 9


def test_a_diverging_path_does_not_shrink_the_bowl_to_a_dot():
    analysis = analysed(*made_up(6), descent=DescentSettings(alpha=3))
    bowl, path = CostSurface.of(analysis.exact_fit, [1, 2]), analysis.descent.path[:, [1, 2]]
    assert np.abs(bowl.view(path, True)).max() < 4 * np.abs(bowl.centre).max() < np.abs(path).max() / 1000
