from datetime import date, datetime, timedelta

import numpy as np
import pytest
from python_calamine import CalamineWorkbook

from model.base.messages import Refusal
from model.export.delimited import clipboard_html, clipboard_text, write_csv
from model.export.files import export
from model.export.outcome import Outcome, Part
from model.export.regional import Marks, csv_marks
from model.export.workbook import write_workbook
from model.features.spec import Gaps
from model.fit.prediction import predict
from model.reading.reader import read_table
from model.settings.errors import ErrorKind
from model.table.read_options import ReadOptions
from model.table.result_table import ResultTable, mixed_column, number_column, text_column
from tests.model.export.made_up import (
    ODD_LEVELS,
    Page,
    fitted,
    predicted,
    read_rows,
    write_rows,
)

LINE = [["x", "y"], [0, 1], [1, 2], [2, 5], ["", 9]]
GROUPS = [["x", "g", "y"], *([x, "abc"[x % 3], x**1.5 + x % 4] for x in range(15))]
KINDS = [
    ["day", "moment", "open", "rate", "n", "y"],
    ["2024-02-29", "2024-01-01 06:30:00", "yes", "12.5%", 1, 1],
    ["1850-01-02", "2024-01-02 00:00:00", "no", "7%", "broken", 2],
    *([f"2024-03-{day}", "", "", "1%", day, day] for day in range(10, 30)),
]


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
    assert list(sheets) == [
        "Coefficients",
        "Statistics",
        "Data",
        "Cost history",
        "Predictions",
        "Term tests",
        "Checks",
    ]
    assert sheets["Coefficients"][2][:3] == ["x", pytest.approx(2), pytest.approx(3**-0.5)]
    assert dict(sheets["Statistics"])["MAE"] == pytest.approx(4 / 9)
    assert sheets["Data"][0] == [
        "x",
        "y",
        "fitted",
        "residual",
        "leverage",
        "Cook's distance",
        "left out because",
    ]
    assert sheets["Data"][2][:6] == pytest.approx([1, 2, 8 / 3, -2 / 3, 1 / 3, 1 / 4])
    assert sheets["Data"][4] == ["", 9, "", "", "", "", "x is missing"]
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
        ["2024-02-29", "2024-01-01 06:30:00", "yes", "12.5%", "1"],
        ["1850-01-02", "2024-01-02", "no", "7%", "broken"],
    ]
    first, second = sheets_of(tmp_path / "kinds.xlsx")["Data"][1:3]
    assert first[:5] == [date(2024, 2, 29), datetime(2024, 1, 1, 6, 30), True, 0.125, 1]
    assert (second[0], second[4]) == ("1850-01-02", "broken")


def test_csv_starts_with_the_mark_that_tells_excel_it_is_unicode_and_follows_a_decimal_comma(tmp_path):
    write_csv(
        tmp_path / "a.csv",
        ResultTable("", [number_column("面积", [1.5]), text_column("b", ["x;y"])]),
        [],
        Marks(";", ","),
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
    assert read_rows(tmp_path / "a.csv")[0][:4] == ["x", "y", "«fitted»", "«residual»"]


def test_an_export_never_overwrites_its_source(tmp_path):
    with pytest.raises(Refusal, match="not overwritten"):
        export(tmp_path / "source.csv", Outcome(fitted(tmp_path, LINE, ["x"])), [Part.DATA], [])
    assert len(read_rows(tmp_path / "source.csv")[0]) == 2


def test_a_csv_keeps_cells_as_they_were_written(tmp_path):
    rows = [["price", "month", "lap", "zip", "kind", "change", "y"]]
    rows += [
        [f"${n},200", f"Jan-2{n}", f"2{n}:33:36", f"00{n}", f"{n % 2 + 1}Fam", f"-{n}%", n * n]
        for n in range(1, 10)
    ]
    export(tmp_path / "out.csv", Outcome(fitted(tmp_path, rows, ["price"])), [Part.DATA], [])
    assert [row[:7] for row in read_rows(tmp_path / "out.csv")] == read_rows(tmp_path / "source.csv")


def test_a_workbook_holds_a_duration_as_days_with_no_date_offset(tmp_path):
    rows = [["lap", "y"], ["36:00:00", 1], ["6:00:00", 2], ["12:00:00", 4]]
    export(tmp_path / "out.xlsx", Outcome(fitted(tmp_path, rows, ["lap"])), [Part.DATA], [])
    assert sheets_of(tmp_path / "out.xlsx")["Data"][1][0] == timedelta(hours=36)


def test_an_exported_csv_with_signed_levels_and_names_can_be_predicted_from(tmp_path):
    levels = ["+ve", "-ve", "=same", "@home", "'+ve", "-"]
    rows = [["-x", "+test", "y"], *([n, levels[n % 6], n**1.5] for n in range(18))]
    analysis = fitted(tmp_path, rows, ["`-x`", "`+test`"])
    export(tmp_path / "out.csv", Outcome(analysis), [Part.DATA], [])
    assert "'+ve" in read_rows(tmp_path / "out.csv")[1]
    assert predicted(tmp_path, analysis, read_rows(tmp_path / "out.csv")) == pytest.approx(
        analysis.fit.find_fitted()
    )


@pytest.mark.parametrize(
    ("separator", "decimal", "system", "marks"),
    [
        (",", ".", ",", ",."),
        (";", ",", ".", ";,"),
        (None, ".", ",", ";,"),
        ("\t", ".", ",", ";,"),
        (None, ".", ".", ",."),
    ],
)
def test_a_csv_follows_the_system_only_where_the_source_gives_no_separator(separator, decimal, system, marks):
    assert csv_marks(ReadOptions(separator=separator, decimal=decimal), system) == Marks(*marks)


def test_tables_name_their_errors_and_agree_with_statsmodels(tmp_path):
    import statsmodels.api as sm

    analysis = fitted(tmp_path, GROUPS, ["x", "g"], errors_kind=ErrorKind.HC1)
    export(tmp_path / "all.xlsx", Outcome(analysis), [part for part in Part if part is not Part.COSTS], [])
    sheets = sheets_of(tmp_path / "all.xlsx")
    model = sm.OLS([row[2] for row in GROUPS[1:]], [[1, x, g == "b", g == "c"] for x, g, _ in GROUPS[1:]])
    robust, influence = model.fit(cov_type="HC1", use_t=True), model.fit().get_influence()
    assert [row[2] for row in sheets["Coefficients"][1:]] == pytest.approx(robust.bse)
    assert sheets["Term tests"][2][:4] == pytest.approx(
        ["g", 2, 11, float(robust.f_test(np.eye(4)[2:]).fvalue)]
    )
    assert [row[5] for row in sheets["Data"][1:]] == pytest.approx(influence.hat_matrix_diag)
    assert [row[6] for row in sheets["Data"][1:]] == pytest.approx(influence.cooks_distance[0])
    for name in ("Coefficients", "Term tests", "Statistics"):
        assert "HC1" in sheets[name][-1][-1]


def test_the_coefficients_and_the_absorbed_levels_together_give_the_fitted_values(tmp_path):
    analysis = fitted(tmp_path, GROUPS, ["x"], absorbed=("g",))
    export(tmp_path / "all.xlsx", Outcome(analysis), [Part.COEFFICIENTS, Part.LEVELS], [])
    sheets = sheets_of(tmp_path / "all.xlsx")
    [(_, slope, *_)], effects = sheets["Coefficients"][1:], dict(row[1:] for row in sheets["Absorbed levels"])
    assert [slope * x + effects[g] for x, g, _ in GROUPS[1:]] == pytest.approx(analysis.fit.find_fitted())


def test_tables_say_which_features_were_dropped_and_which_cells_were_filled(tmp_path):
    analysis = fitted(tmp_path, [*GROUPS, ["", "a", 20]], ["x", "g"], lasso=100.0, gaps=Gaps.FILL)
    export(tmp_path / "all.xlsx", Outcome(analysis), [Part.COEFFICIENTS, Part.DATA], [])
    sheets = sheets_of(tmp_path / "all.xlsx")
    assert [row[-1] for row in sheets["Coefficients"][2:]] == ["", "dropped", "dropped", "dropped"]
    assert sheets["Data"][-1][-1] == "x is missing, so 7 is used"
