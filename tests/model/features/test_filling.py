import numpy as np
import pytest

from model.analysis import analyse
from model.base.messages import Refusal
from model.features.parser import parse_term
from model.features.replay import guessed_rows
from model.features.spec import Gaps
from model.features.terms import Name
from model.fit.prediction import predict
from model.reading.reader import read_pasted
from model.settings.settings import Settings
from model.table.row_set import RowSet

HOMES = {
    "x": [1, None, 4, 9, None, 2, 7, 3, 1000, 5, 6],
    "z": [3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 8],
    "g": ["a", "b", None, "a", "b", None, "a", "a", "b", "b", "a"],
    "y": [2, 7, 1, 8, 2, 8, 1, 8, None, 4, 5],
}


def least_squares(columns, y):
    return np.linalg.lstsq(np.column_stack([np.ones(len(y)), *columns]), y, rcond=None)[0]


@pytest.mark.parametrize("seed", range(4))
def test_a_gap_takes_the_training_median_and_a_flag_and_missing_is_a_level(analysed, either_size, seed):
    random = np.random.default_rng(seed)
    x, z, y = random.uniform(1, 9, (3, 60))
    g, is_excluded = random.choice([1.0, 2.0, np.nan], 60), random.random(60) < 0.2
    x[random.random(60) < 0.3], y[:5] = np.nan, np.nan
    columns = {"x": x, "z": z, "g": g, "y": y}
    fit = analysed(
        columns, "log(x)", "x*z", "category(g)", gaps=Gaps.FILL, excluded=RowSet.of(is_excluded)
    ).fit
    x, z, g, y = (values[~is_excluded & ~np.isnan(y)] for values in (x, z, g, y))
    filled = np.where(np.isnan(x), np.nanmedian(x), x)
    assert fit.theta == pytest.approx(
        least_squares([np.log(filled), np.isnan(x), filled * z, g == 2, np.isnan(g)], y)
    )
    names = ["log(x)", "x[was missing]", "x×z", "g[2]", "g[was missing]"]
    assert [feature.label for feature in fit.design.features] == names


def test_every_new_row_gets_a_prediction_and_a_guess_is_marked(analysed, table_of):
    fit = analysed(HOMES, "x", "z", "g", gaps=Gaps.FILL).fit
    new = table_of({"x": [None, 2, 2, 2], "z": [1, None, 1, 1], "g": ["a", "a", "new", None]})
    # The medians are 4.5 and 3.5. Of the ten training rows, three have b and two have no level.
    features = [[1, 4.5, 1, 1, 0, 0], [1, 2, 0, 3.5, 0, 0], [1, 2, 0, 1, 0.3, 0.2], [1, 2, 0, 1, 0, 1]]
    assert predict(fit, new).value == pytest.approx(features @ fit.theta)
    assert [str(guessed_rows(fit.design, new)[row]) for row in range(4)] == [
        "x is missing, so 4.5 is used",
        "z is missing, so 3.5 is used",
        "no training row has g = new, so the average level is used",
        "None",
    ]


def test_a_value_outside_a_functions_domain_is_left_out_and_not_filled(analysed):
    analysis = analysed({"x": [0, 0, 0, 0, 1, 2, 4, None], "y": range(8)}, "log(x)", gaps=Gaps.FILL)
    assert analysis.sample.rows.tolist() == [4, 5, 6, 7]
    assert analysis.fit.design.filling.median("x") == 2


def test_a_row_is_left_out_where_the_median_makes_a_term_undefined(analysed):
    columns = {"x": [1, 2, 3, None, None], "z": [0, 0, 0, 2, 1], "y": range(5)}
    assert analysed(columns, "1/(x - z)", gaps=Gaps.FILL).sample.rows.tolist() == [0, 1, 2, 4]


@pytest.mark.parametrize("gaps", Gaps)
def test_a_row_without_a_positive_weight_or_an_absorbed_level_is_left_out(analysed, gaps):
    columns = {
        "x": range(8),
        "w": [1, 0, None, 2, 1, 1, 3, 1],
        "g": [1, 1, 1, None, 2, 2, 1, 2],
        "y": [3, 1, 4, 1, 5, 9, 2, 6],
    }
    analysis = analysed(columns, "x", "g", weights=Name("w"), absorbed=("g",), gaps=gaps)
    assert analysis.sample.rows.tolist() == [0, 4, 5, 6, 7]
    assert [feature.label for feature in analysis.fit.design.features] == ["x"]
    reasons = analysis.used_rows.reasons(np.arange(4))
    assert [str(reasons[row]) for row in (1, 2, 3)] == ["the weight is 0", "w is missing", "g is missing"]


def test_a_negative_weight_is_refused_with_its_row(analysed):
    with pytest.raises(Refusal, match="The weight w is negative in row 2"):
        analysed({"x": [1, 2, 3], "w": [1, -1, 1], "y": [1, 2, 4]}, "x", weights=Name("w"))


@pytest.mark.parametrize("gaps", Gaps)
@pytest.mark.parametrize("term", ["day", "category(month(day))", "category(day)"])
def test_an_ambiguous_date_is_no_gap_and_gets_no_prediction(gaps, term):
    training = read_pasted("day\ty\n" + "".join(f"2016-0{1 + row % 3}-01\t{row}\n" for row in range(9)))
    fit = analyse(training, Settings().changed(target=Name("y"), terms=(parse_term(term),), gaps=gaps)).fit
    found = predict(fit, read_pasted("day\n01/01/2016\n02/01/2016\n"))
    assert found.value[0] == pytest.approx(3, abs=0.1) and np.isnan(found.value[1])
    assert str(found.reasons[1]) == "day may be day first or month first"


def test_a_cell_that_cannot_be_read_is_not_said_to_be_missing(analysed):
    fit = analysed(HOMES, "x", gaps=Gaps.FILL).fit
    found = predict(fit, read_pasted("x\n1\n2\n3\nabout\n"))
    assert str(found.guesses[3]) == "x cannot be read, so 4.5 is used"
