"""Writes the export that a file's suffix asks for."""

from collections.abc import Sequence
from pathlib import Path

from model.base.atomic import Sources, replacing
from model.base.progress import Progress, at_share, unwatched
from model.export.delimited import write_csv
from model.export.model_tables import models_latex
from model.export.outcome import Outcome, Part
from model.export.regional import csv_marks
from model.export.report.report import report_html
from model.export.result_tables import result_tables
from model.export.scripts.language import NUMPY, OCTAVE
from model.export.scripts.script import write_script
from model.table.read_options import ReadOptions
from model.table.result_table import ResultTable, Translate


def export(
    path: Path,
    outcome: Outcome,
    parts: Sequence[Part],
    sources: Sources,
    translate: Translate = str,
    progress: Progress = unwatched,
    system_decimal: str | None = None,
) -> list[Path]:
    """A workbook takes every part given, and a CSV the first. Returns the files written."""
    analysis, suffix = outcome.analysis, path.suffix.lower()
    sources = [*sources, analysis.table.source, outcome.new_rows.source if outcome.new_rows else None]
    if language := {".py": NUMPY, ".m": OCTAVE}.get(suffix):
        return [path, write_script(path, analysis.require_fit(), language, sources, progress)]
    if suffix == ".html":
        _write_text(path, report_html(outcome, translate=translate, progress=progress), sources)
    elif suffix == ".tex":
        _write_text(path, models_latex(outcome.model_table(progress), translate), sources)
    else:
        results = result_tables(outcome, parts, translate, at_share(progress, 0))
        write_tables(path, results, sources, analysis.table.reading, progress, system_decimal)
    return [path]


def write_tables(
    path: Path,
    results: Sequence[ResultTable],
    sources: Sources,
    reading: ReadOptions,
    progress: Progress = unwatched,
    system_decimal: str | None = None,
) -> None:
    if path.suffix.lower() == ".xlsx":
        from model.export.workbook import write_workbook

        write_workbook(path, results, sources, progress)
    else:
        write_csv(path, results[0], sources, csv_marks(reading, system_decimal), progress)


def _write_text(path: Path, text: str, sources: Sources) -> None:
    with replacing(path, sources) as file:
        file.write(text.encode(errors="replace"))
