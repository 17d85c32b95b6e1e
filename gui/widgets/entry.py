"""A line to type in."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit


class Entry(QLineEdit):
    """Once its text has been entered, Undo and Redo are the document's again. Qt would keep them here."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            is_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if is_control and event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y) and not self.isModified():
                return False
            # Ctrl+E exports. Qt would take it for a move to the end of the line.
            if is_control and event.key() == Qt.Key.Key_E:
                return False
        return super().event(event)


def finish_typing() -> None:
    """A box gives its text to the document when it loses the focus."""
    if isinstance(box := QApplication.focusWidget(), QLineEdit):
        box.clearFocus()
        if box.isVisible():
            box.setFocus()
