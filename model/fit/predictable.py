"""Whether a model can predict a row, and if not, why not. Every output asks here."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Indices, Mask, Vector
from model.base.double import Double
from model.base.messages import phrase
from model.base.progress import Progress, unwatched
from model.base.row_remarks import Remarks
from model.features.replay import guessed_rows, has_unseen_level, unusable_rows
from model.features.sample import Sample
from model.fit.fit import Fit
from model.fit.redundancy import why_undecided
from model.table.table import Table


@dataclass(frozen=True, eq=False)
class NewRows:
    """The rows of a table, sorted by what a model can say of them."""

    fit: Fit
    table: Table
    # Why a row has no prediction.
    reasons: Remarks
    # The rows whose prediction the training rows decide. Those with an unseen level are kept apart.
    decided: tuple[Sample, ...]
    # Where gaps are filled, a row that breaks a relation among the features gets what the θ on show give.
    undecided: tuple[Sample, ...]

    @property
    def mask(self) -> Mask:
        return ~self.reasons.mask

    def gather(self, work: Callable[[Sample], Vector]) -> Vector:
        """A value for each row of the table, from work on the decided rows. NaN for the others."""
        values = np.full(self.table.row_count, np.nan)
        for sample in self.decided:
            values[sample.table_rows()] = work(sample)
        return values

    def values(self, progress: Progress = unwatched) -> Vector:
        """h(x) for each row of the table. NaN where there is none."""
        values = self.gather(lambda sample: self.fit.evaluate(sample, progress))
        for sample in self.undecided:
            values[sample.rows] = self.fit.evaluate(sample, progress) + self._beyond_basis(sample, progress)
        return values

    def _beyond_basis(self, sample: Sample, progress: Progress) -> Vector:
        """`evaluate` uses a θ that equals the one on show only on rows that keep every relation."""
        gap = (Double.of(self.fit.theta) - self.fit.precise_theta)[:, None]
        return sample.collect(lambda span: sample.combine(gap, span, False)[0], 1, progress)

    def guesses(self) -> Remarks:
        """What had to be assumed to predict a row, where gaps are filled."""
        remarks = guessed_rows(self.fit.design, self.table)
        for sample in self.undecided:
            remarks.add(sample.rows, phrase("no training row has this combination of inputs"))
        remarks.codes[self.reasons.mask] = -1
        return remarks


def new_rows(fit: Fit, table: Table, progress: Progress = unwatched) -> NewRows:
    """For a table that has the model's inputs."""
    design, reasons = fit.design, unusable_rows(fit.design, table, progress)
    samples = [Sample(design, table, _rows_where(~reasons.mask))]
    if design.filling and (is_unseen := has_unseen_level(design, table) & ~reasons.mask).any():
        samples = [
            Sample(design, table, np.flatnonzero(~reasons.mask & ~is_unseen)),
            Sample(design.averaging, table, np.flatnonzero(is_unseen)),
        ]
    decided, undecided = [], []
    for sample in filter(lambda sample: sample.count, samples):
        broken = fit.broken_relations(sample, progress)
        if (broken < 0).all():
            decided.append(sample)
            continue
        if (broken < 0).any():
            decided.append(sample.subset(np.flatnonzero(broken < 0)))
        if design.filling:
            undecided.append(sample.subset(np.flatnonzero(broken >= 0)))
            continue
        rows = sample.rows
        for place in np.unique(broken[broken >= 0]).tolist():
            reasons.add(rows[broken == place], why_undecided(fit, place))
    return NewRows(fit, table, reasons, tuple(decided), tuple(undecided))


def _rows_where(mask: Mask) -> Indices | None:
    return None if mask.all() else np.flatnonzero(mask)
