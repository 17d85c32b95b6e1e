"""The solver panel."""

from PySide6.QtWidgets import QWidget

from gui.document import Document


class SolverPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
