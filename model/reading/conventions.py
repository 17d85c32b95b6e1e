"""Settles what one column cannot show alone: the decimal mark, the order of dates, the words for missing.

The user's choice comes first, then the column's own cells, then the file's other columns, and then
the training column, when this is a file to predict.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from model.base.messages import Message, Offer, listing, phrase, warning
from model.reading.plan import POINTED_SEPARATORS, Plan
from model.table.read_options import ReadOptions
from model.table.table import Kind, Style, value_text
from model.table.values.draft import Draft
from model.table.values.spellings import other_mark


class Conventions:
    def __init__(
        self,
        drafts: Sequence[Draft],
        plan: Plan,
        late_markers: frozenset[str],
        options: ReadOptions,
        trained: Mapping[str, Style],
    ) -> None:
        self._options = options
        self._separator = options.separator
        self._trained = trained
        self._numbers = [draft for draft in drafts if draft.kind is Kind.NUMBER]
        self._dates = [draft for draft in drafts if draft.kind is Kind.DATE]

        votes = Counter(draft.numerals.mark_shown for draft in self._numbers)
        votes[plan.decimal] += plan.decimal_votes
        self._mark_shown = max(".,", key=votes.__getitem__) if votes["."] + votes[","] else None
        self._is_unanimous = not (votes["."] and votes[","])
        # Spreadsheets separate with semicolons where the comma is decimal.
        has_commas = options.separator == ";" and any(
            draft.numerals.doubtful(",").any() for draft in self._numbers
        )
        self.decimal = options.decimal or self._mark_shown or ("," if has_commas else ".")

        orders = {order for draft in self._dates for order in draft.dates.orders_shown}
        self.day_first = (
            options.day_first if options.day_first is not None or len(orders) != 1 else orders.pop()
        )
        self._markers = late_markers.union(
            () if plan.quotes_text else plan.markers,
            *(
                draft.markers
                for draft in self._numbers
                if draft.cells.count(draft.numerals.readable(Style()))
            ),
        )

    def style(self, draft: Draft) -> Style:
        trained = self._trained.get(draft.name)
        if draft.kind is Kind.NUMBER:
            return draft.numerals.style(self._decimal(draft), trained)
        if draft.kind is Kind.DATE:
            return Style(day_first=self._day_first(draft, trained))
        if self._options.text_na_missing is not None:
            return Style(
                self.decimal, markers=draft.markers if self._options.text_na_missing else frozenset()
            )
        return Style(self.decimal, markers=trained.markers if trained else self._markers)

    def _decimal(self, draft: Draft) -> str:
        trained = self._trained.get(draft.name)
        shown = self._options.decimal or draft.numerals.mark_shown or self._mark_shown
        return shown or (trained.decimal if trained and not self._has_plain_points(draft) else self.decimal)

    def _has_plain_points(self, draft: Draft) -> bool:
        return self._separator in POINTED_SEPARATORS and not draft.numerals.doubtful(",").any()

    def _day_first(self, draft: Draft, trained: Style | None) -> bool | None:
        orders = draft.dates.orders_shown
        if self._options.day_first is None and orders:
            return orders.pop() if len(orders) == 1 else None
        if not trained or self.day_first is not None:
            return self.day_first
        # Where dates are written with points, as in 03.01.2024, the month hardly ever comes first.
        example = draft.cells.texts[int(draft.dates.doubtful.argmax())].as_py() or ""
        return None if trained.day_first is False and "." in example[:3] else trained.day_first

    def doubts(self) -> Iterator[Message]:
        yield from self._decimal_doubts()
        for draft in self._dates:
            day_first = self._day_first(draft, self._trained.get(draft.name))
            place = draft.dates.year_may_lead
            if day_first is not None and place is not None:
                yield warning(
                    "short_years",
                    "In “{column}” the year has two digits and is taken to come last, so {example} is read "
                    "as {date}. If it comes first, write it with four digits.",
                    column=draft.name,
                    example=draft.cells.texts[place].as_py(),
                    date=value_text(float(draft.dates.values(day_first)[place]), Kind.DATE),
                )
            elif century := draft.dates.doubtful_century:
                yield warning(
                    "doubtful_century",
                    "In “{column}” the year has two digits, and {example} is taken to be in {year}. "
                    "If that is the wrong century, write the years with four digits.",
                    column=draft.name,
                    example=draft.cells.texts[century[0]].as_py(),
                    year=century[1],
                )

    def _decimal_doubts(self) -> list[Message]:
        """A warning about the numbers that would be a thousand times larger or smaller if read otherwise."""
        doubted = [draft for draft in self._numbers if self._is_doubted(draft)]
        if not doubted:
            return []
        first, decimal = doubted[0], self._decimal(doubted[0])
        doubtful = first.numerals.doubtful(".") | first.numerals.doubtful(",")
        place = int(doubtful.argmax())
        doubt = warning(
            "ambiguous_decimal",
            "In {columns}, {example} may have a decimal mark or a thousands separator. It is read as "
            "{value:g}. If that is wrong, set the decimal mark to “{other}” (--decimal).",
            columns=listing([draft.name for draft in doubted]),
            example=first.cells.texts[place].as_py(),
            value=float(first.numerals.values(self.style(first))[place]),
            other=other_mark(decimal),
        )
        return [
            doubt.about(np.flatnonzero(doubtful[first.cells.codes])).offering(
                Offer(phrase("Decimal point"), {"decimal": "."}, "reading"),
                Offer(phrase("Decimal comma"), {"decimal": ","}, "reading"),
            )
        ]

    def _is_doubted(self, draft: Draft) -> bool:
        if self._options.decimal or (self._mark_shown and self._is_unanimous):
            return False
        if self._has_plain_points(draft) and self._decimal(draft) == ".":
            return False
        if self._mark_shown and draft.numerals.mark_shown == self._mark_shown:
            return False
        return bool(draft.numerals.doubtful(".").any() or draft.numerals.doubtful(",").any())
