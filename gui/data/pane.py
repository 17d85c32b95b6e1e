"""The data table and the line that says how it was read."""

from PySide6.QtWidgets import QMenu, QWidget

from gui.document import Document


class DataPane(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document

    def fill_menu(self, menu: QMenu) -> None:
        """The Data menu."""
