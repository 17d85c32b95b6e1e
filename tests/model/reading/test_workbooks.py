from datetime import date

import numpy as np
import pytest
import xlsxwriter
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import CoveredTableCell, Table, TableCell, TableColumn, TableRow
from odf.text import P

from model.base import limits
from model.base.messages import Refusal
from model.base.progress import Cancelled
from model.reading.reader import read_like, read_table
from model.table.amendments import Amendments
from model.table.read_options import ReadOptions
from model.table.table import Column, Kind, Style
from model.table.table import Table as DataTable

SHEETS = {
    "Cover": [["Made-up prices"]],
    "Data": [["Prices"], [], ["面积", "town", "y"], [1.234, "A, east", 2], [0.1 + 0.2, "B", 4], [3, "B", 7]],
    "Other": [["a", "b"], [1, 2], [3, 4]],
}


def write_xlsx(path):
    with xlsxwriter.Workbook(path) as book:
        for name, rows in SHEETS.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)


def write_xls(path):
    book = xlwt.Workbook()
    for name, rows in SHEETS.items():
        sheet = book.add_sheet(name)
        for number, row in enumerate(rows):
            for place, cell in enumerate(row):
                sheet.write(number, place, cell)
    book.save(path)


def write_ods(path):
    book = OpenDocumentSpreadsheet()
    for name, rows in SHEETS.items():
        book.spreadsheet.addElement(sheet := Table(name=name))
        for row in rows:
            sheet.addElement(line := TableRow())
            for value in row:
                is_text = isinstance(value, str)
                cell = TableCell(valuetype="string") if is_text else TableCell(valuetype="float", value=value)
                cell.addElement(P(text=str(value)))
                line.addElement(cell)
    book.save(str(path))


@pytest.fixture
def workbook(tmp_path):
    write_xlsx(path := tmp_path / "book.xlsx")
    return path


@pytest.mark.parametrize("write", [write_xlsx, write_xls, write_ods])
def test_a_workbook_opens_at_its_first_table_whatever_its_extension(tmp_path, contents, notices, write):
    write(path := tmp_path / "book.csv")
    table = read_table(path)
    assert contents(table) == {
        "面积": pytest.approx([1.234, 0.3, 3], rel=1e-15),
        "town": ["A, east", "B", "B"],
        "y": [2, 4, 7],
    }
    assert (table.sheets, table.reading.sheet, table.reading.header_row) == (tuple(SHEETS), "Data", 3)
    assert list(notices(table)) == ["sheet_chosen"]


def test_a_sheet_can_be_chosen_and_a_wrong_name_lists_them(workbook, contents):
    assert contents(read_table(workbook, ReadOptions(sheet="Other"))) == {"a": [1, 3], "b": [2, 4]}
    with pytest.raises(Refusal, match="Cover, Data, Other"):
        read_table(workbook, ReadOptions(sheet="Gone"))


def test_dates_booleans_and_errors_keep_their_meaning(tmp_path, contents):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx", {"default_date_format": "dd/mm/yy"}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["day", "sold", "y"])
        sheet.write_row(1, 0, [date(1970, 2, 1), True, 1])
        sheet.write_row(2, 0, [date(1970, 1, 2), False])
        sheet.write_formula(2, 2, "=1/0", None, "#DIV/0!")
    assert contents(read_table(path)) == {"day": [31, 1], "sold": [1, 0], "y": [1, None]}


def test_a_damaged_workbook_is_refused(workbook):
    workbook.write_bytes(workbook.read_bytes()[:900])
    with pytest.raises(Refusal, match="may be damaged"):
        read_table(workbook)


def test_a_workbook_is_measured_by_its_unpacked_size(workbook, monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORKBOOK_BYTES", workbook.stat().st_size + 1)
    with pytest.raises(Refusal, match="unpacks to"):
        read_table(workbook)


def test_reading_a_workbook_can_be_cancelled(workbook):
    def cancel(share):
        raise Cancelled

    with pytest.raises(Cancelled):
        read_table(workbook, progress=cancel)


@pytest.mark.parametrize("margin", [0, 2])
def test_a_cell_merged_over_rows_is_in_each_of_them(tmp_path, contents, margin):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.merge_range(margin, margin, margin, margin + 1, "Made-up prices")
        sheet.write_row(margin + 1, margin, ["g", "y"])
        sheet.merge_range(margin + 2, margin, margin + 4, margin, "A")
        sheet.write(margin + 6, margin, "B")
        sheet.write_column(margin + 2, margin + 1, [1, 2, 4, 9, 3])
    assert contents(read_table(path)) == {"g": ["A", "A", "A", None, "B"], "y": [1, 2, 4, 9, 3]}


GRID = [["x", "y", "helper"], [1, 2, 9], [2, 40, 8], [3, 7, 5], [5, 9, 1]]


def hiding_xlsx(path):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(GRID):
            sheet.write_row(number, 1, row)
        sheet.set_row(2, options={"hidden": True})
        sheet.set_column(3, 16_383, options={"hidden": True})


def hiding_xls(path):
    sheet = (book := xlwt.Workbook()).add_sheet("Data")
    for number, row in enumerate(GRID):
        for place, cell in enumerate(row):
            sheet.write(number, place, cell)
    sheet.row(2).hidden = sheet.col(2).hidden = True
    book.save(path)


def save_ods(path, rows, columns=()):
    """A row is its cells and its attributes, and a cell is a value or a TableCell."""
    book = OpenDocumentSpreadsheet()
    book.spreadsheet.addElement(sheet := Table(name="Data"))
    for column in columns:
        sheet.addElement(column)
    for cells, attributes in rows:
        sheet.addElement(line := TableRow(**attributes))
        for cell in cells:
            line.addElement(ods_cell(cell) if isinstance(cell, str | int) else cell)
    book.save(str(path))


def ods_cell(value, **attributes):
    kind = {"valuetype": "string"} if isinstance(value, str) else {"valuetype": "float", "value": value}
    cell = TableCell(**kind | attributes)
    cell.addElement(P(text=str(value)))
    return cell


def hiding_ods(path):
    rows = [(row, {"visibility": "filter"} if number == 2 else {}) for number, row in enumerate(GRID)]
    save_ods(path, rows, [TableColumn(numbercolumnsrepeated=2), TableColumn(visibility="collapse")])


@pytest.mark.parametrize("write", [hiding_xlsx, hiding_xls, hiding_ods])
def test_hidden_rows_are_pointed_out_and_a_hidden_column_is_not_used(tmp_path, contents, notices, write):
    write(path := tmp_path / "book.xlsx")
    table = read_table(path)
    assert [column.unsuitable and column.unsuitable.code for column in table.columns] == [
        None,
        None,
        "hidden",
    ]
    assert contents(table)["y"] == [2, 40, 7, 9]
    assert "hidden rows (3)" in str(warning := notices(table)["hidden_rows"])
    assert contents(read_table(path, ReadOptions(**warning.offers[0].changes)))["y"] == [2, 7, 9]


@pytest.mark.parametrize("stored", [0, ""])
def test_formulas_without_a_result_are_missing_and_pointed_out(tmp_path, contents, notices, stored):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["x", 1, 2])
        sheet.write(0, 1, "y")
        for row in (1, 2):
            sheet.write_formula(row, 1, f"=A{row + 1}*2", None, stored)
    table = read_table(path)
    assert contents(table)["y"] == [None, None]
    assert "B2, B3" in str(notices(table)["uncalculated_formulas"])


@pytest.mark.parametrize("address", ["XFD1048576", "A900000", "WWW2"])
def test_a_note_far_from_the_table_is_skipped(tmp_path, contents, notices, address):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(GRID):
            sheet.write_row(number, 0, row)
        sheet.write(address, "checked")
    table = read_table(path)
    assert list(contents(table).values()) == [list(column[1:]) for column in zip(*GRID, strict=True)]
    assert "far_off_cells" in notices(table)


def test_merged_cells_of_an_ods_sheet_spread_down_and_across(tmp_path, contents):
    rows = [
        [ods_cell("Made-up prices", numbercolumnsspanned=4)],
        ["g", "a", "b", "y"],
        [ods_cell("A", numberrowsspanned=2), 1, 2, 3],
        [CoveredTableCell(), ods_cell(5, numbercolumnsspanned=2), CoveredTableCell(), 6],
        ["B", 7, 8, 9],
    ]
    save_ods(path := tmp_path / "book.ods", [(row, {}) for row in rows])
    assert contents(read_table(path)) == {
        "g": ["A", "A", "B"],
        "a": [1, 5, 7],
        "b": [2, 5, 8],
        "y": [3, 6, 9],
    }


def percent_xlsx(path):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "share")
        sheet.write(1, 0, 0.07, book.add_format({"num_format": "0.0%"}))


def percent_xls(path):
    sheet = (book := xlwt.Workbook()).add_sheet("Data")
    sheet.write(0, 0, "share")
    sheet.write(1, 0, 0.07, xlwt.easyxf(num_format_str="0%"))
    book.save(path)


def percent_ods(path):
    save_ods(path, [(["share"], {}), ([ods_cell(0.07, valuetype="percentage")], {})])


@pytest.mark.parametrize("write", [percent_xlsx, percent_xls, percent_ods])
@pytest.mark.parametrize(("unit", "expected"), [("", 0.07), ("%", 7)])
def test_a_percentage_in_a_workbook_to_predict_is_in_the_training_unit(
    tmp_path, contents, write, unit, expected
):
    write(path := tmp_path / "book.xlsx")
    training = DataTable((Column("share", Kind.NUMBER, np.array([0.0, 9]), style=Style(unit=unit)),))
    assert contents(read_like(path, training, Amendments(), ["share"])) == {"share": [expected]}


def test_the_workbook_reader_ignores_pythonpath(workbook, tmp_path, monkeypatch):
    (tmp_path / "python_calamine.py").write_text("raise SystemExit('not this one')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert read_table(workbook).row_count == 3


def test_a_failure_of_the_workbook_reader_is_not_blamed_on_the_workbook(workbook, tmp_path, monkeypatch):
    (tmp_path / "python_calamine.py").write_text("raise ImportError('a library is missing')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(Refusal, match="a library is missing"):
        read_table(workbook)


def test_an_ods_sheet_that_spans_too_many_cells_is_not_called_damaged(tmp_path):
    gap = ([TableCell()], {"numberrowsrepeated": 900_000})
    note = ([TableCell(numbercolumnsrepeated=900), "checked"], {})
    save_ods(path := tmp_path / "book.ods", [*((row, {}) for row in GRID), gap, note])
    with pytest.raises(Refusal, match="far from the table"):
        read_table(path)
