"""Makes an uneven piece of a file into rows of one width. Only pieces that need it come here."""

import re
from dataclasses import dataclass, field

from model.table.layout import Layout
from model.table.records import Piece, Record, records


@dataclass(frozen=True)
class RaggedRow:
    # Counted from 0 in the piece, or in the table once the pieces are joined.
    row: int
    line: int
    cells: int


@dataclass(frozen=True)
class Mended:
    data: bytes
    ragged: list[RaggedRow] = field(default_factory=list)
    filler_rows: int = 0


@dataclass(frozen=True)
class Mender:
    separator: str
    layout: Layout
    fills_short_rows: bool
    # Each row of a file to predict has its answer, even a row of empty cells.
    keeps_every_row: bool

    def finds_filler(self, piece: Piece) -> bool:
        """Whether a line may be blank or a rule although it has the right number of cells."""
        filler = rb'[-=_*~+:|" \t%b]++[\r\n]' % re.escape(self.separator.encode())
        starts = [b"\n", b"\r"] if b"\r" in piece.data else [b"\n"]
        return bool(re.match(filler, piece.data)) or any(
            re.search(start + filler, piece.data) for start in starts
        )

    def mend(self, piece: Piece) -> Mended:
        """A ragged row keeps its place, but as empty cells: there is no telling which cell is which."""
        width, least_width = self.layout.width, self.layout.least_width
        rows: list[bytes] = []
        ragged = []
        filler_rows = 0
        for record in records(piece, self.separator):
            count = len(record.cells)
            if self._is_filler(record):
                filler_rows += count > 1 or not record.is_blank
            elif count == width:
                rows.append(record.raw)
            elif record.filled_width <= width and (
                count >= least_width or self.fills_short_rows or record.is_blank
            ):
                rows.append(self._written(record.cells[:width]))
            else:
                ragged.append(RaggedRow(len(rows), record.line, count))
                rows.append(self._written([]))
        return Mended(b"".join(rows), ragged, filler_rows)

    def _is_filler(self, record: Record) -> bool:
        if record.is_blank:
            return not self.keeps_every_row or (len(record.cells) < 2 and self.layout.width > 1)
        if record.looks_like_comment and (
            len(record.cells) != self.layout.width or record.raw.startswith(b"# ")
        ):
            return not re.match(rb"#(\d|[A-Z/0]+[!?]|N/A)", record.raw)
        return record.is_rule or (record.cells == self.layout.names and not self.keeps_every_row)

    def _written(self, cells: list[str]) -> bytes:
        special = re.compile(f'["\r\n{re.escape(self.separator)}]')
        quoted = ['"' + cell.replace('"', '""') + '"' if special.search(cell) else cell for cell in cells]
        padding = [""] * (self.layout.width - len(cells))
        return (self.separator.join(quoted + padding) or '""').encode() + b"\n"
