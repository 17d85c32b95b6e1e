"""Matches the columns of a file to predict with those the model was trained on."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Vector
from model.base.messages import Message, Offer, listing, notice, phrase, refusal, warning
from model.reading.text.records import Record
from model.reading.text.separator import SEPARATORS, first_lines
from model.table.read_options import SPACES
from model.table.table import Column, Kind, Table
from model.table.values.trimmings import multipliers_of


def _key(name: str) -> str:
    return re.sub(r"[\s_]+", "", unicodedata.normalize("NFKC", name)).casefold()


def _is_outside(values: Vector, trained: Column) -> bool:
    """Whether most of them lie outside the range of the training column."""
    low, high = np.fmin.reduce(trained.values), np.fmax.reduce(trained.values)
    outside = np.count_nonzero((values < low) | (values > high))
    return bool(2 * outside >= np.count_nonzero(~np.isnan(values)) > 0)


def _is_off_scale(column: Column, trained: Column) -> bool:
    """15% is 0.15, which lies within the range of a column that runs from 0 to 30."""
    is_tiny = np.fmax.reduce(np.abs(column.values)) <= 1 < np.fmax.reduce(trained.values) / 2
    return _is_outside(column.values, trained) or bool(is_tiny and "%" in column.style.multipliers)


def _has_thousands_points(column: Column, trained: Column) -> bool:
    """Whether numbers such as 50.000 fit the training column only if they are read as it was."""
    if column.kind is not Kind.NUMBER or (column.style.decimal, trained.style.decimal) != (".", ","):
        return False
    return _is_outside(column.values, trained) and not _is_outside(1000 * column.values, trained)


@dataclass(frozen=True)
class Example:
    """The training table, and the names of its columns that a prediction needs."""

    table: Table
    needed: Sequence[str]
    # Each line of a file to predict gets an answer, but in a score a totals row would count as data.
    is_scored: bool = False

    def separator(self, start: bytes) -> str | None:
        """What the needed names show, where a few rows cannot: a single column, or spaces."""
        keys = set(map(_key, self.needed))
        line = "".join(first_lines(start)[:1]).replace('"', "")
        if keys == {_key(line)}:
            return next((mark for mark in ";\t|" if mark.encode() not in start), None)
        is_spaced = not any(mark in line for mark in SEPARATORS) and keys <= set(map(_key, line.split()))
        return SPACES if keys and is_spaced else None

    def header_line(self, head: Sequence[Record]) -> int | None:
        """The first row that has most of the needed names, if any has one."""
        keys = set(map(_key, self.needed))
        # A column named 2020 must not make a header of a row that merely holds that number.
        least = len(keys) if all(key.isdigit() for key in keys) else 1
        counts = [len(keys.intersection(map(_key, record.cells))) for record in head]
        return head[counts.index(max(counts))].line if keys and max(counts) >= least else None

    def unit_doubts(self, new: Table) -> Iterator[Message]:
        """A column that only one file writes with a multiplier may be on another scale."""
        for column in new.columns:
            trained = self.table.column(column.name)
            in_training, in_new = (
                multipliers_of(trained.style),
                multipliers_of(column.style) if column.written else set(),
            )
            if column.name not in self.needed:
                continue
            if _has_thousands_points(column, trained):
                yield warning(
                    "ambiguous_decimal",
                    "The points in “{column}” are read as decimal points, but in training they separate "
                    "thousands. If they do here too, set the decimal mark to “,” (--decimal).",
                    column=column.name,
                ).offering(Offer(phrase("Decimal comma"), {"decimal": ","}, "reading"))
            elif bool(in_training) != bool(in_new) and _is_off_scale(column, trained):
                yield warning(
                    "other_unit",
                    "“{column}” is written with “{unit}” in only one of the two files, and its numbers are "
                    "far from the training ones. Check that they are on the same scale.",
                    column=column.name,
                    unit=min(in_training | in_new),
                )

    def by_name(self, names: Sequence[str]) -> list[Column | None]:
        """The training column for each of a file's names, where there is exactly one."""
        known, written = defaultdict(list), defaultdict(list)
        for column in self.table.columns:
            if column.name not in names:
                known[_key(column.name)].append(column)
        for name in names:
            if name not in self.table.by_name:
                written[_key(name)].append(name)
        alike = {
            found[0]: known[key][0] for key, found in written.items() if len(found) == len(known[key]) == 1
        }
        columns = [self.table.by_name.get(name) or alike.get(name) for name in names]
        found = {column.name for column in columns if column}
        if absent := [name for name in self.needed if name not in found]:
            raise refusal(
                "missing_column",
                "The file to predict has no column named {absent}. Its columns are: {names}.",
                absent=listing([f"“{name}”" for name in absent]),
                names=listing(names),
            )
        return columns

    def by_position(self, count: int) -> tuple[list[Column | None], Message]:
        """The training columns that a file without a header must be: all, the needed ones, or all but y."""
        every: list[Column | None] = list(self.table.columns)
        needed: list[Column | None] = [column for column in self.table.columns if column.name in self.needed]
        choices = [every, needed]
        if self.table.reading.header_row == 0 and self.table.columns[-1].name not in self.needed:
            choices.append(every[:-1])
        for columns in choices:
            if len(columns) == count:
                names = listing([column.name for column in columns if column])
                return columns, notice(
                    "matched_by_position",
                    "The file to predict has no header, so its columns are taken to be {names}.",
                    names=names,
                )
        raise refusal(
            "missing_column",
            "The file to predict has no header, and its {count:,} columns cannot be matched with those "
            "needed. Add a first row that names them: {names}.",
            count=count,
            names=listing(self.needed),
        )
