import errno
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from model.base.messages import Refusal
from model.base.progress import Cancelled
from model.project.files import open_project, save_project
from tests.model.project.everything import make

ROOT = Path(__file__).parents[3]
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and links")


@pytest.fixture(params=["nameless draft", "named draft"])
def saved(tmp_path, request, monkeypatch):
    """The path of a saved project, and a changed project to save over it."""
    if request.param == "named draft":
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    project = make(tmp_path)
    save_project(tmp_path / "work.thetalab", project)
    return tmp_path / "work.thetalab", replace(project, pins=())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def failing(error):
    def fail(*arguments):
        raise error

    return fail


def test_a_cancelled_save_leaves_the_folder_as_it_was(saved, tmp_path):
    before = contents(tmp_path)
    with pytest.raises(Cancelled):
        save_project(*saved, failing(Cancelled()))
    assert contents(tmp_path) == before


def test_a_full_disk_is_named_and_leaves_the_folder_as_it_was(saved, tmp_path, monkeypatch):
    before = contents(tmp_path)
    monkeypatch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(Refusal, match="the disk is full"):
        save_project(*saved)
    assert contents(tmp_path) == before


def test_a_read_only_folder_is_named_and_stays_as_it_was(saved, tmp_path, monkeypatch):
    before = contents(tmp_path)
    # Permissions do not bind root, so the system's answer is played instead.
    monkeypatch.setattr(os, "open", failing(PermissionError(errno.EACCES, "Permission denied")))
    with pytest.raises(Refusal, match="read-only"):
        save_project(*saved)
    assert contents(tmp_path) == before


def test_a_process_that_dies_in_the_middle_of_a_save_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "work.thetalab"
    save_project(path, make(tmp_path))
    before = contents(tmp_path)
    program = (
        "import os, sys, pathlib; from model.project.files import *; path = pathlib.Path(sys.argv[1]);"
        "save_project(path, open_project(path), lambda share: os._exit(9))"
    )
    assert subprocess.run([sys.executable, "-c", program, path], cwd=ROOT).returncode == 9
    assert path.read_bytes() == before[path.name]
    if sys.platform == "linux":
        assert contents(tmp_path) == before


@on_posix
def test_saving_keeps_the_permissions_and_follows_a_link(saved, tmp_path):
    path, changed = saved
    path.chmod(0o640)
    (link := tmp_path / "link.thetalab").symlink_to(path)
    save_project(link, changed)
    assert link.is_symlink()
    assert path.stat().st_mode & 0o777 == 0o640
    assert open_project(path).pins == ()


@on_posix
@pytest.mark.parametrize("make_link", [Path.symlink_to, Path.hardlink_to])
def test_a_project_is_never_saved_over_its_data_file_under_any_name(tmp_path, make_link):
    project = make(tmp_path)
    make_link(tmp_path / "alias.thetalab", project.table.source)
    before = contents(tmp_path)
    for path in (project.table.source, tmp_path / "alias.thetalab"):
        with pytest.raises(Refusal, match="not overwritten"):
            save_project(path, project)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("name", "code"), [("absent/a.thetalab", "no_folder"), (".", "not_a_file")])
def test_a_place_that_cannot_hold_a_file_is_refused(tmp_path, name, code):
    with pytest.raises(Refusal) as caught:
        save_project(tmp_path / name, make(tmp_path))
    assert caught.value.message.code == code
