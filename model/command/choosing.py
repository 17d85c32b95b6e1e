"""The choices that the command can leave to the data: the model's terms, and the λ of each penalty."""

import argparse

from model.analysis import Analysis, amended, analyse
from model.base.figures import figure
from model.base.memo import Memo
from model.base.messages import Message, phrase
from model.command.options import validation
from model.command.options.penalty import BEST
from model.features.spec import Gaps
from model.selection.search.found import starting_point
from model.selection.search.search import search
from model.selection.search.story import tell
from model.settings.project import Project
from model.settings.settings import Settings, Solver
from model.validation.penalty_curves import lasso_curve, ridge_curve
from model.validation.plan import plan_for

# Large enough to drop every feature, which is the quickest fit of all on wide data.
DROPS_ALL = 1e99


def choose(options: argparse.Namespace, project: Project, memo: Memo) -> tuple[Settings, tuple[Message, ...]]:
    """The project's settings after any search and any `best`, and sentences that say what was found."""
    settings, findings = project.settings, tuple[Message, ...]()
    if options.auto:
        settings, findings = _search(options, project, memo)
    rows = project.validation_rows if options.folds is None else None
    for name, make in (("lasso", lasso_curve), ("ridge", ridge_curve)):
        if getattr(options, name) == BEST:
            start = settings.changed(lasso=DROPS_ALL) if name == "lasso" else settings
            analysis = _exactly(project, start, memo)
            plan = plan_for(analysis, rows)
            curve = make(analysis, plan)
            assert curve.best is not None
            best = float(curve.x[curve.best])
            settings = settings.changed(**{name: best})
            text = phrase(
                "--{name} {best} has the least validated RMSE, {rmse} ({method}).",
                name=name,
                best=f"{best:g}",
                rmse=figure(curve.validated[curve.best]),
                method=plan.method(analysis.sample.count),
            )
            findings += (text, *curve.notes)
    return settings, findings


def _exactly(project: Project, settings: Settings, memo: Memo) -> Analysis:
    return analyse(project.table, settings.changed(solver=Solver.NORMAL), memo)


def _search(
    options: argparse.Namespace, project: Project, memo: Memo
) -> tuple[Settings, tuple[Message, ...]]:
    given = project.settings
    given.check()
    table = amended(project.table, given, memo)
    start = starting_point(table, given).changed(gaps=options.gaps or Gaps.FILL)
    if options.term:
        start = start.changed(terms=given.spec.terms)
    for name in ("ridge", "lasso"):
        if isinstance(penalty := getattr(options, name), float):
            start = start.changed(**{name: penalty})
    *_, found = search(table, start, project.validation_rows is not None)
    settings = found.settings(found.size)
    analysis = _exactly(project, settings, memo)
    findings = (*tell(analysis, plan_for(analysis, project.validation_rows)), *found.notes)
    return validation.apply(options, table, settings), findings
