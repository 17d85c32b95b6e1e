import numpy as np
import pytest

from model.table.table import Column, Kind
from model.views.scatter.axes import axis_of
from model.views.scatter.cloud import MOST_SPARSE_DOTS, Cloud, Window, toggled

SHAPE = (120, 240)


def cloud_of(x, y):
    return Cloud(np.array(x, dtype=float), np.array(y, dtype=float), 2 * np.arange(len(x)))


@pytest.fixture
def crowd():
    x, y = np.random.default_rng(0).normal(size=(2, 300_000))
    x[[5, 200_000]], y[[5, 200_000]], y[9] = (9, -8), (9, 7), np.nan
    return cloud_of(x, y)


def test_a_crowd_becomes_a_density_with_its_outliers_as_dots(crowd):
    picture = crowd.picture(crowd.extent(), SHAPE)
    assert {5, 200_000} <= set(picture.dots) and len(picture.dots) <= MOST_SPARSE_DOTS
    line, column = np.unravel_index(picture.density.argmax(), SHAPE)
    left, right, bottom, top = picture.window
    assert abs(left + column / SHAPE[1] * (right - left)) < 0.5
    assert abs(bottom + line / SHAPE[0] * (top - bottom)) < 0.5


def test_every_point_of_a_crowd_leaves_a_mark(crowd):
    picture = crowd.picture(crowd.extent(), SHAPE)
    left, right, bottom, top = picture.window

    def cells(points):
        known = ~np.isnan(points.y)
        return np.histogram2d(points.y[known], points.x[known], SHAPE, [(bottom, top), (left, right)])[0] > 0

    assert not (cells(crowd) & ~cells(crowd.subset(picture.dots)) & (picture.density == 0)).any()


def test_zoomed_in_far_enough_every_point_is_a_dot(crowd):
    picture = crowd.picture(Window(2, 3, 1, 2), SHAPE)
    assert picture.density is None
    assert (
        picture.dots.tolist()
        == np.flatnonzero((abs(crowd.x - 2.5) <= 0.5) & (abs(crowd.y - 1.5) <= 0.5)).tolist()
    )


def test_the_nearest_point_is_measured_as_on_the_screen():
    cloud = cloud_of([0, 0.5, np.nan], [30, 0, 0])
    assert cloud.nearest(0, 0, (1, 100)) == 0
    assert cloud.nearest(0, 0, (1, 40)) == 1
    assert cloud.nearest(0, 0, (0.1, 10)) is None


def test_selected_rows_without_a_point_are_passed_over():
    assert cloud_of([7, 8, 9], [0, 0, 0]).of_rows(np.array([1, 2, 4, 50])).x.tolist() == [8, 9]


def test_picking_adds_rows_unless_all_were_selected():
    assert toggled(np.array([1, 4]), np.array([4, 9])).tolist() == [1, 4, 9]
    assert toggled(np.array([1, 4]), np.array([4])).tolist() == [1]


def test_equal_values_still_get_a_view_with_some_width():
    left, right, bottom, top = cloud_of([5, 5], [0, 0]).extent()
    assert left < 5 < right and bottom < 0 < top


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ("1987-05-01", "2023-01-01", ["1990", "2000", "2010", "2020"]),
        ("2023-11-20", "2024-02-10", ["2023-12", "2024-01", "2024-02"]),
        ("1969-12-30T12", "1970-01-02T12", ["1969-12-31", "1970-01-01", "1970-01-02"]),
        ("2024-03-01T08:30", "2024-03-01T10:40", ["2024-03-01 09:00", "2024-03-01 10:00"]),
    ],
)
def test_date_ticks_fall_on_round_dates(start, end, expected):
    def days(text):
        return (np.datetime64(text, "s") - np.datetime64(0, "s")) / np.timedelta64(1, "D")

    held = np.array([days(start), days(end)])
    ticks = axis_of(Column("day", Kind.DATE, held), held).ticks(*held, 4)
    assert ticks == [(days(text), text) for text in expected]
