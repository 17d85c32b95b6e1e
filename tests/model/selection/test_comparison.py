import gc
import math
from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm

from model.analysis import analyse
from model.features.parser import parse_term
from model.features.sample import Sample
from model.selection.comparison import compare, restored, was_edited_since
from model.selection.scorecards import Scorecards
from model.settings.settings import Settings, Solver
from model.settings.validation import Scheme, ValidationSettings
from model.solvers.descent.settings import DescentSettings
from model.table.amendments import Amendments, CellEdit
from model.table.row_set import RowSet
from model.validation.validation import validate

A, B, NOISE = np.random.default_rng(0).uniform(1, 5, (3, 60))
LEVELS = np.arange(60) % 3
Y = A + 0.3 * A * B + 0.4 * LEVELS + NOISE
TEN_FOLD = ValidationSettings()
TYPED = Amendments(edits=(CellEdit("a", 3, "2.5"),))


@pytest.fixture
def table(table_of):
    return table_of(
        {"a": A, "b": B, "g": ["pqr"[level] for level in LEVELS], "gappy": [None, *B[1:]], "y": Y}
    )


def model(*terms, target="y", **choices):
    return Settings().changed(target=parse_term(target), terms=tuple(map(parse_term, terms)), **choices)


def compared(table, *models):
    return compare(Scorecards(table).of(models, TEN_FOLD))


def ols(*columns):
    return sm.OLS(Y, np.column_stack(columns)).fit()


ONES = np.ones(60)


@pytest.mark.parametrize(
    ("small", "large", "small_columns", "extra_columns"),
    [
        (model("a"), model("a", "b", "a*b"), [ONES, A], [B, A * B]),
        (model("b*a"), model("g", "a*b"), [ONES, A * B], [LEVELS == 1, LEVELS == 2]),
        (model("a*a"), model("a^2", "b", "2*b"), [ONES, A**2], [B]),
        (model("a", intercept=False), model("a", "b"), [A], [ONES, B]),
        (model(), model("a"), [ONES], [A]),
        (
            model("a", "g"),
            model("a", "category(g)", "a*g"),
            [ONES, A, LEVELS == 1, LEVELS == 2],
            [A * (LEVELS == 1), A * (LEVELS == 2)],
        ),
    ],
)
def test_the_f_test_and_aic_match_statsmodels_either_way_round(
    table, small, large, small_columns, extra_columns
):
    restricted, full = ols(*small_columns), ols(*small_columns, *extra_columns)
    f, p, _ = full.compare_f_test(restricted)
    for models, fits in (((small, large), (restricted, full)), ((large, small), (full, restricted))):
        first, second = compared(table, *models)
        assert (second.test.f, second.test.p) == pytest.approx((f, p), rel=1e-9, abs=0)
        assert first.test is None
        # Unlike statsmodels, R and ThetaLab count the error variance as a parameter.
        assert [first.aic.value, second.aic.value] == pytest.approx([fit.aic + 2 for fit in fits])


@pytest.mark.parametrize(
    ("other", "why", "has_aic"),
    [
        (model("a^2"), "all the features of the other", True),
        (model("a", "b", "2*a"), "all the features of the other", True),
        (model("a", ridge=1.0), "Ridge", False),
        (model("a", solver=Solver.DESCENT, descent=DescentSettings(0.01, 2)), "not reached", False),
        (model("a", target="log(y)"), "it predicts log(y), not y", False),
        (model("a", "b", "gappy^2"), "different rows", False),
        (model("a", amendments=TYPED), "edited", False),
    ],
)
def test_there_is_no_f_or_aic_where_they_do_not_apply(table, other, why, has_aic):
    _, standing = compared(table, model("a", "b"), other)
    assert why in str(standing.test)
    assert math.isfinite(standing.aic.value) == has_aic


def test_as_many_rows_are_not_the_same_rows(table):
    first, second = (model("a", excluded=RowSet.of(np.arange(60) == row)) for row in (4, 5))
    assert "different rows" in str(compared(table, first, second)[1].difference)


def test_a_new_name_or_an_edit_to_an_unused_column_leaves_models_comparable(table):
    amendments = Amendments(edits=(CellEdit("gappy", 0, "1"),)).renaming("a", "area").renaming("y", "price")
    _, standing = compared(table, model("area", "b", target="price", amendments=amendments), model("a"))
    assert standing.difference is None
    assert standing.test.f == pytest.approx(ols(ONES, A, B).compare_f_test(ols(ONES, A))[0])


def test_the_best_is_marked_among_the_comparable_only(table):
    models = model("a"), model("a", "a*b"), model("a", target="y/100"), model("a*b", intercept=False)
    standings = compared(table, *models)
    for figure in ("r_squared", "validated", "aic"):
        assert [getattr(each, figure).is_best for each in standings] == [False, True, False, False]
    assert standings[3].r_squared.value > standings[1].r_squared.value


def test_equal_models_have_no_best(table):
    assert not any(each.aic.is_best for each in compared(table, model("a", "b"), model("b", "a")))


def test_every_model_is_validated_by_the_present_scheme(table):
    choice, pinned = ValidationSettings(Scheme.LAST_ROWS, held_out_share=0.25), model("a")
    (card,) = Scorecards(table).of([pinned], choice)
    line = np.polyfit(A[:45], Y[:45], 1)
    assert card.validated == pytest.approx(np.sqrt(np.mean((np.polyval(line, A[45:]) - Y[45:]) ** 2)))
    assert card.validated != pytest.approx(validate(analyse(table, pinned)).rmse)


def test_a_model_that_does_not_fit_the_data_says_why_and_the_rest_are_compared(table):
    lost, _, second = compared(table, model("height"), model("a"), model("a", "b"))
    assert "no column named “height”" in str(lost)
    assert math.isfinite(second.test.f)


def test_a_card_is_made_once_and_keeps_no_rows(table):
    def samples():
        gc.collect()
        return sum(type(each) is Sample for each in gc.get_objects())

    scorecards, before = Scorecards(table), samples()
    (first,) = scorecards.of([model("a")], TEN_FOLD)
    assert scorecards.of([model("b"), model("a")], TEN_FOLD)[1] is first
    assert samples() == before


def test_restoring_keeps_the_present_data_names_and_validation():
    pinned = model("area", "b^2", ridge=2.0, amendments=Amendments().renaming("a", "area"))
    amendments = TYPED.renaming("b", "rooms")
    present = model("a", amendments=amendments, validation=ValidationSettings(seed=4))
    assert was_edited_since(pinned, present)
    assert not was_edited_since(pinned, model("a"))
    assert restored(pinned, present) == present.changed(terms=model("a", "rooms^2").spec.terms, ridge=2.0)
    assert restored(pinned, present, with_its_data=True) == replace(pinned, validation=present.validation)
