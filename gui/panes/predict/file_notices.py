"""What reading a file to predict had to say, with its offers of another reading."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from gui.base.text import text_label
from gui.base.translation import tr, words
from gui.widgets.controls import MARGIN, button, column, holding, row, sign_for
from model.base.messages import Message

MOST_SHOWN = 20


class FileNotices(QScrollArea):
    # With the Offer.
    accepted = Signal(object)

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(tr("Notices about the file"))
        self._messages: Sequence[Message] = ()
        self._first: QWidget | None = None
        self.hide()

    def show_messages(self, messages: Sequence[Message]) -> None:
        self.setVisible(bool(messages))
        if messages == self._messages:
            return
        self._messages = messages
        ordered = sorted(messages, key=lambda message: not message.is_warning)
        lines = [self._line(message) for message in ordered[:MOST_SHOWN]]
        self._first = next(iter(lines), None)
        if len(messages) > MOST_SHOWN:
            lines.append(
                text_label(tr("More notices: {count:,}.", count=len(messages) - MOST_SHOWN), "muted")
            )
        layout = column(*lines, None)
        layout.setContentsMargins(MARGIN, 0, MARGIN, 0)
        layout.setSpacing(3)
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(holding(layout))

    def _line(self, message: Message) -> QWidget:
        sign, label = sign_for(message), text_label(words(message), wrap=True)
        label.setMinimumWidth(1)
        links = [
            button(words(offer.label), partial(self.accepted.emit, offer), role="link")
            for offer in message.offers
            if offer.applies_to == "reading"
        ]
        text = column(label, *([row(*links, None)] if links else ()))
        text.setSpacing(0)
        return holding(row(column(sign, None), text, grows=text))

    def height_needed(self, width: int, most: int) -> int:
        """The first notice is shown whole, with its links, even if that takes more than `most`."""
        if not (self._first and (content := self.widget())):
            return 0
        room = width - 2 * (MARGIN + self.frameWidth()) - self.verticalScrollBar().sizeHint().width()
        least = self._first.heightForWidth(room)
        return max(least, min(content.heightForWidth(width), most)) + 2 * self.frameWidth()
