import numpy as np

from model.reading.reader import read_pasted
from model.settings.project import Project
from model.settings.reloading import reloaded
from model.settings.settings import Settings
from model.table.amending import amend
from model.table.amendments import Amendments, CellEdit
from model.table.table import Column, Kind, Style, Table

EDITED = Settings(amendments=Amendments(edits=(CellEdit("x", 1, "8"),)))


def after_reload(old, text):
    project, notices = reloaded(Project(old, EDITED), read_pasted(text))
    assert not notices
    return amend(project.table, project.settings.amendments).column("x").values.tolist()


def test_a_project_that_counts_in_percent_still_does_after_a_reload():
    x = Column("x", Kind.NUMBER, np.array([5.0, 7]), style=Style(unit="%"))
    old = Table((x, Column("y", Kind.NUMBER, np.array([1.0, 2]))))
    assert after_reload(old, "x,y\n5%,1\n7%,2\n9.5%,3\n") == [5, 8, 9.5]


def test_a_new_row_on_another_scale_does_not_change_what_a_column_counts():
    old = read_pasted("x,y\n5万,1\n7万,2\n")
    assert after_reload(old, "x,y\n5万,1\n7万,2\n9000,3\n1.2亿,4\n") == [5, 8, 0.9, 12_000]
