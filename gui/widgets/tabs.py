"""Tabs whose panes are built when first shown, which keeps the launch quick."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QTabWidget, QWidget

from gui.document import Document
from gui.widgets.controls import column, holding

Pane = Callable[[Document], QWidget]


class Tabs(QTabWidget):
    def __init__(self, name: str, document: Document, panes: Sequence[tuple[str, Pane]]) -> None:
        super().__init__()
        self._document = document
        self._unbuilt = {place: pane for place, (_, pane) in enumerate(panes)}
        self.setAccessibleName(name)
        self.tabBar().setAccessibleName(name)
        self._slots = [column() for _ in panes]
        for (title, _), slot in zip(panes, self._slots, strict=True):
            self.addTab(holding(slot), title)
        self.currentChanged.connect(self._build)
        self._build(0)

    def _build(self, place: int) -> None:
        if pane := self._unbuilt.pop(place, None):
            self._slots[place].addWidget(pane(self._document))
