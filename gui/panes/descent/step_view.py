"""What the views of the descent have in common."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QLayout, QPushButton, QWidget

from gui.base.text import show_text, text_label, tooltip
from gui.base.theme import font
from gui.base.translation import tr
from gui.panes.descent.overlays import Overlays
from gui.state.document import Document
from gui.state.exporting import is_on_paper
from gui.widgets.controls import GAP, column
from gui.widgets.view import View
from model.analysis import Analysis
from model.solvers.descent.gradient_descent import Descent
from model.views.descent.curves import Family
from model.views.descent.replay import place_of


class StepView(View):
    """Controls, a plot and a note, which follow the player. It shows a diverging run too."""

    needs_fit, needs_descent = False, True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        # The run that is drawn.
        self.descent: Descent | None = None
        self._note = text_label(role="muted", wrap=True)
        self._note.setFont(font(0.9))
        self._note.setIndent(GAP)
        document.iteration_changed.connect(self.follow_player)

    def lay_out(self, controls: QLayout, plot: QWidget) -> None:
        layout = column(controls, plot, self._note, margin=GAP, grows=plot)
        layout.setSpacing(2)
        self.set_content(layout)
        self.note()

    def note(self, *sentences: str) -> None:
        show_text(self._note, " ".join(sentences))

    def hint(self, sentence: str) -> list[str]:
        """A note about the mouse, which a report leaves out."""
        return [] if is_on_paper(self.document) else [sentence]

    def inputs(self, analysis: Analysis) -> object:
        return analysis

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.follow_player()

    def follow_player(self) -> None:
        if self.descent and self.isVisible():
            self.show_step(self.descent, place_of(self.descent, self.document.iteration))

    def show_step(self, descent: Descent, place: int) -> None:
        """The place is in the descent's `steps` and `path`."""
        raise NotImplementedError


class FamilyButton(QPushButton):
    """Sets a family of other runs beside the present one, in every plot that can show them."""

    def __init__(self, document: Document, family: Family) -> None:
        text, tip = {
            Family.SWEEP: (tr("Sweep α"), tr("Tries five α, each about 3 times the last.")),
            Family.SCALINGS: (tr("Scalings"), tr("Compares the four scalings, each at its automatic α.")),
            Family.RACE: (tr("Race"), tr("Races the optimisers from one start, each at its automatic α.")),
        }[family]
        super().__init__(text)
        self._family, self._chosen = family, Overlays.of(document).family
        self.setToolTip(tooltip(tip))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCheckable(True)
        self.clicked.connect(self._choose)
        self._chosen.changed.connect(self._show)
        self._show()

    def _choose(self, on: bool) -> None:
        self._chosen.set(self._family if on else Family.NONE)

    def _show(self) -> None:
        self.setChecked(self._chosen.value is self._family)


def check_box(text: str, tip: str) -> QCheckBox:
    box = QCheckBox(text)
    box.setToolTip(tooltip(tip))
    return box
