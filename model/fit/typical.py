"""A typical row of inputs, and tables of made-up rows to predict."""

from collections.abc import Mapping, Sequence

import numpy as np

from model.base.arrays import Mask, Vector, some_positions
from model.base.progress import Progress, unwatched
from model.features.inversion import converted_back, original_column
from model.features.sample import Sample
from model.features.terms import Name, Term, columns_of
from model.fit.fit import Fit
from model.fit.predictable import new_rows
from model.table.table import Column, Kind, Table

# Beyond this, a random part of the rows tells what is typical as well as all of them would.
PROBE_ROWS = 50_000
PROBE_CELLS = 5_000_000


def has_levels(fit: Fit, name: str) -> bool:
    """Whether this input has no values between those seen."""
    return name in fit.design.levels or fit.sample.table.column(name).kind is Kind.BOOLEAN


def sliding_inputs(fit: Fit) -> list[str]:
    """The numbers and dates that vary in the training rows."""
    design, varies = fit.design, fit.problem.summary.varies
    moving = set(
        columns_of(*(f.expression for f, moves in zip(design.features, varies, strict=False) if moves))
    )
    return [name for name in design.inputs if name in moving and not has_levels(fit, name)]


def two_of(names: Sequence[str], first: str, second: str) -> tuple[str, str] | None:
    """These two where they are among the names, and otherwise the earliest. None if there are not two."""
    if len(names) < 2:
        return None
    first = first if first in names else next(name for name in names if name != second)
    return first, second if second in names and second != first else next(
        name for name in names if name != first
    )


def typical_inputs(fit: Fit, sample: Sample | None = None) -> dict[str, float]:
    """Each input's median or commonest level, as the table holds it, in the training rows or in these.

    Where the model cannot predict that combination, it is the training row nearest to it.
    """
    names, sample = fit.design.inputs, sample or fit.sample
    most = min(PROBE_ROWS, PROBE_CELLS // max(len(names), 1))
    probe = sample.subset(some_positions(sample.count, most))
    values = probe.block([Name(name) for name in names], slice(None))[1:]
    # A value that occurs, so that a count stays whole.
    centres = np.quantile(values, 0.5, axis=1, method="lower")
    gaps = np.abs(values - centres[:, None])
    spreads = gaps.mean(axis=1, keepdims=True)
    gaps /= np.where(spreads > 0, spreads, 1)
    for place, name in enumerate(names):
        if has_levels(fit, name):
            levels, counts = np.unique(values[place], return_counts=True)
            centres[place] = levels[counts.argmax()]
            gaps[place] = values[place] != centres[place]
    typical = dict(zip(names, centres.tolist(), strict=True))
    if not names or can_predict(fit, table_of_inputs(fit, typical))[0]:
        return typical
    row = probe.rows[gaps.sum(axis=0).argmin()]
    return {name: float(probe.table.column(name).values[row]) for name in names}


def table_of_inputs(fit: Fit, values: Mapping[str, float | Vector]) -> Table:
    """Rows to give to `predict`. A single value is repeated down its column."""
    count = max((len(each) for each in values.values() if isinstance(each, np.ndarray)), default=1)
    columns = []
    for name, each in values.items():
        like = fit.sample.table.column(name)
        held = np.broadcast_to(np.asarray(each, dtype=float), count)
        columns.append(Column(name, like.kind, held, like.levels, style=like.style))
    # A table with no columns has no rows, yet a model with no inputs has a prediction.
    return Table(tuple(columns) or (Column("", Kind.NUMBER, np.zeros(1)),))


def can_predict(fit: Fit, table: Table) -> Mask:
    return new_rows(fit, table).mask


def predicted_at(fit: Fit, values: Mapping[str, float | Vector], progress: Progress = unwatched) -> Vector:
    """The prediction at made-up rows, in the units of the target's column. NaN where there is none."""
    # A value that is tried may be huge. What overflows is left blank.
    with np.errstate(over="ignore", invalid="ignore"):
        heights = new_rows(fit, table_of_inputs(fit, values), progress).values(progress)
    if original_column(fit.design.target):
        return converted_back(fit.design.target, heights)
    return np.where(np.isfinite(heights), heights, np.nan)


def is_defined(sample: Sample, terms: Sequence[Term], progress: Progress = unwatched) -> Mask:
    """For each row, whether all these terms have a value."""

    def check(span: slice) -> Vector:
        return np.where(np.isfinite(sample.block(terms, span)).all(axis=0), 1.0, 0.0)

    return sample.collect(check, len(terms), progress) > 0
