"""Finds columns that are the target in disguise: in other units, transformed, rounded or cut into bands."""

from collections.abc import Sequence

import numpy as np

from model.base.arrays import Indices, Vector, some_positions, sums_by_group
from model.base.progress import paced
from model.features.evaluation import Evaluator
from model.features.terms import Term
from model.table.table import Column, Kind, Table

# In a smaller table, such as a textbook's, a true input can keep the target's order too.
FEWEST_ROWS = 20
ROWS_COMPARED = 20_000
ROWS_GLANCED_AT = 32
MOST_BANDS = 50


def disguised_columns(
    table: Table, target: Term, columns: Sequence[Column], rows: Indices | None = None
) -> list[str]:
    """The names of those columns that restate the target, judged on these rows or on all."""
    positions = some_positions(table.row_count if rows is None else len(rows), ROWS_COMPARED)
    rows = positions if rows is None else rows[positions]
    y = Evaluator(table).values(target, rows)
    rows, y = rows[np.isfinite(y)], y[np.isfinite(y)]
    if len(rows) < FEWEST_ROWS:
        return []
    # One row for each of a few values of the target, ascending, rules out nearly every column at once.
    firsts = np.unique(y, return_index=True)[1]
    glance = rows[firsts[np.unique(np.linspace(0, len(firsts) - 1, ROWS_GLANCED_AT).astype(np.intp))]]
    steps = np.diff(np.array([column.values[glance] for column in paced(columns)]).reshape(-1, len(glance)))
    is_one_way = ~((steps > 0).any(axis=1) & (steps < 0).any(axis=1))
    changes = np.count_nonzero(np.abs(steps) > 0, axis=1)
    return [
        column.name
        for column, one_way, changed in zip(paced(columns), np.ravel(is_one_way), changes, strict=True)
        if _may_restate(column, bool(one_way), changed) and _restates(column, rows, y)
    ]


def _may_restate(column: Column, is_one_way: bool, changes: int) -> bool:
    if column.levels is not None:
        # Text has no order, but bands change level only once each.
        return 0 < changes < len(column.levels) <= MOST_BANDS
    return is_one_way and changes > 0 and column.kind is not Kind.DATE


def _restates(column: Column, rows: Indices, y: Vector) -> bool:
    x = column.values[rows]
    x, y = x[~np.isnan(x)], y[~np.isnan(x)]
    if len(x) < FEWEST_ROWS:
        return False
    if column.levels is not None:
        codes, count = x.astype(np.intp), len(column.levels)
        x = sums_by_group(codes, y, count)[codes] / np.bincount(codes)[codes]
    elif x[y.argmax()] < x[y.argmin()]:
        x = -x
    order = np.lexsort((x, y))
    steps = np.diff(x[order])
    if (steps < 0).any() or not steps.any():
        return False
    if column.levels is not None:
        return _is_cut_from(y[order], steps)
    # Two series that both grow down the rows keep each other's order for no deeper reason.
    is_series = bool((np.diff(x) >= 0).all() or (np.diff(x) <= 0).all())
    if not is_series and _is_cut_from(y[order], steps):
        return True
    return _step_together(np.diff(y[order]), steps) and _is_converted(x, y, is_series)


def _step_together(spaces: Vector, steps: Vector) -> bool:
    """Order proves nothing where either is far coarser, as a few standards are beside their signals."""
    together = int(np.count_nonzero((spaces > 0) & (steps > 0)))
    apart = int(np.count_nonzero((spaces > 0) != (steps > 0)))
    return together >= FEWEST_ROWS or together >= max(4, 3 * apart)


def _is_cut_from(ascending: Vector, steps: Vector) -> bool:
    """Bands cut from the target touch each other, where a true input would leave room between its groups."""
    spaces = np.diff(ascending)
    space_count, cuts = int(np.count_nonzero(spaces)), int(np.count_nonzero(steps))
    if space_count < max(50, 4 * cuts):
        return False
    return bool(spaces[steps > 0].sum() < np.clip(6 * cuts / space_count, 0.1, 0.6) * spaces.sum())


def _is_converted(x: Vector, y: Vector, is_series: bool) -> bool:
    """Whether a column that keeps the target's order does so because it was computed from the target."""
    if _is_grid(x) or _is_grid(y):
        return False
    if not is_series:
        return True
    values = np.unique(x)
    # Rounding to a step leaves errors of step / √12, and shows in values that tie where the target's do not.
    rounding = 0.35 * np.diff(values).min() / x.std() if len(values) < len(np.unique(y)) else 0.0
    return _follows_a_formula(x, y, max(rounding, 1e-3))


def _is_grid(values: Vector) -> bool:
    """Whether they are evenly spaced and evenly repeated, as a year, an index or a designed input is."""
    distinct, counts = np.unique(values, return_counts=True)
    spaces = np.diff(distinct)
    return bool(np.ptp(counts) == 0 and np.allclose(spaces, spaces[0], rtol=1e-6, atol=0))


def _follows_a_formula(x: Vector, y: Vector, error: float) -> bool:
    """Whether x is a line in a common transform of y, to within this share of its spread."""
    with np.errstate(all="ignore"):
        forms = [y, np.log(y), np.log1p(y), np.sqrt(y), y**2, 1 / y, np.exp(y)]
        return any(1 - np.corrcoef(x, form)[0, 1] ** 2 < error**2 for form in forms)
