"""Every function of the table, in every notation, against Python's own mathematics and calendar."""

import math
import operator
import runpy
import subprocess
from datetime import datetime, timedelta

import numpy as np
import pytest
import xlsxwriter
from python_calamine import CalamineWorkbook

from model.export.latex import latex_term
from model.features.evaluation import Evaluator
from model.features.functions.printer import Printer, number_text
from model.features.functions.record import Notation
from model.features.functions.table import TABLE, is_well_formed
from model.features.inversion import converted_back, original_column
from model.features.parser import parse_term
from model.features.spelling import formula, label
from model.features.terms import PI, Call, Level, Name, Number, Operation
from model.table.table import Column, Kind, Table
from tests.model.export.programs import converted, needs

ORIGIN = datetime(1970, 1, 1)
MOMENTS = [
    datetime(1949, 1, 1),
    datetime(1969, 12, 31, 23),
    datetime(2000, 2, 29, 8),
    datetime(2023, 12, 31, 23, 59, 59),
    datetime(2024, 3, 1, 1),
    datetime(2024, 7, 7, 17),
]
ROWS = {
    "a": [0.5, 2.0, 3.0, 1.25, 7.0, 4.0],
    "b": [3.0, 2.0, 0.25, 1.5, 2.0, 4.0],
    "d": [(moment - ORIGIN) / timedelta(days=1) for moment in MOMENTS],
}
DATA = Table(tuple(Column(n, Kind.DATE if n == "d" else Kind.NUMBER, np.array(v)) for n, v in ROWS.items()))
A, B, D = map(Name, ROWS)


def of_moment(part):
    return lambda days: part(ORIGIN + timedelta(seconds=round(days * 86_400)))


MEANINGS = {
    **{(name, 1): getattr(math, name) for name in ("sqrt", "log", "log10", "exp", "sin", "cos")},
    **{(name, 1): of_moment(operator.attrgetter(name)) for name in ("year", "month", "hour")},
    ("weekday", 1): of_moment(datetime.isoweekday),
    ("abs", 1): abs,
    ("-", 1): operator.neg,
    ("category", 1): float,
    ("min", 2): min,
    ("max", 2): max,
    **{
        (name, 2): getattr(operator, meaning)
        for name, meaning in zip(
            ["+", "-", "*", "/", "^", "<", "<=", ">", ">=", "==", "!=", "is"],
            ["add", "sub", "mul", "truediv", "pow", "lt", "le", "gt", "ge", "eq", "ne", "eq"],
            strict=True,
        )
    },
}


def meaning(term, row):
    match term:
        case Name(column):
            return ROWS[column][row]
        case Number(value):
            return value
        case Call(name, argument):
            return float(MEANINGS[name, 1](meaning(argument, row)))
    return float(MEANINGS[term.operator, 2](meaning(term.left, row), meaning(term.right, row)))


def uses(function):
    """The function alone, on compound operands, and inside other arithmetic, where a lost bracket shows."""
    first = D if function.takes_date else A
    for operand in (first, Operation("+", first, Number(1.0))):
        if function.arity == 1:
            term = Call(function.name, operand)
        else:
            term = Operation(
                function.name, operand, B if operand == first else Operation("*", B, Number(2.0))
            )
        yield from (term, Call("-", term), Operation("+", term, term), Operation("^", term, Number(2.0)))
        yield Operation("/", PI, Operation("-", Number(-3000.5), Operation("*", B, term)))


TERMS = [term for function in TABLE.values() for term in uses(function)]
EXPECTED = np.array([[meaning(term, row) for term in TERMS] for row in range(len(MOMENTS))])


def assert_right(found):
    for term, values, expected in zip(TERMS, np.transpose(found), EXPECTED.T, strict=True):
        assert values == pytest.approx(expected, rel=1e-11, abs=1e-12), formula(term)


def test_every_function_has_its_textbook_value():
    assert_right(np.transpose([Evaluator(DATA).values(term) for term in TERMS]))


def test_every_formula_reads_back_and_so_does_every_label():
    for term in TERMS:
        # A design replaces the one, and only a design makes the other.
        if "category" not in label(term) and "[" not in label(term):
            assert parse_term(formula(term)) == parse_term(label(term)) == term


def test_numpy_gives_every_function_the_same_value(tmp_path):
    printer = Printer(Notation.NUMPY, lambda leaf: leaf.column, repr)
    names = {"np": np, **{name: np.array(values) for name, values in ROWS.items()}}
    (tmp_path / "terms.py").write_text(f"found = [{', '.join(map(printer.spell, TERMS))}]")
    assert_right(np.transpose(runpy.run_path(tmp_path / "terms.py", names)["found"]))


@needs("octave")
def test_octave_gives_every_function_the_same_value(tmp_path):
    printer = Printer(Notation.OCTAVE, lambda leaf: leaf.column)
    lines = [f"{name} = {values}';" for name, values in ROWS.items()]
    lines += [f"fprintf('%.17g ', {printer.spell(term)});" for term in TERMS]
    (tmp_path / "terms.m").write_text("\n".join(lines))
    run = subprocess.run(
        ["octave", "-qf", "terms.m"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert_right(np.array(run.stdout.split(), dtype=float).reshape(len(TERMS), -1).T)


@needs("soffice")
def test_a_spreadsheet_gives_every_function_the_same_value_whichever_year_it_counts_from(tmp_path):
    paths = [tmp_path / "1900.xlsx", tmp_path / "1904.xlsx"]
    for path in paths:
        with xlsxwriter.Workbook(path, {"date_1904": path.stem == "1904"}) as book:
            sheet = book.add_worksheet()
            for row, moment in enumerate(MOMENTS):
                sheet.write_row(row, 0, [ROWS["a"][row], ROWS["b"][row], moment])
                cells = {A: f"A{row + 1}", B: f"B{row + 1}", D: f"(C{row + 1}-DATE(1970,1,1))"}
                printer = Printer(Notation.SPREADSHEET, cells.__getitem__, number_text)
                for place, term in enumerate(TERMS, start=3):
                    sheet.write_formula(
                        row, place, f"=0+({printer.spell(term)})", book.add_format({"num_format": "0.0"}), ""
                    )
    for calculated in converted(tmp_path, paths, "ods"):
        rows = (
            CalamineWorkbook.from_path(calculated).get_sheet_by_index(0, load_merged_cells=False).to_python()
        )
        assert_right([row[3:] for row in rows])


@needs("pdflatex")
def test_latex_typesets_every_function(tmp_path):
    body = "\n\n".join(f"${latex_term(term)}$" for term in TERMS)
    text = f"\\documentclass{{article}}\\usepackage{{amsmath}}\\begin{{document}}\n{body}\n\\end{{document}}"
    (tmp_path / "terms.tex").write_text(text)
    command = ["pdflatex", "-halt-on-error", "-draftmode", "terms.tex"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout[-500:]


@pytest.mark.parametrize(
    ("text", "shown", "latex"),
    [
        (
            "max(d - 2020-03-01, 0)",
            "max(d − 2020-03-01, 0)",
            r"\max\left(\text{d} - \text{2020-03-01}, 0\right)",
        ),
        ("sin(2*pi*a)", "sin(2×π×a)", r"\sin\left(2 \cdot \pi \cdot \text{a}\right)"),
        ("b*(a>=2)", "b×(a ≥ 2)", r"\text{b} \cdot \left[\text{a} \ge 2\right]"),
    ],
)
def test_dates_pi_and_comparisons_are_written_as_on_paper(text, shown, latex):
    assert (label(parse_term(text)), latex_term(parse_term(text))) == (shown, latex)


def test_a_column_named_pi_is_that_column():
    assert parse_term("pi*pi()", ["pi"]) == Operation("*", Name("pi"), PI)


@pytest.mark.parametrize("function", TABLE.values(), ids=lambda function: f"{function.name}{function.arity}")
def test_a_function_has_no_value_exactly_where_an_input_is_missing_or_it_names_a_fault(function):
    awkward = np.array([np.nan, -1e7, -2, -0.5, 0, 1, 2.5])
    operands = [grid.ravel() for grid in np.meshgrid(*[awkward] * function.arity)]
    with np.errstate(all="ignore"):
        values = function.evaluate(*operands)
    faults = [*map(np.isnan, operands), *(fault.holds(*operands) for fault in function.faults)]
    np.testing.assert_array_equal(np.isnan(values), np.any(faults, axis=0))


def test_every_inverse_gives_the_column_back():
    terms = [Call(name, A) for name, arity in TABLE if arity == 1]
    for sides in ((A, Number(3.0)), (Number(3.0), A)):
        terms += [Operation(name, *sides) for name, arity in TABLE if arity == 2]
    undone = [term for term in terms if original_column(term)]
    assert len(undone) == sum(len(function.inverses) for function in TABLE.values())
    for term in undone:
        assert converted_back(term, Evaluator(DATA).values(term)) == pytest.approx(ROWS["a"]), formula(term)


def test_a_term_with_an_unknown_function_or_too_few_operands_is_not_well_formed():
    assert all(map(is_well_formed, [*TERMS, Call("log", Level("a", 1.0))]))
    assert not any(map(is_well_formed, [Call("system", A), Call("log", Call("max", A))]))
