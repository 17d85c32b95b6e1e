"""The two workspaces, the room for each pane, and what a project keeps of them."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QLabel

from gui.shell.main_window import MainWindow
from gui.state.arrangement import Area
from gui.widgets.player import Player
from gui.widgets.plots.plot import Plot
from model.settings.window import WindowState, Workspace, Zoom


def plots(user):
    shown = [plot for plot in user.window.findChildren(Plot) if plot.isVisible()]
    return sorted(shown, key=lambda plot: plot.mapTo(user.window, QPoint()).x())


def players(user):
    return [player for player in user.window.findChildren(Player) if player.isVisible()]


def zoom_in(user, plot):
    at, viewport = QPointF(plot.width() / 2, plot.height() / 2), plot.canvas.viewport()
    how = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(
        viewport, QWheelEvent(at, viewport.mapToGlobal(at), QPoint(), QPoint(0, 360), *how)
    )
    user.settle()
    assert plot.is_zoomed
    return view_range(plot)


def view_range(plot):
    return np.ravel(plot.item.getViewBox().viewRange())


def test_a_newcomer_sees_the_table_both_panels_and_two_large_plots_under_one_player(newcomer):
    newcomer.click("Braking distance")
    workbench = newcomer.window.workbench
    assert all(part.isVisible() for part in (workbench.data, workbench.features, workbench.solver))
    assert [plot.name for plot in plots(newcomer)] == ["Cost curve", "Fit"]
    assert all(plot.width() >= 490 and plot.height() >= 330 for plot in plots(newcomer))
    assert len(players(newcomer)) == 1
    assert "distance = " in newcomer.reads()


def test_the_equation_and_its_cost_follow_the_player(newcomer):
    newcomer.open("x,y\n1,3\n2,5\n3,7\n")
    newcomer.document.scrub(0)
    assert newcomer.find("Equation at this step").text() == "y = 0 + 0·x"
    assert f"J = {(9 + 25 + 49) / 6:.4g}" in newcomer.reads()


def test_analyse_says_nothing_of_descent_until_it_is_the_solver(newcomer):
    newcomer.open()
    newcomer.workspace("Analyse")
    assert newcomer.tab_pane("Fit").isVisible() and newcomer.tab_pane("Model").isVisible()
    assert not players(newcomer) and "Converged" not in newcomer.reads()
    newcomer.click("More")
    assert "Cost" not in newcomer.popup_items()
    QApplication.activePopupWidget().close()
    newcomer.click("Gradient descent")
    assert players(newcomer) and "Converged" in newcomer.reads()
    assert newcomer.tab("Cost").isVisible() and newcomer.document.workspace is Workspace.ANALYSE
    newcomer.click("Normal equation")
    assert newcomer.tab_pane("Fit").isVisible() and not newcomer.tab_pane("Cost").isVisible()


def test_the_next_start_is_in_the_workspace_last_chosen(newcomer):
    newcomer.open()
    newcomer.press("F8")
    again = MainWindow()
    assert again.document.workspace is Workspace.ANALYSE
    again.close()
    again.deleteLater()


def test_choosing_the_other_sides_pane_swaps_the_two(newcomer):
    newcomer.open()
    newcomer.tab("Fit", "left")
    assert [plot.name for plot in plots(newcomer)] == ["Fit", "Cost curve"]


def test_a_pane_fills_the_window_until_escape(newcomer):
    newcomer.open()
    newcomer.click("Fill the window")
    (plot,) = plots(newcomer)
    assert plot.width() > 1300 and not newcomer.window.workbench.data.isVisible()
    newcomer.press("Esc")
    assert len(plots(newcomer)) == 2


@pytest.mark.parametrize("name", ["Features", "Solver", "Table", "Notices"])
def test_any_other_part_collapses_or_fills_the_window(newcomer, name):
    newcomer.open()
    part = getattr(newcomer.window.workbench, {"Table": "data"}.get(name, name.lower()))
    newcomer.menu("View", "Show", name)
    assert not part.isVisible() and len(plots(newcomer)) == 2
    newcomer.menu("View", "Fill the window with", name)
    assert part.isVisible() and part.width() > 1300 and not plots(newcomer)
    newcomer.menu("View", "Reset the layout")
    assert part.isVisible() and len(plots(newcomer)) == 2


def test_a_presentation_is_full_screen_with_large_text_and_thick_lines(newcomer):
    def sizes():
        label = newcomer.tab_pane("Fit").findChild(QLabel)
        pens = [curve.opts["pen"] for curve in plots(newcomer)[0].item.curves if hasattr(curve, "getPath")]
        return np.array([label.fontMetrics().height(), max(pen.widthF() for pen in pens if pen)])

    newcomer.open()
    usual = sizes()
    newcomer.press("F11")
    assert newcomer.window.isFullScreen() and (sizes() > 1.2 * usual).all()
    newcomer.press("Esc")
    assert not newcomer.window.isFullScreen() and (sizes() == usual).all()


def test_the_text_grows_and_shrinks_by_keys(newcomer):
    newcomer.open()
    usual = newcomer.find("Formula").font().pointSizeF()
    newcomer.press("Ctrl+=")
    assert newcomer.find("Formula").font().pointSizeF() == pytest.approx(1.15 * usual, abs=0.1)
    newcomer.press("Ctrl+0")
    assert newcomer.find("Formula").font().pointSizeF() == usual


def test_a_change_of_theme_keeps_the_axes_and_the_zoom(newcomer):
    newcomer.open()
    newcomer.choose("Along", "age")
    zoomed = zoom_in(newcomer, plots(newcomer)[1])
    newcomer.menu("View", "Appearance", "Dark")
    newcomer.settle()
    assert newcomer.find("Along").currentText() == "age"
    np.testing.assert_allclose(view_range(plots(newcomer)[1]), zoomed)
    assert not newcomer.window.isWindowModified()


def test_a_project_keeps_its_workspace_panes_axes_zoom_and_pinned_curves(newcomer):
    newcomer.open()
    newcomer.click("Pin this curve")
    newcomer.type("Learning rate α", "0.01")
    newcomer.workspace("Analyse")
    newcomer.choose("Along", "age")
    zoomed = zoom_in(newcomer, plots(newcomer)[0])
    path = newcomer.folder / "kept.thetalab"
    newcomer.will_choose_file(path)
    newcomer.press("Ctrl+S")
    newcomer.open("a,b\n1,2\n2,5\n3,5\n")
    newcomer.workspace("Learn")
    assert len(newcomer.tab_pane("Cost").plot.curves) == 1
    newcomer.open(path)
    newcomer.settle()
    assert newcomer.document.workspace is Workspace.ANALYSE
    assert newcomer.find("Along").currentText() == "age"
    np.testing.assert_allclose(view_range(plots(newcomer)[0]), zoomed)
    newcomer.workspace("Learn")
    assert len(newcomer.tab_pane("Cost").plot.curves) == 2


def test_a_zoomed_plot_offers_to_reset_in_words(newcomer):
    newcomer.open()
    plot = plots(newcomer)[0]
    usual = view_range(plot)
    zoom_in(newcomer, plot)
    assert not plot.item.autoBtn.isVisible()
    newcomer.click("Reset the zoom", plot)
    plot.grab()
    np.testing.assert_allclose(view_range(plot), usual)
    assert not newcomer.document.window.zooms


def test_a_hidden_plots_zoom_does_not_outlive_the_model_that_it_was_for(newcomer):
    newcomer.open()
    zoom_in(newcomer, newcomer.tab("Residuals").findChild(Plot))
    newcomer.tab("Cost")
    newcomer.menu("View", "Appearance", "Dark")
    newcomer.choose("Target", "rooms")
    assert not newcomer.tab("Residuals").findChild(Plot).is_zoomed


def test_nonsense_in_a_projects_window_state_gives_the_usual_window(newcomer):
    newcomer.open()
    keys = ("pane.learn.left", "pane.learn.right", "area.filled", "area.table", "cost.height", "fit.along")
    window = WindowState(Workspace.LEARN, tuple((key, -7.5) for key in keys), (Zoom("fit.0", 3, 3, 9, 1),))
    newcomer.document.open(replace(newcomer.document.project, window=window))
    newcomer.settle()
    assert [(plot.name, plot.is_zoomed) for plot in plots(newcomer)] == [
        ("Cost curve", False),
        ("Fit", False),
    ]


def test_a_notice_gives_its_details_on_a_click(newcomer):
    newcomer.open()
    notices = newcomer.window.workbench.notices
    closed = notices.height()
    assert "8, 41" not in newcomer.reads(notices)
    newcomer.click("Details", notices)
    assert "8, 41" in newcomer.reads(notices) and notices.height() > closed
    newcomer.click("Show less")
    assert "8, 41" not in newcomer.reads(notices) and notices.height() == closed


def test_large_text_in_a_low_window_scrolls_rather_than_flattening_the_plots(user):
    user.open()
    user.menu("View", "Text size", "200%")
    workbench, formula = user.window.workbench, user.find("Formula")
    assert workbench.sides[Area.LEFT].height() > 450
    assert formula.height() > formula.fontMetrics().height()
    assert not workbench.notices.visibleRegion().isEmpty()
    user.menu("View", "Text size", "100%")


def test_in_a_narrow_window_no_pane_runs_off_the_edge(user):
    user.open()
    user.tab("Fit")
    user.window.resize(1024, 600)
    user.document.select(np.array([0]))
    user.settle()
    right = user.window.workbench.sides[Area.RIGHT]
    assert right.mapTo(user.window, right.rect().topRight()).x() < 1024
