"""The exports, as a real spreadsheet program reads them."""

from datetime import date, timedelta

import numpy as np
import pytest

from model.export.files import export
from model.export.outcome import Outcome, Part
from model.features.spec import Gaps
from model.table.amendments import Amendments
from tests.model.export.made_up import (
    ODD_LEVELS,
    ODD_NAMES,
    ODD_TERMS,
    fitted,
    odd_rows,
    predicted,
    year_rows,
)
from tests.model.export.programs import cells, converted, formula_values, needs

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
TWINS = [["a", "b", "same", "g", "y"], *([a, 2 * a + 1, 7, "xyz"[a % 3], a * a] for a in range(9))]
SPELLINGS = [
    ["g", "open", "y"],
    *([g, ("yes", "no", "no")[n % 3], n] for n, g in enumerate(["Centre", "CENTRE", "+ve", "a b"] * 3)),
]


def assert_agree(folder, cases, **options):
    """Each case is training rows, terms, settings, new rows, and how many of those have no prediction."""
    analyses, expected = [], []
    for rows, terms, settings, new, _ in cases:
        analyses.append(fitted(folder, rows, terms, **settings))
        expected.append(predicted(folder, analyses[-1], [rows[0][: len(new[0])], *new]))
    sheets = [
        [[float(c[:-1]) / 100 if str(c).endswith("%") else c for c in row] for row in case[3]]
        for case in cases
    ]
    found = formula_values(folder, list(zip(analyses, sheets, strict=True)), **options)
    for values, wanted, case in zip(found, expected, cases, strict=True):
        assert values == pytest.approx(wanted, rel=1e-8, nan_ok=True), case[1]
        assert np.isnan(values).sum() == case[-1], case[1]


def test_the_formula_gives_the_apps_predictions_and_no_others(tmp_path):
    unpredictable = [[1, 2, "", "north", 0], [1, 2, 3, "NORTH", 0], [1, 2, 3, "", 0], [1, 2, 3, "north", 7]]
    unpredictable += [[1, 2, 3, "north", ""], [1, -2, 3, "north", 0], ["soon", 2, 3, "north", 0]]
    missing = {"amendments": Amendments(missing=(("sensor", "4"),))}
    merged = {"amendments": Amendments(merged=(("g", "CENTRE", "Centre"),))}
    spelled = [["CENTRE", "yes"], ["+ve", "no"], ["west", "no"], ["a b", "maybe"]]
    twins = [[20, 41, 7, "x"], [20, 41.001, 7, "x"], [20, 41, 8, "x"], [-8, -15, 7, "y"]]
    assert_agree(
        tmp_path,
        [
            (odd_rows(), ODD_TERMS, {}, [row[:5] for row in odd_rows()[1:]] + unpredictable, 8),
            (KILN, ["kiln_c", "kiln_c^2", "kiln_c^3"], {}, [[1000], [1175]], 0),
            (year_rows(), ["year", "year^2", "year^3"], {}, [[2015], [2030]], 0),
            (year_rows(), ["-year^2"], {"intercept": False}, [[2015]], 0),
            (KINDS, ["day", "open", "rate^2", "sensor"], missing, [row[:4] for row in KINDS[1:]], 3),
            (KINDS, ["day", "open", "sensor"], {**missing, "gaps": Gaps.FILL}, [r[:4] for r in KINDS[1:]], 0),
            (KINDS, ["category(rate)"], {}, [row[:4] for row in KINDS[1:]], 0),
            ([["g", "y"], ["a", 1], [LONG_LEVEL, 2], ["a", 2]], ["g"], {}, [["a"], [LONG_LEVEL]], 0),
            (SPELLINGS, ["g", "open"], merged, spelled, 2),
            (TWINS, ["a", "b", "same"], {}, twins, 2),
            (TWINS, ["a", "b"], {"ridge": 1.0}, twins, 1),
            (TWINS, ["a^(1/3)", "g"], {}, twins, 1),
            (TWINS, ["a", "sqrt(b)"], {"lasso": 60.0}, twins, 1),
            (TWINS, ["exp(a)"], {}, [[5], [400]], 1),
        ],
    )


@pytest.mark.parametrize("date_1904", [False, True])
def test_the_formula_reads_dates_whatever_year_the_workbook_counts_from(tmp_path, date_1904):
    new = [[date(2024, 2, 6)], [date(2024, 8, 13)]]
    terms = (["day"], ["year(day)*month(day)", "weekday(day)"], ["category(day)"])
    assert_agree(tmp_path, [(KINDS, each, {}, new, 0) for each in terms], date_1904=date_1904)


def test_a_number_that_only_thetalab_can_read_is_not_filled_as_a_gap(tmp_path):
    analysis = fitted(tmp_path, TWINS, ["a"], gaps=Gaps.FILL)
    [values] = formula_values(tmp_path, [(analysis, [[4], ["n/a"], ["1.2K"]])])
    assert values == pytest.approx([204 / 9, 204 / 9, np.nan], nan_ok=True)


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
