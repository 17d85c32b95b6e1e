"""Writes an export without holding up the window."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from gui.actions.export.snapshot import Snapshot
from gui.base.runner import Run
from gui.base.translation import tr, translate
from gui.state.document import Document
from gui.state.job import Job
from gui.state.predict_memory import Memory
from model.base.atomic import Sources
from model.export.files import export
from model.export.outcome import Outcome, Part


def sources_of(document: Document) -> Sources:
    predicted = Memory.of(document).file
    return [document.path, document.project.table.source, predicted.path if predicted else None]


def start_export(document: Document, path: Path) -> Job:
    return Job(document, tr("Exporting “{name}”…", name=path.name))


def announce_export(document: Document, paths: Sequence[Path]) -> None:
    document.announced.emit(tr("Exported {names}.", names=[f"“{path.name}”" for path in paths]))


def write_export(document: Document, path: Path, parts: Sequence[Part]) -> None:
    if path.suffix.lower() in (".html", ".pdf"):
        from gui.actions.export.report import write_report

        write_report(document, path)
        return
    snapshot, sources = Snapshot(document), sources_of(document)

    def work(run: Run) -> list[Path]:
        outcome = snapshot.validated(run) if Part.STATISTICS in parts else Outcome(snapshot.analysis(run))
        return export(path, outcome, parts, sources, translate, run.progress)

    start_export(document, path).last_step(work, partial(announce_export, document))
