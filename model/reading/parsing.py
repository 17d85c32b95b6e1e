"""Parses one piece of a file with Arrow, straight into numbers wherever it can. Any thread may do so."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
from pyarrow import csv

from model.base.arrays import Matrix
from model.reading.layout.ragged_rows import RepairedRows, RowRepairer
from model.reading.layout.stray_quotes import holds_rows
from model.reading.plan import BARE_MARKERS, Plan
from model.reading.text.records import Piece
from model.reading.text.source import count_line_ends
from model.table.arrow import TEXT
from model.table.table import Verbatim

# As the decimal mark, this lets only whole numbers through.
NO_MARK = "\x01"
# Past this many columns, Arrow spends more on each column of a piece than on its cells.
WIDE = 500


@dataclass(frozen=True)
class Parsed:
    repaired: RepairedRows
    row_count: int
    number_places: list[int]
    # One row for each of those places.
    numbers: Matrix
    # The words among those numbers, by place.
    strays: dict[int, Verbatim]
    texts: dict[int, pa.Array]


class PieceParser:
    def __init__(self, repairer: RowRepairer, plan: Plan) -> None:
        self._repairer = repairer
        self._plan = plan
        self._width = repairer.layout.width
        self._names = [str(place) for place in range(self._width)]
        # The threads only ever add to these two.
        # Planned as numbers, but in need of more than that.
        self.demoted: set[int] = set()
        # Words for missing that first appeared among numbers further down.
        self.late_markers: set[str] = set()

    def parse(self, piece: Piece) -> Parsed:
        demoted = self.demoted.copy()
        places = [place for place in self._plan.number_places if place not in demoted]
        if len(places) == self._width > WIDE and (numbers := self._as_one_column(piece.data)) is not None:
            return Parsed(RepairedRows(b""), numbers.shape[1], places, numbers, {}, {})
        text_places = sorted(set(range(self._width)).difference(places))
        try:
            repaired, batch = self._even_batch(piece, places, text_places)
        except pa.ArrowInvalid:
            return self._parse_with_words(piece, places)
        numbers = _matrix(batch.select(range(len(places))))
        if not (finite := np.isfinite(numbers)).all():
            # Arrow reads inf and nan as numbers, but their spelling matters to the text columns.
            nulls = sum(batch[slot].null_count for slot in range(len(places)))
            if finite.size - np.count_nonzero(finite) > nulls:
                return self._parse_with_words(piece, places)
        texts = {place: batch[slot] for slot, place in enumerate(text_places, len(places))}
        return Parsed(replace(repaired, data=b""), batch.num_rows, places, numbers, {}, texts)

    def texts(self, piece: Piece, places: list[int]) -> dict[int, pa.Array]:
        """The same rows as `parse` gives."""
        return dict(zip(places, self._even_batch(piece, [], places)[1].columns, strict=True))

    def _parse_with_words(self, piece: Piece, places: list[int]) -> Parsed:
        """A few words cost a column the fast path in this piece only."""
        from model.reading.stray_words import plain_numbers

        repaired, batch = self._even_batch(piece, [], list(range(self._width)))
        texts = dict(enumerate(batch.columns))
        numbers, strays = {}, {}
        for place in places:
            if (plain := plain_numbers(texts[place], self._plan.decimal)) is None:
                self.demoted.add(place)
                continue
            del texts[place]
            numbers[place] = plain.values
            self.late_markers.update(plain.markers)
            if plain.strays is not None:
                strays[place] = plain.strays
        matrix = np.array(list(numbers.values())).reshape(len(numbers), batch.num_rows)
        return Parsed(replace(repaired, data=b""), batch.num_rows, list(numbers), matrix, strays, texts)

    def _even_batch(
        self, piece: Piece, places: list[int], text_places: list[int]
    ) -> tuple[RepairedRows, pa.RecordBatch]:
        """The piece as it is if it can be, and repaired if not."""
        try:
            batch = self._batch(piece.data, places, text_places)
        except pa.ArrowInvalid:
            pass
        else:
            # A number in every row of one column proves that no row is filler.
            is_proven = any(batch[slot].null_count == 0 for slot in range(len(places)))
            is_even = is_proven or not self._repairer.finds_filler(piece)
            if is_even and not self._has_swallowed_rows(piece, batch):
                return RepairedRows(piece.data), batch
        repaired = self._repairer.repair(piece)
        return repaired, self._batch(repaired.data, places, text_places)

    def _has_swallowed_rows(self, piece: Piece, batch: pa.RecordBatch) -> bool:
        if TEXT not in batch.schema.types or b'"' not in piece.data:
            return False
        if count_line_ends(piece.data) == batch.num_rows:
            return False
        if batch.num_columns < self._width:
            batch = self._batch(piece.data, [], range(self._width))
        texts = pa.concat_arrays([column for column in batch.columns if column.type == TEXT])
        return holds_rows(texts, self._repairer.dialect.delimiter, self._repairer.layout)

    def _as_one_column(self, data: bytes) -> Matrix | None:
        """Rows of nothing but numbers and gaps, read as one long column. None if there is anything else."""
        delimiter = self._repairer.dialect.delimiter.encode()
        lines = data.splitlines()
        if b'"' in data or any(line.count(delimiter) != self._width - 1 for line in lines):
            return None
        cells = b"\n".join([*lines, b""]).replace(delimiter, b"\n")
        try:
            batch = self._read(cells, ["0"], {"0": pa.float64()}, keeps_empty_lines=True)
        except pa.ArrowInvalid:
            return None
        numbers = _matrix(batch).reshape(len(lines), self._width)
        finite = np.isfinite(numbers)
        is_plain = finite.size - np.count_nonzero(finite) == batch[0].null_count
        return numbers.T if is_plain and finite.any(axis=1).all() else None

    def _batch(self, data: bytes, number_places: Sequence[int], text_places: Sequence[int]) -> pa.RecordBatch:
        types = dict.fromkeys((self._names[place] for place in number_places), pa.float64())
        types |= dict.fromkeys((self._names[place] for place in text_places), TEXT)
        return self._read(data, self._names, types, self._width == 1 and self._repairer.keeps_every_row)

    def _read(
        self, data: bytes, names: list[str], types: dict[str, pa.DataType], keeps_empty_lines: bool
    ) -> pa.RecordBatch:
        plan, has_quotes = self._plan, b'"' in data
        # Where text is quoted, Arrow's words for missing apply to text as well, so they must not vary.
        markers = BARE_MARKERS if plan.quotes_text else self.late_markers.copy()
        table = csv.read_csv(
            pa.BufferReader(data or b"\n"),
            csv.ReadOptions(column_names=names, use_threads=False, block_size=len(data) + 2),
            csv.ParseOptions(
                delimiter=self._repairer.dialect.delimiter,
                # Arrow has a quicker parser for text without quotes.
                quote_char='"' if has_quotes else False,
                newlines_in_values=has_quotes,
                ignore_empty_lines=not (data and keeps_empty_lines),
            ),
            csv.ConvertOptions(
                column_types=types,
                include_columns=list(types),
                null_values=["", *plan.markers, *markers],
                strings_can_be_null=plan.quotes_text,
                quoted_strings_can_be_null=not plan.quotes_text,
                decimal_point=plan.decimal or NO_MARK,
                check_utf8=False,
            ),
        )
        if batches := table.combine_chunks().to_batches():
            return batches[0]
        return pa.record_batch([pa.nulls(0, kind) for kind in types.values()], list(types))


def _matrix(batch: pa.RecordBatch) -> Matrix:
    if not batch.num_columns or not batch.num_rows:
        return np.empty((batch.num_columns, batch.num_rows))
    return np.asarray(batch.to_tensor(null_to_nan=True, row_major=False).to_numpy().T, np.float64)
