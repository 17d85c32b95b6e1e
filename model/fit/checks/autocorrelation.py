"""Whether a row's error resembles that of the row before it."""

import math
from functools import partial
from statistics import NormalDist

import numpy as np

from model.base.figures import figure
from model.base.messages import Message, Offer, notice, phrase, warning
from model.base.progress import Progress
from model.features.terms import columns_of
from model.fit.checks.check import UNLIKELY, Check, Picture, Status
from model.fit.clusters import FEWEST_CLUSTERS, group_numbers
from model.fit.fit import Fit
from model.fit.influence import weighted_residuals
from model.settings.errors import MAX_LAGS, ErrorKind, ErrorSettings
from model.table.table import Column, Kind

LARGE_CORRELATION = 0.25
# Most columns show within this many rows that they have no order.
FIRST_ROWS = 1000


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
    group = next((column for column in columns if _is_grouping(fit, column)), None)
    if clock is None and group is None:
        verdict = phrase("No column puts the rows in order of time or in groups, so neighbours mean nothing.")
        return check(Status.NOT_APPLICABLE, verdict)
    correlation, evidence = 1 - statistic / 2, phrase("Durbin–Watson {value}", value=figure(statistic, 3))
    by_chance = NormalDist().inv_cdf(1 - UNLIKELY) / math.sqrt(fit.sample.count)
    if correlation < max(LARGE_CORRELATION, by_chance):
        verdict = phrase("There is no clear sign that errors run in streaks ({test}).", test=evidence)
        return check(Status.PASSED, verdict)
    finding, offer = _remedy(fit, clock, group, correlation, evidence)
    if _allows_for_neighbours(fit, errors):
        verdict = notice("autocorrelation", "{finding} The standard errors allow for that.", finding=finding)
        return check(Status.HANDLED, verdict)
    verdict = warning(
        "autocorrelation", "{finding} The standard errors and p-values are then too small.", finding=finding
    )
    return check(Status.FAILED, verdict.offering(offer))


def _allows_for_neighbours(fit: Fit, errors: ErrorSettings) -> bool:
    if errors.errors_kind is ErrorKind.CLUSTER:
        clusters = fit.sample.table.column(errors.cluster).values[fit.sample.table_rows()]
        return bool((clusters[1:] == clusters[:-1]).mean() >= 0.5)
    return errors.errors_kind is ErrorKind.HAC and errors.lags > 0


def _remedy(
    fit: Fit, clock: Column | None, group: Column | None, correlation: float, evidence: Message
) -> tuple[Message, Offer]:
    if group and not (clock and clock.kind is Kind.DATE):
        finding = phrase(
            "Rows of the same {name} have similar errors ({test}).", name=group.name, test=evidence
        )
        clustered = ErrorSettings(ErrorKind.CLUSTER, cluster=group.name)
        return finding, Offer(phrase("Cluster by {name}", name=group.name), {"errors": clustered})
    # Andrews's bandwidth for Bartlett weights: the stickier the errors, the more lags.
    m, stickiness = fit.sample.count, 2 * correlation / max(1 - correlation**2, 1e-6)
    lags = min(math.ceil(1.1447 * (stickiness**2 * m) ** (1 / 3)), max(m // 4, 1), MAX_LAGS)
    finding = phrase("Each row's error resembles that of the row before ({test}).", test=evidence)
    return finding, Offer(
        phrase("Use Newey–West errors"), {"errors": ErrorSettings(ErrorKind.HAC, lags=lags)}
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
    usual = np.median(steps)
    return bool(usual and np.isclose(steps, usual, rtol=0.02, atol=0).mean() > 0.5)


def _is_grouping(fit: Fit, column: Column) -> bool:
    """Whether its many values each fill one run of rows, as people do in a panel."""
    for span in (slice(FIRST_ROWS), slice(None)):
        values = column.values[fit.sample.table_rows(span)]
        starts = values[np.r_[True, values[1:] != values[:-1]]]
        if np.isnan(starts).any() or len(starts) > max(len(values) / 2, 1):
            return False
        if group_numbers(starts)[1] < len(starts):
            return False
    return len(starts) >= FEWEST_CLUSTERS
