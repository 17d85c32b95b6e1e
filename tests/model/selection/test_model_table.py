import numpy as np
import pytest
import statsmodels.api as sm

from model.analysis import analyse
from model.features.parser import parse_term
from model.features.scaling import Scaling
from model.features.spec import Gaps
from model.features.terms import Name
from model.selection.differences import distinguishing
from model.selection.model_table import Estimate, model_table_of
from model.settings.errors import ErrorKind, ErrorSettings
from model.settings.project import Pin
from model.settings.settings import Settings, Solver
from model.solvers.descent.settings import Optimiser
from model.table.amendments import Amendments
from model.table.row_set import RowSet

A, B, C, NOISE = np.random.default_rng(0).normal(size=(4, 80))
Y = 1 + A + 0.3 * A * B + NOISE * (1 + np.abs(A))
HC1 = ErrorSettings(ErrorKind.HC1)


@pytest.fixture
def table(table_of):
    return table_of({"a": A, "b": B, "c": C, "g": ["pqrs"[row % 4] for row in range(80)], "y": Y})


def model(*terms, **choices):
    return Settings().changed(target=parse_term("y"), terms=tuple(map(parse_term, terms)), **choices)


def table_for(table, *models, current=None):
    pins = [Pin(f"M{number}", settings) for number, settings in enumerate(models, start=1)]
    return model_table_of(table, pins, current and analyse(table, current))


def lines_of(made):
    return {line[0]: line[1:] for line in made.text_rows() if line[0]}


def test_each_column_has_the_errors_of_its_model_and_a_robust_test_against_the_one_before(table):
    made = table_for(table, model("a", errors=HC1), current=model("b*a", "a", "c", errors=HC1))
    expected = sm.OLS(Y, np.column_stack([np.ones(80), A, A * B, C])).fit(cov_type="HC1", use_t=True)
    assert [str(row.label) for row in made.rows] == ["intercept", "a", "b×a", "c"]
    assert [row.cells[0] is None for row in made.rows] == [False, False, True, True]
    ours = [(row.cells[1].theta, row.cells[1].error, row.cells[1].p) for row in made.rows]
    assert np.array(ours) == pytest.approx(np.c_[expected.params, expected.bse, expected.pvalues])
    lines, wald = lines_of(made), expected.f_test(np.eye(4)[2:])
    assert lines["Standard errors"] == ["robust (HC1)"] * 2
    assert lines["Rows used"] == ["80", "80"]
    assert lines["R²"][1] == f"{expected.rsquared:.4f}"
    assert lines["Against the model before"] == ["", f"F(2, 76) = {wald.fvalue:.4g}"]
    assert made.footer[-1].values[1] == pytest.approx(wald.pvalue)


@pytest.mark.parametrize(
    ("p", "stars"), [(0.05, ""), (0.049, "*"), (0.009, "**"), (1e-9, "***"), (np.nan, "")]
)
def test_stars_follow_the_note(p, stars):
    assert Estimate(1, 1, p).stars == stars


def test_a_term_has_one_row_however_it_is_spelt_and_a_pinned_current_model_one_column(table):
    renamed = model("b*area", amendments=Amendments().renaming("a", "area"))
    made = table_for(table, model("a*b"), renamed, current=renamed)
    assert (len(made.rows), [column.name for column in made.columns]) == (2, ["M1", "M2"])


def test_an_absorbed_category_is_named_and_tested_as_its_features_would_be(table):
    absorbed, listed = (
        lines_of(table_for(table, model("a"), larger))
        for larger in (model("a", absorbed=("g",)), model("a", "g"))
    )
    assert absorbed["Absorbed"] == ["", "g"]
    assert absorbed["intercept"][1] == ""
    assert absorbed["Against the model before"] == listed["Against the model before"]


def test_models_with_other_weights_are_not_tested_against_each_other(table):
    lines = lines_of(table_for(table, model("a"), model("a", "b", weights=parse_term("exp(c)"))))
    assert lines["Weights"] == ["", "exp(c)"]
    assert "Against the model before" not in lines


def test_a_lasso_a_search_and_a_lost_pin_are_each_explained(table):
    searched = model("a", searched=frozenset([parse_term("a")]))
    made = table_for(table, model("a", "c", lasso=40.0), searched, model("gone"))
    assert lines_of(made)["c"] == ["dropped", ""]
    assert "*" not in "".join(lines_of(made)["a"])
    notes = " ".join(map(str, made.notes))
    assert all(words in notes for words in ("M1: The lasso", "M2: A search", "M3 is not shown"))


@pytest.mark.parametrize(
    "change",
    [
        {"alpha": 0.03},
        {"iterations": 5},
        {"tolerance": 0.0},
        {"absolute": True},
        {"momentum": 0.5},
        {"batch_size": 8},
        {"shuffle": False},
        {"start": (1.0, 2.0)},
        {"scaling": Scaling.NONE},
        {"lasso": 1.0},
        {"errors": HC1},
        {"baselines": (("g", "q"),)},
        {"intercept": False},
    ],
)
def test_models_that_differ_in_one_setting_are_told_apart_by_it_alone(change):
    plain, changed = (list(map(str, each)) for each in distinguishing([model("a"), model("a", **change)]))
    assert plain != changed
    assert len(changed) == 1


def test_long_models_are_told_apart_by_the_terms_that_they_do_not_share():
    texts = distinguishing([model(*"abcd"), model(*"abcde")])
    assert [list(map(str, each)) for each in texts] == [[], ["with e"]]


def test_every_setting_that_can_tell_models_apart_has_words():
    others = {"target": Name("z"), "guessed_target": Name("y"), "weights": Name("w"), "ridge": 1.0}
    others |= {"excluded": RowSet.of(np.ones(2, bool)), "gaps": Gaps.FILL, "absorbed": ("g",)}
    others |= {"searched": frozenset({Name("a")}), "solver": Solver.DESCENT, "optimiser": Optimiser.ADAM}
    changed = distinguishing([model("a"), model("a").changed(**others)])[1]
    assert len(changed) == len(others) - 1
    assert "Name(" not in " ".join(map(str, changed))
