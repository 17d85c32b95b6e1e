"""What else can be done with the selected features: only what suits their kind is on show."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gui.base.text import literal, tooltip
from gui.base.translation import tr, words
from gui.panes.features.edits import FeatureEdits
from gui.state.document import Document
from gui.widgets.controls import add_action
from gui.widgets.dialog import ask_text
from model.base.messages import Refusal
from model.base.typed_number import typed_number
from model.features.builders import date_terms, middle_value, threshold, typed_value, wave
from model.features.categories.levels import require_level
from model.features.checks import category_source, check_term, is_date, is_numeric
from model.features.spelling import formula, label, level_text
from model.features.terms import Leaf, LevelValue, Number, Term, hinge
from model.settings.window import Workspace

MOST_LEVELS_LISTED = 25


class MoreMenu:
    def __init__(self, owner: QWidget, document: Document, edits: FeatureEdits) -> None:
        self._owner, self._document, self._edits = owner, document, edits

    def fill(self, menu: QMenu, terms: list[Term]) -> None:
        menu.setToolTipsVisible(True)
        if len(terms) == 1 and self._is_sound(terms[0]):
            if source := category_source(terms[0], self._document.table):
                self._add_baselines(menu, source)
            elif is_numeric(terms[0], self._document.table):
                self._add_shapes(menu, terms[0])
        self._add_absorbing(menu, terms)

    def _is_sound(self, term: Term) -> bool:
        try:
            check_term(term, self._document.table)
        except Refusal:
            return False
        return True

    def _add_shapes(self, menu: QMenu, term: Term) -> None:
        table = self._document.table
        if is_date(term, table):
            for name, terms in date_terms(table, term):
                _add(menu, words(name), partial(self._edits.add, terms), ", ".join(map(label, terms)))
            menu.addSeparator()
        _add(
            menu,
            tr("Threshold…"),
            partial(self._ask_threshold, term),
            tr("Lets the prediction jump at one value."),
        )
        _add(menu, tr("Hinge…"), partial(self._ask_hinge, term), tr("Lets the slope change at one value."))
        if not is_date(term, table):
            _add(
                menu,
                tr("Seasonal wave…"),
                partial(self._ask_period, term),
                tr("A sine and a cosine, for a cycle that repeats."),
            )
        menu.addSeparator()
        _add(
            menu,
            tr("Use as a category"),
            partial(self._edits.use_as_category, term),
            tr("Gives each value an effect of its own."),
        )

    def _ask_value(self, title: str, question: str, term: Term) -> Number | None:
        read = partial(typed_value, self._document.table, term)
        text = ask_text(self._owner, title, question, formula(middle_value(self._document.table, term)), read)
        return None if text is None else read(text)

    def _ask_threshold(self, term: Term) -> None:
        if value := self._ask_value(
            tr("Threshold"), tr("The prediction may jump where {term} passes:", term=label(term)), term
        ):
            self._edits.add([threshold(term, value)])

    def _ask_hinge(self, term: Term) -> None:
        if knot := self._ask_value(
            tr("Hinge"), tr("The slope may change where {term} passes:", term=label(term)), term
        ):
            self._edits.add([hinge(term, knot.value, knot.is_date)])

    def _ask_period(self, term: Term) -> None:
        def read(text: str) -> list[Term]:
            return wave(term, typed_number(text))

        question = tr("The length of one cycle in {term}, such as 12 for months:", term=label(term))
        if text := ask_text(self._owner, tr("Seasonal wave"), question, "12", read):
            self._edits.add(read(text))

    def _add_baselines(self, menu: QMenu, source: Term) -> None:
        analysis = self._document.fitter.latest
        if analysis is None or label(source) not in analysis.sample.design.baselines:
            return
        levels = analysis.sample.design.categories[source]
        menu.addAction(tr("Baseline, which the other levels are measured from:")).setEnabled(False)
        for place, level in enumerate(map(level_text, levels[:MOST_LEVELS_LISTED])):
            action = add_action(menu, literal(level), partial(self._edits.set_baseline, source, level))
            action.setCheckable(True)
            action.setChecked(place == 0)
        if len(levels) > MOST_LEVELS_LISTED:
            add_action(menu, tr("Another level…"), partial(self._ask_baseline, source, levels))

    def _ask_baseline(self, source: Term, levels: tuple[LevelValue, ...]) -> None:
        question = tr("The level of {name} that the others are measured from:", name=label(source))
        check = partial(require_level, source, levels)
        if text := ask_text(self._owner, tr("Baseline"), question, level_text(levels[0]), check):
            self._edits.set_baseline(source, text)

    def _add_absorbing(self, menu: QMenu, terms: list[Term]) -> None:
        names = [term.column for term in terms if isinstance(term, Leaf)]
        if len(names) < len(terms):
            return
        menu.addSeparator()
        if set(names).issubset(self._document.settings.spec.absorbed):
            add_action(menu, tr("Stop absorbing"), partial(self._edits.absorb, names, False))
        elif self._document.workspace is Workspace.ANALYSE:
            tip = tr(
                "Fits an effect for each level without listing them, as for thousands of people or firms."
            )
            _add(menu, tr("Absorb (fixed effects)"), partial(self._edits.absorb, names, True), tip)
        if all(action.isSeparator() for action in menu.actions()):
            menu.clear()


def _add(menu: QMenu, text: str, triggered: Callable[[], object], tip: str) -> None:
    add_action(menu, text, triggered).setToolTip(tooltip(tip))
