"""The rows of the solver panel, in three columns: a name, a box, and whatever goes with it."""

from PySide6.QtWidgets import QGridLayout, QWidget

from gui.base.text import text_label, tooltip
from gui.widgets.controls import GAP


class Form(QGridLayout):
    def __init__(self) -> None:
        super().__init__()
        self.setHorizontalSpacing(GAP)
        self.setVerticalSpacing(3)
        self.setColumnStretch(1, 1)
        self.setColumnStretch(2, 1)

    def add_row(self, box: QWidget, extra: QWidget | None, tip: str) -> list[QWidget]:
        """The row is named as its box is. Its widgets are returned, to be hidden together."""
        line, name = self.rowCount(), text_label(box.accessibleName())
        name.setToolTip(tooltip(tip))
        name.setBuddy(box)
        box.setAccessibleDescription(tip)
        box.setMinimumWidth(box.fontMetrics().horizontalAdvance("0" * 9))
        widgets = [name, box, extra] if extra else [name, box]
        for place, widget in enumerate(widgets):
            self.addWidget(widget, line, place)
        return widgets

    def add_wide(self, widget: QWidget) -> list[QWidget]:
        self.addWidget(widget, self.rowCount(), 0, 1, 3)
        return [widget]
