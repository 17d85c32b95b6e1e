"""Predictions: for one case, for a file, or for the rows of the table that lack the target."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QStackedLayout, QWidget

from gui.base.translation import tr
from gui.panes.predict.case_view import CaseView
from gui.panes.predict.file_view import FileView
from gui.panes.predict.rows_view import RowsView
from gui.state.document import Document
from gui.state.predict_memory import PredictMemory
from gui.widgets.controls import MARGIN, button, column, row


class PredictView(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._memory = PredictMemory.of(document)
        self.case, self.file, self.rows = CaseView(document), FileView(document), RowsView(document)
        self._pages, self._switches = QStackedLayout(), QButtonGroup(self)
        for place, (view, title, tip) in enumerate(
            [
                (self.case, tr("One case"), tr("Type the inputs or drag them, and see the prediction.")),
                (self.file, tr("A file"), tr("Predict every row of another file.")),
                (
                    self.rows,
                    tr("Rows with no target"),
                    tr("Predict the rows of the table that lack only the target."),
                ),
            ]
        ):
            self._pages.addWidget(view)
            switch = button(title, partial(self._turn_to, place), tip)
            switch.setCheckable(True)
            self._switches.addButton(switch, place)
        bar = row(*self._switches.buttons(), None, self.case.reset)
        bar.setContentsMargins(MARGIN, 7, MARGIN, 0)
        layout = column(bar)
        self.setLayout(layout)
        layout.addLayout(self._pages, 1)
        self._follow_memory()
        # An arrow key checks a button without clicking it.
        self._switches.idToggled.connect(self._follow_switch)
        document.opened.connect(self._follow_memory)

    def _follow_switch(self, place: int, is_checked: bool) -> None:
        if is_checked:
            self._turn_to(place)

    def _turn_to(self, place: int) -> None:
        self._memory.page = place
        self._follow_memory()

    def _follow_memory(self) -> None:
        self._switches.button(self._memory.page).setChecked(True)
        self._pages.setCurrentIndex(self._memory.page)
        self.case.reset.setVisible(self._pages.currentWidget() is self.case)
