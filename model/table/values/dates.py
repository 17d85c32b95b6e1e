"""Reads dates and times as days since 1970-01-01. A time with a zone is taken to UTC."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from model.base.arrays import Indices, Mask, Vector
from model.table.arrow import strings, take, to_mask, to_numpy
from model.table.table import DATE_RANGE, SECONDS_PER_DAY
from model.table.values.cells import Cells, among, is_filled, matches, with_plain_characters
from model.table.values.spellings import MONTHS, SHORT_MONTH_FORM

# Tables look back much further than ahead: 39 is 2039, and 40 is 1940.
FIRST_SHORT_YEAR_OF_1900S = 40
# POSIX takes the years before this one for the next century.
FIRST_SURE_YEAR = 1969
_ISO = "[1-9][0-9]{3}-[0-9]{2}-[0-9]{2}(?:[T ][0-9]{2}:[0-9]{2}(?::[0-9]{2})?)?"


def _numbers(parts: pa.StructArray) -> dict[str, Vector]:
    """Each field of the matched dates as a number, with the day and the month as `left` and `right`."""
    texts = {field.name: parts.field(field.name) for field in parts.type}
    numbers: dict[str, Vector] = defaultdict(lambda: np.zeros(len(parts)))
    for name in ("day", "month"):
        numbers[name] += 1
    numbers["year"] += 1970
    for name in texts.keys() - {"name", "half", "quarter"}:
        filled = np.flatnonzero(is_filled(texts[name]))
        numbers[name][filled] = to_numpy(take(texts[name], filled).cast(pa.float64()))
    if "name" in texts:
        numbers["month"] = (
            to_numpy(pc.index_in(pc.utf8_lower(texts["name"]), value_set=strings(MONTHS))) + 1.0
        )
    if "quarter" in texts:
        quarters = to_numpy(pc.index_in(texts["quarter"], value_set=strings("1234一二三四"))) % 4
        numbers["month"] = 3.0 * quarters + 1
    if "semester" in texts:
        numbers["month"] = 6 * numbers["semester"] - 5
    if "week" in texts:
        # Week 1 is the one with 4 January. Day 0, 1 January 1970, was a Thursday.
        fourth = _days(numbers, numbers["month"], numbers["day"] + 3)
        numbers["days"] = 3 - (fourth + 3) % 7 + 7 * (numbers["week"] - 1)
    if "year" not in texts:
        numbers["is_duration"] += 1
    if "half" in texts:
        is_afternoon = among(pc.utf8_lower(texts["half"]), ["pm"])
        numbers["hour"] = np.where(
            is_filled(texts["half"]), numbers["hour"] % 12 + np.where(is_afternoon, 12, 0), numbers["hour"]
        )
    if "year" in texts:
        numbers["is_short"] += to_numpy(pc.binary_length(texts["year"])) == 2
    numbers["year"] += numbers["is_short"] * np.where(numbers["year"] < FIRST_SHORT_YEAR_OF_1900S, 2000, 1900)
    return numbers


def _days(numbers: dict[str, Vector], month: Vector, day: Vector) -> Vector:
    months = ((numbers["year"] - 1970) * 12 + month - 1).astype(np.int64).view("datetime64[M]")
    first, following = (
        start.astype("datetime64[D]").view(np.int64) for start in (months, months + np.timedelta64(1, "M"))
    )
    exists = (month >= 1) & (month <= 12) & (day >= 1) & (day <= following - first) & (numbers["year"] > 1)
    exists &= (numbers["hour"] <= 24) | (numbers["is_duration"] > 0)
    exists &= (numbers["minute"] < 60) & (numbers["second"] < 61)
    zone = 60 * numbers["zone"] + np.copysign(numbers["zone_minute"], numbers["zone"])
    seconds = 3600 * numbers["hour"] + 60 * (numbers["minute"] - zone) + numbers["second"]
    days = first + day - 1 + numbers["days"] + seconds / SECONDS_PER_DAY
    # No calendar can show what lies past the year 9999.
    return np.where(exists & (days < DATE_RANGE[1] - 1e-5), days, np.nan)


def are_days_of_months(texts: pa.Array) -> bool:
    """Whether cells such as Jan-21, in the order of the file, step through days and not through months."""
    parts = pc.extract_regex(texts, f"^(?:{SHORT_MONTH_FORM})$").drop_null()
    if len(parts) < 2:
        return False
    numbers = _numbers(parts)
    may_be_days = bool((np.abs(numbers["year"] - 2016) <= 15).all())
    return may_be_days and 2 * int(np.count_nonzero(np.diff(numbers["month"]))) < len(parts) - 1


class Dates:
    """The distinct cells of a column, read both day first and month first. NaN is no date."""

    def __init__(self, cells: Cells, forms: Sequence[str]) -> None:
        self._day_first, self._month_first = np.full((2, len(cells.texts)), np.nan)
        # A cell such as 24/03/15, for as long as all such cells could begin with their year.
        self.year_may_lead: int | None = None
        self._year_is_last = False
        # A cell whose short year may well be of another century, and the year it is taken for.
        self.doubtful_century: tuple[int, int] | None = None
        for part, texts in cells.slices():
            self._read(with_plain_characters(texts), part.start, forms)

    def _read(self, texts: pa.Array, start: int, forms: Sequence[str]) -> None:
        is_iso = matches(texts, _ISO)
        # Arrow takes all of them or none.
        with suppress(pa.ArrowInvalid):
            moments = take(texts, np.flatnonzero(is_iso)).cast(pa.timestamp("s")).view(pa.int64())
            days, seconds = np.divmod(to_numpy(moments), SECONDS_PER_DAY)
            places = start + np.flatnonzero(is_iso)
            self._day_first[places] = self._month_first[places] = days + seconds / SECONDS_PER_DAY
        pending = np.flatnonzero(np.isnan(self._day_first[start : start + len(texts)]))
        pending = pending[to_mask(pc.match_substring_regex(take(texts, pending), "[0-9]{2}"))]
        for form in forms:
            # To match is many times quicker than to extract.
            found = matches(take(texts, pending), form) if len(pending) else np.zeros(0, np.bool_)
            places, pending = pending[found], pending[~found]
            if len(places):
                self._place(pc.extract_regex(take(texts, places), f"^(?:{form})$"), start + places)

    def _place(self, parts: pa.StructArray, places: Indices) -> None:
        numbers = _numbers(parts)
        years = numbers["year"]
        is_unsure = (numbers["is_short"] > 0) & ((years < FIRST_SURE_YEAR) | (years > date.today().year))
        if is_unsure.any() and not self.doubtful_century:
            self.doubtful_century = int(places[is_unsure][0]), int(years[is_unsure][0])
        if "left" not in numbers:
            days = _days(numbers, numbers["month"], numbers["day"])
            self._day_first[places] = self._month_first[places] = days
            return
        self._day_first[places] = _days(numbers, numbers["right"], numbers["left"])
        self._month_first[places] = _days(numbers, numbers["left"], numbers["right"])
        # A year that came first would vary less than the day that came last.
        last = numbers["year"] % 100
        may_lead = (
            len(parts.field("year")[0].as_py()) == 2 and last.max() <= 31 and numbers["right"].max() <= 12
        )
        self._year_is_last |= not (may_lead and np.ptp(numbers["left"]) < np.ptp(last))
        self.year_may_lead = None if self._year_is_last else int(places[0])

    @property
    def readable(self) -> Mask:
        readable: Mask = ~(np.isnan(self._day_first) & np.isnan(self._month_first))
        return readable

    @property
    def orders_shown(self) -> set[bool]:
        """True if some cell can only be day first, and False if some cell can only be month first."""
        return {order for order in (True, False) if (self.readable & np.isnan(self.values(not order))).any()}

    @property
    def doubtful(self) -> Mask:
        """The cells that are a different date in each order."""
        doubtful: Mask = np.abs(self._day_first - self._month_first) > 0
        return doubtful

    def values(self, day_first: bool | None) -> Vector:
        """Without an order, only the cells that need none have a value."""
        if day_first is None:
            return np.where(self.doubtful, np.nan, np.fmax(self._day_first, self._month_first))
        values: Vector = self._day_first if day_first else self._month_first
        return values
