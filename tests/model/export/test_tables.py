import base64
from datetime import date, datetime
from html.parser import HTMLParser

import numpy as np
import pytest
from python_calamine import CalamineWorkbook

from model.base.messages import Refusal
from model.export.delimited import clipboard_html, clipboard_text, write_csv
from model.export.files import export
from model.export.outcome import Outcome, Part
from model.export.report import Picture, report_html
from model.export.workbook import write_workbook
from model.fit.prediction import predict
from model.reading.reader import read_table
from model.settings.settings import Solver
from model.table.result_table import ResultTable, mixed_column, number_column, text_column
from model.table.row_set import RowSet
from model.validation.validation import validate
from tests.model.export.made_up import (
    ODD_LEVELS,
    ODD_NAMES,
    ODD_TERMS,
    fitted,
    odd_rows,
    read_rows,
    write_rows,
)

LINE = [["x", "y"], [0, 1], [1, 2], [2, 5], ["", 9]]
KINDS = [
    ["day", "moment", "open", "rate", "n", "y"],
    ["2024-02-29", "2024-01-01 06:30:00", "yes", "12.5%", 1, 1],
    ["1850-01-02", "2024-01-02 00:00:00", "no", "7%", "broken", 2],
    *([f"2024-03-{day}", "", "", "1%", day, day] for day in range(10, 30)),
]


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text)


def sheets_of(path):
    book = CalamineWorkbook.from_path(path)
    return {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names
    }


def test_a_workbook_has_a_sheet_for_each_table_with_the_numbers_worked_by_hand(tmp_path):
    analysis = fitted(tmp_path, LINE, ["x"])
    new_rows = read_table(write_rows(tmp_path / "new.csv", [["x"], [3]]))
    outcome = Outcome(analysis, None, new_rows, predict(analysis.fit, new_rows))
    export(tmp_path / "all.xlsx", outcome, list(Part), [])
    sheets = sheets_of(tmp_path / "all.xlsx")
    assert list(sheets) == ["Coefficients", "Statistics", "Data", "Cost history", "Predictions"]
    assert sheets["Coefficients"][2][:3] == ["x", pytest.approx(2), pytest.approx(3**-0.5)]
    assert dict(sheets["Statistics"])["MAE"] == pytest.approx(4 / 9)
    assert sheets["Data"][0] == ["x", "y", "fitted", "residual", "left out because"]
    assert sheets["Data"][2][:4] == pytest.approx([1, 2, 8 / 3, -2 / 3])
    assert sheets["Data"][4] == ["", 9, "", "", "x is missing"]
    assert sheets["Cost history"][1] == pytest.approx([0, 5])
    assert sheets["Predictions"][1][:2] == pytest.approx([3, 20 / 3])
    assert "outside the range" in sheets["Predictions"][1][-2]


def test_every_digit_and_every_stray_cell_survives_across_blocks(tmp_path):
    random = np.random.default_rng(0)
    values = (random.normal(size=250_000) * 10.0 ** random.integers(-200, 200, 250_000)).tolist()
    values[0] = values[200_000] = values[-1] = "stray"
    sheet = ResultTable("S", [mixed_column("v", values)])
    write_csv(tmp_path / "v.csv", sheet, [])
    write_workbook(tmp_path / "v.xlsx", [sheet], [])
    assert [
        cell if cell == "stray" else float(cell) for [cell] in read_rows(tmp_path / "v.csv")[1:]
    ] == values
    assert [cell for [cell] in sheets_of(tmp_path / "v.xlsx")["S"][1:]] == values


def test_dates_booleans_percentages_and_strays_keep_their_kind(tmp_path):
    outcome = Outcome(fitted(tmp_path, KINDS, ["day"]))
    for name in ("kinds.csv", "kinds.xlsx"):
        export(tmp_path / name, outcome, [Part.DATA], [])
    assert [row[:5] for row in read_rows(tmp_path / "kinds.csv")[1:3]] == [
        ["2024-02-29", "2024-01-01 06:30:00", "TRUE", "12.5%", "1"],
        ["1850-01-02", "2024-01-02", "FALSE", "7%", "broken"],
    ]
    first, second = sheets_of(tmp_path / "kinds.xlsx")["Data"][1:3]
    assert first[:5] == [date(2024, 2, 29), datetime(2024, 1, 1, 6, 30), True, 0.125, 1]
    assert (second[0], second[4]) == ("1850-01-02", "broken")


def test_csv_starts_with_the_mark_that_tells_excel_it_is_unicode_and_follows_a_decimal_comma(tmp_path):
    write_csv(
        tmp_path / "a.csv",
        ResultTable("", [number_column("面积", [1.5]), text_column("b", ["x;y"])]),
        [],
        ",",
    )
    assert (tmp_path / "a.csv").read_bytes() == '\ufeff面积;b\r\n1,5;"x;y"\r\n'.encode()


def test_text_that_a_spreadsheet_would_run_is_marked_as_text():
    texts = ["=cmd()", " +a", "-a", "@a", "\t=1", "-", "-5", "a=b"]
    lines = clipboard_text(ResultTable("", [text_column("=name", texts)])).splitlines()
    assert lines == ["'=name", "'=cmd()", "' +a", "'-a", "'@a", '"\'\t=1"', "-", "-5", "a=b"]


def test_a_workbook_keeps_odd_text_as_it_is(tmp_path):
    texts = [*ODD_LEVELS, " padded ", "_x0041_", "007", "]]>"]
    write_workbook(tmp_path / "a.xlsx", [ResultTable("S", [text_column("=A1", [*texts, "bell\a"])])], [])
    assert [cell for [cell] in sheets_of(tmp_path / "a.xlsx")["S"]] == ["=A1", *texts, "bell\ufffd"]


def test_clipboard_html_holds_no_markup_from_the_data():
    page = Page(clipboard_html(ResultTable("", [mixed_column("<td>", ["<b>a&amp;", 1.5, np.nan])])))
    assert page.texts == ["<td>", "<b>a&amp;", "1.5"]
    assert {tag for tag, _ in page.tags} == {"meta", "table", "tr", "th", "td"}


@pytest.mark.parametrize(
    "columns",
    [
        [number_column("a", np.zeros(1_048_576))],
        [number_column("a", [0])] * 16_385,
        [text_column("a", ["x" * 32_768])],
    ],
    ids=["rows", "columns", "cell"],
)
def test_what_excel_cannot_hold_is_refused_and_nothing_is_written(tmp_path, columns):
    with pytest.raises(Refusal, match="as CSV instead"):
        write_workbook(tmp_path / "a.xlsx", [ResultTable("S", columns)], [])
    assert not list(tmp_path.iterdir())


def test_headings_are_translated_and_the_users_names_are_not(tmp_path):
    export(
        tmp_path / "a.csv", Outcome(fitted(tmp_path, LINE, ["x"])), [Part.DATA], [], lambda text: f"«{text}»"
    )
    assert read_rows(tmp_path / "a.csv")[0] == ["x", "y", "«fitted»", "«residual»", "«left out because»"]


def test_an_export_never_overwrites_its_source(tmp_path):
    with pytest.raises(Refusal, match="not overwritten"):
        export(tmp_path / "source.csv", Outcome(fitted(tmp_path, LINE, ["x"])), [Part.DATA], [])
    assert len(read_rows(tmp_path / "source.csv")[0]) == 2


def test_the_report_tells_the_whole_story_and_needs_no_other_file(tmp_path):
    excluded = RowSet.of(np.isin(np.arange(40), [4, 6]))
    analysis = fitted(tmp_path, odd_rows(), ODD_TERMS, excluded=excluded, solver=Solver.DESCENT)
    markup = report_html(Outcome(analysis, validate(analysis)), [Picture('"><b>', b"picture")])
    page = Page(markup)
    for fact in (
        "source.csv",
        "38 of 40",
        "2 rows (5, 7): excluded",
        "Gradient descent",
        "Validated RMSE (10-fold)",
    ):
        assert fact in page.texts
    assert f"{ODD_NAMES[3]}[{ODD_LEVELS[0]}]" in page.texts
    assert all(str(notice) in page.texts for notice in analysis.notices)
    assert not {"b", "script", "link", "a"} & {tag for tag, _ in page.tags}
    sources = [attributes["src"] for _, attributes in page.tags if "src" in attributes]
    assert sources == ["data:image/png;base64," + base64.b64encode(b"picture").decode()]
    assert tmp_path.name not in markup


def test_the_report_says_why_ridge_has_no_p_values(tmp_path):
    texts = Page(report_html(Outcome(fitted(tmp_path, LINE, ["x"], ridge=1.0)))).texts
    assert any("Ridge shrinks" in text for text in texts)
    assert "p" not in texts
