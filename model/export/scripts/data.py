"""The data file of a script, and the part of the script that loads it and builds the features."""

from collections.abc import Iterator
from dataclasses import dataclass

from model.base.arrays import Vector
from model.base.progress import Progress
from model.export.scripts.language import Language, Piece
from model.export.texts import as_bytes, filled, joined, number_texts
from model.features.functions.printer import Printer
from model.features.functions.record import Binding
from model.features.functions.table import TABLE
from model.features.spelling import number_text, plain_name
from model.features.terms import MISSING, Leaf, Level, Term, columns_of
from model.fit.fit import Fit
from model.table.result_table import each_block
from model.table.table import Kind

LONGEST_VARIABLE = 40
LEVELS_IN_COMMENT = 12

_LOAD = Piece(
    """\
# Linear regression, written by ThetaLab. It needs only NumPy.
# The data file has the $rows rows that the fit used (checksum $checksum).
from pathlib import Path

import numpy as np

data = np.loadtxt(Path(__file__).with_name($file), delimiter=",", skiprows=1, ndmin=2, encoding="utf-8")
""",
    """\
% Linear regression, written by ThetaLab, for Octave or MATLAB.
% The data file has the $rows rows that the fit used (checksum $checksum).
data = dlmread(fullfile(fileparts(mfilename('fullpath')), $file), ',', 1, 0);
""",
)
_COLUMN = Piece("$variable = data[:, $place]", "$variable = data(:, $place);")
_FILL_HEADING = Piece(
    "\n# Fill each gap with its column's median.\n", "\n% Fill each gap with its column's median.\n"
)
_FILL = Piece(
    "$filled = np.where(np.isnan($raw), $median, $raw)\n",
    "$filled = $raw;\n$filled(isnan($raw)) = $median;\n",
)
_IS_MISSING = Piece("np.isnan($variable)", "isnan($variable)")
_FEATURE = Piece("    ($name, $expression),\n", "  $name, $expression\n")
_FEATURES = Piece(
    """
# Build the features.
features = [
$features]
y = $target
m, n = len(y), len(features)
X = np.array([values for _, values in features], dtype=float).reshape(n, m).T
""",
    """
% Build the features.
features = {
$features};
y = $target;
m = length(y);
n = size(features, 1);
X = reshape(double([features{:, 2:end}]), m, n);
""",
)
_WEIGHTS = Piece(
    "w = $weights\nw = w / w.mean()  # Only the ratios of the weights matter.\n",
    "w = $weights;\nw = w / mean(w);  % Only the ratios of the weights matter.\n",
)
_NO_WEIGHTS = Piece("w = np.ones(m)\n", "w = ones(m, 1);\n")
_GROUPS = Piece("groups = np.array([$variables], dtype=int)\n", "groups = [$variables] + 1;\n")


@dataclass(frozen=True, eq=False)
class _Column:
    variable: str
    values: Vector
    comment: str


class ScriptData:
    """The file has numbers only, so that one plain call reads it: a text is its place among the levels."""

    def __init__(self, fit: Fit, language: Language, taken: set[str]) -> None:
        """`taken` is the names that the rest of the script uses."""
        self._fit, self._language, design = fit, language, fit.design
        own = [language.template(piece) for piece in (_LOAD, _IS_MISSING, _FEATURES, _WEIGHTS, _GROUPS)]
        own += [function.forms[language.notation].template for function in TABLE.values()]
        self._taken = {*taken, "pi", *language.names_in("\n".join(own))}
        self._printer = Printer(language.notation, self._leaf, language.number)
        weights = [design.spec.weights] if design.spec.weights else []
        names = columns_of(*design.terms, design.target, *weights)
        self._columns = {name: self._column(name, number) for number, name in enumerate(names, 1)}
        self._groups = [self._group(name) for name in design.spec.absorbed]
        filling = design.filling
        self._filled = {
            name: self._new_variable(f"{self._columns[name].variable}_filled", 0)
            for name in names
            if filling and name in filling.columns and filling.has_gaps(name)
        }

    def atom(self, term: Term) -> str:
        """The term's code, with brackets unless it needs none anywhere."""
        return self._printer.operand(term, Binding.ATOM)

    def file_blocks(self, progress: Progress) -> Iterator[bytes]:
        columns = [*self._columns.values(), *self._groups]

        def block(span: slice) -> bytes:
            cells = (filled(number_texts(column.values[span]), "NaN") for column in columns)
            return as_bytes(joined(joined(*cells, between=","), "\r\n"))

        yield (",".join(column.variable for column in columns) + "\r\n").encode()
        yield from each_block(block, self._fit.sample.count, len(columns), progress)

    def code(self, file_name: str, checksum: int) -> Iterator[str]:
        """It leaves X, y, m and n, with w and the groups where the model has them."""
        language, design, write = self._language, self._fit.design, self._language.write
        rows = f"{self._fit.sample.count:,}"
        yield write(_LOAD, rows=rows, checksum=f"{checksum:08x}", file=language.quote(file_name))
        for place, column in enumerate([*self._columns.values(), *self._groups], language.first_index):
            line = write(_COLUMN, variable=column.variable, place=place)
            remark = f"  {language.comment} {_one_line(column.comment)}" if column.comment else ""
            yield f"{line}{remark}\n"
        if design.filling and self._filled:
            yield write(_FILL_HEADING)
            for name, variable in self._filled.items():
                median = language.number(design.filling.median(name))
                yield write(_FILL, filled=variable, raw=self._columns[name].variable, median=median)
        spell = self._printer.spell
        lines = (
            write(_FEATURE, name=language.quote(_one_line(plain_name(each))), expression=spell(each))
            for each in self._fit.sample.expressions[:-1]
        )
        yield write(_FEATURES, features="".join(lines), target=spell(design.target))
        if design.spec.weights:
            yield write(_WEIGHTS, weights=spell(design.spec.weights))
        elif self._groups:
            yield write(_NO_WEIGHTS)
        if self._groups:
            yield write(_GROUPS, variables=", ".join(column.variable for column in self._groups))

    def _leaf(self, leaf: Leaf) -> str:
        variable = self._columns[leaf.column].variable
        if not isinstance(leaf, Level):
            return self._filled.get(leaf.column, variable)
        if leaf.value == MISSING:
            return self._language.write(_IS_MISSING, variable=variable)
        return f"({variable} == {number_text(self._fit.sample.evaluator.code(leaf))})"

    def _column(self, name: str, number: int) -> _Column:
        sample = self._fit.sample
        column, variable = sample.table.column(name), self._new_variable(name, number)
        notes = [] if name == variable else [f'"{name}"']
        if column.levels is not None:
            listed = [
                f"{code} = {text}" for code, text in enumerate(column.levels[:LEVELS_IN_COMMENT].to_pylist())
            ]
            notes.append(", ".join([*listed, "..."] if len(column.levels) > LEVELS_IN_COMMENT else listed))
        elif column.kind is Kind.DATE:
            notes.append("days" if column.style.is_duration else "days since 1970-01-01")
        return _Column(variable, column.values[sample.table_rows()], ": ".join(notes))

    def _group(self, name: str) -> _Column:
        numbers = self._fit.sample.level_numbers(name).astype(float)
        return _Column(self._new_variable(f"{name} level", 0), numbers, f'the levels of "{name}", from 0')

    def _new_variable(self, name: str, number: int) -> str:
        word = "_".join(self._language.identifier.findall(name))[:LONGEST_VARIABLE] or f"x{number}"
        word = f"x{word}" if word[0].isdigit() else word
        variable, copies = word, 1
        while variable in self._taken:
            copies += 1
            variable = f"{word}_{copies}"
        self._taken.add(variable)
        return variable


def _one_line(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
