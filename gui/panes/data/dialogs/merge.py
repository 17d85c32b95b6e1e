"""Asks which levels of a text column become one, and under what name."""

from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from gui.base.text import one_line, text_label
from gui.base.theme import scaled
from gui.base.translation import tr
from gui.widgets.controls import column, row
from gui.widgets.dialog import DIALOG_MARGIN, Dialog, Standard
from model.table.column_summary import level_counts
from model.table.table import Column

MOST_LISTED = 500
# Fewer need no searching.
MANY_LEVELS = 15


class MergeDialog(Dialog):
    def __init__(self, parent: QWidget, source: Column) -> None:
        super().__init__(parent, tr("Merge levels"), Standard.Ok | Standard.Cancel)
        self._source = source
        # Each with its count. They stay chosen when a search hides them.
        self._chosen: dict[str, int] = {}
        self._listed: list[tuple[str, int]] = []
        self._search = QLineEdit(placeholderText=tr("Find a level"))
        self._list, self._name = QListWidget(), QLineEdit()
        self._search.setAccessibleName(tr("Find a level"))
        self._list.setAccessibleName(tr("Levels"))
        self._name.setAccessibleName(tr("New name"))
        self._list.setSelectionMode(QListWidget.SelectionMode.MultiSelection)
        self._list.setSpacing(2)
        question = tr("Click the levels of “{name}” that mean the same.", name=source.name)
        self.setLayout(
            column(
                text_label(question, wrap=True),
                self._search,
                self._list,
                row(text_label(tr("New name")), self._name, grows=self._name),
                text_label(tr("Files to predict are merged in the same way."), "muted", wrap=True),
                self.buttons,
                margin=DIALOG_MARGIN,
                grows=self._list,
            )
        )
        self._search.setVisible(len(source.levels or ()) > MANY_LEVELS)
        self.resize(scaled(380), scaled(420))
        self._search.textChanged.connect(self._find)
        self._list.itemSelectionChanged.connect(self._follow_selection)
        self._name.textChanged.connect(self._judge)
        self._judge()
        self._find()

    @property
    def into(self) -> str:
        return self._name.text().strip()

    @property
    def levels(self) -> list[str]:
        """These are the chosen levels that change their name."""
        return [level for level in self._chosen if level != self.into]

    def _find(self) -> None:
        source, text = self._source, self._search.text().strip()
        self.runner.start(lambda run: level_counts(source, text, MOST_LISTED), self._show, lambda _: None)

    def _show(self, listed: list[tuple[str, int]]) -> None:
        self._list.blockSignals(True)
        self._list.clear()
        self._listed = listed
        for level, count in listed:
            item = QListWidgetItem(f"{one_line(level)[:80]}  ({count:,})", self._list)
            item.setSelected(level in self._chosen)
        self._list.blockSignals(False)

    def _follow_selection(self) -> None:
        for place, (level, count) in enumerate(self._listed):
            if self._list.item(place).isSelected():
                self._chosen[level] = count
            else:
                self._chosen.pop(level, None)
        if not self._name.isModified():
            self._name.setText(max(self._chosen, key=self._chosen.__getitem__, default=""))
        self._judge()

    def _judge(self) -> None:
        self.buttons.button(Standard.Ok).setEnabled(bool(self.into and self.levels))
