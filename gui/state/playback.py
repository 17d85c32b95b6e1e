"""Moves the document through the steps of the descent."""

from PySide6.QtCore import QTimer, Signal

from gui.base.translation import tr
from gui.state.document import Document
from gui.state.shared import Shared
from model.base.arrays import Indices, Vector
from model.solvers.descent.gradient_descent import Descent
from model.solvers.descent.run import start_setting
from model.views.descent.pacing import next_frame
from model.views.descent.replay import place_of
from model.views.descent.thinning import nearest_place


class Playback(Shared):
    """It does nothing during a refit, as the steps to come are not known."""

    playing_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.is_playing = False
        self._coming = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        document.fitter.runner.busy_changed.connect(self.pause)

    @property
    def _descent(self) -> Descent | None:
        analysis = self.document.fitter.current
        return analysis.descent if analysis else None

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
        elif (descent := self._descent) and descent.iterations:
            self.is_playing, self._coming = True, self.document.iteration or 0
            self.playing_changed.emit()
            self._advance()

    def pause(self) -> None:
        if self.is_playing:
            self.is_playing = False
            self._timer.stop()
            self.playing_changed.emit()

    def move(self, count: int) -> None:
        """By this many kept steps."""
        self.pause()
        if descent := self._descent:
            self._show(descent.steps, place_of(descent, self.document.iteration) + count)

    def seek(self, step: float) -> None:
        self.pause()
        if descent := self._descent:
            self._show(descent.steps, nearest_place(descent.steps, step))

    def start_from(self, theta: Vector, gesture: object = None) -> None:
        """Makes this θ of the problem the start, and holds the player there."""
        if analysis := self.document.fitter.latest:
            self.pause()
            self.document.edit(
                tr("Set the starting θ"), gesture, start=start_setting(analysis.problem, theta)
            )
            self.document.scrub(0)

    def _show(self, steps: Indices, place: int) -> None:
        self.document.scrub(int(steps[max(place, 0)]) if place < len(steps) - 1 else None)

    def _advance(self) -> None:
        descent = self._descent
        if descent:
            self._show(descent.steps, nearest_place(descent.steps, self._coming))
        if descent is None or self.document.iteration is None:
            self.pause()
        else:
            self._coming, seconds = next_frame(descent.steps, self._coming)
            self._timer.start(round(1000 * seconds))
