"""The inputs of the case. A model with many is shown a page at a time, with a search."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from gui.base.text import text_label
from gui.base.theme import scaled
from gui.base.translation import tr
from gui.panes.predict.curve_slider import HEIGHT
from gui.panes.predict.input_row import InputRow
from gui.widgets.controls import MARGIN, column, holding, icon_button, row, scrolling
from model.views.predict.case import Case, WhatIf

PAGE = 12
WIDEST_NAME = 120


class InputList(QWidget):
    entered = Signal(str, str)
    # Other inputs are in view.
    turned = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._what_if: WhatIf | None = None
        self._typed: Mapping[str, str] = {}
        self._first = 0
        self._rows: list[InputRow] = []
        # The inputs on this page.
        self.names: list[str] = []
        self._search = QLineEdit(placeholderText=tr("Find an input"), clearButtonEnabled=True)
        self._search.setAccessibleName(tr("Find an input"))
        self._search.textChanged.connect(self._search_again)
        self._place = text_label(role="muted")
        self._earlier = icon_button("up", tr("Earlier inputs"), lambda: self._turn(self._first - PAGE))
        self._later = icon_button("down", tr("Later inputs"), lambda: self._turn(self._first + PAGE))
        bar = row(self._search, self._place, self._earlier, self._later, grows=self._search)
        bar.setContentsMargins(MARGIN, 0, MARGIN, 0)
        self._bar = holding(bar)
        self._none = text_label(role="muted", wrap=True)
        self._list = column(self._none, None)
        self._list.setSpacing(3)
        self._list.setContentsMargins(MARGIN, 2, 6, 4)
        self._area = scrolling(holding(self._list))
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setMinimumHeight(HEIGHT)
        self.setLayout(column(self._bar, self._area, grows=self._area))
        self._bar.hide()

    def show_inputs(self, what_if: WhatIf, typed: Mapping[str, str]) -> None:
        """`typed` is read again whenever the page turns."""
        self._what_if, self._typed = what_if, typed
        is_paged = len(what_if.inputs) > PAGE
        self._bar.setVisible(is_paged)
        found = what_if.named_like(self._search.text() if is_paged else "")
        self._first = max(0, min(self._first, (len(found) - 1) // PAGE * PAGE))
        self.names = found[self._first : self._first + PAGE]
        last = self._first + len(self.names)
        place = tr("{first:,}–{last:,} of {count:,}", first=self._first + 1, last=last, count=len(found))
        self._place.setText(place if found else "")
        self._earlier.setEnabled(self._first > 0)
        self._later.setEnabled(last < len(found))
        self._none.setVisible(not found)
        self._none.setText(
            tr("No input has that name.")
            if is_paged
            else tr("This model has no inputs, so every case gets the same prediction.")
        )
        self._fill(what_if)

    def _fill(self, what_if: WhatIf) -> None:
        for name in self.names[len(self._rows) :]:
            added = InputRow(what_if.inputs[name])
            added.entered.connect(self.entered)
            self._list.insertWidget(len(self._rows), added)
            self._rows.append(added)
        for place, each in enumerate(self._rows):
            each.setVisible(place < len(self.names))
        shown = self._rows[: len(self.names)]
        for each, name in zip(shown, self.names, strict=True):
            each.show_input(what_if.inputs[name], self._typed.get(name), what_if.typical[name])
        measure = self.fontMetrics().horizontalAdvance
        name_width = max((measure(each.label.text()) + 4 for each in shown), default=0)
        end_width = max((each.slider.end_width_needed for each in shown), default=0)
        for each in shown:
            each.label.setFixedWidth(min(name_width, scaled(WIDEST_NAME)))
            each.slider.end_width = end_width
            each.slider.update()

    def show_case(self, case: Case, is_latest: bool) -> None:
        scale = case.curve_range
        for each in self._rows[: len(self.names)]:
            each.show_case(case, scale, is_latest)

    def _search_again(self) -> None:
        self._turn(0)

    def _turn(self, first: int) -> None:
        if self._what_if:
            self._first = first
            self.show_inputs(self._what_if, self._typed)
            self._area.verticalScrollBar().setValue(0)
            self.turned.emit()
