"""A short list of checks. The chosen one shows its verdict, its remedies and its plot."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QFrame, QLayout, QListWidget, QListWidgetItem, QSizePolicy

from gui.base.text import literal, text_label, tooltip
from gui.base.theme import colours, font, icon, scaled
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.widgets.controls import MARGIN, button, column, row
from gui.widgets.scatter.guides import present_with_guides
from gui.widgets.scatter.scatter_view import ScatterView
from model.analysis import Analysis
from model.fit.checks.check import Check, Status
from model.fit.checks.checklist import Checklist, run_checks
from model.views.residuals import picture_of

MOST_REMEDIES = 2


class ChecksView(ScatterView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, tr("Checks"))
        self._checked: tuple[object, Checklist] | None = None
        self._check: Check | None = None
        # Empty shows the first that failed.
        self._chosen = self.keep("checks.shown", "")
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Checks"))
        self.list.setFont(font())
        self.list.setFrameShape(QFrame.Shape.NoFrame)
        self.list.setSpacing(3)
        self.list.setIconSize(QSize(scaled(16), scaled(16)))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._choose)
        self.verdict = text_label(wrap=True)
        self.verdict.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.verdict.setContentsMargins(MARGIN, 8, MARGIN, 0)
        self.remedies = [
            button("", partial(self._accept, place), role="link" if place else "")
            for place in range(MOST_REMEDIES)
        ]
        for remedy in self.remedies:
            remedy.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            remedy.setMinimumWidth(scaled(60))
            remedy.hide()
        self.lay_out(self.remedies)

    def set_content(self, layout: QLayout) -> None:
        detail = column(self.verdict, layout, grows=layout)
        detail.setSpacing(0)
        whole = row(self.list, detail, grows=detail)
        whole.setContentsMargins(4, 4, 0, 0)
        whole.setSpacing(0)
        super().set_content(whole)

    def inputs(self, analysis: Analysis) -> object:
        # A remedy lists every term, those switched off too.
        return analysis.fit, analysis.settings.errors, analysis.settings.spec, analysis.settings.searched

    def refresh(self, analysis: Analysis) -> None:
        inputs, statistics = self.inputs(analysis), analysis.statistics
        if self._checked and self._checked[0] == inputs:
            self._show(analysis, self._checked[1])
            return
        self._checked = self._check = None
        self.compute(
            lambda run: run_checks(statistics, analysis.settings, run.progress), partial(self._show, analysis)
        )

    def _show(self, analysis: Analysis, checklist: Checklist) -> None:
        self._checked, checks = (self.inputs(analysis), checklist), checklist.checks
        chosen = (check for check in checks if check.key == self._chosen.value)
        self._check = check = next(chosen, [*checklist.failed, *checks][0])
        with QSignalBlocker(self.list):
            for place, each in enumerate(checks):
                if place == self.list.count():
                    self.list.addItem("")
                _describe(self.list.item(place), each)
            self.list.setCurrentRow(checks.index(check))
        self.list.setFixedWidth(self.list.sizeHintForColumn(0) + 14)
        self.verdict.setText(words(check.verdict))
        for place, remedy in enumerate(self.remedies):
            remedy.setVisible(place < len(check.verdict.offers))
            if place < len(check.verdict.offers):
                text = words(check.verdict.offers[place].label)
                remedy.setText(literal(text))
                remedy.setToolTip(tooltip(text))
        self.plot.name = words(check.title)
        fit, subject = analysis.require_fit(), (analysis.sample, check.picture, check.terms)
        self.draw(
            lambda run: picture_of(check, fit, run.progress), partial(present_with_guides, self.plot, subject)
        )

    def _choose(self, place: int) -> None:
        if self._checked and place >= 0:
            self._chosen.set(self._checked[1].checks[place].key)

    def _accept(self, place: int) -> None:
        # A remedy is made for the settings that it was worked out from.
        if (check := self._check) and not self.document.fitter.runner.is_busy:
            self.document.accept(check.verdict.offers[place])
            # Stays on this check, to show what the remedy did.
            self._chosen.set(check.key)


def _describe(item: QListWidgetItem, check: Check) -> None:
    sign, colour, outcome = {
        Status.PASSED: ("good", colours().good, tr("passed")),
        Status.FAILED: ("warning", colours().warning, tr("needs attention")),
        Status.HANDLED: ("info", colours().good, tr("allowed for")),
        Status.NOT_APPLICABLE: ("info", colours().muted, tr("does not apply")),
    }[check.status]
    item.setText(words(check.title))
    item.setIcon(icon(sign, colour))
    item.setToolTip(tooltip(words(check.verdict)))
    item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, outcome)
