"""Reads numbers as people write them: 1.234,5  ($12)  14㎡  −３  5%  1.44万"""

import re
from collections import Counter
from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from model.base.arrays import Indices, Mask, Vector
from model.base.memo import lazy
from model.table.arrow import put, strings, take, to_mask, to_numpy
from model.table.table import Style
from model.table.values.cells import Cells, among, distinct, matches, with_plain_characters
from model.table.values.spellings import (
    CURRENCY,
    DISGUISES,
    DRESSED_NUMBER,
    EXPONENT,
    PREFIX,
    numeral,
    other_mark,
)
from model.table.values.trimmings import Trimming, trimming_of

# Fewer are slips, and are pointed out.
CELLS_OF_A_HABIT = 3


class Numerals:
    """The distinct cells of a column, taken apart into sign, digits and trimming.

    Typed cells are each read by themselves, whereas those of a file throw light on one another.
    """

    def __init__(self, cells: Cells, are_typed: bool = False) -> None:
        self._cells = cells
        self._are_typed = are_typed
        self._negative = np.zeros(len(cells.texts), np.bool_)
        self._trimmings = {Trimming(): 0}
        self._trimming_codes = np.zeros(len(cells.texts), np.intp)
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
        parts = pc.extract_regex(texts, f"^{PREFIX}{DRESSED_NUMBER}$")
        places, parts = places[to_mask(parts.is_valid())], parts.drop_null()
        if not len(places):
            return digits

        def count(character: str, *fields: str) -> Indices:
            counts: Indices = np.sum([among(parts.field(field), [character]) for field in fields], axis=0)
            return counts

        brackets = count("(", "open", "inner")
        minuses = brackets + count("-", "sign", "inner", "early")
        # The dash of 2-door is no minus.
        is_hyphenated = among(parts.field("early"), ["-"]) & matches(parts.field("unit"), r" *\pL.*")
        sound = np.flatnonzero((brackets == count(")", "early", "close")) & (minuses <= 1) & ~is_hyphenated)
        places, parts = places[sound], take(parts, sound)
        around = (parts.field(name) for name in ("prefix", "currency", "unit"))
        written, codes = distinct(pc.binary_join_element_wise(*around, strings(["\n"])[0]))
        positions = np.array([self._position(*text.split("\n")) for text in written.to_pylist()], np.intp)
        self._trimming_codes[start + places] = positions[codes]
        self._negative[start + places] = minuses[sound] == 1
        return put(digits, places, parts.field("numeral"))

    def _position(self, prefix: str, currency: str, unit: str) -> int:
        trimming = trimming_of(currency + unit.strip() if currency else unit, prefix)
        return self._trimmings.setdefault(trimming, len(self._trimmings))

    def _per_cell(self, describe: Callable[[Trimming], object]) -> np.ndarray:
        return np.array([describe(trimming) for trimming in self._trimmings])[self._trimming_codes]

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

    def style(self, decimal: str, trained: Style | None = None) -> Style:
        """The prefix and the unit of most cells. A file to predict counts in the training column's unit."""
        used = self._used(self._is_number & ~self._is_zero & ~self._off_scale)
        flags = {trimming.unit for trimming in used if trimming.may_be_flag}
        if len(flags) == 1 and Trimming() not in used:
            flags = set()
        units: Counter[str] = Counter()
        prefixes: Counter[str] = Counter()
        for trimming, count in used.items():
            units["" if trimming.unit in flags else trimming.base] += count
            prefixes[trimming.prefix] += count
        named = [unit for unit in units if unit]
        unit = _commonest(units)
        # A currency sign, or the 元 of 万元, counts even when only a few cells have it.
        if len(named) == 1 and (
            re.fullmatch(CURRENCY, named[0]) or all(each.power > 0 for each in used if each.base)
        ):
            unit = named[0]
        fitting = [trimming for trimming, _ in used.most_common() if trimming.suits(unit)]
        if trained:
            unit = trained.unit or unit
        elif len({trimming.power for trimming in fitting}) == 1 and fitting[0].power > 0:
            unit = fitting[0].unit
        held = trimming_of(unit).power
        return Style(
            decimal,
            unit,
            prefix=_commonest(prefixes) or (trained.prefix if trained else ""),
            multipliers=frozenset(each.multiplier for each in fitting if each.power not in (0, held)),
            flags=frozenset() if unit else frozenset(flags),
        )

    def _used(self, chosen: Mask) -> Counter[Trimming]:
        counts = np.bincount(self._trimming_codes[chosen], self._cells.counts[chosen], len(self._trimmings))
        return +Counter(dict(zip(self._trimmings, map(int, counts), strict=True)))

    @lazy
    def _is_number(self) -> Mask:
        is_number: Mask = (self._fits["."] | self._fits[","]) & (self._cells.counts > 0)
        return is_number

    @lazy
    def _is_zero(self) -> Mask:
        return among(self._cells.texts, ["0"])

    @lazy
    def _powers(self) -> Indices:
        return self._per_cell(lambda trimming: trimming.power)

    @lazy
    def _off_scale(self) -> Mask:
        """The fewer of the bare and the multiplied numbers, if a gulf parts them, as 7 from 5% and 9%."""
        multiplied: Mask = self._is_number & (self._powers != 0)
        none: Mask = np.zeros_like(multiplied)
        if self._are_typed or not multiplied.any():
            return none
        sizes = np.abs(self._parsed(self._is_number, self.mark_shown or ".", self._powers))
        is_sized = (sizes > 0) & np.isfinite(sizes)
        bare, multiplied = is_sized & (self._trimming_codes == 0), is_sized & multiplied
        if not (bare.any() and multiplied.any()):
            return none
        one, other = np.log10(sizes[bare]), np.log10(sizes[multiplied])
        if (
            max(one.min() - other.max(), other.min() - one.max())
            <= np.abs(self._powers[multiplied]).min() / 2
        ):
            return none
        return min(bare, multiplied, key=self._cells.count)

    def readable(self, style: Style) -> Mask:
        base = trimming_of(style.unit).base

        def is_allowed(trimming: Trimming) -> bool:
            is_flagged = trimming.may_be_flag and not style.unit
            return trimming.prefix in (style.prefix, "") and (trimming.suits(base) or is_flagged)

        readable: Mask = self._fitting(style.decimal) & self._per_cell(is_allowed) & ~self._off_scale
        return readable

    def values(self, style: Style) -> Vector:
        """Correctly rounded. NaN for a cell that is no number in this style, and infinite past 1.8e308."""
        readable = self.readable(style)
        powers = self._powers - trimming_of(style.unit).power
        if self._are_typed or not self._powers[readable].any():
            # With nothing beside it to show otherwise, a bare number is in the column's unit.
            powers[self._trimming_codes == 0] = 0
        values = self._parsed(readable, style.decimal, powers)
        values[self._negative] *= -1
        return values

    def _parsed(self, chosen: Mask, decimal: str, powers: Indices) -> Vector:
        values = np.full(len(chosen), np.nan)
        for power in np.unique(powers[chosen]).tolist():
            alike = chosen & (powers == power)
            self._fill(values, alike & self._fits[decimal], decimal, power)
            self._fill(values, alike & ~self._fits[decimal], other_mark(decimal), power)
        return values

    def _fill(self, values: Vector, chosen: Mask, decimal: str, power: int) -> None:
        rewrites = {other_mark(decimal): "", " ": "", "'": "", decimal: ".", "d": "e", "D": "e", "E": "e"}
        for (part, _), digits in zip(self._cells.slices(), self._digits, strict=True):
            places = np.flatnonzero(chosen[part])
            digits = take(digits, places)
            present = bytes(digits.buffers()[2] or b"")
            for written, plain in rewrites.items():
                if written != plain and written.encode() in present:
                    digits = pc.replace_substring(digits, written, plain)
            values[part.start + places] = _times_power_of_ten(digits, power)


def _times_power_of_ten(digits: pa.Array, power: int) -> Vector:
    """The power goes into the text, since 7 × 0.01 is not the float nearest to 0.07."""
    if not power:
        return to_numpy(digits.cast(pa.float64()))
    has_exponent = to_mask(pc.match_substring(digits, "e"))
    values = to_numpy(pc.replace_substring_regex(digits, "^([^e]+)$", rf"\1e{power}").cast(pa.float64()))
    with np.errstate(over="ignore"):
        return np.where(has_exponent, values * 10.0**power, values)


def _commonest(counts: Counter[str]) -> str:
    return max(sorted(counts), key=counts.__getitem__, default="")
