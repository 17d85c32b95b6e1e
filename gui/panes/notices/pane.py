"""The strip under the results: how the descent ended, then whatever else the user should know."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.base.text import text_label
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.widgets.controls import button, column, holding, row, scrolling, sign_for
from model.base.messages import Message
from model.settings.settings import Solver
from model.validation.validation import Validation

MOST_SHOWN = 30


class NoticeBoard(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._rows: dict[str, _Notice] = {}
        self._list = column(None, margin=8)
        self._list.setSpacing(3)
        self.setLayout(column(scrolling(holding(self._list))))
        self.setAccessibleName(tr("Notices"))
        self.setMinimumHeight(34)
        document.fitter.analysed.connect(self._show)
        document.fitter.validated.connect(self._show)
        self._show()

    def _messages(self) -> list[Message]:
        fitter = self._document.fitter
        analysis, validation = fitter.latest, fitter.validation
        messages = [*self._document.reading.notices]
        if analysis is None:
            trouble = [fitter.trouble] if fitter.trouble and fitter.trouble.code else []
            return [*trouble, *messages, *self._document.table.notices]
        messages += [*analysis.notices, *(validation.notices if isinstance(validation, Validation) else ())]
        if report := analysis.descent_report:
            # Where descent only runs beside the model, the model's own warnings come first.
            messages.insert(0 if analysis.settings.solver is Solver.DESCENT else len(messages), report)
        return sorted(messages, key=lambda message: (not message.is_warning, message.code != "converged"))

    def _show(self) -> None:
        messages = self._messages()
        by_text = {words(message): message for message in messages[:MOST_SHOWN]}
        if len(messages) > MOST_SHOWN:
            by_text[tr("More notices: {count:,}.", count=len(messages) - MOST_SHOWN)] = Message("", "")
        old, self._rows = self._rows, {}
        for place, (text, message) in enumerate(by_text.items()):
            key = "\n".join([text, *(words(offer.label) for offer in message.offers)])
            self._rows[key] = notice = old.pop(key, None) or _Notice(text, message, self._document)
            notice.message = message
            self._list.insertWidget(place, notice)
        for notice in old.values():
            notice.hide()
            notice.deleteLater()


class _Notice(QWidget):
    def __init__(self, text: str, message: Message, document: Document) -> None:
        super().__init__()
        self.message, self._document = message, document
        sign, label = sign_for(message), text_label(text, wrap=True)
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        links = [
            button(words(offer.label), partial(self._accept, place), role="link")
            for place, offer in enumerate(message.offers)
        ]
        if message.rows is not None and len(message.rows):
            links.append(button(tr("Show rows"), self._show_rows, role="link"))
        self.setLayout(row(sign, label, *links, grows=label))

    def _accept(self, place: int) -> None:
        # An offer is made for the settings that it was worked out from.
        if not self._document.fitter.runner.is_busy:
            self._document.accept(self.message.offers[place])

    def _show_rows(self) -> None:
        # Until the refit ends, the notices are about the rows of the table before it.
        analysis = self._document.fitter.latest
        if self.message.rows is not None and (analysis is None or analysis.table is self._document.table):
            self._document.select(self.message.rows)
