"""The prediction for one case, with its intervals and whatever must be said about it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from gui.base.text import ElidedLabel, show_text, text_label, tooltip
from gui.base.theme import colours, font, icon
from gui.base.translation import tr, words
from gui.panes.predict.wording import confidence_tip, intervals_note, prediction_tip
from gui.widgets.controls import MARGIN, column, restyle, row
from model.base.figures import BLANK
from model.features.spelling import label
from model.fit.prediction import Estimates
from model.views.predict.case import Case
from model.views.predict.precision import writer

# The case's row among its predictions.
ONLY = 0


class Answer(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._target, self._meaning = ElidedLabel(role="muted"), ElidedLabel(role="muted")
        self._main = _Figures(
            1.9, tr("Prediction"), tr("95% prediction interval"), tr("95% confidence interval")
        )
        self._original = _Figures(
            1.4,
            tr("Prediction in original units"),
            tr("95% prediction interval in original units"),
            tr("95% confidence interval in original units"),
        )
        self._headings = [ElidedLabel(each.accessibleName(), "muted") for each in self._main.labels[1:]]
        for heading, tip in zip(self._headings, (prediction_tip(), confidence_tip()), strict=True):
            heading.setToolTip(tooltip(tip))
        self._about_intervals = text_label(role="muted", wrap=True)
        self._no_intervals = text_label(role="muted", wrap=True)
        grid = QGridLayout()
        grid.setHorizontalSpacing(MARGIN)
        grid.setVerticalSpacing(0)
        for line, labels in (
            (0, [self._target, *self._headings]),
            (1, self._main.labels),
            (3, self._original.labels),
        ):
            for place, each in enumerate(labels):
                grid.addWidget(each, line, place)
                grid.setColumnStretch(place, 1)
        grid.addWidget(self._no_intervals, 0, 1, 2, 2)
        grid.addWidget(self._meaning, 2, 0, 1, 3)
        self._sign, self._remark = QLabel(), text_label(role="warning", wrap=True)
        self._signs = {
            role: icon(name, colour).pixmap(16, 16)
            for role, name, colour in (
                ("warning", "warning", colours().warning),
                ("muted", "good", colours().good),
            )
        }
        # The line keeps its room, so that a slider does not move under the pointer when a warning comes.
        self._remark.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        layout = column(grid, self._about_intervals, row(self._sign, self._remark, grows=self._remark))
        layout.setSpacing(0)
        layout.setContentsMargins(MARGIN, 2, MARGIN, 0)
        self.setLayout(layout)
        # A long number must not push the pane wider in the middle of a drag.
        self.setMinimumWidth(1)
        self.show_waiting()

    def show_waiting(self) -> None:
        """The figures on show are not those of the inputs on show."""
        for figures in (self._main, self._original):
            for each in figures.labels:
                each.setText("…")
        self._remark_on("")

    def show_case(self, case: Case) -> None:
        fit, predictions = case.fit, case.predictions
        self._target.setText(tr("Predicted {target}", target=label(fit.design.target)))
        self._main.show(predictions, writer(fit, predictions))
        excuse, note = not predictions.has_mean_intervals, intervals_note(predictions)
        show_text(self._no_intervals, note if excuse else "")
        show_text(self._about_intervals, "" if excuse else note)
        for each in (*self._headings, *self._main.labels[1:]):
            each.setVisible(not excuse)
        original, meaning = predictions.original, predictions.original_label
        for place, each in enumerate((self._meaning, *self._original.labels)):
            each.setVisible(bool(original) and (place < 2 or not excuse))
        if original and meaning:
            self._meaning.setText(words(meaning))
            self._original.show(original, writer(fit, original, is_original=True))
        if case.faults:
            self._remark_on(words(next(iter(case.faults.values()))))
        elif reason := predictions.reasons[ONLY]:
            self._remark_on(tr("No prediction: {reason}.", reason=reason))
        elif reason := predictions.extrapolation[ONLY]:
            self._remark_on(tr("This is an extrapolation: {reason}.", reason=reason))
        elif guess := predictions.guesses[ONLY]:
            self._remark_on(tr("This rests on a guess: {reason}.", reason=guess))
        elif beyond := case.beyond_targets:
            self._remark_on(words(beyond))
        else:
            within = tr("Every input is within the range of the training rows.")
            self._remark_on(within if case.values else "", "muted")

    def _remark_on(self, text: str, role: str = "warning") -> None:
        restyle(self._remark, "role", role)
        self._sign.setPixmap(self._signs[role])
        self._remark.setText(text)
        self._remark.setToolTip(tooltip(text))
        self._sign.setVisible(bool(text))


class _Figures:
    """A value, its prediction interval and its confidence interval."""

    def __init__(self, scale: float, *names: str) -> None:
        self.labels = [text_label(wrap=place > 0) for place in range(len(names))]
        for place, (each, name) in enumerate(zip(self.labels, names, strict=True)):
            each.setAccessibleName(name)
            each.setFont(font() if place else font(scale, bold=True))
            each.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

    def show(self, estimates: Estimates, write: Callable[[float], str]) -> None:
        value, wide, narrow = self.labels
        value.setText(write(estimates.value[ONLY]))
        for each, ends, tip in (
            (wide, (estimates.low, estimates.high), prediction_tip()),
            (narrow, (estimates.mean_low, estimates.mean_high), confidence_tip()),
        ):
            low, high = (write(end[ONLY]) for end in ends)
            each.setText(BLANK if BLANK in (low, high) else tr("{low} to {high}", low=low, high=high))
            each.setToolTip(tooltip(f"{each.text()}\n{tip}"))
