"""Predicts every row of another file."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QResizeEvent

from gui.base.runner import Run
from gui.base.text import ElidedLabel, text_label
from gui.base.translation import tr
from gui.panes.predict.batch_panel import BatchPanel
from gui.panes.predict.file_notices import FileNotices
from gui.state.document import Document
from gui.state.predict_memory import PredictMemory
from gui.widgets.controls import MARGIN, button, column, holding, row
from gui.widgets.dialogs import ask_open_path
from gui.widgets.dropping import accept_drop, dropped_file
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.messages import Message, Offer, listing
from model.views.predict.batch import Batch, NewFile, predict_rows

# The most of the pane's height that notices take from the table.
NOTICES_SHARE = 0.25


class FileView(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._memory = PredictMemory.of(document)
        # Counts the readings asked for, so that choosing the same file again reads it again.
        self._requests = 0
        self._name, self._notices = ElidedLabel(role="heading"), FileNotices()
        self._notices.accepted.connect(self._accept)
        self._panel = BatchPanel(document, self.runner, numbers_rows=False)
        bar = row(
            self._name,
            button(tr("Reload"), self._reload, tr("Read the file again."), "link"),
            button(tr("How to read it…"), self._choose_reading, role="link"),
            button(tr("Another file…"), self._choose_file, role="link"),
            grows=self._name,
        )
        bar.setSpacing(0)
        bar.setContentsMargins(MARGIN, 0, MARGIN // 2, 0)
        self._hint = text_label(role="muted", wrap=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        choose = button(tr("Choose a file…"), self._choose_file, role="primary")
        self._invitation = holding(column(None, self._hint, row(None, choose, None), None, margin=24))
        self._outcome = holding(column(self._panel))
        work = column(bar, self._notices, self._outcome, grows=self._outcome)
        work.setSpacing(3)
        self._work = holding(work)
        self.set_content(column(self._invitation, self._work))
        self.setAcceptDrops(True)

    def inputs(self, analysis: Analysis) -> object:
        return analysis.fit, analysis.covariance, self._requests

    def refresh(self, analysis: Analysis) -> None:
        fit, file = analysis.require_fit(), self._memory.file
        self._invitation.setVisible(file is None)
        self._work.setVisible(file is not None)
        if file is None:
            names = listing(fit.design.inputs)
            hint = tr("Predict every row of a file that has these columns: {names}.", names=names)
            self._hint.setText(hint if names else tr("Predict every row of another file."))
            self._show(None, ())
            return
        self._name.setText(file.path.name)

        def work(run: Run) -> Batch:
            read = file.read_for(analysis, run.progress)
            run.post(self._keep, read)
            assert read.table
            return predict_rows(fit, read.table, run.progress, covariance=analysis.covariance)

        self.runner.start(
            work,
            lambda batch: self._show(batch, batch.table.notices),
            lambda cause: self._show(None, [cause]),
        )

    def _keep(self, file: NewFile) -> None:
        self._memory.file = file

    def _show(self, batch: Batch | None, messages: Sequence[Message]) -> None:
        self._panel.setVisible(bool(batch))
        if batch:
            self._panel.show_batch(batch)
        self._notices.show_messages(messages)
        self._share_height()

    def _share_height(self) -> None:
        share = 1 - NOTICES_SHARE if self._panel.isHidden() else NOTICES_SHARE
        self._notices.setFixedHeight(self._notices.height_needed(self.width(), int(share * self.height())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_height()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dropped_file(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_drop(event, lambda path: self._read(NewFile(path)))

    def _read(self, file: NewFile) -> None:
        self._memory.file = file
        self._requests += 1
        self.runner.cancel()
        self._show(None, ())
        self.update_view()

    def _choose_file(self) -> None:
        if path := ask_open_path(self, tr("Choose a file to predict")):
            self._read(NewFile(path))

    def _reload(self) -> None:
        if file := self._memory.file:
            self._read(NewFile(file.path, file.options))

    def _accept(self, offer: Offer) -> None:
        if file := self._memory.file:
            self._read(NewFile(file.path, replace(file.options, **offer.changes)))

    def _choose_reading(self) -> None:
        from gui.widgets.reading_dialog import choose_reading

        if (file := self._memory.file) and (options := choose_reading(self, file.path, file.options)):
            self._read(NewFile(file.path, options))
