"""Whether a row's error resembles that of the row before it."""

import math
from functools import partial
from statistics import NormalDist

import numpy as np

from model.base.arrays import Vector
from model.base.figures import figure
from model.base.messages import Message, Offer, notice, phrase, warning
from model.base.progress import Progress
from model.features.checks import category_source
from model.features.terms import Name, columns_of
from model.fit.checks.check import UNLIKELY, Check, Picture, Status
from model.fit.clusters import FEWEST_CLUSTERS, group_numbers
from model.fit.fit import Fit
from model.fit.influence import weighted_residuals
from model.settings.errors import MAX_LAGS, ErrorKind, ErrorSettings
from model.table.table import Column, Kind

LARGE_CORRELATION = 0.25
# Most columns show within this many rows that they have no order.
FIRST_ROWS = 1000
# The share of a panel's rows that must carry on from the row before, not start its clock again.
CARRYING_ON = 0.75
# Levels of two rows make each error the mirror of the other, which is a bias of 1/2.
HOPELESS_BIAS = 0.45
# With more rows than this for each level, there is no bias to speak of.
LONG_RUN = 200
# Newey–West errors would run from one firm into the next, so a panel is clustered with fewer than usual.
FEWEST_IN_PANEL = 10


def durbin_watson(fit: Fit, progress: Progress) -> float:
    """Σ(eᵢ − eᵢ₋₁)² / Σeᵢ², in row order: about 2 for independent errors, and near 0 for sticky ones."""
    residuals = weighted_residuals(fit, progress)
    steps = np.diff(residuals)
    return float(steps @ steps / (residuals @ residuals))


def check_autocorrelation(fit: Fit, statistic: float, errors: ErrorSettings) -> Check:
    check = partial(Check, "autocorrelation", phrase("Independent rows"), picture=Picture.ROW_ORDER)
    outcomes = columns_of(fit.design.target)
    columns = [column for column in fit.sample.table.columns if column.name not in outcomes]
    clock = next((column for column in columns if _is_clock(fit, column)), None)
    is_panel = clock is None and any(_is_panel_clock(fit, column) for column in columns)
    counts = (FEWEST_CLUSTERS, FEWEST_IN_PANEL) if is_panel else (FEWEST_CLUSTERS,)
    group = next((each for fewest in counts for each in columns if _is_grouping(fit, each, fewest)), None)
    if clock is None and group is None and not is_panel:
        verdict = phrase("No column puts the rows in order of time or in many groups, so this is not tested.")
        return check(Status.NOT_APPLICABLE, verdict)
    bias = _bias_of_levels(fit)
    if bias > HOPELESS_BIAS:
        verdict = phrase("Each level has its own effect and only about two rows, so streaks cannot show.")
        return check(Status.NOT_APPLICABLE, verdict)
    observed = 1 - statistic / 2
    correlation = _without_bias(observed, bias)
    evidence = _evidence(statistic, 2 - 2 * correlation)
    p = NormalDist().cdf(-(observed + bias) * math.sqrt(fit.sample.count))
    if correlation < LARGE_CORRELATION and p < UNLIKELY:
        verdict = phrase("Neighbouring errors are alike, but only slightly ({test}).", test=evidence)
        return check(Status.PASSED, verdict)
    if p >= UNLIKELY:
        verdict = phrase("There is no clear sign that errors run in streaks ({test}).", test=evidence)
        return check(Status.PASSED, verdict)
    finding, offer = _remedy(fit, clock, group, correlation, evidence)
    if _allows_for_neighbours(fit, errors, correlation):
        verdict = notice("autocorrelation", "{finding} The standard errors allow for that.", finding=finding)
        return check(Status.HANDLED, verdict)
    verdict = warning(
        "autocorrelation", "{finding} The standard errors and p-values are then too small.", finding=finding
    )
    return check(Status.FAILED, verdict.offering(offer))


def _bias_of_levels(fit: Fit) -> float:
    """How far below 0 an effect for each level pushes the correlation of independent neighbours.

    A level's residuals sum to 0, so this is 1/T where each level fills a run of T rows.
    """
    sample, biases = fit.sample, [0.0]
    sources = (category_source(term, sample.table) for term in fit.design.terms)
    for name in (*fit.design.spec.absorbed, *(each.column for each in sources if isinstance(each, Name))):
        if len(fit.design.levels[name]) * LONG_RUN < sample.count:
            continue
        values = sample.table.column(name).values[sample.table_rows()]
        _, levels, sizes = np.unique(values, return_inverse=True, return_counts=True)
        followers = levels[1:][levels[1:] == levels[:-1]]
        biases.append(float((1 / sizes[followers]).sum()) / max(sample.count - len(sizes), 1))
    return max(biases)


def _without_bias(observed: float, bias: float) -> float:
    """The ρ of AR(1) errors that show this correlation once each run of 1/bias rows has lost its mean."""
    if not bias or observed + bias <= 0:
        return observed + bias
    rho, t = np.linspace(0, 0.99, 100), 1 / bias
    # The sums of the first row of a run's correlation matrix, and of all of it.
    first = (1 - rho**t) / (1 - rho)
    whole = (t * (1 + rho) - 2 * rho * first) / (1 - rho)
    shown = ((t - 1) * rho + 2 * (first - whole) / t + (t - 1) * whole / t**2) / (t - whole / t)
    return float(np.interp(observed, shown, rho))


def _evidence(statistic: float, corrected: float) -> Message:
    if statistic - corrected < 0.05:
        return phrase("Durbin–Watson {value}", value=figure(statistic, 3))
    return phrase(
        "Durbin–Watson {value}, or about {corrected:.2f} allowing for each level's own effect",
        value=figure(statistic, 3),
        corrected=corrected,
    )


def _allows_for_neighbours(fit: Fit, errors: ErrorSettings, correlation: float) -> bool:
    if errors.errors_kind is ErrorKind.CLUSTER:
        clusters = fit.sample.table.column(errors.cluster).values[fit.sample.table_rows()]
        return bool((clusters[1:] == clusters[:-1]).mean() >= 0.5)
    return errors.errors_kind is ErrorKind.HAC and errors.lags >= _lags_for(fit, correlation) / 2


def _lags_for(fit: Fit, correlation: float) -> int:
    """Andrews's bandwidth for Bartlett weights: the stickier the errors, the more lags."""
    m, stickiness = fit.sample.count, 2 * correlation / max(1 - correlation**2, 1e-6)
    lags: int = math.ceil(1.1447 * (stickiness**2 * m) ** (1 / 3))
    return min(lags, max(m // 4, 1), MAX_LAGS)


def _remedy(
    fit: Fit, clock: Column | None, group: Column | None, correlation: float, evidence: Message
) -> tuple[Message, Offer]:
    if group and not (clock and clock.kind is Kind.DATE):
        finding = phrase(
            "Rows of the same {name} have similar errors ({test}).", name=group.name, test=evidence
        )
        clustered = ErrorSettings(ErrorKind.CLUSTER, cluster=group.name)
        return finding, Offer(phrase("Cluster by {name}", name=group.name), {"errors": clustered})
    lags = _lags_for(fit, correlation)
    finding = phrase("Each row's error resembles that of the row before ({test}).", test=evidence)
    return finding, Offer(
        phrase("Use Newey–West errors with lag {lags:,}", lags=lags),
        {"errors": ErrorSettings(ErrorKind.HAC, lags=lags)},
    )


def _is_clock(fit: Fit, column: Column) -> bool:
    """Whether it is a date that never turns back, or a number that mostly counts in equal steps."""
    if column.kind not in (Kind.DATE, Kind.NUMBER):
        return False
    for span in (slice(FIRST_ROWS), slice(None)):
        steps = np.diff(column.values[fit.sample.table_rows(span)])
        if not ((steps >= 0).all() or (steps <= 0).all()):
            return False
    if column.kind is Kind.DATE:
        return bool(steps.any())
    return _are_mostly_equal(steps)


def _is_panel_clock(fit: Fit, column: Column) -> bool:
    """Whether it is a clock that starts again now and then, as the year does for each firm."""
    if column.kind not in (Kind.DATE, Kind.NUMBER):
        return False
    steps = np.diff(column.values[fit.sample.table_rows(slice(FIRST_ROWS))])
    if max((steps > 0).mean(), (steps < 0).mean()) < CARRYING_ON:
        return False
    return column.kind is Kind.DATE or _are_mostly_equal(steps)


def _are_mostly_equal(steps: Vector) -> bool:
    usual = np.median(steps)
    return bool(usual and np.isclose(steps, usual, rtol=0.02, atol=0).mean() > 0.5)


def _is_grouping(fit: Fit, column: Column, fewest: int) -> bool:
    """Whether its many values each fill one run of rows, as people do in a panel."""
    for span in (slice(FIRST_ROWS), slice(None)):
        values = column.values[fit.sample.table_rows(span)]
        starts = values[np.r_[True, values[1:] != values[:-1]]]
        if np.isnan(starts).any() or len(starts) > max(len(values) / 2, 1):
            return False
        if group_numbers(starts)[1] < len(starts):
            return False
    return len(starts) >= fewest
