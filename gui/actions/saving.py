"""Saves the document, and guards work that is not saved."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from gui.actions.recovery import Recovery
from gui.base.preferences import add_recent_file
from gui.base.runner import Run
from gui.base.translation import tr
from gui.state.document import Document, Reading
from gui.state.job import Job, after_jobs
from gui.widgets.dialogs import ask, choose_destination
from gui.widgets.entry import finish_typing
from model.project.files import save_project
from model.project.home import Home
from model.project.recognition import SUFFIX
from model.settings.project import Project

Proceed = Callable[[], object]


class Saver(QObject):
    def __init__(self, window: QMainWindow, document: Document) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self._recovery = Recovery(window, document, lambda: self.home)
        self._saving: Job | None = None
        self._waiting: Proceed | None = None
        self._home: Home | None = None

    def adopt(self, project: Project, home: Home | None, reading: Reading) -> None:
        """Opens this project in place of the last, noting which version of its file it came from."""
        self._home = home
        self._document.open(project, home.path if home else None, reading)

    @property
    def home(self) -> Home | None:
        return self._home if self._document.path else None

    def save(self, then: Proceed | None = None) -> None:
        finish_typing()
        if self._saving and not self._saving.is_over:
            after_jobs(self._document, lambda: self.save(then))
        elif self._document.path is None:
            self.save_as(then)
        elif not (self._home and self._home.has_changed):
            self._write(self._document.path, then)
        else:
            text = tr("“{name}” has been changed by another window or program.", name=self._document.title)
            answer = ask(self._window, text, [tr("Save under another name…"), tr("Replace")])
            if answer == 0:
                self.save_as(then)
            elif answer == 1:
                self._write(self._document.path, then)

    def save_as(self, then: Proceed | None = None) -> None:
        kinds = [(tr("ThetaLab project"), SUFFIX)]
        if path := choose_destination(self._window, tr("Save as"), self._document.stem, kinds):
            after_jobs(self._document, lambda: self._write(path, then))

    def before_dropping_work(self, proceed: Proceed) -> None:
        """Calls `proceed`, now or later, once nothing unsaved would be lost without consent."""
        finish_typing()
        # While a file is being written, only the latest wish counts.
        self._waiting = proceed
        after_jobs(self._document, self._ask_to_save)

    def offer_recovery(self) -> None:
        self._recovery.offer(self.before_dropping_work, self.adopt)

    def close(self) -> None:
        """The window is closing for good."""
        self._recovery.close()

    def _ask_to_save(self) -> None:
        proceed, self._waiting = self._waiting, None
        if proceed is None:
            return
        if self._document.history.isClean():
            proceed()
            return
        question = tr("Save your work on “{name}” first?", name=self._document.title)
        answer = ask(self._window, question, [tr("Save"), tr("Don’t save")])
        if answer == 0:
            # Asked again, in case of an edit during the save.
            self.save(lambda: self.before_dropping_work(proceed))
        elif answer == 1:
            proceed()

    def _write(self, path: Path, then: Proceed | None) -> None:
        document, project = self._document, self._document.project

        def work(run: Run) -> Home:
            save_project(path, project, run.progress)
            return Home.as_it_is(path)

        def done(home: Home) -> None:
            document.path, self._home = path, home
            add_recent_file(path)
            if document.project == project:
                document.history.setClean()
            else:
                document.history.resetClean()
            document.changed.emit()
            document.announced.emit(tr("Saved “{name}”.", name=path.name))
            if then:
                after_jobs(document, then)

        self._saving = Job(document, tr("Saving “{name}”…", name=path.name))
        self._saving.last_step(work, done)
