"""Finds what separates the cells."""

import re
from collections import Counter

from model.table.read_options import SPACES
from model.table.values.spellings import VALUE_SHAPES, Shape, shape_of

SEPARATORS = "\t;|,"
# As typed with a Chinese or Japanese keyboard.
FULL_WIDTH = {"，": ",", "；": ";"}
SAMPLE_LINES = 200
SAMPLE_BYTES = 1 << 17
JUDGED_LINES = 12
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)


def declared_separator(start: bytes) -> str | None:
    """What Excel's `sep=;` on the first line says."""
    found = _DECLARATION.fullmatch(b"".join(start[:200].splitlines()[:1]).decode(errors="replace"))
    return found[1] if found else None


def _sample(start: bytes) -> bytes:
    end = re.compile(rb"[\r\n]").search(start, SAMPLE_BYTES)
    return start[: end.end()] if end else start


def without_quoted(start: bytes) -> bytes:
    # 8C and 9B are the last bytes of the full-width separators.
    return re.sub(rb'(?<![^\s,;|\x8c\x9b])"[^"]*+(?:""[^"]*+)*+"', b"q", _sample(start))


def first_lines(start: bytes) -> list[str]:
    """Blank lines and comments are passed over."""
    lines = [line.decode() for line in _sample(start).splitlines() if line.strip()][:SAMPLE_LINES]
    return [line for line in lines if not re.match(r"\s*(# |//)", line)] or lines


def find_separator(start: bytes) -> str:
    """The separator of a text that starts so. A single column gets a separator that it does not hold."""
    lines = first_lines(without_quoted(start))
    if _is_one_column(lines, start):
        return ";"
    found = _plain_separator(lines)
    for wide, plain in FULL_WIDTH.items():
        narrowed = [line.replace(wide, plain) for line in lines]
        if narrowed != lines and _even_lines(narrowed, plain) > _even_lines(lines, found):
            return wide
    return found


def _even_lines(lines: list[str], mark: str) -> int:
    """How many have the commonest number of cells, other than one."""
    widths = Counter(len(line.split(None if mark == SPACES else mark)) for line in lines)
    return max((count for width, count in widths.items() if width > 1), default=0)


def _plain_separator(lines: list[str]) -> str:
    # Titles and notes stand above the rows, so the lower lines tell most.
    rows = [line for line in lines if re.search(r"\d", line)] or lines
    rows = rows[len(rows) // 2 :] if len(rows) > 8 else rows
    steady = [mark for mark in SEPARATORS if 2 * sum(mark in row for row in rows) > len(rows)]
    if steady == ["\t"] and _mixes_spaces_with_tabs(rows):
        return SPACES
    if steady == [","] and _even_lines(lines, ",") > _even_lines(lines, SPACES):
        return ","
    if steady == [","] and _are_spaced_decimals(rows, lines):
        return SPACES
    if not steady and _is_spaced(rows):
        return SPACES
    if len(steady) > 1:
        return _best_of(steady, lines)
    return next(iter(steady), max(",;\t|", key=lambda mark: _even_lines(lines, mark)))


def _is_one_column(lines: list[str], start: bytes) -> bool:
    """A name right above numbers such as 1,5 or 1 200, which are not two cells each."""
    is_word = [shape_of(line.strip()) is Shape.WORD for line in lines]
    first = is_word.index(False) if not all(is_word) else 0
    if not first or any(is_word[first:]) or re.search(r"[,;\t|，；]", lines[first - 1]):
        return False
    if len(lines[first - 1].split()) == len(lines[first].split()) > 1:
        return False
    return not re.search(
        re.escape(lines[first - 1].encode()) + rb"(\r\n|\n|\r(?!\n)){2}", start[:SAMPLE_BYTES]
    )


def _mixes_spaces_with_tabs(rows: list[str]) -> bool:
    """Whether numbers stand side by side between the tabs."""
    crowded = re.compile(r"(?:^|\t) *(?:[-+.0-9]+ {2,})+[-+.0-9]+")
    return 2 * sum(bool(crowded.search(row)) for row in rows) > len(rows)


def _has_only_decimal_commas(lines: list[str]) -> bool:
    return not any(re.search(r"(?<!\d),|,(?!\d)", line) for line in lines)


def _are_spaced_decimals(rows: list[str], lines: list[str]) -> bool:
    if not _has_only_decimal_commas(rows) or 2 * _even_lines(rows, SPACES) < len(rows):
        return False
    by_space, by_comma = (_value_share([row.split(mark) for row in rows]) for mark in (None, ","))
    # 74 155,5 is two numbers either way, but a file of commas would have one in its header.
    return by_space > by_comma or (by_space == 1 and _has_only_decimal_commas(lines))


def _is_spaced(rows: list[str]) -> bool:
    spaced = [row.split() for row in rows]
    width, count = Counter(map(len, spaced)).most_common(1)[0] if rows else (0, 0)
    if width < 2:
        return False
    if all(shape_of(row.strip()) in (Shape.MEASURE, Shape.DATE) for row in rows):
        return False
    return _value_share(spaced) > 0 or (count == len(rows) and "  " in rows[0].strip())


def _value_share(rows: list[list[str]]) -> float:
    cells = [cell.strip() for row in rows[-JUDGED_LINES:] for cell in row[:100]]
    return sum(shape_of(cell) in VALUE_SHAPES for cell in cells) / len(cells)


def _best_of(marks: list[str], lines: list[str]) -> str:
    """The mark that cuts the most lines evenly, the header among them, and then leaves the most values."""
    rows = [line for line in lines if any(mark in line for mark in marks)]
    if len(marks) == 2 and marks[1] == "," and _has_only_decimal_commas(rows[1:]):
        by_mark, by_comma = ([row.split(mark) for row in rows] for mark in marks)
        if _value_share(by_mark) >= _value_share(by_comma):
            return marks[0]
    return max(
        marks, key=lambda mark: (_even_lines(rows, mark), _value_share([row.split(mark) for row in rows]))
    )
