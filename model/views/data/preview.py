"""A quick reading of the first rows, to show what some options would give."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from model.base.messages import Message, Refusal
from model.reading.reader import DETECT, preview, read_pasted, read_table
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


def try_reading(source: Path | str, options: ReadOptions) -> Preview:
    try:
        table = _read(source, options)
    except Refusal as refusal:
        with suppress(Refusal):
            return Preview(refusal.message, _read(source, DETECT).sheets)
        return Preview(refusal.message)
    return Preview(table, table.sheets)


def _read(source: Path | str, options: ReadOptions) -> Table:
    if isinstance(source, str):
        return read_pasted(source, options)
    if source.is_file() and source.stat().st_size <= SMALL_BYTES:
        return read_table(source, options)
    return preview(source, options, PREVIEW_ROWS)
