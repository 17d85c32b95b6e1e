"""A figure above its name, and the columns that the results tables share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.base.text import ElidedLabel, text_label, tooltip
from gui.base.theme import font
from gui.base.translation import tr, words
from gui.widgets import explanations
from gui.widgets.controls import column
from gui.widgets.grid import ROWS_MEASURED, GridColumn
from model.analysis import Analysis
from model.base.arrays import Vector
from model.base.figures import figure, p_figure

LONGEST_TAIL = 8


def _tail(text: str) -> int:
    return len(text.partition(".")[2])


class Figure(QWidget):
    def __init__(self, scale: float) -> None:
        super().__init__()
        self.value, self._name = text_label(), ElidedLabel(role="muted")
        self.value.setFont(font(scale, bold=True))
        self.value.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = column(self.value, self._name)
        layout.setSpacing(0)
        self.setLayout(layout)

    def show_figure(self, text: str, name: str, tip: str) -> None:
        self.value.setText(text)
        self._name.setText(name)
        self._name.setToolTip("")
        self.setAccessibleName(name)
        self.setToolTip(tooltip(tip))


class Coefficients:
    """Makes table columns from vectors with an entry for θ₀ and each feature."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._features = analysis, analysis.sample.design.features
        self._first = 0 if analysis.settings.spec.intercept else 1
        self.count = len(self._features) + 1 - self._first

    def names(self) -> GridColumn:
        def name(row: int) -> str:
            return self._features[row + self._first - 1].label if row + self._first else tr("intercept")

        return GridColumn(tr("term"), name, is_text=True)

    def numbers(
        self,
        title: str,
        tip: str,
        values: Vector,
        write: Callable[[float], str] = figure,
        muted: bool = False,
    ) -> GridColumn:
        shown = values[self._first :]

        def cell_tip(row: int) -> str:
            value = float(shown[row])
            if value == value or not self._analysis.fit:
                return repr(value) if value == value else ""
            reason = self._analysis.statistics.why_blank(row + self._first)
            return words(reason) if reason else ""

        tails = [_tail(write(value)) for value in shown[:: max(1, len(shown) // ROWS_MEASURED)]]
        longest = min(max(tails, default=0), LONGEST_TAIL)

        def aligned(row: int) -> str:
            text = write(shown[row])
            # Blanks as wide as a point and as a digit line the points up.
            point = "\u2008" if longest and "." not in text else ""
            return text + point + "\u2007" * (longest - _tail(text))

        return GridColumn(
            title,
            aligned,
            tip,
            value=lambda row: float(shown[row]),
            cell_tip=cell_tip,
            is_muted=lambda row: muted,
        )

    def errors(self) -> GridColumn:
        return self.numbers(*explanations.standard_error(), self._analysis.statistics.standard_errors)

    def p_values(self) -> GridColumn:
        return self.numbers(*explanations.p_value(), self._analysis.statistics.p, p_figure)
