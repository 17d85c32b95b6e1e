"""The base of dialogs that work in the background, and one that asks for a line of text."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QWidget

from gui.base.runner import Runner
from gui.base.text import text_label
from gui.base.translation import words
from gui.widgets.controls import column
from model.base.messages import Refusal

Standard = QDialogButtonBox.StandardButton
DIALOG_MARGIN = 16


class Dialog(QDialog):
    """Drops its work and deletes itself once it has closed."""

    def __init__(self, parent: QWidget, title: str, buttons: Standard) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.runner, self.buttons = Runner(self), QDialogButtonBox(buttons)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def exec(self) -> int:
        outcome = super().exec()
        self.runner.cancel()
        self.deleteLater()
        return outcome


def ask_text(
    parent: QWidget, title: str, question: str, text: str, check: Callable[[str], object] = str
) -> str | None:
    """`check` may raise Refusal, which is shown while the text is typed."""
    dialog = Dialog(parent, title, Standard.Ok | Standard.Cancel)
    edit, fault = QLineEdit(text), text_label(role="warning", wrap=True)
    edit.setAccessibleName(question)
    edit.selectAll()

    def judge() -> None:
        try:
            check(edit.text().strip())
            fault.clear()
        except Refusal as refusal:
            fault.setText(words(refusal.message))
        dialog.buttons.button(Standard.Ok).setEnabled(bool(edit.text().strip()) and not fault.text())

    edit.textChanged.connect(judge)
    judge()
    dialog.setLayout(
        column(text_label(question, wrap=True), edit, fault, dialog.buttons, margin=DIALOG_MARGIN)
    )
    dialog.setMinimumWidth(360)
    return edit.text().strip() if dialog.exec() else None
