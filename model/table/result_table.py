"""A table of results, in the same columns as a table of data."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from model.base.parallel import in_order
from model.base.progress import Progress
from model.table.arrow import strings
from model.table.table import Column, Kind, Verbatim

T = TypeVar("T")
Translate = Callable[[str], str]

MOST_SHEET_ROWS = 1_048_576
MOST_SHEET_COLUMNS = 16_384
# What a spreadsheet holds for 1970-01-01.
DATE_SERIAL = 25_569
BLOCK_CELLS = 200_000
LEAST_BLOCK_ROWS = 256


@dataclass(frozen=True, eq=False)
class ResultTable:
    title: str
    columns: Sequence[Column]

    @property
    def row_count(self) -> int:
        return len(self.columns[0].values)


def each_block(work: Callable[[slice], T], rows: int, columns: int, progress: Progress) -> Iterator[T]:
    size = max(LEAST_BLOCK_ROWS, BLOCK_CELLS // columns)
    return in_order(work, [slice(at, min(at + size, rows)) for at in range(0, rows, size)], progress)


def number_column(name: str, values: ArrayLike) -> Column:
    return Column(name, Kind.NUMBER, np.asarray(values, np.float64))


def text_column(name: str, texts: Sequence[str], codes: ArrayLike | None = None) -> Column:
    """One text for each row; or, with codes, each row's place among the texts, and -1 for none."""
    places = np.arange(len(texts)) if codes is None else np.asarray(codes)
    return Column(name, Kind.TEXT, np.where(places < 0, np.nan, places), strings(texts))


def is_percentage(column: Column) -> bool:
    return column.kind is Kind.NUMBER and column.style.unit == "%"


def mixed_column(name: str, cells: Sequence[str | float]) -> Column:
    rows = [row for row, cell in enumerate(cells) if isinstance(cell, str)]
    values = np.array([np.nan if isinstance(cell, str) else cell for cell in cells], np.float64)
    texts = Verbatim(np.array(rows, np.intp), strings(str(cells[row]) for row in rows))
    return Column(name, Kind.NUMBER, values, verbatim=texts)
