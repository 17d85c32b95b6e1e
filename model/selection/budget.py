"""Keeps work that fits many models within a few seconds, by validating them more cheaply."""

from dataclasses import replace

from model.base.messages import Message, phrase, refusal
from model.features.sample import Sample
from model.settings.validation import Scheme, ValidationSettings

# All in multiplications, or what takes as long.
BUDGET = 2.5e11
LIMIT = 2e12
REFIT_OVERHEAD = 2e7
ROW_OVERHEAD = 2e3
ROW_SOLVE_OVERHEAD = 5e4
FEWER_FOLDS = 10


def allows_shortcut(sample: Sample, choice: ValidationSettings, models: int, ridge: bool) -> bool:
    """Whether this is leave-one-out, and its formula applies and is quick enough."""
    m, n = sample.count, len(sample.expressions)
    per_row = n**3 + ROW_SOLVE_OVERHEAD if ridge else 4 * n**2 + ROW_OVERHEAD
    return choice.held_out_parts(m) == m > n + 1 and models * m * per_row <= BUDGET


def affordable(
    sample: Sample, choice: ValidationSettings, models: int
) -> tuple[ValidationSettings, tuple[Message, ...]]:
    """The user's scheme if it is quick enough. Otherwise a cheaper one, and a sentence that says so."""
    m, n = sample.count, len(sample.expressions)
    per_part = models * (REFIT_OVERHEAD + 5 * min(m, n) ** 2 * n)
    parts = choice.held_out_parts(m)
    if per_part > LIMIT:
        raise refusal("too_large_to_try", "The model has too many features to be refitted this many times.")
    if parts == 1 or parts * per_part <= BUDGET:
        return choice, ()
    if FEWER_FOLDS * per_part <= BUDGET:
        note = phrase("To save time, these errors come from {folds}-fold validation.", folds=FEWER_FOLDS)
        return replace(choice, scheme=Scheme.K_FOLD, folds=FEWER_FOLDS), (note,)
    note = phrase(
        "To save time, these errors come from a random {share:.0%} held out.", share=choice.held_out_share
    )
    return replace(choice, scheme=Scheme.RANDOM_HOLD_OUT), (note,)
