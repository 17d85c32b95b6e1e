"""The Suggest tab: features that would lower the validated error, each added with a click."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel

from gui.base.text import ElidedLabel, text_label
from gui.base.theme import font
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.widgets.controls import MARGIN, button, column, holding, scrolling
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.figures import figure
from model.features.spelling import label
from model.selection.suggestions import MOST_SUGGESTIONS, Suggestion, Suggestions, suggest
from model.settings.feature_list import with_terms

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class SuggestionsView(View):
    # The candidates are judged by their exact solutions.
    needs_fit = False

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._found: tuple[Suggestion, ...] = ()
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(5)
        grid.setColumnStretch(0, 1)
        grid.addWidget(text_label(tr("Feature"), "muted"), 0, 0)
        for place, title in enumerate((tr("Validated RMSE"), tr("Change")), start=1):
            grid.addWidget(text_label(title, "muted"), 0, place, RIGHT)
        self._lines = [
            (ElidedLabel(), _number(), _number(), button(tr("Add"), partial(self._add, place)))
            for place in range(MOST_SUGGESTIONS)
        ]
        for line, widgets in enumerate(self._lines, start=1):
            for place, widget in enumerate(widgets):
                grid.addWidget(widget, line, place)
        self._notes = text_label(role="muted", wrap=True)
        self.set_content(column(scrolling(holding(column(grid, None, self._notes, margin=MARGIN)))))
        self._show_found()

    def inputs(self, analysis: Analysis) -> object:
        return analysis.exact_fit, analysis.settings.validation

    def refresh(self, analysis: Analysis) -> None:
        if not self._found:
            self.say(tr("Working…"))
        self.compute(lambda run: suggest(analysis, run.progress), self._show)

    def _show(self, suggestions: Suggestions) -> None:
        self._found = suggestions.found
        notes = " ".join(map(words, suggestions.notes))
        if not self._found:
            nothing = tr(
                "No square, root, log or product lowers the validated error by more than luck would."
            )
            self.say(f"{nothing}\n\n{notes}")
            return
        self._notes.setText(f"{tr('Each is judged alone: add one, and the rest are ranked again.')} {notes}")
        self._show_found()
        self.show_content()

    def _show_found(self) -> None:
        for place, widgets in enumerate(self._lines):
            for widget in widgets:
                widget.setVisible(place < len(self._found))
        for found, (name, error, change, add) in zip(self._found, self._lines, strict=False):
            name.setText(label(found.term))
            error.setText(figure(found.rmse))
            change.setText(f"−{found.gain:.1%}")
            add.setAccessibleName(tr("Add {terms}", terms=label(found.term)))

    def _add(self, place: int) -> None:
        # A list that is being replaced may be about another target.
        if self.is_settled:
            document, term = self.document, self._found[place].term
            settings = with_terms(document.table, document.settings, [term])
            document.use(tr("Add {terms}", terms=label(term)), settings)


def _number() -> QLabel:
    number = text_label()
    number.setFont(font())
    number.setAlignment(RIGHT)
    return number
