"""How well a model predicts rows that it has not seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from model.analysis import Analysis
from model.base.memo import Memo
from model.base.messages import Message, notice, refusal
from model.base.progress import Progress, unwatched
from model.features.sample import Sample
from model.fit.fit import Fit
from model.solvers.descent.settings import DescentSettings
from model.table.table import Table
from model.validation.file_doubts import file_notices
from model.validation.folds import Folds, Score, split
from model.validation.leave_one_out import has_shortcut, leave_one_out
from model.validation.overfitting import find_overfitting
from model.validation.plan import Plan, checksum_of_rows, plan_for
from model.validation.second_file import file_score

MOST_REFITS = 5000


@dataclass(frozen=True, eq=False)
class Validation:
    score: Score
    method: Message
    # None where nothing was shuffled.
    seed: int | None
    plan: Plan
    notices: tuple[Message, ...]

    @property
    def rmse(self) -> float:
        return self.score.rmse


def validate(
    analysis: Analysis, memo: Memo | None = None, progress: Progress = unwatched, rows: Table | None = None
) -> Validation:
    """With `rows`, on that validation file. A descent that stopped short is validated as it is."""
    fit, settings, memo = analysis.require_fit(), analysis.settings, memo or Memo()
    count = fit.sample.count
    if count < 2 and not rows:
        raise refusal("too_few_to_validate", "Validation needs at least 2 rows.")
    plan = memo.get("plan", (fit.sample, settings.validation, rows), lambda: plan_for(analysis, rows))
    descent = None if fit.is_at_minimum else settings.descent
    # Least-squares predictions do not depend on the scaling.
    model = fit.problem if descent or fit.is_penalised else (fit.problem.summary, settings.spec.intercept)
    scored = fit if descent else analysis.exact_fit
    score = memo.get(
        "validation", (model, plan, descent), lambda: _score(scored, plan, descent, memo, progress)
    )

    def overfitting() -> Message | None:
        score_of = partial(_score, plan=plan, descent=None, memo=memo, progress=progress)
        folds = partial(_folds, fit.sample, plan, memo, progress)
        return find_overfitting(analysis, plan, score, score_of, folds, progress)

    # A remedy is tried at the minimum, so it says nothing of a descent that stopped short.
    overfit = None if descent else memo.get("overfitting", (fit.problem, plan), overfitting)
    notices = (*([overfit] if overfit else ()), *_notices(analysis, plan, score))
    return Validation(score, plan.method(count), plan.seed(count), plan, notices)


def _score(fit: Fit, plan: Plan, descent: DescentSettings | None, memo: Memo, progress: Progress) -> Score:
    if plan.file:
        return file_score(fit, plan.file, progress)
    sample, refits = fit.sample, plan.refits(fit.sample.count)
    if not (fit.has_spare_rows or fit.is_penalised or fit.design.filling):
        # The rows are independent, so none of them follows from any others.
        return Score(unpredicted=sample.count if refits > 1 else len(split(sample.count, plan.choice)[0]))
    if refits == sample.count and not descent and has_shortcut(fit):
        return leave_one_out(fit, progress)
    if refits > MOST_REFITS:
        raise refusal(
            "too_many_folds",
            "That takes {count:,} refits, and the limit is {limit:,}. Use fewer folds.",
            count=refits,
            limit=MOST_REFITS,
        )
    return _folds(sample, plan, memo, progress).score(fit, descent, progress)


def _folds(sample: Sample, plan: Plan, memo: Memo, progress: Progress) -> Folds:
    return memo.get("folds", (sample, plan), lambda: plan.folds(sample, progress))


def is_seen_by_search(analysis: Analysis, plan: Plan) -> bool:
    """Whether a search chose some of the terms on rows that this plan holds out."""
    settings = analysis.settings
    if plan.file or settings.searched.isdisjoint(settings.spec.active_terms):
        return False
    return settings.validation.rows_split_for_search != checksum_of_rows(analysis.sample)


def _notices(analysis: Analysis, plan: Plan, score: Score) -> Iterator[Message]:
    if is_seen_by_search(analysis, plan):
        yield notice(
            "validated_after_search",
            "The validated error is too low, since the search chose its terms on some of the held-out rows. "
            "A test file gives a fair one.",
        )
    if plan.file:
        yield from file_notices(plan.file, analysis.sample.design, analysis.table, score.unpredicted)
    elif score.unpredicted:
        yield notice(
            "unvalidated_rows",
            "The validated error rests on {count:,} of the {total:,} held-out rows. The others have a level "
            "or a combination that their training part lacks, so it cannot predict them.",
            count=score.predicted,
            total=score.predicted + score.unpredicted,
        )
