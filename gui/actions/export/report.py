"""The report, with plots drawn afresh: light, of one size, and without the window's zoom or selection."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer

from gui.actions.export.pdf import pdf_bytes, text_size
from gui.actions.export.snapshot import Snapshot
from gui.base.preferences import recall
from gui.base.runner import Run, Runner
from gui.base.theme import on_paper
from gui.base.translation import chosen_language, translate
from gui.panes.descent.cost import CostView
from gui.panes.fit_plot.pane import FitView
from gui.panes.residuals.pane import ResidualsView
from gui.state.document import Document
from gui.state.exporting import announce_export, sources_of, start_export
from gui.state.job import Job
from gui.widgets.plots.images import png_bytes, trace
from gui.widgets.plots.tracing import Tracing
from gui.widgets.scatter.scatter_view import ScatterView
from model.base.atomic import replacing
from model.export.outcome import Outcome
from model.export.report import Picture, report_html
from model.settings.project import Project
from model.views.residuals import actual_against_predicted, normal_quantiles

PLOT_SIZE = (720, 262)
# A plot finds the room for its labels only as it is drawn, so it takes a few rounds to come to rest.
ROUNDS = 2
ROUND_MS = 10

# The title, the image and the note under it.
Images = list[tuple[str, Tracing, str]]


def write_report(document: Document, path: Path) -> None:
    job, snapshot, sources = start_export(document, path), Snapshot(document), sources_of(document)
    language = chosen_language(recall("language")).replace("_", "-")
    width = int(text_size().width()) if path.suffix.lower() == ".pdf" else None

    def write(outcome: Outcome, images: Images) -> None:
        def work(run: Run) -> list[Path]:
            pictures = [Picture(title, png_bytes(image), note) for title, image, note in images]
            page = report_html(outcome, pictures, translate, language, width)
            content = pdf_bytes(page, run.progress) if width else page.encode(errors="replace")
            with replacing(path, sources) as file:
                file.write(content)
            return [path]

        job.last_step(work, partial(announce_export, document))

    job.step(
        snapshot.validated,
        lambda found: _Studio(document, job, snapshot.project, found, partial(write, found)),
    )


class _Studio(QObject):
    """Shows each view off the screen in turn, on a document of its own that nobody edits."""

    def __init__(
        self, original: Document, job: Job, project: Project, outcome: Outcome, done: Callable[[Images], None]
    ) -> None:
        # Not under the original, whose views would take this one's shared state for their own.
        super().__init__(original.parent())
        self._job, self._done = job, done
        self._makers: list[Callable[[Document], ScatterView | CostView]] = [
            FitView,
            partial(ResidualsView.showing, actual_against_predicted),
            ResidualsView,
            partial(ResidualsView.showing, normal_quantiles),
            CostView,
        ]
        self._images: Images = []
        self._view: ScatterView | CostView | None = None
        self._rounds = 0
        self._document = document = Document(self)
        document.project = Project(project.table, outcome.analysis.settings)
        document.table, document.fitter.latest = outcome.analysis.table, outcome.analysis
        self._timer = QTimer(self, interval=ROUND_MS)
        self._timer.timeout.connect(self._advance)
        self._timer.start()
        job.ended.connect(self._close)

    def _advance(self) -> None:
        try:
            self._take_step()
        except Exception:
            self._job.end()
            raise

    def _take_step(self) -> None:
        view = self._view
        if view is None and not self._makers:
            self._timer.stop()
            self._done(self._images)
        elif view is None:
            with on_paper():
                view = self._makers.pop(0)(self._document)
            view.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
            view.plot.setFixedSize(*PLOT_SIZE)
            view.show()
            self._view, self._rounds = view, 0
        elif view.is_settled and self._rounds < ROUNDS:
            self._rounds += 1
            view.plot.canvas.grab()
        elif view.is_settled:
            if view.plot.isVisible():
                note = view.note.text() if isinstance(view, ScatterView) else ""
                self._images.append((view.plot.name, trace([view.plot]), note))
            self._put_away()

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
