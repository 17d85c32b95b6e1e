"""Runs Find a model, and keeps what it found for as long as that applies to the document."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from gui.base.runner import Run, Runner
from gui.base.translation import tr
from gui.state.arrangement import Arrangement, Pane
from gui.state.document import Document
from gui.state.shared import Shared
from model.base.messages import Message
from model.selection.searched import target_before_search
from model.settings.settings import Settings
from model.table.amending import amend

if TYPE_CHECKING:
    from model.selection.search.found import Found


class Finder(Shared):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.runner = Runner(self)
        # While the runner is busy, this is the best so far.
        self.found: Found | None = None
        self.trouble: Message | None = None
        # The model as it was when the search began.
        self.replaced = document.settings
        self._premises: object = None
        # Shared by the search and the slider, whose edits then undo as one.
        self._gesture = object()
        self.runner.busy_changed.connect(self.changed)
        document.changed.connect(self._follow_document)

    def start(self) -> None:
        document = self.document
        project, settings = document.project, document.settings
        Arrangement.of(document).reveal(Pane.SEARCH)

        def work(run: Run) -> "Found":
            from model.selection.search.found import starting_point
            from model.selection.search.search import search

            table = amend(project.table, settings.amendments)
            has_file = project.validation_rows is not None
            for found in search(table, starting_point(table, settings), has_file, run.progress):
                run.post(self._keep, found)
            return found

        self.replaced = settings
        self.found, self.trouble, self._premises, self._gesture = (
            None,
            None,
            self._present_premises(),
            object(),
        )
        document.watch(self.runner, tr("Finding a model…"))
        self.runner.start(work, lambda found: self.take(found.size), self._refuse)

    def stop(self) -> None:
        """Takes the best model so far."""
        self.runner.cancel()
        if self.found:
            self.take(self.found.size)

    def take(self, size: int) -> None:
        project = replace(self.document.project, settings=self._settings(size))
        self.document.change(tr("Find a model"), project, self._gesture)

    @property
    def size(self) -> int | None:
        """How many of the found terms the model has. None if it is not one of the models that were found."""
        now = self.document.settings
        if self.found is None or (size := len(now.spec.active_terms)) > self.found.most_accurate:
            return None
        ours = self._settings(size).spec
        return (
            size
            if (ours.target, set(ours.active_terms)) == (now.spec.target, set(now.spec.active_terms))
            else None
        )

    def _settings(self, size: int) -> Settings:
        assert self.found
        now = self.document.settings
        # The terms that the user had listed stay in the list.
        listed = tuple(term for term in self.replaced.spec.terms or () if term not in self.replaced.searched)
        found = self.found.settings(size, listed)
        return replace(found, solver=now.solver, descent=now.descent, errors=now.errors).changed(
            guessed_target=None
        )

    def _keep(self, found: "Found") -> None:
        self.found = found
        self.changed.emit()

    def _refuse(self, trouble: Message) -> None:
        self.found, self.trouble = None, trouble

    def _present_premises(self) -> object:
        """All that a search takes as given. To take one of its models changes none of it."""
        project, settings = self.document.project, self.document.settings
        spec, choice = settings.spec, settings.validation
        return (
            (project.table, project.validation_rows, settings.amendments, settings.scaling),
            (
                target_before_search(settings),
                spec.intercept,
                spec.excluded,
                spec.weights,
                spec.baselines,
                spec.absorbed,
            ),
            (choice.seed, choice.held_out_share),
        )

    def _follow_document(self) -> None:
        if self._premises is not None and self._premises != self._present_premises():
            if self.runner.is_busy:
                self.document.announced.emit(
                    tr("The search was stopped, since its data or its target changed.")
                )
            self.found = self.trouble = self._premises = None
            self.runner.cancel()
        self.changed.emit()
