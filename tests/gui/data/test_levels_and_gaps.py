import threading

import numpy as np
import pytest
from PySide6.QtWidgets import QListWidget

from model.features.parser import parse_term
from model.features.spec import Gaps
from model.features.terms import Name
from model.views.data import changes

TOWNS = "g,y\nCentre,1\nCENTRE,2\nCentre,3\nNorth,7\nEast,9\nEast,11\n"


def test_levels_that_differ_in_case_are_merged_from_their_notice(user, table):
    user.open(TOWNS)
    user.click("Merge them")
    assert table["g"][:3] == ["Centre"] * 3
    assert table["fitted"][:3] == ["2.000"] * 3


def test_levels_are_merged_from_the_column_menu_and_can_be_separated_again(user, table):
    user.open(TOWNS)

    def merge(dialog):
        user.settle()
        levels = user.find("Levels", QListWidget, dialog)
        for place in (2, 3):
            user.click_cell(levels, place)
        user.type("New name", "Outer", dialog)

    user.will(merge)
    table.column_menu("g", "Merge levels…")
    assert table["g"][3:] == ["Outer"] * 3
    assert float(table["fitted"][3]) == pytest.approx(9)
    table.column_menu("g", "Separate again", "East, North → Outer")
    assert table["g"][3:] == ["North", "East", "East"]


def test_filled_cells_show_what_they_were_filled_with(user, table):
    user.open("x,g,y\n1,a,1\n,b,2\n3,,4\n8,a,5\n4,b,9\n2,a,\n7,,3\n")
    user.document.edit("", terms=(Name("x"), Name("g"), parse_term("x^2")), gaps=Gaps.FILL)
    user.settle()
    assert (table["x"][1], table["x²"][1], table["g"][2]) == ("4", "16", "was missing")
    assert "filled with 4" in table.tip(1, "x")
    assert "level of its own" in table.tip(2, "g")
    assert table["y"][5] != table["y"][4] and "filled" not in table.tip(5, "y")


def test_weights_and_absorbed_categories_are_named_and_the_fitted_values_include_them(user, table):
    rows = [(1, "a", 1, 2), (2, "a", 2, 5), (4, "a", 1, 6), (1, "b", 3, 9), (3, "b", 1, 14), (5, "b", 2, 15)]
    user.open("x,g,w,y\n" + "".join(",".join(map(str, row)) + "\n" for row in rows) + "6,b,1,\n6,c,1,\n")
    user.document.edit("", terms=(Name("x"),), absorbed=("g",), weights=parse_term("1/w"))
    user.settle()
    design = np.array([[x, g == "a", g == "b"] for x, g, _, _ in [*rows, (6, "b", 1, 0)]], float)
    roots, y = np.array([[w**-0.5, y] for _, _, w, y in rows]).T
    theta = np.linalg.lstsq(design[:6] * roots[:, None], y * roots)[0]
    assert list(map(float, table["fitted"][:7])) == pytest.approx(design @ theta, abs=0.01)
    assert table["fitted"][7] == ""
    assert float(table["1/w"][1]) == 0.5


def test_a_term_that_gives_dates_shows_dates(user, table):
    user.open("day,y\n1955-01-01,1\n1955-03-01,2\n1955-06-01,4\n")
    user.document.edit("", terms=(parse_term("max(day, 1955-02-01)"),))
    user.settle()
    assert table[table.titles[1]] == ["1955-02-01", "1955-03-01", "1955-06-01"]


def test_a_change_of_type_can_be_stopped_and_made_again(user, table, monkeypatch):
    user.open("x,y\n1,1\n2,3\n1,2\n")
    stopped, amend = threading.Event(), changes.amend

    def slow(*arguments):
        stopped.wait(10)
        return amend(*arguments)

    monkeypatch.setattr(changes, "amend", slow)
    with monkeypatch.context() as impatient:
        impatient.setattr(user, "settle", lambda: None)
        table.column_menu("x", "Type", "Text (a category)")
    user.document.stop()
    stopped.set()
    user.settle()
    assert not user.document.history.count()
    table.column_menu("x", "Type", "Text (a category)")
    assert user.document.table.column("x").kind == "text"
