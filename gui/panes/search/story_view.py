"""What the model that a search found says, in sentences that follow each edit of it."""

from PySide6.QtCore import Qt

from gui.base.runner import Run
from gui.base.text import text_label
from gui.base.theme import font
from gui.base.translation import words
from gui.state.document import Document
from gui.state.finder import Finder
from gui.widgets.controls import MARGIN, column, holding, scrolling
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.messages import Message
from model.selection.search.replaced import beside_replaced
from model.selection.search.story import tell
from model.validation.plan import plan_for


class StoryView(View):
    # It tells of the exact solution.
    needs_fit = False

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._verdict, self._story = text_label(wrap=True), text_label(wrap=True)
        self._notes = text_label(role="muted", wrap=True)
        self._verdict.setFont(font(bold=True))
        for text in (self._verdict, self._story):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.set_content(
            column(scrolling(holding(column(self._verdict, self._story, self._notes, None, margin=MARGIN))))
        )

    def inputs(self, analysis: Analysis) -> object:
        return analysis.exact_fit, analysis.settings.validation, self.document.project.validation_rows

    def refresh(self, analysis: Analysis) -> None:
        rows, finder = self.document.project.validation_rows, Finder.of(self.document)
        replaced = finder.found and finder.replaced

        def work(run: Run) -> tuple[Message, ...]:
            plan = plan_for(analysis, rows)
            verdict, *rest = tell(analysis, plan, run.progress)
            beside = beside_replaced(analysis, replaced, plan, run.progress) if replaced else ()
            return verdict, *beside, *rest

        self.compute(work, self._show)

    def _show(self, sentences: tuple[Message, ...]) -> None:
        found = Finder.of(self.document).found
        self._verdict.setText(words(sentences[0]))
        self._story.setText("\n".join(map(words, sentences[1:])))
        self._notes.setText(" ".join(map(words, found.notes if found else ())))
