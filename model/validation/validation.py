"""How well a model predicts rows that it has not seen."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from model.analysis import Analysis
from model.base.figures import figure
from model.base.memo import Memo
from model.base.messages import Message, Offer, notice, phrase, refusal, warning
from model.base.progress import Progress, unwatched
from model.fit.fit import Fit
from model.fit.redundancy import ridge_offer
from model.settings.settings import Settings
from model.settings.validation import ValidationSettings
from model.table.table import Table
from model.validation.folds import Score, held_out_score, make_folds, split
from model.validation.leave_one_out import has_shortcut, leave_one_out
from model.validation.plan import plan_for
from model.validation.second_file import scorable_rows

OVERFIT_RATIO = 1.4
MOST_REFITS = 5000
RIDGES_TRIED = (0.001, 0.01, 0.1, 1.0, 10.0, 100.0)
MOST_FEATURES_TRIED = 100


@dataclass(frozen=True, eq=False)
class Validation:
    score: Score
    method: Message
    # None where nothing was shuffled.
    seed: int | None
    notices: tuple[Message, ...]

    @property
    def rmse(self) -> float:
        return self.score.rmse


def validate(
    analysis: Analysis, memo: Memo | None = None, progress: Progress = unwatched, rows: Table | None = None
) -> Validation:
    """A descent that stopped short is validated as it is: the same steps, on each training part."""
    fit, settings, memo = analysis.require_fit(), analysis.settings, memo or Memo()
    plan, sample = plan_for(analysis, rows), fit.sample
    choice = plan.choice
    if sample.count < 2:
        raise refusal("too_few_to_validate", "Validation needs at least 2 rows.")
    descent = None if fit.is_at_minimum else settings.descent
    refits = plan.refits(sample.count)

    def scored() -> Score:
        if plan.file:
            held = scorable_rows(fit, plan.file, progress)
            return held_out_score(fit, held) + Score(unpredicted=plan.file.row_count - held.count)
        if fit.rank == sample.count and not settings.penalty.ridge:
            # The rows are independent, so none of them follows from any others.
            held_out = sample.count if refits > 1 else len(split(sample.count, choice)[0])
            return Score(unpredicted=held_out)
        if refits == sample.count and not descent and has_shortcut(fit):
            return leave_one_out(analysis.exact_fit, progress)
        if refits > MOST_REFITS:
            raise refusal(
                "too_many_folds",
                "That takes {count:,} refits, and the limit is {limit:,}. Use fewer folds.",
                count=refits,
                limit=MOST_REFITS,
            )
        folds = memo.get("folds", (sample, plan), lambda: make_folds(plan.ordered(sample), choice, progress))
        return folds.score(fit.problem, descent, progress)

    # Least-squares predictions do not depend on the scaling.
    model = (
        fit.problem if descent or settings.penalty.ridge else (fit.problem.summary, settings.spec.intercept)
    )
    score = memo.get("validation", (model, plan, descent), scored)
    offers: tuple[Offer, ...] | None = None
    if _overfits(score, fit):
        offers = memo.get("remedy", (fit.problem, choice), lambda: _ridge_remedy(fit, settings, progress))
    return Validation(
        score, plan.method(sample.count), plan.seed(sample.count), tuple(_notices(score, fit, offers))
    )


def _overfits(score: Score, fit: Fit) -> bool:
    spread = fit.problem.summary.deviations[-1]
    # On a few rows even a sound straight line does worse unseen, and it has nothing to give up.
    floor = 1e-8 if len(fit.design.features) > 1 else 0.5
    return bool(spread and score.rmse > max(OVERFIT_RATIO * fit.rmse, floor * spread))


def _ridge_remedy(fit: Fit, settings: Settings, progress: Progress) -> tuple[Offer, ...]:
    """A λ that is seen to help, where that is quick to find out."""
    if not fit.sample.is_small or len(fit.design.features) > MOST_FEATURES_TRIED:
        return ridge_offer(settings)
    folds = make_folds(fit.sample, ValidationSettings(seed=settings.validation.seed), progress)
    tried = {settings.penalty.ridge, *RIDGES_TRIED}
    errors = {
        ridge: folds.score(
            replace(fit.problem, penalty=replace(settings.penalty, ridge=ridge)), None, progress
        ).rmse
        for ridge in tried
    }
    best = min(RIDGES_TRIED, key=errors.__getitem__)
    if not errors[best] < 0.95 * errors[settings.penalty.ridge]:
        return ()
    return (Offer(phrase("Use ridge (λ = {ridge:g})", ridge=best), {"ridge": best}),)


def _notices(score: Score, fit: Fit, overfit_remedies: tuple[Offer, ...] | None) -> Iterator[Message]:
    if overfit_remedies is not None:
        yield warning(
            "overfit",
            "The model overfits: its error is {validated} on unseen rows, against {training} on its own. "
            "Remove features or add rows.",
            validated=figure(score.rmse),
            training=figure(fit.rmse),
        ).offering(*overfit_remedies)
    if score.unpredicted:
        yield notice(
            "unvalidated_rows",
            "Held-out rows that their training part cannot predict (a level or a combination that it lacks) "
            "are not in the validated error: {count:,}.",
            count=score.unpredicted,
        )
