"""The features panel."""

from PySide6.QtWidgets import QMenu, QWidget

from gui.document import Document


class FeaturePanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()

    def fill_menu(self, menu: QMenu) -> None:
        """The Model menu."""
