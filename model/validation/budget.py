"""Keeps work that fits many models within a few seconds, by validating them more cheaply."""

from collections.abc import Sequence
from dataclasses import replace

from model.base.messages import Message, phrase, refusal
from model.features.sample import Sample
from model.settings.validation import Scheme
from model.solvers.penalty import Penalty
from model.validation.plan import Plan

# All in multiplications, or what takes as long.
BUDGET = 2.5e11
LIMIT = 2e12
REFIT_OVERHEAD = 2e7
ROW_OVERHEAD = 2e3
ROW_SOLVE_OVERHEAD = 5e4
FEWER_FOLDS = 10


def allows_shortcut(sample: Sample, plan: Plan, penalties: Sequence[Penalty]) -> bool:
    """Whether this is leave-one-out, and its formula applies and is quick enough."""
    if sample.design.spec.absorbed or sample.design.filling or any(penalty.lasso for penalty in penalties):
        return False
    m, n = sample.count, len(sample.expressions)
    per_row = n**3 + ROW_SOLVE_OVERHEAD if any(penalties) else 4 * n**2 + ROW_OVERHEAD
    return plan.refits(m) == m > n + 1 and len(penalties) * m * per_row <= BUDGET


def affordable(sample: Sample, plan: Plan, models: int) -> tuple[Plan, tuple[Message, ...]]:
    """The user's plan if it is quick enough. Otherwise a cheaper one, and a sentence that says so."""
    m, n, choice = sample.count, len(sample.expressions), plan.choice
    per_part = models * (REFIT_OVERHEAD + 5 * min(m, n) ** 2 * n)
    parts = plan.refits(m)
    if per_part > LIMIT:
        raise refusal("too_large_to_try", "The model has too many features to be refitted this many times.")
    if parts == 1 or parts * per_part <= BUDGET:
        return plan, ()
    if FEWER_FOLDS * per_part <= BUDGET:
        note = phrase("To save time, these errors come from {folds}-fold validation.", folds=FEWER_FOLDS)
        return Plan(replace(choice, scheme=Scheme.K_FOLD, folds=FEWER_FOLDS)), (note,)
    note = phrase(
        "To save time, these errors come from a random {share:.0%} held out.", share=choice.held_out_share
    )
    return Plan(replace(choice, scheme=Scheme.RANDOM_HOLD_OUT)), (note,)
