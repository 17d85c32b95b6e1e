"""Points out numbers that may stand for missing, such as 999 among ages."""

import re

import numpy as np

from model.base.arrays import Vector
from model.base.messages import Message, Offer, listing, phrase, some_rows, warning
from model.table.amendments import Amendments
from model.table.table import Column, Kind, value_text

MOST_CODES = 4
LEAST_OTHER_CELLS = 5
# Fewer different values are a flag or a scale, on which no value is far from the rest.
LEAST_OTHER_VALUES = 3
ROWS_SAMPLED = 1_000
# These are hardly ever a measurement, so one is enough. The others must recur.
_SURE_CODE = re.compile(r"-?(?:9{3,}(?:\.9+)?|9+\.9{2,}|99\.9)|-99")
_CODE = re.compile(r"-?(?:9+[6-9]?(?:\.9+)?|8{2,}|7{2,}|32767|65535)|-[0-9]+")


def code_warning(column: Column) -> Message | None:
    if not (codes := _codes(column.values)):
        return None
    rows = np.flatnonzero(np.isin(column.values, codes))
    texts = [column.text_of(code) for code in codes]
    declaring = Amendments(missing=tuple((column.name, text) for text in texts))
    found = warning(
        "missing_code",
        "“{column}” holds {codes} in {rows}, far from its other values. That is used as a number, but may "
        "be a code for missing (--missing).",
        column=column.name,
        codes=listing(texts),
        rows=some_rows(rows),
    )
    return found.about(rows).offering(Offer(phrase("Treat as missing"), {"amendments": declaring}))


def _codes(values: Vector) -> list[float]:
    """The outermost values that are spelled like codes, and that a gap parts from the rest."""
    if len(values) <= LEAST_OTHER_CELLS:
        return []
    rest = values
    outer: list[float] = []
    # Each step takes off one more value that looks like a code, with the range that is then left.
    ranges = []
    while len(rest):
        low, high = float(np.fmin.reduce(rest)), float(np.fmax.reduce(rest))
        if outer:
            ranges.append((low, high, rest))
        ends = sorted((low, high), key=abs, reverse=True)
        code = next((end for end in ends if _looks_like_code(end, rest)), None)
        if code is None or len(outer) == MOST_CODES:
            break
        outer.append(code)
        rest = rest[(rest != code) & ~np.isnan(rest)]
    found: list[float] = []
    for count, (low, high, rest) in enumerate(ranges, 1):
        far = [code for code in outer[:count] if _is_far(code, low, high)]
        if len(far) > len(found) and _has_spread(rest):
            found = far
    return sorted(found)


def _looks_like_code(value: float, values: Vector) -> bool:
    text = value_text(value, Kind.NUMBER)
    if _SURE_CODE.fullmatch(text):
        return True
    return bool(_CODE.fullmatch(text)) and int(np.count_nonzero(values == value)) > 1


def _is_far(code: float, low: float, high: float) -> bool:
    """By half the range of the rest, or as a large negative number where no other is negative."""
    return max(low - code, code - high) > max((high - low) / 2, 2) or (code <= -9 and low >= 0)


def _has_spread(rest: Vector) -> bool:
    some = rest[:: max(len(rest) // ROWS_SAMPLED, 1)]
    return len(rest) >= LEAST_OTHER_CELLS and len(np.unique(some)) >= LEAST_OTHER_VALUES
