"""Play, pause, step and scrub through the descent."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider, QStyle, QWidget

from gui.base.text import text_label, tooltip
from gui.base.theme import font, icon
from gui.base.translation import tr
from gui.state.document import Document
from gui.state.playback import Playback
from gui.widgets.controls import GAP, icon_button, row
from model.base.arrays import Vector

NOTCHES = 1000
_Action = QSlider.SliderAction
_DIRECTIONS = {
    _Action.SliderSingleStepAdd.value: 1,
    _Action.SliderPageStepAdd.value: 1,
    _Action.SliderSingleStepSub.value: -1,
    _Action.SliderPageStepSub.value: -1,
}


class Player(QWidget):
    """Every view of the descent follows it, through the document. It has no margins of its own."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._playback = document, Playback.of(document)
        self._last = 0
        back = icon_button("back", tr("Step back"), lambda: self._playback.move(-1))
        forward = icon_button("step", tr("Step forward"), lambda: self._playback.move(1))
        self._play = icon_button("play", tr("Play"), self._playback.toggle)
        for each in (back, forward):
            each.setAutoRepeat(True)
        self._slider = _Scrubber(Qt.Orientation.Horizontal)
        self._slider.setMaximum(NOTCHES)
        self._slider.setPageStep(NOTCHES // 10)
        self._slider.setAccessibleName(tr("Descent step"))
        self._slider.setToolTip(tooltip(tr("Drag through the descent. The early steps get the most room.")))
        self._slider.actionTriggered.connect(self._scrub)
        self._slider.sliderReleased.connect(self._show_step)
        self._label = text_label(role="muted")
        self._label.setFont(font())
        self._label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        buttons = row(back, self._play, forward)
        buttons.setSpacing(0)
        self.setLayout(row(buttons, self._slider, self._label, grows=self._slider))
        document.fitter.analysed.connect(self._show_run)
        document.fitter.descending.connect(self._show_progress)
        document.iteration_changed.connect(self._show_step)
        self._playback.length_changed.connect(self._show_run)
        self._playback.playing_changed.connect(self._show_playing)
        self._show_run()
        self._show_playing()

    def _show_run(self) -> None:
        self._last = self._playback.last_step
        self.setEnabled(self._last > 0)
        # As wide as it may come to be, so that the slider keeps its length.
        most = max(self._last, self._document.settings.descent.iterations)
        self._label.setMinimumWidth(self._label.fontMetrics().horizontalAdvance(_caption(most, most)) + GAP)
        self._show_step()

    def _show_step(self) -> None:
        step = self._last if self._document.iteration is None else min(self._document.iteration, self._last)
        self._label.setText(_caption(step, self._last) if self._last else "")
        if not self._slider.isSliderDown():
            self._slider.setValue(round(NOTCHES * math.log1p(step) / math.log1p(self._last or 1)))

    def _show_progress(self, costs: Vector) -> None:
        self._label.setText(tr("Step {step:,}…", step=len(costs) - 1))

    def _show_playing(self) -> None:
        is_playing = self._playback.is_playing
        name = tr("Pause") if is_playing else tr("Play")
        self._play.setIcon(icon("pause" if is_playing else "play"))
        self._play.setAccessibleName(name)
        self._play.setToolTip(tooltip(name))

    def _scrub(self, action: int) -> None:
        before = self._document.iteration
        if action not in (_Action.SliderSingleStepAdd.value, _Action.SliderSingleStepSub.value):
            self._playback.seek(math.expm1(self._slider.sliderPosition() / NOTCHES * math.log1p(self._last)))
        if action in _DIRECTIONS and self._document.iteration == before:
            self._playback.move(_DIRECTIONS[action])
        self._show_step()


def _caption(step: int, last: int) -> str:
    return tr("Step {step:,} of {last:,}", step=step, last=last)


class _Scrubber(QSlider):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The handle comes to the pointer, so that a click anywhere starts a drag."""
        if event.button() is Qt.MouseButton.LeftButton:
            handle = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)
            along = round(event.position().x()) - handle // 2
            self.setSliderPosition(QStyle.sliderValueFromPosition(0, NOTCHES, along, self.width() - handle))
        super().mousePressEvent(event)
