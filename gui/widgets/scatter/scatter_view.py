"""What the Fit and Residuals panes share: controls, a scatter, a note, and a way to exclude rows."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListView, QWidget

from gui.base.runner import Run
from gui.base.text import literal, text_label, tooltip
from gui.base.theme import font
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.widgets.controls import MARGIN, Choice, button, column, row
from gui.widgets.scatter.scatter_plot import ScatterPlot
from gui.widgets.view import View
from model.base.messages import Message

T = TypeVar("T")

NARROWEST_CHOICE = 80


class Noted(Protocol):
    @property
    def notes(self) -> Sequence[Message]: ...


class ColumnChoice(Choice[str | None]):
    """Stays quick with 20,000 columns."""

    def __init__(self, name: str, tip: str) -> None:
        super().__init__(name, characters=9)
        self._offered: list[tuple[str, str | None]] = []
        self.setToolTip(tooltip(tip))
        if isinstance(listing := self.view(), QListView):
            listing.setUniformItemSizes(True)

    def offer_columns(self, options: list[tuple[str, str | None]]) -> None:
        if options != self._offered:
            self._offered = options
            self.offer(options)


class ScatterView(View):
    def __init__(self, document: Document, name: str) -> None:
        super().__init__(document)
        self.plot = ScatterPlot(name, document)
        self.note = text_label(role="muted", wrap=True)
        self.note.setFont(font(0.9))
        self._tip = tr("Click or drag to select rows, with Ctrl to add. Scroll to zoom; arrow keys pan.")
        self.note.setToolTip(tooltip(self._tip))
        self.plot.canvas.setAccessibleDescription(self._tip)
        self._why_empty = text_label(role="muted", wrap=True)
        self._why_empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._why_empty.setMargin(24)
        self._exclude = button(
            "", self._exclude_rows, tr("Leave the selected rows out of the fit. You can undo it.")
        )
        for each in (self._why_empty, self._exclude):
            each.hide()
        self.plot.changed.connect(self._follow_plot)

    def lay_out(self, controls: Sequence[QWidget], other_plot: QWidget | None = None) -> None:
        """`other_plot` can take the place of the scatter."""
        self._plots = [self.plot, *([other_plot] if other_plot else ())]
        for control in controls:
            if isinstance(control, Choice):
                control.setMinimumWidth(NARROWEST_CHOICE)
        top = row(*controls, None, self._exclude)
        # The plot must not jump when the button appears.
        top.addStrut(self._exclude.sizeHint().height())
        layout = column(top, *self._plots, self._why_empty, self.note, margin=MARGIN)
        for each in (*self._plots, self._why_empty):
            layout.setStretchFactor(each, 1)
        layout.setSpacing(2)
        self.set_content(layout)
        self._show_plot(self.plot)

    @property
    def is_settled(self) -> bool:
        return super().is_settled and not self.plot.is_busy

    def draw(self, work: Callable[[Run], T], done: Callable[[T], Noted], plot: QWidget | None = None) -> None:
        """As `compute`, but a refusal leaves the controls within reach."""
        table = self.document.table

        def show(outcome: T) -> None:
            self.plot.table = table
            self._show_plot(plot or self.plot)
            self.note.setText(" ".join(words(note) for note in done(outcome).notes) or self._tip)

        self.runner.start(work, show, self._explain)

    def choose_again(self, _: object) -> None:
        self.update_view()

    def _explain(self, reason: Message) -> None:
        self._why_empty.setText(words(reason))
        self._show_plot(None)
        self._follow_plot()

    def _show_plot(self, shown: QWidget | None) -> None:
        self._why_empty.setHidden(shown is not None)
        self.note.setHidden(shown is None)
        for plot in self._plots:
            plot.setHidden(plot is not shown)

    def _follow_plot(self) -> None:
        count, is_shown = len(self.plot.selected_rows), not self.plot.isHidden()
        text = tr("Exclude the selected row") if count == 1 else tr("Exclude {count:,} rows", count=count)
        self._exclude.setText(literal(text))
        self._exclude.setVisible(is_shown and count > 0)
        if self.is_settled:
            self.follow_work()

    def _exclude_rows(self) -> None:
        self.plot.canvas.setFocus()
        self.document.exclude(self.plot.selected_rows)
