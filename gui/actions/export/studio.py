"""Draws the report's plots afresh, off the screen: light, of one size, and without a selection."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QWidget

from gui.actions.export.figures import Figure
from gui.base.runner import Runner
from gui.base.theme import on_paper
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.state.exporting import Paper
from gui.state.job import Job
from gui.widgets.plots.images import trace, trace_extent
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.tracing import Tracing
from gui.widgets.view import View
from model.export.outcome import Outcome
from model.export.report.facts import plot_settings

WIDTH = 720
# A plot finds the room for its labels only as it is drawn, so it takes a few rounds to come to rest.
ROUNDS = 2
ROUND_MS = 10

W = TypeVar("W", bound=QWidget)


@dataclass(frozen=True)
class Drawing:
    title: str
    settings: str
    tracing: Tracing
    note: str


class Studio(QObject):
    """Shows each view in turn, on a document of its own that nobody edits."""

    def __init__(
        self,
        original: Document,
        job: Job,
        outcome: Outcome,
        waiting: list[Figure],
        done: Callable[[list[Drawing]], None],
    ) -> None:
        # Not under the original, whose views would take this one's shared state for their own.
        super().__init__(original.parent())
        self._job, self._done, self._waiting, self._analysis = job, done, waiting, outcome.analysis
        self._drawings: dict[tuple[str, str], Drawing] = {}
        self._view: QWidget | None = None
        self._rounds = 0
        self._document = document = Document(self)
        assert outcome.project
        document.project = replace(outcome.project, settings=outcome.analysis.settings)
        document.table, document.fitter.latest = outcome.analysis.table, outcome.analysis
        document.fitter.validation, document.fitter.test = outcome.validation, outcome.test
        Paper(document)
        self._timer = QTimer(self, interval=ROUND_MS)
        self._timer.timeout.connect(self._advance)
        self._timer.start()
        job.ended.connect(self._close)

    def _advance(self) -> None:
        if self._job.is_over:
            # Whoever heard of that first may have opened a dialog, which holds up `_close`.
            return
        try:
            # A view makes some of its pens only as its results arrive, or as it is drawn.
            with on_paper():
                self._take_step()
        except Exception:
            self._job.end()
            raise

    def _take_step(self) -> None:
        view = self._view
        if view is None and not self._waiting:
            self._timer.stop()
            self._done(list(self._drawings.values()))
        elif view is None:
            self._document.iteration = self._waiting[0].iteration
            self._view, self._rounds = self._waiting[0].make(self._document), 0
            self._view.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
            self._view.show()
        elif self._is_busy(view):
            self._rounds = 0
        elif self._rounds < ROUNDS:
            self._rounds += 1
            self._pose(view, self._waiting[0])
        else:
            self._draw(view)
            self._waiting.pop(0)
            self._put_away()

    def _is_busy(self, view: QWidget) -> bool:
        runners = [*view.findChildren(Runner), *self._document.findChildren(Runner)]
        return any(runner.is_busy for runner in runners) or not all(
            each.is_settled for each in _parts(view, View)
        )

    def _pose(self, view: QWidget, figure: Figure) -> None:
        """Sizes the view so that its plots together have the size that the page gives them."""
        if not (plots := _parts(view, Plot)):
            return
        extent = trace_extent(plots)
        view.resize(view.width() + WIDTH - extent.width(), view.height() + figure.height - extent.height())
        for plot in plots:
            if zoom := dict(figure.zooms).get(plot.name):
                plot.item.setRange(zoom, padding=0)
            plot.canvas.grab()

    def _draw(self, view: QWidget) -> None:
        if not (plots := _parts(view, Plot)):
            return
        title = plots[0].name
        settings = "; ".join(self._settings(view, title))
        # What a pane says beside its plot is the caption, unless it only says how to use the mouse.
        texts = [each.text() for each in _parts(view, QLabel) if each.wordWrap()]
        note = " ".join(text for text in texts if text != plots[0].canvas.accessibleDescription())
        self._drawings.setdefault((title, settings), Drawing(title, settings, trace(plots), note))

    def _settings(self, view: QWidget, title: str) -> Iterator[str]:
        for choice in _parts(view, QComboBox):
            if choice.currentText() and not choice.currentText().startswith(title):
                yield f"{choice.accessibleName()}: {choice.currentText()}"
        yield from (box.text().replace("&&", "&") for box in _parts(view, QCheckBox) if box.isChecked())
        is_of_descent = any(each.needs_descent for each in _parts(view, View))
        for text in plot_settings(self._analysis, is_of_descent):
            yield text if isinstance(text, str) else words(text)
        if self._document.iteration is not None:
            yield tr("at step {step:,}", step=self._document.iteration)

    def _put_away(self) -> None:
        if self._view:
            self._view.hide()
            Runner.stop_all(self._view)
            self._view.deleteLater()
            self._view = None

    def _close(self) -> None:
        self._timer.stop()
        self._put_away()
        Runner.stop_all(self)
        self.deleteLater()


def _parts(view: QWidget, kind: type[W]) -> list[W]:
    """The widgets of this kind that the view shows, itself among them."""
    return [each for each in (view, *view.findChildren(kind)) if isinstance(each, kind) and each.isVisible()]
