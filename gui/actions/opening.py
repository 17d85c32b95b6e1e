"""The ways to start on other data. What is open stays until the new data has been read."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from gui.actions.saving import Saver
from gui.base.preferences import add_recent_file
from gui.base.runner import Run
from gui.base.translation import tr, words
from gui.state.document import Document, Reading
from gui.widgets.dialogs import DATA_PATTERNS, ask, ask_open_path
from model.base.messages import Message
from model.project.files import open_project
from model.project.home import Home
from model.project.recognition import SUFFIX, is_project
from model.reading.reader import DETECT, blank_table, read_pasted, read_table
from model.settings.project import Project
from model.settings.settings import Settings
from model.table.read_options import ReadOptions

# No other way of reading helps with these.
_HOPELESS = ("file_not_found", "not_a_file", "unreadable_file", "empty_file", "out_of_memory")


class Opener(QObject):
    def __init__(self, window: QWidget, document: Document, saver: Saver) -> None:
        super().__init__(window)
        self._window, self._document, self._saver = window, document, saver

    def choose_file(self) -> None:
        if path := ask_open_path(self._window, tr("Open"), f"{DATA_PATTERNS} *{SUFFIX}"):
            self.open(path)

    def open(self, path: Path, options: ReadOptions = DETECT) -> None:
        path = path.absolute()

        def work(run: Run) -> tuple[Project, Home | None]:
            if is_project(path):
                home = Home.as_it_is(path)
                return open_project(path, run.progress), home
            return Project(read_table(path, options, run.progress), Settings()), None

        def start_on(project: Project, home: Home | None) -> None:
            if home and home.has_changed:
                # The user may just have saved to this very file.
                self.open(path)
            else:
                self._saver.adopt(project, home, Reading(project.table.reading if home else options))

        def done(found: tuple[Project, Home | None]) -> None:
            add_recent_file(path)
            self._saver.before_dropping_work(lambda: start_on(*found))

        self._document.reader.start(work, done, lambda cause: self._refused(cause, path, options))

    def paste(self) -> None:
        self._open_pasted(QApplication.clipboard().text(), DETECT)

    def _open_pasted(self, text: str, options: ReadOptions) -> None:
        def start_on(project: Project) -> None:
            self._document.open(project, reading=Reading(options, text))
            # These cells exist nowhere else.
            self._document.history.resetClean()

        self._document.reader.start(
            lambda run: Project(read_pasted(text, options, run.progress), Settings()),
            lambda project: self._saver.before_dropping_work(lambda: start_on(project)),
            lambda cause: self._refused(cause, text, options),
        )

    def start_blank(self) -> None:
        self._saver.before_dropping_work(lambda: self._document.open(Project(blank_table(), Settings())))

    def _refused(self, cause: Message, source: Path | str, options: ReadOptions) -> None:
        from gui.widgets.reading_dialog import choose_reading

        offers = [offer for offer in cause.offers if offer.applies_to == "reading"]
        answers = [words(offer.label) for offer in offers]
        if cause.code not in _HOPELESS and not (isinstance(source, Path) and is_project(source)):
            answers.append(tr("Choose how to read it…"))
        answer = ask(self._window, words(cause), answers)
        if answer is None:
            return
        if answer < len(offers):
            chosen: ReadOptions | None = replace(options, **offers[answer].changes)
        else:
            chosen = choose_reading(self._window, source, options)
        if chosen and isinstance(source, Path):
            self.open(source, chosen)
        elif chosen:
            self._open_pasted(str(source), chosen)
