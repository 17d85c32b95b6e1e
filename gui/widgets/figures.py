"""A figure above its name, and the columns that the results tables share."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QWidget

from gui.base.text import ElidedLabel, text_label, tooltip
from gui.base.theme import font
from gui.base.translation import tr, words
from gui.widgets.controls import column
from gui.widgets.grid import GridColumn
from model.base.arrays import Vector
from model.features.spelling import label
from model.fit.fit import Fit
from model.fit.quantities import ESTIMATE, Quantity
from model.fit.significance import FTest
from model.fit.statistics import Statistics
from model.fit.term_tests import TermTest


class Figure(QWidget):
    def __init__(self, scale: float) -> None:
        super().__init__()
        self.value, self._name = text_label(), ElidedLabel(role="muted")
        self.value.setFont(font(scale, bold=True))
        self.value.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        # Chinese comes from a taller face, which would put neighbouring figures at different heights.
        self._name.setFixedHeight(round(1.2 * QFontMetrics(font()).height()))
        layout = column(self.value, self._name)
        layout.setSpacing(0)
        self.setLayout(layout)

    def show_figure(self, text: str, name: str, tip: str) -> None:
        self.value.setText(text)
        self._name.setText(name)
        self._name.setToolTip("")
        self.setAccessibleName(name)
        self.setToolTip(tooltip(tip))

    def show_quantity(self, quantity: Quantity[float], value: float) -> None:
        self.show_figure(quantity.write(value), words(quantity.label), words(quantity.explanation))


class Coefficients:
    """Makes table columns from vectors with an entry for θ₀ and each feature.

    With term tests, a term whose test is not that of one θ gets a heading row above its features.
    """

    def __init__(self, fit: Fit, statistics: Statistics | None, tests: Sequence[TermTest] = ()) -> None:
        self._fit, self._statistics = fit, statistics
        headed = [each for each in tests if each.test.degrees and not each.is_that_of_theta]
        headings = {int(each.places[0]): each for each in headed}
        self._grouped = {place for each in headed for place in each.places.tolist()}
        self._rows: list[int | TermTest] = []
        for place in fit.listed.tolist():
            self._rows += [headings[place], place] if place in headings else [place]
        self.count, self.has_headings = len(self._rows), bool(headed)

    def _is_heading(self, row: int) -> bool:
        return isinstance(self._rows[row], TermTest)

    def _is_dropped(self, row: int) -> bool:
        place = self._rows[row]
        return isinstance(place, int) and bool(self._fit.dropped[place])

    def names(self) -> GridColumn:
        def name(row: int) -> str:
            place = self._rows[row]
            if isinstance(place, TermTest):
                return tr("{term} ({count:,} df)", term=label(place.term), count=place.test.degrees)
            return self._fit.design.features[place - 1].label if place else tr("intercept")

        is_bold = self._is_heading if self.has_headings else None
        return GridColumn(
            tr("term"),
            name,
            is_text=True,
            is_muted=self._is_dropped,
            is_indented=lambda row: self._rows[row] in self._grouped,
            is_bold=is_bold,
        )

    def numbers(
        self,
        quantity: Quantity[Vector],
        values: Vector,
        of_test: Callable[[FTest], float] | None = None,
        muted: bool = False,
        names_dropped: bool = False,
    ) -> GridColumn:
        """`of_test` gives the figure for a heading row."""

        def value(row: int) -> float:
            place = self._rows[row]
            if isinstance(place, TermTest):
                return of_test(place.test) if of_test else math.nan
            return float(values[place])

        def text(row: int) -> str:
            if names_dropped and self._is_dropped(row):
                return tr("dropped")
            return "" if self._is_heading(row) and not of_test else quantity.write(value(row))

        def cell_tip(row: int) -> str:
            place = self._rows[row]
            if isinstance(place, TermTest):
                return tr(
                    "The whole term: {test}. It is tested after all other terms but its own products.",
                    test=place.test.text,
                )
            if not math.isnan(value(row)):
                return repr(value(row))
            reason = self._statistics.why_blank(place) if self._statistics else None
            return words(reason) if reason else ""

        return GridColumn(
            words(quantity.label),
            text,
            words(quantity.explanation),
            value=value,
            cell_tip=cell_tip,
            is_muted=lambda row: muted or self._is_dropped(row),
            is_bold=self._is_heading if of_test and self.has_headings else None,
        )

    def of(self, quantity: Quantity[Vector], of_test: Callable[[FTest], float] | None = None) -> GridColumn:
        assert self._statistics
        return self.numbers(
            quantity, quantity.get(self._statistics), of_test, names_dropped=quantity is ESTIMATE
        )
