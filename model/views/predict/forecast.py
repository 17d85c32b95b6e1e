"""Predicts the periods that follow the last date of the training rows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from model.base.arrays import Vector, sums_by_group
from model.base.messages import Message, phrase, refusal
from model.base.progress import Progress, unwatched
from model.features.inversion import original_column
from model.features.terms import Name
from model.fit.covariance import Covariance
from model.fit.fit import Fit
from model.fit.typical import table_of_inputs, typical_inputs
from model.table.table import DATE_RANGE, SECONDS_PER_DAY, Kind
from model.views.predict.batch import Batch, predict_rows
from model.views.predict.calendar_inputs import FEWEST_DATES, calendar_rules
from model.views.predict.case import WhatIf

MOST_PERIODS = 10_000
# The latest dates tell the spacing.
DATES_PROBED = 1000
# A shorter daily series may lack weekends by chance.
LEAST_WORKING_DAYS = 10
DATES_DRAWN = 2000
RECENT_DATES = 12
# A holiday moves a month's first or last working day by up to this many days.
HOLIDAYS = 4
_MONTH = np.timedelta64(1, "M")
Roll = Literal["forward", "backward"]


@dataclass(frozen=True, eq=False)
class Forecast:
    batch: Batch
    dates: Vector
    spacing: Message
    # The inputs that were not held, as they go on with the date.
    followers: tuple[str, ...]


def date_input(fit: Fit) -> str | None:
    """The input that says when a row is, if the model has just one."""
    table, design = fit.sample.table, fit.design
    dates = [n for n in design.inputs if table.column(n).kind is Kind.DATE and n not in design.levels]
    return dates[0] if len(dates) == 1 else None


def held_ahead(fit: Fit, what_if: WhatIf, typed: Mapping[str, str]) -> dict[str, float]:
    """The inputs that do not follow the date: as typed, or else as is typical of the latest dates."""
    name = date_input(fit)
    held = what_if.held(typed, [name or ""])
    if name is None or held.keys() <= typed.keys():
        return held
    dates, seen = _training_dates(fit, name)
    following = calendar_rules(fit.sample.table, name, seen[-1], held.keys() - typed.keys())
    usual = typical_inputs(fit, fit.sample.subset(np.flatnonzero(dates >= seen[-RECENT_DATES:][0])))
    return {
        each: value if each in typed else usual[each] for each, value in held.items() if each not in following
    }


def _training_dates(fit: Fit, name: str) -> tuple[Vector, Vector]:
    """Each row's, and the distinct ones in order. A gap stays one, as a filled date is off the calendar."""
    dates = fit.sample.table.column(name).values[fit.sample.table_rows()]
    if len(seen := np.unique(dates[~np.isnan(dates)])) < 2:
        raise refusal("no_spacing", "A forecast needs at least two different dates.")
    return dates, seen


def forecast(
    fit: Fit,
    periods: int,
    held: Mapping[str, float],
    progress: Progress = unwatched,
    covariance: Covariance | None = None,
) -> Forecast:
    """`held` is as `held_ahead` gives it."""
    if (name := date_input(fit)) is None:
        raise refusal("no_date_input", "A forecast needs a model with one date among its inputs.")
    check_periods(periods)
    seen = _training_dates(fit, name)[1]
    dates, spacing = next_dates(seen[-DATES_PROBED:], periods)
    others = [each for each in fit.design.inputs if each != name and each not in held]
    rules = calendar_rules(fit.sample.table, name, seen[-1], others)
    table = table_of_inputs(fit, {name: dates, **held, **{each: rule(dates) for each, rule in rules.items()}})
    return Forecast(predict_rows(fit, table, progress, covariance=covariance), dates, spacing, tuple(rules))


def history(fit: Fit) -> tuple[Vector, Vector]:
    """The latest training dates, and the mean target on each, in its column's units."""
    target, sample = fit.design.target, fit.sample
    by_row, dates = _training_dates(fit, date_input(fit) or "")
    is_dated = ~np.isnan(by_row)
    groups = np.searchsorted(dates, by_row[is_dated])
    values = sample.values(Name(name) if (name := original_column(target)) else target)[is_dated]
    means = sums_by_group(groups, values, len(dates)) / np.bincount(groups)
    return dates[-DATES_DRAWN:], means[-DATES_DRAWN:]


def check_periods(periods: float) -> None:
    if not (1 <= periods <= MOST_PERIODS and periods == int(periods)):
        raise refusal("bad_periods", "A forecast has from 1 to {limit:,} periods.", limit=MOST_PERIODS)


def next_dates(seen: Vector, count: int) -> tuple[Vector, Message]:
    """Continues ascending dates by their commonest step, and says what that is."""
    steps = np.arange(1, count + 1)
    months = np.floor(seen).astype("datetime64[D]").astype("datetime64[M]")
    into, left = seen - _days(months), _days(months + _MONTH) - seen
    roll = _roll_to_working_day(seen, months)
    ends_months = np.ptp(left) == 0
    # The 30th of each month is the 28th in February.
    if roll or ends_months or np.array_equal(into, np.minimum(into.max(), into + left - 1)):
        step = int(_commonest(np.diff(months).astype(float)))
        later = months[-1] + step * steps * _MONTH
        ends = _days(later + _MONTH)
        dates = (
            ends - left[-1]
            if ends_months
            else np.minimum(_days(later) + into.max(), ends - 1 + into.max() % 1)
        )
        if roll:
            dates = _working_edges(later, roll)
        names = {1: phrase("monthly"), 3: phrase("quarterly"), 12: phrase("yearly")}
        spacing = names.get(step) or phrase("every {count} months", count=step)
    else:
        seconds = _commonest(np.round(np.diff(seen) * SECONDS_PER_DAY, 3))
        dates, spacing = seen[-1] + steps * seconds / SECONDS_PER_DAY, _spacing_of(seconds)
        days = np.floor(seen).astype("datetime64[D]")
        if seconds == SECONDS_PER_DAY and len(seen) >= LEAST_WORKING_DAYS and np.is_busday(days).all():
            dates = _days(np.busday_offset(days[-1], steps)) + seen[-1] % 1
            spacing = phrase("Monday to Friday")
    if dates[-1] >= DATE_RANGE[1]:
        raise refusal("bad_periods", "That forecast runs past the year 9999.")
    return dates, spacing


def _roll_to_working_day(seen: Vector, months: np.ndarray) -> Roll | None:
    """Whether the dates are the first or the last working days of months, but for a holiday now and then."""
    if len(seen) < FEWEST_DATES or not np.diff(months).astype(int).all():
        return None
    if not np.is_busday(np.floor(seen).astype("datetime64[D]")).all():
        return None
    rolls: tuple[Roll, ...] = ("forward", "backward")
    return next(
        (roll for roll in rolls if np.abs(seen - _working_edges(months, roll)).max() <= HOLIDAYS), None
    )


def _working_edges(months: np.ndarray, roll: Roll) -> Vector:
    firsts = (months if roll == "forward" else months + _MONTH).astype("datetime64[D]")
    return _days(np.busday_offset(firsts, 0 if roll == "forward" else -1, roll="forward"))


def _days(dates: np.ndarray) -> Vector:
    return dates.astype("datetime64[D]").astype(np.float64)


def _commonest(gaps: Vector) -> float:
    values, counts = np.unique(gaps, return_counts=True)
    return float(values[counts.argmax()])


def _spacing_of(seconds: float) -> Message:
    days = seconds / SECONDS_PER_DAY
    if days >= 1:
        return {1.0: phrase("daily"), 7.0: phrase("weekly")}.get(days) or phrase(
            "every {count:g} days", count=days
        )
    if seconds == 3600:
        return phrase("hourly")
    if seconds >= 60:
        return phrase("every {count:g} minutes", count=seconds / 60)
    return phrase("every {count:g} seconds", count=seconds)
