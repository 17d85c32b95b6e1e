"""The Suggest tab: changes that would lower the validated error, each made with a click."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel

from gui.base.text import ElidedLabel, show_text, text_label
from gui.base.theme import font
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.state.finder import Finder
from gui.widgets.controls import MARGIN, button, column, holding, row, scrolling
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.figures import figure
from model.features.spelling import label
from model.selection.suggestions import MOST_REMOVALS, MOST_SUGGESTIONS, Suggestions, suggest
from model.settings.feature_list import switched_off, with_terms
from model.validation.plan import plan_for

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class SuggestionsView(View):
    # The candidates are judged by their exact solutions.
    needs_fit = False

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._shown = Suggestions((), (), ())
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(5)
        grid.setColumnStretch(0, 1)
        grid.addWidget(text_label(tr("Feature"), "muted"), 0, 0)
        for place, title in enumerate((tr("Validated RMSE"), tr("Change")), start=1):
            grid.addWidget(text_label(title, "muted"), 0, place, RIGHT)
        buttons = [
            *(button(tr("Add"), partial(self._add, place)) for place in range(MOST_SUGGESTIONS)),
            *(button(tr("Remove"), partial(self._remove, place)) for place in range(MOST_REMOVALS)),
        ]
        self._lines = [(ElidedLabel(), _number(), _number(), each) for each in buttons]
        for line, widgets in enumerate(self._lines, start=1):
            for place, widget in enumerate(widgets):
                grid.addWidget(widget, line, place)
        self._table, self._verdict = holding(grid), text_label(wrap=True)
        self._notes = text_label(role="muted", wrap=True)
        search = button(
            tr("Find a model"),
            Finder.of(document).start,
            tr("Search for the terms that predict best"),
            "link",
        )
        content = column(self._table, self._verdict, row(search, None), None, self._notes, margin=MARGIN)
        self.set_content(column(scrolling(holding(content))))

    def inputs(self, analysis: Analysis) -> object:
        return analysis.exact_fit, analysis.settings.validation, self.document.project.validation_rows

    def refresh(self, analysis: Analysis) -> None:
        rows = self.document.project.validation_rows
        if not (self._shown.found or self._shown.removals):
            self.say(tr("Working…"))
        self.compute(lambda run: suggest(analysis, plan_for(analysis, rows), run.progress), self._show)

    def _show(self, suggestions: Suggestions) -> None:
        self._shown = suggestions
        for widgets in self._lines:
            for widget in widgets:
                widget.hide()
        additions = zip(suggestions.found, self._lines, strict=False)
        removals = zip(suggestions.removals, self._lines[MOST_SUGGESTIONS:], strict=False)
        for each, (name, error, change, act) in (*additions, *removals):
            term = label(each.term)
            name.setText(term)
            error.setText(figure(each.rmse))
            change.setText(f"−{each.gain:.1%}")
            is_added = each in suggestions.found
            act.setAccessibleName(
                tr("Add {terms}", terms=term) if is_added else tr("Remove {term}", term=term)
            )
            for widget in (name, error, change, act):
                widget.show()
        self._table.setVisible(bool(suggestions.found or suggestions.removals))
        if suggestions.found:
            self._verdict.setText(tr("Each is judged alone: take one, and the rest are ranked again."))
        else:
            self._verdict.setText(
                tr("No single feature that was judged lowers the error by more than luck would.")
            )
        show_text(self._notes, "\n".join(map(words, suggestions.notes)))
        self.show_content()

    def _add(self, place: int) -> None:
        # A list that is being replaced may be about another target.
        if self.is_settled:
            document, term = self.document, self._shown.found[place].term
            settings = with_terms(document.table, document.settings, [term])
            document.use(tr("Add {terms}", terms=label(term)), settings)

    def _remove(self, place: int) -> None:
        if self.is_settled:
            document, term = self.document, self._shown.removals[place].term
            document.use(tr("Remove {term}", term=label(term)), switched_off(document.settings, [term]))


def _number() -> QLabel:
    number = text_label()
    number.setFont(font())
    number.setAlignment(RIGHT)
    return number
