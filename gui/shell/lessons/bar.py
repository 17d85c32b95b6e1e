"""The strip above the panes that shows a lesson's step."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from gui.base.text import ElidedLabel, text_label
from gui.base.theme import font
from gui.base.translation import tr
from gui.state.lesson import LessonGuide
from gui.widgets.controls import GAP, button, column, icon_button, row

MOST_LINES = 5


class LessonBar(QWidget):
    def __init__(self, guide: LessonGuide) -> None:
        super().__init__()
        self._guide = guide
        self._title, self._count = ElidedLabel(role="heading"), text_label(role="muted")
        self._text = _Paragraph()
        self._restore = button(
            tr("Restore this step"), lambda: guide.move(0), tr("Shows again what the text is about."), "link"
        )
        self._back = button(tr("Back"), lambda: guide.move(-1))
        self._next = button(tr("Next"), lambda: guide.move(1), role="primary")
        close = icon_button("close", tr("Hide the lesson"), lambda: guide.is_hidden.set(True))
        heading = row(self._title, self._count, None, self._restore, self._back, self._next, close)
        layout = column(heading, self._text)
        layout.setContentsMargins(2 * GAP, 4, GAP, GAP)
        layout.setSpacing(1)
        self.setLayout(layout)
        guide.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        guide = self._guide
        if step := guide.step:
            count = len(guide.lesson.steps)
            self._title.setText(guide.lesson.title or tr("Lesson"))
            self._count.setText(tr("{number:,} of {count:,}", number=guide.place + 1, count=count))
            self._text.show_text(step.text)
            self._restore.setVisible(guide.has_strayed)
            self._back.setEnabled(guide.place > 0)
            self._next.setEnabled(guide.place < count - 1)


class _Paragraph(QScrollArea):
    """As tall as its text, until that would crowd out what it is about."""

    def __init__(self) -> None:
        super().__init__()
        self._label = text_label(wrap=True)
        self._label.setAccessibleName(tr("The step’s text"))
        self._label.setFont(font(1.1))
        self._label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setObjectName("bare")
        self.setWidgetResizable(True)
        self.setWidget(self._label)
        self._label.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_text(self, text: str) -> None:
        if text != self._label.text():
            self._label.setText(text)
            self.verticalScrollBar().setValue(0)
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        needed = self._label.heightForWidth(self.width() - self.verticalScrollBar().sizeHint().width())
        return QSize(0, min(needed, round(1.3 * MOST_LINES * self._label.fontMetrics().height())))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()
