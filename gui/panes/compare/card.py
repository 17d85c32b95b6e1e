"""One model in the comparison: its name and features above, its figures below."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QLineEdit, QSizePolicy

from gui.base.text import ElidedLabel, one_line, show_text, text_label, tooltip
from gui.base.theme import colours, font, scaled
from gui.base.translation import tr, words
from gui.widgets.controls import MARGIN, button, column, icon_button, row
from model.base.figures import figure
from model.base.messages import Message
from model.features.spelling import label
from model.fit.quantities import AIC, R_SQUARED, ROWS
from model.fit.significance import FTest
from model.selection.comparison import Criterion, Standing
from model.selection.scorecards import Scorecard
from model.settings.settings import Solver

TERMS_NAMED = 40
NAME_WIDTHS = (60, 170)
LONGEST_NAME = 200


def headings() -> list[tuple[str, str]]:
    """Each figure's title and tooltip."""
    return [
        (tr("Rows"), tr("How many rows the model was fitted on.")),
        ("R²", tr("The share of the target's variation that the model explains on its own rows.")),
        (tr("Validated"), tr("RMSE on held-out rows, by the present validation scheme. Lower is better.")),
        ("AIC", tr("Weighs the fit against the number of features. Lower is better.")),
    ]


def figures_of(standing: Standing) -> list[Criterion]:
    return [Criterion(standing.card.rows), standing.r_squared, standing.validated, standing.aic]


def features_text(card: Scorecard, choices: Sequence[Message], most: int | None = None) -> str:
    """The settings that tell it from the others come first, where a narrow card cannot cut them off."""
    terms = card.design.terms
    names = ", ".join(map(label, terms[:most]))
    if most and len(terms) > most:
        names += ", …"
    return "; ".join([*map(words, choices), names or tr("No features")])


def figure_row(labels: Sequence[QLabel]) -> QHBoxLayout:
    """Equal columns, so that every card's figures line up under the headings."""
    layout = row()
    layout.setSpacing(0)
    for each in labels:
        each.setAlignment(Qt.AlignmentFlag.AlignRight)
        each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout.addWidget(each, 1)
    return layout


class ModelCard(QFrame):
    # For a pin. The current model has only `pinned`.
    restored = Signal()
    renamed = Signal(str)
    removed = Signal()
    pinned = Signal()

    def __init__(self, is_current: bool) -> None:
        super().__init__()
        self.setObjectName("model")
        self.setStyleSheet(
            f"#model {{ border-top: 1px solid {colours().border}; }}"
            "QLineEdit:!focus:!hover { border-color: transparent; background: transparent; }"
        )
        self.features = ElidedLabel(role="muted")
        self.name = QLineEdit(tr("Current model"))
        self.name.setFont(font(bold=True))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.editingFinished.connect(self._rename)
        self._restore = button(tr("Restore"), self.restored.emit, tr("Makes this the current model."), "link")
        self._remove = icon_button("close", tr("Remove"), self.removed.emit)
        if is_current:
            title = text_label(tr("Current model"), "heading")
            title.setContentsMargins(8, 3, 8, 3)
            pin = button(tr("Pin"), self.pinned.emit, tr("Keeps this model to compare with others."), "link")
            top = row(title, self.features, pin, grows=self.features)
        else:
            top = row(self.name, self.features, self._restore, self._remove, grows=self.features)
        self.figures = [text_label() for _ in headings()]
        for each, (heading, _) in zip(self.figures, headings(), strict=True):
            each.setAccessibleDescription(heading)
        self.remark = text_label(role="warning", wrap=True)
        self.detail = text_label(role="muted", wrap=True)
        for each in (self.detail, self.remark):
            each.setContentsMargins(8, 0, 0, 0)
        layout = column(top, figure_row(self.figures), self.detail, self.remark)
        layout.setContentsMargins(2, 4, MARGIN, 7)
        layout.setSpacing(2)
        self.setLayout(layout)

    def show_name(self, name: str) -> None:
        if not self.name.isModified():
            self.name.setText(one_line(name))
            self.name.setCursorPosition(0)
        width = self.name.fontMetrics().horizontalAdvance(name) + 22
        self.name.setFixedWidth(min(max(width, scaled(NAME_WIDTHS[0])), scaled(NAME_WIDTHS[1])))
        self.name.setToolTip(tooltip(f"{name}\n{tr('Click to rename.')}"))
        self.name.setAccessibleName(tr("Name of {name}", name=name))
        self._restore.setAccessibleName(tr("Restore {name}", name=name))
        self._remove.setAccessibleName(tr("Remove {term}", term=name))

    def show_standing(
        self, standing: Standing | Message | None, choices: Sequence[Message], shows_descent: bool
    ) -> None:
        """A message says why there is no model. None is for one that is being fitted."""
        for shown in self.figures:
            shown.setVisible(isinstance(standing, Standing))
        if not isinstance(standing, Standing):
            self.features.setText("; ".join(map(words, choices)) if standing else tr("Working…"))
            show_text(self.detail, "")
            self._say(standing)
            return
        self.features.setText(features_text(standing.card, choices, TERMS_NAMED))
        self._say(standing.note)
        self._show_detail(standing, shows_descent)
        formats: list[Callable[[float], str]] = [ROWS.write, R_SQUARED.write, figure, AIC.write]
        for shown, each, text in zip(self.figures, figures_of(standing), formats, strict=True):
            shown.setText(text(each.value))
            shown.setFont(font(bold=each.is_best))
            is_muted = math.isnan(each.value) or (standing.note and each.remark is standing.note)
            colour = colours().good if each.is_best else colours().muted if is_muted else colours().text
            if shown.styleSheet() != (sheet := f"QLabel {{ color: {colour}; }}"):
                shown.setStyleSheet(sheet)
            tip = (
                tr("The best of these models.") if each.is_best else words(each.remark) if each.remark else ""
            )
            shown.setToolTip(tooltip(tip))

    def _show_detail(self, standing: Standing, shows_descent: bool) -> None:
        lines, test = [], standing.test
        if isinstance(test, FTest):
            lines.append(tr("Against the current model: {test}", test=test.text))
        if shows_descent and standing.card.descent:
            lines.append(words(standing.card.descent))
            if standing.card.settings.solver is Solver.NORMAL:
                lines[-1] += " " + tr("The scores are the normal equation's.")
        show_text(self.detail, "\n".join(lines))
        meaning = tr("A small p means that the larger model's extra features matter.")
        self.setToolTip(tooltip(words(test) if isinstance(test, Message) else meaning if test else ""))

    def _say(self, remark: Message | None) -> None:
        show_text(self.remark, words(remark) if remark else "")

    def _rename(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            self.renamed.emit(one_line(self.name.text()))
