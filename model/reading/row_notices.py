"""What the user should know about the lines that were not read as they stand."""

from collections.abc import Iterable, Sequence

import numpy as np

from model.base.messages import ITEMS_NAMED, Message, Offer, listing, notice, phrase, warning
from model.reading.grid import ParsedRows
from model.reading.layout.layout import Layout
from model.reading.layout.ragged_rows import RaggedRow
from model.reading.text.records import Record


def row_notices(grid: ParsedRows, layout: Layout, row_count: int) -> Iterable[Message]:
    if grid.ragged:
        message = ragged_warning(grid.ragged, layout)
        yield message.about(np.array([row.row for row in grid.ragged if row.row < row_count], np.intp))
    if grid.footer_lines:
        yield notice(
            "footer",
            "From line {line} on there are notes, not data, so they are skipped.",
            line=grid.footer_lines[0],
        )
    if grid.titles:
        yield notice(
            "header_repeated",
            "The same header stands again under the title on line {line}, so the rows below it are read as "
            "more of the same table.",
            line=grid.titles[0],
        )
    if line := grid.next_table:
        yield warning(
            "another_table",
            "Line {line} is the header of another table, so the data ends before it. "
            "To read that table instead, set the header row (--header-row {line}).",
            line=line,
        ).offering(Offer(phrase("Read that table"), {"header_row": line}, "reading"))


def ragged_warning(ragged: Sequence[RaggedRow], layout: Layout) -> Message:
    if len(ragged) == 1 and ragged[0].cells == 1:
        message = warning(
            "ragged_rows",
            "Line {line} has one cell instead of {width}, so its row is left blank.",
            line=ragged[0].line,
            width=layout.width,
        )
    elif len(ragged) == 1:
        message = warning(
            "ragged_rows",
            "Line {line} has {cells} cells instead of {width}, so its row is left blank.",
            line=ragged[0].line,
            cells=ragged[0].cells,
            width=layout.width,
        )
    else:
        message = warning(
            "ragged_rows",
            "{count:,} lines ({lines}) do not have {width} cells, so their rows are left blank. "
            "Check the separator (--separator) and the header row (--header-row).",
            count=len(ragged),
            lines=listing([row.line for row in ragged[:ITEMS_NAMED]], len(ragged)),
            width=layout.width,
        )
    if any(row.cells < layout.width for row in ragged):
        message = message.offering(
            Offer(phrase("Only their last cells are missing"), {"fill_short_rows": True}, "reading")
        )
    return message


def one_column_warning(first: Record) -> Message:
    return warning(
        "one_column",
        "There is one name above lines such as {example}, so each is read as one number. "
        "If it is two, set the separator to a comma (--separator).",
        example=first.raw.decode().strip(),
    ).offering(Offer(phrase("Two columns"), {"separator": ","}, "reading"))
