"""Reads delimited text from end to end: layout, grid, columns, notices."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa

from model.arrays import Vector
from model.messages import ITEMS_NAMED, Message, Offer, Refusal, listing, notice, phrase, refusal, warning
from model.progress import Progress
from model.table.grid import Grid, GridReader, Result, check_size, in_parallel
from model.table.layout import Layout, column_names, find_layout
from model.table.matching import Example
from model.table.mending import Mender, RaggedRow
from model.table.options import ReadOptions
from model.table.plan import Plan, make_plan
from model.table.records import Record, pieces, records
from model.table.remarks import notices_of, with_remarks
from model.table.separator import declared_separator, find_separator
from model.table.source import Source, count_line_ends
from model.table.table import Column, Kind, Skipped, Style, Table
from model.table.totals import find_totals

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
    start = next(source.blocks(), b"")
    declared = declared_separator(start)
    separator = options.separator or declared or find_separator(start)
    _check_options(options, separator)
    head = _head(source, separator, options.header_row or 0, first_line=2 if declared else 1)
    check_size(0, max(record.filled_width for record in head))
    header_line = options.header_row
    if example and header_line is None:
        header_line = example.header_line(head)
    layout = find_layout(head, header_line, keeps_every_row=example is not None)
    sample = [record for record in head if record.line >= layout.data_line]

    notices = list(_layout_notices(layout))
    trained: dict[int, Column] = {}
    if example:
        trained, matching_notices = _trained_columns(example, layout, sample)
        notices += matching_notices
    # Whatever is not plainly a number in the training data is read as text first.
    text_places = {place for place, column in trained.items() if column.kind is not Kind.NUMBER}
    plan = make_plan(sample, layout.width, separator, options, text_places)
    mender = Mender(separator, layout, options.fill_short_rows, keeps_every_row=example is not None)
    grid = GridReader(source, mender, plan, max_rows).read(lambda share: progress(PARSING_SHARE * share))
    _check_rows(source, grid, layout)

    reading = replace(options, separator=separator, header_row=layout.header_line)
    reading = replace(reading, encoding=source.encoding or "utf-8")
    row_count = min(grid.row_count, max_rows or grid.row_count)
    if example and layout.width == 1:
        row_count -= _blank_lines_at_end(source)
    places = _places_kept(grid, layout) if not example else sorted(trained)
    names = [trained[place].name for place in places] if example else column_names(layout, places)
    builder = _Builder(grid, layout, dict(zip(places, names, strict=True)), plan, reading, trained, progress)
    table = builder.table(row_count)
    if not example and not options.keep_totals and row_count == grid.row_count and max_rows is None:
        totals = find_totals(table.columns)
        if totals.data_rows < row_count:
            table = builder.table(totals.data_rows)
        notices += totals.notices

    if ragged := [row for row in grid.ragged if row.row < table.row_count]:
        notices.append(_ragged_warning(ragged, layout))
    if source.has_undecodable_bytes:
        notices.append(_undecodable_warning(reading))
    columns = tuple(map(with_remarks, table.columns))
    lines_above = (layout.header_line or layout.data_line) - 1
    skipped = Skipped(lines_above, int(layout.has_units_row), grid.filler_rows, row_count - table.row_count)
    return replace(
        table, columns=columns, notices=(*notices, *table.notices, *notices_of(columns)), skipped=skipped
    )


class _Builder:
    """Gives the grid's columns their kinds and values."""

    def __init__(
        self,
        grid: Grid,
        layout: Layout,
        names: dict[int, str],
        plan: Plan,
        reading: ReadOptions,
        trained: dict[int, Column],
        progress: Progress,
    ) -> None:
        self._grid, self._layout, self._names, self._plan = grid, layout, names, plan
        self._reading, self._trained, self._progress = reading, trained, progress

    def table(self, row_count: int) -> Table:
        raw = {place: self._grid.columns[place][:row_count] for place in self._names}
        texts = {place: cells for place, cells in raw.items() if not isinstance(cells, np.ndarray)}
        reading = replace(self._reading, decimal=self._reading.decimal or self._plan.decimal or ".")
        columns, notices = {}, []
        if texts:
            columns, reading, notices = self._interpret(texts)
        style = Style(self._plan.decimal or reading.decimal or ".")
        for place in raw.keys() - texts.keys():
            columns[place] = Column(self._names[place], Kind.NUMBER, raw[place], style=style)
        for place in raw:
            if self._layout.names is not None and not self._layout.names[place]:
                columns[place] = replace(columns[place], is_named=False)
        return Table(tuple(columns[place] for place in raw), reading=reading, notices=tuple(notices))

    def _interpret(
        self, texts: dict[int, pa.ChunkedArray]
    ) -> tuple[dict[int, Column], ReadOptions, list[Message]]:
        # A file of plain numbers never pays for importing Arrow's compute functions.
        from model.table.cells import Cells
        from model.table.conventions import Conventions
        from model.table.draft import Draft

        def draft_of(place: int) -> Draft:
            kind = self._trained[place].kind if place in self._trained else None
            return Draft(self._names[place], Cells.of(texts[place]), kind, self._reading.decimal)

        drafts = self._watched(in_parallel(draft_of, texts), len(texts), half=0)
        styles = {column.name: column.style for column in self._trained.values()}
        conventions = Conventions(drafts, self._plan, self._reading, styles)
        made = in_parallel(lambda draft: draft.column(conventions.style(draft)), drafts)
        columns = dict(zip(texts, self._watched(made, len(texts), half=1), strict=True))
        reading = replace(self._reading, decimal=conventions.decimal, day_first=conventions.day_first)
        return columns, reading, conventions.doubts()

    def _watched(self, results: Iterable[Result], count: int, half: int) -> list[Result]:
        done = []
        for result in results:
            done.append(result)
            self._progress(PARSING_SHARE + (1 - PARSING_SHARE) * (half + len(done) / count) / 2)
        return done


def _check_options(options: ReadOptions, separator: str) -> None:
    if len(separator) != 1 or not separator.isascii() or separator in '"\r\n\0':
        raise refusal(
            "bad_separator",
            "“{separator}” cannot be the separator. Use one character, such as a comma, a semicolon or a tab.",
            separator=separator,
        )
    if options.decimal not in (None, ".", ","):
        raise refusal("bad_decimal", "The decimal mark must be a point or a comma.")


def _head(source: Source, separator: str, header_line: int, first_line: int) -> list[Record]:
    head: list[Record] = []
    rows = cells = 0
    for piece in pieces(
        source, separator, max(first_line, header_line - 1 if header_line > HEAD_ROWS else 1)
    ):
        for record in records(piece, separator):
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


def _places_kept(grid: Grid, layout: Layout) -> list[int]:
    """All but the columns with neither a name nor a cell."""

    def is_empty(cells: Vector | pa.ChunkedArray) -> bool:
        if isinstance(cells, np.ndarray):
            return bool(np.isnan(cells[:1]).all() and np.isnan(cells).all())
        from model.table.cells import Cells, is_filled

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


def _check_rows(source: Source, grid: Grid, layout: Layout) -> None:
    if not grid.row_count:
        raise refusal("no_rows", "{name} has no rows of data below its header.", name=source.name)
    if len(grid.ragged) == grid.row_count:
        raise Refusal(_ragged_warning(grid.ragged, layout))


def _ragged_warning(ragged: Sequence[RaggedRow], layout: Layout) -> Message:
    if len(ragged) == 1:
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
    return message.about(np.array([row.row for row in ragged]))


def _undecodable_warning(reading: ReadOptions) -> Message:
    return warning(
        "undecodable_text",
        "Some of the text is not valid {encoding} and shows as �. If it looks wrong, choose another "
        "encoding (--encoding).",
        encoding=reading.encoding,
    )


def _layout_notices(layout: Layout) -> Iterable[Message]:
    if layout.has_row_names:
        yield warning(
            "row_names",
            "The header has one name fewer than the rows have cells, so the first column is taken to be row names.",
        )
    if layout.has_units_row:
        yield notice("units_row", "The row below the header holds units, not data, and is skipped.")
    if repeated := [name for name, count in Counter(layout.names or ()).items() if name and count > 1]:
        yield notice(
            "repeated_names",
            "More than one column is named {names}. The later ones have a number added.",
            names=listing([f"“{name}”" for name in repeated]),
        )
