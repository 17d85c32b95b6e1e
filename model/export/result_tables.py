"""The tables of results."""

from collections.abc import Iterator

import numpy as np

from model.analysis import Analysis
from model.base.messages import Message, phrase
from model.base.progress import Progress, unwatched
from model.base.row_remarks import Remarks
from model.export.outcome import Outcome, Part
from model.features.spelling import label
from model.features.terms import Name
from model.fit.prediction import Estimates, Predictions
from model.table.result_table import ResultTable, Translate, number_column, text_column
from model.table.table import Column, Table


def make_shown_table(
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
    assert outcome.new_rows and outcome.predictions
    return predictions_table(outcome.new_rows, outcome.predictions, translate)


def _numbers(translate: Translate, *columns: tuple[Message, np.ndarray]) -> list[Column]:
    return [number_column(heading.render(translate), values) for heading, values in columns]


def _remarks(translate: Translate, heading: Message, remarks: Remarks) -> Column:
    texts = [message.render(translate) for message in remarks.messages]
    return text_column(heading.render(translate), texts, remarks.codes)


def coefficients_table(analysis: Analysis, translate: Translate = str) -> ResultTable:
    fit, statistics = analysis.require_fit(), analysis.statistics
    shown, scales = slice(0 if fit.problem.intercept else 1, None), fit.problem.scales
    names = [phrase("intercept").render(translate), *(feature.label for feature in fit.design.features)]
    columns = (
        (phrase("θ"), fit.theta),
        (phrase("standard error"), statistics.standard_errors),
        (phrase("t"), statistics.t),
        (phrase("p"), statistics.p),
        (phrase("95% low"), statistics.low),
        (phrase("95% high"), statistics.high),
        (phrase("standardised"), statistics.standardised),
        (phrase("VIF"), statistics.vif),
        (phrase("scaled θ"), fit.scaled_theta),
        (phrase("centre μ"), np.r_[np.nan, scales.centre]),
        (phrase("divisor s"), np.r_[np.nan, scales.divisor]),
    )
    terms = text_column(phrase("term").render(translate), names[shown])
    numbers = _numbers(translate, *((heading, values[shown]) for heading, values in columns))
    return ResultTable(phrase("Coefficients").render(translate), [terms, *numbers])


def r_squared_name(analysis: Analysis) -> Message:
    return phrase("R²") if analysis.settings.spec.intercept else phrase("Uncentred R²")


def _statistics_table(outcome: Outcome, translate: Translate, progress: Progress) -> ResultTable:
    fit, statistics = outcome.analysis.require_fit(), outcome.analysis.statistics
    rows = [
        (phrase("Rows used"), fit.sample.count),
        (phrase("Rank"), fit.rank),
        (r_squared_name(outcome.analysis), statistics.r_squared),
        (phrase("Adjusted R²"), statistics.adjusted_r_squared),
        (phrase("Cost J"), fit.cost),
        (phrase("RMSE"), fit.rmse),
        (phrase("MAE"), statistics.mae(progress)),
        (phrase("Residual standard deviation"), statistics.residual_deviation),
        (phrase("Residual degrees of freedom"), statistics.residual_degrees),
        (phrase("F"), statistics.f),
        (phrase("p of F"), statistics.f_p),
        (phrase("AIC"), statistics.aic),
        (phrase("BIC"), statistics.bic),
    ]
    if validation := outcome.validation:
        rows.append((phrase("Validated RMSE ({method})", method=validation.method), validation.rmse))
    names = text_column(phrase("statistic").render(translate), [name.render(translate) for name, _ in rows])
    values = _numbers(translate, (phrase("value"), np.array([value for _, value in rows])))
    return ResultTable(phrase("Statistics").render(translate), [names, *values])


def costs_table(analysis: Analysis, translate: Translate = str) -> ResultTable:
    assert analysis.descent
    costs = analysis.descent.costs
    columns = _numbers(translate, (phrase("iteration"), np.arange(len(costs))), (phrase("cost J"), costs))
    return ResultTable(phrase("Cost history").render(translate), columns)


def _data_table(analysis: Analysis, translate: Translate, progress: Progress) -> ResultTable:
    """The table's own columns come first, where the spreadsheet formula looks for them."""
    fit, table = analysis.require_fit(), analysis.table
    target, sample = fit.design.target, fit.sample

    def by_row(values: np.ndarray) -> np.ndarray:
        spread = np.full(table.row_count, np.nan)
        spread[sample.rows] = values
        return spread

    columns = list(table.columns)
    if not isinstance(target, Name):
        columns.append(number_column(label(target), by_row(sample.values(target))))
    columns += _numbers(
        translate,
        (phrase("fitted"), by_row(fit.find_fitted(progress))),
        (phrase("residual"), by_row(fit.find_residuals(progress))),
    )
    reasons = analysis.used_rows.reasons(np.arange(table.row_count))
    if reasons.messages:
        columns.append(_remarks(translate, phrase("left out because"), reasons))
    return ResultTable(phrase("Data").render(translate), columns)


def predictions_table(new_rows: Table, predictions: Predictions, translate: Translate = str) -> ResultTable:
    columns = [*new_rows.columns, *_numbers(translate, *_estimates(predictions))]
    if predictions.original:
        for heading, values in _estimates(predictions.original):
            named = phrase("{heading}: {meaning}", heading=heading, meaning=predictions.original_label)
            columns += _numbers(translate, (named, values))
    columns += [
        _remarks(translate, phrase("extrapolates because"), predictions.extrapolation),
        _remarks(translate, phrase("not predicted because"), predictions.reasons),
    ]
    return ResultTable(phrase("Predictions").render(translate), columns)


def _estimates(estimates: Estimates) -> Iterator[tuple[Message, np.ndarray]]:
    yield phrase("prediction"), estimates.value
    yield phrase("95% low"), estimates.low
    yield phrase("95% high"), estimates.high
    yield phrase("mean, 95% low"), estimates.mean_low
    yield phrase("mean, 95% high"), estimates.mean_high
