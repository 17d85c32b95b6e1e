"""Carries the user's choices over to a table that has been read again."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

import numpy as np

from model.base.arrays import Indices
from model.base.messages import Message, listing, notice, some_rows, warning
from model.features.spelling import label
from model.features.terms import Term, columns_of
from model.settings.errors import ErrorKind
from model.settings.project import Project
from model.settings.settings import Settings
from model.settings.window import WindowState
from model.table.amending import amend
from model.table.amendments import Amendments
from model.table.column_notices import with_columns, with_remarks
from model.table.row_matching import new_places_of, renamed_columns
from model.table.row_set import RowSet
from model.table.table import Column, Table
from model.table.values.trimmings import multipliers_of, trimming_of


def reloaded(project: Project, new: Table) -> tuple[Project, list[Message]]:
    project, notices = _following_new_names(project, new)
    old, new = project.table, _in_units_of(project.table, new)
    new_places = cache(partial(new_places_of, old, new))
    settings, own_notices = carried_over(project.settings, old, new, new_places)
    has_losses = False

    def moved(kept: Settings) -> Settings:
        """A kept model keeps its terms even if their columns have gone, or it would be another model."""
        nonlocal has_losses
        kept, losses = _on_same_rows(kept, old, new, new_places)
        has_losses |= bool(losses)
        return kept

    project = replace(_with_kept_models(project, moved), table=new, settings=settings)
    notices += own_notices
    if has_losses:
        text = warning(
            "kept_rows_changed",
            "A pinned model or a step of the lesson has lost exclusions or edits, since the data no longer "
            "has their rows. Undo brings them back.",
        )
        notices.append(text)
    return project, notices


def _with_kept_models(project: Project, changed: Callable[[Settings], Settings]) -> Project:
    """Changes the settings of the pins, the lesson's steps and the pinned curves."""

    def shown(window: WindowState) -> WindowState:
        return replace(window, curves=tuple(map(changed, window.curves)))

    pins = tuple(replace(pin, settings=changed(pin.settings)) for pin in project.pins)
    if lesson := project.lesson:
        steps = (
            replace(step, settings=changed(step.settings), window=shown(step.window)) for step in lesson.steps
        )
        lesson = replace(lesson, steps=tuple(steps))
    return replace(project, pins=pins, lesson=lesson, window=shown(project.window))


def _following_new_names(project: Project, new: Table) -> tuple[Project, list[Message]]:
    """The project as though its file had always had the headings that it has now."""
    old, amendments = project.table, project.settings.amendments
    if old.by_name.keys() <= new.by_name.keys() or new.by_name.keys() <= old.by_name.keys():
        return project, []
    taken = {*amendments.added, *amendments.names_as_read}
    names = {
        before: now
        for before, now in renamed_columns(old, new, new_places_of(old, new)).items()
        if now not in taken or (before, now) in amendments.renamed
    }
    if not names:
        return project, []

    def renamed(settings: Settings) -> Settings:
        for before, now in names.items():
            # A name that the user gave stays.
            if before not in dict(settings.amendments.renamed):
                settings = settings.renamed({before: now}, settings.amendments.renaming(before, now))
        pairs = ((names.get(as_read, as_read), now) for as_read, now in settings.amendments.renamed)
        kept = tuple((as_read, now) for as_read, now in pairs if as_read != now)
        return settings.changed(amendments=replace(settings.amendments, renamed=kept))

    project = replace(
        _with_kept_models(project, renamed),
        table=old.renamed(names),
        settings=renamed(project.settings),
        validation_rows=project.validation_rows and project.validation_rows.renamed(names),
        test_rows=project.test_rows and project.test_rows.renamed(names),
    )
    changes = listing([f"{before} → {now}" for before, now in names.items()])
    return project, [notice("columns_renamed", "The model follows the new headings: {names}.", names=changes)]


def carried_over(
    settings: Settings, old: Table, new: Table, new_places: Callable[[], Indices] | None = None
) -> tuple[Settings, list[Message]]:
    """Drops and names what no longer applies: whatever uses a lost column, and changes to lost rows."""
    settings, notices = _on_same_rows(settings, old, new, new_places or partial(new_places_of, old, new))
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
    places = np.r_[new_places(), _places_of_typed_rows(settings.amendments, old, new, row_count)]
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


def _places_of_typed_rows(amendments: Amendments, old: Table, new: Table, row_count: int) -> Indices:
    """Rows typed below the data stay below it, unless the file has them now, or this is another sheet."""
    if row_count == old.row_count or old.reading.sheet != new.reading.sheet:
        return np.full(row_count - old.row_count, -1)
    typed = tuple(edit for edit in amendments.edits if edit.row >= old.row_count)
    longer = amend(old, replace(amendments, edits=typed, missing=(), merged=()))
    places = new_places_of(longer.renamed(amendments.names_as_read), new)[old.row_count :]
    places = np.pad(places, (0, row_count - old.row_count - len(places)), constant_values=-1)
    places[places < 0] = new.row_count + np.arange(np.count_nonzero(places < 0))
    return places
