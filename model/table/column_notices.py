"""What the user should know about a column, and whether it makes a feature."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from model.base.arrays import Vector
from model.base.messages import ITEMS_NAMED, Message, listing, notice, phrase, some_rows, warning
from model.table.level_notices import level_notices
from model.table.missing_codes import code_warning
from model.table.table import Column, Kind, Table
from model.table.values.spellings import FEW_LEVELS
from model.table.values.trimmings import power_of

MANY_LEVELS = 1_000
NOTICES_OF_ONE_KIND = 20
_ID_NAME = re.compile(
    r"(?i:(?:.*[\W_])?(?:id|uuid|key))|.*[a-z](?:Id|ID)|.*(?:编号|編號|序号|序號|学号|工号|番号)"
)
# These also name measurements, so the numbers must be all different as well.
_ROW_NUMBER_NAME = re.compile(
    r"(?i)#|№|n[or°º]\.?|num(ber)?|idx|index|obs(ervation)?\.?|case|record|rownames?|unnamed: ?\d+|\.\.\.\d+"
    r"|(row|line|serial|record|case|s|sl|sr)([\W_]*(no|num|number|index)\.?)|row|serial|(row|record|case|user)id"
)


def with_remarks(column: Column) -> Column:
    unsuitable = _why_unsuitable(column)
    notices = tuple(_notices(column, unsuitable is None))
    if unsuitable and any(message.code in ("mostly_numbers", "times_of_day") for message in notices):
        unsuitable = notice("read_as_text", "read as text")
    return replace(column, unsuitable=unsuitable, notices=notices)


def with_columns(table: Table, columns: Sequence[Column]) -> Table:
    """These columns, and their notices, take the place of the table's own."""
    outdated = {message for column in table.columns for message in column.notices}
    kept = [
        message for message in table.notices if message not in outdated and message.code != "more_columns"
    ]
    return replace(table, columns=tuple(columns), notices=(*kept, *notices_of(columns)))


def notices_of(columns: Iterable[Column]) -> tuple[Message, ...]:
    """Every column gives its notices, but only the first few of a kind when there are thousands."""
    seen: Counter[str] = Counter()
    kept = []
    for message in (message for column in columns for message in column.notices):
        seen[message.code] += 1
        if seen[message.code] <= NOTICES_OF_ONE_KIND:
            kept.append(message)
    if more := seen.total() - len(kept):
        kept.append(warning("more_columns", "There are {count:,} more notices like these.", count=more))
    return tuple(kept)


def _why_unsuitable(column: Column) -> Message | None:
    """A short phrase, to stand beside the column's name."""
    if column.undecided:
        return notice("ambiguous_dates", "ambiguous dates")
    if column.is_hidden:
        return notice("hidden", "hidden in the workbook")
    gaps = int(np.count_nonzero(np.isnan(column.values)))
    filled = len(column.values) - gaps
    identifier = notice("identifier", "an id", column=column.name)
    if column.kind is Kind.NUMBER and filled and _is_id(column):
        return identifier
    if gaps - len(column.stray_rows) > filled or (gaps and not filled):
        return notice("mostly_empty", "mostly empty")
    if column.levels is None:
        return None
    count = len(column.levels)
    if count == filled > 2:
        return identifier
    if count > MANY_LEVELS or (count > FEW_LEVELS and 2 * count > filled):
        return notice("free_text", "free text")
    return None


def _is_id(column: Column) -> bool:
    is_named_id = bool(_ID_NAME.fullmatch(column.name))
    if column.is_named and not is_named_id and not _ROW_NUMBER_NAME.fullmatch(column.name):
        return False
    values = column.values[~np.isnan(column.values)]
    return bool((values == np.floor(values)).all()) and (is_named_id or _are_all_different(values))


def _are_all_different(values: Vector) -> bool:
    ordered = np.sort(values)
    return bool((ordered[1:] != ordered[:-1]).all())


def _notices(column: Column, is_suitable: bool) -> Iterable[Message]:
    if column.undecided:
        yield column.undecided
        return
    if len(rows := column.stray_rows):
        yield _strays(column).about(rows)
    if column.kind is Kind.DATE:
        yield _date_origin(column)
    if column.kind is Kind.NUMBER:
        yield from _trimming_notices(column)
        if is_suitable and (codes := code_warning(column)):
            yield codes
    if column.levels is not None:
        yield from level_notices(column, is_suitable)


def _date_origin(column: Column) -> Message:
    if column.style.is_duration:
        return notice(
            "durations", "The times in “{column}” count in days, so 12:00 is 0.5.", column=column.name
        )
    if column.written is None or not len(column.values):
        return notice(
            "date_origin", "The dates in “{column}” count as days since 1970-01-01.", column=column.name
        )
    row = int(np.argmax(column.written.codes >= 0))
    return notice(
        "date_origin",
        "The dates in “{column}” count as days since 1970-01-01, and {example} is read as {date}.",
        column=column.name,
        example=column.written_text(row),
        date=column.cell_text(row),
    )


def _trimming_notices(column: Column) -> Iterable[Message]:
    style = column.style
    if dropped := "…".join(filter(None, (style.prefix, style.unit))):
        yield notice(
            "unit",
            "The numbers in “{column}” are read as written, without their “{unit}”.",
            column=column.name,
            unit=dropped,
        )
    if style.multipliers:
        yield notice(
            "multipliers",
            "The numbers in “{column}” are multiplied out: {examples}.",
            column=column.name,
            examples=listing(
                [f"5{sign} = {5 * 10 ** power_of(sign):,}" for sign in sorted(style.multipliers)]
            ),
        )
    if style.flags:
        yield notice(
            "flags",
            "The numbers in “{column}” are read without the footnote flags {flags}.",
            column=column.name,
            flags=listing([f"“{flag}”" for flag in sorted(style.flags)]),
        )


def _strays(column: Column) -> Message:
    rows = column.stray_rows
    words = list(dict.fromkeys(f"“{column.cell_text(row)[:40]}”" for row in rows[: 10 * ITEMS_NAMED]))
    return warning(
        "stray_cells",
        "“{column}” is read as {kind}, but holds {words} in {rows}. Such cells count as missing.",
        column=column.name,
        kind=kind_name(column.kind),
        words=listing(words),
        rows=some_rows(rows),
    )


def kind_name(kind: Kind) -> Message:
    return {
        Kind.NUMBER: phrase("numbers"),
        Kind.TEXT: phrase("text"),
        Kind.DATE: phrase("dates"),
        Kind.BOOLEAN: phrase("true or false"),
    }[kind]
