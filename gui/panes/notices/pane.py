"""The strip under the results: what the user should know, the most pressing first."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.base.theme import scaled
from gui.base.translation import tr, words
from gui.panes.notices.notice import DIRECT, SPACING, Notice, limited
from gui.state.document import Document
from gui.state.fitter import was_stopped
from gui.widgets.controls import button, column, row, scrolling
from model.base.messages import Message
from model.settings.settings import Solver
from model.validation.validation import Validation

# The strip keeps one height, so that the plots hold still while notices come and go.
LINES, LINES_OPENED = 2, 9
MARGIN = 4


class NoticeBoard(QWidget):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._rows: dict[str, Notice] = {}
        self._is_opened = self._is_roomy = False
        self._list = column(None)
        self._list.setContentsMargins(8, MARGIN, 2, MARGIN)
        self._list.setSpacing(SPACING)
        self._content = _WholeNotices()
        self._content.setLayout(self._list)
        self._area = scrolling(self._content)
        self._area.setObjectName("bare")
        self._content.cut_changed.connect(self._offer_more, Qt.ConnectionType.QueuedConnection)
        self._more = button("", self._switch_opened, role="link")
        corner = column(self._more, None)
        corner.setContentsMargins(0, MARGIN, 4, 0)
        layout = row(self._area, corner, grows=self._area)
        layout.setSpacing(0)
        self.setLayout(layout)
        self.setAccessibleName(tr("Notices"))
        self.set_roomy(False)
        document.fitter.analysed.connect(self._show)
        document.fitter.validated.connect(self._show)
        document.window_changed.connect(self._show)
        self._show()

    @property
    def is_empty(self) -> bool:
        return not self._rows

    def set_roomy(self, is_roomy: bool) -> None:
        """With the window to itself, it is as tall as that."""
        self._is_roomy, policy = is_roomy, QSizePolicy.Policy
        self.setSizePolicy(policy.Preferred, policy.Expanding if is_roomy else policy.Fixed)
        self._offer_more()

    def sizeHint(self) -> QSize:
        line = max(self._more.sizeHint().height(), scaled(16)) + SPACING
        closed, most = (lines * line + 2 * MARGIN for lines in (LINES, LINES_OPENED))
        needed = self._list.totalHeightForWidth(self._area.viewport().width()) + 2
        return QSize(0, max(closed, min(needed, most)) if self._is_opened else closed)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _messages(self) -> list[Message]:
        document, fitter = self._document, self._document.fitter
        analysis, validation = fitter.latest, fitter.validation
        messages = [*document.reading.notices]
        if analysis is None:
            trouble = [fitter.trouble] if fitter.trouble and fitter.trouble.code else []
            return [*trouble, *messages, *document.table.notices]
        messages += [*analysis.notices, *(validation.notices if isinstance(validation, Validation) else ())]
        if isinstance(validation, Message) and was_stopped(validation):
            messages.append(validation)
        if test := fitter.test:
            messages += [test] if isinstance(test, Message) else test.notices
        if document.shows_descent and (report := analysis.descent_report):
            # Where descent only runs beside the model, the model's own warnings come first.
            messages.insert(0 if analysis.settings.solver is Solver.DESCENT else len(messages), report)
        return sorted(messages, key=lambda message: (not message.is_warning, message.code != "converged"))

    def _show(self) -> None:
        old, self._rows = self._rows, {}
        for message in limited(self._messages()):
            key = "\n".join(map(words, [message, *(offer.label for offer in message.offers)]))
            if key not in self._rows:
                notice = old.pop(key, None) or Notice(message, self._document, self._open)
                notice.take(message)
                self._list.insertWidget(len(self._rows), notice)
                self._rows[key] = notice
        for notice in old.values():
            notice.hide()
            notice.deleteLater()
        self._offer_more()
        # While a new file is being fitted, nothing is known yet of whether there will be notices.
        if self._rows or self._document.fitter.latest:
            self.changed.emit()

    def _offer_more(self) -> None:
        more = tr("All {count:,} notices", count=len(self._rows)) if len(self._rows) > 1 else tr("Show all")
        self._more.setText(tr("Show less") if self._is_opened else more)
        self._more.setVisible((self._is_opened or self._content.is_cut) and not self._is_roomy)
        self._content.cut_at(None if self._is_opened or self._is_roomy else self.sizeHint().height())
        policy = Qt.ScrollBarPolicy
        self._area.setVerticalScrollBarPolicy(
            policy.ScrollBarAsNeeded if self._is_opened or self._is_roomy else policy.ScrollBarAlwaysOff
        )
        self.updateGeometry()

    def _open(self) -> None:
        self._is_opened = True
        self._offer_more()

    def _switch_opened(self) -> None:
        self._is_opened = not self._is_opened
        for notice in self._rows.values():
            notice.fold()
        self._area.verticalScrollBar().setValue(0)
        self._offer_more()


class _WholeNotices(QWidget):
    """Leaves blank the room in which only a part of a notice would fit."""

    cut_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._limit: int | None = None
        # Whether anything lies beyond the limit.
        self.is_cut = False

    def cut_at(self, limit: int | None) -> None:
        self._limit = limit
        self._cut()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._cut()
        return super().event(event)

    def _cut(self) -> None:
        notices = [each for each in self.findChildren(Notice, options=DIRECT) if not each.isHidden()]
        bottoms = [each.geometry().bottom() for each in notices]
        whole = [bottom for bottom in bottoms if self._limit is None or bottom < self._limit]
        was_cut, self.is_cut = self.is_cut, whole != bottoms
        if self.is_cut and whole:
            self.setMask(QRegion(0, 0, self.width(), max(whole) + 1))
        else:
            self.clearMask()
        if was_cut != self.is_cut:
            self.cut_changed.emit()
