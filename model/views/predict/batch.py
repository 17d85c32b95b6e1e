"""Many rows at once: those of a file, or those of the open table that lack only the target."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Indices
from model.base.progress import Progress, unwatched
from model.features.terms import columns_of
from model.fit.covariance import Covariance
from model.fit.fit import Fit
from model.fit.prediction import Predictions, predict
from model.reading.reader import DETECT, read_like, read_table
from model.table.read_options import ReadOptions
from model.table.table import Column, Kind, Table


@dataclass(frozen=True, eq=False)
class Batch:
    fit: Fit
    table: Table
    # Where each row is in its source, counted from 0.
    rows: Indices
    predictions: Predictions
    blanks: int
    extrapolations: int
    guesses: int


def predict_rows(
    fit: Fit,
    table: Table,
    progress: Progress = unwatched,
    rows: Indices | None = None,
    covariance: Covariance | None = None,
) -> Batch:
    """Every row of the table, or only these."""
    if rows is not None:
        table = Table(tuple(column.at_rows(rows) for column in table.columns), table.name)
    predictions = predict(fit, table, progress, covariance)
    counts = (
        int(remarks.mask.sum())
        for remarks in (predictions.reasons, predictions.extrapolation, predictions.guesses)
    )
    return Batch(fit, table, np.arange(table.row_count) if rows is None else rows, predictions, *counts)


def rows_lacking_target(fit: Fit) -> Indices:
    """The rows of the training table that lack the target, and no input that the model needs."""
    table = fit.sample.table
    lacking = np.zeros(table.row_count, dtype=bool)
    for name in columns_of(fit.design.target):
        lacking |= np.isnan(table.column(name).values)
    rows = np.flatnonzero(lacking)
    for name in () if fit.design.filling else fit.design.inputs:
        rows = rows[~np.isnan(table.column(name).values[rows])]
    return rows


@dataclass(frozen=True, eq=False)
class NewFile:
    """A file to predict, with its last reading."""

    path: Path
    options: ReadOptions = DETECT
    table: Table | None = None
    # The table whose types, names and missing markers that reading followed.
    training: Table | None = None

    def read_for(self, analysis: Analysis, progress: Progress = unwatched) -> "NewFile":
        """Itself, if the last reading serves this model too."""
        needed = analysis.sample.design.inputs
        if self.table and self.training is analysis.table and self.table.by_name.keys() >= set(needed):
            return self
        table = read_like(
            self.path, analysis.table, analysis.settings.amendments, needed, self.options, progress
        )
        if not table.columns:
            # A model with no inputs needs none of the file's columns, yet each row has its prediction.
            count = read_table(self.path, self.options, progress).row_count
            unnamed = Column("", Kind.NUMBER, np.full(count, np.nan))
            table = replace(table, columns=(unnamed,))
        return replace(self, table=table, training=analysis.table)
