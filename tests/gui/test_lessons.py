"""Recording a lesson by clicks, and following one."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from model.table.amendments import CellEdit
from model.views.data.changes import with_cells, with_name

MARKUP = "<b>x</b> &amp; <img src='a.png'>"


def write(user, text):
    QTest.keyClicks(user.find("The step’s text"), text)


def texts(user):
    return [step.text for step in user.document.project.lesson.steps]


@pytest.fixture
def teacher(newcomer):
    """Has recorded the first window, then a small α with the contours at step 3, then Analyse."""
    newcomer.open()
    newcomer.menu("Lessons", "Record a lesson")
    QTest.keyClicks(newcomer.find("The lesson’s title"), "Houses")
    write(newcomer, "one")
    newcomer.type("Learning rate α", "0.01")
    newcomer.tab("Contour")
    newcomer.choose("Along", "age")
    newcomer.document.scrub(3)
    newcomer.click("Add a step")
    write(newcomer, "two")
    newcomer.workspace("Analyse")
    newcomer.click("Add a step")
    write(newcomer, MARKUP)
    return newcomer


def test_a_recorded_lesson_is_saved_and_plays_back_from_its_start(teacher):
    teacher.click("Done")
    path = teacher.folder / "lesson.thetalab"
    teacher.will_choose_file(path)
    teacher.press("Ctrl+S")
    teacher.open("a,b\n1,2\n2,5\n3,5\n")
    assert not teacher.window.workbench.lesson.isVisible()
    teacher.open(path)
    assert teacher.reads(teacher.window.workbench.lesson).split("\n") == ["Houses", "1 of 3", "one"]
    assert teacher.tab_pane("Cost").isVisible() and teacher.find("Along").currentText() == "area"
    teacher.click("Next")
    assert (teacher.analysis.descent.alpha, teacher.document.iteration) == (0.01, 3)
    assert teacher.tab_pane("Contour").isVisible() and teacher.find("Along").currentText() == "age"
    teacher.press("Ctrl+PgDown")
    assert teacher.find("Analyse").isChecked() and not teacher.find("Next").isEnabled()
    assert not teacher.window.isWindowModified()


def test_a_steps_text_stays_text(teacher):
    teacher.click("Done")
    teacher.click("Next")
    teacher.click("Next")
    label = teacher.find("The step’s text", QLabel)
    assert (label.text(), label.textFormat()) == (MARKUP, Qt.TextFormat.PlainText)


def test_steps_are_moved_and_deleted_and_each_can_be_undone(teacher):
    teacher.click("Move the step earlier")
    assert texts(teacher) == ["one", MARKUP, "two"]
    teacher.click("Delete the step")
    assert texts(teacher) == ["one", "two"]
    assert teacher.tab_pane("Contour").isVisible()
    teacher.click("Undo")
    assert texts(teacher) == ["one", MARKUP, "two"]
    teacher.click("Undo")
    teacher.click("Undo")
    assert texts(teacher) == ["one", "two", ""]


def test_a_step_is_recorded_again_with_its_text(teacher):
    teacher.type("Formula", "area^2")
    teacher.click("Record again")
    first, _, last = teacher.document.project.lesson.steps
    assert last.text == MARKUP
    assert len(last.settings.spec.terms) == len(first.settings.spec.terms) + 1


def test_a_students_own_changes_are_not_lost_by_moving_on(teacher):
    teacher.click("Done")
    teacher.type("Formula", "area^2")
    own = teacher.document.settings
    teacher.click("Restore this step")
    assert teacher.document.settings != own and teacher.window.isWindowModified()
    teacher.click("Undo")
    assert teacher.document.settings == own


def test_a_lesson_can_be_hidden_shown_and_removed(teacher):
    strip = teacher.window.workbench.lesson
    teacher.click("Done")
    teacher.click("Hide the lesson")
    assert not strip.isVisible()
    teacher.menu("Lessons", "Show the lesson")
    assert strip.isVisible()
    teacher.menu("Lessons", "Remove the lesson")
    assert teacher.document.project.lesson is None and not strip.isVisible()


@pytest.mark.parametrize(
    ("answer", "added_terms"),
    [("Record in this step", [0, 0, 1]), ("Add a step", [0, 0, 0, 1]), ("Leave it out", [0, 0, 0])],
)
def test_a_change_after_the_last_step_is_not_dropped_unasked(teacher, answer, added_terms):
    assert "This step shows the window as it is now." in teacher.reads()
    teacher.type("Formula", "area^2")
    assert "The window has changed." in teacher.reads()
    teacher.will_answer(answer)
    teacher.click("Done")
    assert teacher.window.workbench.lesson.isVisible()
    assert ("This step shows" in teacher.reads()) == (answer == "Add a step")
    counts = [len(step.settings.spec.terms) for step in teacher.document.project.lesson.steps]
    assert [count - counts[0] for count in counts] == added_terms


def test_a_new_name_holds_in_every_step_and_a_step_that_drops_an_edit_says_so(teacher):
    document = teacher.document
    teacher.click("Done")
    document.change("", with_name(document.project, "area", "size"))
    teacher.click("Next")
    assert "size" in teacher.analysis.sample.design.inputs
    assert "Undo brings your edits back" not in teacher.reads()
    document.change("", with_cells(document.project, document.table, [CellEdit("size", 0, "1")]))
    teacher.click("Next")
    assert "Undo brings your edits back" in teacher.reads()
