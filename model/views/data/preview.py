"""A quick reading of the first rows, to show what some options would give."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from model.base.messages import Message, Refusal
from model.base.progress import Progress, unwatched
from model.reading.reader import DETECT, is_workbook, preview, read_pasted, read_table
from model.reading.text.source import Source, example_text
from model.table.read_options import ReadOptions
from model.table.table import Table

PREVIEW_ROWS = 200
# Up to this size all is read, so that the preview is exactly what will be opened.
SMALL_BYTES = 500_000


@dataclass(frozen=True)
class Preview:
    outcome: Table | Message
    # A workbook's, even if the chosen one is refused.
    sheets: tuple[str, ...] = ()

    @property
    def lacks_a_name(self) -> bool:
        """Whether the header is one name short."""
        messages = self.outcome.notices if isinstance(self.outcome, Table) else (self.outcome,)
        return any("row_names" in offer.changes for message in messages for offer in message.offers)


def try_reading(source: Path | str, options: ReadOptions, progress: Progress = unwatched) -> Preview:
    try:
        table = _read(source, options, progress)
    except Refusal as refusal:
        with suppress(Refusal):
            return Preview(refusal.message, _read(source, DETECT, progress).sheets)
        return Preview(refusal.message)
    return Preview(table, table.sheets)


def _read(source: Path | str, options: ReadOptions, progress: Progress) -> Table:
    if isinstance(source, str):
        return read_pasted(source, options, progress)
    if source.is_file() and source.stat().st_size <= SMALL_BYTES:
        return read_table(source, options, progress)
    return preview(source, options, PREVIEW_ROWS, progress)


def examples_under(source: Path | str, encodings: Iterable[str], progress: Progress) -> dict[str, str]:
    """How each encoding reads the first names or labels that are not ASCII, if the file has any."""
    if not isinstance(source, Path) or not source.is_file():
        return {}
    with suppress(OSError):
        if is_workbook(source):
            return {}
        if lines := Source(source, source.name, None, progress).first_foreign_lines():
            return {encoding: example_text(lines, encoding) for encoding in encodings}
    return {}
