import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from gui.actions import recovery
from gui.shell.main_window import MainWindow
from model.project.files import open_project, save_project
from model.project.journal import Journal

LINE = "x,y\n0,1\n1,2\n2,5\n3,6\n"
CRASH = """
import os, pathlib, sys
from PySide6.QtWidgets import QApplication
from gui.actions import recovery
from gui.state.document import Document
from model.settings.project import Project
from model.settings.settings import Settings
from model.reading.reader import read_table

source, folder = map(pathlib.Path, sys.argv[1:])
recovery.recovery_folder, recovery.AUTOSAVE_MS = lambda: folder, 0
app = QApplication([])
document = Document()
keeping = recovery.Recovery(None, document, lambda: None)
document.open(Project(read_table(source), Settings()))
document.edit("", ridge=2.5)
while not any(folder.glob("*/choices.json")):
    app.processEvents()
os._exit(9)
"""


@pytest.fixture(autouse=True)
def folder(private_home, monkeypatch):
    monkeypatch.setattr(recovery, "AUTOSAVE_MS", 0)
    monkeypatch.setattr(recovery, "recovery_folder", lambda: private_home / "recovery")
    return private_home / "recovery"


@pytest.fixture(scope="module")
def wreck(tmp_path_factory):
    """What a process left when it died with unsaved work. Its data file has gone too."""
    place = tmp_path_factory.mktemp("crash")
    (place / "lost.csv").write_text(LINE)
    command = [sys.executable, "-c", CRASH, place / "lost.csv", place / "recovery"]
    assert subprocess.run(command, cwd=Path(__file__).parents[3], timeout=120).returncode == 9
    (place / "lost.csv").unlink()
    return place / "recovery"


@pytest.fixture
def crashed(wreck, folder):
    shutil.copytree(wreck, folder)


def start(user, answer):
    asked = user.will_answer(answer)
    user.window.saver.offer_recovery()
    user.settle()
    return asked


def kept(folder):
    return [Journal(choices.parent).read()[0] for choices in folder.glob("*/choices.json")]


def test_the_next_start_offers_the_unsaved_work_back(crashed, user, folder):
    assert "lost.csv" in start(user, "Recover")[0]
    assert (user.document.settings.penalty.ridge, user.analysis.sample.count) == (2.5, 4)
    assert user.window.isWindowModified()
    assert len(kept(folder)) == 1
    user.will_choose_file(user.folder / "found")
    user.press("Ctrl+S")
    assert open_project(user.folder / "found.thetalab").settings.penalty.ridge == 2.5
    assert not kept(folder)


def test_work_is_offered_again_until_it_is_discarded(crashed, user, folder):
    assert start(user, "Cancel")
    assert len(kept(folder)) == 1
    assert start(user, "Discard")
    assert not list(folder.iterdir())
    assert not user.document.is_open


def test_a_damaged_copy_is_told_of_and_kept(crashed, user, folder):
    [table] = folder.glob("*/*.thetalab")
    table.write_bytes(b"")
    user.will_answer("Recover")
    user.window.saver.offer_recovery()
    told = user.will_answer("OK")
    user.settle()
    assert "damaged" in told[0]
    assert table.exists()


def test_the_copy_follows_each_edit_and_goes_when_the_window_closes(user, folder, qtbot):
    user.open(LINE)
    assert not kept(folder)
    for count, keys in enumerate(("Ctrl+Shift+G", "Ctrl+Shift+N"), 1):
        user.press(keys)
        user.press("Ctrl+D")
        qtbot.waitUntil(lambda count=count: [len(project.pins) for project in kept(folder)] == [count])
    user.will_answer("Don’t save")
    user.press("Ctrl+Q")
    assert not list(folder.iterdir())


def test_a_second_window_neither_offers_nor_removes_the_first_ones_copy(user, folder, qtbot):
    user.open(LINE)
    user.press("Ctrl+D")
    qtbot.waitUntil(lambda: len(kept(folder)) == 1)
    asked = user.will_answer("Discard")
    other = MainWindow()
    other.saver.offer_recovery()
    other.document.open(user.document.project)
    other.document.edit("", ridge=1.0)
    qtbot.waitUntil(lambda: len(kept(folder)) == 2)
    other.document.history.setClean()
    other.close()
    other.deleteLater()
    assert not asked
    assert [project.settings.penalty.ridge for project in kept(folder)] == [0]


def test_the_user_is_told_when_no_copy_can_be_kept(user, folder, qtbot):
    folder.write_text("a file in the folder's place")
    user.open(LINE)
    user.press("Ctrl+Shift+G")
    qtbot.waitUntil(lambda: "No recovery copy can be kept" in user.reads())
    assert QApplication.activeModalWidget() is None


def test_recovered_work_asks_before_it_replaces_another_windows_save(user, folder, qtbot):
    path = user.folder / "shared.thetalab"
    user.open(LINE)
    user.will_choose_file(path)
    user.press("Ctrl+S")
    # The other window saves first, and this one goes on editing until it crashes.
    theirs = open_project(path)
    save_project(path, replace(theirs, settings=theirs.settings.changed(ridge=19.0)))
    user.press("Ctrl+D")
    qtbot.waitUntil(lambda: len(kept(folder)) == 1)
    shutil.copytree(next(folder.glob("*/")), folder / "crashed")
    user.press("Ctrl+Z")
    start(user, "Recover")
    assert len(user.document.project.pins) == 1
    asked = user.will_answer("Cancel")
    user.press("Ctrl+S")
    assert "changed by another window" in asked[0]
    assert open_project(path).settings.penalty.ridge == 19
