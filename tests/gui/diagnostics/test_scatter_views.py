import threading

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.base.runner import Runner
from gui.panes.fit_plot import pane as fit_view
from gui.state import fitter
from gui.widgets.scatter.gestures import Gestures
from model.features.terms import Call, Name
from model.settings.project import Project
from model.settings.settings import Settings
from model.table.table import Column, Kind, Table
from tests.gui.user import LEFT, NO_KEYS

CTRL = Qt.KeyboardModifier.ControlModifier
# Row 2 is left out of the fit, and row 5 is far off the line y = 2x.
LINE = "x,y\n1,2\n1.5,\n2,4.1\n3,5.9\n4,20\n5,10\n6,12.1\n7,13.9\n"


def rest(user, view):
    user.settle()
    user.qtbot.waitUntil(lambda: view.is_settled)


def shown(user, title, data=LINE):
    user.open(data)
    view = user.tab(title)
    rest(user, view)
    # Drawing settles the width of the axes.
    view.grab()
    rest(user, view)
    return view


def pixel(view, x, y):
    return view.plot.canvas.mapFromScene(view.plot.box.mapViewToScene(QPointF(x, y)))


def click(user, view, x, y, keys=NO_KEYS):
    QTest.mouseClick(view.plot.canvas.viewport(), LEFT, keys, pixel(view, x, y))
    rest(user, view)


def drag(user, view, start, end):
    canvas = view.plot.canvas.viewport()
    QTest.mousePress(canvas, LEFT, NO_KEYS, pixel(view, *start))
    QTest.mouseMove(canvas, pixel(view, *end))
    QTest.mouseRelease(canvas, LEFT, NO_KEYS, pixel(view, *end))
    rest(user, view)


def dots(points):
    return sorted(zip(*points.dots.getData(), strict=True))


def lines(view):
    return [
        item.getData()
        for item in view.plot.item.curves
        if item.isVisible() and item.opts["pen"] and hasattr(item, "getPath")
    ]


def test_hovering_names_the_row(user):
    view = shown(user, "Fit")

    def reads_the_row():
        QTest.mouseMove(view.plot.canvas.viewport(), pixel(view, 4, 20) + QPoint(3, 3))
        QTest.mouseMove(view.plot.canvas.viewport(), pixel(view, 4, 20))
        assert "Row 5\nx = 4\ny = 20" in user.reads(view)

    user.qtbot.waitUntil(reads_the_row)


def test_two_clicks_exclude_an_outlier_and_undo_brings_it_back(user):
    view = shown(user, "Fit")
    click(user, view, 4, 20)
    assert user.document.selected_rows.tolist() == [4]
    user.click("Exclude the selected row", view)
    rest(user, view)
    assert user.analysis.sample.rows.tolist() == [0, 2, 3, 5, 6, 7]
    assert (4, 20) not in dots(view.plot.points)
    with pytest.raises(LookupError):
        user.find("Exclude the selected row", within=view)
    user.press("Ctrl+Z")
    rest(user, view)
    assert (4, 20) in dots(view.plot.points)


def test_dragging_selects_ctrl_adds_and_a_click_on_nothing_clears(user):
    view = shown(user, "Fit")
    drag(user, view, (4.5, 16), (7.1, 8))
    assert user.document.selected_rows.tolist() == [5, 6, 7]
    assert user.find("Exclude 3 rows", within=view)
    click(user, view, 1, 2, CTRL)
    click(user, view, 6, 12.1, CTRL)
    assert user.document.selected_rows.tolist() == [0, 5, 7]
    click(user, view, 2, 18)
    assert not len(user.document.selected_rows) and not dots(view.plot.highlight)


def test_a_click_takes_every_row_under_one_dot(user):
    view = shown(user, "Fit", LINE + "4,20\n")
    click(user, view, 4, 20)
    assert user.document.selected_rows.tolist() == [4, 8]


def test_the_tables_selection_is_highlighted_even_after_a_change_of_theme(user):
    view = shown(user, "Fit")
    user.document.select(np.array([1, 2]))
    rest(user, view)
    assert dots(view.plot.highlight) == [(2, 4.1)]
    user.menu("View", "Appearance", "Dark")
    view = user.tab("Fit")
    rest(user, view)
    assert dots(view.plot.highlight) == [(2, 4.1)]


def test_the_wheel_and_the_keys_zoom_and_a_button_resets(user):
    view = shown(user, "Fit")
    width, at = view.plot.box.viewRect().width(), QPointF(pixel(view, 4, 10))
    wheel = QWheelEvent(
        at,
        view.plot.canvas.mapToGlobal(at),
        QPoint(),
        QPoint(0, 360),
        Qt.MouseButton.NoButton,
        NO_KEYS,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(view.plot.canvas.viewport(), wheel)
    wheeled = view.plot.box.viewRect().width()
    QTest.keyClick(view.plot.canvas, Qt.Key.Key_Plus)
    assert view.plot.box.viewRect().width() < wheeled < 0.8 * width
    user.click("Reset the zoom", view)
    user.qtbot.waitUntil(lambda: view.plot.box.viewRect().width() == pytest.approx(width, rel=0.02))
    with pytest.raises(LookupError):
        user.find("Reset the zoom", within=view)


def test_an_outlier_in_a_crowd_can_be_seen_and_clicked(user):
    x, y = np.random.default_rng(0).normal(size=(2, 200_000))
    x[123_456], y[123_456] = 1, 15
    table = Table((Column("x", Kind.NUMBER, x), Column("y", Kind.NUMBER, y)))
    user.document.open(Project(table, Settings()))
    user.settle()
    view = user.tab("Fit")
    rest(user, view)
    assert view.plot.points.image.isVisible() and (1, 15) in dots(view.plot.points)
    click(user, view, 1, 15)
    assert user.document.selected_rows.tolist() == [123_456]
    drag(user, view, (-9, 10), (9, -9))
    assert user.find("Exclude 199,999 rows", within=view) and view.plot.highlight.image.isVisible()


def test_the_curve_follows_the_scrubber_and_has_its_band_only_at_the_end(user):
    view = shown(user, "Fit")
    scrubber = user.find("Descent step")
    QTest.keyClick(scrubber, Qt.Key.Key_Home)
    _, heights = lines(view)[0]
    assert not heights.any() and view.band.item.path().isEmpty()
    QTest.keyClick(scrubber, Qt.Key.Key_End)
    x, heights = lines(view)[0]
    assert heights == pytest.approx(
        np.polyval(np.polyfit(*np.transpose(dots(view.plot.points)), 1), x), rel=1e-4
    )
    assert not view.band.item.path().isEmpty()


def test_the_fit_goes_along_any_input_and_says_what_is_held(user):
    view = shown(user, "Fit", "x,<b>kind,y\n1,p,1\n2,q,5\n3,p,2\n4,q,8\n5,p,6\n")
    assert "as if every row had <b>kind = p" in user.reads(view)
    user.choose("Along", "<b>kind", view)
    assert "as if every row had x = 3" in user.reads(view)
    axis = view.plot.item.getAxis("bottom")
    ((_, places),) = axis.tickValues(-0.5, 1.5, 400)
    assert axis.tickStrings(places, 1, 1) == ["p", "q"] and axis.label.toPlainText().strip() == "<b>kind"


def test_a_log_target_can_be_seen_in_its_own_units(user):
    view = shown(user, "Fit")
    user.document.edit("", target=Call("log", Name("y")))
    rest(user, view)
    assert dots(view.plot.points)[3] == pytest.approx((4, np.log(20)))
    user.click("Original units", view)
    rest(user, view)
    assert dots(view.plot.points)[3] == pytest.approx((4, 20))


@pytest.mark.parametrize("kind", ["Residuals against", "Actual against predicted", "Normal Q-Q", "Leverage"])
def test_the_outlier_is_the_top_point_of_every_residual_plot(user, kind):
    view = shown(user, "Residuals")
    user.choose("Kind of plot", kind, view)
    rest(user, view)
    click(user, view, *max(dots(view.plot.points), key=lambda dot: dot[1]))
    assert user.document.selected_rows.tolist() == [4]
    assert view.minimumSizeHint().width() < 380


def test_a_plot_that_does_not_apply_says_why_and_leaves_the_others_in_reach(user):
    view = shown(user, "Residuals")
    user.document.edit("", ridge=2.0)
    user.choose("Kind of plot", "Leverage", view)
    assert "Ridge shrinks" in user.reads(view) and not view.plot.isVisible()
    user.choose("Kind of plot", "Residuals against", view)
    user.choose("Residuals against", "x", view)
    rest(user, view)
    assert [x for x, _ in dots(view.plot.points)] == [1, 2, 3, 4, 5, 6, 7]


def test_a_hidden_plot_computes_nothing(user):
    view = shown(user, "Residuals")
    user.tab("Correlation")
    before = view.plot.scatter
    user.document.exclude(np.array([4]))
    user.document.select(np.array([0]))
    user.settle()
    assert view.plot.scatter is before and not dots(view.plot.highlight)
    user.tab("Residuals")
    rest(user, view)
    assert len(dots(view.plot.points)) == 6 and len(dots(view.plot.highlight)) == 1


def test_a_plot_that_arrives_after_the_table_has_changed_selects_no_rows(user, monkeypatch):
    def held(module, name):
        gate, work = threading.Event(), getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given, **named: gate.wait(20) and work(*given, **named))
        return gate

    user.open("x,y\n1,2\n2,5\n3,5\n4,9\n5,9\n")
    plot = user.tab("Fit").plot
    first, plotting = plot.scatter, held(fit_view, "fit_along")
    user.document.edit("", ridge=1.0)
    user.qtbot.waitUntil(lambda: user.analysis is not None)
    fitting = held(fitter, "analyse")
    user.file("x,y\n1,2\n2,5\n3,5\n")
    user.document.reread(user.document.reading.overrides, "")
    try:
        user.qtbot.waitUntil(lambda: user.document.table.row_count == 3)
        plotting.set()
        user.qtbot.waitUntil(lambda: plot.scatter is not first)
        plot.findChild(Gestures).dragged.emit(plot.scatter.home, False)
        user.qtbot.waitUntil(lambda: not any(each.is_busy for each in plot.findChildren(Runner)))
        assert not len(user.document.selected_rows)
    finally:
        plotting.set()
        fitting.set()
    user.settle()
