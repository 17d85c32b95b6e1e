"""The open project. Every edit passes through here, can be undone, and starts a new fit."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack
from shiboken6 import isValid

from gui.base.preferences import recall
from gui.base.runner import Run, Runner
from gui.base.translation import tr, words
from gui.state.fitter import Fitter
from model.base.arrays import Indices
from model.base.messages import Message, Offer, Refusal, phrase
from model.reading.reader import DETECT, read_pasted, read_table
from model.settings.defaults import with_defaults
from model.settings.project import Pin, Project
from model.settings.reloading import reloaded
from model.settings.settings import Settings, Solver
from model.settings.window import WindowState, Workspace
from model.table.read_options import ReadOptions
from model.table.table import Table

UNDO_STEPS = 300
HIDDEN_TEST_KEY = "test.hidden"
NO_ROWS: Indices = np.empty(0, dtype=np.intp)


@dataclass(frozen=True)
class Reading:
    """How the table came to be, beyond what a project keeps."""

    # Only what the user chose. The rest is detected anew on each reading.
    overrides: ReadOptions = DETECT
    pasted: str | None = None
    # What the last reading dropped from the settings.
    notices: tuple[Message, ...] = ()


AS_DETECTED = Reading()


class Document(QObject):
    # Another project took the place of the last.
    opened = Signal()
    # The settings, the pins or the table as read.
    changed = Signal()
    table_changed = Signal()
    # With whoever made the selection, so that it can ignore its own.
    selection_changed = Signal(object)
    iteration_changed = Signal()
    # The workspace, a view's choice, a zoom or the pinned curves.
    window_changed = Signal()
    # The whole of that state has been replaced, from a project or a lesson's step.
    window_restored = Signal()
    # A watched runner has started or ended, and how far it has come.
    work_changed = Signal()
    work_progressed = Signal(float)
    # A passing line for the user, and a Message that needs a dialog.
    announced = Signal(str)
    failed = Signal(object)

    def __init__(self, owner: QObject | None = None) -> None:
        super().__init__(owner)
        workspace = Workspace.ANALYSE if recall("workspace") == Workspace.ANALYSE else Workspace.LEARN
        self.project = Project(Table(()), Settings(), window=WindowState(workspace))
        # With the user's amendments. It follows an edit by a moment, as a worker makes it.
        self.table = self.project.table
        # The project file, once there is one.
        self.path: Path | None = None
        self.selected_rows = NO_ROWS
        # The descent step that the scrubber is on; None for the last.
        self.iteration: int | None = None
        self.reading = AS_DETECTED
        self.history = QUndoStack(self)
        self.history.setUndoLimit(UNDO_STEPS)
        self.reader, self.fitter = Runner(self), Fitter(self)
        self.fitter.amended.connect(self._adopt_table)
        self._watched: WeakKeyDictionary[Runner, tuple[str | Message, bool]] = WeakKeyDictionary()
        for runner in (self.fitter.validator, self.fitter.tester):
            self.watch(runner, phrase("Validating…"), once_slow=True)

    @property
    def is_open(self) -> bool:
        return bool(self.project.table.columns)

    @property
    def settings(self) -> Settings:
        return self.project.settings

    @property
    def window(self) -> WindowState:
        return self.project.window

    @property
    def workspace(self) -> Workspace:
        return self.window.workspace or Workspace.LEARN

    @property
    def shows_descent(self) -> bool:
        """Analyse keeps gradient descent quiet unless it is the chosen solver."""
        return self.workspace is Workspace.LEARN or self.settings.solver is Solver.DESCENT

    @property
    def shows_test(self) -> bool:
        """A lesson keeps the test rows out of sight until a model has been chosen."""
        return self.project.test_rows is not None and not self.window.choice(HIDDEN_TEST_KEY)

    @property
    def title(self) -> str:
        return self.path.name if self.path else self.project.table.name or tr("Untitled")

    @property
    def stem(self) -> str:
        """What the names of its saved and exported files begin with."""
        return Path(self.title).stem

    @property
    def can_reread(self) -> bool:
        return bool(self.project.table.source or self.reading.pasted)

    def open(self, project: Project, path: Path | None = None, reading: Reading = AS_DETECTED) -> None:
        self.reader.cancel()
        self.history.clear()
        self.path, self.selected_rows = path, NO_ROWS
        window = project.window
        if window.workspace is None:
            window = WindowState(self.workspace) if self.project.lesson else self.window.for_other_data()
        self.project, self.table = replace(project, window=window), project.table
        self.fitter.forget()
        self._restore(project, reading)
        self.table_changed.emit()
        self.opened.emit()
        self.restore_window(self.window)

    def restore_window(self, window: WindowState) -> None:
        """As `show`, and the plots take their zooms from it too."""
        self.project = replace(self.project, window=window)
        self.window_changed.emit()
        self.window_restored.emit()

    def show(self, window: WindowState) -> None:
        """Changes how the project is shown. That is saved with it, but is no edit and is not undone."""
        if window != self.window:
            self.project = replace(self.project, window=window)
            self.window_changed.emit()

    def edit(self, label: str, gesture: object = None, **changes: Any) -> None:
        """Changes fields of the settings. Edits that share a gesture, such as one drag, undo as one."""
        self.change(label, replace(self.project, settings=self.settings.changed(**changes)), gesture)

    def use(self, label: str, settings: Settings) -> None:
        self.change(label, replace(self.project, settings=settings))

    def change(
        self, label: str, project: Project, gesture: object = None, reading: Reading | None = None
    ) -> None:
        if project != self.project:
            after = (project, reading or replace(self.reading, notices=()))
            self.history.push(_Change(label, self._restore, (self.project, self.reading), after, gesture))

    def accept(self, offer: Offer) -> None:
        if offer.applies_to == "reading":
            self.reread(replace(self.reading.overrides, **offer.changes), words(offer.label))
        elif offer.changes:
            self.edit(words(offer.label), **offer.changes)
        else:
            self.refit()

    def exclude(self, rows: Indices, excluded: bool = True) -> None:
        label = tr("Exclude rows") if excluded else tr("Restore rows")
        self.edit(label, excluded=self.settings.spec.excluded.changed(rows, excluded, self.table.row_count))

    def pin(self) -> None:
        pins, validation = self.project.pins, self.settings.validation
        twins = (pin for pin in pins if pin.settings.changed(validation=validation) == self.settings)
        if twin := next(twins, None):
            self.announced.emit(tr("This model is already pinned as “{name}”.", name=twin.name))
            return
        names = (tr("Model {number}", number=number) for number in count(len(pins) + 1))
        name = next(name for name in names if all(name != pin.name for pin in pins))
        self.change(tr("Pin model"), replace(self.project, pins=(*pins, Pin(name, self.settings))))
        self.announced.emit(tr("Pinned as “{name}”. See it under Compare.", name=name))

    def reread(self, options: ReadOptions, label: str) -> None:
        """Reads the source again, and keeps the features and settings that still apply."""
        before, pasted = self.project, self.reading.pasted
        source = before.table.source
        if not self.can_reread:
            return

        def work(run: Run) -> tuple[Project, Reading]:
            if source:
                new = read_table(source, options, run.progress)
            else:
                new = read_pasted(pasted or "", options, run.progress)
            project, notices = reloaded(before, new)
            return project, Reading(options, pasted, tuple(notices))

        def done(found: tuple[Project, Reading]) -> None:
            if self.project == before:
                self.change(label, found[0], reading=found[1])
            else:
                # An edit made meanwhile must be carried over too.
                self.reread(options, label)

        self.reader.start(work, done, self.failed.emit)

    def refit(self) -> None:
        if self.is_open:
            self.scrub(None)
            self.fitter.refit(self.project.table, self.settings)

    def watch(self, runner: Runner, label: str | Message, once_slow: bool = False) -> None:
        """Shows a pane's work in the toolbar, under this label, and lets Stop cancel it.

        `once_slow` is for work that follows every edit, and is mostly over too soon to mention.
        """
        if runner not in self._watched:
            runner.busy_changed.connect(self.work_changed)
            runner.turned_slow.connect(self.work_changed)
            runner.progressed.connect(self._pass_progress_on)
        self._watched[runner] = label, once_slow

    @property
    def watched_work(self) -> dict[Runner, str]:
        return {
            runner: label if isinstance(label, str) else words(label)
            for runner, (label, once_slow) in sorted(self._watched.items(), key=lambda item: item[1][1])
            if isValid(runner) and (runner.is_slow if once_slow else runner.is_busy)
        }

    def _pass_progress_on(self, share: float) -> None:
        if self.sender() is next(iter(self.watched_work), None):
            self.work_progressed.emit(share)

    @property
    def is_busy(self) -> bool:
        return self.reader.is_busy or self.fitter.is_working or bool(self.watched_work)

    def stop(self) -> None:
        if self.reader.is_busy:
            self.reader.cancel()
        elif asked_for := [runner for runner in self.watched_work if not self._watched[runner][1]]:
            asked_for[0].stop()
        else:
            # All that follows an edit ends together.
            following = self.watched_work
            self.fitter.cancel()
            for runner in following:
                runner.stop()

    def select(self, rows: Indices, selector: object = None) -> None:
        """Table rows, ascending and counted from 0."""
        self.selected_rows = rows
        self.selection_changed.emit(selector)

    def scrub(self, iteration: int | None) -> None:
        if iteration != self.iteration:
            self.iteration = iteration
            self.iteration_changed.emit()

    def _restore(self, project: Project, reading: Reading) -> None:
        before, self.reading = self.project, reading
        window = before.window
        if _plotted(project) != _plotted(before):
            # A plot on show notes its zoom again, if that still stands.
            window = replace(window, zooms=())
        self.project = replace(project, window=window)
        if project.table is not before.table:
            self.reader.cancel()
            self.select(NO_ROWS)
        self.fitter.use_second_files(project.validation_rows, project.test_rows)
        if (self.project.table, self.settings) != (before.table, before.settings) or not self.fitter.latest:
            self.refit()
        self.changed.emit()

    def _adopt_table(self, table: Table) -> None:
        if table is not self.table:
            self.table = table
            if len(self.selected_rows) and self.selected_rows[-1] >= table.row_count:
                self.select(NO_ROWS)
            self.table_changed.emit()
        if self.settings.spec.target is None or self.settings.spec.terms is None:
            # The first fit's choices become the user's own, as soon as the table allows any.
            with suppress(Refusal):
                self.project = replace(self.project, settings=with_defaults(table, self.settings))
                self.changed.emit()


def _plotted(project: Project) -> object:
    """What gives the axes of the plots their meaning."""
    return project.table, project.settings.spec, project.settings.scaling


_Snapshot = tuple[Project, Reading]


class _Change(QUndoCommand):
    def __init__(
        self, label: str, restore: Callable[..., None], before: _Snapshot, after: _Snapshot, gesture: object
    ) -> None:
        super().__init__(label.replace("\n", " "))
        self._restore, self._before, self._after, self._gesture = restore, before, after, gesture

    def undo(self) -> None:
        self._restore(*self._before)

    def redo(self) -> None:
        self._restore(*self._after)

    def id(self) -> int:
        return -1 if self._gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if isinstance(other, _Change) and other._gesture is self._gesture:
            self._after = other._after
            return True
        return False
