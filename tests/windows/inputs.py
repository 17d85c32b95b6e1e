"""Writes one made-up table in every kind of file that ThetaLab reads, into the folder given."""

import sys
from pathlib import Path

import xlsxwriter
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

ROWS = [["日期", "面积", "房龄", "城区", "价格"]] + [
    [f"{2020 + n // 12}-{n % 12 + 1:02}-01", 50 + n * 7 % 90, n * 5 % 31, "东城西城南城"[n % 3 * 2 :][:2], 0]
    for n in range(48)
]
for n, row in enumerate(ROWS[1:]):
    row[-1] = 40 + 3 * row[1] - row[2] + n + n * n % 11


def write(folder):
    folder.mkdir(parents=True)
    for name, separator, encoding in (
        ("房价.csv", ",", "utf-8"),
        ("国标.csv", ";", "gbk"),
        ("宽.txt", "\t", "utf-16"),
    ):
        (folder / name).write_text("".join(separator.join(map(str, row)) + "\n" for row in ROWS), encoding)
    new, old = xlsxwriter.Workbook(folder / "房价.xlsx"), xlwt.Workbook()
    for sheet in (new.add_worksheet("房价"), old.add_sheet("房价")):
        for place, row in enumerate(ROWS):
            for column, cell in enumerate(row):
                sheet.write(place, column, cell)
    new.close()
    old.save(folder / "房价.xls")
    document, table = OpenDocumentSpreadsheet(), Table(name="房价")
    for row in ROWS:
        table.addElement(line := TableRow())
        for cell in row:
            line.addElement(holder := TableCell(valuetype="string"))
            holder.addElement(P(text=str(cell)))
    document.spreadsheet.addElement(table)
    document.save(str(folder / "房价.ods"))


if __name__ == "__main__":
    write(Path(sys.argv[1]))
