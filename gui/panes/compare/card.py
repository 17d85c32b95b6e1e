"""One model in the comparison: its name and features above, its figures below."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QLineEdit, QSizePolicy

from gui.base.text import ElidedLabel, one_line, show_text, text_label, tooltip
from gui.base.theme import colours, font
from gui.base.translation import tr, words
from gui.widgets.controls import MARGIN, button, column, icon_button, row
from model.base.figures import criterion_figure, figure, p_figure, r_squared_figure
from model.base.messages import Message
from model.selection.comparison import Criterion, Standing
from model.selection.scorecards import Scorecard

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
        ("F", tr("Tests this model against the current one, where one has all the features of the other.")),
        ("p", tr("How likely so large an F is if the extra features do nothing.")),
    ]


def figures_of(standing: Standing) -> list[Criterion]:
    rows = Criterion(standing.card.rows)
    return [rows, standing.r_squared, standing.validated, standing.aic, standing.f, standing.p]


def features_text(card: Scorecard, most: int | None = None) -> str:
    names = ", ".join(card.terms[:most]) + (", …" if most and len(card.terms) > most else "")
    parts = [names or tr("No features")]
    if not card.identity.intercept:
        parts.append(tr("no intercept"))
    if card.ridge:
        parts.append(f"λ = {figure(card.ridge)}")
    return " · ".join(parts)


def figure_row(labels: Sequence[QLabel]) -> QHBoxLayout:
    """Equal columns, so that every card's figures line up under the headings."""
    layout = row()
    layout.setSpacing(0)
    for label in labels:
        label.setAlignment(Qt.AlignmentFlag.AlignRight)
        label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout.addWidget(label, 1)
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
        for label, (heading, _) in zip(self.figures, headings(), strict=True):
            label.setAccessibleDescription(heading)
        self.remark = text_label(role="warning", wrap=True)
        self.remark.setContentsMargins(8, 0, 0, 0)
        layout = column(top, figure_row(self.figures), self.remark)
        layout.setContentsMargins(2, 4, MARGIN, 7)
        layout.setSpacing(2)
        self.setLayout(layout)

    def show_name(self, name: str) -> None:
        if not self.name.isModified():
            self.name.setText(one_line(name))
            self.name.setCursorPosition(0)
        width = self.name.fontMetrics().horizontalAdvance(name) + 22
        self.name.setFixedWidth(min(max(width, NAME_WIDTHS[0]), NAME_WIDTHS[1]))
        self.name.setToolTip(tooltip(f"{name}\n{tr('Click to rename.')}"))
        self.name.setAccessibleName(tr("Name of {name}", name=name))
        self._restore.setAccessibleName(tr("Restore {name}", name=name))
        self._remove.setAccessibleName(tr("Remove {term}", term=name))

    def show_standing(self, standing: Standing | Message | None) -> None:
        """A message says why there is no model. None is for one that is being fitted."""
        for label in self.figures:
            label.setVisible(isinstance(standing, Standing))
        if not isinstance(standing, Standing):
            self.features.setText("" if standing else tr("Working…"))
            self._say(standing)
            return
        self.features.setText(features_text(standing.card, TERMS_NAMED))
        self._say(standing.note)
        formats = (_count, r_squared_figure, figure, criterion_figure, figure, p_figure)
        for label, each, text in zip(self.figures, figures_of(standing), formats, strict=True):
            label.setText(text(each.value))
            label.setFont(font(bold=each.is_best))
            is_muted = math.isnan(each.value) or (standing.note and each.remark is standing.note)
            colour = colours().good if each.is_best else colours().muted if is_muted else colours().text
            if label.styleSheet() != (sheet := f"QLabel {{ color: {colour}; }}"):
                label.setStyleSheet(sheet)
            tip = (
                tr("The best of these models.") if each.is_best else words(each.remark) if each.remark else ""
            )
            label.setToolTip(tooltip(tip))

    def _say(self, remark: Message | None) -> None:
        show_text(self.remark, words(remark) if remark else "")

    def _rename(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            self.renamed.emit(one_line(self.name.text()))


def _count(value: float) -> str:
    return f"{value:,.0f}"
