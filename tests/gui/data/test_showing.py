import threading

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gui.panes.data import blocks
from gui.panes.data.table_model import DataModel
from gui.state import fitter
from model.features.terms import Call, Name, power
from model.settings.settings import Solver
from model.solvers.descent.settings import DescentSettings

# By hand: y = 1.4 + 0.8·x on the first five rows.
LINE = "x,y\n0,1\n1,3\n2,2\n3,5\n4,4\n10,\n,7\n"
X = Name("x")


def descend_with(user, alpha, iterations=3):
    user.document.edit("", solver=Solver.DESCENT, descent=DescentSettings(alpha, iterations))


def test_fitted_values_and_residuals_stand_beside_the_data(user, table):
    user.open(LINE)
    assert table.titles == ["x", "y", "fitted", "residual", "left out because"]
    assert table["fitted"][:5] == ["1.400", "2.200", "3.000", "3.800", "4.600"]
    assert table["residual"][:5] == ["−0.400", "0.800", "−1.000", "1.200", "−0.600"]


def test_rows_left_out_give_their_reason_and_one_without_a_target_its_prediction(user, table):
    user.open(LINE)
    assert table["left out because"] == [""] * 5 + ["y is missing", "x is missing"]
    assert (table["fitted"][5:], table["residual"][5:]) == (["9.400", ""], ["", ""])
    assert "5 rows used" in table.line


def test_a_click_on_the_count_left_out_shows_those_rows(user, table):
    user.open(LINE)
    user.click("2 left out")
    assert user.document.selected_rows.tolist() == [5, 6]
    assert table.row_numbers[:2] == [6, 7]


def test_engineered_columns_come_between_the_data_and_the_target(user, table):
    user.open("y,x,kind\n1,1,a\n2,2,b\n4,3,a\n3,4,b\n9,5,b\n")
    user.document.edit("", target=Name("y"), terms=(Name("kind"), power(X, 2)))
    user.settle()
    assert table.titles[:5] == ["x", "kind", "kind[b]", "x²", "y"]
    assert (table["kind[b]"], table["x²"]) == (list("01011"), ["1", "4", "9", "16", "25"])


def test_the_scaled_switch_scales_the_features_and_never_the_target(user, table):
    user.open("x,y\n2,1\n4,5\n6,6\n")
    user.click("Scaled")
    assert (table["x"], table["y"]) == (["−1.000", "0.000", "1.000"], ["1", "5", "6"])
    user.click("Raw")
    assert table["x"] == ["2", "4", "6"]


def test_a_column_has_steady_decimals_and_the_full_value_in_its_tooltip_and_editor(user, table):
    user.open("x,y\n1.5,1.23456789012\n2,2\n3.25,4\n")
    assert (table["x"], table["y"][0]) == (["1.50", "2.00", "3.25"], "1.235")
    assert "1.23456789012" in table.tip(0, "y")
    table.click(0, "y")
    user.press("F2")
    assert QApplication.focusWidget().text() == "1.23456789012"


def test_a_stray_word_is_shown_and_explained_as_plain_text(user, table):
    user.open("x,y\n1,1\n<b>oops,2\n3,4\n4,4\n5,7\n")
    assert table["x"][1] == "<b>oops"
    assert "“&lt;b&gt;oops” counts as missing" in table.tip(1, "x")


def test_a_number_with_leading_zeros_is_shown_as_written(user, table):
    user.open("code,x,y\n007,1,1\n012,2,3\n130,4,4\n")
    assert table["code"] == ["007", "012", "130"]


def test_a_refused_fit_leaves_the_data_and_the_engineered_columns(user, table):
    user.open("x,y\n-1,1\n-2,3\n-3,4\n")
    user.document.edit("", terms=(power(X, 2), Call("log", X), Call("sqrt", Name("gone"))))
    user.settle()
    assert user.analysis is None
    assert (table["x²"], table["log(x)"], table["√gone"]) == (["1", "4", "9"], [""] * 3, [""] * 3)
    assert table["fitted"] == [""] * 3


def test_a_descent_that_diverged_has_no_fitted_values(user, table):
    user.open(LINE)
    descend_with(user, 50.0, 1000)
    user.settle()
    assert table["fitted"] == [""] * 7
    assert (table["x"][4], table["left out because"][6]) == ("4", "x is missing")


def test_values_of_an_out_of_date_fit_are_taken_away(user, table, monkeypatch):
    user.open(LINE)
    gate, analyse = threading.Event(), fitter.analyse
    monkeypatch.setattr(fitter, "analyse", lambda *given, **named: gate.wait(20) and analyse(*given, **named))
    user.document.edit("", terms=())
    try:
        user.qtbot.waitUntil(lambda: table["fitted"][0] == "…")
        assert table["x"][1] == "1"
    finally:
        gate.set()
    user.settle()
    assert table["fitted"][0] == f"{22 / 6:.2f}"


def test_moving_alpha_keeps_the_scroll_the_selection_and_the_open_editor(user, table, monkeypatch):
    user.open()
    table.click(150, "area")
    table.keys("12")
    editor, scroll, shown, sizes = (
        QApplication.focusWidget(),
        table.view.verticalScrollBar().value(),
        set(),
        [],
    )
    fitted_at = blocks.fitted_at
    monkeypatch.setattr(
        blocks, "fitted_at", lambda fit, rows: sizes.append(len(rows)) or fitted_at(fit, rows)
    )
    with user.qtbot.assertNotEmitted(table.view.model().modelReset):
        for alpha in (0.01, 0.02, 0.05):
            descend_with(user, alpha)
            user.settle()
            shown.add(table.view.model().index(150, table.titles.index("fitted")).data())
    assert len(shown) == 3
    assert sum(sizes) <= 3 * blocks.BLOCK_ROWS
    assert (QApplication.focusWidget(), editor.text()) == (editor, "12")
    assert (table.view.verticalScrollBar().value(), user.document.selected_rows.tolist()) == (scroll, [150])
    user.press("Return")
    assert table["area"][150] == "12"


def test_a_model_of_many_features_gets_its_fitted_values_from_a_worker(user, table):
    x = np.random.default_rng(0).integers(0, 9, (90, 71))
    user.open("\n".join(",".join(map(str, line)) for line in x))
    design = np.c_[np.ones(90), x[:, :-1]]
    user.qtbot.waitUntil(lambda: "…" not in table["fitted"])
    shown = [float(text.replace("−", "-")) for text in table["fitted"]]
    np.testing.assert_allclose(shown, design @ np.linalg.lstsq(design, x[:, -1])[0], atol=0.006)


def test_clicks_on_a_title_sort_up_then_down_then_not_at_all(user, table):
    user.open(LINE)
    orders = []
    for _ in range(3):
        table.click_title("y")
        orders.append(table.row_numbers)
    assert orders == [[1, 3, 2, 5, 4, 7, 6], [7, 4, 5, 2, 3, 1, 6], [1, 2, 3, 4, 5, 6, 7]]


def test_rows_sorted_by_residual_follow_the_model(user, table):
    user.open(LINE)
    table.column_menu("residual", "Sort descending")
    assert table.row_numbers == [4, 2, 1, 5, 3, 6, 7]
    user.document.edit("", terms=())
    user.qtbot.waitUntil(lambda: table.row_numbers == [7, 4, 5, 2, 3, 1, 6])


def test_rows_picked_in_a_sorted_table_are_shared_by_their_own_numbers(user, table):
    user.open(LINE)
    table.column_menu("y", "Sort descending")
    table.click_number(0)
    table.click_number(1, Qt.KeyboardModifier.ShiftModifier)
    table.click_number(4, Qt.KeyboardModifier.ControlModifier)
    assert user.document.selected_rows.tolist() == [2, 3, 6]
    table.column_menu("y", "Original order")
    assert user.document.selected_rows.tolist() == [2, 3, 6]


def test_rows_selected_elsewhere_are_scrolled_to_and_can_be_gathered(user, table):
    user.open()
    user.document.select(np.array([120, 180]))
    assert table.view.rowAt(0) <= 120 <= table.view.rowAt(table.view.viewport().height() - 1)
    user.menu("Data", "Bring the selected rows to the top")
    assert table.row_numbers[:4] == [121, 181, 1, 2]


@pytest.fixture
def asked(monkeypatch):
    """The cells whose flags Qt asks for. It must come before the window, as Qt keeps the method it finds."""
    cells, flags = [], DataModel.flags
    monkeypatch.setattr(DataModel, "flags", lambda self, at: cells.append(at.row()) or flags(self, at))
    return cells


def test_selecting_everything_asks_nothing_of_the_rows_off_screen(asked, user, table):
    user.open("x,y\n" + "1,2\n2,3\n4,4\n" * 10_000)
    table.click(0, "x")
    user.press("Ctrl+A")
    user.window.grab()
    assert len(user.document.selected_rows) == 30_000
    table.click_title("y", Qt.KeyboardModifier.ControlModifier)
    table.click_number(2, Qt.KeyboardModifier.ControlModifier)
    user.window.grab()
    assert 0 < len(asked) < 3_000


def test_the_table_is_shown_again_after_a_change_of_theme(user, table):
    user.open(LINE)
    user.menu("View", "Appearance", "Dark")
    assert table["fitted"][0] == "1.400"


def test_a_notice_about_the_last_reading_selects_no_rows_of_the_next(user, monkeypatch):
    user.open("x,y\n1,2\n2,5\n3,5\n4,9\n5,\n")
    gate, analyse = threading.Event(), fitter.analyse
    monkeypatch.setattr(fitter, "analyse", lambda *given, **named: gate.wait(20) and analyse(*given, **named))
    user.file("x,y\n1,2\n2,5\n3,5\n")
    user.document.reread(user.document.reading.overrides, "")
    try:
        user.qtbot.waitUntil(lambda: user.document.table.row_count == 3)
        user.find("Show rows").click()
        assert not len(user.document.selected_rows)
    finally:
        gate.set()
    user.settle()


def test_the_column_of_reasons_shows_its_title_only_while_a_row_is_left_out(user, table):
    def shades_in_title(text):
        user.document.history.setClean()
        user.open(text)
        header = table.view.horizontalHeader()
        image = header.grab().toImage()
        left = header.sectionViewportPosition(header.count() - 1)
        return len({image.pixel(left + x, image.height() // 2) for x in range(5, 80)})

    assert shades_in_title(LINE) > 1
    assert shades_in_title("x,y\n0,1\n1,3\n2,2\n") == 1
