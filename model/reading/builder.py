"""Gives the columns of a grid their kinds and values."""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from model.base.messages import Message
from model.base.parallel import R, T, in_parallel
from model.base.progress import Progress
from model.reading.grid import ParsedRows
from model.reading.layout.layout import Layout
from model.reading.plan import Plan
from model.table.read_options import ReadOptions
from model.table.table import Column, Kind, Style, Table, Verbatim


@dataclass
class Builder:
    grid: ParsedRows
    layout: Layout
    # Of the columns kept, by place.
    names: dict[int, str]
    plan: Plan
    reading: ReadOptions
    # In a file to predict, the training column for each place.
    trained: dict[int, Column]
    progress: Progress
    _share: float = 0.0

    def table(self, row_count: int) -> Table:
        """Builds the table from this many of the first rows."""
        raw = {place: self.grid.columns[place][:row_count] for place in self.names}
        texts = {place: cells for place, cells in raw.items() if not isinstance(cells, np.ndarray)}
        reading = replace(self.reading, decimal=self.reading.decimal or self.plan.decimal or ".")
        columns, reading, notices = self._interpret(texts) if texts else ({}, reading, [])
        style = Style(self.plan.decimal or reading.decimal or ".")
        for place in raw.keys() - texts.keys():
            strays = _above(self.grid.strays.get(place), row_count)
            columns[place] = Column(self.names[place], Kind.NUMBER, raw[place], style=style, verbatim=strays)
        for place in raw:
            if self.layout.names is not None and not self.layout.names[place]:
                columns[place] = replace(columns[place], is_named=False)
        return Table(tuple(columns[place] for place in raw), reading=reading, notices=tuple(notices))

    def _interpret(
        self, texts: dict[int, pa.ChunkedArray]
    ) -> tuple[dict[int, Column], ReadOptions, list[Message]]:
        # A file of plain numbers never pays for importing Arrow's compute functions.
        from model.reading.conventions import Conventions
        from model.table.values.cells import Cells, without_guards
        from model.table.values.draft import Draft

        def draft_of(place: int) -> Draft:
            kind = self.trained[place].kind if place in self.trained else None
            cells = Cells.of(texts[place], lambda: self.progress(self._share))
            cells = replace(cells, texts=without_guards(cells.texts))
            return Draft(self.names[place], cells, kind, self.reading.decimal)

        drafts = self._each(draft_of, texts, 0.5 / len(texts))
        styles = {column.name: column.style for column in self.trained.values()}
        conventions = Conventions(drafts, self.plan, self.grid.late_markers, self.reading, styles)
        made = self._each(lambda draft: draft.column(conventions.style(draft)), drafts, 0.5 / len(texts))
        reading = replace(self.reading, decimal=conventions.decimal, day_first=conventions.day_first)
        return dict(zip(texts, made, strict=True)), reading, list(conventions.doubts())

    def _each(self, work: Callable[[T], R], items: Iterable[T], step: float) -> list[R]:
        done = []
        with closing(in_parallel(work, items)) as results:
            for result in results:
                done.append(result)
                self._share = min(self._share + step, 1.0)
                self.progress(self._share)
        return done


def _above(strays: Verbatim | None, row_count: int) -> Verbatim | None:
    count = 0 if strays is None else int(np.searchsorted(strays.rows, row_count))
    return Verbatim(strays.rows[:count], strays.texts[:count]) if strays and count else None
