"""A box for one typed number."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QToolTip

from gui.base.text import tooltip
from gui.base.translation import words
from gui.widgets.controls import restyle
from gui.widgets.entry import Entry
from model.base.figures import figure
from model.base.messages import Refusal
from model.base.typed_number import typed_number


class NumberEdit(Entry):
    """`check` may raise Refusal. Refused text changes nothing, and stays until the box is left."""

    entered = Signal(float)

    def __init__(self, name: str, check: Callable[[float], object] = float, digits: int = 6) -> None:
        super().__init__()
        self._check, self._digits = check, digits
        self._value: float | None = None
        self.setAccessibleName(name)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.editingFinished.connect(self._enter)

    def show_value(self, value: float | None) -> None:
        self._value = value
        # Typing in progress is not overwritten by a fit that finishes meanwhile.
        if not (self.hasFocus() and self.isModified()):
            self.setText("" if value is None else figure(value, self._digits).replace(",", ""))
            self._mark("")

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.property("invalid"):
            self.show_value(self._value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and (self.isModified() or self.property("invalid")):
            self.setModified(False)
            self.show_value(self._value)
        else:
            super().keyPressEvent(event)

    def _enter(self) -> None:
        if not self.isModified():
            return
        self.setModified(False)
        try:
            value = typed_number(self.text())
            self._check(value)
        except Refusal as refusal:
            self._mark(words(refusal.message))
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)
            return
        self._mark("")
        self.entered.emit(value)

    def _mark(self, fault: str) -> None:
        if bool(fault) or self.property("invalid"):
            self.setToolTip(tooltip(fault))
            restyle(self, "invalid", bool(fault))
