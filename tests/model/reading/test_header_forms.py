"""Every table here is made up."""

import pytest

from model.base import limits
from model.base.messages import Refusal
from model.reading.reader import read_table

ROWS = "1,2.5,3\n2,4,1\n4,7,8\n"
CLEAN = {"a": [1, 2, 4], "b": [2.5, 4, 7], "c": [3, 1, 8]}
PILES = {
    "survey": "a,b,c\nHow old are you?,How far do you live?,Your score\n{id:1},{id:2},{id:3}\n",
    "logger": "TOA5,Plot,CR300,1234,Std\na,b,c\nRN,Deg C,m/s\n,Avg,Avg\n",
    "logger with its own units": "a,b,c\nTS,RN,m/s\n,,Avg\n",
    "padded logger": "Station,Plot 7,\na,b,c\nkg,Deg C,m/s\nSmp,Avg,Avg\n",
    "questions and ids": "a,b,c\nHow old are you?,How far do you live?,Your score\nQID1,QID2,QID3\n",
    "commented units": "# a,b,c\n# yr,mo,m/s\n",
    "units and types": "a,b,c\nm,kg,s\nint,float,int\n",
    "descriptions and units": "a,b,c\n样品的总长度,样品的干燥重量,每天的浇水次数\n厘米,千克,\n",
    "groups above": "Size,Size,Cost\na,b,c\nm,kg,$\nmean,mean,sum\n",
    "facts above": "Site,North,Plot\nOperator,Bob,Ann\na,b,c\n",
}


@pytest.mark.parametrize("pile", PILES.values(), ids=PILES)
def test_the_names_are_found_among_several_header_rows(saved, contents, pile):
    table = read_table(path := saved(pile + ROWS))
    assert contents(table) == CLEAN
    assert contents(read_table(path, table.reading)) == CLEAN


@pytest.mark.parametrize(
    "comment", ["#  mean  sd\n", "# made by hand\n", "% table of results\n", "# one two\n# a b c d\n"]
)
def test_the_words_of_a_comment_are_no_names(read, comment):
    assert list(read(comment + ROWS.replace(",", " ")).by_name) == ["x1", "x2", "y"]


def test_a_comment_with_a_word_for_each_column_names_them_and_says_so(read, contents, notices):
    table = read("# a b c\n" + ROWS.replace(",", " "))
    assert contents(table) == CLEAN
    assert notices(table)["comment_header"].offers[0].changes == {"header_row": 0}


@pytest.mark.parametrize(
    "text",
    [
        "a,b\n0,1.5,2.5\n10,3.5,1.5\n25,2.5,0.5\n",
        "id,b\n1,1.5,2.5\n2,3.5,1.5\n",
        "a\tb\nx\t1.5\t2\nx\t2\t3\n",
    ],
)
def test_a_missing_last_name_shifts_no_other(read, notices, text):
    table = read(text)
    assert list(table.by_name)[1:] == ["b", "column_3"]
    assert list(read(text, **notices(table)["last_name_missing"].offers[0].changes).by_name)[2] == "b"


@pytest.mark.parametrize(
    "text",
    ["Country,2015\nA,12.5\nB,3\n", "Land,Code,2020\nA,a,120\nB,b,45\n", "地区,2018\n甲,1500\n乙,3100\n"],
)
def test_words_and_a_year_are_a_header(read, text):
    assert list(read(text).by_name) == text.partition("\n")[0].split(",")


def test_a_first_figure_that_may_be_a_year_is_data_and_pointed_out(read, notices):
    table = read("Ann,2000\nBob,3500\nCid,1200\n")
    assert (table.row_count, list(notices(table))) == (3, ["possible_header"])


@pytest.mark.parametrize(
    "between",
    [
        "\nSouth\na,b,c\n",
        "\nTable 2: South, 2021\na,b,c\n",
        "Trial 2,,\n,,\nin May,,\na,b,c\n",
        "\n2021\na,b,c\nm,kg,s\n",
    ],
)
def test_the_same_header_under_another_title_carries_the_table_on(read, contents, notices, between):
    table = read("North\na,b,c\nm,kg,s\n" + ROWS + between + ROWS)
    assert contents(table) == {name: cells * 2 for name, cells in CLEAN.items()}
    assert "header_repeated" in notices(table)


@pytest.mark.parametrize("first", ["c,pending,unknown", "S01,spilt,burnt", "丙,未测,暂无数据"])
def test_a_first_row_of_words_that_stand_for_figures_is_data(read, contents, first):
    assert contents(read(f"site,x,y\n{first}\nS02,1,2\nS03,2,4\n"))["y"] == [None, 2, 4]


def test_two_rows_that_could_each_be_the_header_offer_the_other(read, contents, notices):
    text = "site,x,y\nc,spilt,burnt\na,1,2\nb,2,4\n"
    assert contents(read(text, **notices(read(text))["two_header_rows"].offers[0].changes))["y"] == [
        None,
        2,
        4,
    ]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("About these data\n\n 1 2.5\n 3\n 2 4\n 1\n 4 7\n 8\n", ["x1", "x2", "y"]),
        ("a,b\nc\n1,2.5\n3\n2,4\n1\n4,7\n8\n", ["a", "b", "c"]),
        ("a b c\n1 2.5\n3\n2 4\n1\n4 7\n8\n", ["a", "b", "c"]),
    ],
)
def test_records_of_two_lines_are_joined(read, contents, notices, text, names):
    table = read(text)
    assert contents(table) == dict(zip(names, CLEAN.values(), strict=True))
    assert "two lines" in str(notices(table)["joined_lines"])


def test_a_record_may_begin_with_its_shorter_line(read):
    assert [column.values[0] for column in read("1 2\n3 4 5\n" * 4).columns] == [1, 2, 3, 4, 5]


def test_short_rows_under_a_full_header_are_not_joined(read):
    assert read("a,b,c\n" + "1,2,3\n4,5\n" * 4).row_count == 8


def test_a_record_that_lacks_a_line_is_refused_with_its_line(read):
    with pytest.raises(Refusal, match="line 302 has 3 cells instead of 2"):
        read("1 2 3\n4 5\n" * 150 + "1 2 3\n1 2 3\n4 5\n")


def test_a_table_in_a_web_page_is_read(read, contents):
    table = read(
        '<html><head><meta charset="utf-8"><style>td {color: red}</style></head><body><table>\n'
        '<tr><td colspan="3">Made-up prices<tr><th>区<th>x<th>y\n'
        '<tr><td rowspan="2">A &amp; B</td><td><b>1,200</b>.5</td><td>2&nbsp;</td></tr>\n'
        "<tr><td>3</td><td>4</td></tr><tr><td>C<td>5</table></body></html>"
    )
    assert contents(table) == {"区": ["A & B", "A & B", "C"], "x": [1200.5, 3, 5], "y": [2, 4, None]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("<html><p>Log in</p></html>", "holds no table"), ('<?xml version="1.0"?>\n<Workbook>', "XML")],
)
def test_other_markup_is_refused_for_what_it_is(read, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "a,1,2,4\nb,2.5,4,7\nc,3,1,8\n",
        "Yearly figures;;;\n\na;1;2;4\nb;2,5;4;7\nc;3;1;8\nSource: made up;;;\n",
        "Title\na  1  2  4\nb  2.5  4  7\nc  3  1  8\n",
        "Updated,2024\na,1,2,4\nb,2.5,4,7\nc,3,1,8\nNote: one, two\n",
    ],
)
def test_rows_and_columns_can_be_swapped(read, contents, text):
    assert contents(read(text, transpose=True)) == CLEAN


def test_the_limit_on_columns_applies_to_the_swapped_table(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_COLUMNS", 3)
    assert read("a,1,2,4\nb,2,4,7\n", transpose=True).row_count == 3
    with pytest.raises(Refusal, match="limit is 3"):
        read("a,b\n1,2\n2,4\n4,7\n", transpose=True)


@pytest.mark.parametrize("cut", [False, True])
def test_a_file_rewritten_while_it_is_read_is_read_again(saved, contents, small_blocks, cut):
    path = saved("x,y\n" + "1,1\n" * 9000)
    count, rewrites = (500 if cut else 9001), [True]

    def rewrite(share):
        if share > 0.1 and rewrites and rewrites.pop():
            path.write_text("x,y\n" + "2,2\n" * count)

    assert contents(read_table(path, progress=rewrite))["x"] == [2] * count


def test_a_file_that_keeps_changing_is_refused(saved):
    path = saved("x,y\n1,2\n")
    with pytest.raises(Refusal, match="keeps changing"):
        read_table(path, progress=lambda share: path.write_text(path.read_text() + "1,2\n"))


def test_a_file_that_another_program_holds_says_so(saved, monkeypatch):
    path = saved("x,y\n1,2\n")

    def deny(self, *arguments):
        raise PermissionError(13, "Permission denied", str(self))

    monkeypatch.setattr(type(path), "open", deny)
    with pytest.raises(Refusal, match="open in Excel"):
        read_table(path)
