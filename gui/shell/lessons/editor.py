"""The strip in which a teacher records a lesson."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gui.base.text import ElidedLabel, one_line
from gui.base.translation import tr
from gui.state.lesson import LessonGuide
from gui.widgets.controls import GAP, Choice, button, column, icon_button, restyle, row
from gui.widgets.dialogs import ask
from gui.widgets.entry import Entry

LINES = 2
# Of a step's text, in the list of steps.
OPENING_CHARACTERS = 40


class LessonEditor(QWidget):
    def __init__(self, guide: LessonGuide) -> None:
        super().__init__()
        self._guide = guide
        # What is typed into one step, or into the title, undoes as one edit.
        self._typing, self._naming = object(), object()
        self._shown_place = -1
        self._title = Entry(placeholderText=tr("The lesson’s title"))
        self._title.setAccessibleName(tr("The lesson’s title"))
        self._title.textEdited.connect(lambda title: guide.rename(title, self._naming))
        self._steps = Choice[int](tr("Step of the lesson"), characters=10)
        self._steps.chosen.connect(self._go)
        self._earlier = icon_button("lessons/earlier", tr("Move the step earlier"), lambda: guide.reorder(-1))
        self._later = icon_button("lessons/later", tr("Move the step later"), lambda: guide.reorder(1))
        delete = icon_button("lessons/delete", tr("Delete the step"), guide.delete_step)
        again = button(
            tr("Record again"), guide.record_again, tr("Makes this step show the window as it is now.")
        )
        add = button(
            tr("Add a step"), self._add, tr("Records the window as it is now, after this step."), "primary"
        )
        self._text = QPlainTextEdit(tabChangesFocus=True)
        self._text.setAccessibleName(tr("The step’s text"))
        self._text.setPlaceholderText(
            tr("Write what to notice here. Then set the window up for the next step, and click Add a step.")
        )
        self._text.setFixedHeight(LINES * self.fontMetrics().lineSpacing() + 2 * GAP + 2)
        self._text.textChanged.connect(lambda: guide.write(self._text.toPlainText(), self._typing))
        heading = row(self._title, self._steps, self._earlier, self._later, delete, again, add)
        heading.addWidget(button(tr("Done"), self._finish))
        heading.setStretch(0, 1)
        heading.setStretch(1, 1)
        self._status = ElidedLabel()
        self.setLayout(column(heading, self._text, self._status, margin=GAP + 3))
        self.setFocusProxy(self._text)
        guide.changed.connect(self._show)
        self._show()

    def _add(self) -> None:
        self._guide.add_step()
        self.setFocus()

    def _finish(self) -> None:
        if self._may_leave_step():
            self._guide.finish_editing()

    def _go(self, place: int) -> None:
        if self._may_leave_step():
            self._guide.go(place)
        self._show()

    def _may_leave_step(self) -> bool:
        """Asks about a change that no step has. A new step is stayed on, as it has no text yet."""
        if not self._guide.has_strayed:
            return True
        answers = {"again": tr("Record in this step"), "add": tr("Add a step"), "drop": tr("Leave it out")}
        chosen = ask(self, tr("The window has changed since this step was recorded."), [*answers.values()])
        answer = None if chosen is None else [*answers][chosen]
        if answer == "again":
            self._guide.record_again()
        elif answer == "add":
            self._add()
        return answer in ("again", "drop")

    def _show(self) -> None:
        guide = self._guide
        if not (guide.is_editing and guide.step):
            return
        steps, has_strayed = guide.lesson.steps, guide.has_strayed
        self._status.setText(
            tr("The window has changed. Record again puts that in this step, and Add a step in a new one.")
            if has_strayed
            else tr("This step shows the window as it is now.")
        )
        restyle(self._status, "role", "warning" if has_strayed else "muted")
        if guide.place != self._shown_place:
            self._shown_place, self._typing = guide.place, object()
        if self._title.text() != guide.lesson.title:
            self._title.setText(guide.lesson.title)
        if self._text.toPlainText() != guide.step.text:
            with QSignalBlocker(self._text):
                self._text.setPlainText(guide.step.text)
        self._steps.offer(
            (f"{place + 1}. {one_line(step.text)[:OPENING_CHARACTERS]}", place)
            for place, step in enumerate(steps)
        )
        self._steps.show_value(guide.place)
        self._earlier.setEnabled(guide.place > 0)
        self._later.setEnabled(guide.place < len(steps) - 1)
