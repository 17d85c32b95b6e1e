import statistics

import numpy as np
import pytest

from model.base.messages import Refusal
from model.reading.reader import blank_table
from model.table.amending import amend
from model.table.amendments import Amendments, CellEdit
from model.table.column_summary import summarise
from model.table.conditions import matching_rows
from model.table.editing import typed_value
from model.table.table import Kind


@pytest.fixture
def table(read):
    return read(
        "x;town;zip;day\n1,5;Port;007;2024-01-01\n-200;Alba;010;2024-02-01\n"
        "oops;Port;007;\n4;;120;2024-03-01\n"
    )


def edits(*cells):
    return Amendments(edits=tuple(CellEdit(*cell) for cell in cells))


def test_an_edit_changes_one_cell_and_leaves_the_table_as_read(table, contents, notices):
    changed = amend(table, edits(("x", 2, "3,25")))
    assert contents(changed)["x"] == [1.5, -200, 3.25, 4]
    assert contents(table)["x"] == [1.5, -200, None, 4]
    assert changed.column("town") is table.column("town")
    assert "stray_cells" in notices(table).keys() - notices(changed).keys()


@pytest.mark.parametrize(
    ("row", "text", "cells"),
    [
        (3, "Bari", ["Port", "Alba", "Port", "Bari"]),
        (1, " Port ", ["Port", "Port", "Port", None]),
        (0, "", [None, "Alba", "Port", None]),
        (1, "Zug", ["Port", "Zug", "Port", None]),
    ],
)
def test_after_a_text_edit_the_levels_are_those_in_use_in_order(table, contents, row, text, cells):
    changed = amend(table, edits(("town", row, text)))
    assert contents(changed)["town"] == cells
    assert changed.column("town").levels.to_pylist() == sorted(set(cells) - {None})


def test_text_that_does_not_fit_is_refused(table):
    with pytest.raises(Refusal, match="“many” does not fit “x”"):
        amend(table, edits(("x", 0, "many")))
    with pytest.raises(Refusal, match="cannot be read as numbers"):
        amend(table, Amendments(kinds=(("town", Kind.NUMBER),)))


@pytest.mark.parametrize(("text", "value"), [("1.234", 1.234), ("1,234", 1.234), ("1.234,5", 1234.5)])
def test_a_typed_point_is_decimal_even_where_the_file_has_commas(table, text, value):
    assert typed_value(table.column("x"), text) == value


def test_numbers_made_text_keep_their_leading_zeros(table, contents):
    assert contents(amend(table, Amendments(kinds=(("zip", Kind.TEXT),))))["zip"] == [
        "007",
        "010",
        "007",
        "120",
    ]


def test_compact_dates_become_dates_on_request(read, contents):
    table = amend(read("day,y\n19700102,1\n19700201,2\n"), Amendments(kinds=(("day", Kind.DATE),)))
    assert contents(table)["day"] == [1, 31]


def test_a_declared_value_is_missing(table, contents):
    changed = amend(table, Amendments(missing=(("x", "−200"), ("town", "Port"))))
    assert contents(changed)["x"] == [1.5, None, None, 4]
    assert contents(changed)["town"] == [None, "Alba", None, None]


def test_a_column_is_numbers_once_its_one_word_is_declared_missing(read, contents):
    table = read("x,y\n1,1\nlost,2\nlost,3\nlost,4\n2,5\n")
    assert contents(amend(table, Amendments(missing=(("x", "lost"),))))["x"] == [1, None, None, None, 2]


def test_a_blank_table_takes_the_kind_of_what_is_typed_and_grows(contents):
    table = amend(blank_table(("a", "b"), rows=1), edits(("a", 0, "red"), ("b", 2, "5")))
    assert contents(table) == {"a": ["red", None, None], "b": [None, None, 5]}


def test_amendments_follow_a_renamed_column(table, contents):
    changed = amend(table, edits(("x", 0, "9")).renaming("x", "size").renaming("size", "area"))
    assert contents(changed)["area"] == [9, -200, None, 4]
    with pytest.raises(Refusal, match="already a column named “town”"):
        amend(table, Amendments().renaming("x", "town"))


def test_an_amendment_of_a_column_that_has_gone_is_skipped(table):
    assert amend(table, edits(("gone", 9, "1"))) is table


@pytest.mark.parametrize(
    ("name", "operator", "text", "rows"),
    [
        ("x", "=", "1,5", [0]),
        ("x", "≠", "4", [0, 1]),
        ("x", "<", "1.5", [1]),
        ("x", "≤", "1.5", [0, 1]),
        ("x", "is missing", "", [2]),
        ("x", "contains", "oo", [2]),
        ("town", "=", "Port", [0, 2]),
        ("town", "=", "Nowhere", []),
        ("town", ">", "B", [0, 2]),
        ("town", "contains", "ALB", [1]),
        ("day", "≥", "2024-02-01", [1, 3]),
    ],
)
def test_a_condition_finds_its_rows(table, name, operator, text, rows):
    assert np.flatnonzero(matching_rows(table.column(name), operator, text)).tolist() == rows


def test_a_comparison_needs_a_value(table):
    with pytest.raises(Refusal, match="Give a value"):
        matching_rows(table.column("x"), "<", " ")


def test_a_summary_of_numbers_agrees_with_the_standard_library(read):
    values = np.random.default_rng(0).normal(5, 2, 101).tolist()
    summary = summarise(read("x\n" + "\n".join(map(repr, values)) + "\nNA\noops\n").columns[0])
    spread = summary.spread
    assert (summary.filled, summary.missing, summary.strays, summary.distinct) == (101, 2, 1, 101)
    assert [spread.lower_quartile, spread.median, spread.upper_quartile] == pytest.approx(
        statistics.quantiles(values, method="inclusive")
    )
    assert spread.mean == pytest.approx(statistics.mean(values))
    assert spread.standard_deviation == pytest.approx(statistics.stdev(values))
    assert spread.bin_counts.tolist() == np.histogram(values, spread.bin_edges)[0].tolist()


def test_a_summary_of_huge_numbers_does_not_overflow(read):
    spread = summarise(read("x\n-1e308\n0\n1e308\n").columns[0]).spread
    assert (spread.mean, spread.standard_deviation) == pytest.approx((0, 1e308))


def test_a_summary_of_text_has_the_commonest_levels_first(table):
    assert summarise(table.column("town")).top_levels == (("Port", 2), ("Alba", 1))
