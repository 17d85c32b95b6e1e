"""The data in memory: named columns of float64 that never change."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path

import pyarrow as pa

from model.arrays import Vector
from model.messages import Message, listing, refusal
from model.table.options import ReadOptions


class Kind(StrEnum):
    NUMBER = "number"
    TEXT = "text"
    DATE = "date"
    BOOLEAN = "boolean"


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


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    name: str = ""
    source: Path | None = None
    # How the source was read, with every detected choice filled in.
    reading: ReadOptions = field(default_factory=ReadOptions)
    notices: tuple[Message, ...] = ()

    @property
    def row_count(self) -> int:
        return len(self.columns[0].values) if self.columns else 0

    @cached_property
    def by_name(self) -> Mapping[str, Column]:
        return {column.name: column for column in self.columns}

    def column(self, name: str) -> Column:
        if name not in self.by_name:
            raise refusal(
                "unknown_column",
                "There is no column named “{name}”. The columns are: {names}.",
                name=name,
                names=listing(list(self.by_name)),
            )
        return self.by_name[name]
