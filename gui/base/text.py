"""Labels and tooltips in which a user's text stays text. Qt reads `<b>` and `&` as markup by default."""

import html

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy


def tooltip(text: str) -> str:
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def one_line(text: str) -> str:
    return " ".join(text.split())


def literal(text: str) -> str:
    """For a button, menu item or tab."""
    return one_line(text).replace("&", "&&")


def text_label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """The role is "heading", "muted" or "warning"."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setProperty("role", role)
    label.setWordWrap(wrap)
    label.setText(text)
    return label


def show_text(label: QLabel, text: str) -> None:
    """Without text, the label gives up its room."""
    label.setText(text)
    label.setVisible(bool(text))


class ElidedLabel(QLabel):
    """One line that never widens its pane. The whole text is in its tooltip."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(one_line(text))
        self.setToolTip(tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)
