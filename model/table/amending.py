"""Applies the user's amendments to a whole table."""

from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from model.base.limits import check_size
from model.base.messages import Message, out_of_memory
from model.table.amendments import Amendments, check_column_name
from model.table.column_notices import notices_of, with_remarks
from model.table.table import Column, Kind, Table


def amend(table: Table, amendments: Amendments) -> Table:
    """Renames and adds columns, then changes types, declares missing values and edits cells.

    What is untouched keeps its identity, and an amendment of a column that has gone is skipped.
    """
    if amendments == Amendments():
        return table
    try:
        return _amended(table, amendments)
    except MemoryError:
        raise out_of_memory() from None


def _amended(table: Table, amendments: Amendments) -> Table:
    # Most tables are never amended, and need not pay for importing Arrow's compute functions.
    from model.table.editing import edited, padded, retyped, without_values

    columns = _named(table, amendments)
    names = {column.name for column in columns}
    kinds = {name: Kind(kind) for name, kind in amendments.kinds}
    missing: dict[str, list[str]] = defaultdict(list)
    for name, value in amendments.missing:
        missing[name].append(value)
    edits: dict[str, dict[int, str]] = defaultdict(dict)
    for edit in amendments.edits:
        if edit.column in names and edit.row >= 0:
            edits[edit.column][edit.row] = edit.text
    row_count = max([table.row_count, *(max(texts) + 1 for texts in edits.values())])
    check_size(row_count, len(columns))

    def changed(column: Column) -> Column:
        kind = kinds.get(column.name)
        column = padded(retyped(column, kind) if kind else column, row_count)
        if column.name in edits:
            column = edited(column, edits[column.name], may_change_kind=kind is None)
        if column.name in missing:
            column = without_values(column, missing[column.name], may_change_kind=kind is None)
        return column if table.by_name.get(column.name) is column else with_remarks(column)

    columns = [changed(column) for column in columns]
    if tuple(columns) == table.columns and not any(map(_offers_a_type, table.notices)):
        return table
    outdated = {message for column in table.columns for message in column.notices}
    kept = [
        message for message in table.notices if message not in outdated and message.code != "more_columns"
    ]
    notices = (_keeping(amendments, message) for message in notices_of(columns))
    return replace(table, columns=tuple(columns), notices=(*kept, *notices))


def _offers_a_type(message: Message) -> bool:
    return any("amendments" in offer.changes for offer in message.offers)


def _keeping(amendments: Amendments, message: Message) -> Message:
    """The message, such that to take its offer of a type undoes none of these amendments."""
    if not _offers_a_type(message):
        return message
    (offer,) = message.offers
    kinds = amendments.kinds + offer.changes["amendments"].kinds
    return replace(
        message, offers=(replace(offer, changes={"amendments": replace(amendments, kinds=kinds)}),)
    )


def _named(table: Table, amendments: Amendments) -> list[Column]:
    renamed = dict(amendments.renamed)
    columns = [
        replace(column, name=renamed[column.name], is_named=True) if column.name in renamed else column
        for column in table.columns
    ]
    present = {column.name for column in columns}
    columns += [
        Column(name, Kind.NUMBER, np.full(table.row_count, np.nan))
        for name in amendments.added
        if name not in present
    ]
    for name, count in Counter(column.name for column in columns).items():
        check_column_name(name, is_taken=count > 1)
    return columns
