"""Applies a fitted model to new rows."""

from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import Vector
from model.base.messages import Message, phrase
from model.base.progress import Progress, unwatched
from model.base.row_remarks import Remarks
from model.features.evaluation import Evaluator
from model.features.gaps import find_gaps
from model.features.inversion import converted_back, interval_converted_back, original_column
from model.features.sample import Sample
from model.features.spelling import label, level_text
from model.features.terms import Call, Name
from model.fit.fit import Fit
from model.fit.redundancy import relation_text
from model.fit.statistics import interval_margins
from model.solvers.numerics.rank import Basis
from model.table.table import Table

UNSEEN_LEVELS_NAMED = 1000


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


def input_ranges(fit: Fit) -> dict[str, tuple[float, float]]:
    """The smallest and largest training value of each input that is not a category."""
    summary, ranges = fit.problem.summary, {}
    places = {feature.expression: place for place, feature in enumerate(fit.design.features)}
    for name in fit.design.inputs:
        if (place := places.get(Name(name))) is not None:
            ranges[name] = float(summary.low[place]), float(summary.high[place])
        elif name not in fit.design.levels:
            ranges[name] = fit.sample.extremes(Name(name))
    return ranges


def predict(fit: Fit, table: Table, progress: Progress = unwatched) -> Predictions:
    """One prediction per row of a table that has the model's inputs."""
    reasons = _unpredictable(fit, table, progress)
    sample = _still_open(fit, table, reasons)
    rows = sample.table_rows()
    value, leverage = np.full((2, table.row_count), np.nan)
    value[rows] = fit.evaluate(sample, progress)
    extrapolation, has_value = Remarks(table.row_count), ~reasons.mask
    for name, (low, high) in input_ranges(fit).items():
        values = table.column(name).values
        outside = phrase("{name} is outside the range of the training rows", name=name)
        extrapolation.add(np.flatnonzero(((values < low) | (values > high)) & has_value), outside)
    if fit.exact.whitener and sample.count:
        leverage[rows] = fit.exact.whitener.leverages(sample, progress)
        # The mean leverage is rank / m, so a row below it needs no pass to find the largest.
        if np.nanmax(leverage) > fit.rank / fit.problem.m or fit.problem.penalty.ridge:
            unusual = np.flatnonzero(leverage > fit.find_leverages(progress).max() * (1 + 1e-6))
            extrapolation.add(unusual, phrase("no training row has so unusual a combination of inputs"))
    narrow, wide = interval_margins(fit, leverage)
    predictions = Predictions(
        value, value - wide, value + wide, value - narrow, value + narrow, reasons, extrapolation, None, None
    )
    return _with_original_units(predictions, fit)


def _still_open(fit: Fit, table: Table, reasons: Remarks) -> Sample:
    """The rows that have no reason against them."""
    return Sample(fit.design, table, np.flatnonzero(~reasons.mask) if reasons.messages else None)


def _unpredictable(fit: Fit, table: Table, progress: Progress) -> Remarks:
    design, reasons = fit.design, Remarks(table.row_count)
    for name in design.inputs:
        reasons.add(
            np.flatnonzero(np.isnan(table.column(name).values)), phrase("{name} is missing", name=name)
        )
    whole = Sample(design, table)
    for name in design.levels:
        _add_unseen_levels(reasons, whole, name)
    for gap in find_gaps(Evaluator(table), [feature.expression for feature in design.features], progress):
        reasons.add(gap.rows, gap.reason)
    sample = _still_open(fit, table, reasons)
    rows, broken, span = sample.rows, fit.broken_relations(sample, progress), fit.exact.span
    for place in np.unique(broken[broken >= 0]):
        if isinstance(span, Basis) and fit.rank < fit.problem.m:
            relation = relation_text(span, design, int(place))
            reason = phrase("every training row has {relation}, and this row does not", relation=relation)
        else:
            reason = phrase("there are too few training rows to decide this one; ridge would")
        reasons.add(rows[broken == place], reason)
    return reasons


def _add_unseen_levels(reasons: Remarks, whole: Sample, name: str) -> None:
    column = whole.table.column(name)
    rows = np.flatnonzero((whole.level_numbers(name) < 0) & ~reasons.mask)
    rows = rows[np.argsort(column.values[rows], kind="stable")]
    values, starts = np.unique(column.values[rows], return_index=True)
    for value, start, end in zip(
        values[:UNSEEN_LEVELS_NAMED], starts, np.r_[starts[1:], len(rows)], strict=False
    ):
        level = level_text(value) if column.levels is None else column.levels[int(value)].as_py()
        reasons.add(rows[start:end], phrase("no training row has {name} = {level}", name=name, level=level))
    reasons.add(rows, phrase("no training row has this level of {name}", name=name))


def _with_original_units(predictions: Predictions, fit: Fit) -> Predictions:
    target, p = fit.design.target, predictions
    if (name := original_column(target)) is None:
        return predictions
    original = Estimates(
        converted_back(target, p.value),
        *interval_converted_back(target, p.value, p.low, p.high),
        *interval_converted_back(target, p.value, p.mean_low, p.mean_high),
    )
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
    return replace(predictions, original=original, original_label=text)
