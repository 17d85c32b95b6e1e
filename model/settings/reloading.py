"""Carries the user's choices over to a table that has been read again."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from model.base.arrays import Indices, Vector
from model.base.messages import Message, listing, some_rows, warning
from model.features.spelling import label
from model.features.terms import Term, columns_of
from model.settings.errors import ErrorKind
from model.settings.project import Project
from model.settings.settings import Settings
from model.settings.window import WindowState
from model.table.amending import amend
from model.table.amendments import Amendments
from model.table.column_notices import with_columns, with_remarks
from model.table.row_set import RowSet
from model.table.table import Column, Table
from model.table.values.trimmings import multipliers_of, trimming_of

_ODD_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def reloaded(project: Project, new: Table) -> tuple[Project, list[Message]]:
    old, new = project.table, _in_units_of(project.table, new)
    new_places = cache(partial(_new_places, old, new))
    settings, notices = carried_over(project.settings, old, new, new_places)

    def moved(kept: Settings) -> Settings:
        """A kept model keeps its terms even if their columns have gone, or it would be another model."""
        return _on_same_rows(kept, old, new, new_places)[0]

    def shown(window: WindowState) -> WindowState:
        return replace(window, curves=tuple(map(moved, window.curves)))

    pins = tuple(replace(pin, settings=moved(pin.settings)) for pin in project.pins)
    if lesson := project.lesson:
        steps = (
            replace(step, settings=moved(step.settings), window=shown(step.window)) for step in lesson.steps
        )
        lesson = replace(lesson, steps=tuple(steps))
    window = shown(project.window)
    return replace(project, table=new, settings=settings, pins=pins, lesson=lesson, window=window), notices


def carried_over(
    settings: Settings, old: Table, new: Table, new_places: Callable[[], Indices] | None = None
) -> tuple[Settings, list[Message]]:
    """Drops and names what no longer applies: whatever uses a lost column, and changes to lost rows."""
    settings, notices = _on_same_rows(settings, old, new, new_places or partial(_new_places, old, new))
    naming = Amendments(renamed=settings.amendments.renamed, added=settings.amendments.added)
    before, now = amend(old, naming).by_name, amend(new, naming).by_name
    if gone := [name for name in before if name not in now]:
        text = warning(
            "columns_gone", "These columns have gone, with their features: {names}.", names=listing(gone)
        )
        notices.append(text)

    def survives(term: Term) -> bool:
        return all(name in now for name in columns_of(term))

    spec = settings.spec
    if spec.weights and not survives(spec.weights):
        notices.append(
            warning("weights_gone", "The rows are no longer weighted by {term}.", term=label(spec.weights))
        )
        settings = settings.changed(weights=None)
    if settings.errors.cluster and settings.errors.cluster not in now:
        if settings.errors.errors_kind is ErrorKind.CLUSTER:
            text = warning(
                "cluster_gone", "The errors are no longer clustered by {name}.", name=settings.errors.cluster
            )
            notices.append(text)
            settings = settings.changed(errors_kind=ErrorKind.CLASSICAL)
        settings = settings.changed(cluster="")
    settings = settings.changed(
        absorbed=tuple(name for name in spec.absorbed if name in now),
        baselines=tuple(baseline for baseline in spec.baselines if baseline[0] not in gone),
        searched=frozenset(filter(survives, settings.searched)),
    )
    if spec.target is None or not survives(spec.target):
        return settings.changed(
            target=None, terms=None, switched_off=frozenset(), searched=frozenset()
        ), notices
    terms = spec.terms and (tuple(filter(survives, spec.terms)) or None)
    return settings.changed(terms=terms, switched_off=frozenset(filter(survives, spec.switched_off))), notices


def _in_units_of(old: Table, new: Table) -> Table:
    """A column keeps counting in % or 万, since edits, thresholds and pins hold numbers in that unit."""

    def kept(column: Column) -> Column:
        before = old.by_name.get(column.name)
        if not (before and multipliers_of(before.style) and multipliers_of(column.style) and column.written):
            return column
        if trimming_of(before.style.unit).power == trimming_of(column.style.unit).power:
            return column
        from model.table.editing import in_unit_of

        return with_remarks(in_unit_of(before.style, column))

    columns = tuple(map(kept, new.columns))
    return new if columns == new.columns else with_columns(new, columns)


def _on_same_rows(
    settings: Settings, old: Table, new: Table, new_places: Callable[[], Indices]
) -> tuple[Settings, list[Message]]:
    """An exclusion or an edit follows its row to wherever that now stands."""
    edits = settings.amendments.edits
    row_count = max([old.row_count, *(edit.row + 1 for edit in edits)])
    excluded = np.flatnonzero(settings.spec.excluded.mask(row_count))
    if not edits and not len(excluded):
        return settings, []
    # Rows typed below the data stay below it.
    places = np.r_[new_places(), new.row_count + np.arange(row_count - old.row_count)]
    mask = np.zeros(new.row_count + row_count - old.row_count, dtype=bool)
    mask[places[excluded][places[excluded] >= 0]] = True
    kept = tuple(replace(edit, row=int(places[edit.row])) for edit in edits if places[edit.row] >= 0)
    moved = settings.changed(excluded=RowSet.of(mask), amendments=replace(settings.amendments, edits=kept))
    touched = np.union1d(excluded, np.array([edit.row for edit in edits], dtype=np.intp))
    if not len(lost := touched[places[touched] < 0]):
        return moved, []
    text = warning(
        "rows_changed",
        "Your exclusions and edits in {rows} are dropped, since the data no longer has such a row. "
        "Undo brings them back.",
        rows=some_rows(lost),
    )
    return moved, [text]


def _new_places(old: Table, new: Table) -> Indices:
    """For each old row, the new row with the same values, or -1. Repeated rows keep their order."""
    pairs = [(column, new.by_name[column.name]) for column in old.columns if column.name in new.by_name]
    if not pairs and len(old.columns) == len(new.columns):
        pairs = list(zip(old.columns, new.columns, strict=True))
    pairs = [(a, b) for a, b in pairs if a.kind is b.kind and not (a.undecided or b.undecided)]
    if not pairs or not new.row_count:
        return np.full(old.row_count, -1)
    before = _fingerprints([_in_codes_of(b, a) for a, b in pairs])
    after = _fingerprints([b.values for _, b in pairs])
    old_order, new_order = np.argsort(before, kind="stable"), np.argsort(after, kind="stable")
    before, after = before[old_order], after[new_order]
    repeat = np.arange(len(before)) - np.searchsorted(before, before)
    at = np.searchsorted(after, before) + repeat
    is_found = at < np.searchsorted(after, before, side="right")
    places = np.full(old.row_count, -1)
    places[old_order[is_found]] = new_order[at[is_found]]
    return places


def _fingerprints(columns: list[Vector]) -> NDArray[np.uint64]:
    mixed = np.zeros(len(columns[0]), dtype=np.uint64)
    for values in columns:
        mixed ^= np.nan_to_num(values + 0.0, nan=np.inf).view(np.uint64)
        # Round numbers differ only in their top bits, which the shifts carry down.
        for _ in range(2):
            mixed ^= mixed >> np.uint64(32)
            mixed *= _ODD_MULTIPLIER
    return mixed


def _in_codes_of(after: Column, before: Column) -> Vector:
    if before.levels is None or after.levels is None:
        return before.values
    code_of = {level: code for code, level in enumerate(after.levels.to_pylist())}
    found = [code_of.get(level, -1) for level in before.levels.to_pylist()]
    recoded: Vector = np.r_[found, np.nan][np.nan_to_num(before.values, nan=-1).astype(np.intp)]
    return recoded
