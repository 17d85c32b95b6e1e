from datetime import date

import pytest

from model.table.amending import amend
from model.table.amendments import Amendments
from model.table.table import Kind


def column_of(*cells):
    return "x\tk\n" + "".join(f"{cell}\t7\n" for cell in cells)


def days(*day):
    return (date(*day) - date(1970, 1, 1)).days


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["0,435", "1,234"], [0.435, 1.234]),
        (["1.234,5", "2.000"], [1234.5, 2000]),
        (["1,234.5", "2,000"], [1234.5, 2000]),
        (["1,234,567", "12,34,567"], [1234567, 1234567]),
        (["1 234,5", "2\u202f000"], [1234.5, 2000]),
        (["1'234.5", "2’000"], [1234.5, 2000]),
        (["1e3", "-2.5E-2", "1.5D+02", "1.2×10^3"], [1000, -0.025, 150, 1200]),
        (["12D0", "1.5d3", "2D02"], [12, 1500, 200]),
        (["\u200b12", "\u200e-3.5", "\u202a7\u202c"], [12, -3.5, 7]),
        (["1.5", "2,25", "3.75", "4,5", "5.5", "6,5"], [1.5, 2.25, 3.75, 4.5, 5.5, 6.5]),
        (["5%", "12.5 %"], [0.05, 0.125]),
        (["$1,200.50", "-$3", "($4)", "5"], [1200.5, -3, -4, 5]),
        (["3,50 €", "12 €"], [3.5, 12]),
        (["14㎡", "92.5㎡"], [14, 92.5]),
        (["1 year", "2 years"], [1, 2]),
        (["900 sq ft", "1200 sq ft"], [900, 1200]),
        (["１２．５", "−3", "－４"], [12.5, -3, -4]),
        (["(12)", "7-", "+2"], [-12, -7, 2]),
        ([" 1 ", "\xa02"], [1, 2]),
        (['="007"', "'12"], [7, 12]),
        (["0.1", "0.30000000000000004", "5e-324"], [0.1, 0.30000000000000004, 5e-324]),
    ],
)
def test_numbers_are_read_as_people_write_them(read, contents, cells, values):
    table = read(column_of(*cells))
    assert contents(table)["x"] == values
    assert not any(message.is_warning for message in table.notices)


@pytest.mark.parametrize(
    "marker", ["", "NA", "N/A", "NaN", "null", "?", "-", ".", "#DIV/0!", "#N/A", "inf", "-Infinity", "1e999"]
)
def test_words_for_missing_are_missing_among_numbers(read, contents, marker):
    table = read(column_of(1, marker, 3))
    assert contents(table)["x"] == [1, None, 3]
    assert not table.notices


@pytest.mark.parametrize("text", ["x;k\n1,234;7\n2,500;7\n", 'x,k\n"1,234",7\n"2,500",7\n'])
def test_a_mark_that_may_be_decimal_or_thousands_offers_both_readings(read, contents, notices, text):
    point, comma = notices(read(text))["ambiguous_decimal"].offers
    assert contents(read(text, **point.changes))["x"] == [1234, 2500]
    assert contents(read(text, **comma.changes))["x"] == [1.234, 2.5]
    assert not read(text, **comma.changes).notices


def test_another_column_settles_the_decimal_mark(read, contents):
    assert contents(read("x;y\n1.234;2,5\n456;4\n"))["x"] == [1234, 456]
    assert contents(read('x,y\n"1,234",2.5\n456,4\n'))["x"] == [1234, 456]


@pytest.mark.parametrize(
    "cells",
    [
        [1, "oops", 3, 4],
        [1, "<0.5", 3, 4],
        ["1kg", "700g", "3kg", "4kg"],
        ["1 million", "500", "3 million", "4 million"],
    ],
)
def test_a_stray_cell_is_missing_and_pointed_out(read, contents, notices, cells):
    table = read(column_of(*cells))
    assert contents(table)["x"] == [1, None, 3, 4]
    assert table.columns[0].cell_text(1) == cells[1]
    assert notices(table)["stray_cells"].rows.tolist() == [1]


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize(
    ("cell", "value"),
    [("2.5", 2.5), ('"2,5"', 2.5), ("oops", None), ("NA", None), ("inf", None), ("0x10", None), ("$9", 9)],
)
def test_a_surprise_far_down_is_read_like_one_near_the_top(
    read, contents, notices, small_blocks, separator, cell, value
):
    def with_surprise(row):
        rows = [f"{number}{separator}a\n" for number in range(2000)]
        rows[row] = f"{cell}{separator}NA\n"
        return read(f"x{separator}g\n" + "".join(rows))

    early, late = with_surprise(5), with_surprise(1500)
    assert contents(late)["x"] == [*range(1500), value, *range(1501, 2000)]
    assert contents(early)["x"][5] == value
    assert contents(late)["g"][1500] == contents(early)["g"][5] == (None if cell == "NA" else "NA")
    assert late.columns[0].cell_text(1500) == early.columns[0].cell_text(5)
    assert notices(late).keys() == notices(early).keys()


def test_a_column_that_turns_to_words_far_down_is_text_throughout(read, contents, small_blocks):
    table = read("x,y\n" + "1.50,1\n" * 600 + "x,y\n" + "high,2\n" * 600)
    assert contents(table)["x"] == ["1.50"] * 600 + ["high"] * 600


@pytest.mark.parametrize(
    "cells",
    [
        ["1st", "2nd", "1st", "1st"],
        ["2室1厅", "3室1厅"],
        ["1 Elm St", "9 Elm St"],
        ["a", "b", "c", 1],
        ["2d6", "1d8", "1d4"],
        ["A1", "Q3", "P001"],
        [1, 2, "3+"] * 4,
    ],
)
def test_words_with_digits_are_levels(read, contents, cells):
    assert contents(read(column_of(*cells)))["x"] == list(map(str, cells))


@pytest.mark.parametrize("cells", [["TRUE", "false"], ["yes", "No"], ["是", "否"]])
def test_booleans_are_one_and_zero(read, cells):
    column = read(column_of(*cells)).columns[0]
    assert (column.kind, column.values.tolist()) == (Kind.BOOLEAN, [1, 0])


@pytest.mark.parametrize(
    ("cell", "part_of_day"),
    [
        *((cell, 0) for cell in ("2024-03-15", "2024/3/15", "2024年3月15日", "15.03.2024", "3/15/2024")),
        *((cell, 0) for cell in ("15.03.24", "15-Mar-24", "March 15, 2024", "15mar2024")),
        *((cell, 0) for cell in ("Fri 15 Mar 2024", "Friday, March 15, 2024")),
        ("2024-03-15 06:00:00", 0.25),
        ("2024-03-15T20:00+08:00", 0.5),
        ("3/15/2024 6:00 PM", 0.75),
    ],
)
def test_dates_are_days_from_a_stated_origin(read, notices, cell, part_of_day):
    table = read(column_of(cell, cell))
    assert table.columns[0].values[0] == days(2024, 3, 15) + part_of_day
    assert "1970-01-01" in str(notices(table)["date_origin"])


def test_a_day_that_does_not_exist_is_a_stray(read, contents):
    table = read(column_of("2023-02-28", "2023-02-30", "1960-01-01"))
    assert contents(table)["x"] == [days(2023, 2, 28), None, days(1960, 1, 1)]


def test_day_first_or_month_first_is_never_guessed(read, contents):
    text = column_of("01/02/2024", "03/04/2024")
    table = read(text)
    day_first, month_first = table.columns[0].undecided.offers
    assert contents(table)["x"] == [None, None]
    assert contents(read(text, **day_first.changes))["x"] == [days(2024, 2, 1), days(2024, 4, 3)]
    assert contents(read(text, **month_first.changes))["x"] == [days(2024, 1, 2), days(2024, 3, 4)]


def test_short_years_that_may_come_first_are_pointed_out(read, notices):
    assert "short_years" in notices(read(column_of("24/01/13", "24/02/27", "24/03/05")))
    assert "short_years" not in notices(read(column_of("13/01/24", "27/02/24", "05/03/24")))


def test_na_in_text_is_missing_when_the_file_shows_it(read, contents):
    assert contents(read("g,y\nNA,1\nb,NA\nNone,3\n"))["g"] == [None, "b", "None"]
    assert contents(read('"g","y"\nNA,1\n"b",2\n"NA",3\n'))["g"] == [None, "b", "NA"]


def test_na_in_text_is_otherwise_a_level_with_the_other_reading_offered(read, contents, notices):
    text = "g,y\nNA,1\nEU,2\nNA,3\n"
    assert contents(read(text))["g"] == ["NA", "EU", "NA"]
    (offer,) = notices(read(text))["text_na_level"].offers
    assert contents(read(text, **offer.changes))["g"] == [None, "EU", None]


def test_levels_that_differ_in_spaces_or_width_are_one(read, contents):
    table = read(column_of("Old Town", "Old Town", " Old  Town", "OldTown", "Ｏｌｄ Ｔｏｗｎ", "Old Town\a"))
    assert contents(table)["x"] == ["Old Town"] * 6


@pytest.mark.parametrize("twin", ["north", "North."])
def test_levels_that_nearly_agree_are_kept_apart_and_pointed_out(read, notices, twin):
    table = read(column_of("North", twin, "South", "South"))
    assert len(table.columns[0].levels) == 3
    assert notices(table)["case_twins"].rows.tolist() == [0, 1]


def test_ids_free_text_and_mostly_empty_columns_say_why_they_are_no_features(read):
    rows = (f"{n},{n},{n},name {'x' * n},note {'x' * (n % 25)},{n if n < 5 else ''}\n" for n in range(1, 31))
    table = read(",id,x,name,note,rare\n" + "".join(rows))
    assert [column.unsuitable and column.unsuitable.code for column in table.columns] == [
        *("identifier", "identifier", None, "identifier", "free_text", "mostly_empty")
    ]


def test_the_reason_against_a_feature_is_a_short_phrase(read):
    table = read("id,when,rare\n1,01/02/2024,5\n2,03/04/2024,\n3,05/06/2024,\n")
    assert [str(column.unsuitable) for column in table.columns] == [
        "an id",
        "ambiguous dates",
        "mostly empty",
    ]


def test_varied_numbers_stay_numbers_beside_a_word_that_recurs(read, contents, notices):
    table = read(column_of(*("<0.5" if row % 3 == 0 else row for row in range(30))))
    assert contents(table)["x"] == [None if row % 3 == 0 else row for row in range(30)]
    assert "“<0.5” in 10 rows" in str(notices(table)["stray_cells"])


def test_numbers_read_as_text_are_offered_their_type_without_undoing_other_changes(read, contents, notices):
    table = read(column_of(1, "lost", 2, "late", 3, "gone"))
    assert str(table.columns[0].unsuitable) == "read as text"
    doubt = notices(amend(table, Amendments(missing=(("k", "7"),))))["mostly_numbers"]
    assert doubt.rows.tolist() == [1, 3, 5]
    assert contents(amend(table, **doubt.offers[0].changes)) == {
        "x": [1, None, 2, None, 3, None],
        "k": [None] * 6,
    }


def test_times_of_day_are_offered_as_parts_of_a_day(read, contents, notices):
    table = read(column_of("6:00", "12:00:00", "6:00 PM"))
    (offer,) = notices(table)["times_of_day"].offers
    assert contents(amend(table, **offer.changes))["x"] == [0.25, 0.5, 0.75]


def test_short_years_of_a_doubtful_century_are_pointed_out(read, contents, notices):
    table = read(column_of("25/03/55", "25/03/70", "25/03/05"))
    assert contents(table)["x"] == [days(year, 3, 25) for year in (1955, 1970, 2005)]
    assert "25/03/55 is taken to be in 1955" in str(notices(table)["doubtful_century"])
    assert "doubtful_century" not in notices(read(column_of("25/03/98", "25/03/05")))


def test_eight_digits_are_a_date_when_the_name_and_the_values_say_so(read, contents):
    assert contents(read("date,sales,per day\n20231231,20231231,20231299\n20240101,20240101,20245678\n")) == {
        "date": [days(2023, 12, 31), days(2024, 1, 1)],
        "sales": [20231231, 20240101],
        "per day": [20231299, 20245678],
    }
