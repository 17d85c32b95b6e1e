"""Parses the rows below the header, on several threads, into float64 columns and text columns.

Pieces of the file are parsed and copied into place one by one, so that little more than the finished
numbers is ever held.
"""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
import pyarrow as pa
from pyarrow import csv

from model import limits
from model.arrays import Matrix, Vector
from model.messages import refusal
from model.progress import Progress
from model.table.arrow import TEXT
from model.table.mending import Mended, Mender, RaggedRow
from model.table.plan import BARE_MARKERS, Plan
from model.table.records import Piece, pieces
from model.table.source import Source, count_line_ends

THREADS = min(os.cpu_count() or 1, 8)
# Arrow pays for every column of every piece, so a wide file needs large pieces.
PIECE_BYTES_PER_COLUMN = 1 << 10
# Room that is never written to takes no memory, and saves a copy when later rows are shorter.
SPARE_ROOM = 1.25

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Grid:
    # For each cell of a row: the column as numbers, or as Arrow text still to be interpreted.
    columns: list[Vector | pa.ChunkedArray]
    row_count: int
    ragged: list[RaggedRow]
    filler_rows: int


@dataclass(frozen=True)
class _Parsed:
    mended: Mended
    row_count: int
    number_places: list[int]
    # One row for each of those places.
    numbers: Matrix
    texts: dict[int, pa.Array]


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """The results in order, with only a few items under way at a time."""
    with ThreadPoolExecutor(THREADS) as pool:
        waiting: deque[Future[Result]] = deque()
        for item in items:
            try:
                waiting.append(pool.submit(work, item))
            except RuntimeError as error:
                # There was no room for the thread's stack.
                raise MemoryError from error
            if len(waiting) > THREADS:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def check_size(rows: int, columns: int) -> None:
    if columns > limits.MAX_COLUMNS:
        raise refusal(
            "too_many_columns",
            "The table has {count:,} columns, and the limit is {limit:,}.",
            count=columns,
            limit=limits.MAX_COLUMNS,
        )
    if rows > limits.MAX_ROWS:
        raise refusal(
            "too_many_rows", "The table has more than the limit of {limit:,} rows.", limit=limits.MAX_ROWS
        )
    if rows * columns > limits.MAX_CELLS:
        raise refusal(
            "too_many_cells", "The table has more than the limit of {limit:,} cells.", limit=limits.MAX_CELLS
        )


class GridReader:
    def __init__(self, source: Source, mender: Mender, plan: Plan, max_rows: int | None) -> None:
        self._source = source
        self._mender = mender
        self._plan = plan
        self._max_rows = max_rows
        self._width = mender.layout.width
        self._names = [str(place) for place in range(self._width)]
        # Those planned as numbers that turned out not to be. The threads only ever add to it.
        self._demoted: set[int] = set()
        self._markers = ["", *plan.markers, *(BARE_MARKERS if plan.quotes_text else ())]

    def read(self, progress: Progress) -> Grid:
        slots = {place: slot for slot, place in enumerate(self._plan.number_places)}
        numbers = np.empty((len(slots), 0))
        texts: list[dict[int, pa.Array]] = []
        ragged: list[RaggedRow] = []
        count = filler_rows = 0
        for parsed, share in in_parallel(lambda item: (self._parse(item[0]), item[1]), self._pieces()):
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
            ragged += [replace(row, row=count + row.row) for row in parsed.mended.ragged]
            filler_rows += parsed.mended.filler_rows
            count = end
        self._add_demoted(texts, progress)
        numbers.flags.writeable = False
        columns = [
            numbers[slots[place], :count]
            if place in slots and place not in self._demoted
            else pa.chunked_array([piece[place] for piece in texts], TEXT)
            for place in range(self._width)
        ]
        return Grid(columns, count, ragged, filler_rows)

    def _pieces(self) -> Iterator[tuple[Piece, float]]:
        """Each with the share of the work that ends with it."""
        mender, is_preview = self._mender, self._max_rows is not None
        least_bytes = 0 if is_preview else PIECE_BYTES_PER_COLUMN * self._width
        for piece in pieces(self._source, mender.separator, mender.layout.data_line, least_bytes):
            yield piece, 1.0 if is_preview else self._source.share_read
            lines = piece.first_line - mender.layout.data_line
            if self._max_rows is not None and lines + count_line_ends(piece.data) >= self._max_rows:
                return

    def _with_room(self, numbers: Matrix, needed: int, share: float, progress: Progress) -> Matrix:
        most = min(limits.MAX_ROWS, limits.MAX_CELLS // self._width)
        expected = needed / share
        if expected > most and not numbers.shape[1]:
            self._check_line_count(progress)
        roomy = np.empty((len(numbers), min(most, needed if share == 1 else int(expected * SPARE_ROOM))))
        roomy[:, : numbers.shape[1]] = numbers
        return roomy

    def _check_line_count(self, progress: Progress) -> None:
        """Counting is far quicker than parsing up to the limit."""
        rows = 1 - self._mender.layout.data_line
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

        def fetch(item: tuple[dict[int, pa.Array], tuple[Piece, float]]) -> float:
            held, (piece, share) = item
            if places := sorted(self._demoted - held.keys()):
                batch = self._even_batch(piece, [], places)[1]
                held.update(zip(places, batch.columns, strict=True))
            return share

        if any(self._demoted - held.keys() for held in texts):
            for share in in_parallel(fetch, zip(texts, self._pieces(), strict=True)):
                progress(0.8 + 0.2 * share)

    def _parse(self, piece: Piece) -> _Parsed:
        while True:
            demoted = self._demoted.copy()
            places = [place for place in self._plan.number_places if place not in demoted]
            text_places = sorted(set(range(self._width)).difference(places))
            try:
                mended, batch = self._even_batch(piece, places, text_places)
            except pa.ArrowInvalid:
                if not places:
                    raise
                self._demoted.update(self._not_numbers(self._mender.mend(piece).data, places) or places)
                continue
            numbers = _matrix(batch.select(range(len(places))))
            if not (finite := np.isfinite(numbers)).all():
                # Arrow reads inf and nan as numbers, but their spelling matters to the text columns.
                gaps = batch.num_rows - np.count_nonzero(finite, axis=1)
                if odd := [place for slot, place in enumerate(places) if gaps[slot] > batch[slot].null_count]:
                    self._demoted.update(odd)
                    continue
            texts = {place: batch[slot] for slot, place in enumerate(text_places, len(places))}
            return _Parsed(replace(mended, data=b""), batch.num_rows, places, numbers, texts)

    def _even_batch(
        self, piece: Piece, places: list[int], text_places: list[int]
    ) -> tuple[Mended, pa.RecordBatch]:
        """The piece as it is if it can be, and mended if not."""
        try:
            batch = self._batch(piece.data, places, text_places)
        except pa.ArrowInvalid:
            pass
        else:
            # A number in every row of one column proves that no row is filler.
            is_proven = bool(places) and batch[0].null_count == 0
            if is_proven or not self._mender.finds_filler(piece):
                return Mended(piece.data), batch
        mended = self._mender.mend(piece)
        return mended, self._batch(mended.data, places, text_places)

    def _not_numbers(self, data: bytes, places: list[int]) -> list[int]:
        from model.table.numerals import are_plain_numbers

        columns = self._batch(data, [], places).columns
        return [
            place
            for place, cells in zip(places, columns, strict=True)
            if not are_plain_numbers(cells, self._plan.decimal, self._markers, self._plan.quotes_text)
        ]

    def _batch(self, data: bytes, number_places: Sequence[int], text_places: Sequence[int]) -> pa.RecordBatch:
        number_type = pa.float64() if self._plan.decimal else pa.int64()
        types = {self._names[place]: number_type for place in number_places}
        types |= {self._names[place]: TEXT for place in text_places}
        table = csv.read_csv(
            pa.BufferReader(data or b"\n"),
            csv.ReadOptions(column_names=self._names, use_threads=False, block_size=len(data) + 2),
            csv.ParseOptions(
                delimiter=self._mender.separator,
                newlines_in_values=True,
                ignore_empty_lines=not (data and self._width == 1 and self._mender.keeps_every_row),
            ),
            csv.ConvertOptions(
                column_types=types,
                include_columns=list(types),
                null_values=self._markers,
                strings_can_be_null=self._plan.quotes_text,
                quoted_strings_can_be_null=not self._plan.quotes_text,
                decimal_point=self._plan.decimal or ".",
                check_utf8=False,
            ),
        )
        batches = table.combine_chunks().to_batches()
        return (
            batches[0]
            if batches
            else pa.record_batch([pa.nulls(0, kind) for kind in types.values()], list(types))
        )


def _matrix(batch: pa.RecordBatch) -> Matrix:
    if not batch.num_columns or not batch.num_rows:
        return np.empty((batch.num_columns, batch.num_rows))
    return np.asarray(batch.to_tensor(null_to_nan=True, row_major=False).to_numpy().T, np.float64)
