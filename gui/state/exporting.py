"""What every export does before and after its own work."""

from collections.abc import Sequence
from pathlib import Path

from gui.base.translation import tr
from gui.state.document import Document
from gui.state.job import Job
from gui.state.predict_memory import PredictMemory
from gui.state.shared import Shared
from model.base.atomic import Sources

# The key of the window's choice to put the working in reports.
WORKING_IN_REPORT = "report.working"


class Paper(Shared):
    """Only the document that a report's plots are drawn from has one."""


def is_on_paper(document: Document) -> bool:
    """Whether the views are being drawn for a report, where grips and hints about the mouse have no place."""
    return document.findChild(Paper) is not None


def sources_of(document: Document) -> Sources:
    predicted = PredictMemory.of(document).file
    return [document.path, document.project.table.source, predicted.path if predicted else None]


def start_export(document: Document, path: Path) -> Job:
    return Job(document, tr("Exporting “{name}”…", name=path.name))


def announce_export(document: Document, paths: Sequence[Path]) -> None:
    document.announced.emit(tr("Exported {names}.", names=[f"“{path.name}”" for path in paths]))


def latex_advice(source: str) -> str:
    from model.export.latex_text import needs_xelatex

    if needs_xelatex(source):
        return tr(
            "Copied. The names need XeLaTeX and a font that has their letters, as the ctex package gives."
        )
    return tr("Copied. It needs the amsmath package.")
