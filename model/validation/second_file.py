"""Rows from another file, as the validation or the test set."""

from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np

from model.analysis import Analysis
from model.base.messages import ITEMS_NAMED, Message, Refusal, listing, refusal
from model.base.progress import Progress, unwatched
from model.features.design import Design
from model.features.evaluation import Evaluator
from model.features.sample import Sample
from model.features.terms import columns_of
from model.fit.fit import Fit
from model.fit.predictable import new_rows
from model.reading.reader import DETECT, read_like
from model.table.amending import amend
from model.table.amendments import Amendments
from model.table.read_options import ReadOptions
from model.table.table import Table
from model.validation.file_doubts import doubts_beside_training, file_notices
from model.validation.folds import Score
from model.validation.held_out import HeldOut


@dataclass(frozen=True, eq=False)
class FileError:
    name: str
    rows: int
    # Rows that have no target or no prediction.
    unscored: int
    rmse: float
    # NaN where the file's target never varies.
    r_squared: float
    notices: tuple[Message, ...]

    @property
    def cost(self) -> float:
        """J = Σe²/2m, with no penalty."""
        return self.rmse**2 / 2


def read_second_file(
    path: Path, analysis: Analysis, options: ReadOptions = DETECT, progress: Progress = unwatched
) -> Table:
    """Its columns may have the training file's names, or those given since. It keeps the former."""
    amendments, needed = analysis.settings.amendments, needed_columns(analysis.sample.design)
    # Levels are merged only as the rows are scored, so that an undo reaches them.
    unmerged = replace(amendments, merged=())
    try:
        rows = read_like(path, analysis.table, unmerged, needed, options, progress, is_scored=True)
    except Refusal as cause:
        raise refusal(
            "unusable_second_file", "{name} cannot be scored. {cause}", name=path.name, cause=cause.message
        ) from None
    doubts = islice(doubts_beside_training(rows, analysis.table, needed), ITEMS_NAMED)
    return replace(rows, notices=(*doubts, *rows.notices)).renamed(amendments.names_as_read)


def needed_columns(design: Design) -> tuple[str, ...]:
    weights = columns_of(design.spec.weights) if design.spec.weights else ()
    return tuple(dict.fromkeys([*design.inputs, *columns_of(design.target), *weights, *design.spec.absorbed]))


def like_training(rows: Table, analysis: Analysis) -> Table:
    """A second file with the training table's present names, types, missing values and merged levels."""
    amendments, training = analysis.settings.amendments, analysis.table.by_name
    rows = rows.renamed(dict(amendments.renamed))
    shared = [column for column in rows.columns if column.name in training]
    kinds = tuple((c.name, training[c.name].kind) for c in shared if c.kind is not training[c.name].kind)
    return amend(
        replace(rows, columns=tuple(shared)), Amendments(kinds, amendments.missing, merged=amendments.merged)
    )


def predict_file(fit: Fit, rows: Table, progress: Progress = unwatched) -> HeldOut:
    """Those rows of a file, made `like_training`, that have a target, a weight and a prediction."""
    design = fit.design
    if absent := [name for name in needed_columns(design) if name not in rows.by_name]:
        raise refusal(
            "second_file_lacks_column",
            "{name} cannot be scored, since it has no column named {absent}.",
            name=rows.name,
            absent=listing([f"“{name}”" for name in absent]),
        )
    evaluator, predicted = Evaluator(rows), new_rows(fit, rows, progress).values(progress)
    actual = evaluator.values(design.target)
    weights = evaluator.values(design.spec.weights) if design.spec.weights else np.ones(rows.row_count)
    kept = np.flatnonzero(np.isfinite(predicted + actual + weights) & (weights > 0))
    return HeldOut(Sample(design, rows, kept), predicted[kept])


def file_score(fit: Fit, rows: Table, progress: Progress = unwatched) -> Score:
    held_out = predict_file(fit, rows, progress)
    return Score.of(held_out.errors, held_out.sample.weights(), rows.row_count - held_out.sample.count)


def file_error(analysis: Analysis, rows: Table, progress: Progress = unwatched) -> FileError:
    """The error of the chosen solver's model on a second file, as the project keeps it."""
    fit, rows = analysis.require_fit(), like_training(rows, analysis)
    held_out = predict_file(fit, rows, progress)
    if not (count := held_out.sample.count):
        raise refusal(
            "nothing_to_score", "No row of {name} has both a target and a prediction.", name=rows.name
        )
    notices = tuple(file_notices(rows, fit.design, analysis.table, rows.row_count - count))
    return FileError(rows.name, count, rows.row_count - count, held_out.rmse, held_out.r_squared, notices)
