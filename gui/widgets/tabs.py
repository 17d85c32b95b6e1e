"""Tabs whose panes are built when first shown, which keeps the launch quick."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QTabWidget, QWidget

from gui.base.runner import Runner
from gui.state.document import Document
from gui.widgets.controls import column, holding

Pane = Callable[[Document], QWidget]


class Tabs(QTabWidget):
    def __init__(self, name: str, document: Document, panes: Sequence[tuple[str, Pane]]) -> None:
        super().__init__()
        self._document = document
        self._makers = [pane for _, pane in panes]
        self._built: dict[int, QWidget] = {}
        self.setAccessibleName(name)
        self.tabBar().setAccessibleName(name)
        self._slots = [column() for _ in panes]
        for (title, _), slot in zip(panes, self._slots, strict=True):
            self.addTab(holding(slot), title)
        self.currentChanged.connect(self._build)
        document.opened.connect(self._drop_hidden)
        self._build(0)

    def _build(self, place: int) -> None:
        if place not in self._built:
            self._built[place] = self._makers[place](self._document)
            self._slots[place].addWidget(self._built[place])

    def _drop_hidden(self) -> None:
        """A hidden pane would keep the last file's data alive."""
        for place in self._built.keys() - {self.currentIndex()}:
            pane = self._built.pop(place)
            for runner in pane.findChildren(Runner):
                runner.cancel()
            self._slots[place].removeWidget(pane)
            pane.hide()
            pane.deleteLater()
