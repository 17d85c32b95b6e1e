"""Two ordinary jobs from start to finish, on made-up files shaped like a wage survey and a panel."""

import numpy as np
import statsmodels.api as sm
from PySide6.QtWidgets import QApplication

from model.base.figures import figure
from tests.gui.statistics.test_statistics_panes import csv
from tests.gui.test_features import select

MOST_ACTIONS = 15


def three_wage_models(user):
    user.workspace("Analyse")
    user.choose("Target", "lwage")
    user.type("Formula", "educ + exper")
    user.pick("Use only these 2")
    user.tab("Statistics")
    user.choose("Standard errors", "Robust errors, HC1")
    for term in ("exper^2", "female"):
        user.click("Pin model")
        user.type("Formula", term)
    pane = user.tab("Compare")
    user.choose("Layout", "Table of models")
    user.click("Copy the table of models")
    return pane


def person_and_year_effects(user):
    user.workspace("Analyse")
    user.type("Formula", "married + union")
    user.pick("Use only these 2")
    select(user, "nr", "year")
    user.click("More…")
    user.pick("Absorb (fixed effects)")
    pane = user.tab("Statistics")
    user.choose("Standard errors", "Clustered errors")
    return pane


def test_three_log_wage_models_with_robust_errors_become_one_table(user):
    random = np.random.default_rng(0)
    educ, exper, female = (random.integers(*span, 300) for span in ((8, 19), (0, 40), (0, 2)))
    lwage = 0.08 * educ + 0.04 * exper - 0.0007 * exper**2 - 0.3 * female + random.normal(0, educ / 30)
    others = {name: random.integers(0, 2, 300) for name in ("married", "south", "west", "trade")}
    user.open(
        csv(
            wage=np.exp(lwage), educ=educ, exper=exper, female=female, **others, lwage=lwage, expersq=exper**2
        )
    )
    pane = three_wage_models(user)
    assert user.actions <= MOST_ACTIONS
    _, *columns = user.cells(pane.model_table.grid).values()
    x = np.column_stack([np.ones(300), educ, exper, exper**2, female])
    for size, cells in zip((3, 4, 5), columns, strict=True):
        expected = sm.OLS(lwage, x[:, :size]).fit(cov_type="HC1")
        assert [cell.rstrip("*") for cell in cells[: 2 * size : 2]] == list(map(figure, expected.params))
        assert cells[1 : 2 * size : 2] == [f"({figure(error)})" for error in expected.bse]
        assert "robust (HC1)" in cells
    assert columns[2][8] in QApplication.clipboard().mimeData().html()


def test_person_and_year_effects_are_absorbed_and_errors_clustered_by_person(user):
    random = np.random.default_rng(0)
    person, year = np.repeat(np.arange(60), 8), np.tile(np.arange(8), 60)
    married, union, hours = (random.integers(*span, 480) for span in ((0, 2), (0, 2), (1500, 3000)))
    lwage = 0.06 * married + 0.08 * union + np.sin(person) + 0.05 * year + random.normal(0, 0.3, 480)
    columns = {"nr": 13 + person**2, "year": 1980 + year, "educ": 9 + person % 7, "married": married}
    user.open(csv(**columns, union=union, hours=hours, lwage=lwage))
    pane = person_and_year_effects(user)
    assert user.actions <= MOST_ACTIONS
    x = np.column_stack([married, union, np.eye(60)[person], np.eye(8)[year][:, 1:]])
    expected, cells = (
        sm.OLS(lwage, x).fit(cov_type="cluster", cov_kwds={"groups": person}),
        user.cells(pane.table),
    )
    assert cells["term"] == ["married", "union"]
    assert cells["θ"] == [figure(theta, 6) for theta in expected.params[:2]]
    assert cells["standard error"] == list(map(figure, expected.bse[:2]))
    assert "clustered by nr, 60 clusters" in pane.notes.text()
    assert "nr (60 levels), year (8 levels)" in pane.notes.text()
