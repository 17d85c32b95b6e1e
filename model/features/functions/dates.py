"""The parts of a date, which is held as days since 1970-01-01."""

from collections.abc import Callable

import numpy as np

from model.base.arrays import Mask, Vector
from model.base.messages import phrase
from model.features.functions.record import Binding, Fault, Form, Function, forms, tight
from model.table.table import DATE_RANGE

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def year(days: Vector) -> Vector:
    return _by_day(days, lambda dates: dates.astype("datetime64[Y]").astype(float) + 1970)


def month(days: Vector) -> Vector:
    return _by_day(days, lambda dates: dates.astype("datetime64[M]").astype(float) % 12 + 1)


def weekday(days: Vector) -> Vector:
    """From 1 for Monday to 7 for Sunday. Day 0 was a Thursday."""
    return _by_day(days, lambda dates: (dates.astype(float) + 3) % 7 + 1)


def hour(days: Vector) -> Vector:
    # A third of a day is not exact in binary, so 08:00 may be held a hair early.
    return np.where(_is_off_calendar(days), np.nan, np.floor(24 * days + 1e-7) % 24)


def _is_off_calendar(days: Vector) -> Mask:
    return (days < DATE_RANGE[0]) | (days >= DATE_RANGE[1])


def _by_day(days: Vector, part: Callable[[np.ndarray], Vector]) -> Vector:
    """Calendar arithmetic is slow, so where days repeat it is done once for each."""
    is_date = (days >= DATE_RANGE[0]) & (days < DATE_RANGE[1])
    whole = np.floor(np.where(is_date, days, 0)).astype(np.int64)
    first, last = whole.min(initial=0), whole.max(initial=0)
    if last - first < whole.size:
        parts = part(np.arange(first, last + 1).astype("datetime64[D]"))[whole - first]
    else:
        parts = part(whole.astype("datetime64[D]"))
    return np.where(is_date, parts, np.nan)


def _part(
    evaluate: Callable[[Vector], Vector],
    numpy: str,
    octave: str,
    spreadsheet: str,
    names: tuple[str, ...] = (),
) -> Function:
    name = evaluate.__name__
    written = forms(
        typed=f"{name}($a)",
        label=f"{name}($a)",
        latex=Form(rf"\mathrm{{{name}}}\left($a\right)", Binding.POWER),
        numpy=tight(numpy, Binding.SUM),
        octave=tight(octave, Binding.SUM),
        # DATE() is right in a workbook that counts from 1904 too.
        spreadsheet=tight(spreadsheet, Binding.ATOM, Binding.SUM),
    )
    fault = Fault(
        0, lambda term: phrase("{term} is outside the years 1 to 9999", term=term), _is_off_calendar
    )
    return Function(name, 1, evaluate, written, (fault,), takes_date=True, level_names=names)


DATE_PARTS = (
    _part(
        year,
        'np.floor($a).astype("datetime64[D]").astype("datetime64[Y]").astype(float) + 1970',
        "datevec(floor($a) + 719529) * [1; 0; 0; 0; 0; 0]",
        "YEAR(INT($a)+DATE(1970,1,1))",
    ),
    _part(
        month,
        'np.floor($a).astype("datetime64[D]").astype("datetime64[M]").astype(float) % 12 + 1',
        "datevec(floor($a) + 719529) * [0; 1; 0; 0; 0; 0]",
        "MONTH(INT($a)+DATE(1970,1,1))",
        MONTHS,
    ),
    _part(
        weekday, "(np.floor($a) + 3) % 7 + 1", "mod(floor($a) + 3, 7) + 1", "(MOD(INT($a)+3,7)+1)", WEEKDAYS
    ),
    _part(
        hour, "np.floor(24 * $a + 1e-7) % 24", "mod(floor(24 * $a + 1e-7), 24)", "MOD(INT(24*($a)+1E-7),24)"
    ),
)
