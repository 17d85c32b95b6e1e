import numpy as np
import pytest

from model.analysis import analyse
from model.features.terms import Name
from model.reading.reader import read_pasted
from model.settings.default_target import default_target
from model.settings.settings import Settings


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1,2.5\n2,4\n3,\n4,\n5,\n",
        "x,y,empty\n1,2.5,\n2,4,\n3,7,\n",
        "x,y,id\n1,2.5,1\n2,4,2\n3,7,3\n",
        "x,y,id\n1,2.5,1\n2,4,2\n3,7,\n4,1,\n5,3,\n",
        "x,y\n1,2.5\n2,<0.5\n3,7\n4,<0.5\n5,3\n6,<0.5\n7,9\n8,1\n",
    ],
)
def test_the_default_target_is_the_last_number_column_that_can_be_one(text):
    assert default_target(read_pasted(text)) == Name("y")


def used(analysis):
    return list(analysis.fit.design.inputs)


def said(analysis, code):
    (message,) = (message for message in analysis.notices if message.code == code)
    return message


def with_gaps(shares, rows=200):
    random = np.random.default_rng(0)
    columns = {name: random.normal(size=rows) for name in [*shares, "y"]}
    for name, share in shares.items():
        columns[name][random.permutation(rows)[: round(share * rows)]] = np.nan
    return columns


def test_the_default_features_keep_nine_rows_in_ten_and_name_what_they_leave_out(analysed):
    columns = with_gaps({"a": 0.3, "b": 0.04, "c": 0, "d": 0.05, "e": 0.2})
    analysis = analysed(columns)
    assert used(analysis) == ["b", "c", "d"] and analysis.sample.count >= 180
    passed_over = said(analysis, "not_features")
    assert str(passed_over) == "Not used as features: a (30% missing), e (20% missing)."
    filled = analyse(analysis.table, analysis.settings.changed(**passed_over.offers[0].changes))
    assert used(filled) == list("abcde") and filled.sample.count == 200


def test_most_of_the_columns_are_never_left_out_and_the_loss_of_rows_is_then_a_warning(analysed):
    analysis = analysed(with_gaps({"a": 0.2, "b": 0.3, "c": 0.25}))
    assert used(analysis) == ["a", "c"]
    left_out = analysis.notices[0]
    assert left_out.is_warning and len(left_out.rows) == 200 - analysis.sample.count
    assert str(left_out).endswith("of 200 rows: c is missing (50), a is missing (40).")
    assert [detail.code for detail in left_out.details] == ["missing", "missing"]


def test_gaps_in_rows_without_a_target_count_against_no_column(analysed):
    columns = with_gaps({"a": 0.4, "b": 0})
    columns["y"][np.isnan(columns["a"])] = np.nan
    analysis = analysed(columns)
    assert used(analysis) == ["a", "b"]
    assert not said(analysis, "rows_left_out").offers


DISGUISES = {
    "cents": lambda y: y * 100,
    "logarithm": lambda y: np.log(y).round(2),
    "reciprocal": lambda y: 235.2 / y,
    "rounded": lambda y: y.round(),
    "bands": lambda y: np.digitize(y, [15, 20, 30]),
    "grades": lambda y: [str(grade) for grade in np.array(list("CADB"))[np.digitize(y, [15, 20, 30])]],
    "with gaps": lambda y: np.where(np.arange(len(y)) % 20, y * 1.19, np.nan),
}


@pytest.mark.parametrize(
    ("disguise", "is_sorted"),
    [*((name, False) for name in DISGUISES), *((name, True) for name in DISGUISES if name != "bands")],
)
def test_the_target_in_disguise_is_no_default_feature_and_is_named(analysed, disguise, is_sorted):
    x, noise = np.random.default_rng(0).normal(size=(2, 300))
    order = np.argsort(x + noise / 50) if is_sorted else slice(None)
    x, y = x[order], np.exp(3 + 0.4 * (x + noise / 50))[order].round(2)
    analysis = analysed({"x": x, "twin": DISGUISES[disguise](y), "y": y})
    assert used(analysis) == ["x"]
    assert "twin" in str(said(analysis, "disguised_target"))


def test_true_inputs_that_keep_the_targets_order_are_still_features(analysed):
    random = np.random.default_rng(0)
    other, steps, group = random.normal(size=60), np.arange(60.0), np.arange(60) % 2
    grown = np.cumsum(random.uniform(1, 2, (2, 60)), axis=1)
    for x, y in [
        (steps, 2 * steps + 1),
        grown,
        (np.exp(steps % 6 + other / 50), np.exp(steps % 6)),
        (np.where(steps < 30, other**2, 0), np.where(steps < 30, 0, other**2)),
        (steps // 12, grown[0]),
        (group, 20 * group + random.normal(size=60)),
        (other[:8], 3 * other[:8]),
    ]:
        assert used(analysed({"x": x, "other": other[::-1][: len(x)], "y": y})) == ["x", "other"]
    assert used(analysed({"x": other, "y": 32 + 1.8 * other})) == ["x"]


@pytest.mark.parametrize(
    ("names", "likelier"),
    [
        ("SalePrice,area,longitude", "SalePrice"),
        ("面积,总价(万),楼层", "总价(万)"),
        ("length,mass,year", "mass"),
        ("wage,lwage,seats", "wage"),
        ("cost,area,price", None),
        ("yearly,b,c", None),
    ],
)
def test_a_default_target_is_called_a_guess_and_a_likelier_one_is_offered(names, likelier):
    table = read_pasted(f"{names}\n1,5,2\n2,7,4\n3,6,7\n5,1,1\n")
    analysis = analyse(table, Settings())
    guess = said(analysis, "guessed_target")
    assert [offer.changes["target"].column for offer in guess.offers] == ([likelier] if likelier else [])
    chosen = analyse(table, Settings().changed(target=analysis.settings.spec.target))
    assert "guessed_target" not in [message.code for message in chosen.notices]


def test_nothing_is_said_about_a_column_that_the_model_does_not_use():
    table = read_pasted("day,x,y\n2024-01-01,5,2\n2024-01-03,7,4\n2024-01-09,6,7\n2024-02-01,1,1\n")
    for name, codes in (("x", []), ("day", ["date_origin"])):
        analysis = analyse(table, Settings().changed(target=Name("y"), terms=(Name(name),)))
        assert [message.code for message in analysis.notices] == codes
