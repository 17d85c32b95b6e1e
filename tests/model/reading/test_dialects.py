import json
from pathlib import Path

import pytest

from model.base.messages import Refusal
from model.reading.description import describe_reading
from model.reading.reader import preview, read_pasted, read_table

CLEAN = {"x": [1, 2, 3], "y": [2.5, 4, 7]}
SPECTRUM = Path(__file__).parents[4] / "shared" / "reference" / "csv-spectrum"
DIALECTS = {
    "commas": "x,y\n1,2.5\n2,4\n3,7\n",
    "no last line break": "x,y\n1,2.5\n2,4\n3,7",
    "CRLF": "x,y\r\n1,2.5\r\n2,4\r\n3,7\r\n",
    "CR": "x,y\r1,2.5\r2,4\r3,7\r",
    "Ctrl+Z": "x,y\r\n1,2.5\r\n2,4\r\n3,7\r\n\x1a",
    "semicolons": "x;y\n1;2.5\n2;4\n3;7\n",
    "semicolons and decimal commas": "x;y\n1;2,5\n2;4\n3;7\n",
    "tabs": "x\ty\n1\t2,5\n2\t4\n3\t7\n",
    "pipes": "x|y\n1|2.5\n2|4\n3|7\n",
    "Markdown": "| x | y |\n|---|---|\n| 1 | 2.5 |\n| 2 | 4 |\n| 3 | 7 |\n",
    "spaces": "  x    y\n  1  2.5\n  2    4 \n  3\t7\n",
    "spaces and decimal commas": "x y\n1 2,5\n2 4,0\n3 7,0\n",
    "spaces after commas": 'x, "y"\n1, 2.5\n2, "4"\n3 , 7\n',
    "tabs for the eye": "x\t\ty\n1\t2.5\n2\t\t4\n3\t7\n",
    "full-width commas": "x，y\n1，2.5\n2,4\n3，7\n",
    "full-width comma in the header": "x，y\n1,2.5\n2,4\n3,7\n",
    "full-width semicolons": "x；y\n1；2.5\n2；4\n3；7\n",
    "full-width spaces": "x　y\n1　2.5\n2　4\n3　7\n",
    "sep line": "sep=:\nx:y\n1:2.5\n2:4\n3:7\n",
    "all quoted": '"x","y"\n"1","2,5"\n"2","4"\n"3","7"\n',
    "single quotes": "'x','y'\n'1','2.5'\n'2','4'\n'3','7'\n",
    "whole lines quoted": '"x,""y"""\n"1,2.5"\n"2,4"\n"3,7"\n',
    "padded with another separator": "x,y;;\n1,2.5;;\n2,4;;\n3,7;;\n",
    "trailing separators": "x,y,\n1,2.5,\n2,4,\n3,7,\n",
    "trailing separator in the header": "x,y,\n1,2.5\n2,4\n3,7\n",
    "trailing separators in the rows": "x,y\n1,2.5,\n2,4\n3,7,\n",
}


@pytest.mark.parametrize("text", DIALECTS.values(), ids=DIALECTS)
def test_every_dialect_gives_the_clean_table_and_its_stated_reading_gives_it_again(saved, contents, text):
    path = saved(text)
    table = read_table(path)
    assert contents(table) == CLEAN
    assert not table.notices
    assert contents(read_table(path, table.reading)) == CLEAN


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["面积", "é"]),
        ("utf-8-sig", ["x", "y"]),
        ("utf-16", ["面积", "价格"]),
        ("utf-16-le", ["x", "y"]),
        ("gbk", ["面积", "价格"]),
        ("gbk", ["x", "房价"]),
        ("big5", ["面積", "價格"]),
        ("cp932", ["身長", "体重"]),
        ("cp1252", ["Größe", "Preis €"]),
        ("cp1251", ["цена", "вес"]),
    ],
)
def test_short_names_survive_their_encoding(saved, contents, encoding, names):
    table = read_table(saved(",".join(names) + "\n1,2.5\n2,4\n3,7\n", encoding))
    assert contents(table) == dict(zip(names, CLEAN.values(), strict=True))


def test_the_encoding_is_found_from_text_far_down(saved, contents, small_blocks):
    path = saved("city,y\n" + "x,1\n" * 3000 + "北京市,2\n上海市,3\n" + "x,1\n" * 3000, "gbk")
    assert contents(read_table(path))["city"][2999:3003] == ["x", "北京市", "上海市", "x"]


def test_a_chosen_encoding_is_used_and_a_wrong_one_is_pointed_out(read, notices):
    content = "Łódź,y\n1,2\n".encode("cp1250")
    assert read(content, encoding="cp1250").columns[0].name == "Łódź"
    assert "undecodable_text" in notices(read(content, encoding="utf-8"))


def test_quotes_protect_separators_and_line_breaks(read, contents):
    table = read('name,y\n"a, b",1\n"two\nlines",2\n"say ""hi""",3\n12" nail,4\n')
    assert contents(table)["name"] == ["a, b", "two\nlines", 'say "hi"', '12" nail']


def test_columns_lined_up_with_spaces_may_hold_single_spaces(read, contents):
    table = read("city         sale price\nNew York     200\nBoston       250\nLos Angeles  180\n")
    assert contents(table) == {"city": ["New York", "Boston", "Los Angeles"], "sale price": [200, 250, 180]}


def test_numbers_between_spaces_may_be_followed_by_a_tab(read, contents):
    table = read('18.0   8\t"red car"\n15.0   6\t"blue car"\n')
    assert contents(table) == {"x1": [18, 15], "x2": [8, 6], "y": ["red car", "blue car"]}


def test_commas_between_digits_separate_when_the_header_has_one(read, contents):
    assert contents(read("x,y\n5 to 10,1\n10 to 20,2\n")) == {"x": ["5 to 10", "10 to 20"], "y": [1, 2]}


def test_one_name_above_pairs_of_digits_offers_two_columns(read, contents, notices):
    text = "Trial\n1,5\n2,7\n"
    (offer,) = notices(read(text))["one_column"].offers
    two_columns = {"x1": [1, 2], "y": [5, 7]}
    assert contents(read(text, **offer.changes)) == two_columns
    assert contents(read("Trial\n\n1,5\n2,7\n")) == two_columns


def test_a_line_feed_in_quotes_does_not_end_a_line_of_a_cr_file(read, contents):
    assert contents(read('Title\r\r"g"|"y"\r"a\nb"|"1"\r"c\nd"|"2"\r')) == {
        "g": ["a\nb", "c\nd"],
        "y": [1, 2],
    }


def test_a_nul_byte_does_not_stop_the_choice_between_separators(read, contents):
    assert contents(read("name,tags,y\nA\0,x;y,1\nB,y;z,2\n", encoding="utf-8"))["y"] == [1, 2]


def test_two_tabs_in_an_even_file_are_an_empty_cell(read, contents):
    assert contents(read("a\tb\tc\n1\t\t3\n4\t5\t\n")) == {"a": [1, 4], "b": [None, 5], "c": [3, None]}


def test_full_width_commas_in_text_do_not_separate(read, contents):
    assert contents(read("评价,y\n好，很好,1\n差，很差,2\n"))["评价"] == ["好，很好", "差，很差"]


@pytest.mark.parametrize(
    ("text", "values"), [("x\n1,5\n2,5\n", [1.5, 2.5]), ("x\n1 200\n3 400\n", [1200, 3400]), ("x\n5", [5])]
)
def test_a_single_column_is_not_split(read, contents, text, values):
    assert contents(read(text)) == {"x": values}


@pytest.mark.parametrize("rest", ["3,7\n4,8\n", '3,"a"\n4,8\n'])
def test_an_unclosed_quote_is_refused_with_its_line(read, rest):
    with pytest.raises(Refusal, match="line 3 is never closed"):
        read('x,y\n1,2\n2,"4\n' + rest)


@pytest.mark.parametrize(
    ("content", "options", "code"),
    [
        (b"", {}, "empty_file"),
        (b"\n \n", {}, "empty_file"),
        (b"x,y\n", {}, "no_rows"),
        (b"# made up\nx,y\n", {}, "no_rows"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4, {}, "binary_file"),
        (b"x,y\n1,2\n", {"encoding": "klingon"}, "unknown_encoding"),
        (b"x,y\n1,2\n", {"separator": '"'}, "bad_separator"),
        (b"x,y\n1,2\n", {"decimal": "'"}, "bad_decimal"),
        (b"x,y\n1,2\n", {"header_row": 9}, "no_such_header"),
        (b"x,y\n1,2\n", {"sheet": "Data"}, "no_sheets"),
    ],
)
def test_what_is_no_table_is_refused_with_its_cause(read, content, options, code):
    with pytest.raises(Refusal) as refused:
        read(content, **options)
    assert refused.value.message.code == code


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(Refusal, match="does not exist"):
        read_table(tmp_path / "gone.csv")
    with pytest.raises(Refusal, match="is a folder"):
        read_table(tmp_path)


def test_cells_pasted_from_a_spreadsheet_are_split_at_tabs(contents):
    table = read_pasted("town, area\tprice\r\nA, north\t1,5\r\nB, south\t\r\n")
    assert contents(table) == {"town, area": ["A, north", "B, south"], "price": [1.5, None]}
    assert contents(read_pasted("1\n2\n")) == {"y": [1, 2]}


def test_a_preview_has_only_the_first_rows(saved, contents, small_blocks):
    path = saved("x,y\n" + "".join(f"{row},1\n" for row in range(5000)))
    assert contents(preview(path, read_table(path).reading, 3))["x"] == [0, 1, 2]


def test_one_line_says_how_the_file_was_read(saved):
    path = saved("房价统计表\n面积;价格\n1,5;2\n;\n2;4\n3;5\n合计;11\n", "gbk")
    assert str(describe_reading(read_table(path))) == (
        "GB18030, separated by semicolons, decimal comma, header in row 2; "
        "skipped: rows above the table (1), blank, rule or comment rows (1), totals rows (1)"
    )


@pytest.mark.skipif(not SPECTRUM.is_dir(), reason="csv-spectrum is not beside the checkout")
def test_csv_spectrum_gives_its_expected_cells():
    paths = sorted(SPECTRUM.glob("*.csv"))
    assert paths
    for path in paths:
        table = read_table(path)
        rows = [{c.name: c.cell_text(row) for c in table.columns} for row in range(table.row_count)]
        assert rows == json.loads(path.with_suffix(".json").read_text(encoding="utf-8")), path.name


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("면적,가격", "cp949"),
        ("Wartość,Ilość", "cp1250"),
        ("x,价", "gbk"),
        ("x,£", "cp1252"),
        ("x,値", "cp932"),
    ],
)
def test_an_encoding_that_is_no_utf_is_said_to_be_a_guess_until_it_is_chosen(read, notices, text, encoding):
    content = f"{text}\n1,2\n".encode(encoding)
    guessed = read(content)
    assert guessed.columns[-1].name in str(notices(guessed)["encoding_guessed"])
    chosen = read(content, encoding=encoding)
    assert (list(chosen.by_name), chosen.notices) == (text.split(","), ())
    assert not read(content.decode(encoding)).notices


@pytest.mark.parametrize("cell", ["€{}", "{} €", "{} µg"])
def test_a_lone_sign_from_a_western_windows_is_read_as_it_was_written(read, cell):
    text = "a;b\n" + "".join(f"{cell.format(value)};1\n" for value in (100, 250, 320))
    assert read(text.encode("cp1252")).columns[0].values.tolist() == [100, 250, 320]


def test_text_is_never_taken_for_a_mainframes(read):
    content = "a,b\n" + "".join(f"￥{value},{value}\n" for value in range(30))
    assert read(content.encode("gbk")).column("b").values.tolist() == list(range(30))


@pytest.mark.parametrize("encodings", [("gbk", "utf-8"), ("utf-8", "gbk")])
@pytest.mark.parametrize("count", [3, 4000])
def test_text_in_two_encodings_is_pointed_out(read, notices, encodings, count):
    first, second = ("北京,1\n上海,2\n".encode(encoding) for encoding in encodings)
    assert {"mixed_encodings", "undecodable_text"} & notices(read(b"g,y\n" + first * count + second)).keys()


@pytest.mark.parametrize("header", ["x y\n", ""])
def test_decimal_commas_between_spaces_do_not_separate(read, contents, header):
    table = read(header + "74 155,5\n89 181,25\n")
    assert list(contents(table).values()) == [[74, 89], [155.5, 181.25]]


def test_spaces_that_group_thousands_do_not_separate(read, contents):
    assert contents(read("living area,y\n1 200,5\n2 400,7\n")) == {"living area": [1200, 2400], "y": [5, 7]}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("between", [0, 3, 700])
@pytest.mark.parametrize(("opening", "closing"), [('"', '"'), ('"Big pipe', 'pipe 5"')])
def test_two_stray_quotes_swallow_no_rows(read, contents, small_blocks, opening, closing, between, ending):
    items = ["rod", "rod", opening, *["rod"] * between, closing, "rod"]
    lines = ["x,item,y", *(f"{row},{item},2.5" for row, item in enumerate(items)), ""]
    assert contents(read(ending.join(lines))) == {
        "x": list(range(len(items))),
        "item": items,
        "y": [2.5] * len(items),
    }


def test_rows_between_stray_quotes_stay_in_step_when_a_column_turns_to_text(read, contents, small_blocks):
    table = read("g,x,y\n" + 'a,1,2\n",1,2\n",1,2\n' + "a,1,2\n" * 600 + "a,high,2\n" * 900)
    assert contents(table)["x"] == ["1"] * 603 + ["high"] * 900


@pytest.mark.parametrize("address", ["12 Main St, Flat 4\nLeeds, UK", "12 Main St,\nLeeds, UK"])
def test_an_address_with_as_many_commas_as_a_row_is_one_cell(read, contents, address):
    assert contents(read(f'name,home,y\nAnn,"{address}",5\nBob,York,6\n'))["home"] == [address, "York"]


def test_a_backslash_escapes_a_quote_but_may_also_end_a_path(read, contents):
    assert contents(read('x,s,y\n1,"a \\"b\\", c",2\n2,"d",4\n'))["s"] == ['a "b", c', "d"]
    assert contents(read('s,t,y\n"C:\\a\\","b",2\n"D:\\","",4\n'))["s"] == ["C:\\a\\", "D:\\"]
