from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm

from model.base.figures import figure
from model.features.parser import parse_term
from model.reading.reader import read_table
from model.settings.errors import ErrorKind, ErrorSettings

LINE = "x,y\n1,2\n2,3\n3,7\n4,6\n5,11\n"


def csv(**columns):
    rows = zip(*columns.values(), strict=True)
    return "\n".join([",".join(columns), *(",".join(map(str, row)) for row in rows)])


def edit(user, **changes):
    user.document.edit("", **changes)
    user.settle()


def funnel():
    random = np.random.default_rng(0)
    x = random.uniform(1, 9, 120).round(3)
    return x, (x * random.normal(size=120) + 2 * x).round(3)


def test_the_statistics_pane_shows_the_figures_of_a_hand_calculation(user):
    user.open(LINE)
    pane = user.tab("Statistics")
    assert user.cells(pane.table)["standard error"][1] == f"{(6.7 / 3 / 10) ** 0.5:.4f}"
    user.choose("Table", "Analysis of variance", pane)
    anova = user.cells(pane.table)
    assert (anova["sum of squares"], anova["df"]) == (["44.1", "6.7", "50.8"], ["1", "3", "4"])
    assert anova["F"][0] == f"{44.1 / (6.7 / 3):.2f}"
    user.choose("Table", "All figures", pane)
    figures = dict(zip(*user.cells(pane.table).values(), strict=True))
    assert figures["MAE"] == f"{(0.4 + 0.7 + 1.2 + 1.9 + 1.0) / 5:.2f}"


def test_a_categorys_rows_stand_under_its_one_test(user):
    user.open(csv(g=list("aabbcc"), y=[1, 3, 4, 6, 10, 12]))
    cells = user.cells(user.tab("Statistics").table)
    assert cells["term"] == ["intercept", "g (2 df)", "g[b]", "g[c]"]
    # The means 2, 5 and 11 give a mean square of 42 between the levels, against 2 within.
    assert (cells["θ"][1], cells["t or F"][1]) == ("", "21")


def test_the_chosen_errors_are_used_named_and_undone(user):
    x, y = funnel()
    user.open(csv(x=x, y=y))
    pane, model = user.tab("Statistics"), sm.OLS(y, sm.add_constant(x))
    user.choose("Standard errors", "Newey–West errors")
    user.find("Lag").stepUp()
    user.settle()
    expected = model.fit(cov_type="HAC", cov_kwds={"maxlags": 5, "use_correction": True})
    assert user.cells(pane.table)["standard error"][1] == figure(expected.bse[1])
    assert "Newey–West (lag 5)" in user.reads(user.tab("Model"))
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    assert user.cells(user.tab("Statistics").table)["standard error"][1] == figure(model.fit().bse[1])
    assert user.find("Standard errors").currentText() == "Classical errors"


def test_the_first_failed_check_is_on_show_and_one_click_mends_it(user):
    x, y = funnel()
    user.open(csv(x=x, y=y))
    pane = user.tab("Checks")
    assert "times as large" in pane.verdict.text()
    user.click("Use robust errors")
    assert user.document.settings.errors == ErrorSettings(ErrorKind.HC3)
    assert "allow for that" in pane.verdict.text()
    assert not pane.remedies[0].isVisible()
    user.click_cell(pane.list, 1)
    assert "Cook's distance" in pane.verdict.text()
    assert pane.plot.name == "No row dominates"
    edit(user, ridge=1.0)
    assert "There are no checks for this fit" in user.reads(pane)


def test_the_model_pane_follows_the_player(user):
    user.open(LINE)
    edit(user, alpha=0.1)
    pane = user.tab("Model")
    user.document.scrub(1)
    # From θ = 0, one step is α times the mean of y·x, in scaled units.
    x, y = (np.arange(5) - 2) / 2.5**0.5, np.array([2, 3, 7, 6, 11])
    errors = 0.1 * y.mean() + 0.1 * (x * y).mean() * x - y
    assert pane.cost.value.text() == figure(errors @ errors / 10)
    assert pane.r_squared.value.text() == figure(1 - errors @ errors / 50.8)
    assert user.cells(pane.table)["θ at step 1"][1] == "0.168"
    assert "0.168·x" in pane.equation.text()
    assert pane.validated.value.text() == "–"


def test_errors_are_for_analyse_and_descent_for_learn(user):
    user.open(LINE)
    assert list(user.cells(user.tab("Model").table)) == ["term", "θ normal eq.", "θ descent"]
    user.workspace("Analyse")
    assert list(user.cells(user.tab("Model").table)) == ["term", "θ", "standard error", "p"]


def test_what_the_lasso_dropped_is_shown_as_dropped(user):
    user.open(csv(x=[1, 2, 3, 4, 5], z=[1, -1, 0, -1, 1], y=[2, 3, 7, 6, 11]))
    edit(user, lasso=5.0, terms=(parse_term("x"), parse_term("z")))
    assert user.cells(user.tab("Model").table)["θ exact"][2] == "dropped"
    cells = user.cells(user.tab("Statistics").table)
    assert (cells["θ"][2], "p" in cells) == ("dropped", False)


def test_the_test_error_stands_below_the_training_error(user):
    user.open(LINE)
    pane = user.tab("Model")
    assert not pane.test_rmse.isVisible()
    rows = read_table(user.file("x,y\n0,0.5\n10,23.5\n", "test.csv"))
    user.document.change("", replace(user.document.project, test_rows=rows))
    user.settle()
    # The line −0.5 + 2.1x misses them by 1 and 3.
    assert (pane.test_cost.value.text(), pane.test_rmse.value.text()) == ("2.5", figure(5**0.5))
    assert pane.test_rmse.isVisible()


@pytest.mark.parametrize("solver", ["Normal equation", "Gradient descent"])
def test_runs_that_differ_only_in_alpha_are_told_apart(user, solver):
    user.open(LINE)
    user.click(solver)
    edit(user, alpha=0.01, iterations=100)
    user.click("Pin model")
    edit(user, alpha=0.9)
    pane = user.tab("Compare")
    (pinned,) = pane.cards
    assert (pane.current.features.text(), pinned.features.text()) == ("α = 0.9; x", "α = 0.01; x")
    assert "converged" in pane.current.detail.text()
    assert "stopped short at step 100" in pinned.detail.text()


def test_the_coefficients_fit_half_a_window_and_their_intervals_have_a_page(user):
    x, y = funnel()
    user.open(csv(distance_from_the_nearest_station=x, g=list("abc") * 40, y=y * 1e5))
    pane = user.tab("Statistics")
    table = pane.table

    def on_show():
        assert table.horizontalScrollBar().maximum() == 0
        return [title for place, title in enumerate(user.cells(table)) if not table.isColumnHidden(place)]

    assert on_show() == ["term", "θ", "standard error", "t or F", "p"]
    user.choose("Table", "Intervals and VIF", pane)
    assert on_show()[:4] == ["term", "θ", "95% low", "95% high"]
