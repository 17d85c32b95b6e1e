"""The further regressions that the checks run, and the trials of their remedies."""

from collections.abc import Iterable
from dataclasses import replace

from model.base.arrays import some_positions
from model.base.progress import Progress
from model.features.scaling import Scaling
from model.features.spec import ModelSpec
from model.features.terms import Term, columns_of
from model.features.used_rows import select_rows
from model.fit.fit import Fit
from model.solvers.problem import LeastSquares
from model.solvers.reduction import summarise
from model.solvers.solve import solve
from model.table.row_set import RowSet
from model.table.table import Table

# Enough to find anything that is large enough to matter.
TRIAL_ROWS = 20_000
TRIAL_ROWS_PER_THETA = 4


def fit_of(table: Table, spec: ModelSpec, progress: Progress) -> Fit:
    """The least-squares fit, without the refinement that only the last digits need."""
    sample = select_rows(table, spec, progress).sample
    intercept = spec.intercept or bool(spec.absorbed)
    problem = LeastSquares(summarise(sample, progress), intercept, Scaling.STANDARD)
    return Fit(sample, problem, solve(problem, None, progress))


def with_terms(fit: Fit, terms: Iterable[Term], progress: Progress) -> Fit:
    """The same rows and target, fitted with these terms."""
    return fit_of(fit.sample.table, fit.design.spec.with_terms(terms), progress)


def on_fewer_rows(fit: Fit, progress: Progress) -> Fit:
    """The same model on a random part of its rows, or the fit itself if they are few."""
    sample, spec = fit.sample, fit.design.spec
    most = max(TRIAL_ROWS, TRIAL_ROWS_PER_THETA * fit.rank)
    if sample.count <= most:
        return fit
    rows = sample.rows[some_positions(sample.count, most)]
    terms = [fit.design.target, *fit.design.terms, *([spec.weights] if spec.weights else [])]
    names = dict.fromkeys([*columns_of(*terms), *spec.absorbed])
    table = Table(tuple(sample.table.column(name).at_rows(rows) for name in names))
    return fit_of(table, replace(spec, excluded=RowSet()), progress)
