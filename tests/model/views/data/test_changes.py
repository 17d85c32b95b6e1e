import numpy as np
import pytest

from model.analysis import analyse
from model.base.messages import Refusal
from model.export.cell_copying import pasted_cells, pasted_edits, without_headings
from model.features.terms import Call, Category, Name, product
from model.project.files import open_project, save_project
from model.reading.reader import blank_table, read_pasted
from model.settings.project import Pin, Project
from model.settings.settings import Settings
from model.table.amending import amend
from model.table.amendments import CellEdit
from model.views.data import changes

TABLE = read_pasted("a,b,y\n1,1,1\n2,2,3\n3,1,2\n4,2,7\n5,1,6\n")
A, B, Y = Name("a"), Name("b"), Name("y")


def amended(project):
    return amend(project.table, project.settings.amendments)


def typed(project, *edits):
    for edit in edits:
        project = changes.with_cells(project, amended(project), [CellEdit(*edit)])
    return project


@pytest.mark.parametrize("seed", range(8))
def test_an_edit_that_is_accepted_never_breaks_the_table_even_if_the_table_lags(seed):
    random = np.random.default_rng(seed)
    project = changes.with_column(Project(TABLE if seed % 2 else blank_table("aby"), Settings()), "new")
    lagging, accepted = amended(project), 0
    for _ in range(25):
        text = str(random.choice(["1", "2.5", "", "word", "2024-01-31", "TRUE", "NA"]))
        edit = CellEdit(str(random.choice(["a", "new"])), int(random.integers(7)), text)
        try:
            project = changes.with_cells(project, lagging, [edit])
        except Refusal:
            continue
        accepted += 1
        table = amended(project)
        if text == "word":
            assert table.column(edit.column).cell_text(edit.row) == text
    assert accepted


def test_mending_a_slip_in_the_first_cell_makes_the_column_numbers_again():
    project = typed(Project(blank_table(), Settings()), ("y", 0, "l0"), ("y", 1, "2"), ("y", 0, "10"))
    assert amended(project).column("y").values.tolist() == [10, 2]


def test_a_typed_table_is_saved_and_opened_with_its_cells(tmp_path):
    project = typed(Project(blank_table(), Settings()), ("y", 0, "4"), ("x1", 1, "2"))
    save_project(tmp_path / "typed.thetalab", project)
    opened = amended(open_project(tmp_path / "typed.thetalab"))
    assert (opened.row_count, opened.column("x1").cell_text(1)) == (2, "2")
    assert changes.is_typed_in(opened)


def test_renaming_changes_no_fit_of_the_settings_or_of_a_pin():
    settings = Settings().changed(
        target=Call("log", Y), terms=(A, product(A, Category("b")), B), switched_off=frozenset({B})
    )
    before = typed(
        Project(TABLE, settings, (Pin("old", Settings().changed(target=Y, terms=(B,))),)), ("b", 0, "2")
    )
    after = changes.with_name(changes.with_name(before, "b", "y2"), "y", "b")
    assert list(amended(after).by_name) == ["a", "y2", "b"]
    for one, other in ((before.settings, after.settings), (before.pins[0].settings, after.pins[0].settings)):
        assert analyse(TABLE, one).fit.theta.tolist() == analyse(TABLE, other).fit.theta.tolist()


def test_a_pin_made_before_a_column_was_added_is_untouched_by_its_renaming():
    project = changes.with_column(Project(TABLE, Settings(), (Pin("old", Settings()),)), "new")
    assert changes.with_name(project, "new", "newer").pins == project.pins


@pytest.mark.parametrize("name", ["y", " "])
def test_a_name_that_is_taken_or_empty_is_refused(name):
    with pytest.raises(Refusal):
        changes.with_name(Project(TABLE, Settings()), "a", name)


def test_a_value_that_no_cell_holds_cannot_be_declared_missing():
    with pytest.raises(Refusal, match="No cell of “a” holds “-200”"):
        changes.with_missing(Project(TABLE, Settings()), "a", "-200")


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("1\t2\r\n3\t\r\n", [["1", "2"], ["3", ""]]),
        ("1\n\n3", [["1"], [""], ["3"]]),
        ('"two\nlines"\t"a ""b"""', [["two\nlines", 'a "b"']]),
        ('"open\t1\n2\t3', [['"open', "1"], ["2", "3"]]),
        ("'=A1\t'tis", [["=A1", "'tis"]]),
    ],
)
def test_pasted_text_is_split_as_a_spreadsheet_joined_it(text, cells):
    assert pasted_cells(text) == cells


def test_a_pasted_comma_is_decimal_where_the_system_writes_it_so():
    edits = pasted_edits([["1,234"]], TABLE.columns, np.array([0]), decimal=",")
    assert (
        amended(changes.with_cells(Project(TABLE, Settings()), TABLE, edits)).column("a").values[0] == 1.234
    )


def test_a_paste_wider_than_the_table_is_refused():
    with pytest.raises(Refusal, match="need 4 columns"):
        pasted_edits([list("1234")], TABLE.columns, np.array([0]))


def test_the_names_of_copied_columns_are_not_pasted_as_data():
    assert without_headings([["a", "b"], ["1", "2"]], TABLE.columns) == [["1", "2"]]
