"""Every table here is made up."""

import random
from datetime import date
from fractions import Fraction

import numpy as np
import pytest

from model.base.messages import Refusal
from model.reading.reader import read_like
from model.table.amending import amend
from model.table.amendments import Amendments, CellEdit
from model.table.editing import typed_value
from model.table.table import Column, Kind, Style, Table


@pytest.fixture
def column(read):
    return lambda *cells: read("x\tk\n" + "".join(f"{cell}\t7\n" for cell in cells)).columns[0]


def codes(column):
    return {message.code: message for message in column.notices}


def values(column):
    return [None if np.isnan(value) else value for value in column.values.tolist()]


@pytest.mark.parametrize(
    "cells",
    [
        ["1Fam"] * 9 + ["Duplex"],
        ["1Story", "2Story"] * 5 + ["1.5Fin", "SLvl"],
        ["1Story", "2Story", "1Story"],
        ["1. White"] * 9 + ["2. Black"],
        ["1.男"] * 9 + ["2.女"],
        ["2 BHK", "3 BHK"] * 5 + ["4 Bedroom"],
        ["2-door", "4-door"] * 3,
        ["3G", "4G", "5G"] * 3,
        ["1A", "2A"] * 5 + ["1B"],
        ["1号线", "2号线"] * 5 + ["机场线"],
        ["10mg", "20mg"] * 5 + ["placebo"],
        ["4wd"] * 9 + ["rwd"],
        ["1M", "3M", "6M"] * 4 + ["1Y"],
        [0, 1, 2] * 6 + ["3+"] * 2,
        [f"Room {number}" for number in range(30)],
        [f"样品{number}号" for number in range(30)],
    ],
)
def test_labels_that_hold_a_digit_are_levels(column, cells):
    read = column(*cells)
    assert read.kind is Kind.TEXT
    assert [read.cell_text(row) for row in range(len(cells))] == list(map(str, cells))
    assert not any(message.is_warning for message in read.notices)


@pytest.mark.parametrize(
    "cells", [["36 months", "60 months"] * 5, ["36GB", "60GB"] * 5, ["36岁", "60岁"] * 5]
)
def test_a_few_numbers_with_one_unit_stay_numbers(column, cells):
    assert values(column(*cells)) == [36, 60] * 5


@pytest.mark.parametrize(
    ("cells", "expected", "code"),
    [
        (["5040", "1.44万", "2亿"], [5040, 14_400, 200_000_000], "multipliers"),
        (["850", "1.2K", "3.4M", "15k"], [850, 1200, 3_400_000, 15_000], "multipliers"),
        (["$900", "$1.2K", "$3m", "$1.1bn"], [900, 1200, 3_000_000, 1_100_000_000], "multipliers"),
        (["8000元", "1.2万元", "3千元"], [8000, 12_000, 3000], "multipliers"),
        (["8000", "9500", "1.2万元"], [8000, 9500, 12_000], "multipliers"),
        (["8000", "1.2w"], [8000, 12_000], "multipliers"),
        (["1,5 Mio. €", "900000 €"], [1_500_000, 900_000], "multipliers"),
        (["7%", "0.02", "-1.1 %", "0"], [0.07, 0.02, -0.011, 0], "multipliers"),
        (["350万", "0", "42.5万"], [350, 0, 42.5], "unit"),
        (["300K", "310K"], [300, 310], "unit"),
        (["5 s", "7 s"], [5, 7], "unit"),
        (["单价54705元/平米", "单价39000元/平米"], [54_705, 39_000], "unit"),
        (["共6层", "共18层", "共32层"], [6, 18, 32], "unit"),
        (["Weight: 5 kg", "Weight: 7.5 kg"], [5, 7.5], "unit"),
        (["48.8 e", "41.3", "2 bp", "7 e"], [48.8, 41.3, 2, 7], "flags"),
        (["1.5*", "2", "3 (p)", "4[1]"], [1.5, 2, 3, 4], "flags"),
    ],
)
def test_numbers_in_trimmings_are_read_and_say_so_and_keep_their_spelling(column, cells, expected, code):
    read = column(*cells)
    assert values(read) == expected
    assert code in codes(read)
    assert [read.written_text(row) for row in range(len(cells))] == cells


def test_multiplied_numbers_are_correctly_rounded(column):
    generator = random.Random(1)
    signs = {"%": Fraction(1, 100), "‰": Fraction(1, 1000), "万": 10**4, "K": 1000, "亿": 10**8}
    pairs = [(f"{generator.uniform(1, 99):.2f}", generator.choice(list(signs))) for _ in range(300)]
    read = column(*(digits + sign for digits, sign in pairs))
    assert values(read) == [float(Fraction(digits) * signs[sign]) for digits, sign in pairs]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [(["5%", "7", "9%", "4%"], [0.05, None, 0.09, 0.04]), (["5", "7%", "9", "4"], [5, None, 9, 4])],
)
def test_a_cell_that_seems_to_have_lost_or_gained_its_percent_sign_is_a_stray(column, cells, expected):
    assert values(column(*cells)) == expected


def test_a_bound_is_not_a_number_with_a_word_before_it(column):
    assert values(column("小于5mg", "7mg", "9mg", "12mg")) == [None, 7, 9, 12]


@pytest.mark.parametrize(
    "words", [["暂无数据"], ["<0.5"], [f"<0.{n}" for n in range(10, 40)], ["面议", "未知", "<0.5"]]
)
def test_varied_numbers_stay_numbers_among_many_placeholders(column, words):
    cells = [row + 0.5 if row % 4 == 0 else words[row % len(words)] for row in range(60)]
    read = column(*cells)
    assert values(read) == [row + 0.5 if row % 4 == 0 else None for row in range(60)]
    assert read.unsuitable is None


def test_a_percentage_means_the_same_typed_and_in_a_file_to_predict(read, saved):
    training = read("share,y\n5%,1\n20%,2\n35%,4\n")
    assert [typed_value(training.columns[0], text) for text in ("20%", "0.2")] == [0.2, 0.2]
    for text in ("share\n20%\n", "share\n0.2\n"):
        new = read_like(saved(text), training, Amendments(), ["share"])
        assert (values(new.columns[0]), [m for m in new.notices if m.is_warning]) == ([0.2], [])


def test_a_column_that_counts_in_a_multiplier_takes_new_cells_in_it(saved):
    """A project of the first release holds 5 for 5%."""
    share = Column("share", Kind.NUMBER, np.array([5.0, 35]), style=Style(unit="%"))
    price = Column("price", Kind.NUMBER, np.array([350.0, 900]), style=Style(unit="万"))
    new = read_like(
        saved("share,price\n20%,1.2亿\n7%,400万\n"), Table((share, price)), Amendments(), ["share"]
    )
    assert list(map(values, new.columns)) == [[20, 7], [12_000, 400]]
    assert [typed_value(share, text) for text in ("20%", "20")] == [20, 20]


AGES = [34, 51, 22, 67, 45, 29, 58, 41]


@pytest.mark.parametrize(
    "found", [[999], [-99.99], [9999.9], [-200, -200], [998, 998, 999], [-9999, 9999], [888, 888], [-9, -9]]
)
def test_codes_far_from_the_rest_are_pointed_out_and_one_click_declares_them_missing(read, notices, found):
    table = read("age,y\n" + "".join(f"{age},1\n" for age in AGES + found))
    earlier = Amendments(edits=(CellEdit("y", 0, "5"),))
    warning = notices(amend(table, earlier))["missing_code"]
    assert warning.rows.tolist() == list(range(8, 8 + len(found)))
    declared = amend(table, **warning.offers[0].changes)
    assert values(declared.columns[0]) == AGES + [None] * len(found)
    assert declared.columns[1].values[0] == 5
    assert not declared.notices


@pytest.mark.parametrize(
    "cells",
    [[*AGES, 99], [*AGES, 5000], [199, 299, 499, 699, 799, 899, 999, 999], [-1, 1] * 5, [*range(10)] * 2],
)
def test_ordinary_extremes_are_no_codes(column, cells):
    assert not column(*cells).notices


@pytest.mark.parametrize(
    ("cells", "months"),
    [
        (["Jan-21", "Feb-21", "Mar-21"], [1, 2, 3]),
        (["2021M01", "2021M02", "2021M11"], [1, 2, 11]),
        (["2021m2", "2021m1", "2021m12"], [2, 1, 12]),
        (["2021Q2", "2021Q3", "2021Q2"], [4, 7, 4]),
        (["2021-Q1", "2021 Q4"], [1, 10]),
        (["Q1 2021", "Q2-21", "3Q21"], [1, 4, 7]),
        (["2021年第一季度", "2021年4季度"], [1, 10]),
        (["2021-S1", "2021H2"], [1, 7]),
        (["2021-W05", "2021W44"], [2, 11]),
        (["2021 JAN", "2021 OCT"], [1, 10]),
        (["01/2021", "11/2021"], [1, 11]),
        (["20210101T000000", "20210201T000000Z", "20210301T0800+0800"], [1, 2, 3]),
    ],
)
def test_a_month_or_a_quarter_is_its_first_day(column, cells, months):
    read = column(*cells)
    assert values(read) == [(date(2021, month, 1) - date(1970, 1, 1)).days for month in months]
    assert cells[0] in str(codes(read)["date_origin"])


def test_days_without_a_year_are_not_taken_for_months(column):
    assert (
        column(*(f"{month}-{day:02}" for month in ("Jan", "Feb") for day in range(1, 29))).kind is Kind.TEXT
    )


def test_durations_past_a_day_count_in_days_and_are_shown_as_durations(column):
    read = column("6:00:00", "36:00:00", "120:00:00", "2 days 12:00:00")
    assert values(read) == [0.25, 1.5, 5, 2.5]
    assert [read.cell_text(row) for row in (1, 3)] == ["36:00:00", "60:00:00"]


def test_an_edited_cell_forgets_its_spelling_and_a_change_to_text_restores_it(read, contents):
    table = read("x,sold\n5%,yes\n7%,no\n")
    edited = amend(table, Amendments(edits=(CellEdit("x", 0, "9%"), CellEdit("x", 2, "0.5")))).columns[0]
    assert [edited.written_text(row) for row in range(3)] == ["0.09", "7%", "0.5"]
    as_text = amend(table, Amendments(kinds=(("x", Kind.TEXT), ("sold", Kind.TEXT))))
    assert contents(as_text) == {"x": ["5%", "7%"], "sold": ["yes", "no"]}


def test_text_guarded_against_spreadsheets_reads_back_as_it_was(read, contents):
    table = read("'=g,y\n'+ve,1\n'-ve,2\n''+ve,3\n'tis,4\n")
    assert contents(table)["=g"] == ["+ve", "-ve", "'+ve", "'tis"]


def test_levels_that_differ_in_case_are_merged_by_one_click_in_files_to_predict_too(
    read, saved, contents, notices
):
    table = read("g,y\nCentre,1\nCENTRE,2\nCentre,3\nNorth,4\ncentre.,5\n")
    amendments = notices(table)["case_twins"].offers[0].changes["amendments"]
    merged = amend(table, amendments)
    assert contents(merged)["g"] == ["Centre"] * 3 + ["North", "Centre"]
    assert not merged.notices
    new = read_like(saved("g\nCENTRE\nNorth\n"), merged, amendments, ["g"])
    assert contents(new)["g"] == ["Centre", "North"]


def test_merges_follow_one_another_and_may_make_a_new_level(read, contents):
    merges = (("g", "a", "b"), ("g", "b", "other"), ("g", "d", "other"), ("g", "gone", "c"))
    table = amend(read("g,y\na,1\nb,2\nc,3\nd,4\n,5\n"), Amendments(merged=merges))
    assert contents(table)["g"] == ["other", "other", "c", "other", None]
    assert table.columns[0].levels.to_pylist() == ["c", "other"]


def test_an_edit_far_below_the_table_is_refused(read):
    with pytest.raises(Refusal, match="limit is 10,000,000"):
        amend(read("x,y\n1,2\n"), Amendments(edits=(CellEdit("x", 49_999_997, "1"),)))
