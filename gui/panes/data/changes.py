"""Puts changes to the data into the document, once they are known to work."""

from collections.abc import Callable, Sequence
from importlib import import_module

from PySide6.QtCore import QObject

from gui.base.runner import Run, Runner
from gui.base.translation import tr
from gui.panes.data.feed import Feed
from model.base.progress import Progress
from model.settings.project import Project
from model.table.amendments import CellEdit
from model.views.data.changes import with_cells

# Up to this many cells are changed at once, so that what is typed next comes after them.
QUICK_CELLS = 2_000
Revision = Callable[[Project, Progress], Project]


class Changes(QObject):
    def __init__(self, owner: QObject, feed: Feed) -> None:
        super().__init__(owner)
        self._feed, self._document, self._runner = feed, feed.document, Runner(self)
        self._waiting: list[tuple[str, Revision]] = []
        self._importer = Runner(self)
        self._document.opened.connect(self._runner.cancel)
        self._runner.busy_changed.connect(self._forget_if_stopped)

    def get_ready(self) -> None:
        """Reading typed text needs slow imports, which are best over before the first Enter."""
        self._importer.prepare(lambda run: import_module("model.table.editing"))

    def edit_cell(self, edit: CellEdit) -> None:
        """Raises Refusal for text that does not fit."""
        self.edit_cells(tr("Edit {column} in row {row}", column=edit.column, row=edit.row + 1), [edit])

    def edit_cells(self, label: str, edits: Sequence[CellEdit]) -> None:
        shown = self._document.table
        if len(edits) > QUICK_CELLS:
            self.revise(label, lambda project, _: with_cells(project, shown, edits))
        elif (changed := with_cells(self._document.project, shown, edits)) is not self._document.project:
            self._feed.expect(edits, changed.settings.amendments)
            self._document.change(label, changed)

    def revise(self, label: str, revision: Revision) -> None:
        """The change may take a pass over the rows, and can be stopped. A refusal is told in a dialog."""
        self._waiting.append((label, revision))
        if len(self._waiting) == 1:
            self._start_next()

    def _start_next(self) -> None:
        if not self._waiting:
            return
        (label, revision), project = self._waiting[0], self._document.project

        def work(run: Run) -> Project:
            return revision(project, run.progress)

        def done(changed: Project) -> None:
            # Otherwise it is worked out again, on what the project has become.
            if self._document.project is project:
                self._waiting.pop(0)
                self._document.change(label, changed)
            self._start_next()

        self._document.watch(self._runner, label)
        self._runner.start(work, done, self._refuse)

    def _refuse(self, cause: object) -> None:
        self._waiting.pop(0)
        self._start_next()
        self._document.failed.emit(cause)

    def _forget_if_stopped(self) -> None:
        if not self._runner.is_busy:
            self._waiting.clear()
