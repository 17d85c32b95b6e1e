"""How the cells of a line are kept apart, and how to rewrite the line so that one character does it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from model.base.messages import refusal
from model.reading.text.separator import FULL_WIDTH, SEPARATORS, find_separator, first_lines, without_quoted
from model.table.read_options import SPACES
from model.table.values.spellings import Shape, shape_of

# Rewrites whole lines, and keeps their number.
Rewrite = Callable[[bytes], bytes]

_GAPS = {"\t": r"(?<! ) *+\t[ \t]*", SPACES: r"[ \t]{2,}|\t"}
# A whole cell such as "a \"b\"", which "C:\data\" is not.
_ESCAPED_QUOTE = re.compile(rb'(?<![^\s,;|])"(?:[^"\r\n]*+(?<=\\)")++[^"\r\n]*+"(?=[,;|\t\r\n]| ["0-9-])')


@dataclass(frozen=True)
class Dialect:
    # As the user knows it.
    separator: str
    # What stands between the cells after the rewrites.
    delimiter: str
    rewrites: tuple[Rewrite, ...] = ()

    def tidied(self, block: bytes) -> bytes:
        for rewrite in self.rewrites:
            block = rewrite(block)
        return block


def find_dialect(start: bytes, chosen: str | None) -> Dialect:
    """The dialect is judged from the start of the text."""
    if chosen is not None:
        _check_separator(chosen)
    rewrites = _unwrapping(first_lines(start), chosen)
    if b'\\"' in start and _ESCAPED_QUOTE.search(start):
        rewrites = (partial(re.compile(rb'(?<!\\)\\"').sub, b'""'), *rewrites)
    start = Dialect("", "", rewrites).tidied(start)
    separator = chosen or find_separator(start)
    if plain := FULL_WIDTH.get(separator):
        return Dialect(separator, plain, (*rewrites, _replacing(separator, plain)))
    if separator in _GAPS and _is_aligned(first_lines(without_quoted(start)), separator):
        return Dialect(separator, "\t", (*rewrites, partial(_with_single_tabs, gap=_GAPS[separator])))
    if separator == SPACES:
        return Dialect(separator, separator, (*rewrites, _with_single_spaces))
    return Dialect(separator, separator, rewrites)


def _check_separator(separator: str) -> None:
    is_plain = len(separator) == 1 and separator.isascii() and separator not in '"\r\n\0'
    if not is_plain and separator not in FULL_WIDTH:
        raise refusal(
            "bad_separator",
            "“{separator}” cannot be the separator. "
            "Use one character, such as a comma, a semicolon or a tab.",
            separator=separator,
        )


def _replacing(old: str, new: str) -> Rewrite:
    return lambda block: block.replace(old.encode(), new.encode())


def _unwrapping(lines: list[str], chosen: str | None) -> tuple[Rewrite, ...]:
    """A spreadsheet that expected another separator saves each line as one cell, quoted or padded."""
    rewrites: list[Rewrite] = []
    for padding in ",;":
        bare = [line.rstrip(padding) for line in lines]
        if bare != lines and not any(padding in line for line in bare) and _are_rows(bare, chosen):
            rewrites.append(partial(re.compile(padding.encode() + rb"++(?=[\r\n])").sub, b""))
            lines = bare
    is_quoted = all(re.fullmatch(r'"(?:[^"]++|"")*+"', line) for line in lines)
    inner = [line[1:-1] for line in lines]
    if is_quoted and _are_rows(inner, chosen) and shape_of(inner[0]) is Shape.WORD:
        rewrites += [partial(re.compile(rb'(?<![^\r\n])"|"(?=[\r\n])').sub, b""), _replacing('""', '"')]
    return tuple(rewrites)


def _are_rows(lines: list[str], chosen: str | None) -> bool:
    # "Price, EUR" above 1,5 is one column.
    if len(lines) < 2 or (", " in lines[0]) > (", " in lines[1]):
        return False
    return any(all(mark in line for line in lines) for mark in chosen or SEPARATORS)


def _is_aligned(lines: list[str], separator: str) -> bool:
    """Whether the columns were lined up for the eye, so that only a whole gap separates two cells."""
    if len(lines) < 2 or not any("  " in line or "\t\t" in line for line in lines):
        return False
    by_gap = [len(re.split(_GAPS[separator], line.strip())) for line in lines]
    first = next((place for place, width in enumerate(by_gap) if width > 1), len(lines))
    by_each = {len(line.split(None if separator == SPACES else separator)) for line in lines[first:]}
    return len(set(by_gap[first:])) == 1 < len(by_each)


def _with_single_tabs(block: bytes, gap: str) -> bytes:
    return re.sub(rb"(?<![^\r\n])[ \t]+|[ \t](?=[\r\n])", b"", re.sub(gap.encode(), b"\t", block))


def _with_single_spaces(block: bytes) -> bytes:
    codes = np.frombuffer(block.replace(b"\t", b" ").replace("\u3000".encode(), b" "), np.uint8)
    is_space = codes == ord(" ")
    is_break = (codes == ord("\n")) | (codes == ord("\r"))
    follows_gap = np.concatenate(([True], (is_space | is_break)[:-1]))
    squeezed: bytes = codes[~(is_space & follows_gap)].tobytes()
    return squeezed.replace(b" \n", b"\n").replace(b" \r", b"\r")
