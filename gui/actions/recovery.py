"""Keeps a copy of unsaved work, and offers it back after a crash.

Each window locks a folder of its own. A folder that nobody has locked was left by a crash.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDateTime, QLockFile, QObject, QStandardPaths, QTimer
from PySide6.QtWidgets import QWidget

from gui.base.runner import Runner
from gui.base.translation import tr
from gui.state.document import Document, Reading
from gui.widgets.dialogs import ask
from model.base.messages import Message
from model.project.home import Home
from model.project.journal import Journal
from model.settings.project import Project

AUTOSAVE_MS = 1000

# Calls what it is given, once no unsaved work would be lost.
WithConsent = Callable[[Callable[[], object]], None]
Adopt = Callable[[Project, Home | None, Reading], None]


def recovery_folder() -> Path:
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(data, "ThetaLab", "recovery")


class _Locker:
    def __init__(self, folder: Path) -> None:
        self.journal, self._lock = Journal(folder), QLockFile(f"{folder}.lock")
        # A lock is held for as long as its window is open, so its age means nothing.
        self._lock.setStaleLockTime(0)

    def take(self) -> bool:
        # Another process may have the dead owner's number by now. The system guards a live owner's file.
        lock = self._lock
        return lock.isLocked() or lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))

    def leave(self) -> None:
        self._lock.unlock()

    def empty(self) -> None:
        self.journal.erase()
        self.leave()


class Recovery(QObject):
    def __init__(self, window: QWidget, document: Document, home: Callable[[], Home | None]) -> None:
        super().__init__(window)
        self._window, self._document, self._home = window, document, home
        self._locker = _Locker(recovery_folder() / os.urandom(8).hex())
        self._runner = Runner(self)
        self._is_used = self._has_complained = False
        self._timer = QTimer(self, singleShot=True, interval=AUTOSAVE_MS)
        self._timer.timeout.connect(self._keep)
        document.changed.connect(self._follow)
        document.history.cleanChanged.connect(self._follow)
        document.opened.connect(self._forget)

    def close(self) -> None:
        self._timer.stop()
        Runner.stop_all(self)
        self._locker.empty()

    def offer(self, with_consent: WithConsent, adopt: Adopt) -> None:
        """The latest first. What is neither recovered nor discarded is offered again at the next start."""
        lockers = [_Locker(folder) for folder in recovery_folder().glob("*/")]
        for locker in sorted(lockers, key=lambda locker: -(locker.journal.written_at or 0)):
            if not locker.take():
                continue
            written_at = locker.journal.written_at
            answer = 1 if written_at is None else self._ask(locker.journal.title, written_at)
            if answer == 0:
                self._recover(locker, with_consent, adopt)
                return
            if answer == 1:
                locker.empty()
            locker.leave()

    def _ask(self, title: str, written_at: float) -> int | None:
        question = tr(
            "ThetaLab closed before your work on “{name}” was saved. A copy from {time} can be recovered.",
            name=title or tr("Untitled"),
            time=QDateTime.fromSecsSinceEpoch(int(written_at)).toString("yyyy-MM-dd hh:mm"),
        )
        return ask(self._window, question, [tr("Recover"), tr("Discard")])

    def _recover(self, locker: _Locker, with_consent: WithConsent, adopt: Adopt) -> None:
        def take_over(project: Project, home: Home | None) -> None:
            self.close()
            self._is_used = False
            adopt(project, home, Reading(project.table.reading))
            # Its folder becomes this window's, so the work is never without a copy.
            self._locker, self._is_used = locker, True
            self._document.history.resetClean()

        self._document.reader.start(
            lambda run: locker.journal.read(run.progress),
            lambda found: with_consent(lambda: take_over(*found)),
            self._document.failed.emit,
        )

    def _follow(self) -> None:
        if not self._document.history.isClean():
            if not self._timer.isActive():
                self._timer.start()
        elif self._is_used:
            self._timer.stop()
            self._tidy(self._locker.journal.withdraw)

    def _forget(self) -> None:
        if self._is_used:
            self._is_used = False
            self._tidy(self._locker.journal.erase)

    def _tidy(self, work: Callable[[], None]) -> None:
        """In turn with the writing, which it cancels."""
        self._runner.start(lambda run: work(), lambda _: None, self._complain)

    def _keep(self) -> None:
        document, journal = self._document, self._locker.journal
        if self._runner.is_busy:
            # Starting again would cancel the writing of a large table, perhaps for ever.
            self._timer.start()
        elif not document.history.isClean():
            with suppress(OSError):
                recovery_folder().mkdir(parents=True, exist_ok=True)
            self._locker.take()
            self._is_used, state = True, (document.project, document.title, self._home())
            self._runner.start(
                lambda run: journal.write(*state, run.progress), lambda _: None, self._complain
            )

    def _complain(self, cause: Message) -> None:
        if not self._has_complained:
            self._has_complained = True
            text = tr("No recovery copy can be kept, so save often. {cause}", cause=cause)
            self._document.announced.emit(text)
