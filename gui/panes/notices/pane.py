"""The strip under the results: what the user should know, the most pressing first."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.base.text import text_label
from gui.base.theme import scaled
from gui.base.translation import tr, words
from gui.state.arrangement import Area, Arrangement
from gui.state.document import Document
from gui.widgets.controls import button, column, holding, row, scrolling, sign_for
from model.base.messages import Message, phrase
from model.settings.settings import Solver
from model.validation.validation import Validation

MOST_SHOWN = 30
# The strip keeps one height, so that the plots hold still while notices come and go.
LINES, LINES_OPENED = 2, 9
MARGIN, SPACING = 4, 2
_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


class NoticeBoard(QWidget):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._rows: dict[str, _Notice] = {}
        self._is_opened = self._is_roomy = False
        self._list = column(None)
        self._list.setContentsMargins(8, MARGIN, 2, MARGIN)
        self._list.setSpacing(SPACING)
        self._content = _WholeNotices()
        self._content.setLayout(self._list)
        self._area = scrolling(self._content)
        self._area.verticalScrollBar().rangeChanged.connect(self._offer_more)
        self._more = button("", self._switch_opened, role="link")
        corner = column(None, self._more)
        corner.setContentsMargins(0, 0, 4, MARGIN + 1)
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
        line = self._more.sizeHint().height() + SPACING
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
        if document.shows_descent and (report := analysis.descent_report):
            # Where descent only runs beside the model, the model's own warnings come first.
            messages.insert(0 if analysis.settings.solver is Solver.DESCENT else len(messages), report)
        return sorted(messages, key=lambda message: (not message.is_warning, message.code != "converged"))

    def _show(self) -> None:
        old, self._rows = self._rows, {}
        for message in _limited(self._messages()):
            key = "\n".join(map(words, [message, *(offer.label for offer in message.offers)]))
            if key not in self._rows:
                notice = old.pop(key, None) or _Notice(message, self._document, self._open)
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
        is_cut = self._area.verticalScrollBar().maximum() > MARGIN
        more = tr("All {count:,} notices", count=len(self._rows)) if len(self._rows) > 1 else tr("Show all")
        self._more.setText(tr("Show less") if self._is_opened else more)
        self._more.setVisible((self._is_opened or is_cut) and not self._is_roomy)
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


def _limited(messages: Sequence[Message]) -> list[Message]:
    if len(messages) <= MOST_SHOWN:
        return list(messages)
    return [*messages[:MOST_SHOWN], phrase("More notices: {count:,}.", count=len(messages) - MOST_SHOWN)]


class _WholeNotices(QWidget):
    """Leaves blank the room in which only a part of a notice would fit."""

    def __init__(self) -> None:
        super().__init__()
        self._limit: int | None = None

    def cut_at(self, limit: int | None) -> None:
        self._limit = limit
        self._cut()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._cut()
        return super().event(event)

    def _cut(self) -> None:
        boxes = [
            each.geometry() for each in self.findChildren(_Notice, options=_DIRECT) if not each.isHidden()
        ]
        whole = [box.bottom() for box in boxes if self._limit and box.bottom() < self._limit]
        if whole:
            self.setMask(QRegion(0, 0, self.width(), max(whole) + 1))
        else:
            self.clearMask()


class _Notice(QWidget):
    def __init__(self, message: Message, document: Document, unfolded: Callable[[], None]) -> None:
        super().__init__()
        self._message, self._document, self._unfolded = message, document, unfolded
        self._details: QWidget | None = None
        sign, label = sign_for(message), text_label(words(message), wrap=True)
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        links = [
            button(words(offer.label), partial(self._accept, place), role="link")
            for place, offer in enumerate(message.offers)
        ]
        self._rows_link = button(tr("Show rows"), self._show_rows, role="link")
        self._details_link = button(tr("Details"), self._switch_details, role="link")
        line = row(sign, label, *links, self._rows_link, self._details_link, grows=label)
        label.setMinimumHeight(self._rows_link.sizeHint().height())
        self._column = column(line)
        self._column.setSpacing(SPACING)
        self.setLayout(self._column)
        self.take(message)

    def take(self, message: Message) -> None:
        """Follows a later message with the same words, whose rows and details may differ."""
        if self._details and [*map(words, message.details)] != [*map(words, self._message.details)]:
            self.fold()
        self._message = message
        if self._details:
            for notice, detail in zip(
                self._details.findChildren(_Notice, options=_DIRECT), _limited(message.details), strict=True
            ):
                notice.take(detail)
        self._rows_link.setVisible(message.rows is not None and len(message.rows) > 0)
        self._details_link.setVisible(bool(message.details))

    def fold(self) -> None:
        if self._details:
            self._details.hide()
            self._details.deleteLater()
            self._details = None

    def _switch_details(self) -> None:
        if self._details:
            self.fold()
        else:
            details = _limited(self._message.details)
            listed = column(*(_Notice(detail, self._document, self._unfolded) for detail in details))
            listed.setContentsMargins(scaled(22), 0, 0, 0)
            listed.setSpacing(SPACING)
            self._details = holding(listed)
            self._column.addWidget(self._details)
            self._details.show()
        self._unfolded()

    def _accept(self, place: int) -> None:
        # An offer is made for the settings that it was worked out from.
        if not self._document.fitter.runner.is_busy:
            self._document.accept(self._message.offers[place])

    def _show_rows(self) -> None:
        # Until the refit ends, the notices are about the rows of the table before it.
        analysis = self._document.fitter.latest
        if self._message.rows is not None and (analysis is None or analysis.table is self._document.table):
            Arrangement.of(self._document).set_open(Area.TABLE, True)
            self._document.select(self._message.rows)
