"""A column of text on its way to having a kind and values."""

import numpy as np

from model.base.arrays import Mask, Vector
from model.base.memo import lazy
from model.base.messages import Message, Offer, phrase, warning
from model.table.arrow import take
from model.table.table import Column, Kind, Style, Verbatim
from model.table.values import spellings
from model.table.values.cells import SLICE, Cells, among, has_digit, is_filled, matches
from model.table.values.dates import Dates
from model.table.values.levels import make_levels
from model.table.values.numerals import Numerals

# In a small table, whatever their share.
STRAYS_ALWAYS_ALLOWED = 2
MOST_RECURRING_WORDS = 10


class Draft:
    """`kind` and `decimal` are the user's word; without it the cells decide."""

    def __init__(self, name: str, cells: Cells, kind: Kind | None = None, decimal: str | None = None) -> None:
        self.name = name
        self.cells = cells
        self._given_kind = kind
        self._given_decimal = decimal
        self._is_empty = ~is_filled(cells.texts) | cells.among_words(spellings.ERRORS)
        self._is_marker = cells.among_words(spellings.MARKERS)
        self.kind = kind or self._kind_shown()

    @lazy
    def numerals(self) -> Numerals:
        return Numerals(self.cells)

    @lazy
    def dates(self) -> Dates:
        unclear = (
            [spellings.COMPACT_DATE_FORM, spellings.TIME_OF_DAY] if self._given_kind is Kind.DATE else []
        )
        return Dates(self.cells, [*spellings.DATE_FORMS, *unclear])

    @property
    def markers(self) -> frozenset[str]:
        """The words in the column that mean missing, or may."""
        return frozenset(self.cells.chosen(self._is_marker))

    def _kind_shown(self) -> Kind:
        filled = self.cells.count(~self._is_empty & ~self._is_marker)

        def is_mostly(readable: Mask) -> bool:
            count = self.cells.count(readable)
            return filled - count <= max(
                spellings.STRAY_SHARE * filled, min(STRAYS_ALWAYS_ALLOWED, count - 1)
            )

        def are_numbers(readable: Mask) -> bool:
            return is_mostly(readable) or self._are_measurements(readable, filled)

        # The cheap tests spare a column of dates or ids from being taken apart as numbers.
        if are_numbers(self.cells.where(has_digit)):
            if are_numbers(self.cells.where(lambda texts: ~matches(texts, spellings.NEVER_A_NUMBER))):
                decimal = self._given_decimal or self.numerals.mark_shown or "."
                unit = self.numerals.unit
                if unit not in spellings.ORDINAL_ENDINGS and are_numbers(
                    self.numerals.readable(decimal, unit)
                ):
                    return Kind.NUMBER
            if is_mostly(self.dates.readable):
                return Kind.DATE
        # Beside yes and no, None may be a third answer.
        if self.cells.count(self.cells.among_words(spellings.TRUE_FALSE)) == filled or (
            self.cells.count(self.cells.among_words(spellings.YES_NO)) == filled and not self.markers
        ):
            return Kind.BOOLEAN
        return Kind.TEXT

    def _are_measurements(self, readable: Mask, filled: int) -> bool:
        """Varied numbers beside a few recurring words such as <0.5, unlike the levels 1, 2 and 3+."""
        count, different = self.cells.count(readable), np.count_nonzero(readable)
        if 2 * count <= filled or different <= min(spellings.FEW_LEVELS, count // 2):
            return False
        words = take(self.cells.texts, np.flatnonzero(~readable & ~self._is_empty & ~self._is_marker))
        return len(words[:SLICE].unique()) <= MOST_RECURRING_WORDS

    def column(self, style: Style) -> Column:
        codes = self.cells.codes
        if self.kind is Kind.TEXT:
            levels, values = make_levels(self.cells, self._is_empty | among(self.cells.texts, style.markers))
            return Column(self.name, self.kind, values, levels, style=style)
        values = self._values(style)
        is_verbatim = np.isnan(values) & ~self._is_empty & ~self._is_marker
        if self.kind is Kind.NUMBER:
            is_verbatim |= self.cells.where(lambda texts: matches(texts, spellings.ZERO_PADDED))
        rows = np.flatnonzero(is_verbatim[codes])
        return Column(
            self.name,
            self.kind,
            np.where(np.isfinite(values), values, np.nan)[codes],
            undecided=self._date_order_doubt()
            if self.kind is Kind.DATE and style.day_first is None
            else None,
            style=style,
            verbatim=Verbatim(rows, take(self.cells.texts, codes[rows])) if len(rows) else None,
        )

    def _values(self, style: Style) -> Vector:
        if self.kind is Kind.NUMBER:
            return self.numerals.values(style.decimal, style.unit)
        if self.kind is Kind.DATE:
            return self.dates.values(style.day_first)
        words = spellings.TRUE_FALSE | spellings.YES_NO | spellings.SHORT_BOOLEANS
        values = np.full(len(self.cells.texts), np.nan)
        for value in (0, 1):
            values[self.cells.among_words([word for word in words if words[word] == value])] = value
        return values

    def _date_order_doubt(self) -> Message | None:
        doubtful = self.dates.doubtful
        if not doubtful.any():
            return None
        doubt = warning(
            "ambiguous_dates",
            "The dates in “{column}” may be day first or month first ({example}), so the column cannot be "
            "used until you choose (--day-first or --month-first).",
            column=self.name,
            example=self.cells.texts[int(doubtful.argmax())].as_py(),
        )
        return doubt.about(np.flatnonzero(doubtful[self.cells.codes])).offering(
            Offer(phrase("Day first"), {"day_first": True}, "reading"),
            Offer(phrase("Month first"), {"day_first": False}, "reading"),
        )
