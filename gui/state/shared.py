"""State that several views have in common."""

from typing import Self

from PySide6.QtCore import QObject

from gui.state.document import Document


class Shared(QObject):
    """One to a document, so it outlasts a change of theme or language."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.document = document

    @classmethod
    def of(cls, document: Document) -> Self:
        return document.findChild(cls) or cls(document)
