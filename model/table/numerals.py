"""Reads numbers as people write them: 1.234,5  ($12)  14㎡  −３"""

import re
from collections.abc import Collection

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from model.arrays import Indices, Mask, Vector
from model.table.arrow import put, strings, take, to_mask, to_numpy
from model.table.cells import Cells, among, distinct, matches, with_plain_characters
from model.table.spellings import CURRENCY, DRESSED_NUMBER, EXPONENT, numeral, other_mark, plain_number

# Beside these, a number without the unit is on another scale.
SCALING_UNITS = frozenset({"%", "‰", "k", "K", "M", "B", "bn", "千", "万", "亿", "萬", "億", "万元", "亿元"})


def are_plain_numbers(
    cells: pa.Array, decimal: str | None, markers: Collection[str], has_nulls: bool
) -> bool:
    """Whether Arrow's CSV reader takes them all. Where it gave nulls, it has taken the markers already."""
    cells = cells.drop_null()
    number = plain_number(decimal) if decimal else "-?[0-9]{1,18}"
    return bool((matches(cells, rf"[ \t]*{number}[ \t]*") | among(cells, () if has_nulls else markers)).all())


class Numerals:
    """The distinct cells of a column, taken apart into sign, digits and unit."""

    def __init__(self, cells: Cells) -> None:
        self._cells = cells
        self._digits = with_plain_characters(cells.texts)
        self._negative = np.zeros(len(cells.texts), np.bool_)
        self._units = [""]
        self._unit_codes = np.zeros(len(cells.texts), np.intp)
        self._undress(np.flatnonzero(~matches(self._digits, rf"[+-]?[0-9.,]*{EXPONENT}")))
        self._fits = {mark: matches(self._digits, numeral(mark)) for mark in ".,"}

    def _undress(self, places: Indices) -> None:
        parts = pc.extract_regex(take(self._digits, places), f"^{DRESSED_NUMBER}$")
        places, parts = places[to_mask(parts.is_valid())], parts.drop_null()
        if not len(places):
            return

        def count(character: str, *fields: str) -> Indices:
            return np.sum([among(parts.field(field), [character]) for field in fields], axis=0, dtype=np.intp)

        brackets = count("(", "open", "inner")
        minuses = brackets + count("-", "sign", "inner", "early")
        sound = np.flatnonzero((brackets == count(")", "early", "close")) & (minuses <= 1))
        places, parts = places[sound], take(parts, sound)
        units, codes = distinct(
            pc.binary_join_element_wise(parts.field("currency"), parts.field("unit"), strings([""])[0])
        )
        units = [unit.strip() for unit in units.to_pylist()]
        positions = {unit: place for place, unit in enumerate(dict.fromkeys(["", *units]))}
        self._units = list(positions)
        self._unit_codes[places] = np.array([positions[unit] for unit in units], np.intp)[codes]
        self._negative[places] = minuses[sound] == 1
        self._digits = put(self._digits, places, parts.field("numeral"))

    @property
    def mark_shown(self) -> str | None:
        """The decimal mark of most of the cells that can be read in only one way."""
        points = self._cells.count(self._fits["."] & ~self._fits[","])
        commas = self._cells.count(self._fits[","] & ~self._fits["."])
        return None if not points + commas else "." if points >= commas else ","

    def doubtful(self, mark: str) -> Mask:
        """The cells where this mark may be decimal or may group thousands: 1,234."""
        return self._fits["."] & self._fits[","] & to_mask(pc.match_substring(self._digits, mark))

    @property
    def unit(self) -> str:
        """That of most cells. A currency sign counts even when only a few have it."""
        is_number = self._fits["."] | self._fits[","]
        counts = np.bincount(self._unit_codes, self._cells.counts * is_number, len(self._units))
        used = [self._units[place] for place in np.flatnonzero(counts) if place]
        if len(used) == 1 and re.fullmatch(CURRENCY, used[0]):
            return used[0]
        return self._units[int(counts.argmax())]

    def readable(self, decimal: str, unit: str) -> Mask:
        is_allowed = np.array([written in (unit, "") for written in self._units])
        is_allowed[0] = unit not in SCALING_UNITS or unit not in self._units
        fits: Mask = self._fits[decimal] & is_allowed[self._unit_codes]
        if not is_allowed[0]:
            fits |= among(self._cells.texts, ["0"])
        return fits

    def values(self, decimal: str, unit: str) -> Vector:
        """Correctly rounded. NaN for a cell that is no number in this style, and infinite past 1.8e308."""
        places = np.flatnonzero(self.readable(decimal, unit))
        digits = take(self._digits, places)
        for written, plain in (
            (other_mark(decimal), ""),
            (" ", ""),
            ("'", ""),
            (",", "."),
            ("d", "e"),
            ("D", "e"),
        ):
            digits = pc.replace_substring(digits, written, plain)
        values = np.full(len(self._digits), np.nan)
        values[places] = to_numpy(digits.cast(pa.float64()))
        return np.negative(values, out=values, where=self._negative)
