from datetime import date

import pytest
import xlsxwriter
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from model.base import limits
from model.base.messages import Refusal
from model.base.progress import Cancelled
from model.reading.reader import read_table
from model.table.read_options import ReadOptions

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
