"""What the user gave the Predict pane. It belongs to the document, so it outlives the pane's widgets."""

from PySide6.QtCore import QObject

from gui.document import Document
from model.what_if.batch import NewFile


class Memory(QObject):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.page = 0
        # By column name, including columns that the present model does not use.
        self.typed: dict[str, str] = {}
        self.file: NewFile | None = None
        document.opened.connect(self._forget)

    @staticmethod
    def of(document: Document) -> "Memory":
        return document.findChild(Memory) or Memory(document)

    def _forget(self) -> None:
        self.page, self.typed, self.file = 0, {}, None
