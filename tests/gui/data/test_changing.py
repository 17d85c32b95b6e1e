import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QWidget

from model.export import cell_copying as copying
from model.features.terms import Name, power

LINE = "x,y\n0,1\n1,3\n2,2\n3,5\n4,4\n"
SHIFT = Qt.KeyboardModifier.ShiftModifier


def test_an_edit_refits_can_be_undone_and_never_writes_the_file(user, table):
    user.open(path := user.file(LINE))
    table.click(2, "y")
    table.keys("7\n")
    assert user.analysis.fit.theta == pytest.approx([2.4, 0.8])
    assert user.document.history.undoText() == "Edit y in row 3"
    user.press("Ctrl+Z")
    assert table["y"] == list("13254")
    assert path.read_text() == LINE


def test_an_edit_in_a_sorted_table_goes_to_the_row_shown(user, table):
    user.open(LINE)
    table.column_menu("y", "Sort descending")
    table.click(0, "x")
    table.keys("9\n")
    assert user.document.table.column("x").values.tolist() == [0, 1, 2, 9, 4]


def test_text_that_does_not_fit_stays_in_the_editor_and_changes_nothing(user, table):
    user.open(LINE)
    table.click(0, "x")
    with user.qtbot.waitSignal(user.document.announced) as told:
        table.keys("abc\n")
    assert "“abc” does not fit “x”" in told.args[0]
    assert (QApplication.focusWidget().text(), user.document.history.count()) == ("abc", 0)
    table.keys("8\n")
    assert table["x"][0] == "8"


def test_opening_an_editor_and_leaving_it_is_no_edit(user, table):
    user.open(LINE)
    table.click(0, "x")
    user.press("F2")
    user.press("Return")
    assert user.document.history.count() == 0


def test_editing_a_scaled_cell_shows_the_raw_values(user, table):
    user.open(LINE)
    user.click("Scaled")
    table.click(1, "x")
    user.press("F2")
    assert (QApplication.focusWidget().text(), table["x"]) == ("1", list("01234"))


def test_an_example_typed_without_a_pause_loses_nothing_and_causes_no_notices(user, table):
    user.press("Ctrl+N")
    rows = [(a, a * a % 7, 1 + 2 * a + 3 * (a * a % 7)) for a in range(14)]
    table.keys("".join(f"{a}\t{b}\t{y}\n" for a, b, y in rows), settle=False)
    assert table["y"][:14] == [str(y) for _, _, y in rows]
    user.settle()
    assert user.analysis.fit.theta == pytest.approx([1, 2, 3])
    assert "14 rows used" in table.line
    assert not user.analysis.used_rows.gaps


def test_a_short_example_leaves_no_empty_rows_to_report(user, table):
    user.press("Ctrl+N")
    table.keys("1\t5\t2\t2\t3\t4\t3\t8\t5\t4\t1\t9\t")
    assert (user.document.table.row_count, user.analysis.used_rows.gaps) == (4, ())
    table.click_number(3)
    user.press("Del")
    assert (user.document.table.row_count, user.analysis.used_rows.gaps) == (3, ())


def test_a_word_typed_right_after_a_number_in_a_new_column_is_refused(user, table):
    user.press("Ctrl+N")
    table.keys("1\nabc\n")
    assert QApplication.focusWidget().text() == "abc"
    assert [edit.text for edit in user.document.settings.amendments.edits] == ["1"]


def test_escape_lets_tab_leave_the_table(user, table):
    user.open(LINE)
    table.click(0, "x")
    user.press("Tab")
    assert table.view.currentIndex().column() == 1
    user.press("Esc")
    user.press("Tab")
    assert not table.view.hasFocus()


def test_control_and_an_arrow_jump_to_the_edge_and_take_the_selection_along(user, table):
    user.open(LINE)
    table.click(1, "y")
    user.press("Ctrl+Down")
    assert user.document.selected_rows.tolist() == [4]
    user.press("Up")
    user.press("Ctrl+Shift+Up")
    assert user.document.selected_rows.tolist() == [0, 1, 2, 3]


def test_a_row_can_be_added_to_a_file_and_gets_its_prediction(user, table):
    user.open(LINE)
    user.menu("Data", "Add a row")
    user.press("F2")
    table.keys("10\n")
    assert table["fitted"][5] == "9.400"


def test_copied_cells_have_full_precision_and_whole_rows_their_headings(user, table):
    user.open("name,x,y\n=A1,0.123456789012,1\nb,2,3\nc,3,5\nd,4,4\n")
    table.click(0, "name")
    table.click(1, "x", SHIFT)
    user.press("Ctrl+C")
    assert QApplication.clipboard().text().splitlines() == ["'=A1\t0.123456789012", "b\t2"]
    user.document.select(np.array([1, 3]))
    user.press("Ctrl+C")
    lines = [line.split("\t") for line in QApplication.clipboard().text().splitlines()]
    assert [line[:3] for line in lines] == [["name", "x", "y"], ["b", "2", "3"], ["d", "4", "4"]]
    assert float(lines[1][3]) + float(lines[1][4]) == pytest.approx(3)


def test_a_copy_past_the_bound_is_refused_with_the_bound(user, table, monkeypatch):
    monkeypatch.setattr(copying, "MOST_COPIED_CELLS", 20)
    user.open(LINE)
    table.click(0, "x")
    user.press("Ctrl+A")
    told = user.will_answer("OK")
    user.press("Ctrl+C")
    assert "25 cells, and at most 20" in told[0]


def test_pasted_cells_grow_the_table_and_undo_as_one(user, table):
    user.open(LINE)
    table.click(4, "x")
    QApplication.clipboard().setText("7\t8\r\n9\t10\r\n")
    user.press("Ctrl+V")
    assert (table["x"][4:], table["y"][4:]) == (["7", "9"], ["8", "10"])
    user.press("Ctrl+Z")
    assert table["y"] == list("13254")


def test_a_paste_that_does_not_fit_changes_nothing(user, table):
    user.open(LINE)
    table.click(0, "x")
    QApplication.clipboard().setText("7\t8\n9\tten\n")
    told = user.will_answer("OK")
    user.press("Ctrl+V")
    assert "“ten” does not fit “y”" in told[0]
    assert table["x"] == list("01234")


def test_a_table_pasted_into_a_blank_one_brings_its_columns(user, table):
    user.press("Ctrl+N")
    QApplication.clipboard().setText(LINE.replace(",", "\t"))
    user.press("Ctrl+V")
    assert table.titles[:2] == ["x", "y"]
    assert user.analysis.fit.theta == pytest.approx([1.4, 0.8])
    user.press("Ctrl+Z")
    assert table.titles[:3] == ["x1", "x2", "y"]


def test_delete_clears_only_the_selected_cells(user, table):
    user.open(LINE)
    table.click(0, "x")
    table.click(2, "y", Qt.KeyboardModifier.ControlModifier)
    user.press("Del")
    assert (table["x"], table["y"]) == (list("–1234"), list("13–54"))


def test_rows_are_excluded_and_restored_by_selection(user, table):
    user.open(LINE)
    table.click(3, "x")
    table.click(4, "x", SHIFT)
    user.press("Ctrl+K")
    assert user.analysis.fit.theta == pytest.approx([1.5, 0.5])
    assert table["left out because"] == ["", "", "", "excluded", "excluded"]
    assert float(table["residual"][3]) == 2
    table.click(4, "x")
    user.menu("Data", "Restore the selected rows")
    assert user.analysis.sample.count == 4
    user.menu("Data", "Restore all rows")
    assert user.analysis.sample.count == 5


def test_a_condition_counts_its_rows_as_it_is_typed_and_excludes_them(user, table):
    user.open(LINE)

    def exclude(dialog):
        user.choose("Condition", ">", dialog)
        QTest.keyClicks(user.find("Value", QLineEdit, dialog), "2")
        user.qtbot.waitUntil(lambda: "2 of 5" in user.reads(dialog))
        user.click("Exclude", dialog)

    user.will(exclude)
    table.column_menu("x", "Exclude or restore by a condition…")
    assert user.analysis.sample.rows.tolist() == [0, 1, 2]


def test_enter_excludes_even_before_the_count_has_come(user, table):
    user.open(LINE)
    table.will_enter("5")
    table.column_menu("y", "Exclude or restore by a condition…")
    assert user.analysis.sample.rows.tolist() == [0, 1, 2, 4]


def test_a_value_is_declared_missing_and_counted_again(user, table):
    user.open(LINE + "-200,9\n")
    table.will_enter("-200")
    table.column_menu("x", "Declare a value missing…")
    assert user.analysis.fit.theta == pytest.approx([1.4, 0.8])
    table.column_menu("x", "Count as data again", "-200")
    assert table["x"][5] == "−200"


def test_a_number_column_made_text_becomes_a_category(user, table):
    user.open("x,y\n1,1\n2,3\n1,2\n3,5\n2,4\n")
    table.column_menu("x", "Type", "Text (a category)")
    assert table.titles[:3] == ["x", "x[2]", "x[3]"]
    assert user.document.history.undoText() == "Change the type of x"


def test_a_type_that_no_cell_fits_is_refused_and_the_fit_stays(user, table):
    user.open("x,y\na,1\nb,3\na,2\nb,5\n")
    told = user.will_answer("OK")
    table.column_menu("x", "Type", "Dates")
    assert "cannot be read as dates" in told[0]
    assert user.analysis.fit and not user.document.history.count()


def test_a_renamed_column_keeps_its_features_and_pins(user, table):
    user.open(LINE)
    user.document.edit("", terms=(Name("x"), power(Name("x"), 2)))
    user.document.pin()
    table.will_enter("speed")
    table.column_menu("x", "Rename…")
    assert table.titles[:3] == ["speed", "speed²", "y"]
    assert user.document.project.pins[0].settings == user.document.settings


def test_a_name_that_is_taken_cannot_be_entered(user, table):
    user.open(LINE)
    read = []

    def rename(dialog):
        user.type("Name", "y", dialog)
        read.append((dialog.isVisible(), user.reads(dialog)))
        dialog.reject()

    user.will(rename)
    table.column_menu("x", "Rename…")
    assert read[0][0] and "already a column named “y”" in read[0][1]


def test_an_added_column_can_be_typed_into(user, table):
    user.open(LINE)
    table.will_enter("note")
    user.menu("Data", "Add a column…")
    table.click(0, "note")
    table.keys("new\nold\n")
    assert table["note"][:3] == ["new", "old", "–"]
    assert user.analysis.sample.count == 5


@pytest.mark.parametrize(
    ("title", "facts"),
    [
        ("y", {"Mean": "3", "Median": "3", "Maximum": "5", "Standard deviation": "1.58114"}),
        ("residual", {"Minimum": "−1", "Maximum": "1.2", "Values": "5"}),
    ],
)
def test_a_summary_gives_the_spread_and_a_histogram(user, table, title, facts):
    user.open(LINE)
    read = {}

    def look(dialog):
        user.settle()
        dialog.grab()
        user.find("Histogram", QWidget, dialog)
        read.update({name: user.find(name, QLabel, dialog).text() for name in facts})
        dialog.reject()

    user.will(look)
    table.column_menu(title, "Summary…")
    assert read == facts


def test_the_summary_of_a_category_counts_its_levels(user, table):
    user.open("x,y\na,1\nb,3\nb,2\nb,5\n")
    read = []
    user.will(lambda dialog: (user.settle(), read.append(user.reads(dialog)), dialog.reject()))
    table.column_menu("x", "Summary…")
    assert "b\n3\na\n1" in read[0]


def test_the_cursor_beside_an_edited_cell_is_only_an_outline(user, table):
    user.open(LINE)
    table.click(0, "x")
    table.keys("7\n")
    rect = table.view.visualRect(table.view.currentIndex())
    shown = table.view.viewport().grab(rect).toImage()
    assert shown.pixelColor(0, 5) == table.view.inks.accent != shown.pixelColor(4, 5)


def test_a_cell_being_typed_outlasts_a_change_of_theme(user, table):
    user.open(LINE)
    table.click(0, "x")
    table.keys("77")
    user.window.prefer("appearance", "dark")
    user.settle()
    assert table["x"][0] == "77"


def test_headings_typed_into_the_first_row_become_the_names_with_one_click(user, table):
    user.press("Ctrl+N")
    table.keys("y\tage\tprice\n1\t5\t2\n2\t3\t4\n3\t8\t6\n4\t1\t8\n")
    user.click("Use row 1 as the names")
    assert table.titles[:3] == ["y", "age", "price"]
    assert user.analysis.fit.theta == pytest.approx([0, 2, 0], abs=1e-9)


def test_two_typed_columns_are_fitted_with_one_click(user, table):
    user.press("Ctrl+N")
    table.keys("1\t3\n2\t5\n3\t7\n")
    user.click("Predict x2")
    assert user.analysis.fit.theta == pytest.approx([1, 2])


def test_numbers_pasted_into_a_blank_table_keep_the_names_given_to_it(user, table):
    user.press("Ctrl+N")
    table.will_enter("area")
    table.column_menu("x1", "Rename…")
    QApplication.clipboard().setText("1\t5\t2\n2\t3\t4\n3\t8\t5\n4\t1\t9\n")
    table.click(0, "area")
    user.press("Ctrl+V")
    assert table.titles[:3] == ["area", "x2", "y"] and user.analysis.sample.count == 4


def test_a_typed_case_follows_its_renamed_column(user, table):
    user.open(LINE)
    user.type("x", "2.75", user.tab("Predict"))
    table.will_enter("speed")
    table.column_menu("x", "Rename…")
    assert user.find("speed", QLineEdit).text() == "2.75"
