"""What a fit says of any rows of its table: the few on screen, or all of them."""

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Indices, Mask, Vector, among
from model.base.limits import MAX_MAGNITUDE
from model.base.messages import phrase
from model.base.progress import Progress, unwatched
from model.base.row_remarks import Remarks
from model.features.sample import Sample
from model.fit.fit import Fit
from model.table.row_set import RowSet


def reasons_of(analysis: Analysis | None, excluded: RowSet, rows: Indices) -> Remarks:
    """Without an analysis, only the user's own exclusions are known."""
    if analysis:
        return analysis.used_rows.reasons(rows)
    reasons = Remarks(len(rows))
    reasons.add(np.flatnonzero(excluded.holds(rows)), phrase("excluded"))
    return reasons


def fitted_at(fit: Fit, rows: Indices, progress: Progress = unwatched) -> Vector:
    """A row left out has its prediction if the model decides one, otherwise NaN."""
    decided, _ = _decided(fit, rows)
    fitted = np.full(len(rows), np.nan)
    fitted[decided] = fit.evaluate(Sample(fit.design, fit.sample.table, rows[decided]), progress)
    return fitted


def residuals_at(fit: Fit, rows: Indices, progress: Progress = unwatched) -> Vector:
    decided, used = _decided(fit, rows)
    decided[decided] = _is_usable(fit.sample.evaluator.values(fit.design.target, rows[decided]))
    residuals = np.full(len(rows), np.nan)
    if fit.exact.is_perfect and not fit.descent:
        residuals[used] = 0
        decided &= ~used
    residuals[decided] = fit.residuals_on(Sample(fit.design, fit.sample.table, rows[decided]), progress)
    return residuals


def _decided(fit: Fit, rows: Indices) -> tuple[Mask, Mask]:
    """The rows that have a prediction, and those of them that the fit used."""
    table = fit.sample.table
    inside = rows < table.row_count
    used = inside if fit.sample.count == table.row_count else among(rows, fit.sample.rows)
    decided, others = used.copy(), np.flatnonzero(inside & ~used)
    if len(others):
        sample = Sample(fit.design, table, rows[others])
        complete = np.ones(len(others), dtype=bool)
        for name in fit.design.levels:
            complete &= sample.level_numbers(name) >= 0
        for place in sample.dense_places[1:]:
            complete &= _is_usable(sample.values(sample.expressions[place - 1]))
        if complete.any():
            decided[others[complete]] = fit.broken_relations(sample.subset(np.flatnonzero(complete))) < 0
    return decided, used


def _is_usable(values: Vector) -> Mask:
    return np.abs(values) <= MAX_MAGNITUDE
