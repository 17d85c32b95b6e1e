"""The exports, as a real spreadsheet program reads them."""

from datetime import date, timedelta

import numpy as np
import pytest
import xlsxwriter
from python_calamine import CalamineWorkbook

from model.export.files import export
from model.export.outcome import Outcome, Part
from model.export.spreadsheet_formula import spreadsheet_formula
from model.fit.prediction import predict
from model.reading.reader import read_like
from model.table.amendments import Amendments
from tests.model.export.made_up import (
    ODD_LEVELS,
    ODD_NAMES,
    ODD_TERMS,
    fitted,
    odd_rows,
    write_rows,
    year_rows,
)
from tests.model.export.programs import converted, needs

pytestmark = needs("soffice")
KILN = [
    ["kiln_c", "shrink"],
    *zip(
        range(900, 1201, 30), [1.94, 3.28, 4.09, 4.87, 5.4, 5.96, 6.72, 7.64, 8.84, 10.53, 12.89], strict=True
    ),
]
KINDS = [
    ["day", "open", "rate", "sensor", "y"],
    *(
        [date(2024, 1, 1) + timedelta(row * row), row % 3 == 0, f"{row % 4 * 7}%", row % 5, row**1.5]
        for row in range(16)
    ),
]
LONG_LEVEL = "long " * 70 + "name"


def cells(path, sheet=0):
    return CalamineWorkbook.from_path(path).get_sheet_by_index(sheet, load_merged_cells=False).to_python()


def test_the_formula_gives_the_apps_predictions_and_no_others(tmp_path):
    unpredictable = [[1, 2, "", "north", 0], [1, 2, 3, "NORTH", 0], [1, 2, 3, "", 0], [1, 2, 3, "north", 7]]
    unpredictable += [[1, 2, 3, "north", ""], [1, -2, 3, "north", 0], ["soon", 2, 3, "north", 0]]
    missing = {"amendments": Amendments(missing=(("sensor", "4"),))}
    cases = [
        (odd_rows(), ODD_TERMS, {}, [row[:5] for row in odd_rows()[1:]] + unpredictable, 8),
        (KILN, ["kiln_c", "kiln_c^2", "kiln_c^3"], {}, [[1000], [1175]], 0),
        (year_rows(), ["year", "year^2", "year^3"], {}, [[2015], [2030]], 0),
        (year_rows(), ["-year^2"], {"intercept": False}, [[2015]], 0),
        (KINDS, ["day", "open", "rate^2", "sensor"], missing, [row[:4] for row in KINDS[1:]], 3),
        (KINDS, ["category(rate)"], {}, [row[:4] for row in KINDS[1:]], 0),
        ([["g", "y"], ["a", 1], [LONG_LEVEL, 2], ["a", 2]], ["g"], {}, [["a"], [LONG_LEVEL]], 0),
    ]
    book, expected = xlsxwriter.Workbook(tmp_path / "formulas.xlsx", {"strings_to_formulas": False}), []
    for rows, terms, settings, new, _ in cases:
        analysis, sheet = fitted(tmp_path, rows, terms, **settings), book.add_worksheet()
        path = write_rows(tmp_path / "new.csv", [rows[0][: len(new[0])], *new])
        table = read_like(path, analysis.table, analysis.settings.amendments, analysis.sample.design.inputs)
        expected.append(predict(analysis.fit, table).value)
        for place, row in enumerate(new):
            sheet.write_row(place, 0, [float(c[:-1]) / 100 if str(c).endswith("%") else c for c in row])
            formula = spreadsheet_formula(analysis, place + 1)
            sheet.write_formula(place, len(row), f'=IFERROR({formula[1:]},"none")', None, "")
    book.close()
    [calculated] = converted(tmp_path, [tmp_path / "formulas.xlsx"], "ods")
    for place, (values, case) in enumerate(zip(expected, cases, strict=True)):
        found = [np.nan if row[-1] == "none" else row[-1] for row in cells(calculated, place)]
        assert found == pytest.approx(values, rel=1e-8, nan_ok=True), case[1]
        assert np.isnan(found).sum() == case[-1]


def test_a_spreadsheet_shows_names_as_text_and_numbers_as_numbers(tmp_path):
    analysis = fitted(tmp_path, odd_rows(), ODD_TERMS)
    for name in ("book.xlsx", "table.csv"):
        export(tmp_path / name, Outcome(analysis), [Part.DATA], [])
    book = cells(*converted(tmp_path, [tmp_path / "book.xlsx"], "ods"))
    # Without a window, LibreOffice must be told: commas, double quotes, UTF-8.
    table = cells(*converted(tmp_path, [tmp_path / "table.csv"], "ods", "--infilter=CSV:44,34,76"))
    assert book[0][:6] == ODD_NAMES
    assert [row[3] for row in book[1:6]] == ODD_LEVELS
    assert [name.removeprefix("'") for name in table[0][:6]] == ODD_NAMES
    assert [row[3].removeprefix("'") for row in table[1:6]] == ODD_LEVELS
    for rows in (book, table):
        assert [row[7] for row in rows[1:] if row[7] != ""] == pytest.approx(
            analysis.fit.residuals, rel=1e-13
        )
