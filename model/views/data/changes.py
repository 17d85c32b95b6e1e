"""The user's changes to the data. Each gives a new project, or is refused and changes nothing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

import numpy as np

from model.base.messages import refusal
from model.base.progress import Progress, part_of, unwatched
from model.features.terms import Name
from model.settings.project import Project
from model.settings.settings import Settings
from model.table.amending import amend, check_growth, column_names
from model.table.amendments import CellEdit, check_column_name
from model.table.table import Column, Kind, Table


def is_typed_in(table: Table) -> bool:
    return table.reading.header_row is None


def with_cells(project: Project, shown: Table, edits: Sequence[CellEdit]) -> Project:
    """`shown` is the amended table, which may lack the latest edits. No pass over the rows is made."""
    table = project.table
    cells = {(edit.column, edit.row) for edit in edits}
    earlier = project.settings.amendments.edits
    kept = [edit for edit in earlier if (edit.column, edit.row) not in cells]
    kept += [edit for edit in edits if edit.text.strip() or edit.row < table.row_count]
    if tuple(kept) == earlier:
        return project
    changed = _amending(project, edits=tuple(kept))
    check_growth(table, max([table.row_count, *(edit.row + 1 for edit in kept)]), len(shown.columns))
    _check_cells(changed, shown, edits)
    return changed


def _check_cells(project: Project, shown: Table, new: Sequence[CellEdit]) -> None:
    from model.table.editing import edited

    amendments = project.settings.amendments
    texts: dict[str, list[str]] = defaultdict(list)
    for edit in new:
        texts[edit.column].append(edit.text)
    as_read, kinds = amendments.names_as_read, dict(amendments.kinds)
    for name, typed in texts.items():
        source = project.table.by_name.get(as_read.get(name, name))
        is_open = name not in kinds and (source is None or _is_empty(source))
        if is_open:
            # Its kind follows from all that has been typed into it.
            typed = [edit.text for edit in amendments.edits if edit.column == name]
        column = Column(name, Kind.NUMBER, np.empty(0)) if is_open else shown.column(name)
        if typed and column.kind is not Kind.TEXT:
            trial = replace(column, values=np.full(len(typed), np.nan), verbatim=None, written=None)
            edited(trial, dict(enumerate(typed)), may_change_kind=is_open)


def _is_empty(column: Column) -> bool:
    if column.kind is not Kind.NUMBER or column.verbatim is not None:
        return False
    return bool(np.isnan(column.values[:1000]).all() and np.isnan(column.values).all())


def with_kind(project: Project, name: str, kind: Kind, progress: Progress = unwatched) -> Project:
    kinds = {**dict(project.settings.amendments.kinds), name: kind}
    return _checked(_amending(project, kinds=tuple(kinds.items())), progress)


def with_missing(project: Project, name: str, text: str, progress: Progress = unwatched) -> Project:
    amendments, text = project.settings.amendments, text.strip()
    changed = _amending(project, missing=(*amendments.missing, (name, text)))
    before, after = (
        amend(project.table, each.settings.amendments, part_of(progress, done, 2)).column(name)
        for done, each in enumerate((project, changed))
    )
    if _count_written(before) == _count_written(after):
        raise refusal("no_such_value", "No cell of “{column}” holds “{text}”.", column=name, text=text)
    return changed


def _count_written(column: Column) -> int:
    return int(np.count_nonzero(~np.isnan(column.values))) + len(column.stray_rows)


def without_missing(project: Project, name: str, text: str, progress: Progress = unwatched) -> Project:
    kept = tuple(each for each in project.settings.amendments.missing if each != (name, text))
    return _checked(_amending(project, missing=kept), progress)


def with_merged(project: Project, name: str, levels: Sequence[str], into: str) -> Project:
    """A baseline that is among the levels moves with them."""
    merged = (*project.settings.amendments.merged, *((name, level, into) for level in levels))
    changed = _amending(project, merged=merged)
    if changed.settings.spec.baseline_of(Name(name)) in levels:
        spec = changed.settings.spec.with_baseline(Name(name), into)
        return replace(changed, settings=changed.settings.changed(spec=spec))
    return changed


def without_merged(project: Project, name: str, into: str) -> Project:
    kept = (merge for merge in project.settings.amendments.merged if (merge[0], merge[2]) != (name, into))
    return _amending(project, merged=tuple(kept))


def with_column(project: Project, name: str) -> Project:
    check_name(project, name)
    return _amending(project, added=(*project.settings.amendments.added, name))


def with_name(project: Project, old: str, new: str) -> Project:
    """Renames a column in the settings, and in every pin and step of the lesson that has it."""
    if new == old:
        return project
    check_name(project, new)

    def following(settings: Settings) -> Settings:
        names = column_names(project.table, settings.amendments)
        return _renamed(settings, old, new) if old in names and new not in names else settings

    pins = tuple(replace(pin, settings=following(pin.settings)) for pin in project.pins)
    if lesson := project.lesson:
        steps = tuple(replace(step, settings=following(step.settings)) for step in lesson.steps)
        lesson = replace(lesson, steps=steps)
    return replace(project, settings=_renamed(project.settings, old, new), pins=pins, lesson=lesson)


def _renamed(settings: Settings, old: str, new: str) -> Settings:
    return settings.renamed({old: new}, settings.amendments.renaming(old, new))


def free_name(project: Project) -> str:
    taken = column_names(project.table, project.settings.amendments)
    return next(name for number in count(1) if (name := f"x{number}") not in taken)


def check_name(project: Project, name: str) -> None:
    check_column_name(name, is_taken=name in column_names(project.table, project.settings.amendments))


def _amending(project: Project, **changes: Any) -> Project:
    amendments = replace(project.settings.amendments, **changes)
    return replace(project, settings=project.settings.changed(amendments=amendments))


def _checked(project: Project, progress: Progress) -> Project:
    amend(project.table, project.settings.amendments, progress)
    return project
