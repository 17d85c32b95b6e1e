"""The prediction for one case, and how it moves with each input."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from model.base.arrays import Vector
from model.base.figures import figure
from model.base.memo import Memo
from model.base.messages import ITEMS_NAMED, Message, Refusal, listing, phrase
from model.base.progress import Progress, unwatched
from model.features.spelling import label
from model.fit.covariance import Covariance
from model.fit.fit import Fit
from model.fit.predictable import new_rows
from model.fit.prediction import Predictions, predict
from model.fit.typical import can_predict, table_of_inputs, typical_inputs
from model.views.predict.inputs import Input, inputs_of

# A wide model's curves have fewer points, so that together they stay near this many cells of X.
CURVE_CELLS = 200_000
CURVE_POINTS = (7, 60)
# As a share of the target's range.
BEYOND_TARGETS = 0.05


@dataclass(frozen=True, eq=False)
class ResponseCurve:
    """The prediction at values of one input, with the others held. NaN where there is none."""

    values: Vector
    predictions: Vector


@dataclass(frozen=True, eq=False)
class Case:
    fit: Fit
    # Of every input. NaN where the text is empty or has a fault.
    values: dict[str, float]
    faults: dict[str, Message]
    # One row.
    predictions: Predictions
    curves: dict[str, ResponseCurve]

    @property
    def value(self) -> float:
        return float(self.predictions.value[0])

    @property
    def beyond_targets(self) -> Message | None:
        """Inputs that are each in range can still give what no row comes near, such as a negative price."""
        summary, target = self.fit.problem.summary, label(self.fit.design.target)
        low, high = float(summary.low[-1]), float(summary.high[-1])
        slack = BEYOND_TARGETS * (high - low)
        lowest = max(low - slack, 0) if low > 0 else low - slack
        if not (summary.varies[-1] and (self.value < lowest or self.value > high + slack)):
            return None
        return phrase(
            "No training row is like this: {target} runs from {low} to {high} in them.",
            target=target,
            low=figure(low),
            high=figure(high),
        )

    @property
    def curve_range(self) -> tuple[float, float]:
        """The least and the most that the curves reach; NaN if all are blank."""
        heights = np.concatenate([[math.nan], *(curve.predictions for curve in self.curves.values())])
        return float(np.fmin.reduce(heights)), float(np.fmax.reduce(heights))


class WhatIf:
    """What is learned once from the training rows, so that trying a case never goes back to them."""

    def __init__(self, fit: Fit) -> None:
        self.inputs = inputs_of(fit)
        self.typical = typical_inputs(fit)
        tidy = {name: self.inputs[name].tidied(value) for name, value in self.typical.items()}
        # Rounding can break a relation between the inputs.
        if tidy != self.typical and can_predict(fit, table_of_inputs(fit, tidy))[0]:
            self.typical = tidy
        self._readings = Memo()

    def named_like(self, text: str) -> list[str]:
        """The inputs whose names hold this text, with an exact match first."""
        wanted = text.strip().casefold()
        found = [name for name in self.inputs if wanted in name.casefold()]
        return sorted(found, key=lambda name: name.casefold() != wanted)

    def try_case(
        self,
        fit: Fit,
        typed: Mapping[str, str],
        curved: Sequence[str] = (),
        progress: Progress = unwatched,
        covariance: Covariance | None = None,
    ) -> Case:
        """For any fit of the same rows and terms. An input that is not typed has its typical value."""
        values, faults = self.read(typed)
        # A typed value may be huge. What overflows is left blank.
        with np.errstate(over="ignore", invalid="ignore"):
            predictions = predict(fit, table_of_inputs(fit, values), progress, covariance)
            curves = self._curves(fit, values, curved, progress) if curved else {}
        return Case(fit, values, faults, predictions, curves)

    def read(self, typed: Mapping[str, str]) -> tuple[dict[str, float], dict[str, Message]]:
        """The value of every input, and the fault of each text that gives none."""
        values, faults = dict(self.typical), {}
        for name, text in typed.items():
            if name in self.inputs:
                try:
                    values[name] = self._read(self.inputs[name], text)
                except Refusal as refusal:
                    values[name], faults[name] = math.nan, refusal.message
        return values, faults

    def held(self, typed: Mapping[str, str], moving: Collection[str]) -> dict[str, float]:
        """The values of the inputs that stay put while these move. A text with a fault is refused."""
        values, faults = self.read({name: text for name, text in typed.items() if name not in moving})
        for fault in faults.values():
            raise Refusal(fault)
        return {name: value for name, value in values.items() if name not in moving}

    def describe(self, values: Mapping[str, float]) -> str:
        """The first few, as `area = 120, district = North`."""
        shown = islice(values.items(), ITEMS_NAMED)
        return listing(
            [f"{name} = {self.inputs[name].short_text(value)}" for name, value in shown], len(values)
        )

    def _read(self, source: Input, text: str) -> float:
        return self._readings.get(source.name, text, lambda: source.read(text))

    def _curves(
        self, fit: Fit, held: Mapping[str, float], names: Sequence[str], progress: Progress
    ) -> dict[str, ResponseCurve]:
        width = max(len(fit.design.features), len(self.inputs))
        points = int(np.clip(CURVE_CELLS // (width * len(names)), *CURVE_POINTS))
        sweeps = [_spread_over(self.inputs[name].stops, points) for name in names]
        ends = np.cumsum([len(sweep) for sweep in sweeps])
        columns: dict[str, float | Vector] = dict(held)
        for name, sweep, end in zip(names, sweeps, ends, strict=True):
            columns[name] = swept = np.full(ends[-1], held[name])
            swept[end - len(sweep) : end] = sweep
        heights = new_rows(fit, table_of_inputs(fit, columns), progress).values(progress)
        heights[np.isinf(heights)] = np.nan
        return dict(zip(names, map(ResponseCurve, sweeps, np.split(heights, ends[:-1])), strict=True))


def what_if_of(fit: Fit, memo: Memo) -> WhatIf:
    # A penalty can decide a case that least squares cannot, which changes what is typical.
    return memo.get("inputs", (fit.sample, fit.is_penalised), lambda: WhatIf(fit))


def _spread_over(stops: Vector, most: int) -> Vector:
    return stops[np.linspace(0, len(stops) - 1, min(most, len(stops))).round().astype(np.intp)]
