"""What the user should know about a column, and whether it makes a feature."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from model.arrays import Vector
from model.messages import ITEMS_NAMED, Message, Offer, listing, notice, phrase, some_rows, warning
from model.table.spellings import MARKERS, plain_number
from model.table.table import Column, Kind

# Up to this many levels are a category however seldom they repeat.
FEW_LEVELS = 20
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
    unsuitable = column.undecided or _why_unsuitable(column)
    return replace(column, unsuitable=unsuitable, notices=tuple(_notices(column, unsuitable is None)))


def notices_of(columns: Iterable[Column]) -> tuple[Message, ...]:
    """Those of every column, but only the first few of a kind when there are thousands."""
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
    gaps = int(np.count_nonzero(np.isnan(column.values)))
    filled = len(column.values) - gaps
    if gaps > filled:
        return notice("mostly_empty", "“{column}” is mostly empty.", column=column.name)
    if column.kind is Kind.NUMBER and filled and _is_id(column):
        return notice("identifier", "“{column}” holds row numbers or ids.", column=column.name)
    if column.levels is None:
        return None
    count = len(column.levels)
    if count == filled > 2:
        return notice(
            "identifier", "“{column}” is different in every row, like a name or an id.", column=column.name
        )
    if count > MANY_LEVELS or (count > FEW_LEVELS and 2 * count > filled):
        return notice(
            "free_text",
            "“{column}” has {count:,} different values, too many for a category.",
            column=column.name,
            count=count,
        )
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
        yield notice(
            "date_origin", "The dates in “{column}” count as days since 1970-01-01.", column=column.name
        )
    if column.kind is Kind.NUMBER and column.style.unit:
        yield notice(
            "unit",
            "The numbers in “{column}” are read as written, without their “{unit}”.",
            column=column.name,
            unit=column.style.unit,
        )
    if column.levels is not None:
        yield from _level_notices(column, is_suitable)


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


def _level_notices(column: Column, is_suitable: bool) -> Iterable[Message]:
    import pyarrow.compute as pc

    from model.table.cells import among, matches
    from model.table.levels import case_twins, rows_among

    levels = column.levels
    assert levels is not None
    if (is_marker := among(pc.utf8_lower(levels), MARKERS)).any():
        kept = notice(
            "text_na_level",
            "In “{column}”, {words} is kept as a level, since nothing shows that it means missing. "
            "If it does, say so (--text-na missing).",
            column=column.name,
            words=listing([f"“{levels[int(place)].as_py()}”" for place in np.flatnonzero(is_marker)]),
        )
        offer = Offer(phrase("Treat as missing"), {"text_na_missing": True}, "reading")
        yield kept.about(rows_among(column.values, is_marker)).offering(offer)
    if is_suitable and (twins := case_twins(levels)):
        yield warning(
            "case_twins",
            "“{column}” has levels that differ only in case or in a full stop: {levels}. "
            "They are kept apart.",
            column=column.name,
            levels=listing(twins),
        ).about(rows_among(column.values, among(levels, twins)))
    words = rows_among(column.values, ~matches(levels, rf"\S?{plain_number('.,')}(?: ?\pL{{1,3}}|%)?"))
    numbers = np.count_nonzero(~np.isnan(column.values)) - len(words)
    if 0 < len(words) <= numbers:
        yield warning(
            "mostly_numbers",
            "“{column}” is read as text because of words such as “{word}” in {rows}. To leave those out, "
            "change its type to number (--type).",
            column=column.name,
            word=column.cell_text(int(words[0]))[:40],
            rows=some_rows(words),
        ).about(words)
