"""The panel's changes to the settings, each with its name in the undo list."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from gui.base.translation import tr, words
from gui.state.document import Document
from model.base.messages import ITEMS_NAMED, Refusal, listing
from model.features.spec import Gaps
from model.features.spelling import label
from model.features.terms import Name, Term, category
from model.settings import feature_list
from model.settings.defaults import handling_gaps, with_defaults
from model.settings.settings import Settings
from model.table.table import Table

Change = Callable[[Table, Settings], Settings]


class FeatureEdits(QObject):
    # Why a change was not made, which leaves the settings as they were.
    refused = Signal(str)
    # A built term has joined the end of the list.
    lengthened = Signal()

    def __init__(self, owner: QObject, document: Document) -> None:
        super().__init__(owner)
        self._document = document

    def _apply(self, text: str, change: Change) -> bool:
        table, settings = self._document.table, self._document.settings
        try:
            # An edit may overtake the fit that fills in the default features.
            settings = change(table, with_defaults(table, settings) if settings.spec.target else settings)
        except Refusal as refusal:
            self.refused.emit(words(refusal.message))
            return False
        self._document.use(text, settings)
        return True

    def add(self, terms: list[Term]) -> bool:
        before = self._document.project
        added = self._apply(
            tr("Add {terms}", terms=_named(terms)), partial(feature_list.with_terms, wanted=terms)
        )
        if added and self._document.project is before:
            self.refused.emit(tr("Already in the model: {terms}.", terms=_named(terms)))
        elif added and not isinstance(terms[-1], Name):
            self.lengthened.emit()
        return added

    def use_only(self, terms: list[Term]) -> bool:
        return self._apply(
            tr("Use only {terms}", terms=_named(terms)), partial(feature_list.with_only, wanted=terms)
        )

    def add_polynomial(self, bases: list[Term], degree: int) -> None:
        text = tr("Add a polynomial of degree {degree}", degree=degree)
        if self._apply(text, partial(feature_list.with_polynomial, bases=bases, degree=degree)):
            self.lengthened.emit()

    def use_as_category(self, term: Term) -> None:
        if self._apply(
            tr("Add {terms}", terms=label(category(term))), partial(feature_list.as_category, term=term)
        ):
            self.lengthened.emit()

    def tick(self, terms: list[Term], on: bool) -> None:
        if on:
            self._apply(
                tr("Switch on {terms}", terms=_named(terms)), partial(feature_list.with_terms, wanted=terms)
            )
        else:
            self._apply(
                tr("Switch off {terms}", terms=_named(terms)),
                lambda _, now: feature_list.switched_off(now, terms),
            )

    def remove(self, terms: list[Term]) -> None:
        self._apply(
            tr("Remove {term}", term=_named(terms)), lambda _, now: feature_list.without_terms(now, terms)
        )

    def set_target(self, target: Term) -> None:
        if target != self._document.settings.spec.target:
            text = tr("Predict {target}", target=label(target))
            self._apply(text, partial(feature_list.with_target, target=target))

    def set_weights(self, weights: Term | None) -> None:
        text = tr("Weight the rows by {term}", term=label(weights)) if weights else tr("Use no weights")
        self._apply(text, partial(feature_list.with_weights, weights=weights))

    def set_baseline(self, source: Term, level: str) -> None:
        text = tr("Measure {name} from {level}", name=label(source), level=level)
        self._apply(text, lambda _, now: now.changed(spec=now.spec.with_baseline(source, level)))

    def absorb(self, names: list[str], on: bool) -> None:
        if on:
            self._apply(
                tr("Absorb {name}", name=listing(names)), partial(feature_list.with_absorbed, names=names)
            )
        else:
            text = tr("Stop absorbing {name}", name=listing(names))
            self._apply(text, lambda _, now: feature_list.without_absorbed(now, names))

    def fill_gaps(self, on: bool) -> None:
        gaps, text = (Gaps.FILL, tr("Fill the gaps")) if on else (Gaps.DROP, tr("Leave out rows with gaps"))
        self._apply(text, lambda table, now: now.changed(**handling_gaps(table, now.spec, gaps)))


def _named(terms: list[Term]) -> str:
    return listing([label(term) for term in terms[:ITEMS_NAMED]], len(terms))
