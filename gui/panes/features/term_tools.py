"""The buttons that build terms. They act on the selection, and ask in a menu for whatever it lacks."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QInputDialog, QMenu, QPushButton, QWidget

from gui.base.text import literal
from gui.base.translation import tr, words
from gui.panes.features.feature_table import FeatureTable
from gui.state.document import Document
from gui.widgets.controls import add_action, button, column, passing_menu, row
from model.base.limits import MAX_FEATURES
from model.base.messages import Refusal
from model.features.builders import pairwise_products, raised
from model.features.checks import is_numeric
from model.features.spelling import label
from model.features.terms import Call, Number, Operation, Term, power, product, ratio
from model.settings.feature_list import missing_powers, new_feature_count

MOST_IN_A_MENU = 25
HIGHEST_DEGREE = 10
Build = Callable[[Term], Term]


class TermTools(QWidget):
    built = Signal(list)
    polynomial_chosen = Signal(list, int)
    complained = Signal(str)

    def __init__(
        self, document: Document, table: FeatureTable, fill_more: Callable[[QMenu, list[Term]], None]
    ) -> None:
        super().__init__()
        self._document, self._table, self._fill_more = document, table, fill_more
        self._buttons: dict[str, QPushButton] = {}
        self.tools: list[tuple[str, str, Callable[[QMenu], object]]] = [
            ("x²", tr("Square"), partial(self._each, lambda term: power(term, 2))),
            ("xⁿ", tr("Other power"), self._powers),
            ("√x", tr("Square root"), partial(self._each, partial(Call, "sqrt"))),
            ("log x", tr("Natural logarithm"), partial(self._each, partial(Call, "log"))),
            ("a×b", tr("Product"), self._product),
            ("a÷b", tr("Ratio"), self._ratio),
            (tr("Polynomial…"), tr("Polynomial to a degree"), self._polynomial),
            (tr("All pairs…"), tr("All pairwise products"), self._pairs),
            (tr("More…"), tr("Seasons, thresholds and categories"), self._more),
        ]
        for text, name, fill in self.tools:
            tip = tr("{tool} of the selected features. Ctrl-click selects several.", tool=name)
            self._buttons[text] = button(text, partial(self.use, text, fill), tip, "tool")
            self._buttons[text].setAccessibleName(name)
        made = list(self._buttons.values())
        rows = row(*made[:6]), row(*made[6:])
        layout = column(*rows)
        for each in (*rows, layout):
            each.setSpacing(4)
        self.setLayout(layout)

    def use(self, text: str, fill: Callable[[QMenu], object]) -> None:
        """A tool either acts at once or fills the menu."""
        menu, pressed = passing_menu(self), self._buttons[text]
        fill(menu)
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(pressed.mapToGlobal(pressed.rect().bottomLeft()))

    def _numeric(self, terms: list[Term]) -> list[Term]:
        return [term for term in terms if is_numeric(term, self._document.table)]

    def _subjects(self, numeric: bool = True) -> list[Term]:
        """The selection; without one, the only feature that there is to choose."""
        terms, listed = self._table.selected_terms, self._table.list.terms[:MOST_IN_A_MENU]
        listed = self._numeric(listed) if numeric else listed
        return terms or (listed if len(listed) == 1 else [])

    def _ask_which(
        self, menu: QMenu, fill: Callable[[QMenu, list[Term]], object], numeric: bool = True
    ) -> None:
        for term in self._candidates(menu, numeric):
            submenu = menu.addMenu(literal(label(term)))
            fill(submenu, [term])
            submenu.setEnabled(not submenu.isEmpty())

    def _candidates(self, menu: QMenu, numeric: bool) -> list[Term]:
        listed = self._table.list.terms
        terms = self._numeric(listed[:MOST_IN_A_MENU]) if numeric else listed[:MOST_IN_A_MENU]
        if len(listed) > MOST_IN_A_MENU or not terms:
            menu.addAction(tr("Select features in the list first")).setEnabled(False)
        return terms

    def _offer(self, menu: QMenu, terms: list[Term], text: str = "") -> None:
        add_action(menu, text or literal(label(terms[0])), partial(self.built.emit, terms))

    def _each(self, build: Build, menu: QMenu) -> None:
        if subjects := self._subjects():
            self.built.emit([build(term) for term in self._numeric(subjects) or subjects])
            return
        for term in self._candidates(menu, numeric=True):
            self._offer(menu, [build(term)])

    def _powers(self, menu: QMenu, subjects: list[Term] | None = None) -> None:
        if not (subjects := subjects or self._subjects()):
            self._ask_which(menu, self._powers)
            return
        bases = self._numeric(subjects) or subjects
        for exponent, text in ((3, "x³"), (4, "x⁴"), (-1, "x⁻¹"), (-2, "x⁻²"), (1.5, "x^1.5")):
            self._offer(menu, [power(term, exponent) for term in bases], text)
        self._offer(menu, [raised(term, "1/3") for term in bases], "x^(1/3)")
        add_action(menu, tr("Another exponent…"), partial(self._ask_exponent, bases))

    def _ask_exponent(self, bases: list[Term]) -> None:
        text, accepted = QInputDialog.getText(
            self, tr("Other power"), tr("Exponent, such as 5, −0.5 or 2/3:")
        )
        try:
            if accepted:
                self.built.emit([raised(term, text) for term in bases])
        except Refusal as refusal:
            self.complained.emit(words(refusal.message))

    def _product(self, menu: QMenu, subjects: list[Term] | None = None) -> None:
        subjects = subjects or self._subjects(numeric=False)
        if len(subjects) > MOST_IN_A_MENU:
            self.complained.emit(
                tr("That is too many for one product. “All pairs” multiplies them two by two.")
            )
        elif len(subjects) > 1:
            self.built.emit([product(*subjects)])
        elif subjects:
            for other in self._candidates(menu, numeric=False):
                if other != subjects[0] or self._numeric(subjects):
                    self._offer(menu, [product(subjects[0], other)])
        else:
            self._ask_which(menu, self._product, numeric=False)

    def _ratio(self, menu: QMenu, subjects: list[Term] | None = None) -> None:
        subjects = subjects or self._subjects()
        if len(subjects) == 2:
            self._offer(menu, [ratio(*subjects)])
            self._offer(menu, [ratio(*subjects[::-1])])
        elif len(subjects) == 1:
            for other in self._candidates(menu, numeric=True):
                self._offer(
                    menu, [ratio(Number(1.0), other) if other == subjects[0] else ratio(subjects[0], other)]
                )
        else:
            self._ask_which(menu, self._ratio)

    def _more(self, menu: QMenu) -> None:
        if subjects := self._subjects(numeric=False):
            self._fill_more(menu, subjects)
        else:
            self._ask_which(menu, self._fill_more, numeric=False)
        if menu.isEmpty():
            self.complained.emit(tr("Select one feature in the list first."))

    def _selection_or_columns(self, menu: QMenu) -> list[Term]:
        if selected := self._table.selected_terms:
            return selected
        menu.addAction(tr("Nothing is selected, so for every ticked column:")).setEnabled(False)
        return [
            term
            for term in self._document.settings.spec.active_terms
            if not isinstance(term, Call | Operation)
        ]

    def _polynomial(self, menu: QMenu) -> None:
        bases = self._numeric(self._selection_or_columns(menu))
        counts = missing_powers(self._document.settings, bases, HIGHEST_DEGREE)
        for degree, count in list(enumerate(counts, start=1))[1:]:
            text = tr("Degree {degree}", degree=degree) + "\t" + _adds(count)
            add_action(menu, text, partial(self.polynomial_chosen.emit, bases, degree)).setEnabled(count > 0)

    def _pairs(self, menu: QMenu) -> None:
        factors, terms = self._selection_or_columns(menu), []
        if (count := math.comb(len(factors), 2)) <= MAX_FEATURES:
            terms = pairwise_products(factors)
            # A term on a column that has gone is refused when it is added.
            with suppress(Refusal):
                count = new_feature_count(self._document.table, self._document.settings, terms)
        text = tr("All pairwise products") + "\t" + _adds(count)
        add_action(menu, text, partial(self.built.emit, terms)).setEnabled(0 < count <= MAX_FEATURES)


def _adds(count: int) -> str:
    if count > MAX_FEATURES:
        return tr("{count:,} features is past the limit", count=count)
    return tr("adds 1 feature") if count == 1 else tr("adds {count:,} features", count=count)
