"""A column of text on its way to having a kind and values."""

import re
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from model.base.arrays import Mask, Vector
from model.base.memo import lazy
from model.base.messages import Message, Offer, phrase, warning
from model.table.arrow import take
from model.table.table import Column, Kind, Style, Verbatim, Written
from model.table.values import spellings
from model.table.values.cells import SLICE, Cells, among, has_digit, is_filled, matches
from model.table.values.dates import Dates, are_days_of_months
from model.table.values.labels import are_labels, are_varied
from model.table.values.levels import make_levels
from model.table.values.numerals import Numerals

# In a small table, whatever their share.
STRAYS_ALWAYS_ALLOWED = 2
MOST_RECURRING_WORDS = 10
# A prefix and a unit that number things, or change the sign.
_NUMBERING = r"[第负]|零下|[号號]$|^(?i:no|minus|version)\b| (?:st|nd|rd|th|[a-f])$"


class Draft:
    """`kind` and `decimal` are the user's word; without it the cells decide."""

    def __init__(
        self,
        name: str,
        cells: Cells,
        kind: Kind | None = None,
        decimal: str | None = None,
        are_typed: bool = False,
    ) -> None:
        self.name = name
        self.cells = cells
        self._are_typed = are_typed
        self._given_kind = kind
        self._given_decimal = decimal
        self._is_empty = ~is_filled(cells.texts) | cells.among_words(spellings.ERRORS)
        self._is_marker = cells.among_words(spellings.MARKERS)
        self._is_filled = ~self._is_empty & ~self._is_marker
        self.kind = kind or self._kind_shown()

    @lazy
    def numerals(self) -> Numerals:
        return Numerals(self.cells, self._are_typed)

    @lazy
    def dates(self) -> Dates:
        forms, is_given = list(spellings.DATE_FORMS), self._given_kind is Kind.DATE
        if is_given or not are_days_of_months(self.cells.texts[:SLICE]):
            forms.append(spellings.SHORT_MONTH_FORM)
        if is_given:
            forms.append(spellings.COMPACT_DATE_FORM)
        if is_given or self._matching(spellings.SURE_DURATION).any():
            forms.append(spellings.DURATION)
        return Dates(self.cells, forms)

    def _matching(self, pattern: str) -> Mask:
        return self.cells.where(lambda texts: matches(texts, pattern))

    @property
    def markers(self) -> frozenset[str]:
        """The words in the column that mean missing, or may."""
        return frozenset(self.cells.chosen(self._is_marker))

    def _kind_shown(self) -> Kind:
        filled = self.cells.count(self._is_filled)

        def is_mostly(readable: Mask) -> bool:
            count = self.cells.count(readable)
            return filled - count <= max(
                spellings.STRAY_SHARE * filled, min(STRAYS_ALWAYS_ALLOWED, count - 1)
            )

        def are_numbers(readable: Mask) -> bool:
            return is_mostly(readable) or self._are_measurements(readable, filled)

        # The cheap tests spare a column of dates or ids from being taken apart as numbers.
        with_digits = self.cells.where(has_digit) & self._is_filled
        if are_numbers(with_digits & ~self._matching(spellings.NEVER_A_NUMBER)):
            style = self.numerals.style(self._given_decimal or self.numerals.mark_shown or ".")
            readable = self.numerals.readable(style)
            if are_numbers(readable) and not self._are_names(readable, style):
                return Kind.NUMBER
        if is_mostly(with_digits) and is_mostly(self.dates.readable):
            return Kind.DATE
        # Beside yes and no, None may be a third answer.
        if self.cells.count(self.cells.among_words(spellings.TRUE_FALSE)) == filled or (
            self.cells.count(self.cells.among_words(spellings.YES_NO)) == filled and not self.markers
        ):
            return Kind.BOOLEAN
        return Kind.TEXT

    def _are_measurements(self, readable: Mask, filled: int) -> bool:
        """Varied numbers beside a few recurring words such as <0.5, unlike the levels 1, 2 and 3+."""
        if not are_varied(self.cells, readable):
            return False
        others = take(self.cells.texts, np.flatnonzero(~readable & self._is_filled)[:SLICE])
        # Limits of detection vary, and are one word all the same.
        words = len(pc.replace_substring_regex(others, r"^([<>≤≥＜＞]).*", r"\1").unique())
        is_most = 2 * self.cells.count(readable) > filled
        return words <= MOST_RECURRING_WORDS and (is_most or int(np.count_nonzero(readable)) > 2 * words + 1)

    def _are_names(self, readable: Mask, style: Style) -> bool:
        """Whether the cells only look like numbers: 2Story, Room 12."""
        if not style.prefix:
            return are_labels(self.cells, readable & (self.cells.counts > 0), style.unit)
        has_fractions = (readable & self._matching(r".*[0-9][.,][0-9].*")).any()
        is_quantity = bool(style.unit or style.multipliers or has_fractions)
        is_numbering = re.search(_NUMBERING, f"{style.prefix} {style.unit}") is not None
        return is_numbering or not (is_quantity and are_varied(self.cells, readable))

    def column(self, style: Style) -> Column:
        codes = self.cells.codes
        if self.kind is Kind.TEXT:
            levels, values = make_levels(self.cells, self._is_empty | among(self.cells.texts, style.markers))
            return Column(self.name, self.kind, values, levels, style=style)
        values = self._values(style)
        is_verbatim = np.isnan(values) & self._is_filled
        if self.kind is Kind.NUMBER:
            is_verbatim |= self._matching(spellings.ZERO_PADDED)
        if self.kind is Kind.DATE:
            is_calendar = np.isfinite(values) & ~self._matching(spellings.DURATION)
            style = replace(style, is_duration=bool(np.isfinite(values).any() and not is_calendar.any()))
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
            written=self._written(np.isfinite(values), style),
        )

    def _written(self, has_value: Mask, style: Style) -> Written | None:
        """It is None if the values would be written much as they were."""
        plain = {
            Kind.NUMBER: spellings.plain_number(style.decimal),
            Kind.DATE: r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?: [0-9:.]+)?",
            Kind.BOOLEAN: "(?i:true|false)",
        }
        if self._matching(plain[self.kind])[has_value].all():
            return None
        return Written(self.cells.texts, np.where(has_value[self.cells.codes], self.cells.codes, -1))

    def _values(self, style: Style) -> Vector:
        if self.kind is Kind.NUMBER:
            return self.numerals.values(style)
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
