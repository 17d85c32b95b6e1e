"""Moves the document through the steps of the descent."""

from PySide6.QtCore import QTimer, Signal

from gui.base.translation import tr
from gui.state.document import Document
from gui.state.shared import Shared
from model.base.arrays import Indices, Vector
from model.solvers.descent.run import start_setting
from model.views.descent.pacing import next_frame, playable_steps
from model.views.descent.thinning import nearest_place


class Playback(Shared):
    """It does nothing during a refit, as the steps to come are not known."""

    playing_changed = Signal()
    length_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.is_playing = False
        self._coming = self._longest_racer = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        document.fitter.runner.busy_changed.connect(self.pause)

    @property
    def last_step(self) -> int:
        analysis = self.document.fitter.latest
        return max(analysis.descent.iterations, self._longest_racer) if analysis and analysis.descent else 0

    @property
    def _steps(self) -> Indices | None:
        analysis = self.document.fitter.current
        if not (analysis and analysis.descent and self.last_step):
            return None
        return playable_steps(analysis.descent.steps, self.last_step)

    def wait_for(self, steps: int) -> None:
        """A race is played until its last runner stops, though the present run may have ended."""
        if steps != self._longest_racer:
            self._longest_racer = steps
            self.length_changed.emit()

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
        elif self._steps is not None:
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
        step = self.document.iteration
        self._show(self.last_step if step is None else step, count)

    def seek(self, step: float) -> None:
        self.pause()
        self._show(step)

    def start_from(self, theta: Vector, gesture: object = None) -> None:
        """Makes this θ of the problem the start, and holds the player there."""
        if analysis := self.document.fitter.latest:
            self.pause()
            start = start_setting(analysis.problem, theta)
            self.document.edit(tr("Set the starting θ"), gesture, start=start)
            self.document.scrub(0)

    def _show(self, step: float, further: int = 0) -> None:
        if (steps := self._steps) is not None:
            place = max(nearest_place(steps, step) + further, 0)
            self.document.scrub(int(steps[place]) if place < len(steps) - 1 else None)

    def _advance(self) -> None:
        self._show(self._coming)
        steps = self._steps
        if steps is None or self.document.iteration is None:
            self.pause()
        else:
            self._coming, seconds = next_frame(steps, self._coming)
            self._timer.start(round(1000 * seconds))
