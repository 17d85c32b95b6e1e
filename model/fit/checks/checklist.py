"""Runs every check on a fit."""

from dataclasses import dataclass, replace

from model.base.messages import Message, Offer, Refusal, phrase, warning
from model.base.progress import Progress, at_share, unwatched
from model.fit.checks.autocorrelation import check_autocorrelation, durbin_watson
from model.fit.checks.auxiliary import fit_of, with_terms
from model.fit.checks.check import Check, Status
from model.fit.checks.collinearity import check_collinearity
from model.fit.checks.curvature import check_curvature
from model.fit.checks.influential_rows import check_influence
from model.fit.checks.lack_of_fit import LackOfFit, lack_of_fit
from model.fit.checks.spread import BreuschPagan, breusch_pagan, check_spread
from model.fit.fit import Fit
from model.fit.statistics import Statistics
from model.settings.settings import Settings

# Up to these, the checks take too little time to notice.
QUICK_CELLS, QUICK_FEATURES = 600_000, 400


@dataclass(frozen=True, eq=False)
class Checklist:
    # In the order to mend them: a wrong shape or a stray row can be the cause of the others.
    checks: tuple[Check, ...]
    breusch_pagan: BreuschPagan | None
    durbin_watson: float
    lack_of_fit: LackOfFit | None

    @property
    def failed(self) -> list[Check]:
        return [check for check in self.checks if check.status is Status.FAILED]


def checks_for_output(
    statistics: Statistics, settings: Settings, always: bool = False, progress: Progress = unwatched
) -> Checklist | None:
    """None for a fit that has no checks, or unless `always`, for one so large that they would delay it."""
    fit = statistics.fit
    features = len(fit.design.features)
    are_quick = features <= QUICK_FEATURES and fit.sample.count * (features + 2) <= QUICK_CELLS
    return run_checks(statistics, settings, progress) if fit.has_inference and (always or are_quick) else None


def run_checks(statistics: Statistics, settings: Settings, progress: Progress = unwatched) -> Checklist:
    """Takes a few passes over the rows. Refuses a fit that has no least-squares errors."""
    if statistics.blank:
        raise Refusal(phrase("There are no checks for this fit. {reason}", reason=statistics.blank))
    fit = statistics.fit
    spread = breusch_pagan(fit, at_share(progress, 0.1))
    streaks = durbin_watson(fit, at_share(progress, 0.3))
    repeats = lack_of_fit(fit, at_share(progress, 0.4))
    shape = check_curvature(fit, repeats, settings, at_share(progress, 0.5))
    residuals = _check_residuals(fit, spread, streaks, settings, at_share(progress, 0.7))
    if shape.verdict.offers and any(check.status is Status.FAILED for check in residuals):
        residuals = _blamed_on_shape(
            residuals, shape.verdict.offers[0], fit, settings, at_share(progress, 0.8)
        )
    checks = _blamed_on_rows([shape, *residuals], fit, settings, at_share(progress, 0.85))
    overlap = check_collinearity(statistics, settings, at_share(progress, 0.9))
    return Checklist((*checks, overlap), spread, streaks, repeats)


def _check_residuals(
    fit: Fit, spread: BreuschPagan | None, streaks: float, settings: Settings, progress: Progress
) -> list[Check]:
    return [
        check_influence(fit, progress),
        check_spread(fit, spread, settings.errors, progress),
        check_autocorrelation(fit, streaks, settings.errors),
    ]


def _blamed_on_shape(
    checks: list[Check], remedy: Offer, fit: Fit, settings: Settings, progress: Progress
) -> list[Check]:
    """A missed curve also shows as streaks, a funnel or a stray row. Their remedies would only hide it."""
    mended = with_terms(fit, settings.changed(**remedy.changes).spec.active_terms, progress)
    still_failed: set[str] = set()
    if mended.has_inference:
        again = _check_residuals(
            mended, breusch_pagan(mended, progress), durbin_watson(mended, progress), settings, progress
        )
        still_failed = {check.key for check in again if check.status is Status.FAILED}
    return [
        replace(check, verdict=_from_shape(check).offering(remedy))
        if check.status is Status.FAILED and check.key not in still_failed
        else check
        for check in checks
    ]


def _blamed_on_rows(checks: list[Check], fit: Fit, settings: Settings, progress: Progress) -> list[Check]:
    """One mistyped value can pass for a curve or a funnel, whose remedies would build the mistake in."""
    stray = next((check for check in checks if check.verdict.code == "influential_rows"), None)
    suspects = {check.key for check in checks if check.status is Status.FAILED and check is not stray}
    if stray is None or not suspects:
        return checks
    remedy = stray.verdict.offers[0]
    without = settings.changed(**remedy.changes)
    try:
        mended = fit_of(fit.sample.table, without.spec, progress)
    except Refusal:
        return checks
    if not mended.has_inference:
        return checks
    again = [
        check_curvature(mended, lack_of_fit(mended, progress), without, progress),
        check_spread(mended, breusch_pagan(mended, progress), without.errors, progress),
    ]
    cleared = suspects & {check.key for check in again if check.status is Status.PASSED}
    return [
        replace(check, verdict=_from_rows(check, stray).offering(remedy)) if check.key in cleared else check
        for check in checks
    ]


def _from_rows(check: Check, stray: Check) -> Message:
    return warning(
        "from_rows",
        "“{check}” fails only because of {rows}. Look for a mistake there first.",
        check=check.title,
        rows=stray.verdict.arguments["rows"],
    )


def _from_shape(check: Check) -> Message:
    return warning(
        "from_shape",
        "“{check}” fails only because the model has the wrong shape.",
        check=check.title,
    )
