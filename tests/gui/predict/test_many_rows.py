import csv
from threading import current_thread, main_thread

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from model.export import result_tables as sheets
from model.features.parser import parse_term

# By hand, y = 1 + 2x, and the residuals sum to zero at each x.
DATA = "x,z,y\n1,5,2\n1,3,4\n2,8,\n3,1,6\n3,4,8\n,2,\n5,9,10\n5,2,12\n9,1,\n"


def use(user, *terms):
    user.document.edit("", target=parse_term("y"), terms=tuple(map(parse_term, terms)))
    user.settle()


def choose(user, text):
    user.click("A file")
    user.will_choose_file(user.file(text, "new.csv"))
    user.click("Choose a file…")


def cells(user):
    return user.cells(user.find("Predictions"))


def values(user):
    return [None if text == "–" else float(text) for text in cells(user)["Prediction"]]


def copied():
    return list(csv.DictReader(QApplication.clipboard().text().splitlines(), delimiter="\t"))


@pytest.fixture
def pane(user):
    user.open(DATA)
    use(user, "x")
    return user.tab("Predict")


def test_every_row_of_a_file_gets_a_value_or_a_reason_in_order(user, pane):
    choose(user, "note;x\na;2,5\nb;\nc;40\nd;oops\ne;4\n")
    assert values(user) == [6, None, 81, None, 9]
    notes = cells(user)["Note"]
    assert notes[:2] == ["", "x is missing"]
    assert notes[2].startswith("extrapolation: x is outside")
    assert "Rows: 5 · blank: 2 · extrapolated: 1" in user.reads(pane)
    assert "“oops”" in user.reads(pane)


def test_the_file_follows_the_model_and_is_refused_while_it_lacks_a_column(user, pane):
    choose(user, "x\n2\n4\n")
    use(user)
    assert values(user) == [7, 7]
    use(user, "x", "z")
    assert "no column named “z”" in user.reads(pane)
    assert "Rows:" not in user.reads(pane)
    use(user, "x")
    user.menu("View", "Appearance", "Dark")
    user.settle()
    assert values(user) == [5, 9]


def test_an_offer_of_another_reading_rereads_only_the_file_to_predict(user, pane):
    table = user.document.table
    choose(user, "x,z\n2,1\n4\n3,1\n")
    assert values(user) == [5, None, 7]
    user.click("Only their last cells are missing", pane)
    assert values(user) == [5, 9, 7]
    assert user.document.table is table


def test_reload_follows_a_file_that_changed_or_went(user, pane):
    choose(user, "x\n2\n")
    path = user.file("x\n3\n4\n", "new.csv")
    user.click("Reload", pane)
    assert values(user) == [7, 9]
    path.unlink()
    user.click("Reload", pane)
    assert "does not exist" in user.reads(pane)


def test_a_file_dropped_on_the_pane_is_predicted(user, pane):
    user.click("A file")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(user.file("x\n4\n", "new.csv"))])
    for kind in (QDragEnterEvent, QDropEvent):
        keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(pane.view, kind(QPointF(9, 9), Qt.DropAction.CopyAction, data, *keys))
    user.settle()
    assert values(user) == [9]


def test_rows_that_lack_only_the_target_are_predicted_under_their_numbers(user, pane):
    user.click("More ways to predict")
    user.pick("Rows with no target")
    assert cells(user)["Row"] == ["3", "9"]
    assert values(user) == [5, 19]
    user.click_cell(user.find("Predictions"), 1)
    assert user.document.selected_rows.tolist() == [8]
    user.press("Ctrl+C")
    assert [(row["Row"], float(row["prediction"])) for row in copied()] == [("9", pytest.approx(19))]


def test_saved_predictions_keep_their_row_numbers(user, pane):
    user.click("More ways to predict")
    user.pick("Rows with no target")
    user.will_choose_file(user.folder / "out.csv")
    user.click("Save…", pane)
    saved = list(csv.DictReader((user.folder / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [row["Row"] for row in saved] == ["3", "9"]
    assert [float(row["prediction"]) for row in saved] == pytest.approx([5, 19])


@pytest.mark.parametrize("count", [3, 9000])
def test_copy_takes_every_row_at_full_precision(user, pane, count):
    choose(user, "x\n" + "1.23456789\n" * count)
    user.click("Copy", pane)
    assert [float(row["prediction"]) for row in copied()] == pytest.approx([3.46913578] * count, rel=1e-12)


def test_a_table_with_every_target_says_how_to_add_a_row_to_predict(user):
    user.open("x,y\n1,2\n2,5\n4,6\n")
    pane = user.tab("Predict")
    user.click("More ways to predict")
    user.pick("Rows with no target")
    assert "No row lacks only y" in user.reads(pane)


def test_a_model_with_no_inputs_predicts_each_row_of_any_file(user, pane):
    use(user)
    choose(user, "a,b\n1,2\n3,5\n")
    assert values(user) == [7, 7]


def test_the_arrow_keys_turn_the_pages(user, pane):
    user.find("One case").setFocus()
    user.press("Right")
    assert "Predict every row of a file" in user.reads(pane)
    user.press("Left")
    assert "Predicted y" in user.reads(pane)


def test_rows_to_copy_are_gathered_off_the_windows_thread(user, pane, monkeypatch):
    threads, gather = [], sheets.predictions_table
    monkeypatch.setattr(
        sheets, "predictions_table", lambda *given: threads.append(current_thread()) or gather(*given)
    )
    choose(user, "x\n2\n4\n")
    user.click("Copy", pane)
    assert len(copied()) == 2
    assert [thread is main_thread() for thread in threads] == [False]
