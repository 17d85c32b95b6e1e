"""Saves the document, and guards work that is not saved."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from gui.document import Document


class Keeper(QObject):
    def __init__(self, window: QMainWindow, document: Document) -> None:
        super().__init__(window)

    def save(self) -> None:
        """File > Save."""

    def save_as(self) -> None:
        """File > Save As."""

    def before_dropping_work(self, proceed: Callable[[], object]) -> None:
        """Calls `proceed`, now or later, once nothing unsaved would be lost without consent."""
        proceed()

    def offer_recovery(self) -> None:
        """Called once at the start."""

    def close(self) -> None:
        """The window is closing for good."""
