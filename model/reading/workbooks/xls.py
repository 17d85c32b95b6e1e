"""The marks of an xls sheet."""

import sys

import xlrd

from model.reading.workbooks.marks import Marks, is_percent_format


def xls_marks(path: str, name: str, wants_percentages: bool) -> Marks:
    book = xlrd.open_workbook(
        path,
        sys.stderr,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
    )
    sheet = book.sheet_by_name(name)
    marks = Marks(
        hidden_rows={row for row, info in sheet.rowinfo_map.items() if info.hidden},
        hidden_columns={column for column, info in sheet.colinfo_map.items() if info.hidden},
    )
    if wants_percentages:
        formats = {key for key, each in book.format_map.items() if is_percent_format(each.format_str or "")}
        marks.percentages = {
            (row, column)
            for row in range(sheet.nrows)
            for column in range(sheet.row_len(row))
            if book.xf_list[sheet.cell_xf_index(row, column)].format_key in formats
        }
    return marks
