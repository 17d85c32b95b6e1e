"""The drop-downs for the two columns with a role of their own: the target and the weights."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from gui.base.text import literal, text_label, tooltip
from gui.base.translation import tr
from gui.panes.features.edits import FeatureEdits
from gui.state.document import Document
from gui.widgets.controls import Choice, add_action, button, passing_menu, row
from gui.widgets.dialog import ask_text
from model.features.checks import check_target, check_weights
from model.features.parser import parse_term
from model.features.spelling import formula, label
from model.features.terms import Call, Name, Term, columns_of
from model.settings.window import Workspace
from model.table.table import Kind, Table

# With more columns, listing them would add noticeably to the wait for a new table.
MANY_COLUMNS, DRAWING_MS = 5000, 20


def _once_drawn(owner: QWidget, table: Table, call: Callable[[], None]) -> None:
    if len(table.columns) > MANY_COLUMNS:
        QTimer.singleShot(DRAWING_MS, owner, call)
    else:
        call()


class _Options:
    """Every column that holds numbers, then the chosen term if it was built."""

    def __init__(self) -> None:
        self._table: Table | None = None
        self._names: list[str] = []
        self._built: Term | None = None

    def follow(self, table: Table, chosen: Term | None) -> bool:
        """Whether they have changed. Most edits leave them alone, and thousands take a while to list."""
        before = self._names, self._built, self._table is None
        if table is not self._table:
            self._table = table
            self._names = [column.name for column in table.columns if column.kind is not Kind.TEXT]
        self._built = None if isinstance(chosen, Name) else chosen
        return before != (self._names, self._built, False)

    def __iter__(self) -> Iterator[tuple[str, Term]]:
        yield from zip(self._names, map(Name, self._names), strict=True)
        if self._built:
            yield label(self._built), self._built


class TargetRow(QWidget):
    def __init__(self, document: Document, edits: FeatureEdits) -> None:
        super().__init__()
        self._document, self._edits = document, edits
        self._options = _Options()
        self._choice = Choice[Term](tr("Target"), characters=6)
        self._choice.setToolTip(tooltip(tr("The column to predict, y.")))
        self._choice.chosen.connect(edits.set_target)
        self._transform = button(
            "ƒ(y)", self._offer, tr("Predict a function of the target, such as its log.")
        )
        self._transform.setAccessibleName(tr("Transform the target"))
        self.setLayout(
            row(text_label(tr("Target"), "heading"), self._choice, self._transform, grows=self._choice)
        )

    def refresh(self) -> None:
        _once_drawn(self, self._document.table, self._list)

    def _list(self) -> None:
        table, target = self._document.table, self._document.settings.spec.target
        if self._options.follow(table, target):
            self._choice.offer(self._options)
        self._choice.show_value(target)
        self._transform.setEnabled(target is not None)

    def _offer(self) -> None:
        target = self._document.settings.spec.target
        assert target
        menu, plain = passing_menu(self), Name(columns_of(target)[0])
        for term in (plain, Call("log", plain), Call("sqrt", plain)):
            add_action(menu, literal(label(term)), partial(self._edits.set_target, term))
        add_action(menu, tr("A formula…"), partial(self._ask, target))
        menu.popup(self._transform.mapToGlobal(self._transform.rect().bottomLeft()))

    def _ask(self, present: Term) -> None:
        table = self._document.table
        read = partial(parse_term, columns=table.by_name)
        if text := ask_text(
            self, tr("Target"), tr("Formula"), formula(present), lambda text: check_target(read(text), table)
        ):
            self._edits.set_target(read(text))


class WeightsRow(QWidget):
    """It is for analysts, so elsewhere it shows only while the rows are weighted."""

    def __init__(self, document: Document, edits: FeatureEdits) -> None:
        super().__init__()
        self._document, self._edits = document, edits
        self._options = _Options()
        self._choice = Choice[Term | None](tr("Weights"), characters=6)
        self._choice.setToolTip(
            tooltip(tr("A row of weight 2 counts twice as much in the cost as one of weight 1."))
        )
        self._choice.chosen.connect(edits.set_weights)
        typed = button("ƒ(x)", self.ask, tr("Weight the rows by a formula, such as 1/x^2."))
        typed.setAccessibleName(tr("Weights from a formula"))
        self.title = text_label(tr("Weights"))
        self.setLayout(row(self.title, self._choice, typed, grows=self._choice))

    def refresh(self) -> None:
        _once_drawn(self, self._document.table, self._list)

    def _list(self) -> None:
        table, weights = self._document.table, self._document.settings.spec.weights
        is_shown = weights is not None or self._document.workspace is Workspace.ANALYSE
        self.setVisible(is_shown)
        if is_shown and self._options.follow(table, weights):
            self._choice.offer([(tr("All equal"), None), *self._options])
        self._choice.show_value(weights)

    def ask(self) -> None:
        table, present = self._document.table, self._document.settings.spec.weights
        read = partial(parse_term, columns=table.by_name)

        def check(text: str) -> None:
            if text:
                check_weights(read(text), table)

        question = tr("A column, or a formula such as 1/x^2:")
        if text := ask_text(self, tr("Weights"), question, formula(present) if present else "", check):
            self._edits.set_weights(read(text))
