"""Runs every check on a fit."""

from dataclasses import dataclass

from model.base.messages import Refusal, phrase
from model.base.progress import Progress, at_share, unwatched
from model.fit.checks.autocorrelation import check_autocorrelation, durbin_watson
from model.fit.checks.check import Check, Status
from model.fit.checks.collinearity import check_collinearity
from model.fit.checks.curvature import check_curvature
from model.fit.checks.influential_rows import check_influence
from model.fit.checks.lack_of_fit import LackOfFit, lack_of_fit
from model.fit.checks.spread import BreuschPagan, breusch_pagan, check_spread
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
    fit, errors = statistics.fit, settings.errors
    spread = breusch_pagan(fit, at_share(progress, 0.1))
    streaks = durbin_watson(fit, at_share(progress, 0.3))
    repeats = lack_of_fit(fit, at_share(progress, 0.4))
    checks = (
        check_curvature(fit, repeats, settings, at_share(progress, 0.5)),
        check_influence(fit, at_share(progress, 0.7)),
        check_spread(fit, spread, errors, at_share(progress, 0.8)),
        check_autocorrelation(fit, streaks, errors),
        check_collinearity(statistics, settings, at_share(progress, 0.9)),
    )
    return Checklist(checks, spread, streaks, repeats)
