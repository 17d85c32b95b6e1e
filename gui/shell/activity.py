"""The toolbar's corner that shows long work, with a way to stop it, and passing announcements."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from gui.base.runner import PATIENCE_MS
from gui.base.text import ElidedLabel
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.widgets.controls import button, row
from model.base.messages import Message

ANNOUNCEMENT_MS = 6000


class Activity(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._stage, self._announcement = document, "", ""
        self.label = ElidedLabel(role="muted")
        self.label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._bar = QProgressBar(textVisible=False, maximum=1000)
        self._bar.setFixedWidth(140)
        self._bar.setAccessibleName(tr("Progress"))
        self._stop = button(tr("Stop"), document.stop, role="link")
        self.setLayout(row(self.label, self._bar, self._stop, grows=self.label))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._show_work)
        self._expiry = QTimer(self, singleShot=True, interval=ANNOUNCEMENT_MS)
        self._expiry.timeout.connect(self._show_work)
        for runner in (document.reader, document.fitter.runner, document.fitter.descender):
            runner.busy_changed.connect(self._follow_work)
            runner.progressed.connect(self._show_own_share)
        document.work_changed.connect(self._follow_work)
        document.work_progressed.connect(self._show_share)
        document.fitter.staged.connect(self._show_stage)
        document.announced.connect(self._announce)
        self._show_work()

    def _follow_work(self) -> None:
        self._show_share(0)
        if not self._document.is_busy:
            self._patience.stop()
            self._show_work()
        elif not self._patience.isActive():
            self._patience.start()

    def _show_work(self) -> None:
        self._bar.setVisible(self._document.is_busy)
        self._stop.setVisible(self._document.is_busy)
        if self._document.is_busy:
            stage = next(iter(self._document.watched_work.values()), self._stage)
            self.label.setText(tr("Reading…") if self._document.reader.is_busy else stage)
        else:
            self.label.setText(self._announcement if self._expiry.isActive() else "")

    def _show_own_share(self, share: float) -> None:
        """The bar belongs to the work that the label names."""
        if self._document.reader.is_busy or not self._document.watched_work:
            self._show_share(share)

    def _show_share(self, share: float) -> None:
        self._bar.setValue(round(share * self._bar.maximum()))

    def _show_stage(self, stage: Message) -> None:
        self._stage = words(stage)
        if self._bar.isVisible():
            self._show_work()

    def _announce(self, text: str) -> None:
        self._announcement = text
        self.label.setText(text)
        self._expiry.start()
