"""What the user should know about a column, and whether it makes a feature."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import pyarrow as pa

from model.base.arrays import Indices, Vector
from model.base.messages import ITEMS_NAMED, Message, Offer, listing, notice, phrase, some_rows, warning
from model.table.amendments import Amendments
from model.table.missing_codes import code_warning
from model.table.table import Column, Kind
from model.table.values.spellings import DURATION, FEW_LEVELS, MARKERS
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
        yield from _level_notices(column, is_suitable)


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


def _level_notices(column: Column, is_suitable: bool) -> Iterable[Message]:
    import pyarrow.compute as pc

    from model.table.values.cells import among, matches
    from model.table.values.levels import case_twins, rows_among, twin_merges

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
        merging = Amendments(
            merged=tuple((column.name, *pair) for pair in twin_merges(column.values, levels))
        )
        yield (
            warning(
                "case_twins",
                "“{column}” has levels that differ only in case or in a full stop: {levels}. "
                "They are kept apart.",
                column=column.name,
                levels=listing(twins),
            )
            .about(rows_among(column.values, among(levels, twins)))
            .offering(Offer(phrase("Merge them"), {"amendments": merging}))
        )
    if column.style.former_kind:
        return
    if not is_suitable and all(len(part) and matches(part, DURATION).all() for part in (levels[:1], levels)):
        yield notice(
            "times_of_day",
            "“{column}” is read as text. If it holds times of day or durations, change its type to date "
            "(--type), and they count in days.",
            column=column.name,
        ).offering(_retyping(column, Kind.DATE))
    if len(words := _words_among_numbers(column, levels)):
        yield (
            warning(
                "mostly_numbers",
                "“{column}” is read as text because of words such as “{word}” in {rows}. To leave those out, "
                "change its type to number (--type).",
                column=column.name,
                word=column.cell_text(int(words[0]))[:40],
                rows=some_rows(words),
            )
            .about(words)
            .offering(_retyping(column, Kind.NUMBER))
        )


def _words_among_numbers(column: Column, levels: pa.Array) -> Indices:
    """The rows of a text column that are no numbers, if at least half of it looks like numbers."""
    from model.table.values.cells import Cells, matches
    from model.table.values.labels import are_labels
    from model.table.values.levels import rows_among
    from model.table.values.numerals import Numerals

    none = np.empty(0, np.intp)
    codes = column.values[~np.isnan(column.values)].astype(np.intp)
    looks_numeric = matches(
        levels, r"[^\pL\s]?[-+]?[.,]?[0-9][0-9.,]*(?:[eE][-+]?[0-9]+)?(?: ?\pL{1,3}| ?[%€])?"
    )
    if 2 * np.count_nonzero(looks_numeric[codes]) < max(len(codes), 1):
        return none
    numerals = Numerals(cells := Cells(levels, codes))
    style = numerals.style(numerals.mark_shown or ".")
    readable = numerals.readable(style)
    if not readable.any() or are_labels(cells, readable, style.unit):
        return none
    return rows_among(column.values, ~readable)


def _retyping(column: Column, kind: Kind) -> Offer:
    """As if nothing were amended yet: amending a table adds to it what was."""
    label = phrase("Read as {kind}", kind=kind_name(kind))
    return Offer(label, {"amendments": Amendments(kinds=((column.name, kind),))})
