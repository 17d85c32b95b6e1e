"""The model as a formula for Excel and LibreOffice."""

import math
import re
from collections.abc import Iterator

from model.analysis import Analysis
from model.base.arrays import EPSILON
from model.base.messages import refusal
from model.export.equation import cancellation, equation_parts
from model.export.notation import Notation, weighted_sum
from model.features.spelling import number_text
from model.features.terms import Leaf, Level
from model.table.result_table import DATE_SERIAL, MOST_SHEET_COLUMNS, is_percentage
from model.table.table import Kind, Table

LONGEST_FORMULA = 8192
MOST_ARGUMENTS = 255
# Excel allows 255 UTF-16 units in a quoted text, and reads only 15 digits of a number.
TEXT_PIECE = 120
DIGITS_READ = 15


def spreadsheet_formula(analysis: Analysis, row: int = 2) -> str:
    """h(x) for a row of a sheet that has the table's columns from A on; #N/A where there is none."""
    fit = analysis.require_fit()
    if EPSILON * cancellation(fit) > 1e-5:
        raise refusal(
            "formula_imprecise",
            "The terms of this model cancel beyond the 15 digits of a spreadsheet, so its formula would give "
            "wrong predictions. Centre the powers, as in (year - 2000)^3, or export the predictions.",
        )
    cells = _Cells(analysis.table, row)
    notation = Notation(cells.leaf, lambda name: "LN" if name == "log" else name.upper(), number=_number)
    parts = equation_parts(fit, lambda term: "*" + notation.factor(term))
    body = weighted_sum(parts, _split_number if cancellation(fit) > 1e3 else _number, space="")
    faults = "+".join(_faults(analysis, cells))
    text = f"=IF({faults},NA(),{body})" if faults else f"={body}"
    if (length := len(text.encode("utf-16-le", "replace")) // 2) > LONGEST_FORMULA:
        raise refusal(
            "formula_too_long",
            "The formula would have {length:,} characters, and Excel takes {limit:,}. "
            "Export the predictions or the coefficients instead.",
            length=length,
            limit=LONGEST_FORMULA,
        )
    return text


def column_letters(place: int) -> str:
    """A for 0, AA for 26."""
    if place >= MOST_SHEET_COLUMNS:
        raise refusal(
            "too_wide_for_excel", "A sheet has at most {limit:,} columns.", limit=MOST_SHEET_COLUMNS
        )
    before, last = divmod(place, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


class _Cells:
    def __init__(self, table: Table, row: int) -> None:
        self._table, self._row = table, row
        self._places = {name: place for place, name in enumerate(table.by_name)}

    def address(self, name: str) -> str:
        return f"{column_letters(self._places[name])}{self._row}"

    def value(self, name: str) -> str:
        """The cell as the number that the model was fitted on."""
        column, cell = self._table.column(name), self.address(name)
        if column.kind is Kind.DATE:
            return f"({cell}-{DATE_SERIAL})"
        if column.kind is Kind.BOOLEAN:
            return f"N({cell})"
        # The sheet holds 12% as 0.12, and the model as 12.
        return f"({cell}*100)" if is_percentage(column) else cell

    def leaf(self, leaf: Leaf) -> str:
        if not isinstance(leaf, Level):
            return self.value(leaf.column)
        if isinstance(leaf.value, str):
            # A plain = ignores case.
            return f"EXACT({self.address(leaf.column)},{_quoted(leaf.value)})"
        column, value = self._table.column(leaf.column), self.value(leaf.column)
        if column.kind is Kind.DATE or is_percentage(column):
            # Converting the cell rounds it.
            return f"(ABS({value}-{_number(leaf.value)})<1E-9)"
        return f"({value}={_number(leaf.value)})"


def _faults(analysis: Analysis, cells: _Cells) -> Iterator[str]:
    """Tests that are 1 for a row that cannot be predicted. Left alone, an empty cell would count as 0."""
    design, table = analysis.sample.design, analysis.table
    kinds = {name: table.column(name).kind for name in design.inputs}
    numbers = [cells.address(name) for name, kind in kinds.items() if kind in (Kind.NUMBER, Kind.DATE)]
    for start in range(0, len(numbers), MOST_ARGUMENTS):
        some = numbers[start : start + MOST_ARGUMENTS]
        yield f"(COUNT({','.join(some)})<{len(some)})"
    for name in (name for name, kind in kinds.items() if kind is Kind.BOOLEAN):
        yield f"NOT(OR(ISLOGICAL({cells.address(name)}),ISNUMBER({cells.address(name)})))"
    for name, levels in design.levels.items():
        yield f"({'+'.join(cells.leaf(Level(name, level)) for level in levels)}=0)"
    for name, text in analysis.settings.amendments.missing:
        if kinds.get(name) in (Kind.NUMBER, Kind.DATE):
            from model.table.editing import typed_values

            if not math.isnan(value := float(typed_values(table.column(name), [text])[0][0])):
                yield cells.leaf(Level(name, value))


def _number(value: float) -> str:
    return number_text(value).upper()


def _split_number(value: float) -> str:
    """A sum of two numbers that each survive Excel's reading."""
    head = float(f"{value:.{DIGITS_READ - 3}g}")
    return _number(value) if head == value else f"({_number(head)}{value - head:+.6E})"


def _quoted(text: str) -> str:
    """A line break or a tab would cut the formula in two when it is pasted."""
    runs = re.findall(rf"[\x00-\x1f]|[^\x00-\x1f]{{1,{TEXT_PIECE}}}", text)
    pieces = (f"CHAR({ord(run)})" if run < " " else '"' + run.replace('"', '""') + '"' for run in runs)
    return "&".join(pieces) or '""'
