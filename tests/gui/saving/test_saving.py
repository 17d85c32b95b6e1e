import errno
import os
import threading
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QProgressDialog

from gui.base.preferences import recent_files, remember
from model.project.files import open_project, save_project

LINE = "x,y\n0,1\n1,2\n2,5\n3,6\n"


@pytest.fixture
def path(user):
    """Of a project that is saved and has been changed since: it has a pin that the file lacks."""
    user.open(LINE)
    user.will_choose_file(user.folder / "work")
    user.press("Ctrl+S")
    user.press("Ctrl+D")
    return user.folder / "work.thetalab"


@pytest.fixture
def gate(monkeypatch):
    """Holds every save half done until it is set."""
    opened = threading.Event()

    def slow_save(path, project, progress):
        def wait(share):
            while not opened.wait(0.005):
                progress(share)

        save_project(path, project, wait)

    monkeypatch.setattr("gui.actions.saving.save_project", slow_save)
    yield opened
    opened.set()


def test_saved_work_reopens_to_the_same_numbers_with_its_source_gone(user, path):
    user.press("Ctrl+Shift+G")
    assert user.window.isWindowModified()
    user.press("Ctrl+S")
    assert not user.window.isWindowModified()
    assert user.window.windowTitle().startswith("work.thetalab")
    assert recent_files()[0] == path
    before, theta = user.document.project, user.analysis.fit.theta
    (user.folder / "data.csv").unlink()
    user.open()
    user.open(path)
    assert (user.document.settings, user.document.project.pins) == (before.settings, before.pins)
    assert user.analysis.fit.theta.tolist() == theta.tolist()


def test_undoing_back_to_the_saved_state_clears_the_mark(user, path):
    assert user.window.isWindowModified()
    user.press("Ctrl+Z")
    assert not user.window.isWindowModified()


def test_save_as_leaves_the_first_file_and_keeps_a_dot_in_the_name(user, path, tmp_path_factory):
    remember("folder", str(tmp_path_factory.mktemp("elsewhere")))
    user.will_choose_file(user.folder / "run 1.5")
    user.menu("File", "Save as…")
    assert len(open_project(user.folder / "run 1.5.thetalab").pins) == 1
    assert not open_project(path).pins


@pytest.mark.parametrize(
    ("answer", "pins", "stays"), [("Save", 1, False), ("Don’t save", 0, False), ("Cancel", 0, True)]
)
def test_quitting_asks_about_unsaved_work(user, path, answer, pins, stays):
    asked = user.will_answer(answer)
    user.press("Ctrl+Q")
    assert "work.thetalab" in asked[0]
    assert (len(open_project(path).pins), user.window.isVisible()) == (pins, stays)


def test_starting_on_other_data_asks_first(user, path):
    user.will_answer("Cancel")
    user.press("Ctrl+N")
    assert user.document.path == path
    user.will_answer("Save")
    user.press("Ctrl+N")
    assert user.document.path is None
    assert len(open_project(path).pins) == 1


def test_backing_out_of_the_file_dialog_keeps_the_window_and_the_work(user):
    user.open(LINE)
    user.press("Ctrl+D")

    def answer(box):
        user.will(lambda dialog: dialog.reject())
        user.click("Save", box)

    user.will(answer)
    user.press("Ctrl+Q")
    assert user.window.isVisible()
    assert user.window.isWindowModified()


def test_a_failed_save_is_told_and_drops_nothing(user, path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "")

    def answer(box):
        user.click("Save", box)
        told.append(user.will_answer("OK"))

    before, told = path.read_bytes(), []
    monkeypatch.setattr(os, "fsync", full)
    user.will(answer)
    user.press("Ctrl+Q")
    assert "the disk is full" in told[0][0]
    assert (path.read_bytes(), user.window.isVisible(), user.window.isWindowModified()) == (
        before,
        True,
        True,
    )


def test_an_edit_during_a_save_stays_marked_as_unsaved(user, path, gate):
    user.window.saver.save()
    user.document.edit("", ridge=2.0)
    gate.set()
    user.settle()
    assert open_project(path).settings.penalty.ridge == 0
    assert user.window.isWindowModified()


def test_quitting_waits_for_a_save_in_progress(user, path, gate):
    user.window.saver.save()
    user.window.close()
    assert user.window.isVisible()
    gate.set()
    user.settle()
    assert not user.window.isVisible()
    assert len(open_project(path).pins) == 1


def test_a_long_save_can_be_stopped_and_leaves_the_old_file(user, path, gate, qtbot):
    before = path.read_bytes()
    user.window.saver.save()
    qtbot.waitUntil(lambda: bool(user.window.findChild(QProgressDialog)))
    user.click("Stop", user.window.findChild(QProgressDialog))
    assert path.read_bytes() == before
    assert user.window.isWindowModified()


def test_a_save_by_another_program_is_not_silently_replaced(user, path):
    theirs = open_project(path)
    save_project(path, replace(theirs, settings=theirs.settings.changed(ridge=9.0)))
    os.utime(path, (1, 1))
    user.will_answer("Cancel")
    user.press("Ctrl+S")
    assert open_project(path).settings.penalty.ridge == 9
    user.will_answer("Replace")
    user.press("Ctrl+S")
    assert open_project(path).settings.penalty.ridge == 0


def test_opening_the_file_that_is_being_edited_shows_what_was_just_saved(user, path):
    edited = user.document.project
    assert user.window.isWindowModified()
    user.will_answer("Save")
    user.open(path)
    user.settle()
    for project in (user.document.project, open_project(path)):
        assert (project.settings, project.pins) == (edited.settings, edited.pins)
    assert user.document.project.table is not edited.table
    assert not user.window.isWindowModified()
