"""The export and copy actions."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow, QMenu

from gui.document import Document


class Exporter(QObject):
    def __init__(self, window: QMainWindow, document: Document) -> None:
        super().__init__(window)

    def export(self) -> None:
        """The toolbar's Export: one dialog, the report by default."""

    def fill_export_menu(self, menu: QMenu) -> None:
        """File > Export."""

    def fill_copy_menu(self, menu: QMenu) -> None:
        """The Edit menu's copy actions."""
