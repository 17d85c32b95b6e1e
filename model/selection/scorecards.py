"""The few figures that a comparison needs of each model, kept so that no pin is fitted twice."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from model.analysis import Analysis, Watcher, analyse
from model.base.messages import Message, Refusal
from model.base.progress import Progress, part_of, unwatched
from model.features.spelling import label
from model.selection.identity import Identity, identify
from model.settings.settings import Settings
from model.settings.validation import ValidationSettings
from model.table.table import Table
from model.validation.folds import Score
from model.validation.validation import Validation, validate


@dataclass(frozen=True, eq=False)
class Scorecard:
    """It holds nothing that grows with the rows."""

    identity: Identity
    target: str
    terms: tuple[str, ...]
    ridge: float
    rows: int
    rank: int
    residual_sum: float
    is_least_squares: bool
    r_squared: float
    aic: float
    why_no_aic: Message | None
    # None while it is being worked out, and a message when there can be none.
    score: Score | Message | None

    @property
    def validated(self) -> float:
        return self.score.rmse if isinstance(self.score, Score) else math.nan


def scorecard(analysis: Analysis, validation: Validation | Message | None) -> Scorecard | Message:
    """A message says why there is no model."""
    try:
        fit, statistics = analysis.require_fit(), analysis.statistics
    except Refusal as refused:
        return refused.message
    return Scorecard(
        identity=identify(analysis),
        target=label(fit.design.target),
        terms=tuple(map(label, fit.design.terms)),
        ridge=fit.problem.penalty.ridge,
        rows=fit.problem.m,
        rank=fit.rank,
        residual_sum=fit.residual_sum,
        is_least_squares=fit.is_least_squares,
        r_squared=statistics.r_squared,
        aic=statistics.aic,
        why_no_aic=statistics.blank,
        score=validation.score if isinstance(validation, Validation) else validation,
    )


class Scorecards:
    """For one table as read. Use it from one thread at a time."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._known: dict[Settings, Scorecard | Message] = {}

    def of(
        self,
        models: Sequence[Settings],
        choice: ValidationSettings,
        current: tuple[Settings, Scorecard] | None = None,
        progress: Progress = unwatched,
    ) -> list[Scorecard | Message]:
        """Each model's card under this validation. One that is the current model shares its card."""
        wanted = [settings.changed(validation=choice) for settings in models]
        self._known = {settings: self._known[settings] for settings in wanted if settings in self._known}
        cards: list[Scorecard | Message] = []
        for done, settings in enumerate(wanted):
            card = self._known.get(settings)
            if card is None and current and settings == current[0]:
                card = current[1]
            card = card or self._fitted(settings, part_of(progress, done, len(wanted)))
            if isinstance(card, Message) or card.score is not None:
                self._known[settings] = card
            cards.append(card)
        return cards

    def _fitted(self, settings: Settings, progress: Progress) -> Scorecard | Message:
        watcher = Watcher(part_of(progress, 0, 2), costs=lambda costs: progress(0.5))
        try:
            analysis = analyse(self.table, settings, watcher=watcher)
        except Refusal as refused:
            # Without the rows that it points at.
            return replace(refused.message, rows=None)
        try:
            return scorecard(analysis, validate(analysis, progress=part_of(progress, 1, 2)))
        except Refusal as refused:
            return scorecard(analysis, refused.message)
