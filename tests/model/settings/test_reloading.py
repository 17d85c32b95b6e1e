import numpy as np
import pytest

from model.features.terms import Name, power
from model.reading.reader import read_pasted
from model.settings.errors import ErrorKind
from model.settings.project import Pin, Project
from model.settings.reloading import carried_over, reloaded
from model.settings.settings import Settings
from model.settings.window import Lesson, LessonStep, WindowState
from model.table.amending import amend
from model.table.amendments import Amendments, CellEdit
from model.table.row_set import RowSet

OLD = read_pasted("a,b,town,y\n1,5,Oslo,2\n2,7,Rome,3\n3,8,Oslo,9\n")
CHOSEN = Settings().changed(target=Name("y"), terms=(Name("a"), Name("b"), power(Name("b"), 2)))
CHANGED = CHOSEN.changed(
    excluded=RowSet.of(np.array([0, 1, 0], bool)),
    amendments=Amendments(edits=(CellEdit("a", 2, "4"),)),
)


def test_features_of_a_column_that_has_gone_are_dropped_and_the_column_is_named():
    settings, (notice,) = carried_over(CHOSEN, OLD, read_pasted("a,town,y\n1,Oslo,2\n2,Rome,3\n3,Oslo,9\n"))
    assert settings.spec.terms == (Name("a"),)
    assert str(notice).endswith(": b.")


def test_exclusions_and_edits_stay_when_rows_are_added_below():
    longer = read_pasted("a,b,town,y\n1,5,Oslo,2\n2,7,Rome,3\n3,8,Oslo,9\n4,1,Bern,7\n")
    assert carried_over(CHANGED, OLD, longer) == (CHANGED, [])


def test_exclusions_and_edits_follow_their_rows():
    shuffled = read_pasted("a,b,town,y\n9,9,Bern,9\n3,8,Oslo,9\n1,5,Oslo,2\n2,7,Rome,3\n")
    settings, notices = carried_over(CHANGED, OLD, shuffled)
    assert settings.spec.excluded.mask(4).tolist() == [False, False, False, True]
    assert settings.amendments.edits == (CellEdit("a", 1, "4"),)
    assert notices == []


def test_exclusions_and_edits_never_land_on_other_rows():
    altered = read_pasted("a,b,town,y\n1,5,Oslo,2\n2,7,Bern,3\n3,8,Oslo,8\n")
    settings, (notice,) = carried_over(CHANGED, OLD, altered)
    assert settings == CHOSEN
    assert "2 rows (2, 3)" in str(notice)


def test_of_repeated_rows_the_same_one_stays_excluded():
    second = CHOSEN.changed(excluded=RowSet.of(np.array([0, 0, 1], bool)))
    old, new = "1,2,3\n4,5,6\n1,2,3\n", "7,7,7\n1,2,3\n4,5,6\n1,2,3\n"
    settings, _ = carried_over(second, read_pasted("a,b,y\n" + old), read_pasted("a,b,y\n" + new))
    assert settings.spec.excluded.mask(4).tolist() == [False, False, False, True]


def test_every_role_of_a_column_that_has_gone_is_given_up_and_named():
    chosen = CHOSEN.changed(
        weights=Name("b"),
        absorbed=("town",),
        baselines=(("town", "Rome"),),
        errors_kind=ErrorKind.CLUSTER,
        cluster="town",
        searched=frozenset(CHOSEN.spec.terms),
    )
    assert carried_over(chosen, OLD, OLD) == (chosen, [])
    settings, notices = carried_over(chosen, OLD, read_pasted("a,y\n1,2\n2,3\n3,9\n"))
    assert settings == CHOSEN.changed(terms=(Name("a"),), searched=frozenset([Name("a")]))
    assert [message.code for message in notices] == ["columns_gone", "weights_gone", "cluster_gone"]


def test_the_exclusions_of_lessons_and_pinned_curves_follow_their_rows_too():
    window = WindowState(curves=(CHANGED,))
    lesson = Lesson("", (LessonStep("", CHANGED, window),))
    shuffled = read_pasted("a,b,town,y\n2,7,Rome,3\n3,8,Oslo,9\n1,5,Oslo,2\n")
    project, _ = reloaded(Project(OLD, CHANGED, test_rows=OLD, lesson=lesson, window=window), shuffled)
    (step,) = project.lesson.steps
    assert project.settings == step.settings == step.window.curves[0] == project.window.curves[0] != CHANGED
    assert project.test_rows is OLD


@pytest.mark.parametrize(("header", "name"), [("a,size,town,y", "size"), ("A,B,Town,Y", "B")])
def test_a_heading_renamed_in_the_file_is_followed(header, name):
    new = read_pasted(f"{header}\n9,9,Bern,9\n1,5,Oslo,2\n2,7,Rome,3\n3,8,Oslo,9\n")
    project, (notice,) = reloaded(Project(OLD, CHANGED, (Pin("pin", CHANGED),), test_rows=OLD), new)
    assert project.settings.spec.terms[1:] == (Name(name), power(Name(name), 2))
    assert project.settings.amendments == Amendments(edits=(CellEdit(header[0], 3, "4"),))
    assert project.pins[0].settings == project.settings
    assert list(project.test_rows.by_name) == header.split(",")
    assert notice.code == "columns_renamed"


def test_a_name_given_in_the_window_outlasts_a_new_heading_and_other_values_are_another_column():
    own = CHOSEN.renamed({"b": "mine"}, Amendments(renamed=(("b", "mine"),)))
    project, _ = reloaded(Project(OLD, own), read_pasted("a,c,town,y\n1,5,Oslo,2\n2,7,Rome,3\n3,8,Oslo,9\n"))
    assert (project.settings.spec, project.settings.amendments.renamed) == (own.spec, (("c", "mine"),))
    _, (notice,) = reloaded(
        Project(OLD, own), read_pasted("a,c,town,y\n1,0,Oslo,2\n2,1,Rome,3\n3,8,Oslo,9\n")
    )
    assert notice.code == "columns_gone"


def test_a_pin_does_not_lose_its_exclusion_unremarked():
    altered = read_pasted("a,b,town,y\n1,5,Oslo,2\n2,7,Bern,3\n3,8,Oslo,9\n")
    _, (notice,) = reloaded(Project(OLD, CHOSEN, (Pin("pin", CHANGED),)), altered)
    assert notice.code == "kept_rows_changed"


def test_a_typed_row_that_the_file_now_has_counts_once():
    rows = {3: ("4", "1", "Bern", "7"), 4: ("1", "5", "Oslo", "2")}
    edits = (
        CellEdit(name, row, text) for row in rows for name, text in zip(OLD.by_name, rows[row], strict=True)
    )
    longer = read_pasted("a,b,town,y\n4,1,Bern,7\n1,5,Oslo,2\n2,7,Rome,3\n3,8,Oslo,9\n")
    settings, _ = carried_over(CHOSEN.changed(amendments=Amendments(edits=tuple(edits))), OLD, longer)
    assert amend(longer, settings.amendments).column("a").values.tolist() == [4, 1, 2, 3, 1]
