"""What a fit says of any rows of its table: the few on screen, or all of them."""

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Indices, Mask, Vector, among
from model.base.limits import MAX_MAGNITUDE
from model.base.messages import phrase
from model.base.progress import Progress, unwatched
from model.base.row_remarks import Remarks
from model.features.evaluation import Evaluator
from model.features.sample import Sample
from model.features.terms import columns_of
from model.fit.fit import Fit
from model.fit.predictable import new_rows
from model.table.row_set import RowSet
from model.table.table import Table


def reasons_of(analysis: Analysis | None, excluded: RowSet, rows: Indices) -> Remarks:
    """Without an analysis, only the user's own exclusions are known."""
    if analysis:
        return analysis.used_rows.reasons(rows)
    reasons = Remarks(len(rows))
    reasons.add(np.flatnonzero(excluded.holds(rows)), phrase("excluded"))
    return reasons


def fitted_at(fit: Fit, rows: Indices, progress: Progress = unwatched) -> Vector:
    """A row left out has its prediction if the model decides one, otherwise NaN."""
    used, left_out = _parted(fit, rows)
    fitted = np.full(len(rows), np.nan)
    fitted[used] = fit.evaluate(Sample(fit.design, fit.sample.table, rows[used]), progress)
    if left_out.any():
        fitted[left_out] = new_rows(fit, _table_at(fit, rows[left_out]), progress).values(progress)
    return fitted


def residuals_at(fit: Fit, rows: Indices, progress: Progress = unwatched) -> Vector:
    used, left_out = _parted(fit, rows)
    residuals = np.full(len(rows), np.nan)
    if fit.is_perfect and not fit.descent:
        residuals[used] = 0
    else:
        residuals[used] = fit.residuals_on(Sample(fit.design, fit.sample.table, rows[used]), progress)
    if left_out.any():
        target = Evaluator(fit.sample.table).values(fit.design.target, rows[left_out])
        target = np.where(np.abs(target) <= MAX_MAGNITUDE, target, np.nan)
        residuals[left_out] = target - fitted_at(fit, rows[left_out], progress)
    return residuals


def _parted(fit: Fit, rows: Indices) -> tuple[Mask, Mask]:
    """Which of the rows the fit used, and which it left out. Those past the table's end are neither."""
    inside = rows < fit.sample.table.row_count
    used = inside if fit.sample.count == fit.sample.table.row_count else among(rows, fit.sample.rows)
    return used, inside & ~used


def _table_at(fit: Fit, rows: Indices) -> Table:
    names = fit.design.inputs or columns_of(fit.design.target)
    return Table(tuple(fit.sample.table.column(name).at_rows(rows) for name in names))
