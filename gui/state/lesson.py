"""Steps through the project's lesson, and records its steps from the window."""

from dataclasses import replace

from PySide6.QtCore import Signal

from gui.base.translation import tr
from gui.state.document import Document
from gui.state.kept import Kept
from gui.state.playback import Playback
from gui.state.shared import Shared
from model.settings.window import Lesson, LessonStep

_KEY = "lesson."


class LessonGuide(Shared):
    """Every change to the lesson is an edit of the project, which can be undone."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._is_editing = False
        self._place = Kept(self, document, f"{_KEY}step", 0)
        self.is_hidden = Kept(self, document, f"{_KEY}hidden", False)
        document.opened.connect(self._stop_editing)
        for signal in (document.changed, document.window_changed, document.iteration_changed):
            signal.connect(self.changed)

    @property
    def lesson(self) -> Lesson:
        return self.document.project.lesson or Lesson()

    @property
    def is_editing(self) -> bool:
        return self._is_editing and bool(self.lesson.steps)

    @property
    def place(self) -> int:
        return max(0, min(self._place.value, len(self.lesson.steps) - 1))

    @property
    def step(self) -> LessonStep | None:
        return self.lesson.steps[self.place] if self.lesson.steps else None

    @property
    def has_strayed(self) -> bool:
        """Whether the window no longer shows what the present step recorded."""
        return self.step is not None and _outline(self.step) != _outline(self._recorded(""))

    def go(self, place: int) -> None:
        document = self.document
        if not 0 <= place < len(self.lesson.steps):
            return
        step, was_saved = self.lesson.steps[place], document.history.isClean()
        recorded = [each.settings.amendments for each in self.lesson.steps]
        drops_edits = document.settings.amendments not in recorded
        Playback.of(document).pause()
        document.use(tr("Go to step {number:,} of the lesson", number=place + 1), step.settings)
        if drops_edits:
            document.announced.emit(tr("This step has its own data. Undo brings your edits back."))
        elif was_saved:
            # The step's settings are in the project already, so there is nothing new to save.
            document.history.setClean()
        window = replace(step.window, workspace=step.window.workspace or document.workspace)
        document.restore_window(window.choosing(f"{_KEY}step", place))
        document.scrub(step.iteration)

    def move(self, count: int) -> None:
        self.go(self.place + count)

    def edit(self) -> None:
        """Without a lesson, the window as it is becomes the first step of one."""
        self._is_editing = True
        self.is_hidden.set(False)
        if not self.lesson.steps:
            self.add_step()
        self.changed.emit()

    def finish_editing(self) -> None:
        """Goes back to the start, so that whoever opens the saved project begins there."""
        self._stop_editing()
        self.go(0)

    def add_step(self) -> None:
        steps = list(self.lesson.steps)
        place = self.place + 1 if steps else 0
        steps.insert(place, self._recorded(""))
        self._change_steps(tr("Add a step"), steps)
        self._place.set(place)

    def record_again(self) -> None:
        steps = list(self.lesson.steps)
        steps[self.place] = self._recorded(steps[self.place].text)
        self._change_steps(tr("Record the step again"), steps)

    def write(self, text: str, gesture: object) -> None:
        steps = list(self.lesson.steps)
        steps[self.place] = replace(steps[self.place], text=text)
        self._change_steps(tr("Change the step’s text"), steps, gesture)

    def reorder(self, count: int) -> None:
        steps, place = list(self.lesson.steps), self.place + count
        steps.insert(place, steps.pop(self.place))
        self._change_steps(tr("Move the step"), steps)
        self._place.set(place)

    def delete_step(self) -> None:
        steps = list(self.lesson.steps)
        del steps[self.place]
        self._change_steps(tr("Delete the step"), steps)
        self.go(self.place)

    def rename(self, title: str, gesture: object) -> None:
        self._change(tr("Change the lesson’s title"), replace(self.lesson, title=title), gesture)

    def remove(self) -> None:
        self._change(tr("Remove the lesson"), None)

    def _recorded(self, text: str) -> LessonStep:
        document = self.document
        choices = tuple(choice for choice in document.window.choices if not choice[0].startswith(_KEY))
        return LessonStep(
            text, document.settings, replace(document.window, choices=choices), document.iteration
        )

    def _change_steps(self, label: str, steps: list[LessonStep], gesture: object = None) -> None:
        self._change(label, replace(self.lesson, steps=tuple(steps)) if steps else None, gesture)

    def _change(self, label: str, lesson: Lesson | None, gesture: object = None) -> None:
        self.document.change(label, replace(self.document.project, lesson=lesson), gesture)

    def _stop_editing(self) -> None:
        self._is_editing = False
        self.changed.emit()


def _outline(step: LessonStep) -> object:
    """A plot adapts a zoom to its own shape, so only which plots are zoomed can be compared."""
    window = step.window
    return step.settings, step.iteration, replace(window, zooms=()), {zoom.plot for zoom in window.zooms}
