"""analyse(table, settings): the one road from data to a result, for the window and the command."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from model.base.arrays import Vector
from model.base.figures import rounded
from model.base.memo import Memo, lazy
from model.base.messages import Message, Refusal, out_of_memory, phrase, refusal
from model.base.progress import Progress, unwatched
from model.features.sample import Sample
from model.features.used_rows import UsedRows, select_rows
from model.fit.convergence import explain_descent
from model.fit.covariance import Covariance, find_covariance
from model.fit.fit import Fit
from model.fit.notices import describe_edits, describe_fit
from model.fit.redundancy import refuse_lost_powers
from model.fit.statistics import Statistics, infer
from model.fit.ways_out import ways_out
from model.settings.data_notices import describe_data, ranked
from model.settings.defaults import with_defaults
from model.settings.settings import Settings, Solver
from model.settings.typed_table import typed_table_offers
from model.solvers.descent.gradient_descent import Descent, Status, work_per_step
from model.solvers.descent.run import run_descent
from model.solvers.descent.settings import DescentSettings
from model.solvers.descent.spectrum import Spectrum, spectrum_of
from model.solvers.problem import LeastSquares
from model.solvers.reduction import summarise
from model.solvers.solve import solve
from model.table.amending import amend
from model.table.table import Table

# Multiplications in an exact solve that a person would notice waiting for.
SLOW_EXACT_SOLVE = 2e11
# Steps times the cells of X. A step never costs less than this many cells do.
SLOW_DESCENT, STEP_OVERHEAD = 5e8, 10_000
# The same, for the most that a descent gets when it runs only to be compared: a few seconds.
COMPARISON_WORK = 12_000_000_000


@dataclass(frozen=True)
class Watcher:
    """Follows an analysis. Any of these may raise Cancelled."""

    progress: Progress = unwatched
    stage: Callable[[Message], None] = lambda message: None
    costs: Callable[[Vector], None] = lambda costs: None


@dataclass(frozen=True, eq=False)
class Analysis:
    # With the target and the terms filled in.
    settings: Settings
    used_rows: UsedRows
    exact_fit: Fit
    notices: tuple[Message, ...]
    # Of the exact θ, with the chosen kind of errors. None for a fit that has no inference.
    covariance: Covariance | None
    # None for a run that diverged, or that nobody asked for.
    descent_fit: Fit | None = None
    descent: Descent | None = None
    spectrum: Spectrum | None = None
    # How the descent ended, and what to do next.
    descent_report: Message | None = None

    @property
    def fit(self) -> Fit | None:
        """The chosen solver's model. A descent that diverges gives none."""
        return self.exact_fit if self.settings.solver is Solver.NORMAL else self.descent_fit

    def require_fit(self) -> Fit:
        if self.fit is None:
            assert self.descent_report
            raise Refusal(self.descent_report)
        return self.fit

    @lazy
    def statistics(self) -> Statistics:
        return infer(self.require_fit(), self.covariance, self.settings.searched)

    @property
    def sample(self) -> Sample:
        return self.used_rows.sample

    @property
    def table(self) -> Table:
        """With the user's amendments."""
        return self.sample.table

    @property
    def problem(self) -> LeastSquares:
        return self.exact_fit.problem


def amended(table: Table, settings: Settings, memo: Memo, progress: Progress = unwatched) -> Table:
    return memo.get(
        "table", (table, settings.amendments), lambda: amend(table, settings.amendments, progress)
    )


def analyse(
    table: Table,
    settings: Settings,
    memo: Memo | None = None,
    watcher: Watcher | None = None,
    both_solvers: bool = False,
    defers_slow_descent: bool = False,
) -> Analysis:
    """Raises Refusal for input that gives no result. With a memo, only what changed is redone."""
    memo, watcher = memo or Memo(), watcher or Watcher()
    try:
        settings.check()
        table = amended(table, settings, memo, watcher.progress)
        try:
            return _analyse(table, settings, memo, watcher, both_solvers, defers_slow_descent)
        except Refusal as cause:
            raise cause.offering(*typed_table_offers(table, settings)) from None
    except MemoryError:
        raise out_of_memory() from None


def _analyse(
    table: Table,
    chosen: Settings,
    memo: Memo,
    watcher: Watcher,
    both_solvers: bool,
    defers_slow_descent: bool,
) -> Analysis:
    settings, progress = with_defaults(table, chosen), watcher.progress
    if settings.spec.absorbed:
        # The levels add up to a column of ones.
        settings = settings.changed(intercept=True)
    watcher.stage(phrase("Going through the rows…"))
    used_rows, problem = _pose(table, settings, memo, progress)
    sample, features = used_rows.sample, problem.summary.feature_count

    descends = both_solvers or settings.solver is Solver.DESCENT
    goes_first = descends and min(problem.m, features) ** 2 * features > SLOW_EXACT_SOLVE
    if goes_first:
        watcher.stage(phrase("The exact solution will take a while, so gradient descent runs first…"))
        _descend(problem, sample, settings, memo, watcher)
    watcher.stage(phrase("Solving exactly…"))
    analysis = _solved(used_rows, problem, settings, memo, progress)
    if not descends:
        return analysis
    analysis = replace(analysis, spectrum=spectrum_of(problem, memo, progress))
    step = max(work_per_step(problem, settings.descent), STEP_OVERHEAD)
    is_slow = settings.descent.iterations * step > SLOW_DESCENT
    if defers_slow_descent and is_slow and settings.solver is Solver.NORMAL and not goes_first:
        return analysis
    return with_descent(analysis, memo, watcher)


def _pose(table: Table, settings: Settings, memo: Memo, progress: Progress) -> tuple[UsedRows, LeastSquares]:
    """Chooses the rows, and reduces them to the problem that both solvers face."""
    spec = settings.spec
    try:
        used_rows = memo.get("rows", (table, spec), lambda: select_rows(table, spec, progress))
        sample = used_rows.sample
        if not sample.design.features and not spec.intercept:
            raise refusal("empty_model", "The model is empty. Add a feature, or turn the intercept on.")
        summary = memo.get("summary", sample, lambda: summarise(sample, progress))
    except Refusal as cause:
        raise cause.offering(*ways_out(cause.message, table, settings)) from None
    parts = (summary, spec.intercept, settings.scaling, settings.penalty)
    return used_rows, memo.get("problem", parts, lambda: LeastSquares(*parts))


def _solved(
    used_rows: UsedRows, problem: LeastSquares, settings: Settings, memo: Memo, progress: Progress
) -> Analysis:
    """The analysis with its exact solution, and no descent yet."""
    sample, errors = used_rows.sample, settings.errors
    fit = memo.get("exact", problem, lambda: Fit(sample, problem, solve(problem, sample, progress, memo)))

    def notices() -> tuple[Message, ...]:
        refuse_lost_powers(fit, settings)
        edits = describe_edits(sample.table, settings)
        return tuple(ranked([*describe_data(settings, used_rows), *edits, *describe_fit(fit, settings)]))

    return Analysis(
        settings,
        used_rows,
        fit,
        # Nothing that is said of the data or the exact fit depends on descent.
        memo.get("notices", (fit, replace(settings, descent=DescentSettings())), notices),
        memo.get("covariance", (fit, errors), lambda: find_covariance(fit, errors, progress)),
    )


def with_descent(analysis: Analysis, memo: Memo, watcher: Watcher) -> Analysis:
    """Completes an analysis whose descent was deferred."""
    exact_fit, spectrum, settings = analysis.exact_fit, analysis.spectrum, analysis.settings
    assert spectrum
    watcher.stage(phrase("Running gradient descent…"))
    # The memo may be a second one, which has not seen the spectrum.
    memo.get("spectrum", analysis.problem, lambda: spectrum)
    descent = _descend(analysis.problem, analysis.sample, settings, memo, watcher)
    descent = descent.verified(analysis.problem, exact_fit.cost)
    return replace(
        analysis,
        descent_fit=None if descent.status is Status.DIVERGED else replace(exact_fit, descent=descent),
        descent=descent,
        descent_report=explain_descent(descent, exact_fit, spectrum, settings),
    )


def _descend(
    problem: LeastSquares, sample: Sample, settings: Settings, memo: Memo, watcher: Watcher
) -> Descent:
    return run_descent(problem, sample, _affordable(settings, problem), memo, watcher.progress, watcher.costs)


def _affordable(settings: Settings, problem: LeastSquares) -> DescentSettings:
    """A descent that is not the model must not keep the processor busy for minutes."""
    steps = max(20, int(rounded(COMPARISON_WORK / max(work_per_step(problem, settings.descent), 1))))
    if settings.solver is Solver.DESCENT or steps >= settings.descent.iterations:
        return settings.descent
    return replace(settings.descent, iterations=steps)
