"""Reads numbers as people write them: 1.234,5  ($12)  14㎡  −３"""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from model.base.arrays import Indices, Mask, Vector
from model.base.memo import lazy
from model.table.arrow import put, strings, take, to_mask, to_numpy
from model.table.values.cells import Cells, among, distinct, matches, with_plain_characters
from model.table.values.spellings import (
    CURRENCY,
    DISGUISES,
    DRESSED_NUMBER,
    EXPONENT,
    is_scaling,
    numeral,
    other_mark,
)

# Fewer are slips, and are pointed out.
CELLS_OF_A_HABIT = 3


class Numerals:
    """The distinct cells of a column, taken apart into sign, digits and unit."""

    def __init__(self, cells: Cells) -> None:
        self._cells = cells
        self._negative = np.zeros(len(cells.texts), np.bool_)
        self._units = {"": 0}
        self._unit_codes = np.zeros(len(cells.texts), np.intp)
        self._fits = {mark: np.zeros(len(cells.texts), np.bool_) for mark in ".,"}
        # In the slices of the cells.
        self._digits: list[pa.Array] = []
        for part, texts in cells.slices():
            self._digits.append(digits := self._undressed(with_plain_characters(texts), part.start))
            for mark, fits in self._fits.items():
                fits[part] = matches(digits, numeral(mark))

    def _undressed(self, digits: pa.Array, start: int) -> pa.Array:
        places = np.flatnonzero(~matches(digits, rf"[+-]?[0-9.,]*{EXPONENT}"))
        texts = take(digits, places)
        for disguise, plain in DISGUISES:
            texts = pc.replace_substring_regex(texts, disguise, plain)
        parts = pc.extract_regex(texts, f"^{DRESSED_NUMBER}$")
        places, parts = places[to_mask(parts.is_valid())], parts.drop_null()
        if not len(places):
            return digits

        def count(character: str, *fields: str) -> Indices:
            counts: Indices = np.sum([among(parts.field(field), [character]) for field in fields], axis=0)
            return counts

        brackets = count("(", "open", "inner")
        minuses = brackets + count("-", "sign", "inner", "early")
        sound = np.flatnonzero((brackets == count(")", "early", "close")) & (minuses <= 1))
        places, parts = places[sound], take(parts, sound)
        units, codes = distinct(
            pc.binary_join_element_wise(parts.field("currency"), parts.field("unit"), strings([""])[0])
        )
        # 1 year, 2 years
        units = [re.sub("(?<=[a-z]{3})s$", "", unit.strip()) for unit in units.to_pylist()]
        positions = np.array([self._units.setdefault(unit, len(self._units)) for unit in units], np.intp)
        self._unit_codes[start + places] = positions[codes]
        self._negative[start + places] = minuses[sound] == 1
        return put(digits, places, parts.field("numeral"))

    @lazy
    def _votes(self) -> list[int]:
        """How many cells can be read only with a decimal point, and how many only with a comma."""
        return [self._cells.count(self._fits[mark] & ~self._fits[other_mark(mark)]) for mark in ".,"]

    def _fitting(self, decimal: str) -> Mask:
        """Where both marks are a habit, and no cell is in doubt, each cell is read by its own."""
        other = other_mark(decimal)
        is_mixed = min(self._votes) >= CELLS_OF_A_HABIT and not self.doubtful(other).any()
        return self._fits[decimal] | self._fits[other] if is_mixed else self._fits[decimal]

    @lazy
    def mark_shown(self) -> str | None:
        """The decimal mark of most of the cells that can be read in only one way."""
        points, commas = self._votes
        return None if not points + commas else "." if points >= commas else ","

    def doubtful(self, mark: str) -> Mask:
        """The cells where this mark may be decimal or may group thousands: 1,234."""
        doubtful = self._fits["."] & self._fits[","]
        if doubtful.any():
            doubtful &= np.concatenate([to_mask(pc.match_substring(part, mark)) for part in self._digits])
        return doubtful

    @lazy
    def unit(self) -> str:
        """That of most cells. A currency sign counts even when only a few have it."""
        is_number = self._fits["."] | self._fits[","]
        counts = np.bincount(self._unit_codes, self._cells.counts * is_number, len(self._units))
        units = list(self._units)
        used = [units[place] for place in np.flatnonzero(counts) if place]
        if len(used) == 1 and re.fullmatch(CURRENCY, used[0]):
            return used[0]
        return units[int(counts.argmax())]

    def readable(self, decimal: str, unit: str) -> Mask:
        is_allowed = np.array([written in (unit, "") for written in self._units])
        is_allowed[0] = not is_scaling(unit) or unit not in self._units
        fits: Mask = self._fitting(decimal) & is_allowed[self._unit_codes]
        if not is_allowed[0]:
            fits |= among(self._cells.texts, ["0"])
        return fits

    def values(self, decimal: str, unit: str) -> Vector:
        """Correctly rounded. NaN for a cell that is no number in this style, and infinite past 1.8e308."""
        readable = self.readable(decimal, unit)
        values = np.full(len(readable), np.nan)
        self._fill(values, readable & self._fits[decimal], decimal)
        self._fill(values, readable & ~self._fits[decimal], other_mark(decimal))
        values[self._negative] *= -1
        return values

    def _fill(self, values: Vector, chosen: Mask, decimal: str) -> None:
        rewrites = {other_mark(decimal): "", " ": "", "'": "", decimal: ".", "d": "e", "D": "e"}
        for (part, _), digits in zip(self._cells.slices(), self._digits, strict=True):
            places = np.flatnonzero(chosen[part])
            digits = take(digits, places)
            present = bytes(digits.buffers()[2] or b"")
            for written, plain in rewrites.items():
                if written != plain and written.encode() in present:
                    digits = pc.replace_substring(digits, written, plain)
            values[part.start + places] = to_numpy(digits.cast(pa.float64()))
