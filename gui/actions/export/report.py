"""The report, with what only the window can add: the plots and the working."""

import re
from functools import partial
from pathlib import Path

from gui.actions.export.figures import report_figures
from gui.actions.export.pdf import pdf_bytes, text_size
from gui.actions.export.studio import Drawing, Studio
from gui.base.preferences import recall
from gui.base.runner import Run
from gui.base.theme import on_paper
from gui.base.translation import chosen_language, translate
from gui.panes.working.page import page
from gui.panes.working.typesetting import style_sheet
from gui.state.arrangement import Arrangement, Pane
from gui.state.document import Document
from gui.state.exporting import WORKING_IN_REPORT, announce_export, sources_of, start_export
from gui.state.snapshot import Snapshot
from gui.widgets.plots.images import png_bytes
from model.base.atomic import replacing
from model.export.outcome import Outcome
from model.export.report.page import Picture
from model.export.report.report import Extras, report_html
from model.views.working import work_out


def write_report(document: Document, path: Path) -> None:
    job, snapshot, sources = start_export(document, path), Snapshot(document), sources_of(document)
    language = chosen_language(recall("language")).replace("_", "-")
    width = int(text_size().width()) if path.suffix.lower() == ".pdf" else None
    views, style = report_figures(document), _working_style() if _wants_working(document) else ""
    iteration = document.iteration

    def write(outcome: Outcome, drawings: list[Drawing]) -> None:
        def work(run: Run) -> list[Path]:
            pictures = [Picture(d.title, png_bytes(d.tracing), d.note, d.settings) for d in drawings]
            extras = Extras(pictures, page(work_out(outcome.analysis, iteration)) if style else "", style)
            markup = report_html(outcome, extras, translate, language, width, run.progress)
            content = pdf_bytes(markup, run.progress) if width else markup.encode(errors="replace")
            with replacing(path, sources) as file:
                file.write(content)
            return [path]

        job.last_step(work, partial(announce_export, document))

    job.step(snapshot.told, lambda found: Studio(document, job, found, views, partial(write, found)))


def _wants_working(document: Document) -> bool:
    is_on_show = Pane.WORKING in Arrangement.of(document).panes.values()
    return is_on_show or document.window.choice(WORKING_IN_REPORT) is True


def _working_style() -> str:
    """The Working pane's style, kept to its own section."""
    with on_paper():
        return re.sub(r"(?m)^\s*(?=\S.*\{)", ".working ", style_sheet())
