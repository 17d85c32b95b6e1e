"""Applies the user's amendments to a whole table."""

from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from model.base.limits import check_size
from model.base.messages import Message, out_of_memory, refusal
from model.base.progress import Progress, unwatched
from model.table.amendments import Amendments, check_column_name
from model.table.arrow import strings
from model.table.column_notices import with_columns, with_remarks
from model.table.table import Column, Kind, Table

# Edits may double a table, or add this many cells to a smaller one.
MAX_ADDED_CELLS = 10_000_000


def amend(table: Table, amendments: Amendments, progress: Progress = unwatched) -> Table:
    """Renames and adds columns, then changes types, edits cells, declares missing values and merges levels.

    What is untouched keeps its identity, and an amendment of a column that has gone is skipped.
    """
    if amendments == Amendments():
        return table
    try:
        return _amended(table, amendments, progress)
    except MemoryError:
        raise out_of_memory() from None


def _amended(table: Table, amendments: Amendments, progress: Progress) -> Table:
    # Most tables are never amended, and need not pay for importing Arrow's compute functions.
    from model.table.editing import edited, padded, retyped, with_merged_levels, without_values

    names = column_names(table, amendments)
    kinds = {name: Kind(kind) for name, kind in amendments.kinds}
    missing: dict[str, list[str]] = defaultdict(list)
    for name, value in amendments.missing:
        missing[name].append(value)
    merged: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for name, level, into in amendments.merged:
        merged[name].append((level, into))
    edits: dict[str, dict[int, str]] = defaultdict(dict)
    for edit in amendments.edits:
        if edit.column in names and edit.row >= 0:
            edits[edit.column][edit.row] = edit.text
    row_count = max([table.row_count, *(max(texts) + 1 for texts in edits.values())])
    check_growth(table, row_count, len(names))

    def changed(column: Column, done: int) -> Column:
        def pause() -> None:
            progress(done / len(names))

        kind = kinds.get(column.name)
        column = padded(retyped(column, kind, pause) if kind else column, row_count)
        if column.name in edits:
            column = edited(column, edits[column.name], kind is None, pause)
        if column.name in missing:
            column = without_values(column, missing[column.name], kind is None, pause)
        if column.name in merged:
            column = with_merged_levels(column, merged[column.name])
        if table.by_name.get(column.name) is column:
            return column
        pause()
        return with_remarks(column)

    columns = [changed(column, done) for done, column in enumerate(_named(table, amendments))]
    if tuple(columns) == table.columns and not any(map(_offers_to_amend, table.notices)):
        return table
    return with_columns(table, [_keeping(amendments, column) for column in columns])


def column_names(table: Table, amendments: Amendments) -> set[str]:
    renamed = dict(amendments.renamed)
    return {renamed.get(name, name) for name in table.by_name}.union(amendments.added)


def check_growth(table: Table, row_count: int, column_count: int) -> None:
    """Refuses a size that edits may not give the table, before any memory is taken."""
    check_size(row_count, column_count)
    cells = table.row_count * len(table.columns)
    if (added := row_count * column_count - cells) > (limit := max(cells, MAX_ADDED_CELLS)):
        raise refusal(
            "too_many_added_cells",
            "The edits would add {count:,} cells to the table, and the limit is {limit:,}.",
            count=added,
            limit=limit,
        )


def check_level(column: Column, level: str) -> None:
    from model.table.values.levels import find_levels

    if column.levels is None or np.isnan(find_levels(column.levels, strings([level]))[0]):
        raise refusal("no_such_level", "“{column}” has no level “{level}”.", column=column.name, level=level)


def _offers_to_amend(message: Message) -> bool:
    return any("amendments" in offer.changes for offer in message.offers)


def _keeping(amendments: Amendments, column: Column) -> Column:
    """The column, such that to take an offer of its notices undoes none of these amendments."""

    def kept(message: Message) -> Message:
        if not _offers_to_amend(message):
            return message
        (offer,) = message.offers
        changes = {"amendments": amendments.followed_by(offer.changes["amendments"])}
        return replace(message, offers=(replace(offer, changes=changes),))

    if not any(map(_offers_to_amend, column.notices)):
        return column
    return replace(column, notices=tuple(map(kept, column.notices)))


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
