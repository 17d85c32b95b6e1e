"""What the user should know about the levels of a text column."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from model.base.arrays import Indices
from model.base.messages import Message, Offer, listing, notice, phrase, some_rows, warning
from model.table.amendments import Amendments
from model.table.table import Column, Kind
from model.table.values.spellings import DURATION, MARKERS


def level_notices(column: Column, is_suitable: bool) -> Iterable[Message]:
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
        ).offering(_retyping(column, Kind.DATE, phrase("dates")))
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
            .offering(_retyping(column, Kind.NUMBER, phrase("numbers")))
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


def _retyping(column: Column, kind: Kind, name: Message) -> Offer:
    """The offer holds this amendment alone. Amending a table adds to it those made before."""
    label = phrase("Read as {kind}", kind=name)
    return Offer(label, {"amendments": Amendments(kinds=((column.name, kind),))})
