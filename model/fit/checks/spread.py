"""Whether the errors are as large in some rows as in others."""

import math
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from model.base.arrays import some_positions
from model.base.figures import figure
from model.base.messages import Offer, notice, phrase, warning
from model.base.progress import Progress
from model.features.spelling import label
from model.features.terms import Call, Name
from model.fit.checks.auxiliary import TRIAL_ROWS, fit_of, on_fewer_rows
from model.fit.checks.check import UNLIKELY, Check, Status, in_spite_of
from model.fit.fit import Fit
from model.fit.influence import weighted_residuals
from model.fit.significance import p_text
from model.settings.errors import ErrorKind, ErrorSettings
from model.table.result_table import number_column
from model.table.row_set import RowSet
from model.table.table import Table

# Between the third of the rows that the features mark as noisiest, and the quietest third.
LARGE_RATIO = 1.5
# With few rows the test is weak, so a ratio this large needs less evidence.
GLARING_RATIO, GLARING_P = 4.0, 0.01
# With more rows than this for each θ, HC1 is as good as HC3, and faster.
HC1_ROWS_PER_THETA = 250


@dataclass(frozen=True)
class BreuschPagan:
    statistic: float
    degrees: int
    p: float
    # How many times larger the errors are in the noisiest third of the rows than in the quietest.
    ratio: float

    @property
    def is_failed(self) -> bool:
        return self.ratio >= LARGE_RATIO and self.p < (GLARING_P if self.ratio >= GLARING_RATIO else UNLIKELY)


def breusch_pagan(fit: Fit, progress: Progress) -> BreuschPagan | None:
    """Koenker's studentised form: m·R² of the squared residuals on the features. None without features."""
    from scipy.special import chdtrc

    sample, table = fit.sample, fit.sample.table
    residuals = weighted_residuals(fit, progress)
    squares = (residuals / np.abs(residuals).max()) ** 2
    # The other rows have no target, which leaves them out.
    by_row = np.full(table.row_count, np.nan)
    by_row[sample.table_rows()] = squares
    name = max(fit.design.inputs, key=len, default="") + "²"
    columns = (*map(table.column, fit.design.inputs), number_column(name, by_row))
    spec = replace(
        fit.design.spec.with_terms(fit.design.terms),
        target=Name(name),
        intercept=True,
        excluded=RowSet(),
        weights=None,
        absorbed=(),
    )
    auxiliary = fit_of(Table(columns), spec, progress)
    if auxiliary.rank < 2 or np.ptp(squares) < 1e-10:
        return None
    statistic = sample.count * max(1 - auxiliary.residual_sum / auxiliary.total_sum, 0)
    some = some_positions(sample.count, TRIAL_ROWS)
    ranked = squares[some[np.argsort(auxiliary.evaluate(auxiliary.sample.subset(some), progress))]]
    third = max(len(some) // 3, 1)
    ratio = math.sqrt(ranked[-third:].mean() / max(ranked[:third].mean(), 1e-12))
    return BreuschPagan(statistic, auxiliary.rank - 1, float(chdtrc(auxiliary.rank - 1, statistic)), ratio)


def check_spread(fit: Fit, test: BreuschPagan | None, errors: ErrorSettings, progress: Progress) -> Check:
    check = partial(Check, "spread", phrase("Even spread"))
    if test is None:
        verdict = phrase("There is nothing for the size of the errors to depend on.")
        return check(Status.NOT_APPLICABLE, verdict)
    evidence = phrase("Breusch–Pagan {p}", p=p_text(test.p))
    if test.ratio < LARGE_RATIO:
        verdict = phrase("The errors are of much the same size throughout ({test}).", test=evidence)
        return check(Status.PASSED, in_spite_of(test.p, verdict))
    if not test.is_failed:
        verdict = phrase("There is no clear sign that the errors differ in size ({test}).", test=evidence)
        return check(Status.PASSED, in_spite_of(test.p, verdict))
    finding = phrase(
        "The errors are about {ratio} times as large in some rows as in others ({test}).",
        ratio=figure(test.ratio, 2),
        test=evidence,
    )
    if errors.errors_kind is not ErrorKind.CLASSICAL:
        verdict = notice(
            "uneven_spread",
            "{finding} The standard errors allow for that. Intervals for a new row do not: weights would.",
            finding=finding,
        )
        return check(Status.HANDLED, verdict)
    is_large = fit.sample.count > HC1_ROWS_PER_THETA * fit.rank or fit.design.spec.absorbed
    robust = ErrorSettings(ErrorKind.HC1 if is_large else ErrorKind.HC3)
    verdict = warning(
        "uneven_spread", "{finding} Classical standard errors and p-values are then wrong.", finding=finding
    ).offering(Offer(phrase("Use robust errors"), {"errors": robust}), *_log_offer(fit, progress))
    return check(Status.FAILED, verdict)


def _log_offer(fit: Fit, progress: Progress) -> list[Offer]:
    """Errors that grow with the target are often even on the scale of its logarithm."""
    target = fit.design.target
    if not isinstance(target, Name) or fit.problem.summary.low[-1] <= 0 or fit.sample.is_weighted:
        return []
    logarithm, trial = Call("log", target), on_fewer_rows(fit, progress)
    logged = fit_of(trial.sample.table, replace(trial.design.spec, target=logarithm), progress)
    test = breusch_pagan(logged, progress) if logged.has_inference else None
    if test is None or test.is_failed:
        return []
    return [Offer(phrase("Predict {term}", term=label(logarithm)), {"target": logarithm})]
