"""Writes an export without holding up the window."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from gui.base.runner import Run
from gui.base.translation import translate
from gui.state.document import Document
from gui.state.exporting import announce_export, sources_of, start_export
from gui.state.snapshot import Snapshot
from gui.widgets.clipboard import decimal_mark
from model.export.files import export
from model.export.outcome import Part


def write_export(document: Document, path: Path, parts: Sequence[Part]) -> None:
    if path.suffix.lower() in (".html", ".pdf"):
        from gui.actions.export.report import write_report

        write_report(document, path)
        return
    snapshot, sources, decimal = Snapshot(document), sources_of(document), decimal_mark()

    def work(run: Run) -> list[Path]:
        outcome = snapshot.validated(run) if Part.STATISTICS in parts else snapshot.outcome(run)
        return export(path, outcome, parts, sources, translate, run.progress, decimal)

    start_export(document, path).last_step(work, partial(announce_export, document))
