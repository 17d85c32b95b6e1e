"""Sets models side by side: which figures can be compared, which are best, and the F test."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from model.base.messages import Message, phrase
from model.fit.quantities import AIC
from model.fit.significance import FTest, f_of_gain
from model.fit.term_tests import joint_test, places_by_term
from model.selection.identity import column_changes, on_data
from model.selection.scorecards import Scorecard
from model.settings.settings import Settings
from model.validation.folds import Score

# Figures this close are the same but for rounding.
TIE = 1e-9


@dataclass(frozen=True, eq=False)
class Criterion:
    """NaN where it does not apply."""

    value: float = math.nan
    # Why it is blank, or how to read it.
    remark: Message | None = None
    # Whether it may be ranked against the other models' figures.
    competes: bool = False
    is_best: bool = False


@dataclass(frozen=True, eq=False)
class Standing:
    card: Scorecard
    # How its rows, target or data differ from those of the first model.
    difference: Message | None
    r_squared: Criterion
    validated: Criterion
    aic: Criterion
    # Against the first model, or why there is no such test. None for the first itself.
    test: FTest | Message | None

    @property
    def note(self) -> Message | None:
        """What a reader must know before setting this model against the first."""
        return self.difference or self.validated.remark or self.r_squared.remark


def compare(cards: Sequence[Scorecard | Message]) -> list[Standing | Message]:
    """Each is set against the first that has a model. A message stays as it is."""
    fitted = [card for card in cards if isinstance(card, Scorecard)]
    standings = [_standing(card, fitted[0], is_first=not place) for place, card in enumerate(fitted)]
    r_squared = _marked([each.r_squared for each in standings], sign=-1)
    validated = _marked([each.validated for each in standings], sign=1)
    aic = _marked([each.aic for each in standings], sign=1)
    marked = (
        replace(each, r_squared=r_squared[place], validated=validated[place], aic=aic[place])
        for place, each in enumerate(standings)
    )
    return [next(marked) if isinstance(card, Scorecard) else card for card in cards]


def _difference(card: Scorecard, first: Scorecard) -> Message | None:
    if card.identity.target != first.identity.target:
        return phrase("Not comparable: it predicts {own}, not {other}.", own=card.target, other=first.target)
    if not card.identity.has_data_of(first.identity):
        return phrase("Not comparable: the data was edited between the two.")
    if card.identity.rows != first.identity.rows:
        return phrase("Not comparable: it used different rows.")
    if card.identity.weights != first.identity.weights:
        return phrase("Not comparable: its rows are weighted differently.")
    return None


def _standing(card: Scorecard, first: Scorecard, is_first: bool) -> Standing:
    difference = _difference(card, first)
    r_squared = Criterion(card.r_squared, difference, competes=not difference)
    if card.identity.intercept != first.identity.intercept:
        about_zero = phrase("Without an intercept, R² is measured about zero, so the two are not comparable.")
        r_squared = Criterion(card.r_squared, difference or about_zero)
    why_no_aic = card.blank or difference
    aic = Criterion(remark=why_no_aic) if why_no_aic else Criterion(card.figures[AIC], competes=True)
    test = None if is_first else nested_test(card, first)
    return Standing(card, difference, r_squared, _validated(card, first, difference), aic, test)


def _validated(card: Scorecard, first: Scorecard, difference: Message | None) -> Criterion:
    if not isinstance(card.score, Score):
        return Criterion(remark=card.score)
    if isinstance(first.score, Score) and card.score.unpredicted != first.score.unpredicted:
        difference = difference or phrase(
            "Not comparable: it predicts {own:,} of the held-out rows, and the current model {other:,}.",
            own=card.score.predicted,
            other=first.score.predicted,
        )
    return Criterion(card.validated, difference, competes=not difference)


def nested_test(card: Scorecard, other: Scorecard) -> FTest | Message:
    """Whether the larger model's extra features matter, by its kind of errors; or why that is not tested."""
    small, large = sorted((card, other), key=lambda each: each.rank)
    if difference := _difference(card, other):
        return difference
    if small.rank == large.rank or not small.identity.is_within(large.identity):
        return phrase("The F test needs one model to have all the features of the other, and more.")
    if reason := large.blank or (None if small.is_least_squares else small.blank):
        return reason
    extra = large.rank - small.rank
    if large.robust:
        places = [
            own
            for term, own in places_by_term(large.design).items()
            if large.identity.of(term) not in small.identity.terms
        ]
        intercept = np.arange(1 if small.identity.intercept < large.identity.intercept else 0)
        test = joint_test(large.robust, np.concatenate([intercept, *places]))
        if test.degrees != extra or math.isnan(test.f):
            return phrase("Errors of this kind cannot test the difference between these two models.")
    else:
        gain = small.residual_sum - large.residual_sum
        test = f_of_gain(gain, extra, large.residual_sum, large.rows - large.rank)
    return replace(test, withholds_p=bool(large.withheld or small.withheld))


def _marked(figures: list[Criterion], sign: int) -> list[Criterion]:
    """The lowest, or with a sign of −1 the highest. Nothing is best unless something is worse."""
    rivals = [sign * each.value for each in figures if each.competes and math.isfinite(each.value)]
    cut = min(rivals, default=0.0) + TIE * abs(min(rivals, default=0.0))
    if max(rivals, default=cut) <= cut:
        return figures
    return [replace(each, is_best=each.competes and sign * each.value <= cut) for each in figures]


def restored(pinned: Settings, present: Settings, with_its_data: bool = False) -> Settings:
    """The pinned model, validated as models are now, on the data as it is now unless told otherwise."""
    model = pinned if with_its_data else on_data(pinned, present.amendments)
    return replace(model, validation=present.validation)


def was_edited_since(pinned: Settings, present: Settings) -> bool:
    return column_changes(pinned.amendments) != column_changes(present.amendments)
