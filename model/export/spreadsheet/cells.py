"""One row of a sheet, read as the model reads a row of its table."""

import math
from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from model.analysis import Analysis
from model.export.delimited import defused
from model.export.spreadsheet.literals import (
    array,
    column_letters,
    fits_an_array,
    number,
    quoted,
    rounded_number,
)
from model.features.functions.printer import Printer
from model.features.functions.record import Binding, Notation
from model.features.terms import MISSING, Leaf, Level, LevelValue, Name, Term, nodes
from model.table.arrow import strings
from model.table.editing import typed_values
from model.table.result_table import is_percentage
from model.table.table import Kind

# Unlike a day number, this is right in a workbook that counts from 1904 too.
DATE_ORIGIN = "DATE(1970,1,1)"


class Cells:
    """Every text that it gives needs no brackets."""

    def __init__(self, analysis: Analysis, row: int) -> None:
        self._table, self._row, self._design = analysis.table, row, analysis.sample.design
        self._amendments = analysis.settings.amendments
        self._places = {name: place for place, name in enumerate(self._table.by_name)}
        self._spellings = cache(self._find_spellings)
        self.printer = Printer(Notation.SPREADSHEET, self._leaf, number)

    def address(self, name: str) -> str:
        return f"{column_letters(self._places[name])}{self._row}"

    def kind(self, name: str) -> Kind:
        return self._table.column(name).kind

    def has_value(self, name: str) -> str:
        """The test that a cell of a number, date or boolean column is not missing."""
        cell = self.address(name)
        if self.kind(name) is Kind.BOOLEAN:
            return f'AND({cell}<>"",OR({cell}={array([*self._words(name, 0), *self._words(name, 1)])}))'
        others = [f"NOT{self._equals(name, self._value(name), each)}" for each in self.declared_missing(name)]
        return f"IF(ISNUMBER({cell}),AND({','.join(others)}))" if others else f"ISNUMBER({cell})"

    def declared_missing(self, name: str) -> list[float]:
        texts = [text for column, text in self._amendments.missing if column == name]
        values = typed_values(self._table.column(name), texts)[0].tolist() if texts else []
        return [value for value in values if not math.isnan(value)]

    def is_level(self, source: Term, level: LevelValue) -> str:
        """The test that a category has this level."""
        if isinstance(source, Name) and self.kind(source.column) is Kind.TEXT:
            key = self._key(source)
            # A plain = ignores case.
            tests = [f"EXACT({key},{quoted(text)})" for text in self._spellings(source.column)[str(level)]]
            return tests[0] if len(tests) == 1 else f"OR({','.join(tests)})"
        if not isinstance(source, Name):
            return f"({self._key(source)}={number(float(level))})"
        name = source.column
        if level == MISSING:
            return f"NOT({self.has_value(name)})"
        test = self._equals(name, self._value(name), float(level))
        return f"IF({self.has_value(name)},{test})" if self._design.filling else test

    def look_up(self, source: Term, values: Mapping[LevelValue, float] | None = None) -> str | None:
        """The value that goes with the cell's level, or 1 if none are given, and 0 for any other cell.

        It is None where the levels cannot be listed in an array.
        """
        levels, key = self._design.categories[source] if values is None else values, self._key(source)
        if isinstance(source, Name) and self.kind(source.column) is Kind.TEXT:
            spellings = self._spellings(source.column)
            pairs = [(text, level) for level in levels for text in spellings[str(level)]]
            if not all(fits_an_array(text) for text, _ in pairs):
                return None
            matches = f"EXACT({key},{array(quoted(text) for text, _ in pairs)})"
        else:
            if isinstance(source, Name) and self._is_rounded(source.column):
                return None
            pairs = [('""' if level == MISSING else number(float(level)), level) for level in levels]
            matches = f"({key}={array(text for text, _ in pairs)})"
        factors = "1" if values is None else array(rounded_number(values[level]) for _, level in pairs)
        return f"SUMPRODUCT({matches}*{factors})"

    def _leaf(self, leaf: Leaf) -> str:
        if isinstance(leaf, Level):
            return self.is_level(Name(leaf.column), leaf.value)
        name, filling = leaf.column, self._design.filling
        if filling and name in filling.columns:
            return f"IF({self.has_value(name)},{self._value(name)},{number(filling.median(name))})"
        return self._value(name)

    def _value(self, name: str) -> str:
        """The cell as the number that the model was fitted on."""
        column, cell = self._table.column(name), self.address(name)
        if column.kind is Kind.DATE and not column.style.is_duration:
            return f"({cell}-{DATE_ORIGIN})"
        if column.kind is Kind.BOOLEAN:
            return f"IF(OR({cell}={array(self._words(name, 1))}),1,0)"
        return f"({cell}*100)" if is_percentage(column) else cell

    def _words(self, name: str, truth: int) -> list[str]:
        """The constants that a boolean column's cell can equal to be true, or to be false."""
        column = self._table.column(name)
        texts = sorted({text.lower() for text in column.written.texts.to_pylist()}) if column.written else []
        values = typed_values(column, texts)[0].tolist() if texts else []
        words = [quoted(text) for text, value in zip(texts, values, strict=True) if value == truth]
        return ["TRUE" if truth else "FALSE", str(truth), *words]

    def _is_rounded(self, name: str) -> bool:
        """Whether a sheet's cell may be a hair away from the model's value."""
        column = self._table.column(name)
        return column.kind is Kind.DATE or is_percentage(column)

    def _equals(self, name: str, value: str, wanted: float) -> str:
        if self._is_rounded(name):
            return f"(ABS({value}-{number(wanted)})<1E-9)"
        return f"({value}={number(wanted)})"

    def _key(self, source: Term) -> str:
        """What is compared with a category's levels. It is "" for missing text, and for any gap to fill."""
        if not isinstance(source, Name):
            return self.printer.operand(source, Binding.ATOM)
        name, cell = source.column, self.address(source.column)
        if self.kind(name) is not Kind.TEXT:
            value = self._value(name)
            return f'IF({self.has_value(name)},{value},"")' if self._design.filling else value
        # Spaces are ignored, as in a file to predict.
        bare, markers = f'SUBSTITUTE({cell}," ","")', sorted(self._table.column(name).style.markers)
        return f'IF(OR({cell}={array(map(quoted, markers))}),"",{bare})' if markers else bare

    def _find_spellings(self, name: str) -> dict[str, list[str]]:
        """For each level of a text column, every text that stands for it in the source or in an export."""
        single = (
            node.value
            for term in self._design.terms
            for node in nodes(term)
            if isinstance(node, Level) and node.column == name
        )
        levels = {str(level): str(level) for level in (MISSING, *self._design.levels.get(name, ()), *single)}
        merges = [(level, into) for column, level, into in self._amendments.merged if column == name]
        for text in dict.fromkeys(level for level, _ in merges):
            levels[text] = text
            for level, into in merges:
                if levels[text] == level:
                    levels[text] = into
        levels |= {text: MISSING for column, text in self._amendments.missing if column == name}
        exported = defused(strings(levels)).to_pylist()
        spellings: dict[str, dict[str, None]] = defaultdict(dict)
        for text, level in [*levels.items(), *zip(exported, levels.values(), strict=True)]:
            spellings[level][text.replace(" ", "")] = None
        return {level: list(texts) for level, texts in spellings.items()}
