"""What a row at the top of a file is like: a note, units, names or data."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from model.base.progress import paced
from model.reading.text.records import Record
from model.table.values.spellings import CURRENCY, GUARDED, NO_FIGURE, Shape, shape_of

_UNITS = (
    *(
        r"[(\[（].*[)\]）]",
        "in .+",
        ".*[%‰°℃℉²³㎡㎏㎞µμ].*",
        r"\w{1,4}/[\w^]{1,4}",
        "[-–—]+",
        f"k?{CURRENCY}",
    ),
    "[kcmdn]?m[23]?|[kmu]?g|t|[md]?l|m?s|sec|min|h|hrs?|yrs?|lbs?|oz|ft|in|mi|sq ?ft|sqm|ha|mph|mpg|kph|rpm",
    "hp|cc|[km]?wh?|[km]?v|ma|[khm]?pa|bar|psi|k?n|k?j|k?cal|k?hz|db|pp[mb]|deg ?[cf]?|pcs|count|percent",
    "(?:hour|day|week|month|year|unit|dollar|euro)s?|(?:second|minute|degree|pound|mile|thousand|million)s",
    "(?:square |kilo|centi|milli)?(?:metres|meters|grams|litres|liters|feet)|inches|tonnes|celsius|volts",
    "[万亿千]?(?:元|人|吨)|平方米|平米|公里|千克|公斤|厘米|米|年|岁|个|套|间|天|度",
    "u?int(?:eger|32|64)?|float(?:32|64)?|double|numeric|string|continuous|discrete|<(?:dbl|int|chr|fct)>",
)


# A comment with one of these is a sentence, or its mark is all that is left to name the first column.
_PROSE = {"#", "%", "//", "the", "of", "and", "for", "from", "by", "with", "this", "is", "are", "per"}


@dataclass(frozen=True)
class Row:
    record: Record
    filled: frozenset[int]
    # Of the columns that hold numbers or dates: in how many this row has one too, and in how many not.
    values: int
    words: int


@dataclass(frozen=True)
class Body:
    """What the rows of data are like."""

    width: int
    # Without the cells that trailing separators make.
    used_width: int
    # The columns that hold numbers or dates.
    shapes: dict[int, Shape]

    def judged(self, record: Record, shapes: Sequence[Shape]) -> Row:
        filled = frozenset(place for place, shape in enumerate(shapes) if shape is not Shape.EMPTY)
        pairs = [(shapes[place], self.shapes[place]) for place in filled if place in self.shapes]
        values = sum(pair[0] is pair[1] or pair == (Shape.NUMBER, Shape.MEASURE) for pair in pairs)
        markers = sum(shape is Shape.MARKER for shape, _ in pairs)
        return Row(record, filled, values, len(pairs) - values - markers)

    def fits(self, row: Row) -> bool:
        """Whether the row could well be data."""
        is_as_wide = row.record.filled_width <= self.width and len(row.record.cells) >= self.used_width
        return is_as_wide and row.values > 0 and not row.words

    def is_note(self, row: Row) -> bool:
        """A title or a comment."""
        if row.record.looks_like_comment and row.words and not _may_name_columns(row.record, self.width):
            return True
        is_alone = len(row.filled) == 1 and (0 in row.filled or self.used_width - min(row.filled) > 1)
        is_marker = is_alone and shape_of("".join(row.record.cells)) is Shape.MARKER
        return is_alone and not row.values and self.used_width > 1 and not is_marker


def is_spaced_comment(record: Record) -> bool:
    """Whether its cells are merely its words, which need not stand above the columns."""
    return record.looks_like_comment and record.raw.decode().split() == record.cells


def _may_name_columns(comment: Record, width: int) -> bool:
    names = names_in(comment, width)
    is_prose = is_spaced_comment(comment) and any(name.lower() in _PROSE for name in names)
    return len(names) == width and not is_prose


def names_in(record: Record, width: int) -> list[str]:
    """The header's cells, without what marks the line: `# x,y` or `Data: y x`."""
    names = [" ".join(re.sub(GUARDED, r"\1", cell).split()) for cell in record.cells]
    names = [re.sub("^'(.+)'$", r"\1", name) for name in names]
    if len(names) == width + 1 and (names[0] in ("#", "%", "//") or names[0].endswith(":")):
        return names[1:]
    if names and record.raw.startswith(b"# ") and not names[0].startswith("# of "):
        names[0] = names[0].removeprefix("# ")
    return names


def shares_a_word(record: Record, others: Iterable[Record]) -> bool:
    """Whether one of its words recurs in the same column, as those of data do."""
    words = [(place, cell) for place, cell in enumerate(paced(record.cells)) if shape_of(cell) is Shape.WORD]
    return any(other.cells[place : place + 1] == [cell] for other in others for place, cell in words)


def is_data_with_strays(rows: Sequence[Row]) -> bool:
    """Whether the first of these rows has a word that stands for a figure, or one like those below it."""
    first, below = rows[0].record, [row.record for row in rows[1:] if row.values]
    if not below:
        return False
    for cell, lower in zip(first.cells, below[0].cells, strict=False):
        if shape_of(lower) is Shape.NUMBER and re.fullmatch(NO_FIGURE, cell):
            return True
        # S01 above S02
        if (
            shape_of(lower) is Shape.WORD
            and cell
            and re.sub("[0-9]", "0", cell) == re.sub("[0-9]", "0", lower)
        ):
            return True
    return shares_a_word(first, below)


def count_units(row: Row) -> int:
    unit = re.compile("|".join(_UNITS), re.IGNORECASE)
    return sum(bool(unit.fullmatch(cell)) for cell in row.record.cells)


def is_units(row: Row, header: Row) -> bool:
    if row.values or not row.filled <= header.filled:
        return False
    cells = [row.record.cells[place] for place in row.filled]
    if not row.words:
        return set(cells) == {"-"} and row.filled < header.filled
    known = count_units(row)
    repeats = len(set(cells)) < len(cells) and len(set(header.record.cells) - {""}) == len(header.filled)
    is_unlike_names = repeats or (known > 0 and row.filled < header.filled)
    if row.record.looks_like_comment and header.record.looks_like_comment:
        is_unlike_names |= known > count_units(header)
    return 2 * known > len(cells) or (is_unlike_names and row.words > 1) or 2 * known == len(cells) > 2
