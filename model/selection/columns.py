"""The columns that Suggest and the search may build on, and why the others are left alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import Indices
from model.base.messages import Message, listing, phrase
from model.features.disguise import disguised_columns
from model.features.sample import Sample
from model.features.spec import Gaps
from model.features.terms import columns_of
from model.settings.defaults import why_not_a_feature
from model.table.table import Column, Table
from model.validation.second_file import needed_columns


@dataclass(frozen=True)
class Columns:
    usable: Sequence[Column]
    notes: tuple[Message, ...]


def find_columns(sample: Sample) -> Columns:
    design, rows = sample.design, sample.table_rows()
    others = _without(sample.table.columns, columns_of(design.target))
    fills = design.spec.gaps is Gaps.FILL
    unfit = [c.name for c in others if c.name not in design.inputs and _is_unfit(c)]
    others = _without(others, unfit)
    gappy = [c.name for c in others if not fills and np.isnan(c.values[rows]).any()]
    others = [c for c in _without(others, gappy) if not np.isnan(c.values[rows]).all()]
    unused = _without(others, design.inputs)
    leaks = disguised_columns(sample.table, design.target, unused, sample.rows)
    notes = []
    if leaks:
        notes.append(phrase("Not tried, as they restate the target: {names}.", names=listing(leaks)))
    if gappy:
        notes.append(
            phrase("Not judged, as they have gaps that are not filled: {names}.", names=listing(gappy))
        )
    if unfit:
        notes.append(phrase("Not tried, as they do not suit a model: {names}.", names=listing(unfit)))
    return Columns(_without(others, leaks), tuple(notes))


def _is_unfit(column: Column) -> bool:
    reason = column.undecided or why_not_a_feature(column)
    return reason is not None and reason.code != "mostly_empty"


def _without(columns: Sequence[Column], names: Sequence[str]) -> list[Column]:
    gone = set(names)
    return [column for column in columns if column.name not in gone]


def narrowed(sample: Sample, columns: Sequence[Column], rows: Indices) -> Table:
    """These table rows of the model's columns and of these, gathered once to be read many times."""
    design, table = sample.design, sample.table
    names = [*needed_columns(design), *(column.name for column in columns)]
    return replace(table, columns=tuple(table.column(name).at_rows(rows) for name in dict.fromkeys(names)))
