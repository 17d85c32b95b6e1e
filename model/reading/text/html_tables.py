"""Reads the tables of a web page. Many sites offer one as a download, under the name of an xls file."""

import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser

from model.base.limits import MAX_COLUMNS, check_size
from model.base.progress import Progress


def table_rows(blocks: Iterable[bytes], progress: Progress) -> Iterator[list[str]]:
    parser = _TableParser()
    for block in blocks:
        progress(0)
        parser.feed(block.decode())
        yield from parser.rows
        parser.rows.clear()
    parser.close()
    parser.handle_endtag("tr")
    yield from parser.rows


class _TableParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self._row: list[str] = []
        # The open cell: its text so far, and how many rows and columns it spans.
        self._cell: tuple[list[str], int, int] | None = None
        # By place: the text of a cell from a row above, and how many more rows it spans.
        self._spanning: dict[int, tuple[str, int]] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("td", "th", "tr"):
            # End tags are optional.
            self.handle_endtag(tag)
        if tag in ("td", "th"):
            self._cell = ([], _span(dict(attrs).get("rowspan")), _span(dict(attrs).get("colspan")))
        elif tag in ("br", "p", "sup"):
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if self._cell:
            self._cell[0].append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table") and self._cell:
            (parts, rows, columns), self._cell = self._cell, None
            text = " ".join("".join(parts).split())
            self._add_spanning()
            for cell in [text] + [""] * (columns - 1):
                self._spanning[len(self._row)] = (cell, rows - 1)
                self._row.append(cell)
            check_size(0, len(self._row))
        if tag in ("tr", "table") and self._row:
            self._add_spanning()
            self.rows.append(self._row)
            self._row = []
        if tag == "table":
            self._spanning.clear()
            self.rows.append([])

    def _add_spanning(self) -> None:
        while (above := self._spanning.get(len(self._row), ("", 0)))[1]:
            self._spanning[len(self._row)] = (above[0], above[1] - 1)
            self._row.append(above[0])


def _span(written: str | None) -> int:
    return min(int(written), MAX_COLUMNS) if written and re.fullmatch("[1-9][0-9]{0,8}", written) else 1
