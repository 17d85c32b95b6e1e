"""Opens the samples and lessons that come with ThetaLab."""

from dataclasses import replace

from PySide6.QtCore import QObject

import resources
from gui.actions.saving import Saver
from gui.base.runner import Run
from gui.shell.lessons.bundled import Bundled
from gui.state.document import Document
from gui.state.lesson import LessonGuide
from model.features.terms import Name
from model.reading.reader import DETECT, read_table
from model.settings.project import Project
from model.settings.settings import Settings


class Library(QObject):
    def __init__(self, owner: QObject, document: Document, saver: Saver) -> None:
        super().__init__(owner)
        self._document, self._saver = document, saver

    def open(self, bundled: Bundled) -> None:
        def work(run: Run) -> Project:
            folder = resources.FOLDER / "samples"
            table, *others = (read_table(folder / name, DETECT, run.progress) for name in bundled.files)
            project = Project(table, Settings().changed(target=Name(table.columns[-1].name)))
            if others:
                project = replace(project, validation_rows=others[0], test_rows=others[1])
            if bundled.topic is None:
                return project
            from gui.shell.lessons.course import with_lesson

            return with_lesson(project, bundled.topic, bundled.title)

        def start_on(project: Project) -> None:
            self._document.open(project)
            LessonGuide.of(self._document).go(0)

        self._document.reader.start(
            work,
            lambda project: self._saver.before_dropping_work(lambda: start_on(project)),
            self._document.failed.emit,
        )
