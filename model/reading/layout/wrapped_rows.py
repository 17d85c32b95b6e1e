"""Joins the lines of a file whose records each take several, as old statistical archives have them."""

from collections.abc import Iterator, Sequence

from model.base.messages import Message, notice, refusal
from model.reading.text.records import Record
from model.table.values.spellings import Shape, shape_of

MOST_LINES = 4
LEAST_RECORDS = 3


def line_widths(head: Sequence[Record]) -> tuple[int, list[int]] | None:
    """The first line of such records and the cells on each of their lines, if the widths go in a cycle."""
    lines = [record for record in head if not record.is_blank]
    if len({len(record.cells) for record in lines[-MOST_LINES:]}) < 2:
        return None
    start = len(lines)
    while start and _has_number(lines[start - 1]):
        start -= 1
    # A line of the preamble may happen to hold a number.
    for first in range(start, min(start + MOST_LINES, len(lines))):
        widths = [len(record.cells) for record in lines[first:]]
        for count in range(2, min(MOST_LINES, len(widths) // LEAST_RECORDS) + 1):
            starts_record = first == start or widths[0] > widths[count - 1]
            if widths[count:] == widths[:-count] and starts_record:
                above = [len(record.cells) for record in lines[:first]]
                # Under a header as wide as the longer lines, the others are short rows.
                return None if above[-1:] == widths[:1] else (lines[first].line, widths[:count])
    return None


def _has_number(record: Record) -> bool:
    return 2 * sum(shape_of(cell) is not Shape.WORD for cell in record.cells) >= len(record.cells)


def joined_rows(records: Iterator[Record], first_line: int, widths: list[int]) -> Iterator[list[str]]:
    """The header, if it is right above, and each record as one row."""
    above: list[list[str]] = []
    row: list[str] = []
    place = 0
    for record in records:
        if record.line < first_line:
            above = [] if record.is_blank else [*above, record.cells][-len(widths) :]
        if record.line < first_line or record.is_blank:
            continue
        if above:
            if list(map(len, above)) == widths:
                yield [name for cells in above for name in cells]
            elif len(above[-1]) == sum(widths):
                yield above[-1]
            above = []
        if len(record.cells) != widths[place]:
            raise refusal(
                "uneven_record",
                "Each record takes {count} lines, but line {line} has {cells} cells instead of {width}.",
                count=len(widths),
                line=record.line,
                cells=len(record.cells),
                width=widths[place],
            )
        row, place = row + record.cells, (place + 1) % len(widths)
        if not place:
            yield row
            row = []
    if row:
        yield row


def joined_notice(widths: list[int]) -> Message:
    if len(widths) == 2:
        return notice("joined_lines", "Each record takes two lines, which are read as one row.")
    return notice(
        "joined_lines", "Each record takes {count} lines, which are read as one row.", count=len(widths)
    )
