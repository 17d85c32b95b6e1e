import base64
import re

import numpy as np
import pytest

from model.export.files import export
from model.export.model_tables import models_html, models_latex
from model.export.outcome import Outcome, Part
from model.export.report.page import Picture
from model.export.report.report import Extras, report_html
from model.features.spec import Gaps
from model.features.terms import Name
from model.settings.errors import ErrorKind
from model.settings.project import Pin, Project
from model.settings.settings import Solver
from model.solvers.descent.settings import Optimiser
from model.table.amendments import Amendments
from model.table.row_set import RowSet
from model.validation.second_file import file_error
from model.validation.validation import validate
from tests.model.export.made_up import ODD_LEVELS, ODD_NAMES, ODD_TERMS, Page, fitted, odd_rows
from tests.model.export.programs import cells, needs, typeset

LINE = [["x", "y"], [0, 1], [1, 2], [2, 5], ["", 9]]
GROUPS = [["β_x", "<i>g", "y"], *([x, ("≥65", "a&b", "[c]")[x % 3], x**1.5 + x % 4] for x in range(15))]


def texts_of(outcome):
    return Page(report_html(outcome)).texts


def with_pin(folder):
    """The model with a category and robust errors, beside a pinned straight line."""
    line, analysis = (
        fitted(folder, GROUPS, ["β_x"]),
        fitted(folder, GROUPS, ["β_x", "`<i>g`"], errors_kind=ErrorKind.HC3),
    )
    return Outcome(
        analysis, project=Project(analysis.table, analysis.settings, (Pin("100% <b>", line.settings),))
    )


def test_the_report_tells_the_whole_story_and_needs_no_other_file(tmp_path):
    excluded = RowSet.of(np.isin(np.arange(40), [4, 6]))
    analysis = fitted(tmp_path, odd_rows(), ODD_TERMS, excluded=excluded, solver=Solver.DESCENT)
    markup = report_html(Outcome(analysis, validate(analysis)), Extras([Picture('"><b>', b"picture")]))
    page = Page(markup)
    for fact in (
        "source.csv",
        "38 of 40",
        "2 rows (5, 7): excluded",
        "row 5: end is missing",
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


def test_the_report_counts_each_reason_for_leaving_rows_out_as_the_notices_do(tmp_path):
    rows = [
        ["a", "b", "y"],
        ["", "", 1],
        ["", 1, 2],
        [1, "", 3],
        [5, "", 3],
        *([n, n * n % 7, n % 4] for n in range(9)),
    ]
    texts = texts_of(Outcome(fitted(tmp_path, rows, ["a", "b"])))
    assert "Left out 4 of 13 rows: b is missing (3), a is missing (2)." in texts
    assert {"3 rows (1, 3, 4): b is missing", "2 rows (1, 2): a is missing"} <= set(texts)


def test_the_report_names_every_choice_that_shaped_the_model(tmp_path):
    settings = {"lasso": 60.0, "weights": "β_x + 1", "gaps": Gaps.FILL, "solver": Solver.DESCENT}
    settings |= {"optimiser": Optimiser.ADAM, "batch_size": 4, "iterations": 300}
    merged = Amendments(merged=(("<i>g", "[c]", "a&b"),))
    analysis = fitted(tmp_path, [*GROUPS, ["", "a&b", 3]], ["β_x", "`<i>g`"], amendments=merged, **settings)
    text = "\n".join(texts_of(Outcome(analysis, test=file_error(analysis, analysis.table))))
    for words in (
        "Lasso penalty λ₁\n60",
        "Weights\nβ_x + 1",
        "Adam, on shuffled batches of 4",
        "[c] → a&b",
        "Test RMSE",
    ):
        assert words in text


def test_the_report_marks_dropped_features_and_gives_the_medians_that_fill_gaps(tmp_path):
    analysis = fitted(tmp_path, [*GROUPS, ["", "a&b", 20]], ["β_x", "`<i>g`"], lasso=100.0, gaps=Gaps.FILL)
    texts = texts_of(Outcome(analysis))
    assert texts.count("dropped") == 3
    assert any(text.endswith("median: β_x = 7") for text in texts)


def test_the_report_gives_no_p_value_after_a_search(tmp_path):
    texts = texts_of(Outcome(fitted(tmp_path, GROUPS, ["β_x"], searched=frozenset([Name("β_x")]))))
    assert "p" not in texts
    assert not any("0.0001" in text for text in texts)


def test_the_report_has_term_tests_checks_and_the_pinned_models(tmp_path):
    page = Page(report_html(with_pin(tmp_path)))
    assert {"Term tests", "Checks", "Models side by side", "100% <b>", "Current model"} <= set(page.texts)
    assert any(re.match("Standard errors: .*HC3", text) for text in page.texts)
    assert not {"b", "i"} & {tag for tag, _ in page.tags}


def test_the_table_of_models_has_the_same_cells_for_a_word_processor(tmp_path):
    table = with_pin(tmp_path).model_table(lambda share: None)
    shown = [text for text in Page(models_html(table)).texts if text.strip()]
    assert shown == [*(cell for row in table.text_rows() for cell in row if cell), *map(str, table.notes)]


@needs("pdflatex")
def test_the_table_of_models_compiles_in_pdflatex(tmp_path):
    page = typeset(tmp_path, models_latex(with_pin(tmp_path).model_table(lambda share: None)))
    slope = np.polyfit(*np.array([[x, y] for x, _, y in GROUPS[1:]]).T, 1)[0]
    for words in ("100%", "≥", "a&b", f"{slope:.4g}∗∗∗", "HC3"):
        assert words in page


def test_the_table_of_models_keeps_every_digit_in_a_workbook(tmp_path):
    export(tmp_path / "models.xlsx", with_pin(tmp_path), [Part.MODELS], [])
    rows = cells(tmp_path / "models.xlsx")
    slope = np.polyfit(*np.array([[x, y] for x, _, y in GROUPS[1:]]).T, 1)[0]
    assert rows[0][2::2] == ["100% <b>", "Current model"]
    assert next(row for row in rows if row[0] == "β_x")[1:4] == ["θ", pytest.approx(slope, rel=1e-13), "***"]
