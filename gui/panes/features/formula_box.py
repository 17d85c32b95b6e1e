"""A line for typing a term, which completes the names of columns and functions."""

import re

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter

from gui.base.text import tooltip
from gui.base.translation import tr
from gui.state.document import Document
from gui.widgets.entry import Entry
from model.features.functions.table import BY_NAME
from model.features.spelling import quoted

MOST_COMPLETIONS = 50
_LAST_WORD = re.compile(r"`?[^-+*/^()`×÷√,<>=\s]*$")


class FormulaBox(Entry):
    entered = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.setAccessibleName(tr("Formula"))
        self.setPlaceholderText(tr("Or type a formula, such as log(a)/b^2"))
        document.opened.connect(self.clear)
        self.setToolTip(
            tooltip(
                tr(
                    "Use + - * / ^, brackets, pi, comparisons such as age > 40, and {functions}. "
                    "A name with signs in it goes in `backticks`.",
                    functions=list(BY_NAME),
                )
            )
        )
        self._matches = QStringListModel(self)
        self.completions = QCompleter(self._matches, self)
        self.completions.setWidget(self)
        self.completions.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.completions.activated.connect(self._complete)
        self.textEdited.connect(self._suggest)

    def _word(self) -> str:
        found = _LAST_WORD.search(self.text()[: self.cursorPosition()][-200:])
        return found[0] if found else ""

    def _suggest(self) -> None:
        start = self._word().lstrip("`").casefold()
        names = [name for name in self._document.table.by_name if start and name.casefold().startswith(start)]
        functions = [f"{name}(" for name in BY_NAME if start and name.startswith(start)]
        matches = [*map(quoted, names[:MOST_COMPLETIONS]), *functions]
        self._matches.setStringList(matches)
        if popup := self.completions.popup():
            if matches and matches != [self._word()]:
                self.completions.complete()
                popup.setCurrentIndex(self._matches.index(-1))
            else:
                popup.hide()

    def _complete(self, match: str) -> None:
        self.cursorBackward(True, len(self._word()))
        self.insert(match)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """While there are completions, Tab takes one."""
        popup = self.completions.popup()
        return not (popup and popup.isVisible()) and super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self.completions.popup()
        is_open = popup is not None and popup.isVisible()
        is_return = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if (
            popup
            and is_open
            and (event.key() == Qt.Key.Key_Tab or (is_return and popup.currentIndex().isValid()))
        ):
            self._complete(self._matches.stringList()[max(popup.currentIndex().row(), 0)])
        elif is_return and self.text().strip():
            self.entered.emit(self.text())
        else:
            super().keyPressEvent(event)
            return
        if popup:
            popup.hide()
