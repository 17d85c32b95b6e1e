"""Carries the user's choices over to a table that has been read again."""

from dataclasses import replace

import numpy as np

from model.arrays import Indices, Mask, Vector
from model.features.terms import Term, columns_of
from model.messages import Message, listing, some_rows, warning
from model.project.files import Project
from model.settings import RowSet, Settings
from model.table.amendments import Amendments, amend
from model.table.table import Column, Table


def reloaded(project: Project, new: Table) -> tuple[Project, list[Message]]:
    old = project.table
    settings, notices = carried_over(project.settings, old, new)
    # A pin keeps its terms even if their columns have gone, or it would be another model.
    pins = tuple(replace(pin, settings=_on_same_rows(pin.settings, old, new)[0]) for pin in project.pins)
    return Project(new, settings, pins), notices


def carried_over(settings: Settings, old: Table, new: Table) -> tuple[Settings, list[Message]]:
    """Drops and names what no longer applies: terms on lost columns, and changes to moved rows."""
    settings, notices = _on_same_rows(settings, old, new)
    naming = Amendments(renamed=settings.amendments.renamed, added=settings.amendments.added)
    now = amend(new, naming).by_name
    if gone := [name for name in amend(old, naming).by_name if name not in now]:
        text = warning(
            "columns_gone", "These columns have gone, with their features: {names}.", names=listing(gone)
        )
        notices.append(text)

    def survives(term: Term) -> bool:
        return all(name in now for name in columns_of(term))

    if settings.target is None or not survives(settings.target):
        return replace(settings, target=None, terms=None, switched_off=frozenset()), notices
    terms = settings.terms and (tuple(filter(survives, settings.terms)) or None)
    return replace(
        settings, terms=terms, switched_off=frozenset(filter(survives, settings.switched_off))
    ), notices


def _on_same_rows(settings: Settings, old: Table, new: Table) -> tuple[Settings, list[Message]]:
    """An exclusion or an edit goes by row number, so it holds only while that row is the one it was."""
    edits = settings.amendments.edits
    row_count = max([old.row_count, *(edit.row + 1 for edit in edits)])
    excluded = settings.excluded.mask(row_count)
    touched = np.union1d(np.flatnonzero(excluded), np.array([edit.row for edit in edits], dtype=np.intp))
    moved = touched[~_is_unchanged(old, new, touched)]
    if not len(moved):
        return settings, []
    excluded[moved] = False
    lost = set(moved.tolist()) if edits else set()
    amendments = replace(settings.amendments, edits=tuple(edit for edit in edits if edit.row not in lost))
    text = warning(
        "rows_changed",
        "The file now differs in {rows}, so your exclusions and edits there no longer apply. "
        "Undo brings them back.",
        rows=some_rows(moved),
    )
    return replace(settings, excluded=RowSet.of(excluded), amendments=amendments), [text]


def _is_unchanged(old: Table, new: Table, rows: Indices) -> Mask:
    pairs = [(column, new.by_name[column.name]) for column in old.columns if column.name in new.by_name]
    if not pairs and len(old.columns) == len(new.columns):
        pairs = list(zip(old.columns, new.columns, strict=True))
    pairs = [(before, after) for before, after in pairs if before.kind is after.kind and not before.undecided]
    inside = rows < min(old.row_count, new.row_count)
    # Rows typed below the data stay in place only if the data ends where it did.
    same = np.where(inside, bool(pairs), old.row_count == new.row_count)
    for before, after in pairs:
        a, b = _in_codes_of(after, before, rows[inside]), after.values[rows[inside]]
        same[inside] &= (a == b) | (np.isnan(a) & np.isnan(b))
    return same


def _in_codes_of(after: Column, before: Column, rows: Indices) -> Vector:
    values = before.values[rows]
    if before.levels is None or after.levels is None:
        return values
    import pyarrow.compute as pc

    codes = pc.index_in(before.levels, value_set=after.levels.cast(before.levels.type)).fill_null(-1)
    recoded: Vector = np.r_[codes.to_numpy(), np.nan][np.nan_to_num(values, nan=-1).astype(np.intp)]
    return recoded
