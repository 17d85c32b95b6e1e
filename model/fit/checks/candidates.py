"""The powers, logarithms, seasons and products that a model might lack, and how much each would explain."""

import itertools
from dataclasses import dataclass

import numpy as np

from model.base.arrays import EPSILON, Matrix, length
from model.base.messages import Refusal
from model.base.progress import Progress
from model.features import builders
from model.features.checks import is_date, is_numeric
from model.features.terms import (
    Call,
    Name,
    Term,
    as_power,
    columns_of,
    factors,
    power,
    product,
)
from model.fit.checks.auxiliary import with_terms
from model.fit.fit import Fit
from model.fit.significance import f_of_gain
from model.fit.term_tests import places_by_term, powers_of

MOST_RAISED, MOST_MULTIPLIED, MOST_LEVELS, HIGHEST_POWER = 30, 6, 12, 4
# This many standard deviations from zero, an input and its square are nearly the same feature.
FAR_FROM_ZERO = 3.5
# Where the largest value is this many times the smallest, a logarithm is no longer much like a square.
WIDE_RANGE = 10


@dataclass(frozen=True)
class Candidate:
    term: Term
    # Of the residual variance, which adding it would remove.
    share: float
    p: float


def ranked_candidates(fit: Fit, progress: Progress) -> list[Candidate]:
    """The best first. One summary judges them all, by what each explains of the residuals."""
    if not fit.has_inference or not (terms := _candidates(fit)):
        return []
    try:
        larger = with_terms(fit, [*fit.design.terms, *terms], progress)
    except Refusal:
        # A power has left the range of float64.
        return []
    summary, places = larger.problem.summary, places_by_term(larger.design)
    sizes = summary.uncentred_norms
    rows = summary.rows(larger.problem.intercept) / np.where(sizes > 0, sizes, 1)
    own = np.concatenate([np.arange(0), *(places[term] - 1 for term in fit.design.terms)])
    known = _directions(rows[:, own])
    rest = rows - known @ (known.T @ rows)
    total, degrees, found = length(rest[:, -1]) ** 2, fit.residual_degrees, []
    for term in terms:
        directions = _directions(rest[:, places[term] - 1])
        gain, count = length(rest[:, -1] @ directions) ** 2, directions.shape[1]
        # A term that is partly redundant would only bring a new trouble.
        if 0 < count == len(places[term]) < degrees:
            left = max(total - gain, EPSILON * total)
            share = 1 - left / (degrees - count) / (total / degrees)
            found.append(Candidate(term, share, f_of_gain(gain, count, left, degrees - count).p))
    return sorted(found, key=lambda candidate: (candidate.p, -candidate.share))


def centred(term: Term, fit: Fit) -> Term:
    """The term less a round number, or a round date, near its mean."""
    values = fit.sample.values(term)
    return builders.centred(fit.sample.table, term, values[np.isfinite(values)])


def is_season(term: Term) -> bool:
    """Among the candidates, only the month, weekday or hour of a date is a category by itself."""
    return isinstance(term, Call) and term.function == "category"


def _candidates(fit: Fit) -> list[Term]:
    """The next power and the logarithm of each number, each date's seasons, and the strongest products."""
    table, places = fit.sample.table, places_by_term(fit.design)
    strengths = np.nan_to_num(np.abs(fit.theta / fit.sensitivities))
    degrees: dict[Term, int] = {}
    for term in sorted(places, key=lambda term: -strengths[places[term]].max(initial=0)):
        base, exponent = as_power(term)
        if len(factors(base)) == 1 and 0 < len(places[term]) <= MOST_LEVELS:
            degrees[base] = max(exponent, degrees.get(base, 0))
    found: list[Term] = []
    moved: dict[Term, Term] = {}
    for base in [base for base in degrees if is_numeric(base, table)][:MOST_RAISED]:
        values = fit.sample.values(base)
        least, most = np.nanmin(values), np.nanmax(values)
        if is_date(base, table) or abs(np.nanmean(values)) > FAR_FROM_ZERO * np.nanstd(values):
            moved[base] = centred(base, fit)
        elif isinstance(base, Name) and least > 0 and (degrees[base] > 1 or most > WIDE_RANGE * least):
            found.append(Call("log", base))
        if degrees[base] < HIGHEST_POWER:
            found.append(power(moved.get(base, base), degrees[base] + 1))
    for date in [Name(name) for name in fit.design.inputs if is_date(Name(name), table)]:
        found += [terms[0] for _, terms in builders.date_terms(table, date) if is_season(terms[0])]
    found += [
        product(moved.get(first, first), moved.get(second, second))
        for first, second in itertools.combinations(list(degrees)[:MOST_MULTIPLIED], 2)
        if set(columns_of(first)).isdisjoint(columns_of(second))
    ]
    present = {powers_of(term, table) for term in places}
    return [term for term in found if powers_of(term, table) not in present]


def _directions(columns: Matrix) -> Matrix:
    """An orthonormal basis of columns no longer than 1, without what is only rounding."""
    directions, values, _ = np.linalg.svd(columns, full_matrices=False)
    return np.asarray(directions[:, values > 1e-11], dtype=np.float64)
