"""Tells a cell of several lines from the rows that two stray quotes enclose, such as ditto marks."""

import re
from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from model.reading.layout.layout import Layout
from model.table.arrow import take, to_mask, to_numpy
from model.table.values.spellings import VALUE_SHAPES, Shape, shape_of


def cells_of_line(line: str, delimiter: str) -> list[str]:
    """A quote without a partner on this line is a character like any other."""
    mark = re.escape(delimiter)
    found = re.findall(f'(?:"((?:[^"]|"")*+)"|([^{mark}]*+)){mark}', line + delimiter)
    return [(quoted.replace('""', '"') or bare).strip() for quoted, bare in found]


def are_rows(lines: Iterable[str], delimiter: str, layout: Layout) -> bool:
    """Whether most of them have all the cells of a row, with values where the table has values."""

    def is_row(cells: list[str]) -> bool:
        if len(cells) != layout.width:
            return False
        shapes = [shape_of(cells[place].strip('"')) for place in layout.value_places]
        values = sum(shape in VALUE_SHAPES or shape is Shape.MARKER for shape in shapes)
        return values > shapes.count(Shape.WORD) if shapes else layout.width > 1

    fits = [is_row(cells_of_line(line, delimiter)) for line in lines if line.strip()]
    return 2 * sum(fits) > len(fits)


def holds_rows(texts: pa.Array, delimiter: str, layout: Layout) -> bool:
    """Whether one of these cells is the end of a row, perhaps whole rows, and the start of another."""
    import pyarrow.compute as pc

    texts = texts.filter(pc.match_substring_regex(texts, r"[\r\n]"))
    marks, marks_of_row = to_numpy(pc.count_substring(texts, delimiter)), layout.width - 1
    has_whole_lines = to_mask(pc.match_substring_regex(texts, r"[\r\n][^\r\n]+[\r\n]"))
    may_hold_rows = np.where(has_whole_lines, marks >= 2 * marks_of_row, marks == marks_of_row)
    for text in take(texts, np.flatnonzero(may_hold_rows)).to_pylist():
        first, *whole, last = re.split(r"\r\n?|\n", text)
        if are_rows([last + first, *whole], delimiter, layout):
            return True
    return False
