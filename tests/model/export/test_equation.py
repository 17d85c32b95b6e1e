import re
from contextlib import nullcontext

import numpy as np
import pytest

from model.base.messages import Refusal
from model.export.equation import digits_needed, equation_latex, equation_text, readable_equation
from model.export.latex import latex_term
from model.export.spreadsheet.formula import spreadsheet_formula
from model.export.spreadsheet.literals import column_letters
from model.features.evaluation import Evaluator
from model.features.parser import parse_term
from model.features.terms import Name
from tests.model.export.made_up import ODD_TERMS, fitted, odd_rows, year_rows
from tests.model.export.programs import needs, typeset

CUBIC = ["year", "year^2", "year^3"]


@pytest.mark.parametrize(("rows", "terms"), [(year_rows(), CUBIC), (odd_rows(), ODD_TERMS[:5])])
@pytest.mark.parametrize("intercept", [True, False])
def test_the_text_typed_back_as_a_formula_gives_the_fitted_values(tmp_path, rows, terms, intercept):
    analysis = fitted(tmp_path, rows, terms, intercept=intercept)
    typed = parse_term(equation_text(analysis.fit).split(" = ")[1])
    assert Evaluator(analysis.table).values(typed, analysis.sample.rows) == pytest.approx(
        analysis.fit.find_fitted(), rel=1e-7
    )


def test_copied_equations_are_one_line_whatever_the_names(tmp_path):
    analysis = fitted(tmp_path, odd_rows(), ODD_TERMS)
    for text in (equation_text(analysis.fit), equation_latex(analysis.fit), spreadsheet_formula(analysis)):
        assert not re.search(r"[\n\r\t]", text)


def test_latex_is_short_where_rounding_is_harmless(tmp_path):
    analysis = fitted(tmp_path, [["a_1", "y"], [0, 1 / 3], [1, -5 / 3], [2, -11 / 3]])
    assert equation_latex(analysis.fit) == r"\text{y} = 0.33333 - 2 \cdot \text{a\_1}"


def test_rounded_equations_keep_the_digits_that_cancelling_terms_need(tmp_path):
    fit = fitted(tmp_path, year_rows(), CUBIC).fit
    rounded = [float(f"{theta:.{digits_needed(fit)}g}") for theta in fit.theta]
    assert np.polyval(rounded[::-1], np.arange(2011, 2025)) == pytest.approx(fit.find_fitted(), abs=0.06)


@pytest.mark.parametrize(
    ("formula", "latex"),
    [
        ("-a^2", r"-\text{a}^{2}"),
        ("(-a)^2", r"\left(-\text{a}\right)^{2}"),
        ("(a^2)^3", r"\left(\text{a}^{2}\right)^{3}"),
        ("a - (b - 1e-20)", r"\text{a} - \left(\text{b} - 1 \times 10^{-20}\right)"),
        ("sqrt(a)/log(b)", r"\frac{\sqrt{\text{a}}}{\ln\left(\text{b}\right)}"),
    ],
)
def test_latex_keeps_the_structure_of_a_term(formula, latex):
    assert latex_term(parse_term(formula)) == latex


def test_a_name_cannot_become_a_latex_command():
    assert latex_term(Name(r"\input{x} 5% $")) == r"{\backslash}\text{input\{x\} 5\% \$}"


def test_columns_are_lettered_as_in_a_sheet():
    assert [column_letters(place) for place in (0, 25, 26, 701, 702, 16383)] == [
        "A",
        "Z",
        "AA",
        "ZZ",
        "AAA",
        "XFD",
    ]


def test_a_formula_past_excels_length_is_refused(tmp_path):
    rows = [["group", "y"], *([f"group {row % 300}", row**0.5] for row in range(600))]
    with pytest.raises(Refusal, match="Excel takes 8,192"):
        spreadsheet_formula(fitted(tmp_path, rows, ["group"]))


def test_a_formula_that_a_sheet_cannot_evaluate_closely_is_refused_and_its_centred_form_is_not(tmp_path):
    rows = [["t", "y"], *([1_700_000_000 + 60 * step, (step - 30) ** 2 + step % 3] for step in range(60))]
    with pytest.raises(Refusal, match="Centre the powers"):
        spreadsheet_formula(fitted(tmp_path, rows, ["t", "t^2"]))
    assert "(A2-1700000000)^2" in spreadsheet_formula(fitted(tmp_path, rows, ["t", "(t - 1700000000)^2"]))


def test_no_number_in_a_cancelling_formula_has_more_digits_than_excel_reads(tmp_path):
    formula = spreadsheet_formula(fitted(tmp_path, year_rows(), CUBIC))
    assert max(len(number.replace(".", "").strip("0")) for number in re.findall(r"[\d.]+", formula)) <= 15


@pytest.mark.parametrize(("absorbed", "is_refused"), [(("firm", "year"), False), (("firm", "region"), True)])
def test_a_formula_is_refused_where_some_pairs_of_absorbed_levels_have_no_prediction(
    tmp_path, absorbed, is_refused
):
    rows = [
        [f"f{firm}", f"y{year}", f"r{firm // 2}", (firm * year) ** 0.5, firm + year**2]
        for firm in range(4)
        for year in range(3)
    ]
    analysis = fitted(tmp_path, [["firm", "year", "region", "x", "y"], *rows], ["x"], absorbed=absorbed)
    with pytest.raises(Refusal, match="redundant") if is_refused else nullcontext():
        assert '"f3"' in spreadsheet_formula(analysis)


def test_equations_leave_out_dropped_features_and_name_absorbed_categories(tmp_path):
    rows = [["x", "noise", "g", "y"], *([x, x % 2, "abc"[x % 3], 2 * x + x % 3] for x in range(12))]
    fit = fitted(tmp_path, rows, ["x", "noise"], lasso=1.0, absorbed=("g",)).fit
    assert re.fullmatch(r"y = 1\.9\d+·x \+ θ\[g\]", readable_equation(fit))
    assert re.fullmatch(r"y = 1\.9\d+\*x \+ θ\[g\]", equation_text(fit))
    assert equation_latex(fit).endswith(r"\cdot \text{x} + \theta_{\text{g}}")


@needs("pdflatex")
def test_an_equation_with_greek_and_symbols_compiles_in_pdflatex(tmp_path):
    rows = [["Δp (µg/m³)", "age", "β"], *([x + 1, ("≥65", "<65", "±°C")[x % 3], x**1.5] for x in range(12))]
    fit = fitted(tmp_path, rows, ["`Δp (µg/m³)`^2", "age", "`Δp (µg/m³)` >= 4"]).fit
    assert {"β", "≥"} <= set(typeset(tmp_path, f"${equation_latex(fit)}$"))
