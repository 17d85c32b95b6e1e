"""Makes the terms that the feature panel offers by a click."""

import itertools
import math
from collections.abc import Iterator, Sequence

import numpy as np

from model.base.arrays import Vector, norms, singular_values
from model.base.messages import Message, phrase, refusal
from model.base.typed_number import typed_number
from model.features.checks import check_feature_count, is_date
from model.features.evaluation import Evaluator
from model.features.parser import parse_date
from model.features.terms import PI, Call, Number, Operation, Term, category, power, product, ratio, shifted
from model.table.table import SECONDS_PER_DAY, Table

PROBE_ROWS = 2000
# Well above the rank cut, since the probe sees only some of the rows.
SAFE_POWERS = 1e-11


def pairwise_products(terms: Sequence[Term]) -> list[Term]:
    check_feature_count(math.comb(len(terms), 2))
    return [product(a, b) for a, b in itertools.combinations(terms, 2)]


def probe(table: Table, term: Term) -> Vector:
    """The term's values in a few rows from all over the table, without gaps."""
    values = Evaluator(table).values(term, slice(None, None, max(1, table.row_count // PROBE_ROWS)))
    return values[np.isfinite(values)]


def polynomial(table: Table, term: Term, degree: int) -> list[Term]:
    """The term and its powers. They are powers of (term − c) for a date, or if float64 needs that."""
    values, base = probe(table, term), term
    if len(np.unique(values)) > degree and (
        is_date(term, table) or _independence(values, degree) < SAFE_POWERS
    ):
        base = centred(table, term, values)
    return [term, *(power(base, exponent) for exponent in range(2, degree + 1))]


def centred(table: Table, term: Term, values: Vector) -> Term:
    """The term less a round number, or a round date, near the mean of these values of it."""
    mean, deviation = float(values.mean()), float(values.std())
    if is_date(term, table):
        return shifted(term, round_date(mean, deviation), is_date=True)
    return shifted(term, round_centre(mean, deviation))


def middle_value(table: Table, term: Term) -> Number:
    """A round value near the term's median, as a first place for a threshold or a hinge."""
    values = np.sort(probe(table, term))
    median, deviation = (float(values[len(values) // 2]), float(values.std())) if len(values) else (0.0, 0.0)
    if is_date(term, table):
        return Number(round_date(median, deviation / 2), is_date=True)
    return Number(round_centre(median, deviation / 3))


def typed_value(table: Table, term: Term, text: str) -> Number:
    """A value of the term as it was typed: a date if the term is one."""
    return Number(parse_date(text), is_date=True) if is_date(term, table) else Number(typed_number(text))


def threshold(term: Term, value: Number) -> Term:
    """1 above a number, or from a date on."""
    return Operation(">=" if value.is_date else ">", term, value)


def wave(term: Term, period: float) -> list[Term]:
    """A sine and a cosine, which together fit a wave of this period with any height and phase."""
    if period <= 0:
        raise refusal("bad_period", "The length of a cycle must be above 0.")
    angle = product(Number(2.0), PI, term)
    if period != 1:
        angle = ratio(angle, Number(float(period)))
    return [Call("sin", angle), Call("cos", angle)]


def date_terms(table: Table, date: Term) -> Iterator[tuple[Message, list[Term]]]:
    """The date parts and seasonal waves that these dates are fine enough for, each with its name."""
    first = Evaluator(table).values(date, slice(PROBE_ROWS))
    days = np.unique(np.r_[first[np.isfinite(first)], probe(table, date)])
    step = np.diff(days).min(initial=np.inf)
    month = Call("month", date)
    yield phrase("Year"), [Call("year", date)]
    if step < 365:
        yield phrase("Month, as a category"), [category(month)]
    if step < 7:
        yield phrase("Weekday, as a category"), [category(Call("weekday", date))]
    if step < 1:
        yield phrase("Hour, as a category"), [category(Call("hour", date))]
    if step < 180:
        yield phrase("Yearly wave"), wave(month, 12) if step >= 28 else wave(date, 365.25)
    if step < 3:
        yield phrase("Weekly wave"), wave(date, 7)
    if step < 0.5:
        yield phrase("Daily wave"), wave(date, 1)


def raised(term: Term, exponent: str) -> Term:
    """To an exponent as it was typed, such as −0.5 or 2/3."""
    above, slash, below = exponent.partition("/")
    if slash:
        return Operation("^", term, ratio(Number(typed_number(above)), Number(typed_number(below))))
    return power(term, typed_number(exponent))


def round_centre(mean: float, deviation: float) -> float:
    """The mean, with no more digits than the spread calls for."""
    return round(mean, -math.floor(math.log10(deviation))) if deviation > 0 else mean


def round_date(days: float, deviation: float) -> float:
    """The start of the year, month, day or hour, whichever is the longest within the spread."""
    moment = np.datetime64(round(days * SECONDS_PER_DAY), "s")
    unit = next(
        (unit for unit, length in (("Y", 365), ("M", 31), ("D", 1), ("h", 1 / 24)) if length <= deviation),
        "s",
    )
    return float(moment.astype(f"datetime64[{unit}]").astype("datetime64[s]").astype(float)) / SECONDS_PER_DAY


def _independence(values: Vector, degree: int) -> float:
    powers = np.vander(values / np.abs(values).max(), degree + 1)
    return float(singular_values(powers / norms(powers))[-1])
