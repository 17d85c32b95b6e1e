"""The tables of results."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Vector
from model.base.messages import Message, Refusal, phrase
from model.base.progress import Progress, unwatched
from model.export.analyst_tables import checks_table, levels_table, terms_table
from model.export.model_tables import models_table
from model.export.outcome import Outcome, Part
from model.export.result_columns import (
    errors_column,
    number_columns,
    remarks_column,
    texts_column,
    unusual_errors,
)
from model.features.replay import guessed_rows
from model.features.spelling import label
from model.features.terms import Name
from model.fit import quantities
from model.fit.influence import find_influence
from model.fit.prediction import Estimates, Predictions
from model.table.result_table import ResultTable, Translate, mixed_column, number_column
from model.table.table import Table


def result_tables(
    outcome: Outcome, parts: Sequence[Part], translate: Translate = str, progress: Progress = unwatched
) -> list[ResultTable]:
    """Of several tables, those that this model does not have are left out. A single one is refused."""
    if len(parts) > 1:
        parts = [part for part in parts if outcome.has(part)]
    return [_result_table(outcome, part, translate, progress) for part in parts]


def _result_table(
    outcome: Outcome, part: Part, translate: Translate = str, progress: Progress = unwatched
) -> ResultTable:
    """The costs need a descent, and the predictions need new rows."""
    analysis = outcome.analysis
    match part:
        case Part.COEFFICIENTS:
            return coefficients_table(analysis, translate)
        case Part.STATISTICS:
            return _statistics_table(outcome, translate, progress)
        case Part.DATA:
            return _data_table(analysis, translate, progress)
        case Part.COSTS:
            return costs_table(analysis, translate)
        case Part.TERMS:
            return terms_table(analysis, translate, progress)
        case Part.CHECKS:
            return checks_table(analysis, translate, progress)
        case Part.LEVELS:
            return levels_table(analysis, translate)
        case Part.MODELS:
            return models_table(outcome.model_table(progress), translate)
    assert outcome.new_rows and outcome.predictions
    return predictions_table(outcome.new_rows, outcome.predictions, translate)


def coefficients_table(analysis: Analysis, translate: Translate = str) -> ResultTable:
    fit, statistics = analysis.require_fit(), analysis.statistics
    listed, scales = fit.listed, fit.problem.scales
    names = [fit.design.features[at - 1].label if at else phrase("intercept") for at in listed.tolist()]
    numbers = (
        *((quantity.label, quantity.get(statistics)) for quantity in quantities.COEFFICIENT_COLUMNS),
        (phrase("centre μ"), np.r_[np.nan, scales.centre]),
        (phrase("divisor s"), np.r_[np.nan, scales.divisor]),
    )
    columns = [
        texts_column(translate, phrase("term"), names),
        *number_columns(translate, *((heading, values[listed]) for heading, values in numbers)),
        *errors_column(translate, unusual_errors(analysis), len(listed)),
    ]
    if fit.dropped.any() or statistics.withheld:
        notes = [
            phrase("dropped") if dropped else statistics.withheld or "" for dropped in fit.dropped[listed]
        ]
        columns.append(texts_column(translate, phrase("note"), notes))
    return ResultTable(phrase("Coefficients").render(translate), columns)


def held_out_figures(outcome: Outcome) -> Iterator[tuple[Message, float]]:
    """The errors on rows that the fit did not see."""
    if validation := outcome.validation:
        yield phrase("Validated RMSE ({method})", method=validation.method), validation.rmse
    if test := outcome.test:
        yield phrase("Test rows ({name})", name=test.name), test.rows
        yield phrase("Test RMSE"), test.rmse
        yield phrase("Test cost J"), test.cost
        yield phrase("Test R²"), test.r_squared


def _statistics_table(outcome: Outcome, translate: Translate, progress: Progress) -> ResultTable:
    statistics = outcome.analysis.statistics
    statistics.mae(progress)
    rows: list[tuple[Message, float | str]] = [
        *((quantity.label, quantity.get(statistics)) for quantity in quantities.figures_of(statistics.fit)),
        *held_out_figures(outcome),
    ]
    if statistics.covariance:
        rows.append((phrase("Standard errors"), statistics.covariance.name.render(translate)))
    columns = [
        texts_column(translate, phrase("statistic"), [name for name, _ in rows]),
        mixed_column(phrase("value").render(translate), [value for _, value in rows]),
    ]
    return ResultTable(phrase("Statistics").render(translate), columns)


def costs_table(analysis: Analysis, translate: Translate = str) -> ResultTable:
    assert analysis.descent
    costs = analysis.descent.costs
    columns = number_columns(
        translate, (phrase("iteration"), np.arange(len(costs))), (phrase("cost J"), costs)
    )
    return ResultTable(phrase("Cost history").render(translate), columns)


def _data_table(analysis: Analysis, translate: Translate, progress: Progress) -> ResultTable:
    """The table's own columns come first, where the spreadsheet formula looks for them."""
    fit, table = analysis.require_fit(), analysis.table
    target, sample = fit.design.target, fit.sample

    def by_row(values: Vector) -> Vector:
        spread = np.full(table.row_count, np.nan)
        spread[sample.rows] = values
        return spread

    columns = list(table.columns)
    if not isinstance(target, Name):
        columns.append(number_column(label(target), by_row(sample.values(target))))
    added = [
        (phrase("fitted"), fit.find_fitted(progress)),
        (phrase("residual"), fit.find_residuals(progress)),
    ]
    # Only a least-squares fit has these.
    with suppress(Refusal):
        influence = find_influence(fit, progress)
        added += [
            (phrase("leverage"), influence.leverages),
            (phrase("Cook's distance"), influence.cooks_distances),
        ]
    columns += number_columns(translate, *((heading, by_row(values)) for heading, values in added))
    reasons = analysis.used_rows.reasons(np.arange(table.row_count))
    if reasons.messages:
        columns.append(remarks_column(translate, phrase("left out because"), reasons))
    guesses = guessed_rows(fit.design, table)
    guesses.codes[reasons.mask] = -1
    if guesses.mask.any():
        columns.append(remarks_column(translate, phrase("assumed"), guesses))
    return ResultTable(phrase("Data").render(translate), columns)


def predictions_table(new_rows: Table, predictions: Predictions, translate: Translate = str) -> ResultTable:
    columns = [*new_rows.columns, *number_columns(translate, *_estimates(predictions))]
    if predictions.original:
        for heading, values in _estimates(predictions.original):
            named = phrase("{heading}: {meaning}", heading=heading, meaning=predictions.original_label)
            columns += number_columns(translate, (named, values))
    columns += [
        remarks_column(translate, phrase("extrapolates because"), predictions.extrapolation),
        remarks_column(translate, phrase("not predicted because"), predictions.reasons),
    ]
    if predictions.guesses.messages:
        columns.append(remarks_column(translate, phrase("assumed"), predictions.guesses))
    columns += errors_column(translate, predictions.errors_name, new_rows.row_count)
    return ResultTable(phrase("Predictions").render(translate), columns)


def _estimates(estimates: Estimates) -> Iterator[tuple[Message, Vector]]:
    yield phrase("prediction"), estimates.value
    yield phrase("95% low"), estimates.low
    yield phrase("95% high"), estimates.high
    yield phrase("mean, 95% low"), estimates.mean_low
    yield phrase("mean, 95% high"), estimates.mean_high
