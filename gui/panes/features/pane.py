"""The feature panel: the target, the features, their scaling, the weights, the intercept and the gaps."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from gui.base.text import show_text, text_label, tooltip
from gui.base.translation import tr, words
from gui.panes.features.edits import FeatureEdits
from gui.panes.features.feature_table import FeatureTable
from gui.panes.features.formula_box import FormulaBox
from gui.panes.features.more_menu import MoreMenu
from gui.panes.features.roles import TargetRow, WeightsRow
from gui.panes.features.term_tools import TermTools
from gui.state.document import Document
from gui.widgets.controls import Choice, add_action, column, passing_menu, row
from model.base.messages import Refusal
from model.features.checks import is_numeric
from model.features.parser import parse_addends, parse_term
from model.features.scaling import Scaling
from model.features.spec import Gaps
from model.features.terms import Term


class FeaturePanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._edits = document, FeatureEdits(self, document)
        self._edits.refused.connect(self._show_refusal)
        self._more = MoreMenu(self, document, self._edits)
        self._target, self._weights = TargetRow(document, self._edits), WeightsRow(document, self._edits)
        self.table = FeatureTable(document)
        self.table.list.ticked.connect(self._edits.tick)
        self.table.removed.connect(self._edits.remove)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_context_menu)
        self._edits.lengthened.connect(self.table.scrollToBottom)
        self._tools = TermTools(document, self.table, self._more.fill)
        self._tools.built.connect(self._edits.add)
        self._tools.polynomial_chosen.connect(self._edits.add_polynomial)
        self._tools.complained.connect(self._complain)
        self._formula = FormulaBox(document)
        self._formula.entered.connect(self._read_formula)
        self._complaint = text_label(role="warning", wrap=True)
        self._scaling = self._scaling_choice()
        self._intercept = QCheckBox(tr("Intercept θ₀"))
        self._intercept.setToolTip(
            tooltip(tr("Without it the fit passes through zero, and nothing is centred."))
        )
        self._intercept.clicked.connect(lambda on: document.edit(tr("Switch the intercept"), intercept=on))
        self._fill = QCheckBox(tr("Fill gaps"))
        self._fill.setToolTip(
            tooltip(tr("Keeps a row with an empty cell, which takes the median and is marked as missing."))
        )
        self._fill.clicked.connect(self._edits.fill_gaps)
        scaling_title = text_label(tr("Scaling"))
        for title in (titles := (scaling_title, self._weights.title)):
            title.setMinimumWidth(max(each.sizeHint().width() for each in titles))
        self.setLayout(
            column(
                self._target,
                self.table,
                self._tools,
                self._formula,
                self._complaint,
                row(scaling_title, self._scaling, grows=self._scaling),
                self._weights,
                row(self._intercept, None, self._fill),
                margin=10,
                grows=self.table,
            )
        )
        document.changed.connect(self._show)
        document.table_changed.connect(self._show)
        document.window_changed.connect(self._weights.refresh)
        document.fitter.analysed.connect(self._show_gaps)
        self._show()

    def _scaling_choice(self) -> Choice[Scaling]:
        scalings = [
            (tr("Standard: (x − μ) / s"), Scaling.STANDARD),
            (tr("Mean: (x − μ) / range"), Scaling.MEAN),
            (tr("Range: x / range"), Scaling.RANGE),
            (tr("None: x"), Scaling.NONE),
        ]
        choice = Choice(tr("Scaling"), scalings, characters=6)
        choice.setToolTip(tooltip(tr("Features of similar size let gradient descent take fewer steps.")))
        choice.chosen.connect(lambda scaling: self._document.edit(tr("Change the scaling"), scaling=scaling))
        return choice

    def fill_menu(self, menu: QMenu) -> None:
        tools = menu.addMenu(tr("Add a &feature"))
        for text, name, fill in self._tools.tools:
            add_action(tools, name, partial(self._tools.use, text, fill))
        add_action(menu, tr("Type a f&ormula"), self._formula.setFocus, "Ctrl+L")
        gaps = add_action(menu, tr("Fill gaps"), lambda: self._edits.fill_gaps(not self._fill.isChecked()))
        gaps.setCheckable(True)
        gaps.setChecked(self._fill.isChecked())
        self._fill.toggled.connect(gaps.setChecked)
        add_action(menu, tr("Weights…"), self._weights.ask)

    def _show(self) -> None:
        settings = self._document.settings
        self._target.refresh()
        self._weights.refresh()
        self._scaling.show_value(settings.scaling)
        # The levels of an absorbed category add up to an intercept.
        self._intercept.setChecked(settings.spec.intercept or bool(settings.spec.absorbed))
        self._intercept.setEnabled(not settings.spec.absorbed)
        self._show_gaps()
        self._complain("")

    def _show_gaps(self) -> None:
        """The tick shows only where there are gaps to fill. The menu always has it."""
        analysis, is_on = self._document.fitter.latest, self._document.settings.spec.gaps is Gaps.FILL
        self._fill.setChecked(is_on)
        has_gaps = analysis is not None and any(gap.can_be_filled for gap in analysis.used_rows.gaps)
        self._fill.setVisible(is_on or has_gaps)

    def _complain(self, text: str) -> None:
        show_text(self._complaint, text)

    def _show_refusal(self, text: str) -> None:
        self._show()
        self._complain(text)

    def _read_formula(self, text: str) -> None:
        columns = self._document.table.by_name
        try:
            addends = parse_addends(text, columns)
        except Refusal as refusal:
            self._complain(words(refusal.message))
            return
        if len(addends) == 1:
            self._enter(self._edits.add, addends)
            return
        menu, count = passing_menu(self), len(addends)
        for name, edit, terms in (
            (tr("Add {count} features", count=count), self._edits.add, addends),
            (tr("Use only these {count}", count=count), self._edits.use_only, addends),
            (tr("Add their sum as one feature"), self._edits.add, [parse_term(text, columns)]),
        ):
            add_action(menu, name, partial(self._enter, edit, terms))
        menu.popup(self._formula.mapToGlobal(self._formula.rect().bottomLeft()))
        menu.setActiveAction(menu.actions()[0])

    def _enter(self, edit: Callable[[list[Term]], bool], terms: list[Term]) -> None:
        if edit(terms):
            self._formula.setText("")

    def _show_context_menu(self, point: QPoint) -> None:
        if not (terms := self.table.selected_terms):
            return
        menu = passing_menu(self)
        add_action(menu, tr("Switch on"), partial(self._edits.tick, terms, True))
        add_action(menu, tr("Switch off"), partial(self._edits.tick, terms, False))
        add_action(menu, tr("Switch off all others"), partial(self._edits.use_only, terms))
        add_action(menu, tr("Remove"), partial(self._edits.remove, terms))
        if len(terms) == 1 and is_numeric(terms[0], self._document.table):
            add_action(menu, tr("Make it the target"), partial(self._edits.set_target, terms[0]))
        menu.addSeparator()
        self._more.fill(menu, terms)
        menu.popup(self.table.viewport().mapToGlobal(point))
