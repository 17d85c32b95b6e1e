import io
import json
import shutil
from dataclasses import fields, replace
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pyarrow as pa
import pytest

from model.analysis import analyse
from model.features.parser import parse_term
from model.project.files import open_project, save_project
from model.project.home import Home
from model.project.journal import Journal
from model.project.recognition import is_project
from model.reading.reader import blank_table, read_table
from model.settings.project import Project
from model.settings.settings import Settings
from model.table.amending import amend
from model.table.amendments import Amendments, CellEdit
from model.table.read_options import ReadOptions
from model.table.table import Column, Kind, Skipped, Style, Table
from tests.model.project.everything import PINS, SETTINGS, described, make
from tests.model.project.version_2 import LESSON, NEWER, WINDOW, make_newer

VERSION_1 = Path(__file__).with_name("version-1.thetalab")
TRAPS = [
    "p,y\n5%,$1\n7%,$2\n",
    "a,y\n1,2\n",
    "a;y\n1.234;2\n2.345;3\n",
    "g,y\nNone,1\nb,2\nB,3\n",
    "a,y\n1,2\n3,4\n5,7\nTotal,13\n",
]


def reopened(project, folder):
    save_project(folder / "work.thetalab", project)
    return open_project(folder / "work.thetalab")


def test_a_project_reopens_to_the_same_numbers_with_its_source_gone(tmp_path):
    project = make(tmp_path)
    save_project(tmp_path / "work.thetalab", project)
    project.table.source.unlink()
    again = open_project(tmp_path / "work.thetalab")
    assert (again.settings, again.pins) == (SETTINGS, PINS)
    assert described(again.table) == described(project.table)
    before, after = (analyse(each.table, each.settings) for each in (project, again))
    assert after.fit.theta.tolist() == before.fit.theta.tolist()
    assert list(map(str, after.notices)) == list(map(str, before.notices))


def test_the_version_1_file_opens_in_every_release():
    """The file is never written again. If this fails, users' projects no longer open."""
    project = open_project(VERSION_1)
    table = project.table
    assert (project.settings, project.pins) == (SETTINGS, PINS)
    assert table.reading == ReadOptions("utf-8", ";", ",", 2, "Flats", True, True, True, True)
    assert (table.name, table.sheets, table.skipped) == ("flats.csv", ("Flats", "Notes"), Skipped(1, 2, 3, 4))
    assert table.source == VERSION_1.resolve().with_name("flats.csv")
    fourth_row = ["4", "unknown", "East", "2024-03-09", "FALSE", "15", "3", "020", "2024-04-04", "190"]
    assert [column.cell_text(3) for column in table.columns] == fourth_row
    assert table.column("code").style == Style(",", former_kind=Kind.NUMBER)
    assert table.column("maybe").undecided.offers[0].changes == {"day_first": True}
    assert "holds “unknown” in row 4" in str(table.notices[0])
    # Rows 2 and 10 are excluded, row 11 has no district, and row 4 is edited.
    size = np.array([50.5, 72, 80, 88, 95, 103, 110, 124, 152])
    district = np.array(list("NNESENSES"))
    price = [120, 166, 190, 214, 236, 241, 275, 309, 372]
    x = np.column_stack([size**0, size, size**2, district == "N", district == "S"])
    assert analyse(table, project.settings).fit.theta == pytest.approx(np.linalg.lstsq(x, price)[0], rel=1e-8)


@pytest.mark.parametrize("text", TRAPS)
def test_the_notices_of_reading_survive(tmp_path, text):
    (tmp_path / "data.csv").write_text(text)
    table = read_table(tmp_path / "data.csv")
    assert described(reopened(Project(table, Settings()), tmp_path).table) == described(table)


def test_a_stored_notice_still_translates_and_goes_when_its_cell_is_mended(tmp_path):
    table = reopened(make(tmp_path), tmp_path).table
    stray = next(notice for notice in table.notices if notice.code == "stray_cells")
    assert "第 4 行" in stray.render(lambda text: "第 {row} 行" if text == "row {row}" else text)
    mended = amend(table, Amendments(edits=(CellEdit("area", 3, "80"),)))
    assert "stray_cells" not in [notice.code for notice in mended.notices]


@pytest.mark.parametrize(("rows", "columns"), [(0, 2), (1, 1), (600_000, 2), (300, 4000)])
def test_every_bit_of_every_number_is_kept(tmp_path, rows, columns):
    random = np.random.default_rng(rows)
    values = random.normal(size=(columns, rows)) * 10.0 ** random.integers(-300, 300, (columns, rows))
    values[random.random(values.shape) < 0.1] = np.nan
    table = Table(tuple(Column(f"c{place}", Kind.NUMBER, held) for place, held in enumerate(values)))
    again = reopened(Project(table, Settings()), tmp_path).table
    assert np.array([column.values for column in again.columns]).tobytes() == values.tobytes()


def test_a_table_typed_from_nothing_is_kept(tmp_path):
    settings = Settings().changed(
        target=parse_term("y"), amendments=Amendments(edits=(CellEdit("x1", 14, '=a\n"b" {c}'),))
    )
    again = reopened(Project(blank_table(), settings), tmp_path)
    assert (again.settings, again.table.source) == (settings, None)


def test_a_project_names_no_folder_above_itself_and_finds_its_source_when_both_move(tmp_path):
    home = tmp_path / "private-name"
    (home / "data").mkdir(parents=True)
    save_project(home / "work.thetalab", make(home / "data"))
    assert b"private-name" not in (home / "work.thetalab").read_bytes()
    moved = home.rename(tmp_path / "shared")
    assert open_project(moved / "work.thetalab").table.source.samefile(moved / "data" / "flats.csv")


def test_plain_libraries_read_a_project(tmp_path):
    save_project(tmp_path / "work.thetalab", make(tmp_path))
    with ZipFile(tmp_path / "work.thetalab") as archive:
        assert json.loads(archive.read("project.json"))["version"] == 2
        values = pa.ipc.open_stream(io.BytesIO(archive.read("values.arrows"))).read_all()
    assert values["price"].to_pylist()[:2] == [120, 151]


def test_a_project_that_was_zipped_again_opens(tmp_path):
    with ZipFile(VERSION_1) as old, ZipFile(tmp_path / "again.thetalab", "w", ZIP_DEFLATED) as new:
        for name in reversed(old.namelist()):
            new.writestr(name, old.read(name))
    assert open_project(tmp_path / "again.thetalab").settings == SETTINGS


def test_a_renamed_project_is_recognised_and_a_data_file_is_not(tmp_path):
    assert is_project(Path(shutil.copy(VERSION_1, tmp_path / "download.zip")))
    assert not is_project(make(tmp_path).table.source)
    assert not is_project(tmp_path / "absent.csv")


def test_a_journal_writes_its_table_once_and_gives_back_the_last_edit(tmp_path):
    project, journal = make(tmp_path), Journal(tmp_path / "journal")
    journal.write(project, "flats", None)
    [table_file] = journal.folder.glob("*.thetalab")
    written, home = table_file.stat(), Home(tmp_path / "own.thetalab", "1 2")
    journal.write(replace(project, settings=SETTINGS.changed(ridge=2.0)), "flats", home)
    assert (table_file.stat().st_ino, table_file.stat().st_mtime_ns) == (written.st_ino, written.st_mtime_ns)
    found, its_home = Journal(journal.folder).read()
    assert (found.settings.penalty.ridge, found.pins, its_home) == (2.0, PINS, home)
    assert found.table.source == project.table.source
    journal.write(Project(blank_table(rows=10), Settings()), "", None)
    assert not table_file.exists()
    assert Journal(journal.folder).read()[0].table.row_count == 10


def test_a_recovery_copy_of_format_1_opens_whole(tmp_path):
    """The folder was written by the first release, and is never written again."""
    found, home = Journal(VERSION_1.with_name("recovery-1")).read()
    assert (found.settings, found.pins) == (SETTINGS, PINS)
    assert described(found.table) == described(open_project(VERSION_1).table)
    # Nothing says which version of its file it came from, so saving over one must ask.
    assert home.path.name == "flats.thetalab"
    assert replace(home, path=VERSION_1).has_changed


def test_every_column_and_table_field_is_in_the_format(tmp_path):
    """These two are written by hand, so a new field must be added to the format."""
    save_project(tmp_path / "work.thetalab", make(tmp_path))
    with ZipFile(tmp_path / "work.thetalab") as archive:
        stored = json.loads(archive.read("project.json"))["table"]
    assert {field.name for field in fields(Table)} <= stored.keys()
    assert {field.name for field in fields(Column)} - stored["columns"][0].keys() == {
        "values",
        "is_named",
        "is_hidden",
    }


@pytest.mark.parametrize("way", ["released", "saved", "recovered"])
def test_all_that_version_2_added_is_kept(tmp_path, way):
    """The released file is never written again. If it fails, users' projects no longer open."""
    if way == "released":
        project = open_project(VERSION_1.with_name("version-2.thetalab"))
    elif way == "saved":
        project = reopened(make_newer(tmp_path), tmp_path)
    else:
        Journal(tmp_path / "journal").write(make_newer(tmp_path), "", None)
        project, _ = Journal(tmp_path / "journal").read()
    assert (project.settings, project.pins, project.lesson) == (NEWER, PINS, LESSON)
    # True equals 1, so their types are compared too.
    assert repr(project.window.choices) == repr(WINDOW.choices)
    assert project.window == WINDOW
    assert project.validation_rows.column("size").values.tolist() == [70, 90]
    assert project.test_rows.column("price").written_text(0) == "$170"
    assert project.table.column("tax").values[0] == pytest.approx(0.1)
