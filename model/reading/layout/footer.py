"""Finds the notes below a table: its source, its footnotes, the date of the export."""

import re
from itertools import takewhile

from model.reading.layout.layout import Layout
from model.reading.text.records import Piece, Record, records
from model.reading.text.source import count_line_ends
from model.table.values.spellings import VALUE_SHAPES, Shape, shape_of

BYTES_SEARCHED = 1 << 13
_NOTE = (
    r"(?i)[*†©]|\(?(?:data )?(?:sources?|notes?|quellen?|fuente|fonte|anmerkung(?:en)?|last updated"
    r"|注|註|备注|備註|说明|[资数][料据]来源|資料來源|来源|出典|出所)\s*\d*\s*[:：]"
)


def split_footer(piece: Piece, delimiter: str, layout: Layout) -> tuple[Piece, list[int]]:
    """The last piece of a file without the notes at its end, and the lines on which they stand."""
    data = piece.data
    line_end = re.compile(rb"\r\n?|\n").search(data, max(len(data) - BYTES_SEARCHED, 0))
    start = line_end.end() if line_end and len(data) > BYTES_SEARCHED else 0
    if layout.width < 2 or not layout.value_places or data.count(b'"', start) % 2:
        return piece, []
    tail = list(records(Piece(data[start:], piece.first_line + count_line_ends(data[:start])), delimiter))
    wordy = sum(1 for _ in takewhile(lambda record: _may_be_note(record, layout), reversed(tail)))
    for place in range(max(len(tail) - wordy, 1), len(tail)):
        if _starts_notes(tail[place], tail[place - 1], layout):
            notes = tail[place:]
            kept = data[: len(data) - sum(len(record.raw) for record in notes)]
            return Piece(kept, piece.first_line), [record.line for record in notes if not record.is_blank]
    return piece, []


def _may_be_note(record: Record, layout: Layout) -> bool:
    if record.is_blank or record.is_rule:
        return True
    if shape_of(record.cells[0]) is not Shape.WORD:
        return False
    if len(record.cells) == layout.width:
        return not any(shape_of(cell) in VALUE_SHAPES for cell in record.cells)
    return record.filled_width == 1 or bool(re.match(_NOTE, record.cells[0]))


def _starts_notes(record: Record, above: Record, layout: Layout) -> bool:
    """A name beside empty cells may be a row that lacks its figures, so more must show that it is not."""
    if record.is_blank or record.is_rule or record.looks_like_comment:
        return False
    is_apart = above.is_blank or 0 in layout.value_places
    return bool(re.match(_NOTE, record.cells[0])) or (record.filled_width == 1 and is_apart)
