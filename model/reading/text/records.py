"""Cuts delimited text into pieces of whole rows, which can be parsed apart from one another."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from model.base.messages import Refusal, refusal
from model.reading.text.dialect import Dialect
from model.reading.text.source import MAX_LINE_BYTES, Source, count_line_ends

QUOTE = ord('"')
_RULE = re.compile(r"(?=.*?[-=_*~`#─━═]{3})[-=_*~+:|`#─━═┼│\s]*+|```\w+")

csv.field_size_limit(2 * MAX_LINE_BYTES)


@dataclass(frozen=True)
class Piece:
    data: bytes
    # Counted from 1.
    first_line: int


@dataclass(frozen=True)
class Record:
    """One row of the file, with its cells trimmed. Line breaks in quotes make it span several lines."""

    line: int
    next_line: int
    cells: list[str]
    raw: bytes

    @property
    def filled_width(self) -> int:
        """The number of cells, up to the last that holds something."""
        width = len(self.cells)
        while width and not self.cells[width - 1]:
            width -= 1
        return width

    @property
    def is_blank(self) -> bool:
        return not any(self.cells)

    @property
    def is_rule(self) -> bool:
        return bool(_RULE.fullmatch("".join(self.cells))) and any(len(cell) > 2 for cell in self.cells)

    @property
    def looks_like_comment(self) -> bool:
        return self.raw.lstrip().startswith((b"#", b"//", b"%"))


def records(piece: Piece, separator: str) -> Iterator[Record]:
    lines = piece.data.splitlines(keepends=True)
    reader = csv.reader((line.decode() for line in lines), delimiter=separator)
    start = 0
    for cells in reader:
        end = reader.line_num
        trimmed = list(map(str.strip, cells))
        yield Record(piece.first_line + start, piece.first_line + end, trimmed, b"".join(lines[start:end]))
        start = end


def pieces(source: Source, dialect: Dialect, first_line: int = 1, least_bytes: int = 0) -> Iterator[Piece]:
    """The rows from a line onwards. Each call gives the same pieces."""
    line, unfinished = 1, b""
    held: list[Piece] = []
    for block in source.blocks():
        if line < first_line:
            lines = block.splitlines(keepends=True)
            block = b"".join(lines[first_line - line :])
            line = min(first_line, line + len(lines))
        block = unfinished + dialect.tidied(block)
        finished, unfinished = _split_at_open_quote(block, dialect.delimiter, line)
        if finished:
            held.append(Piece(finished, line))
            line += count_line_ends(finished)
        if len(unfinished) > MAX_LINE_BYTES:
            break
        if sum(len(piece.data) for piece in held) > least_bytes:
            yield _joined(held)
            held = []
    if held:
        yield _joined(held)
    if unfinished:
        raise _unclosed_quote(line)


def _joined(parts: list[Piece]) -> Piece:
    return Piece(b"".join(part.data for part in parts), parts[0].first_line)


def _split_at_open_quote(data: bytes, separator: str, line: int) -> tuple[bytes, bytes]:
    """The whole rows, and the start of one whose quote is still open."""
    if b'"' not in data:
        return data, b""
    codes = np.frombuffer(data, np.uint8)
    quotes = np.flatnonzero(codes == QUOTE)
    is_edge = np.zeros(256, np.bool_)
    is_edge[list(b'"\r\n' + separator.encode())] = True
    # The data ends in a line break, which also stands for what comes before its first byte.
    if (
        len(quotes) % 2 == 0
        and is_edge[codes[quotes[::2] - 1]].all()
        and is_edge[codes[quotes[1::2] + 1]].all()
    ):
        return data, b""
    return _split_at_irregular_quotes(data, separator, line)


def _split_at_irregular_quotes(data: bytes, separator: str, line: int) -> tuple[bytes, bytes]:
    """Allows for inch marks within cells, and removes the spaces before an opening quote."""
    edges = b"\r\n" + re.escape(separator.encode())
    quoted_cell = re.compile(rb'(?<![^%b])( *+)("(?:[^"]++|"")*+)(?:(") *+([^%b]?))?' % (edges, edges))
    parts, copied, row_start, searched = [], 0, 0, 0
    for cell in quoted_cell.finditer(data):
        spaces, text, closing, junk = cell.groups()
        last_break = max(data.rfind(end, searched, cell.start()) for end in (b"\n", b"\r"))
        row_start, searched = max(row_start, last_break + 1), cell.end()
        if closing is None:
            return _split_at_open_quote(data[:row_start], separator, line)[0], data[row_start:]
        if junk and (b"\n" in text or b"\r" in text):
            # What seems to close it is the opening quote of a later row.
            raise _unclosed_quote(line + count_line_ends(data[: cell.start()]))
        if spaces:
            parts.append(data[copied : cell.start()])
            copied = cell.start(2)
    return b"".join([*parts, data[copied:]]), b""


def _unclosed_quote(line: int) -> Refusal:
    return refusal(
        "unclosed_quote",
        "A quote that opens on line {line} is never closed, so the rows after it cannot be told apart. "
        "Close or remove it.",
        line=line,
    )
