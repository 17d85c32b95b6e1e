"""Applies a fitted model to new rows."""

from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import Vector
from model.base.messages import Message, phrase
from model.base.progress import Progress, unwatched
from model.base.row_remarks import Remarks
from model.features.evaluation import Evaluator
from model.features.inversion import converted_back, interval_converted_back, original_column
from model.features.sample import Sample
from model.features.spelling import label
from model.features.terms import Call, Name, Term, columns_of
from model.fit.covariance import Covariance, find_covariance
from model.fit.fit import Fit
from model.fit.predictable import NewRows, new_rows
from model.settings.errors import ErrorSettings
from model.table.table import Table


@dataclass(frozen=True, eq=False)
class Estimates:
    """One entry per row, NaN where there is none."""

    value: Vector
    # The 95% prediction interval, for one new observation.
    low: Vector
    high: Vector
    # The 95% confidence interval, for the mean at these inputs.
    mean_low: Vector
    mean_high: Vector


@dataclass(frozen=True, eq=False)
class Predictions(Estimates):
    # Why a row has no value.
    reasons: Remarks
    # Why a row's value is an extrapolation.
    extrapolation: Remarks
    # For a target such as log(price): the same in the column's own units, and what they are.
    original: Estimates | None
    original_label: Message | None
    # What was assumed to give a row its value, where gaps are filled.
    guesses: Remarks
    has_mean_intervals: bool
    # Why there are no intervals, or none for a new row.
    why_no_intervals: Message | None
    # The kind of errors behind the intervals, unless they are the classical ones.
    errors_name: Message | None


def input_ranges(fit: Fit) -> dict[str, tuple[float, float]]:
    """The smallest and largest training value of each input that is not a category."""
    summary, ranges = fit.problem.summary, {}
    places = {feature.expression: place for place, feature in enumerate(fit.design.features)}
    for name in fit.design.inputs:
        if (place := places.get(Name(name))) is not None and not fit.design.filling:
            ranges[name] = float(summary.low[place]), float(summary.high[place])
        elif name not in fit.design.levels:
            ranges[name] = _range_of(fit.sample, name)
    return ranges


def _range_of(sample: Sample, name: str) -> tuple[float, float]:
    low, high = sample.extremes(Name(name))
    if np.isnan(low):
        # A column inside category() keeps its gaps.
        values = sample.values(Name(name))
        return float(np.fmin.reduce(values)), float(np.fmax.reduce(values))
    return low, high


def estimate(rows: NewRows, covariance: Covariance | None, progress: Progress = unwatched) -> Estimates:
    """Values and intervals alone, which take no pass over the training rows."""
    value = rows.values(progress)
    narrow, wide = margins = np.full((2, len(value)), np.nan)
    if covariance:
        weights = _weights(rows.fit, rows.table)
        for sample in rows.decided:
            at = sample.table_rows()
            margins[:, at] = covariance.margins(sample, weights[at], progress)
    return Estimates(value, value - wide, value + wide, value - narrow, value + narrow)


def covariance_for(fit: Fit, covariance: Covariance | None) -> Covariance | None:
    """Classical errors stand in where none are given. A descent that stopped short has none at all."""
    return (covariance or find_covariance(fit, ErrorSettings())) if fit.has_inference else None


def predict(
    fit: Fit, table: Table, progress: Progress = unwatched, covariance: Covariance | None = None
) -> Predictions:
    """One prediction per row of a table that has the model's inputs."""
    rows, covariance = new_rows(fit, table, progress), covariance_for(fit, covariance)
    predictions = Predictions(
        **vars(estimate(rows, covariance, progress)),
        reasons=rows.reasons,
        extrapolation=_extrapolation(rows, progress),
        original=None,
        original_label=None,
        guesses=rows.guesses(),
        has_mean_intervals=bool(covariance and not covariance.why_no_margins),
        why_no_intervals=why_no_intervals(fit, covariance, table),
        errors_name=covariance.name if covariance and covariance.meat else None,
    )
    return _with_original_units(predictions, fit)


def why_no_intervals(fit: Fit, covariance: Covariance | None, table: Table) -> Message | None:
    if covariance is None:
        return fit.why_no_inference
    if covariance.why_no_margins or not (lacking := _lacking_for_weights(fit, table)):
        return covariance.why_no_margins
    return phrase(
        "A new row's scatter depends on its weight, which needs {names}, so only the mean has an interval.",
        names=lacking,
    )


def _lacking_for_weights(fit: Fit, table: Table) -> list[str]:
    weights, trained = fit.design.spec.weights, fit.sample.table
    names = columns_of(weights) if weights else ()
    return [
        name
        for name in names
        if name not in table.by_name or table.column(name).kind is not trained.column(name).kind
    ]


def _weights(fit: Fit, table: Table) -> Vector:
    """Each new row's weight. NaN where it is not known: to take 1 would give an interval of any width."""
    term = fit.design.spec.weights
    if term is None or _lacking_for_weights(fit, table):
        return np.broadcast_to(1.0 if term is None else np.nan, table.row_count)
    weights = Evaluator(table).values(term)
    return np.where((weights > 0) & np.isfinite(weights), weights, np.nan)


def _extrapolation(rows: NewRows, progress: Progress) -> Remarks:
    fit, remarks, has_value = rows.fit, Remarks(rows.table.row_count), rows.mask
    for name, (low, high) in input_ranges(fit).items():
        values = rows.table.column(name).values
        outside = phrase("{name} is outside the range of the training rows", name=name)
        remarks.add(np.flatnonzero(((values < low) | (values > high)) & has_value), outside)
    if fit.why_no_leverages:
        return remarks
    variances = rows.gather(lambda sample: fit.mean_variances(sample, progress))
    # The training rows average rank / Σw, so a row below that needs no pass to find the largest.
    least = 0 if fit.is_penalised else fit.rank / fit.problem.summary.weight
    if (variances > least).any():
        largest = (fit.find_leverages(progress) / fit.sample.weights()).max()
        unusual = np.flatnonzero(variances > largest * (1 + 1e-6))
        remarks.add(unusual, phrase("no training row has so unusual a combination of inputs"))
    return remarks


def in_original_units(target: Term, estimates: Estimates) -> Estimates:
    """For a target such as log(price), in the units of its column. Any other's are as they were."""
    if original_column(target) is None:
        return estimates
    value = estimates.value
    return Estimates(
        converted_back(target, value),
        *interval_converted_back(target, value, estimates.low, estimates.high),
        *interval_converted_back(target, value, estimates.mean_low, estimates.mean_high),
    )


def _with_original_units(predictions: Predictions, fit: Fit) -> Predictions:
    target = fit.design.target
    if (name := original_column(target)) is None:
        return predictions
    if isinstance(target, Call) and target.function.startswith("log"):
        text = phrase(
            "{name}, converted back from {term}: a typical value (the median); the mean is higher",
            name=name,
            term=label(target),
        )
    else:
        text = phrase(
            "{name}, converted back from {term}: a typical value (the median), not a mean",
            name=name,
            term=label(target),
        )
    return replace(predictions, original=in_original_units(target, predictions), original_label=text)
