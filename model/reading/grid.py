"""Parses the rows below the header, on several threads, into float64 columns and text columns.

Pieces of the file are parsed and copied into place one by one, so that little more than the finished
numbers is ever held.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from model.base import limits
from model.base.arrays import Matrix, Vector
from model.base.limits import check_size
from model.base.parallel import in_parallel
from model.base.progress import Progress
from model.reading.layout.footer import split_footer
from model.reading.layout.ragged_rows import RaggedRow, RowRepairer
from model.reading.parsing import Parsed, PieceParser
from model.reading.plan import Plan
from model.reading.text.records import Piece, pieces
from model.reading.text.source import MAX_LINE_BYTES, Source, count_line_ends
from model.table.arrow import TEXT
from model.table.table import Verbatim

# Arrow pays for every column of every piece, so a wide file needs large pieces.
PIECE_BYTES_PER_COLUMN = 1 << 8
# Spare room saves a copy when later rows are shorter, and takes no memory until it is used.
SPARE_ROOM = 1.25


@dataclass(frozen=True)
class ParsedRows:
    # For each cell of a row: the column as numbers, or as Arrow text still to be interpreted.
    columns: list[Vector | pa.ChunkedArray]
    row_count: int
    # The words in the columns of numbers, by place.
    strays: dict[int, Verbatim]
    # Words for missing in those columns, beyond the plan's.
    late_markers: frozenset[str]
    ragged: list[RaggedRow]
    filler_rows: int
    footer_lines: list[int]
    # The lines of the titles above repeats of the header.
    titles: list[int]
    # The line of the header of another table, which is not read.
    next_table: int | None = None


class GridReader:
    def __init__(self, source: Source, repairer: RowRepairer, plan: Plan, max_rows: int | None) -> None:
        self._source = source
        self._repairer = repairer
        self._plan = plan
        self._max_rows = max_rows
        self._width = repairer.layout.width
        self._parser = PieceParser(repairer, plan)
        self._footer_lines: list[int] = []

    def read(self, progress: Progress) -> ParsedRows:
        # Once glibc has freed a block this large, it reuses the memory of pieces and does not map it anew.
        np.empty(MAX_LINE_BYTES, np.uint8)
        slots = {place: slot for slot, place in enumerate(self._plan.number_places)}
        numbers = np.empty((len(slots), 0))
        texts: list[dict[int, pa.Array]] = []
        strays: dict[int, list[Verbatim]] = defaultdict(list)
        ragged: list[RaggedRow] = []
        titles: list[int] = []
        count = filler_rows = 0
        next_table = None
        with closing(in_parallel(self._parse, self._pieces())) as results:
            for parsed, share in results:
                progress(0.8 * share)
                end = count + parsed.row_count
                check_size(end, self._width)
                if end > numbers.shape[1]:
                    numbers = self._with_room(numbers[:, :count], end, share, progress)
                if len(parsed.number_places) == len(slots):
                    numbers[:, count:end] = parsed.numbers
                else:
                    numbers[[slots[place] for place in parsed.number_places], count:end] = parsed.numbers
                texts.append(parsed.texts)
                for place, words in parsed.strays.items():
                    strays[place].append(replace(words, rows=count + words.rows))
                ragged += [replace(row, row=count + row.row) for row in parsed.repaired.ragged]
                filler_rows += parsed.repaired.filler_rows
                titles += parsed.repaired.titles
                count = end
                if next_table := parsed.repaired.next_table:
                    break
        self._add_demoted(texts, progress)
        numbers.flags.writeable = False
        pa.default_memory_pool().release_unused()
        columns = [
            numbers[slots[place], :count]
            if place in slots and place not in self._parser.demoted
            else pa.chunked_array([piece[place] for piece in texts], TEXT)
            for place in range(self._width)
        ]
        joined = {place: _joined(parts) for place, parts in strays.items()}
        markers = frozenset(self._parser.late_markers)
        footer_lines = [] if next_table else self._footer_lines
        return ParsedRows(
            columns, count, joined, markers, ragged, filler_rows, footer_lines, titles, next_table
        )

    def _parse(self, item: tuple[Piece, float]) -> tuple[Parsed, float]:
        return self._parser.parse(item[0]), item[1]

    def _pieces(self) -> Iterator[tuple[Piece, float]]:
        """Each with the share of the work that ends with it."""
        repairer, layout = self._repairer, self._repairer.layout
        least_bytes = 0 if self._max_rows is not None else PIECE_BYTES_PER_COLUMN * self._width
        held, share = None, 0.0
        for piece in pieces(self._source, repairer.dialect, layout.data_line, least_bytes):
            if held:
                yield held, share
                if self._max_rows is not None and piece.first_line - layout.data_line >= self._max_rows:
                    return
            held, share = piece, self._source.share_read if self._max_rows is None else 1.0
        if held and not repairer.keeps_every_row:
            held, self._footer_lines = split_footer(held, repairer.dialect.delimiter, layout)
        if held:
            yield held, 1.0

    def _with_room(self, numbers: Matrix, needed: int, share: float, progress: Progress) -> Matrix:
        most = min(limits.MAX_ROWS, limits.MAX_CELLS // self._width)
        expected = needed / share
        if expected > most and not numbers.shape[1]:
            self._check_line_count(progress)
        room = int(expected * SPARE_ROOM)
        roomy = np.empty((len(numbers), min(most, needed if share == 1 else room)))
        roomy[:, : numbers.shape[1]] = numbers
        return roomy

    def _check_line_count(self, progress: Progress) -> None:
        """Counting is far quicker than parsing up to the limit."""
        rows = 1 - self._repairer.layout.data_line
        for block in self._source.blocks():
            progress(0)
            if b'"' not in block:
                rows += (
                    count_line_ends(block)
                    - block.count(b"\n\n")
                    - block.count(b"\n\r")
                    - block.count(b"\r\r")
                )
            check_size(rows, self._width)

    def _add_demoted(self, texts: list[dict[int, pa.Array]], progress: Progress) -> None:
        """Fetches the text of columns that some pieces had already read as numbers."""

        demoted = self._parser.demoted

        def fetch(item: tuple[dict[int, pa.Array], tuple[Piece, float]]) -> float:
            held, (piece, share) = item
            if places := sorted(demoted - held.keys()):
                held.update(self._parser.texts(piece, places))
            return share

        if any(demoted - held.keys() for held in texts):
            with closing(in_parallel(fetch, zip(texts, self._pieces(), strict=False))) as shares:
                for share in shares:
                    progress(0.8 + 0.2 * share)


def _joined(parts: list[Verbatim]) -> Verbatim:
    rows = np.concatenate([part.rows for part in parts])
    return Verbatim(rows, pa.concat_arrays([part.texts for part in parts]))
