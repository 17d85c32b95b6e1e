import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QListWidget,
    QSlider,
    QSplitter,
    QTextBrowser,
    QToolBar,
)

from gui.shell.main_window import MainWindow
from gui.state import fitter
from gui.widgets.dialogs import report_exception
from model import VERSION
from model.features.terms import Name
from model.settings.settings import Solver
from model.table.amendments import Amendments, CellEdit
from tests.gui.user import HOUSES


@pytest.mark.parametrize(
    ("sample", "target"),
    [("House prices", "price"), ("Braking distance", "distance"), ("Ice cream sales", "sales")],
)
def test_each_sample_opens_to_a_fit_with_one_click(user, sample, target):
    user.click(sample)
    assert "guess" not in user.reads()
    assert f"{target} = " in user.reads()
    assert not user.window.isWindowModified()


def test_a_file_with_no_header_gets_names(user):
    user.open("1,5,13\n2,3,11\n4,4,17\n3,0,7\n")
    assert "y = 1 + 2·x1 + 2·x2" in " ".join(user.reads().split())


def test_a_dropped_file_opens(user):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(HOUSES)])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(QPointF(9, 99), *how), QDropEvent(QPointF(9, 99), *how)):
        QApplication.sendEvent(user.window, event)
    user.settle()
    assert "houses.csv" in user.window.windowTitle()


def test_pasted_cells_open_and_count_as_unsaved(user):
    QApplication.clipboard().setText("x\ty\n1\t3\n2\t5\n4\t9\n")
    user.press("Ctrl+V")
    assert list(user.analysis.fit.theta) == [1, 2]
    assert user.window.isWindowModified()


def test_a_recent_file_opens_from_the_menu(user):
    user.open()
    user.open("a,b\n1,2\n2,5\n3,5\n")
    user.menu("File", "Open recent", "houses.csv")
    assert user.analysis.table.name == "houses.csv"


@pytest.mark.parametrize(("content", "cause"), [(b"", "empty"), (bytes(range(256)) * 9, "binary")])
def test_a_bad_file_is_refused_and_the_open_work_stays(user, content, cause):
    user.open()
    user.type("Formula", "area^2")
    before, path = user.document.project, user.folder / "bad.csv"
    path.write_bytes(content)
    told = []
    user.will_choose_file(path)
    user.will(lambda box: (told.append(box.text()), box.close()), kind="QMessageBox")
    user.press("Ctrl+O")
    assert cause in told[0]
    assert user.document.project is before


def test_a_table_with_no_number_column_is_shown_with_the_cause(user):
    user.open("name,town\nAnn,Oslo\nBo,Rome\nCy,Oslo\n")
    assert "no number column" in user.reads()
    assert user.analysis is None


def test_an_overflow_is_named_and_can_be_undone(user):
    user.open()
    user.type("Formula", "area^99")
    assert "area⁹⁹ overflows" in user.reads()
    user.press("Ctrl+Z")
    assert user.analysis.fit


def test_rows_outside_a_domain_are_named_and_can_be_shown(user):
    user.open("x,y\n1,2\n-4,3\n9,7\n16,6\n25,9\n")
    user.type("Formula", "sqrt(x)")
    assert "√x is undefined in row 2 because x is negative" in user.reads()
    user.click("Show rows", user.window.workbench.notices)
    assert list(user.document.selected_rows) == [1]


def test_an_unexpected_exception_shows_its_details_and_the_window_lives_on(user, monkeypatch):
    user.open()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", report_exception)
        patch.setattr(fitter, "analyse", lambda *_, **__: 1 / 0)
        user.type("Formula", "area^2")
        user.click("Copy details", QApplication.activeModalWidget())
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    user.press("Ctrl+R")
    assert user.analysis.fit.design.features[-1].label == "area²"


def test_every_edit_can_be_undone_and_redone(user):
    user.open()
    states = [user.document.project]
    for edit in (
        lambda: user.type("Formula", "age^2"),
        lambda: user.choose("Scaling", "None: x"),
        lambda: user.click("Intercept θ₀"),
        lambda: user.click("Gradient descent"),
        lambda: user.type("Ridge λ", "2"),
        lambda: user.choose("Target", "area"),
        lambda: user.press("Ctrl+D"),
    ):
        edit()
        assert user.document.project != states[-1]
        states.append(user.document.project)
    for keys, expected in (("Ctrl+Z", states[-2::-1]), ("Ctrl+Y", states[1:])):
        for state in expected:
            user.press(keys)
            assert user.document.project == state
            assert user.analysis.settings == state.settings


def test_panes_remember_their_places(user):
    user.open()
    splitter = user.window.workbench.findChild(QSplitter)
    splitter.moveSplitter(420, 1)
    user.window.close()
    again = MainWindow()
    again.showNormal()
    again.resize(user.window.size())
    again.opener.open(HOUSES)
    user.settle()
    assert again.workbench.findChild(QSplitter).sizes()[0] == pytest.approx(420, abs=2)
    again.close()
    again.deleteLater()


def test_a_change_of_theme_keeps_the_work_and_the_tab(user):
    user.open()
    user.type("Formula", "area^2")
    user.tab("Residuals")
    user.menu("View", "Appearance", "Dark")
    assert user.window.palette().base().color().lightness() < 80
    assert user.tab_pane("Residuals").isVisible()
    user.press("Ctrl+Z")
    assert "area²" not in user.reads()


def test_markup_in_a_name_stays_text(user):
    user.open("<b>a</b>,y\n1,2\n2,5\n3,5\n")
    assert user.find("Equation").textFormat() is Qt.TextFormat.PlainText
    assert "&lt;b&gt;" in user.find("Features").model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)


def test_every_control_has_a_name_and_no_pane_outgrows_a_small_screen(user):
    user.open()
    user.press("Ctrl+D")
    for _ in user.every_tab():
        assert user.window.workbench.minimumSizeHint().width() <= 1280
        assert user.window.workbench.minimumSizeHint().height() <= 640
        for kind in (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QSlider):
            for control in user.window.findChildren(kind):
                is_part = isinstance(control, QHeaderView) or control.objectName().startswith(
                    ("qt_", "Scroll")
                )
                if control.isVisible() and not is_part and not control.inherits("QTableCornerButton"):
                    named = control.accessibleName() or control.parent().accessibleName()
                    assert named or (kind is QAbstractButton and control.text()), control


def test_the_manual_opens_offline_with_every_page(user):
    user.press("F1")
    contents, page = user.find("Contents", QListWidget), user.find("Manual", QTextBrowser)
    for place in range(contents.count()):
        user.click_cell(contents, place)
        assert len(page.toPlainText()) > 300


def test_the_about_box_gives_the_version(user):
    told = user.will_answer("OK")
    user.menu("Help", "About ThetaLab")
    assert VERSION in told[0]


def test_reloading_never_turns_a_pin_into_another_model(user):
    user.open("a,b,y\n1,5,2\n2,7,3\n3,8,9\n4,1,4\n")
    user.press("Ctrl+D")
    (pinned,) = user.document.project.pins
    user.file("a,y\n1,2\n2,3\n3,9\n4,4\n")
    user.press("F5")
    assert user.analysis.fit.design.inputs == ("a",)
    assert user.document.project.pins == (pinned,)


def test_a_reload_that_brings_a_clashing_name_is_refused_and_loses_nothing(user):
    user.open("a,y\n1,2\n2,3\n3,9\n")
    user.document.edit("", amendments=Amendments(renamed=(("a", "b"),)), terms=(Name("b"),))
    before = user.document.project
    user.file("a,b,y\n1,5,2\n2,7,3\n3,8,9\n")
    told = user.will_answer("OK")
    user.press("F5")
    assert "“b”" in told[0]
    assert user.document.project is before


def test_the_panels_take_their_usual_width_at_first(user):
    user.open()
    assert user.window.workbench.features.width() < 340


def test_an_empty_feature_column_can_be_switched_off_in_one_click(user):
    user.open("x1,x2,y\n1,,2\n2,,5\n3,,5\n")
    user.document.edit("", terms=(Name("x1"), Name("x2")))
    user.settle()
    user.click("Remove x2")
    assert user.analysis.fit.theta[1] == pytest.approx(1.5)


def test_an_edited_cell_is_marked_and_reported(user):
    user.open()
    user.document.edit("", amendments=Amendments(edits=(CellEdit("area", 1, "99"),)))
    user.settle()
    model = user.window.workbench.data.view.model()
    tips = [model.index(row, 0).data(Qt.ItemDataRole.ToolTipRole) for row in (0, 1)]
    assert ["You edited" in tip for tip in tips] == [False, True]
    assert "You edited cells in row 2." in user.reads()


def test_the_export_dialog_saves_the_plot_when_given_an_image_name(user):
    user.open()
    user.will_choose_file(user.folder / "plot.png")
    user.press("Ctrl+E")
    assert (user.folder / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_work_that_has_ended_gives_the_toolbar_back_to_the_announcement(user):
    user.open()
    user.document.announced.emit("Saved it.")
    user.document.edit("", alpha=1e-9, iterations=10_000_000, tolerance=0.0, solver=Solver.DESCENT)
    user.qtbot.waitUntil(lambda: "Saved it." not in user.reads())
    user.document.stop()
    user.settle()
    assert "Saved it." in user.reads()


def test_old_menus_never_outlive_their_toolbar_buttons(user):
    user.open()
    for _ in range(2):
        # An edit that arrives while the old widgets are being deleted, as when a box loses the focus.
        for old in user.window.findChildren(QToolBar):
            old.destroyed.connect(user.document.changed)
        user.press("F11")
    assert len(user.window.findChildren(QToolBar)) == 1
