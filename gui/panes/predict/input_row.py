"""One input of the case: its name, a box or a drop-down, and its slider."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from gui.base.text import ElidedLabel, one_line, tooltip
from gui.base.theme import colours, font, icon, scaled
from gui.base.translation import tr, words
from gui.panes.predict.curve_slider import CurveSlider
from gui.widgets.controls import Choice, restyle, row
from gui.widgets.entry import Entry
from model.views.predict.case import Case
from model.views.predict.inputs import Input

BOX_WIDTH = 112


class InputRow(QWidget):
    # The user gave the input with this name this text.
    entered = Signal(str, str)

    def __init__(self, source: Input) -> None:
        super().__init__()
        self.source = source
        self.label, self._box, self.slider = ElidedLabel(), Entry(), CurveSlider()
        self._choice: Choice[str] = Choice("", characters=1)
        self._box.setFont(font())
        self._sign = self._box.addAction(
            icon("warning", colours().warning), QLineEdit.ActionPosition.TrailingPosition
        )
        for editor in (self._box, self._choice):
            editor.setFixedWidth(scaled(BOX_WIDTH))
        self._choice.view().setTextElideMode(Qt.TextElideMode.ElideRight)
        self._choice.view().setMinimumWidth(2 * BOX_WIDTH)
        self.setLayout(row(self.label, self._box, self._choice, self.slider, grows=self.slider))
        self._box.textEdited.connect(self._enter)
        self._box.editingFinished.connect(self._give_undo_back)
        self._choice.chosen.connect(self._enter)
        self.slider.moved.connect(self._slide)
        self._dress()

    def show_input(self, source: Input, typed: str | None, typical: float) -> None:
        if source is not self.source:
            self.source = source
            self._dress()
        self._show_text(source.text(typical) if typed is None else typed)
        if typed is None:
            self.slider.show_value(typical)

    def _dress(self) -> None:
        source, unit = self.source, self.source.column.style.unit
        self.label.setText(f"{source.name} ({unit})" if unit and unit not in source.name else source.name)
        is_category = source.levels is not None
        for editor, is_used in ((self._box, not is_category), (self._choice, is_category)):
            editor.setAccessibleName(source.name if is_used else "")
            editor.setVisible(is_used)
        self._choice.offer((text, text) for text in source.levels or ())
        self.slider.show_input(source)
        self._mark("", False)

    def _show_text(self, text: str) -> None:
        if self.source.levels is not None:
            # Shown when the training rows no longer have this level.
            self._choice.setPlaceholderText(one_line(text))
            self._choice.show_value(text)
        elif text != self._box.text():
            self._box.setText(text)
            self._box.setCursorPosition(0)

    def show_case(self, case: Case, scale: tuple[float, float], is_latest: bool) -> None:
        """A case that the user has moved on from leaves the slider where it is."""
        source, value = self.source, case.values[self.source.name]
        self.slider.show_curve(case.curves.get(source.name), case.value, scale)
        if is_latest:
            self.slider.show_value(value)
        if fault := case.faults.get(source.name):
            self._mark(words(fault), True)
        elif source.is_outside(value):
            low, high = source.text(source.low), source.text(source.high)
            self._mark(tr("The training rows run from {low} to {high}.", low=low, high=high), False)
        else:
            self._mark("", False)

    def _mark(self, remark: str, is_fault: bool) -> None:
        self._box.setToolTip(tooltip(remark))
        self._box.setAccessibleDescription(remark)
        self._sign.setVisible(bool(remark) and not is_fault)
        restyle(self._box, "invalid", is_fault)

    def _give_undo_back(self) -> None:
        self._box.setModified(False)

    def _slide(self, value: float) -> None:
        text = self.source.text(value)
        self._show_text(text)
        self._enter(text)

    def _enter(self, text: str) -> None:
        self.entered.emit(self.source.name, text)
