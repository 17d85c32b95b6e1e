import pytest

from model.base.messages import Refusal

ROWS = "1,2.5\n2,4\n4,7\n"
CLEAN = {"x": [1, 2, 4], "y": [2.5, 4, 7]}
LAYOUTS = {
    "title": "Prices in May\n\nx,y\n" + ROWS,
    "padded title": "Prices in May,\n,\nx,y\n" + ROWS,
    "comments": "# made up, for a test\n# by nobody\nx,y\n1,2.5\n# a pause\n2,4\n# 3,3\n4,7\n",
    "commented header": "# x,y\n" + ROWS,
    "facts above": "Date:,2024-01-01\nOperator:,Bob\nx,y\n" + ROWS,
    "figures above": "100,200\n\nx,y\n" + ROWS,
    "units": "x,y\nm,kg\n" + ROWS,
    "units in brackets": "x,y\n(metres),[%]\n" + ROWS,
    "units in words": "x,y\nmetres,kilograms\n" + ROWS,
    "two header rows": "Size,Cost\nx,y\n" + ROWS,
    "name merged over two rows": "x,Cost\n,y\n" + ROWS,
    "blank and rule rows": "x,y\n-----,-----\n1,2.5\n\n2,4\n,\n=====\n4,7\n\n",
    "repeated header": "x,y\n1,2.5\nx,y\n2,4\n4,7\n",
    "repeated header after a gap": "x,y\n1,2.5\n\n\ufeffx,y\n2,4\n4,7\n",
    "margin": ",,\n,x,y\n,1,2.5\n,2,4\n,4,7\n",
    "labelled total": "x,y\n" + ROWS + "Total,13.5\n",
    "total with a blank key": "x,y\n" + ROWS + ",13.5\n",
    "total and mean": "x,y\n" + ROWS + "合计,13.5\n平均,4.5\n",
    "notes below": "x,y\n" + ROWS + "\nSource: made up\nNote: x, y, and z\n",
    "padded notes below a total": "x,y\n" + ROWS + "Total,13.5\nMade up,\nby nobody,\nin May,\n",
    "report with figures above": "Fit\n\n Name Estimate Error\n B0 1.5 0.2\n B1 2.5 0.1\n R-Squared 0.9\n\n"
    "Source of Sums of Mean\n Total 3 4.5\n\n\nData: x y\n" + ROWS.replace(",", "   "),
}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_what_stands_around_the_table_is_not_data(read, contents, text):
    assert contents(read(text)) == CLEAN


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,2\n2,4\n", {"x1": [1, 2], "y": [2, 4]}),
        ("0,1\n1,3\n2,5\n", {"x1": [0, 1, 2], "y": [1, 3, 5]}),
        ("red,1,2\nblue,NA,4\n", {"x1": ["red", "blue"], "x2": [1, None], "y": [2, 4]}),
        ("?,2\n2,4\n3,7\n", {"x1": [None, 2, 3], "y": [2, 4, 7]}),
    ],
)
def test_a_file_without_a_header_keeps_its_first_row(read, contents, text, expected):
    table = read(text)
    assert contents(table) == expected
    assert not table.notices


@pytest.mark.parametrize(
    "text",
    [
        "land,2019,2020\nA,1.5,2.5\nB,2,3\n",
        "land,2019,2020,2021\nA,1900,1950,2000\nB,2000,2100,2050\n",
        "2019,2020,2021\n1.5,2.5,3\n2,3,4\n",
        "0,1,2\n1.5,2.5,0.1\n2.5,3.5,0.2\n",
        "地区,2019年,2020年\n北京,1,2\n天津,2,3\n",
    ],
)
def test_years_and_column_numbers_can_be_names(read, text):
    table = read(text)
    assert list(table.by_name) == text.partition("\n")[0].split(",")
    assert table.row_count == 2


@pytest.mark.parametrize(
    ("text", "code", "rows", "rows_otherwise"),
    [("0,1,2\n1,2,3\n4,5,7\n", "possible_header", 3, 2), ("a,2,3\n2,4,5\n3,7,1\n", "doubtful_header", 2, 3)],
)
def test_a_first_row_that_may_be_names_or_data_offers_the_other_reading(
    read, notices, text, code, rows, rows_otherwise
):
    table = read(text)
    (offer,) = notices(table)[code].offers
    assert (table.row_count, offer.applies_to) == (rows, "reading")
    assert read(text, **offer.changes).row_count == rows_otherwise


def test_the_lower_of_two_header_rows_names_the_columns(read):
    assert list(read("year,Size,Cost\n,area,price\n1,2,3\n4,5,7\n").by_name) == ["year", "area", "price"]
    assert list(read("A,A,B,B\nlow,high,low,high\n1,2,3,4\n4,5,7,9\n").by_name)[:2] == ["low", "high"]


def test_the_header_row_can_be_chosen(read, contents):
    assert contents(read("a,b\n1,2\n3,4\n", header_row=2)) == {"1": [3], "2": [4]}


def test_repeated_and_empty_names_become_different(read, notices):
    table = read("a,,a,a_2\n1,2.5,3,4\n")
    assert list(table.by_name) == ["a", "column_2", "a_3", "a_2"]
    assert "“a”" in str(notices(table)["repeated_names"])


def test_row_names_as_r_writes_them_get_a_column(read, contents):
    table = read('"x" "y"\n"1" 1.5 2\n"2" 2.5 3\n"3" 4 5\n')
    assert contents(table) == {"column_1": [1, 2, 3], "x": [1.5, 2.5, 4], "y": [2, 3, 5]}
    assert table.columns[0].unsuitable


@pytest.mark.parametrize(
    "rows",
    [
        "5,1,200\n3,2,345\n4,3,456\n",
        "3,1,200\n4,2,345\n5,3,456\n",
        "1,2,5\n2,4,25\n3,6,5\n",
        "Ann,1,200\nBob,2,345\n",
    ],
)
def test_numbers_with_unquoted_commas_are_not_taken_for_row_names(read, rows):
    with pytest.raises(Refusal, match="2 names, but the rows below have 3 cells"):
        read("x,y\n" + rows)


def test_a_ragged_row_is_left_blank_in_its_place_and_reported_with_its_line(read, contents, notices):
    text = 'x,y,z\n1,2,"a\nb"\n4,5\n6,7,c\n8,9,d\n'
    table = read(text)
    warning = notices(table)["ragged_rows"]
    assert contents(table)["x"] == [1, None, 6, 8]
    assert "Line 4 has 2 cells instead of 3" in str(warning)
    assert warning.rows.tolist() == [1]
    assert contents(read(text, **warning.offers[0].changes))["x"] == [1, 4, 6, 8]


def test_a_ragged_row_far_down_is_reported_with_its_line(read, notices, small_blocks):
    table = read("x,y\r\n" + "1,2\r\n" * 3000 + "1,2,3\r\n" + "1,2\r\n" * 10)
    assert table.row_count == 3011
    assert "Line 3002 has 3 cells" in str(notices(table)["ragged_rows"])


def test_a_totals_row_can_be_kept(read, notices):
    text = LAYOUTS["labelled total"]
    assert read(text, **notices(read(text))["totals_row"].offers[0].changes).row_count == 4


@pytest.mark.parametrize(
    ("text", "count", "rows"),
    [
        ("x,y\n1,2\n2,4\n3,6\n6,12\n", 4, [3]),
        ("g,y\na,1\nb,2\nc,4\nTotal,99\n", 4, [3]),
        ("g,y\n全国,8\n北京,1\n天津,2\n河北,5\n", 4, [0]),
        ("g,y\na,1\nb,2\nSubtotal,3\nc,4\nd,1\nSubtotal,5\nTotal,8\n", 6, [2, 5]),
    ],
)
def test_rows_that_only_may_be_totals_are_kept_and_pointed_out(read, notices, text, count, rows):
    table = read(text)
    assert table.row_count == count
    assert notices(table)["possible_totals_row"].rows.tolist() == rows


def test_a_last_name_without_figures_is_a_row_but_a_source_line_is_not(read, contents, notices):
    table = read("land,x,y\nA,1,2\nB,2,5\nC,,\n资料来源：虚构,,\n")
    assert contents(table)["land"] == ["A", "B", "C"]
    assert "line 5" in str(notices(table)["footer"])


def test_a_hash_in_a_text_cell_is_no_comment(read, contents):
    table = read("name,y\n# 1,1\n#ff0000,2\n---,---\nb,3\n")
    assert contents(table) == {"name": ["# 1", "#ff0000", "b"], "y": [1, 2, 3]}


@pytest.mark.parametrize("first", ["b,pending,unknown", "b,offline,offline", "c,<LOD,lost", "b,m,kg"])
def test_a_first_row_whose_word_recurs_below_is_data(read, contents, first):
    table = read(f"site,x,y\n{first}\n" + "a,1,2\nb,2,4\na,3,7\n" * 3 + "a,<LOD,5\n")
    assert list(table.by_name) == ["site", "x", "y"]
    assert contents(table)["y"][:3] == [None, 2, 4]


def test_a_name_that_is_also_a_level_still_names_its_column(read):
    assert list(read("smoker,x,y\nsmoker,1,2\nother,2,4\n").by_name) == ["smoker", "x", "y"]


@pytest.mark.parametrize("name", ["Smith, J", "Smith, J, Jr"])
def test_a_ragged_first_row_is_the_one_that_is_reported(read, contents, notices, name):
    table = read(f"name,x,y\n{name},5,11\nAnn,1,3\nBob,2,5\nCid,4,9\n")
    assert contents(table)["y"] == [None, 3, 5, 9]
    assert "Line 2 has" in str(notices(table)["ragged_rows"])


def test_a_line_of_one_cell_is_reported_in_the_singular(read, notices):
    assert "has one cell instead of 2" in str(notices(read("x,y\n1,2\n3\n4,5\n"))["ragged_rows"])


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("count", [4, 900])
@pytest.mark.parametrize("second", ["\nu,v\n", "y,x\n", ",\nx2,y2\n", "\nSecond trial\n\nu,v\nm,kg\n"])
def test_the_data_ends_where_another_table_begins(
    read, contents, notices, small_blocks, second, count, ending
):
    text = "x,y\n" + "".join(f"{row},1.5\n" for row in range(count)) + second + "7,3\n8,4\n9,1\n"
    table = read(text := text.replace("\n", ending))
    assert contents(table) == {"x": list(range(count)), "y": [1.5] * count}
    (offer,) = notices(table)["another_table"].offers
    assert list(contents(read(text, **offer.changes)).values()) == [[7, 8, 9], [3, 4, 1]]


def test_a_second_table_of_another_width_is_no_part_of_the_first(read, contents):
    assert contents(read("x,y\n" + ROWS + "\na,b,c\n1,2,3\n")) == CLEAN


@pytest.mark.parametrize("row", ["a,lost,late", "c,absent,absent", "c,NA,?"])
def test_stray_words_after_a_gap_do_not_end_the_data(read, row):
    rows = "a,1,2\nb,2,4\na,3,7\n"
    assert read(f"g,x,y\n{rows}\n{row}\n{rows}").row_count == 7


PEOPLE = "name,x,y\nAnn,1,10\nBob,2,30\nCid,4,20\nDan,9,60\n"


@pytest.mark.parametrize(
    "footer",
    [
        "Total,16,120\nSD,9.9,9.9",
        "Total,16,120\n% change,3.2,4.1",
        "Total,16,120\nLast year,15,99",
        "Mean,4,30\nSD,3.56,21.6",
        "Std. dev.,3.1,18.7",
        "Median,3,25",
        "Min,1,10\nMax,9,60",
        "count,4,4\nmean,4,30\nstd,3.6,21.6\nmin,1,10\n25%,1.75,17.5\n50%,3,25\n75%,5.25,37.5\nmax,9,60",
        "最大值,9,60",
    ],
)
def test_summaries_that_match_the_data_are_left_out_with_what_follows(read, contents, notices, footer):
    table = read(PEOPLE + footer + "\n")
    assert contents(table)["y"] == [10, 30, 20, 60]
    assert "totals_row" in notices(table)


@pytest.mark.parametrize("rows", ["Max,8,59\n", "Max,9,60\nNed,3,5\n", "Max,5,5\nTotal,21,125\n"])
def test_a_person_named_max_is_data(read, contents, rows):
    assert contents(read(PEOPLE + rows))["name"][4] == "Max"


def test_a_median_that_does_not_match_is_kept_and_pointed_out(read, notices):
    assert notices(read(PEOPLE + "Median,7,7\n"))["possible_totals_row"].rows.tolist() == [4]


def test_a_new_page_carries_the_same_table_on(read):
    assert read("x,y\n" + ROWS + "\nPage 2\nx,y\n8,15\n").column("y").values[-1] == 15
