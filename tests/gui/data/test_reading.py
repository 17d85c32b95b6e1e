import pytest
import xlsxwriter
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QTableView

from model.features.scaling import Scaling
from model.features.terms import Name, power
from model.table.amendments import Amendments, CellEdit


def test_the_line_says_how_the_file_was_read(user, table):
    user.open("Results\nx;y\n0,5;1\n1,5;3\n2,5;2\n")
    assert "data.csv" in table.line
    assert "UTF-8, separated by semicolons, decimal comma, header in row 2; skipped" in table.line


def test_a_reading_is_previewed_before_it_is_applied_and_can_be_undone(user, table):
    user.open("2020,2021\n1,2\n2,5\n4,6\n")
    previews = []

    def change(dialog):
        user.settle()
        grid = user.find("Preview", QTableView, dialog)
        previews.append(user.cells(grid))
        user.find("Header row (0 for none)", within=dialog).setValue(0)
        user.settle()
        previews.append(user.cells(grid))
        user.click("OK", dialog)

    user.will(change)
    user.click("Change…")
    assert previews[1]["x1\nnumbers"] == table["x1"] == ["2020", "1", "2", "4"]
    assert previews[0]["2020\nnumbers"] == ["1", "2", "4"]
    user.press("Ctrl+Z")
    assert table.titles[:2] == ["2020", "2021"]


def test_a_reading_that_is_refused_says_why_and_cannot_be_applied(user, table):
    user.open("x,y\n1,2\n2,5\n4,6\n")
    seen = []

    def change(dialog):
        user.find("Header row (0 for none)", within=dialog).setValue(50)
        user.settle()
        accept = dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok)
        seen.append((accept.isEnabled(), "50" in user.reads(dialog)))
        dialog.reject()

    user.will(change)
    user.click("Change…")
    assert seen == [(False, True)]
    assert not user.document.history.count()


def test_pasted_text_can_be_read_with_a_separator_of_ones_own(user, table):
    QApplication.clipboard().setText("x~y\n1~2\n2~5\n4~6\n")
    user.press("Ctrl+Shift+V")

    def change(dialog):
        user.choose("Separator", "another character", dialog)
        user.find("Separator character", within=dialog).setText("~")
        user.settle()
        user.click("OK", dialog)

    user.will(change)
    user.menu("Data", "Change how it is read…")
    assert (user.document.reading.overrides.separator, table["y"]) == ("~", ["2", "5", "6"])


def test_a_workbook_offers_its_sheets_in_the_line(user, table):
    with xlsxwriter.Workbook(path := user.folder / "book.xlsx") as book:
        for name, slope in (("One", 1), ("Two", 2)):
            sheet = book.add_worksheet(name)
            sheet.write_column(0, 0, ["x", 1, 2, 4])
            sheet.write_column(0, 1, ["y", slope, 2 * slope, 4 * slope])
    user.open(path)
    user.choose("Sheet", "Two")
    assert table["y"] == ["2", "4", "8"]
    user.press("Ctrl+Z")
    assert user.find("Sheet").currentText() == "One"
    user.document.edit("", amendments=Amendments(edits=(CellEdit("x", 3, "9"), CellEdit("y", 3, "9"))))
    user.will_answer("Cancel")
    user.choose("Sheet", "Two")
    assert (user.find("Sheet").currentText(), table["y"][:4]) == ("One", ["1", "2", "4", "9"])
    user.will_answer("Open the sheet “Two”")
    user.choose("Sheet", "Two")
    assert table["y"] == ["2", "4", "8"]


def test_reload_keeps_the_features_and_settings_and_names_a_column_that_has_gone(user, table):
    user.open("a,b,y\n1,5,1\n2,3,4\n3,8,9\n4,1,17\n5,2,25\n")
    square = power(Name("a"), 2)
    user.document.edit("", terms=(square, Name("b")), scaling=Scaling.RANGE)
    user.file("a,y\n1,3\n2,9\n3,19\n4,33\n")
    user.press("F5")
    assert (user.document.settings.spec.terms, user.document.settings.scaling) == ((square,), Scaling.RANGE)
    assert "These columns have gone, with their features: b." in user.reads()
    assert user.analysis.fit.theta == pytest.approx([1, 2])
    assert (table.titles[:3], table["y"]) == (["a", "a²", "y"], ["3", "9", "19", "33"])


def test_a_sorted_table_is_sorted_again_after_a_reload_that_shortens_it(user, table):
    user.open("x,y\n3,1\n1,2\n2,4\n0,3\n")
    table.click_title("x")
    user.file("x,y\n9,1\n8,2\n7,4\n")
    user.press("F5")
    user.qtbot.waitUntil(lambda: table["x"] == ["7", "8", "9"])


def test_the_list_of_encodings_shows_the_names_under_each(user, table):
    (path := user.folder / "prices.csv").write_bytes("Ilość,Wartość\n1,2\n2,5\n4,6\n".encode("cp1250"))
    user.open(path)

    def change(dialog):
        user.settle()
        user.choose("Encoding", "Windows-1250 (Central European): Ilość, Wartość", dialog)
        user.click("OK", dialog)

    user.will(change)
    user.click("Change…")
    assert table.titles[:2] == ["Ilość", "Wartość"]
    assert "encoding_guessed" not in [message.code for message in user.document.table.notices]


def test_rows_and_columns_are_swapped_from_the_dialog(user, table):
    user.open("year,2020,2021,2022\nincome,1,2,4\nsaving,3,5,9\n")

    def change(dialog):
        user.click("Swap rows and columns", dialog)
        user.click("OK", dialog)

    user.will(change)
    user.click("Change…")
    assert table["income"] == ["1", "2", "4"]
    assert "rows and columns swapped" in table.line
    assert user.analysis.sample.design.target == Name("saving")
