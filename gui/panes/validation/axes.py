"""What a validation curve can be drawn against, and what taking one of its points does."""

import math
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from gui.base.translation import tr
from gui.state.document import Document
from model.analysis import Analysis
from model.base.arrays import Vector
from model.base.figures import figure
from model.base.progress import Progress
from model.features.spelling import label
from model.features.terms import Term
from model.selection.curves import degree_curve
from model.selection.learning import FEW_ROWS, learning_curve
from model.selection.powers import other_terms, whole_degree, with_degree
from model.settings.settings import Settings
from model.solvers.penalty import Penalty
from model.validation.curve import ValidationCurve
from model.validation.penalty_curves import lasso_curve, ridge_curve
from model.validation.plan import Plan

MOST_TICKS = 7
# A plot against λ has half the width.
MOST_DECADE_TICKS = 4

Ticks = list[tuple[float, str]]


class CurveAxis(Protocol):
    def title(self) -> str: ...

    def name_of(self, value: float) -> str: ...

    def held_fixed(self, terms: tuple[Term, ...], penalty: Penalty) -> object:
        """Of the terms and λ, what the curve does not itself vary."""

    def curve(self, analysis: Analysis, plan: Plan, progress: Progress) -> ValidationCurve: ...

    def positions(self, curve: ValidationCurve, values: Vector) -> Vector: ...

    def ticks(self, curve: ValidationCurve) -> Ticks: ...

    def present(self, settings: Settings) -> float | None:
        """The model's own value, on an axis whose points can be taken."""

    def take(self, document: Document, value: float) -> None: ...


@dataclass(frozen=True)
class Degree:
    base: Term

    def title(self) -> str:
        return tr("Degree of {term}", term=label(self.base))

    def name_of(self, value: float) -> str:
        return tr("degree {degree}", degree=int(value))

    def held_fixed(self, terms: tuple[Term, ...], penalty: Penalty) -> object:
        return other_terms(terms, self.base), penalty

    def curve(self, analysis: Analysis, plan: Plan, progress: Progress) -> ValidationCurve:
        return degree_curve(analysis, self.base, plan, progress)

    def positions(self, curve: ValidationCurve, values: Vector) -> Vector:
        return values

    def ticks(self, curve: ValidationCurve) -> Ticks:
        return [(degree, figure(degree)) for degree in curve.x]

    def present(self, settings: Settings) -> float | None:
        return whole_degree(settings.spec.active_terms, self.base)

    def take(self, document: Document, value: float) -> None:
        settings = with_degree(document.table, document.settings, self.base, int(value))
        text = tr("Use {point}", point=self.name_of(value))
        document.use(text, settings)


@dataclass(frozen=True)
class Ridge:
    def title(self) -> str:
        return tr("Ridge penalty λ")

    def name_of(self, value: float) -> str:
        return f"λ = {figure(value)}"

    def held_fixed(self, terms: tuple[Term, ...], penalty: Penalty) -> object:
        return terms, penalty.lasso

    def curve(self, analysis: Analysis, plan: Plan, progress: Progress) -> ValidationCurve:
        return ridge_curve(analysis, plan, progress)

    def positions(self, curve: ValidationCurve, values: Vector) -> Vector:
        """A log scale has no 0, so that stands one tick before the smallest λ."""
        zero = float(curve.x[1]) / 10.0 ** _tick_step(curve.x[1:])
        return np.log10(np.where(values > zero, values, zero))

    def ticks(self, curve: ValidationCurve) -> Ticks:
        return [(float(self.positions(curve, curve.x)[0]), "0"), *_decade_ticks(curve.x[1:])]

    def present(self, settings: Settings) -> float | None:
        return settings.penalty.ridge

    def take(self, document: Document, value: float) -> None:
        document.edit(tr("Use {point}", point=self.name_of(value)), ridge=value)


@dataclass(frozen=True)
class Lasso:
    def title(self) -> str:
        return tr("Lasso penalty λ₁")

    def name_of(self, value: float) -> str:
        return f"λ₁ = {figure(value)}"

    def held_fixed(self, terms: tuple[Term, ...], penalty: Penalty) -> object:
        return terms, penalty.ridge

    def curve(self, analysis: Analysis, plan: Plan, progress: Progress) -> ValidationCurve:
        return lasso_curve(analysis, plan, progress)

    def positions(self, curve: ValidationCurve, values: Vector) -> Vector:
        return np.log10(values)

    def ticks(self, curve: ValidationCurve) -> Ticks:
        return _decade_ticks(curve.x)

    def present(self, settings: Settings) -> float | None:
        return settings.penalty.lasso or None

    def take(self, document: Document, value: float) -> None:
        document.edit(tr("Use {point}", point=self.name_of(value)), lasso=value)


@dataclass(frozen=True)
class Rows:
    def title(self) -> str:
        return tr("Training rows")

    def name_of(self, value: float) -> str:
        return tr("{count:,} rows", count=round(value))

    def held_fixed(self, terms: tuple[Term, ...], penalty: Penalty) -> object:
        return terms, penalty

    def curve(self, analysis: Analysis, plan: Plan, progress: Progress) -> ValidationCurve:
        return learning_curve(analysis, plan, progress)

    def positions(self, curve: ValidationCurve, values: Vector) -> Vector:
        return values if curve.x[-1] <= FEW_ROWS else np.log10(values)

    def ticks(self, curve: ValidationCurve) -> Ticks:
        if (most := round(curve.x[-1])) <= FEW_ROWS:
            step = 1 if most <= 2 * MOST_TICKS else 5
            return [(count, str(count)) for count in range(1, most + 1) if count == 1 or count % step == 0]
        if curve.x[-1] > 300 * curve.x[0]:
            return _decade_ticks(curve.x)
        return [(math.log10(count), figure(round(count))) for count in curve.x[::-2]]

    def present(self, settings: Settings) -> float | None:
        return None

    def take(self, document: Document, value: float) -> None:
        """The number of rows is not a setting."""


def _tick_step(values: Vector) -> int:
    return max(1, math.ceil(math.log10(values[-1] / values[0]) / MOST_DECADE_TICKS))


def _decade_ticks(values: Vector) -> Ticks:
    first, last = np.log10(values[[0, -1]]).round(9)
    decades = range(math.ceil(first), math.floor(last) + 1, _tick_step(values))
    return [
        (decade, figure(10.0**decade) if -3 < decade < 4 else f"1e{figure(decade)}") for decade in decades
    ]
