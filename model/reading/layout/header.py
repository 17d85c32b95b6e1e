"""Tells the header from the titles, units and data around it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from model.reading.layout.short_header import KEY_NAME
from model.reading.text.records import Record
from model.table.values.spellings import CURRENCY, GUARDED, NO_FIGURE, VALUE_SHAPES, Shape, shape_of

# How far below a row of values a header may still come, which makes that row a note.
NOTE_REACH = 30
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


def find_header(rows: list[Row], body: Body) -> int | None:
    places = [place for place, row in enumerate(rows) if not body.is_note(row)]
    if not body.shapes:
        return next(iter(places), 0)
    starts = (place for place in places if _starts_data(rows[place:], body, is_top=place == places[0]))
    first_data = next(starts, len(rows))
    if first_data < len(rows) and (_names_are_numbers(rows[first_data:]) or _names_a_year(rows[first_data:])):
        return first_data
    candidates = [place for place in places if place < first_data and _has_names(rows[place], body.width)]
    if not candidates:
        # R's header for one column beside row names looks like a title.
        return 0 if first_data == 1 and body.used_width == 2 and rows[0].record.raw.startswith(b'"') else None
    header = candidates.pop()
    while candidates and _belongs_under(rows[header:], rows[candidates[-1]], body):
        header = candidates.pop()
    return header


def _has_names(row: Row, width: int) -> bool:
    # A header that lacks the name of the first column has its words beside the values, not above them.
    is_shifted = len(row.record.cells) == width - 1 and not row.values
    return row.words > 0 or is_shifted


def _starts_data(rows: list[Row], body: Body, is_top: bool) -> bool:
    """Whether the first of these rows is data, and not a line of figures in a preamble."""
    first = rows[0]
    if not first.values or first.words or len(first.record.cells) < body.used_width:
        return False
    fitting = 0
    for above, row in enumerate(rows[:NOTE_REACH]):
        if not row.values and row.words > first.values and len(row.filled) > len(first.filled):
            return False
        is_header = row.words == len(body.shapes) and len(names_in(row.record, body.width)) == body.width
        # Figures with no header of their own, which a gap parts from a longer table that has one.
        is_preamble = is_top and row.words > 1 and 2 * above < len(rows) and _only_follows_gap(rows, above)
        is_preamble |= 2 * fitting < above
        if is_header and is_preamble and all(map(body.fits, rows[above + 1 : above + 3])):
            return False
        fitting += body.fits(row)
    return True


def _only_follows_gap(rows: list[Row], place: int) -> bool:
    """Whether a gap stands above this row, and none below it."""
    near = [row.record for row in rows[place - 1 : place + 2]]
    return [upper.next_line < lower.line for upper, lower in pairwise(near)] == [True, False]


def _run_of_numbers(row: Row) -> dict[int, int]:
    """The row's whole numbers by place, if it has no other values."""
    cells = row.record.cells
    numbers = {place: int(cell) for place, cell in enumerate(cells) if re.fullmatch("[0-9]{1,6}", cell)}
    return numbers if len(numbers) >= max(2, row.values) else {}


def _steps(row: Row) -> set[int]:
    return {after - before for before, after in pairwise(_run_of_numbers(row).values())}


def _are_years(row: Row) -> bool:
    numbers, steps = _run_of_numbers(row).values(), _steps(row)
    return (
        bool(steps) and min(numbers) >= 1900 and max(numbers) <= 2100 and (min(steps) > 0 or max(steps) < 0)
    )


def _counts_from_zero(row: Row) -> bool:
    return _steps(row) == {1} and min(_run_of_numbers(row).values()) == 0


def _lone_year(rows: Sequence[Row]) -> tuple[int, list[str]] | None:
    """The year and the cells below it, if the first row is words and a year, and the others have no years."""
    cells = rows[0].record.cells
    place = next((place for place, cell in enumerate(cells) if re.fullmatch("(19|20)[0-9]{2}", cell)), 0)
    if not place or rows[0].values != 1 or shape_of(cells[0]) is not Shape.WORD:
        return None
    below = [row.record.cells[place] for row in rows[1:] if place in row.filled]
    years = sum(bool(re.fullmatch("(1[89]|2[01])[0-9]{2}", cell)) for cell in below)
    if 2 * years >= len(below) or is_data_with_strays(rows):
        return None
    return int(cells[place]), below


def _names_a_year(rows: Sequence[Row]) -> bool:
    """Whether the first row is such as `Country, 2015`, and its year is unlike the figures below."""
    if (found := _lone_year(rows)) is None:
        return False
    year, below = found
    whole = [int(cell) for cell in below if re.fullmatch("-?[0-9]{1,18}", cell)]
    is_like_them = 2 * len(whole) > len(below) and min(whole) / 2 <= year <= 2 * max(whole)
    return not is_like_them or bool(re.fullmatch(KEY_NAME, rows[0].record.cells[0]))


def may_be_names(rows: Sequence[Row]) -> bool:
    """Whether the first of these rows of numbers is a run, such as years, and the next ones are not."""
    if _lone_year(rows) is not None:
        return True
    is_label = rows[0].values == len(rows[0].record.cells) - 1 and len(rows[0].filled) == rows[0].values
    for is_run in (_are_years, _counts_from_zero):
        if is_run(rows[0]) and len(rows) > 1 and not any(map(is_run, rows[1:5])):
            # 0, 1 is also a common first point.
            is_short = is_run is _counts_from_zero and rows[0].values == 2 and not is_label
            return not is_short or all(not _run_of_numbers(row) for row in rows[1:5])
    return False


def _names_are_numbers(rows: list[Row]) -> bool:
    """Whether the first of these rows is years, wavelengths or pandas' 0, 1, 2, unlike the rows below."""
    cells, numbers, steps = rows[0].record.cells, _run_of_numbers(rows[0]), _steps(rows[0])
    if not numbers or len(rows) < 2:
        return False
    below = [row.record.cells[place] for row in rows[1:] for place in numbers if place in row.filled]
    whole = [int(cell) for cell in below if re.fullmatch("-?[0-9]{1,18}", cell)]
    if _are_years(rows[0]):
        is_regular = len(steps) == 1 or len(numbers) > 3 or all(year % 5 == 0 for year in numbers.values())
        has_label = len(numbers) < len(cells) or steps <= {1, -1}
        if steps <= {1, -1} and len(numbers) > 2 and all(_steps(row) != steps for row in rows[1:]):
            return True
        return is_regular and has_label and 2 * sum(1800 <= number <= 2200 for number in whole) < len(below)
    counts_up = _counts_from_zero(rows[0]) and (len(numbers) > 2 or not cells[0])
    is_scale = len(steps) == 1 and 0 not in steps and len(numbers) > 5
    return (counts_up or is_scale) and 2 * len(whole) < len(below)


def shares_a_word(record: Record, others: Iterable[Record]) -> bool:
    """Whether one of its words recurs in the same column, as those of data do."""
    words = [(place, cell) for place, cell in enumerate(record.cells) if shape_of(cell) is Shape.WORD]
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


def _belongs_under(rows: Sequence[Row], upper: Row, body: Body) -> bool:
    """Whether the first of these rows, which has words, is units or data, and not a second header row."""
    lower = rows[0]
    if upper.record.looks_like_comment and not lower.record.looks_like_comment and not lower.values:
        return False
    if upper.record.filled_width == body.used_width and not upper.values:
        is_ragged_data = lower.record.filled_width > body.width and any(
            shape_of(cell) in VALUE_SHAPES for cell in lower.record.cells
        )
        if is_ragged_data or is_data_with_strays(rows):
            return True
    if len(upper.record.cells) < lower.record.filled_width or not lower.filled <= upper.filled:
        return False
    if lower.values:
        return lower.words <= upper.words
    if lower.record.line > upper.record.next_line + 1:
        return False
    is_adjacent = upper.record.next_line == lower.record.line
    # Beside text columns, a word atop the only number column is a stray.
    return is_units(lower, upper) or (is_adjacent and len(body.shapes) == 1 and len(lower.filled) > 1)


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
