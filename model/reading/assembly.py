"""Reads delimited text from end to end: layout, grid, columns, notices."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa

from model.base.arrays import Vector
from model.base.limits import check_size
from model.base.messages import Message, Refusal, refusal
from model.base.progress import Progress
from model.reading.builder import Builder
from model.reading.compact_dates import with_compact_dates
from model.reading.grid import GridReader, ParsedRows
from model.reading.layout.layout import Layout, find_layout
from model.reading.layout.names import column_names
from model.reading.layout.ragged_rows import RowRepairer
from model.reading.layout.totals import find_totals
from model.reading.matching import Example
from model.reading.plan import make_plan
from model.reading.row_notices import one_column_warning, ragged_warning, row_notices, undecodable_warning
from model.reading.text.dialect import Dialect, find_dialect
from model.reading.text.records import Record, pieces, records
from model.reading.text.separator import declared_separator
from model.reading.text.source import Source, count_line_ends
from model.table.column_notices import notices_of, with_remarks
from model.table.read_options import ReadOptions
from model.table.table import Column, Kind, Skipped, Table

# The layout is judged from this many rows, or from fewer when they are very wide.
HEAD_ROWS = 200
HEAD_CELLS = 50_000
LEAST_HEAD_ROWS = 8
PARSING_SHARE = 0.8


def read_source(
    source: Source,
    options: ReadOptions,
    progress: Progress,
    example: Example | None = None,
    max_rows: int | None = None,
) -> Table:
    """With an example, this is a file to predict."""
    dialect, layout, sample = _survey(source, options, example, progress)
    progress(0)
    trained, notices = _trained_columns(example, layout, sample) if example else ({}, [])
    # Whatever is not plainly a number in the training data is read as text first.
    text_places = {place for place, column in trained.items() if column.kind is not Kind.NUMBER}
    plan = make_plan(sample, layout.width, dialect, options, text_places)
    progress(0)
    repairer = RowRepairer(dialect, layout, options.fill_short_rows, keeps_every_row=example is not None)
    grid = GridReader(source, repairer, plan, max_rows).read(lambda share: progress(PARSING_SHARE * share))
    _check_rows(source, grid, layout)

    reading = replace(options, separator=dialect.separator, header_row=layout.header_line)
    reading = replace(reading, encoding=source.encoding or "utf-8")
    row_count = min(grid.row_count, max_rows or grid.row_count)
    if example and layout.width == 1:
        row_count -= _blank_lines_at_end(source)
    places = _places_kept(grid, layout) if not example else sorted(trained)
    names = [trained[place].name for place in places] if example else column_names(layout, places)

    def building(share: float) -> None:
        progress(PARSING_SHARE + (1 - PARSING_SHARE) * share)

    builder = Builder(grid, layout, dict(zip(places, names, strict=True)), plan, reading, trained, building)
    table = builder.table(row_count)
    if example:
        notices += example.unit_doubts(table)
    elif not options.keep_totals and max_rows is None:
        totals = find_totals(table.columns)
        if totals.data_rows < row_count:
            table = builder.table(totals.data_rows)
        notices += totals.notices

    columns = []
    for column in table.columns:
        building(1)
        columns.append(with_remarks(column if example else with_compact_dates(column)))
    notices = [*layout.notices, *notices, *row_notices(grid, layout, table.row_count)]
    if source.has_undecodable_bytes:
        notices.append(undecodable_warning(reading))
    skipped = Skipped(
        lines_above=(layout.header_line or layout.data_line) - 1,
        units_rows=int(layout.has_units_row),
        filler_rows=grid.filler_rows + len(grid.footer_lines),
        totals_rows=row_count - table.row_count,
    )
    notices += [*table.notices, *notices_of(columns)]
    return replace(table, columns=tuple(columns), notices=tuple(notices), skipped=skipped)


def _survey(
    source: Source, options: ReadOptions, example: Example | None, progress: Progress
) -> tuple[Dialect, Layout, list[Record]]:
    """What the start of the file shows, and its first rows of data."""
    if options.decimal not in (None, ".", ","):
        raise refusal("bad_decimal", "The decimal mark must be a point or a comma.")
    start = next(source.blocks(), b"")
    declared = declared_separator(start)
    chosen = options.separator or declared or (example.separator(start) if example else None)
    dialect = find_dialect(start, chosen)
    head = _head(source, dialect, options.header_row or 0, 2 if declared else 1, progress)
    check_size(0, max(record.filled_width for record in head))
    header_line = options.header_row
    if example and header_line is None:
        header_line = example.header_line(head)
    layout = find_layout(head, header_line, keeps_every_row=example is not None)
    sample = [record for record in head if record.line >= layout.data_line]
    pairs = [
        re.fullmatch(rb"-?[0-9]+,[0-9]+", record.raw.strip()) for record in sample if not record.is_blank
    ]
    if layout.width == 1 and not chosen and pairs and all(pairs):
        layout = replace(layout, notices=(*layout.notices, one_column_warning(sample[0])))
    return dialect, layout, sample


def _head(
    source: Source, dialect: Dialect, header_line: int, first_line: int, progress: Progress
) -> list[Record]:
    head: list[Record] = []
    rows = cells = 0
    for piece in pieces(source, dialect, header_line - 1 if header_line > HEAD_ROWS else first_line):
        progress(0)
        if not rows and piece.data.isspace():
            continue
        for record in records(piece, dialect.delimiter):
            if not record.is_blank or rows:
                head.append(record)
            if record.line > header_line and (rows or not record.is_blank):
                rows, cells = rows + 1, cells + len(record.cells)
            if rows >= HEAD_ROWS or (rows >= LEAST_HEAD_ROWS and cells >= HEAD_CELLS):
                return head
    if not head:
        raise refusal("empty_file", "{name} is empty.", name=source.name)
    return head


def _trained_columns(
    example: Example, layout: Layout, sample: Sequence[Record]
) -> tuple[dict[int, Column], list[Message]]:
    notices = []
    if layout.names is None:
        width = max(record.filled_width for record in sample)
        is_exact = layout.width in (len(example.needed), len(example.table.columns))
        columns, matched = example.by_position(
            layout.width if is_exact and width < len(example.needed) else width
        )
        notices.append(matched)
    else:
        columns = example.by_name(column_names(layout, range(layout.width)))
    return {place: column for place, column in enumerate(columns) if column}, notices


def _places_kept(grid: ParsedRows, layout: Layout) -> list[int]:
    """All but the columns with neither a name nor a cell."""

    def is_empty(cells: Vector | pa.ChunkedArray) -> bool:
        if isinstance(cells, np.ndarray):
            return bool(np.isnan(cells[:1]).all() and np.isnan(cells).all())
        from model.table.values.cells import Cells, is_filled

        return not any(is_filled(Cells.of(chunk).texts).any() for chunk in cells.chunks)

    names = layout.names or [""] * layout.width
    return [place for place, name in enumerate(names) if name or not is_empty(grid.columns[place])] or [0]


def _blank_lines_at_end(source: Source) -> int:
    """In a single column a blank line is an empty cell, but not after the last row."""
    tail = b""
    for block in source.blocks():
        filled = len(block.rstrip())
        tail = block[filled:] if filled else tail + block
    return max(count_line_ends(tail) - 1, 0)


def _check_rows(source: Source, grid: ParsedRows, layout: Layout) -> None:
    if not grid.row_count:
        raise refusal("no_rows", "{name} has no rows of data below its header.", name=source.name)
    if len(grid.ragged) == grid.row_count:
        raise Refusal(ragged_warning(grid.ragged, layout))
