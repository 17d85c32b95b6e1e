"""What a comparison needs of each model, kept so that no pin is fitted twice."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from model.analysis import Analysis, Watcher, analyse
from model.base.arrays import Indices, Matrix
from model.base.figures import figure
from model.base.messages import Message, Refusal, phrase
from model.base.progress import Progress, part_of, unwatched
from model.features.design import Design
from model.features.spelling import label
from model.fit import quantities
from model.fit.covariance import Covariance
from model.fit.quantities import Quantity
from model.selection.identity import Identity, identify
from model.settings.settings import Settings
from model.settings.validation import ValidationSettings
from model.table.table import Table
from model.validation.folds import Score
from model.validation.validation import Validation, validate


@dataclass(frozen=True, eq=False)
class Scorecard:
    """It holds nothing that grows with the rows, unless its errors are robust."""

    settings: Settings
    identity: Identity
    design: Design
    figures: Mapping[Quantity[float], float]
    # The listed places in θ, and for each a row of θ, its standard error, its p, and 1 if it was dropped.
    listed: Indices
    coefficients: Matrix
    is_least_squares: bool
    # As in Statistics.
    blank: Message | None
    withheld: Message | None
    errors_name: Message | None
    # For testing a smaller model against it, which classical errors do from the residual sums alone.
    robust: Covariance | None
    # How gradient descent ended, where it ran.
    descent: Message | None
    # None while it is being worked out, and a message when there can be none.
    score: Score | Message | None

    @property
    def target(self) -> str:
        return label(self.design.target)

    @property
    def rows(self) -> int:
        return int(self.figures[quantities.ROWS])

    @property
    def rank(self) -> int:
        return int(self.figures[quantities.RANK])

    @property
    def residual_sum(self) -> float:
        return self.figures[quantities.RESIDUAL_SUM]

    @property
    def r_squared(self) -> float:
        return next(value for each, value in self.figures.items() if each.key == quantities.R_SQUARED.key)

    @property
    def validated(self) -> float:
        return self.score.rmse if isinstance(self.score, Score) else math.nan


def scorecard(analysis: Analysis, validation: Validation | Message | None) -> Scorecard | Message:
    """A message says why there is no model."""
    try:
        statistics = analysis.statistics
    except Refusal as refused:
        return refused.message
    fit, covariance = statistics.fit, statistics.covariance
    columns = fit.theta, statistics.standard_errors, statistics.p, fit.dropped.astype(np.float64)
    shown = [each for each in quantities.figures_of(fit) if each is not quantities.MAE]
    return Scorecard(
        settings=analysis.settings,
        identity=identify(analysis),
        design=fit.design,
        figures={each: each.get(statistics) for each in shown},
        listed=fit.listed,
        coefficients=np.column_stack(columns)[fit.listed],
        is_least_squares=fit.is_least_squares,
        blank=statistics.blank,
        withheld=statistics.withheld,
        errors_name=covariance.name if covariance else None,
        # A copy of the fit leaves its residuals and leverages behind.
        robust=replace(covariance, fit=replace(covariance.fit)) if covariance and covariance.meat else None,
        descent=_ending(analysis),
        score=validation.score if isinstance(validation, Validation) else validation,
    )


def _ending(analysis: Analysis) -> Message | None:
    if not (descent := analysis.descent):
        return None
    if not (fit := analysis.descent_fit):
        return phrase("Descent diverged at step {step:,}.", step=descent.iterations)
    cost = figure(fit.cost, 6)
    if fit.is_at_minimum:
        return phrase(
            "Descent converged at step {step:,}, with J = {cost}.", step=descent.iterations, cost=cost
        )
    return phrase(
        "Descent stopped short at step {step:,}, with J = {cost}.", step=descent.iterations, cost=cost
    )


class Scorecards:
    """For one table as read, and one validation file or none. Use it from one thread at a time."""

    def __init__(self, table: Table, validation_rows: Table | None = None) -> None:
        self.table, self.validation_rows = table, validation_rows
        self._known: dict[Settings, Scorecard | Message] = {}

    def of(
        self,
        models: Sequence[Settings],
        choice: ValidationSettings | None,
        current: tuple[Settings, Scorecard] | None = None,
        progress: Progress = unwatched,
        both_solvers: bool = False,
    ) -> list[Scorecard | Message]:
        """Each model's card under this validation, or under none. The current model shares its card."""
        wanted = [settings.changed(validation=choice) if choice else settings for settings in models]
        self._known = {settings: self._known[settings] for settings in wanted if settings in self._known}
        cards: list[Scorecard | Message] = []
        for done, settings in enumerate(wanted):
            card = self._known.get(settings)
            if card is None and current and settings == current[0]:
                card = current[1]
            if card is None or (both_solvers and isinstance(card, Scorecard) and not card.descent):
                card = self._fitted(
                    settings, bool(choice), both_solvers, part_of(progress, done, len(wanted))
                )
            if isinstance(card, Message) or card.score is not None:
                self._known[settings] = card
            cards.append(card)
        return cards

    def _fitted(
        self, settings: Settings, validates: bool, both_solvers: bool, progress: Progress
    ) -> Scorecard | Message:
        watcher = Watcher(part_of(progress, 0, 2), costs=lambda costs: progress(0.5))
        try:
            analysis = analyse(self.table, settings, watcher=watcher, both_solvers=both_solvers)
        except Refusal as refused:
            # Without the rows that it points at.
            return replace(refused.message, rows=None)
        if not validates:
            return scorecard(analysis, None)
        try:
            validation = validate(analysis, progress=part_of(progress, 1, 2), rows=self.validation_rows)
        except Refusal as refused:
            return scorecard(analysis, refused.message)
        return scorecard(analysis, validation)
