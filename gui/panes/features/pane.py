"""The feature panel: the target, the features, their scaling and the intercept."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QCheckBox, QInputDialog, QMenu, QWidget

from gui.base.text import literal, show_text, text_label, tooltip
from gui.base.translation import tr, words
from gui.panes.features.feature_table import FeatureTable
from gui.panes.features.formula_box import FormulaBox
from gui.panes.features.term_tools import TermTools
from gui.state.document import Document
from gui.widgets.controls import Choice, add_action, button, column, passing_menu, row
from model.base.messages import ITEMS_NAMED, Refusal, listing
from model.features.checks import is_numeric
from model.features.parser import parse_term
from model.features.scaling import Scaling
from model.features.spelling import formula, label
from model.features.terms import Call, Category, Name, Term, columns_of
from model.settings.feature_list import switched_off, with_polynomial, with_target, with_terms, without_terms
from model.settings.settings import Settings
from model.table.table import Kind


class FeaturePanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._listed_targets: object = None
        self._target = Choice[Term](tr("Target"), characters=6)
        self._target.setToolTip(tooltip(tr("The column to predict, y.")))
        self._target.chosen.connect(self._set_target)
        self._transform = button(
            "ƒ(y)", self._offer_targets, tr("Predict a function of the target, such as its log.")
        )
        self._transform.setAccessibleName(tr("Transform the target"))
        self.table = FeatureTable(document)
        self.table.list.ticked.connect(self._tick)
        self.table.removed.connect(self._remove)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_context_menu)
        self._tools = TermTools(document, self.table)
        self._tools.built.connect(self._add)
        self._tools.polynomial_chosen.connect(self._add_polynomial)
        self._tools.complained.connect(self._complain)
        self._formula = FormulaBox(document)
        self._formula.entered.connect(self._add_formula)
        self._complaint = text_label(role="warning", wrap=True)
        scalings = [
            (tr("Standard: (x − μ) / s"), Scaling.STANDARD),
            (tr("Mean: (x − μ) / range"), Scaling.MEAN),
            (tr("Range: x / range"), Scaling.RANGE),
            (tr("None: x"), Scaling.NONE),
        ]
        self._scaling = Choice(tr("Scaling"), scalings, characters=6)
        self._scaling.setToolTip(
            tooltip(tr("Features of similar size let gradient descent take fewer steps."))
        )
        self._scaling.chosen.connect(lambda scaling: document.edit(tr("Change the scaling"), scaling=scaling))
        self._intercept = QCheckBox(tr("Intercept θ₀"))
        self._intercept.setToolTip(
            tooltip(tr("Without it the fit passes through zero, and nothing is centred."))
        )
        self._intercept.clicked.connect(lambda on: document.edit(tr("Switch the intercept"), intercept=on))
        self.setLayout(
            column(
                row(text_label(tr("Target"), "heading"), self._target, self._transform, grows=self._target),
                self.table,
                self._tools,
                self._formula,
                self._complaint,
                row(text_label(tr("Scaling")), self._scaling, grows=self._scaling),
                self._intercept,
                margin=10,
                grows=self.table,
            )
        )
        document.changed.connect(self._show)
        document.table_changed.connect(self._show)
        self._show()

    def fill_menu(self, menu: QMenu) -> None:
        tools = menu.addMenu(tr("Add a &feature"))
        for text, name, fill in self._tools.tools:
            add_action(tools, name, partial(self._tools.use, text, fill))
        add_action(menu, tr("Type a f&ormula"), self._formula.setFocus, "Ctrl+L")

    def _show(self) -> None:
        table, settings = self._document.table, self._document.settings
        built = (
            [settings.spec.target]
            if settings.spec.target and not isinstance(settings.spec.target, Name)
            else []
        )
        if (table, built) != self._listed_targets:
            self._listed_targets = table, built
            names = [Name(column.name) for column in table.columns if column.kind is not Kind.TEXT]
            self._target.offer((label(term), term) for term in (*names, *built))
        self._target.show_value(settings.spec.target)
        self._transform.setEnabled(settings.spec.target is not None)
        self._scaling.show_value(settings.scaling)
        self._intercept.setChecked(settings.spec.intercept)
        self._complain("")

    def _complain(self, text: str) -> None:
        show_text(self._complaint, text)

    def _apply(self, text: str, change: Callable[[Settings], Settings]) -> bool:
        """A change that is refused is explained here, and leaves the settings as they were."""
        document = self._document
        try:
            settings = change(document.settings)
        except Refusal as refusal:
            self._show()
            self._complain(words(refusal.message))
            return False
        document.use(text, settings)
        return True

    def _add(self, terms: list[Term]) -> bool:
        before = self._document.project
        added = self._apply(tr("Add {terms}", terms=_named(terms)), partial(self._with, terms))
        if added and self._document.project is before:
            self._complain(tr("Already in the model: {terms}.", terms=_named(terms)))
        elif added and not isinstance(terms[-1], Name):
            self.table.scrollToBottom()
        return added

    def _with(self, terms: list[Term], settings: Settings) -> Settings:
        return with_terms(self._document.table, settings, terms)

    def _add_polynomial(self, bases: list[Term], degree: int) -> None:
        table = self._document.table
        text = tr("Add a polynomial of degree {degree}", degree=degree)
        if self._apply(text, lambda settings: with_polynomial(table, settings, bases, degree)):
            self.table.scrollToBottom()

    def _add_formula(self, text: str) -> None:
        try:
            if self._add([parse_term(text, self._document.table.by_name)]):
                self._formula.setText("")
        except Refusal as refusal:
            self._complain(words(refusal.message))

    def _tick(self, terms: list[Term], on: bool) -> None:
        if on:
            self._apply(tr("Switch on {terms}", terms=_named(terms)), partial(self._with, terms))
        else:
            self._apply(tr("Switch off {terms}", terms=_named(terms)), lambda now: switched_off(now, terms))

    def _remove(self, terms: list[Term]) -> None:
        self._apply(tr("Remove {term}", term=_named(terms)), lambda now: without_terms(now, terms))

    def _set_target(self, target: Term) -> None:
        table = self._document.table
        self._apply(tr("Predict {target}", target=label(target)), lambda now: with_target(table, now, target))

    def _offer_targets(self) -> None:
        assert self._document.settings.spec.target
        menu, plain = passing_menu(self), Name(columns_of(self._document.settings.spec.target)[0])
        for term in (plain, Call("log", plain), Call("sqrt", plain)):
            add_action(menu, literal(label(term)), partial(self._set_target, term))
        add_action(menu, tr("A formula…"), partial(self._ask_target, self._document.settings.spec.target))
        menu.popup(self._transform.mapToGlobal(self._transform.rect().bottomLeft()))

    def _ask_target(self, present: Term) -> None:
        text, accepted = QInputDialog.getText(self, tr("Target"), tr("Formula"), text=formula(present))
        try:
            if accepted:
                self._set_target(parse_term(text, self._document.table.by_name))
        except Refusal as refusal:
            self._complain(words(refusal.message))

    def _show_context_menu(self, point: QPoint) -> None:
        if not (terms := self.table.selected_terms):
            return
        menu, first = passing_menu(self), terms[0]
        add_action(menu, tr("Switch on"), partial(self._tick, terms, True))
        add_action(menu, tr("Switch off"), partial(self._tick, terms, False))
        add_action(menu, tr("Remove"), partial(self._remove, terms))
        if len(terms) == 1 and is_numeric(first, self._document.table):
            menu.addSeparator()
            add_action(menu, tr("Make it the target"), partial(self._set_target, first))
            if isinstance(first, Name):
                add_action(menu, tr("Use as a category"), partial(self._use_as_category, first))
        menu.popup(self.table.viewport().mapToGlobal(point))

    def _use_as_category(self, name: Name) -> None:
        terms: list[Term] = [Category(name.column)]
        self._apply(
            tr("Add {terms}", terms=_named(terms)), lambda now: self._with(terms, switched_off(now, [name]))
        )


def _named(terms: list[Term]) -> str:
    return listing([label(term) for term in terms[:ITEMS_NAMED]], len(terms))
