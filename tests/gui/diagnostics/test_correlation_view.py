import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from model.features.terms import Name
from tests.gui.user import LEFT, NO_KEYS

DATA = "weak,strong,y\n2,1,1\n1,2,2\n3,4,3\n2,3,4\n"


def pixel(view, line, column):
    return view.plot.canvas.mapFromScene(view.grid.mapToScene(view.grid.cell(line, column).center()))


def click(user, view, line, column):
    QTest.mouseClick(view.plot.canvas.viewport(), LEFT, NO_KEYS, pixel(view, line, column))
    user.settle()


def test_a_click_takes_a_column_out_and_another_puts_it_back(user):
    user.open(DATA)
    view = user.tab("Correlation")
    click(user, view, 1, 0)
    assert user.analysis.settings.spec.active_terms == (Name("weak"),)
    assert view.grid.names == ["y", "strong", "weak"] and view.grid.heat_map.in_model == (False, False, True)
    click(user, view, 0, 1)
    assert user.analysis.settings.spec.active_terms == (Name("weak"), Name("strong"))
    click(user, view, 0, 0)
    assert user.document.history.count() == 2


def test_the_keyboard_switches_a_column_too(user):
    user.open(DATA)
    view = user.tab("Correlation")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Space):
        QTest.keyClick(view.plot.canvas, key)
    user.settle()
    assert user.analysis.settings.spec.active_terms == (Name("strong"),)


def test_hovering_gives_the_correlation_and_what_a_click_does(user):
    user.open(DATA)
    view = user.tab("Correlation")

    def reads_the_cell():
        QTest.mouseMove(view.plot.canvas.viewport(), pixel(view, 1, 0) + QPoint(3, 3))
        QTest.mouseMove(view.plot.canvas.viewport(), pixel(view, 1, 0))
        assert "strong and y\nr = 0.8000, from 4 rows\nClick to take out strong" in user.reads(view)

    user.qtbot.waitUntil(reads_the_cell)


def test_with_many_columns_it_says_how_many_it_shows(user):
    values = np.random.default_rng(0).normal(size=(80, 61)).round(3)
    values[:, 60] -= 9 * values[:, 41]
    header = ",".join([*(f"x{number}" for number in range(60)), "y"])
    user.open("\n".join([header, *(",".join(map(str, row)) for row in values)]))
    view = user.tab("Correlation")
    last = view.grid.count - 1
    assert f"the {last} of 60 most related to y" in user.reads(view)
    assert view.grid.names[1] == "x41" and view.grid.rect().contains(view.grid.cell(last, last))


def test_a_lone_column_has_nothing_to_compare_with(user):
    user.open("y\n1\n2\n4\n")
    assert "no other number column" in user.reads(user.tab("Correlation"))
