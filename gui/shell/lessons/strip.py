"""The room for a lesson above the panes. It stays empty in a project that has none."""

from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from gui.state.document import Document
from gui.state.lesson import LessonGuide
from gui.widgets.controls import column


class LessonStrip(QFrame):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent)
        self._guide = LessonGuide.of(document)
        # The bar and the editor, by whether they edit. Each is built when first needed.
        self._pages: dict[bool, QWidget] = {}
        self._column = column()
        self.setLayout(self._column)
        self.setObjectName("lesson")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._guide.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        guide = self._guide
        self.setVisible(guide.step is not None and not guide.is_hidden.value)
        if guide.step and guide.is_editing not in self._pages:
            from gui.shell.lessons.bar import LessonBar
            from gui.shell.lessons.editor import LessonEditor

            self._pages[guide.is_editing] = LessonEditor(guide) if guide.is_editing else LessonBar(guide)
            self._column.addWidget(self._pages[guide.is_editing])
        for edits, page in self._pages.items():
            is_new = edits == guide.is_editing and not page.isVisibleTo(self)
            page.setVisible(edits == guide.is_editing)
            if is_new and edits:
                page.setFocus()
