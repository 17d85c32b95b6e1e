"""Finds the table among the first rows of a file: its header, its width and where its data starts."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from model.messages import refusal
from model.table.records import Record
from model.table.spellings import CURRENCY, VALUE_SHAPES, Shape, shape_of

# How far below a row of values a header may still come, which makes that row a note.
NOTE_REACH = 30
_UNIT = (
    rf"(?i:[(\[（].*[)\]）]|in .+|.*[%‰°℃℉²³㎡㎏㎞µμ].*|\w{{1,4}}/\w{{1,4}}|[-–—]+|k?{CURRENCY}|[kcmdn]?m[23]?|[kmu]?g|t"
    r"|[md]?l|m?s|sec|min|h|hrs?|hours?|days?|weeks?|months?|yrs?|years?|lbs?|oz|ft|in|mi|sq ?ft|sqm|ha|mph"
    r"|mpg|kph|rpm|hp|cc|[km]?wh?|[km]?v|ma|[khm]?pa|bar|psi|k?n|k?j|k?cal|k?hz|db|pp[mb]|deg ?[cf]?|pcs|count"
    r"|units?|percent|dollars?|euros?|[万亿千]?(?:元|人|吨)|平方米|平米|公里|千克|公斤|厘米|米|年|岁|个|套|间|天|度)"
)


@dataclass(frozen=True)
class Layout:
    # As written, one for each cell of a row, some perhaps empty. None without a header.
    names: list[str] | None
    width: int
    # Counted from 1; 0 without a header.
    header_line: int
    data_line: int
    has_units_row: bool = False
    # The header lacked the first name, as R writes it above row names.
    has_row_names: bool = False

    @property
    def least_width(self) -> int:
        """A row may stop short of unnamed columns at the end, which trailing separators make."""
        return max((place + 1 for place, name in enumerate(self.names or ()) if name), default=self.width)


@dataclass(frozen=True)
class _Row:
    record: Record
    filled: frozenset[int]
    # Of the columns that hold numbers or dates: in how many this row has one too, and in how many not.
    values: int
    words: int


def find_layout(head: Sequence[Record], header_line: int | None, keeps_every_row: bool) -> Layout:
    """`head` is the first rows, at least one of them not blank."""
    kept = [record for record in head if not record.is_blank and not record.is_rule] or list(head)
    shapes = [[shape_of(cell) for cell in record.cells] for record in kept]
    below = [row for record, row in zip(kept, shapes, strict=True) if record.line > (header_line or 0)]
    body = _typical_rows(below or shapes)
    width = len(body[0])
    value_columns = _value_columns(body)
    rows = [_judged(record, row, value_columns) for record, row in zip(kept, shapes, strict=True)]
    used_width = max(
        (place + 1 for row in body for place, shape in enumerate(row) if shape is not Shape.EMPTY), default=0
    )

    if header_line is None:
        header = _find_header(rows, width, used_width, len(value_columns))
    else:
        header = _row_at(rows, header_line)
    if header is None:
        first = next((row for row in rows if not _is_note(row, width, used_width)), rows[0])
        return Layout(None, width, 0, first.record.line)

    record = rows[header].record
    names = _names(record, width)
    has_row_names = len(names) == used_width - 1 == width - 1 and all(names)
    names = [""] * has_row_names + names
    if len(names) < used_width:
        raise refusal(
            "header_too_short",
            "The header on line {line} has {names} names, but the rows below have {cells} cells. "
            "Check the separator (--separator) and the header row (--header-row).",
            line=record.line,
            names=len(names),
            cells=used_width,
        )
    if header and rows[header - 1].record.next_line == record.line and len(rows[header - 1].filled) > 1:
        # A name merged over two header rows stands in the upper one.
        names = [
            name or upper
            for name, upper in zip(names, rows[header - 1].record.cells + [""] * len(names), strict=False)
        ]
    width = max(width, replace(record, cells=names).filled_width)
    layout = Layout(
        (names + [""] * width)[:width], width, record.line, record.next_line, False, has_row_names
    )
    if not keeps_every_row and header + 2 < len(rows) and _is_units(rows[header + 1], rows[header]):
        return replace(layout, data_line=rows[header + 1].record.next_line, has_units_row=True)
    return layout


def _typical_rows(rows: list[list[Shape]]) -> list[list[Shape]]:
    """The rows of the commonest width among those that look most like data."""
    counted = [(row, sum(shape in VALUE_SHAPES for shape in row)) for row in rows]
    widths: Counter[int] = Counter()
    for row, values in counted:
        widths[len(row)] += 1 + 1000 * values // max(len(row), 1)
    width = widths.most_common(1)[0][0]
    fitting = [(row, values) for row, values in counted if len(row) == width]
    return [row for row, values in fitting if values] or [row for row, _ in fitting]


def _value_columns(body: list[list[Shape]]) -> dict[int, Shape]:
    found = {}
    for place, shapes in enumerate(zip(*body[len(body) // 3 :], strict=True)):
        shape = max(VALUE_SHAPES, key=shapes.count)
        if shapes.count(shape) > shapes.count(Shape.WORD):
            found[place] = shape
    return found


def _judged(record: Record, shapes: list[Shape], value_columns: dict[int, Shape]) -> _Row:
    filled = frozenset(place for place, shape in enumerate(shapes) if shape is not Shape.EMPTY)
    pairs = [(shapes[place], value_columns[place]) for place in filled if place in value_columns]
    values = sum(shape is usual or (shape, usual) == (Shape.NUMBER, Shape.MEASURE) for shape, usual in pairs)
    markers = sum(shape is Shape.MARKER for shape, _ in pairs)
    return _Row(record, filled, values, len(pairs) - values - markers)


def _row_at(rows: list[_Row], line: int) -> int | None:
    if line == 0:
        return None
    for place, row in enumerate(rows):
        if row.record.line <= line < row.record.next_line:
            return place
    raise refusal(
        "no_such_header", "Row {line} is blank or past the end, so it cannot be the header.", line=line
    )


def _is_note(row: _Row, width: int, used_width: int) -> bool:
    """A title or a comment."""
    if row.record.looks_like_comment and row.words and len(_names(row.record, width)) != width:
        return True
    is_alone = len(row.filled) == 1 and (0 in row.filled or used_width - min(row.filled) > 1)
    return (
        is_alone
        and not row.values
        and used_width > 1
        and shape_of("".join(row.record.cells)) is not Shape.MARKER
    )


def _find_header(rows: list[_Row], width: int, used_width: int, value_columns: int) -> int | None:
    places = [place for place, row in enumerate(rows) if not _is_note(row, width, used_width)]
    if not value_columns:
        return next(iter(places), 0)
    first_data = next((place for place in places if _starts_data(rows, place, used_width)), len(rows))
    if first_data < len(rows) and _names_are_numbers(rows[first_data:]):
        return first_data
    candidates = [place for place in places if place < first_data and _has_names(rows[place], width)]
    if not candidates:
        # R's header for one column beside row names looks like a title.
        return 0 if first_data == 1 and used_width == 2 and rows[0].record.raw.startswith(b'"') else None
    header = candidates.pop()
    while candidates and _belongs_under(rows[header], rows[candidates[-1]], value_columns):
        header = candidates.pop()
    return header


def _has_names(row: _Row, width: int) -> bool:
    # A header that lacks the name of the first column has its words beside the values, not above them.
    is_shifted = len(row.record.cells) == width - 1 and not row.values
    return row.words > 0 or is_shifted


def _starts_data(rows: list[_Row], place: int, used_width: int) -> bool:
    row = rows[place]
    if not row.values or row.words or len(row.record.cells) < used_width:
        return False
    later = rows[place + 1 : place + NOTE_REACH]
    return not any(
        not other.values and other.words > row.values and len(other.filled) > len(row.filled)
        for other in later
    )


def _names_are_numbers(rows: list[_Row]) -> bool:
    """Whether the first of these rows is years, wavelengths or pandas' 0, 1, 2, unlike the rows below."""
    cells = rows[0].record.cells
    places = [place for place, cell in enumerate(cells) if re.fullmatch("[0-9]{1,6}", cell)]
    if len(places) < max(2, rows[0].values) or len(rows) < 2:
        return False
    numbers = [int(cells[place]) for place in places]
    steps = {after - before for before, after in pairwise(numbers)}
    below = [row.record.cells[place] for row in rows[1:] for place in places if place in row.filled]
    whole = [int(cell) for cell in below if re.fullmatch("-?[0-9]{1,18}", cell)]
    if min(numbers) >= 1900 and max(numbers) <= 2100 and (min(steps) > 0 or max(steps) < 0):
        is_regular = len(steps) == 1 or all(number % 5 == 0 for number in numbers) or len(numbers) > 3
        has_label = len(places) < len(cells) or steps <= {1, -1}
        return is_regular and has_label and 2 * sum(1800 <= number <= 2200 for number in whole) < len(below)
    counts_up = steps == {1} and numbers[0] == 0 and (len(numbers) > 2 or not cells[0])
    return (counts_up or (len(steps) == 1 and 0 not in steps and len(numbers) > 5)) and 2 * len(whole) < len(
        below
    )


def _belongs_under(lower: _Row, upper: _Row, value_columns: int) -> bool:
    """Whether the lower of two rows with words is units or data, rather than the second header row."""
    if len(upper.record.cells) < lower.record.filled_width or not lower.filled <= upper.filled:
        return False
    if upper.record.looks_like_comment and not lower.record.looks_like_comment and not lower.values:
        return False
    if lower.values:
        return lower.words <= upper.words
    is_adjacent = upper.record.next_line == lower.record.line
    # Beside text columns, a word atop the only number column is a stray.
    return _is_units(lower, upper) or (is_adjacent and value_columns == 1 and len(lower.filled) > 1)


def _is_units(row: _Row, header: _Row) -> bool:
    if row.values or not row.filled <= header.filled:
        return False
    cells = [row.record.cells[place] for place in row.filled]
    if not row.words:
        return set(cells) == {"-"} and row.filled < header.filled
    known = sum(bool(re.fullmatch(_UNIT, cell)) for cell in cells)
    is_unlike_names = row.filled < header.filled or len(set(cells)) < len(cells)
    return 2 * known > len(cells) or (is_unlike_names and row.words > 1) or 2 * known == len(cells) > 2


def _names(record: Record, width: int) -> list[str]:
    """The header's cells, without what marks the line: `# x,y` or `Data: y x`."""
    names = [" ".join(cell.split()) for cell in record.cells]
    if len(names) == width + 1 and (names[0] in ("#", "%", "//") or names[0].endswith(":")):
        return names[1:]
    if names and record.raw.startswith(b"# ") and not names[0].startswith("# of "):
        names[0] = names[0].removeprefix("# ")
    return names


def column_names(layout: Layout, places: Sequence[int]) -> list[str]:
    """A different name for each of the columns kept."""
    if layout.names is None:
        return [*(f"x{number}" for number in range(1, len(places))), "y"]
    written = [layout.names[place] for place in places]
    reserved = set(written)
    copies: Counter[str] = Counter()
    names = []
    for number, name in enumerate(written, 1):
        stem = unique = name or f"column_{number}"
        copies[stem] += 1
        if copies[stem] > 1 or (not name and stem in reserved):
            copies[stem] = max(copies[stem], 2)
            while (unique := f"{stem}_{copies[stem]}") in reserved:
                copies[stem] += 1
        reserved.add(unique)
        names.append(unique)
    return names
