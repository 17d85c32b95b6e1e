"""Writes the export that a file's suffix asks for."""

from collections.abc import Sequence
from pathlib import Path

from model.atomic import Sources, replacing
from model.export.delimited import write_csv
from model.export.numpy_script import NUMPY
from model.export.octave_script import OCTAVE
from model.export.outcome import Outcome, Part
from model.export.report import report_html
from model.export.scripts import write_script
from model.export.sheet import Translate
from model.export.sheets import make_sheet
from model.progress import Progress, unwatched


def export(
    path: Path,
    outcome: Outcome,
    parts: Sequence[Part],
    sources: Sources,
    translate: Translate = str,
    progress: Progress = unwatched,
) -> list[Path]:
    """A workbook takes every part given, and a CSV the first. Returns the files written."""
    analysis, suffix = outcome.analysis, path.suffix.lower()
    sources = [*sources, analysis.table.source, outcome.new_rows.source if outcome.new_rows else None]
    if language := {".py": NUMPY, ".m": OCTAVE}.get(suffix):
        return [path, write_script(path, analysis.require_fit(), language, sources, progress)]
    if suffix == ".html":
        with replacing(path, sources) as file:
            file.write(report_html(outcome, translate=translate).encode(errors="replace"))
    elif suffix == ".xlsx":
        from model.export.workbook import write_workbook

        write_workbook(path, [make_sheet(outcome, part, translate) for part in parts], sources, progress)
    else:
        # The mark of the user's own file is the one that their spreadsheet expects.
        decimal = analysis.table.reading.decimal or "."
        write_csv(path, make_sheet(outcome, parts[0], translate), sources, decimal, progress)
    return [path]
