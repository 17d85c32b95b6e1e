"""What a fit says of any rows of its table: the few on screen, or all of them."""

from dataclasses import dataclass

import numpy as np

from model.analysis import Analysis
from model.arrays import Indices, Mask, Vector, among
from model.features.sample import Sample
from model.fit import Fit
from model.limits import MAX_MAGNITUDE
from model.messages import Message, phrase
from model.progress import Progress, unwatched
from model.settings import RowSet


@dataclass(frozen=True, eq=False)
class Reasons:
    # For each row, a place in `messages`, or -1 if it is not left out.
    codes: Indices
    messages: tuple[Message, ...]

    def __getitem__(self, place: int) -> Message | None:
        return self.messages[self.codes[place]] if self.codes[place] >= 0 else None


def reasons_of(analysis: Analysis | None, excluded: RowSet, rows: Indices) -> Reasons:
    """Without an analysis, only the user's own exclusions are known."""
    if analysis is None:
        bits = np.frombuffer(excluded.bits + b"\0", np.uint8)
        is_excluded = bits[np.minimum(rows >> 3, len(bits) - 1)] >> (7 - (rows & 7)) & 1
        return Reasons(is_excluded.astype(np.intp) - 1, (phrase("excluded"),))
    gaps, codes = analysis.selection.gaps, np.full(len(rows), -1)
    if gaps:
        unexplained = np.flatnonzero(~among(rows, analysis.sample.rows))
        for code, gap in enumerate(gaps):
            if not len(unexplained):
                break
            is_held = among(rows[unexplained], gap.rows)
            codes[unexplained[is_held]] = code
            unexplained = unexplained[~is_held]
    return Reasons(codes, tuple(gap.reason for gap in gaps))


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
