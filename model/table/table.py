"""The data in memory: named columns of float64 that never change."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path

import numpy as np
import pyarrow as pa

from model.base.arrays import Indices, Vector, among
from model.base.memo import lazy
from model.base.messages import Message, listing, refusal
from model.table.arrow import take
from model.table.read_options import ReadOptions

DATE_ORIGIN = datetime(1970, 1, 1)
SECONDS_PER_DAY = 86_400
# 1 January of the years 1 and 10000, in days since 1970.
DATE_RANGE = (-719_162, 2_932_897)


class Kind(StrEnum):
    NUMBER = "number"
    TEXT = "text"
    DATE = "date"
    BOOLEAN = "boolean"


def value_text(value: float, kind: Kind) -> str:
    """A number, date or boolean, written so that it reads back the same."""
    if math.isnan(value):
        return ""
    if kind is Kind.BOOLEAN:
        return "TRUE" if value else "FALSE"
    if kind is Kind.DATE:
        # Days in a float resolve about a microsecond, so milliseconds are the last sure digits.
        moment = DATE_ORIGIN + timedelta(milliseconds=round(value * SECONDS_PER_DAY * 1000))
        written = moment.isoformat(" ", "milliseconds")
        return written.removesuffix(".000").removesuffix(" 00:00:00")
    return repr(value + 0.0).removesuffix(".0")


def duration_text(days: float) -> str:
    minutes, milliseconds = divmod(round(days * SECONDS_PER_DAY * 1000), 60_000)
    return f"{minutes // 60}:{minutes % 60:02}:{milliseconds / 1000:06.3f}".removesuffix(".000")


@dataclass(frozen=True)
class Style:
    """How a column was written, so that typed cells and other files are read in the same way."""

    decimal: str = "."
    # What the values count: with 万, the cell 3.5万 is held as 3.5, and without, as 35,000.
    unit: str = ""
    day_first: bool | None = None
    # Text only: the words that mean missing.
    markers: frozenset[str] = frozenset()
    # Text only: the kind as read, if the user changed it. Then 1.0 in another file is the level 1.
    former_kind: Kind | None = None
    # The word before each number, such as 单价.
    prefix: str = ""
    # Those that were multiplied out, such as % and 万, and the footnote flags that were dropped.
    multipliers: frozenset[str] = frozenset()
    flags: frozenset[str] = frozenset()
    # Dates only: the cells are times alone, such as 29:33:36.
    is_duration: bool = False


@dataclass(frozen=True, eq=False)
class Verbatim:
    """The cells whose value does not tell what was written: stray words, and numbers such as 007."""

    # Ascending.
    rows: Indices
    texts: pa.Array


@dataclass(frozen=True, eq=False)
class Written:
    """How the file spelled the values of a column that is not plain: 5%, $1,200, Jan-21, yes."""

    texts: pa.Array
    # For each row, its position in `texts`, or -1 where the cell is missing or was edited.
    codes: Indices


@dataclass(frozen=True, eq=False)
class Column:
    """Every kind is held as finite floats, with NaN where the cell is missing.

    A date is days since 1970-01-01, a boolean is 0 or 1, and text is a position in `levels`.
    """

    name: str
    kind: Kind
    values: Vector
    # Text only: the distinct cells as Arrow strings, sorted by code point.
    levels: pa.Array | None = None
    # Why the column is not a feature by default: an id, free text, mostly empty.
    unsuitable: Message | None = None
    # Why the column has no values until the user makes a choice. To use it is to be refused with this.
    undecided: Message | None = None
    style: Style = Style()
    verbatim: Verbatim | None = None
    # False when the file left the name empty and one was made up.
    is_named: bool = True
    # Those of the table's notices that are about this column alone.
    notices: tuple[Message, ...] = ()
    written: Written | None = None
    # Whether the workbook hides it.
    is_hidden: bool = False

    @lazy
    def stray_rows(self) -> Indices:
        """The rows that are missing because their text does not fit the column's kind."""
        if self.verbatim is None:
            return np.empty(0, np.intp)
        return self.verbatim.rows[np.isnan(self.values[self.verbatim.rows])]

    def is_stray(self, row: int) -> bool:
        return math.isnan(self.values[row]) and self._verbatim_text(row) is not None

    def cell_text(self, row: int) -> str:
        """The cell at full precision: empty when missing, and as it was written when stray."""
        return self._verbatim_text(row) or self.text_of(self.values[row])

    def written_text(self, row: int) -> str:
        """The cell as the file spelled it."""
        if self.written is None or self.written.codes[row] < 0:
            return self.cell_text(row)
        return str(self.written.texts[int(self.written.codes[row])].as_py())

    def text_of(self, value: float) -> str:
        """A value as the column holds it, written so that it reads back the same."""
        if self.kind is Kind.DATE and self.style.is_duration and value >= 0:
            return duration_text(float(value))
        if self.levels is None or math.isnan(value):
            return value_text(float(value), self.kind)
        return str(self.levels[int(value)].as_py())

    def at_rows(self, rows: Indices) -> "Column":
        verbatim = self.verbatim
        if verbatim is not None:
            places = np.flatnonzero(among(rows, verbatim.rows))
            texts = take(verbatim.texts, np.searchsorted(verbatim.rows, rows[places]))
            verbatim = Verbatim(places, texts) if len(places) else None
        written = self.written and replace(self.written, codes=self.written.codes[rows])
        return replace(self, values=self.values[rows], verbatim=verbatim, written=written)

    def _verbatim_text(self, row: int) -> str | None:
        if self.verbatim is not None:
            place = int(np.searchsorted(self.verbatim.rows, row))
            if place < len(self.verbatim.rows) and self.verbatim.rows[place] == row:
                return str(self.verbatim.texts[place].as_py())
        return None


@dataclass(frozen=True)
class Skipped:
    """How much of the source is not in the table."""

    lines_above: int = 0
    units_rows: int = 0
    # Blank rows, rules, comments and repeats of the header.
    filler_rows: int = 0
    totals_rows: int = 0


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    name: str = ""
    source: Path | None = None
    # How the source was read, with every detected choice filled in.
    reading: ReadOptions = field(default_factory=ReadOptions)
    notices: tuple[Message, ...] = ()
    # Every sheet of the workbook; empty for a text file.
    sheets: tuple[str, ...] = ()
    skipped: Skipped = Skipped()

    @property
    def row_count(self) -> int:
        return len(self.columns[0].values) if self.columns else 0

    @lazy
    def by_name(self) -> Mapping[str, Column]:
        return {column.name: column for column in self.columns}

    def renamed(self, names: Mapping[str, str]) -> "Table":
        columns = (replace(column, name=names.get(column.name, column.name)) for column in self.columns)
        return replace(self, columns=tuple(columns))

    def column(self, name: str) -> Column:
        if name not in self.by_name:
            raise refusal(
                "unknown_column",
                "There is no column named “{name}”. The columns are: {names}.",
                name=name,
                names=listing(list(self.by_name)),
            )
        return self.by_name[name]
