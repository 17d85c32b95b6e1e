"""What the three views of the descent have in common."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from gui.base.text import show_text, text_label, tooltip
from gui.base.translation import tr
from gui.state.document import Document
from gui.state.playback import shown_place
from gui.widgets.controls import GAP, column
from gui.widgets.player import Player
from gui.widgets.view import View
from model.analysis import Analysis
from model.solvers.descent.gradient_descent import Descent


class StepView(View):
    """Controls, a plot, a note and the player. It shows a diverging run too."""

    needs_fit, needs_descent = False, True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        # The run that is drawn.
        self.descent: Descent | None = None
        self._choices_made = 0
        self._note = text_label(role="muted", wrap=True)
        self._note.setIndent(GAP)
        document.iteration_changed.connect(self.follow_player)

    def lay_out(self, controls: QLayout, plot: QWidget) -> None:
        layout = column(controls, plot, self._note, Player(self.document), margin=GAP, grows=plot)
        layout.setSpacing(2)
        self.set_content(layout)
        self.note()

    def note(self, *sentences: str) -> None:
        show_text(self._note, " ".join(sentences))

    def inputs(self, analysis: Analysis) -> object:
        return analysis, self._choices_made

    def redraw(self) -> None:
        """After the user has changed a control."""
        self._choices_made += 1
        self.update_view()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.follow_player()

    def follow_player(self) -> None:
        if self.descent and self.isVisible():
            self.show_step(self.descent, shown_place(self.document, self.descent))

    def show_step(self, descent: Descent, place: int) -> None:
        """The place is in the descent's `steps` and `path`."""
        raise NotImplementedError


def check_box(text: str, tip: str) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(True)
    box.setToolTip(tooltip(tip))
    return box


def log_steps_box() -> QCheckBox:
    return check_box(tr("Log steps"), tr("Gives the first steps, where most happens, more of the axis."))
