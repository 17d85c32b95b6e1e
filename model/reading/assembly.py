"""Reads delimited text from end to end: layout, grid, columns, notices."""

import re
from collections.abc import Collection, Sequence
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
from model.reading.row_notices import one_column_warning, ragged_warning, row_notices
from model.reading.start import Start, start_of
from model.reading.text.records import Record
from model.reading.text.source import Source, count_line_ends
from model.table.column_notices import notices_of, with_remarks
from model.table.read_options import ReadOptions
from model.table.table import Column, Kind, Skipped, Table

PARSING_SHARE = 0.8


def read_source(
    source: Source,
    options: ReadOptions,
    progress: Progress,
    example: Example | None = None,
    max_rows: int | None = None,
    hidden: Collection[int] = (),
) -> Table:
    """With an example, this is a file to predict. `hidden` has the places of a workbook's hidden columns."""
    if options.decimal not in (None, ".", ","):
        raise refusal("bad_decimal", "The decimal mark must be a point or a comma.")
    start = start_of(source, options, example, progress)
    dialect, text = start.dialect, start.source
    layout, sample = _survey(start, options, example)
    progress(0)
    trained, notices = _trained_columns(example, layout, sample) if example else ({}, [])
    # Whatever is not plainly a number in the training data is read as text first.
    text_places = {place for place, column in trained.items() if column.kind is not Kind.NUMBER}
    plan = make_plan(sample, layout.width, dialect, options, text_places)
    progress(0)
    repairer = RowRepairer(dialect, layout, options.fill_short_rows, keeps_every_row=example is not None)
    grid = GridReader(text, repairer, plan, max_rows).read(lambda share: progress(PARSING_SHARE * share))
    _check_rows(source, grid, layout)

    reading = replace(options, separator=dialect.separator, header_row=layout.header_line)
    row_count = min(grid.row_count, max_rows or grid.row_count)
    if example and layout.width == 1:
        row_count -= _blank_lines_at_end(text)
    places = _places_kept(grid, layout) if not example else sorted(trained)
    names = [trained[place].name for place in places] if example else column_names(layout, places)

    def building(share: float) -> None:
        progress(PARSING_SHARE + (1 - PARSING_SHARE) * share)

    builder = Builder(grid, layout, dict(zip(places, names, strict=True)), plan, reading, trained, building)
    table = builder.table(row_count)
    if (not example or example.is_scored) and not options.keep_totals and max_rows is None:
        totals = find_totals(table.columns)
        if totals.data_rows < row_count:
            table = builder.table(totals.data_rows)
        notices += totals.notices
    if example:
        notices += example.unit_doubts(table)

    columns = []
    for place, column in zip(places, table.columns, strict=True):
        building(1)
        if place in hidden:
            column = replace(column, is_hidden=True)
        columns.append(with_remarks(column if example else with_compact_dates(column)))
    notices = [*source.encoding_notices(), *start.notices, *layout.notices, *notices]
    notices += row_notices(grid, layout, table.row_count)
    skipped = Skipped(
        lines_above=(layout.header_line or layout.data_line) - 1,
        units_rows=len(layout.under_header),
        filler_rows=grid.filler_rows + len(grid.footer_lines),
        totals_rows=row_count - table.row_count,
    )
    notices += [*table.notices, *notices_of(columns)]
    reading = replace(table.reading, encoding=source.encoding or "utf-8", separator=start.separator)
    return replace(table, columns=tuple(columns), reading=reading, notices=tuple(notices), skipped=skipped)


def _survey(start: Start, options: ReadOptions, example: Example | None) -> tuple[Layout, list[Record]]:
    """What the start of the file shows, and its first rows of data."""
    head = start.head
    check_size(0, max(record.filled_width for record in head))
    header_line = options.header_row
    if example and header_line is None:
        header_line = example.header_line(head)
    layout = find_layout(head, header_line, example is not None, options.row_names)
    sample = [record for record in head if record.line >= layout.data_line]
    pairs = [
        re.fullmatch(rb"-?[0-9]+,[0-9]+", record.raw.strip()) for record in sample if not record.is_blank
    ]
    if layout.width == 1 and not start.is_separator_stated and pairs and all(pairs):
        layout = replace(layout, notices=(*layout.notices, one_column_warning(sample[0])))
    return layout, sample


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
