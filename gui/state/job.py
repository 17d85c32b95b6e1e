"""Saving, exporting or copying: off the window's thread, with a dialog if it takes a while."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QProgressDialog, QWidget

from gui.base.runner import Run, Runner
from gui.base.text import text_label
from gui.base.translation import tr
from gui.state.document import Document
from model.base.messages import Message

T = TypeVar("T")

DIALOG_AFTER_MS = 700
STEPS = 1000


class Job(QObject):
    """It belongs to the document, so it outlives the pane that started it. The user can go on working."""

    ended = Signal()

    def __init__(self, document: Document, description: str) -> None:
        super().__init__(document)
        self._document, self._description = document, description
        self._runner = Runner(self)
        self._dialog: QProgressDialog | None = None
        self.is_over = False
        QTimer.singleShot(DIALOG_AFTER_MS, self, self._show_progress)

    def step(self, work: Callable[[Run], T], done: Callable[[T], object]) -> None:
        self._runner.start(work, done, self._refused)

    def last_step(self, work: Callable[[Run], T], done: Callable[[T], object]) -> None:
        def finish(result: T) -> None:
            try:
                done(result)
            finally:
                self.end()

        self.step(work, finish)

    def end(self) -> None:
        if self.is_over:
            return
        self.is_over = True
        Runner.stop_all(self)
        if self._dialog:
            self._dialog.hide()
            self._dialog.deleteLater()
        self.deleteLater()
        self.ended.emit()

    def _refused(self, cause: Message) -> None:
        self.end()
        self._document.failed.emit(cause)

    def _show_progress(self) -> None:
        if self.is_over:
            return
        window = self._document.parent()
        dialog = QProgressDialog("", tr("Stop"), 0, STEPS, window if isinstance(window, QWidget) else None)
        dialog.setWindowTitle("ThetaLab")
        dialog.setLabel(text_label(self._description))
        dialog.setBar(QProgressBar(textVisible=False, maximum=STEPS))
        dialog.setAutoReset(False)
        dialog.setMinimumWidth(340)
        dialog.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        dialog.canceled.connect(self.end)
        self._runner.progressed.connect(self._show_share)
        self._dialog = dialog
        dialog.show()

    def _show_share(self, share: float) -> None:
        if self._dialog:
            self._dialog.setValue(round(share * STEPS))


def after_jobs(document: Document, proceed: Callable[[], object]) -> None:
    """Calls `proceed` once no file is being written, which may be now."""
    if job := next((job for job in document.findChildren(Job) if not job.is_over), None):
        job.ended.connect(partial(after_jobs, document, proceed))
    else:
        proceed()
