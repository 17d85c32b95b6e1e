"""One notice, with its ways out and the details that it sums up."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.base.text import text_label
from gui.base.theme import scaled
from gui.base.translation import tr, words
from gui.state.arrangement import Area, Arrangement
from gui.state.document import Document
from gui.widgets.controls import button, column, holding, row, sign_for
from model.base.messages import Message, phrase

MOST_SHOWN = 30
SPACING = 2
DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


def limited(messages: Sequence[Message]) -> list[Message]:
    if len(messages) <= MOST_SHOWN:
        return list(messages)
    return [*messages[:MOST_SHOWN], phrase("More notices: {count:,}.", count=len(messages) - MOST_SHOWN)]


class Notice(QWidget):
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
        for link in (*links, self._rows_link, self._details_link):
            # In line with the strip's own link, and in view however long the notice is.
            line.setAlignment(link, Qt.AlignmentFlag.AlignTop)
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
                self._details.findChildren(Notice, options=DIRECT), limited(message.details), strict=True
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
            details = limited(self._message.details)
            listed = column(*(Notice(detail, self._document, self._unfolded) for detail in details))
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
