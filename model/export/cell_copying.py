"""Cells on their way to the clipboard, and from it."""

import csv
import io
import re
from collections.abc import Sequence

from model.base.arrays import Indices
from model.base.messages import refusal
from model.base.progress import Progress, part_of
from model.table.amendments import CellEdit
from model.table.result_table import ResultTable
from model.table.table import Column, Kind
from model.views.data.shown_table import ShownTable, Words

MOST_COPIED_CELLS = 2_000_000
MOST_EDITED_CELLS = 100_000
# Copying puts an apostrophe before text that a spreadsheet would run.
_DEFUSED = re.compile(r"^'(?='*\s*[-=+@＝＋－＠])")
_DECIMAL_COMMA = re.compile(r"\s*[-+]?\d*,\d+([eE][-+]?\d+)?%?\s*")


def check_copy(cells: int) -> None:
    if cells > MOST_COPIED_CELLS:
        raise refusal(
            "copy_too_large",
            "That is {count:,} cells, and at most {limit:,} can be copied. Select fewer, or export the data.",
            count=cells,
            limit=MOST_COPIED_CELLS,
        )


def check_edit(cells: int) -> None:
    if cells > MOST_EDITED_CELLS:
        raise refusal(
            "edit_too_large",
            "That is {count:,} cells, and at most {limit:,} can be changed at once. "
            "Exclude the rows, or change the file and reload it.",
            count=cells,
            limit=MOST_EDITED_CELLS,
        )


def excerpt(
    shown_table: ShownTable, places: Sequence[int], rows: Indices, words: Words, progress: Progress
) -> ResultTable:
    """These cells as they are shown, at full precision."""
    columns = []
    for done, place in enumerate(places):
        progress(done / len(places))
        columns.append(
            shown_table.part(shown_table.fields[place], rows, part_of(progress, done, len(places)), words)
        )
    return ResultTable("", columns)


def written(cells: ResultTable, decimal: str, has_headings: bool, progress: Progress) -> str:
    from model.export.delimited import delimited

    headings, *lines = delimited(cells, "\t", decimal, progress)
    text = b"".join([headings, *lines] if has_headings else lines).decode()
    # One cell may be wanted in a line of text. An empty one needs its line end to be a cell at all.
    return (text.removesuffix("\r\n") or text) if cells.row_count == len(cells.columns) == 1 else text


def pasted_cells(text: str) -> list[list[str]]:
    """As spreadsheets copy them: tabs between cells, and quotes around a cell that holds a line break."""
    check_edit(text.count("\t") + text.count("\n"))
    try:
        lines = list(csv.reader(io.StringIO(text, newline=""), delimiter="\t", strict=True))
    except csv.Error:
        # Then the quotes are part of the text.
        lines = [line.split("\t") for line in text.splitlines()]
    return [[_DEFUSED.sub("", cell) for cell in line or [""]] for line in lines]


def pasted_edits(
    cells: Sequence[Sequence[str]], columns: Sequence[Column], rows: Indices, decimal: str = "."
) -> list[CellEdit]:
    """`decimal` is the system's mark, with which a spreadsheet writes the numbers that it copies."""
    if (width := max(map(len, cells), default=0)) > len(columns):
        raise refusal(
            "paste_too_wide",
            "The pasted cells need {needed} columns, and there is room for {room} from here. "
            "Paste further left, or add a column.",
            needed=width,
            room=len(columns),
        )

    def as_typed(column: Column, text: str) -> str:
        is_decimal = decimal == "," and column.kind is Kind.NUMBER and _DECIMAL_COMMA.fullmatch(text)
        return text.replace(",", ".") if is_decimal else text

    return [
        CellEdit(column.name, row, as_typed(column, text))
        for row, line in zip(rows.tolist(), cells, strict=True)
        for column, text in zip(columns, line, strict=False)
    ]


def without_headings(cells: list[list[str]], columns: Sequence[Column]) -> list[list[str]]:
    """Copied columns come with their names, which are not data."""
    names = [column.name for column in columns]
    return cells[1:] if len(cells) > 1 and cells[0] == names[: len(cells[0])] else cells
