import numpy as np
import pytest

from model.analysis import analyse
from model.base.messages import Refusal
from model.features.level_search import distinct, number_finder
from model.features.parser import parse_term
from model.features.replay import unusable_rows
from model.features.spec import Gaps
from model.features.spelling import formula
from model.features.terms import MISSING, Level, Name, product
from model.reading.reader import read_pasted
from model.settings.settings import Settings

CELLS = {"g": list("aaaabbbb"), "h": list("uuvvuuvv"), "y": [100, 102, 110, 111, 119, 120, 130, 132]}
DATED = "day,y\n2024-03-04,1\n2024-01-02,2\n2024-12-01,4\n2024-01-09,4\n2024-03-04,2\n"


def labels(analysis):
    return [feature.label for feature in analysis.fit.design.features]


def dated(term, **choices):
    return analyse(
        read_pasted(DATED), Settings().changed(target=Name("y"), terms=(parse_term(term),), **choices)
    )


def test_without_an_intercept_the_first_category_keeps_all_its_levels(analysed):
    assert labels(analysed(CELLS, "g", "h", intercept=False)) == ["g[a]", "g[b]", "h[v]"]
    assert analysed(CELLS, "g*h", intercept=False).fit.theta[1:] == pytest.approx([101, 110.5, 119.5, 131])


@pytest.mark.parametrize("levels", [["a", "b", "c"], [1.0, 2.5, 7.0], [1.0, 2.0, 7.0]])
def test_the_other_levels_are_measured_from_the_chosen_baseline(analysed, either_size, levels):
    columns = {"g": levels * 2, "y": [1, 10, 100, 3, 12, 102]}
    fit = analysed(columns, "category(g)", baselines=(("g", "c" if "c" in levels else "7"),)).fit
    assert fit.theta == pytest.approx([101, -99, -90])
    assert fit.residuals == pytest.approx([-1, -1, -1, 1, 1, 1])


def test_a_baseline_that_no_row_has_is_refused_with_a_way_out(analysed):
    with pytest.raises(Refusal, match=r"No row used has g = z.*a, b") as refused:
        analysed(CELLS, "g", baselines=(("g", "z"),))
    assert labels(analysed(CELLS, "g", **refused.value.message.offers[0].changes)) == ["g[b]"]


@pytest.mark.parametrize(
    "ordered",
    [
        ["Jan", "April", "SEPT.", "dec"],
        ["Mon", "Tues", "Friday", "Sun"],
        ["一月", "二月", "十月", "十一月"],
        ["2月", "9月", "10月"],
        ["星期一", "周三", "星期五", "星期日"],
        ["Apr", "Jan", "Paris"],
    ],
)
def test_months_and_weekdays_are_in_calendar_order_and_other_text_is_not(analysed, ordered):
    design = analysed({"g": ordered[::-1], "y": range(len(ordered))}, "g").fit.design
    assert list(design.levels["g"]) == ordered


def test_levels_of_dates_and_their_parts_have_their_names():
    assert labels(dated("category(day)")) == ["day[2024-01-09]", "day[2024-03-04]", "day[2024-12-01]"]
    assert labels(dated("category(weekday(day))")) == ["weekday(day)[Tue]", "weekday(day)[Sun]"]
    by_month = dated("category(month(day))", baselines=(("month(day)", "Mar"),))
    assert labels(by_month) == ["month(day)[Jan]", "month(day)[Dec]"]
    assert by_month.fit.theta == pytest.approx([1.5, 1.5, 2.5])


def test_the_baseline_of_a_date_part_follows_its_column_to_a_new_name():
    spec = dated("category(month(day))", baselines=(("month(day)", "Mar"),)).settings.spec
    assert spec.renamed({"day": "sold on"}).baselines == (("month(`sold on`)", "Mar"),)


def test_a_month_that_no_training_row_has_is_not_taken_for_the_baseline():
    design = dated("category(month(day))").fit.design
    reasons = unusable_rows(design, read_pasted("day,y\n2025-01-20,0\n2025-02-20,0\n,0\n"))
    expected = ["None", "no training row has month(day) = Feb", "day is missing"]
    assert [str(reasons[row]) for row in range(3)] == expected


def test_a_date_part_of_a_plain_number_is_refused(analysed):
    with pytest.raises(Refusal, match="month\\(x\\) needs a date"):
        analysed({"x": [1, 2, 3], "y": [1, 2, 4]}, "month(x)")


def test_a_product_of_large_categories_is_refused_before_its_features_are_made(analysed):
    codes = np.random.default_rng(0).integers(35, size=(3, 2000))
    with pytest.raises(Refusal, match="limit"):
        analysed(
            {**dict(zip("abc", codes, strict=True)), "y": range(2000)}, "category(a)*category(b)*category(c)"
        )


@pytest.mark.parametrize("scale", [1, 0.5, 1e9])
def test_rows_find_their_level_however_the_levels_are_spaced(scale):
    random = np.random.default_rng(1)
    held = random.integers(-20, 20, 300) * float(scale)
    assert distinct(held).tolist() == sorted(set(held))
    levels = random.permutation(distinct(held))[:25].tolist()
    asked = [*held, np.nan, 0.3, 1e300, -1e300]
    expected = [levels.index(value) if value in levels else -1 for value in asked]
    assert number_finder(np.array(levels))(np.array(asked)).tolist() == expected


@pytest.mark.parametrize("seed", range(30))
def test_any_coding_fits_what_a_feature_for_every_combination_of_levels_would(analysed, seed):
    random = np.random.default_rng(seed)
    g, h, z = random.integers(3, size=(3, 150))
    x, y = random.normal(size=(2, 150))
    in_full = {
        "x": x[:, None],
        "category(g)": np.eye(3)[g],
        "category(h)": np.eye(3)[h],
        "category(z > 0)": np.eye(2)[np.sign(z)],
    }
    terms = {
        tuple(sorted(random.choice(list(in_full), random.integers(1, 3), replace=False))) for _ in range(4)
    }
    intercept = bool(seed % 2)
    blocks = [np.ones((150, 1))] if intercept else []
    for term in terms:
        first, second = in_full[term[0]], in_full[term[1]] if term[1:] else np.ones((150, 1))
        blocks.append((first[:, :, None] * second[:, None]).reshape(150, -1))
    full = np.hstack(blocks)
    columns, baselines = {"g": g, "h": h, "z": z, "x": x, "y": y}, (("g", "2"), ("z > 0", "1"))
    fit = analysed(columns, *map("*".join, sorted(terms)), intercept=intercept, baselines=baselines).fit
    assert fit.residuals == pytest.approx(y - full @ np.linalg.lstsq(full, y, rcond=None)[0], abs=1e-9)


@pytest.mark.parametrize(
    "level", ["North", "1. south", "a]b", "it`s", "12", " x", "was missing", MISSING, -2.5, 1e22]
)
def test_a_single_level_reads_back_from_its_formula(level):
    term = product(Level("the zone", level), Name("x"))
    assert parse_term(formula(term), ["the zone"]) == term


def test_a_single_level_is_a_term_and_one_of_the_wrong_kind_is_refused(analysed):
    columns = {"g": ["1", "2", "3", "2"], "n": [1, -1, 1, 2], "y": [1, 5, 3, 7]}
    assert analysed(columns, "g[`2`]").fit.theta == pytest.approx([2, 4])
    for text, cause in (("g[2]", "holds text"), ("n[a]", "has no level")):
        with pytest.raises(Refusal, match=cause):
            analysed(columns, text)


def test_a_missing_level_does_not_hide_an_undefined_factor_beside_it(analysed):
    columns = {"g": ["a", None, "b", "a", "a"], "x": [1, 0, 2, 3, 4], "y": range(5)}
    assert analysed(columns, "g[a]*log(x)", gaps=Gaps.FILL).sample.rows.tolist() == [0, 2, 3, 4]


def test_a_single_level_has_no_baseline_but_knows_the_other_levels(analysed, table_of):
    design = analysed({"g": list("abcb"), "y": [1, 5, 3, 7]}, "g[b]").fit.design
    reasons = unusable_rows(design, table_of({"g": ["c", "B"]}))
    assert not design.baselines and [reasons[0], str(reasons[1])] == [None, "no training row has g = B"]
