"""The tables of results."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Vector
from model.base.messages import Message, Refusal, phrase, refusal
from model.base.progress import Progress, unwatched
from model.base.row_remarks import Remarks
from model.export.model_tables import models_table
from model.export.outcome import Outcome, Part
from model.features.replay import guessed_rows
from model.features.spelling import label, level_text
from model.features.terms import Name
from model.fit import quantities
from model.fit.checks.check import Status
from model.fit.checks.checklist import run_checks
from model.fit.influence import find_influence
from model.fit.prediction import Estimates, Predictions
from model.table.result_table import ResultTable, Translate, mixed_column, number_column, text_column
from model.table.table import Column, Table


def result_tables(
    outcome: Outcome, parts: Sequence[Part], translate: Translate = str, progress: Progress = unwatched
) -> list[ResultTable]:
    """Of several tables, those that this model does not have are left out. A single one is refused."""
    if len(parts) > 1:
        parts = [part for part in parts if outcome.has(part)]
    return [make_shown_table(outcome, part, translate, progress) for part in parts]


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
        case Part.TERMS:
            return _terms_table(analysis, translate, progress)
        case Part.CHECKS:
            return _checks_table(analysis, translate, progress)
        case Part.LEVELS:
            return _levels_table(analysis, translate)
        case Part.MODELS:
            return models_table(outcome.model_table(progress), translate)
    assert outcome.new_rows and outcome.predictions
    return predictions_table(outcome.new_rows, outcome.predictions, translate)


def status_name(status: Status) -> Message:
    return {
        Status.PASSED: phrase("Passed"),
        Status.FAILED: phrase("Warning"),
        Status.HANDLED: phrase("Allowed for"),
        Status.NOT_APPLICABLE: phrase("Not checked"),
    }[status]


def _numbers(translate: Translate, *columns: tuple[Message, np.ndarray | Sequence[float]]) -> list[Column]:
    return [number_column(heading.render(translate), values) for heading, values in columns]


def _texts(translate: Translate, heading: Message, texts: Sequence[Message | str]) -> Column:
    rendered = [text if isinstance(text, str) else text.render(translate) for text in texts]
    return text_column(heading.render(translate), rendered)


def _remarks(translate: Translate, heading: Message, remarks: Remarks) -> Column:
    texts = [message.render(translate) for message in remarks.messages]
    return text_column(heading.render(translate), texts, remarks.codes)


def _errors_column(translate: Translate, name: Message | None, rows: int) -> list[Column]:
    """A table that travels alone must itself say that its errors are not the usual ones."""
    heading = phrase("kind of errors").render(translate)
    return [text_column(heading, [name.render(translate)], np.zeros(rows))] if name else []


def _unusual_errors(analysis: Analysis) -> Message | None:
    covariance = analysis.statistics.covariance
    return covariance.name if covariance and covariance.meat else None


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
        _texts(translate, phrase("term"), names),
        *_numbers(translate, *((heading, values[listed]) for heading, values in numbers)),
        *_errors_column(translate, _unusual_errors(analysis), len(listed)),
    ]
    if fit.dropped.any() or statistics.withheld:
        notes = [
            phrase("dropped") if dropped else statistics.withheld or "" for dropped in fit.dropped[listed]
        ]
        columns.append(_texts(translate, phrase("note"), notes))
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
        _texts(translate, phrase("statistic"), [name for name, _ in rows]),
        mixed_column(phrase("value").render(translate), [value for _, value in rows]),
    ]
    return ResultTable(phrase("Statistics").render(translate), columns)


def _terms_table(analysis: Analysis, translate: Translate, progress: Progress) -> ResultTable:
    if blank := analysis.statistics.blank:
        raise Refusal(blank)
    found = analysis.statistics.term_tests(progress)
    numbers = _numbers(
        translate,
        (phrase("degrees of freedom"), [each.test.degrees for each in found]),
        (quantities.RESIDUAL_DEGREES.label, [each.test.residual_degrees for each in found]),
        (quantities.F.label, [each.test.f for each in found]),
        (quantities.P_VALUE.label, [each.test.p for each in found]),
    )
    terms = _texts(translate, phrase("term"), [label(each.term) for each in found])
    errors = _errors_column(translate, _unusual_errors(analysis), len(found))
    return ResultTable(phrase("Term tests").render(translate), [terms, *numbers, *errors])


def _checks_table(analysis: Analysis, translate: Translate, progress: Progress) -> ResultTable:
    checks = run_checks(analysis.statistics, analysis.settings, progress).checks
    columns = [
        _texts(translate, phrase("check"), [check.title for check in checks]),
        _texts(translate, phrase("result"), [status_name(check.status) for check in checks]),
        _texts(translate, phrase("finding"), [check.verdict for check in checks]),
    ]
    return ResultTable(phrase("Checks").render(translate), columns)


def _levels_table(analysis: Analysis, translate: Translate) -> ResultTable:
    """With the listed θ these give every prediction, so the first category's include the intercept."""
    fit = analysis.require_fit()
    if not (effects := fit.level_effects):
        raise refusal("nothing_absorbed", "The model absorbs no category, so there are no levels to list.")
    first, *others = effects.values()
    levels = [(name, level) for name in effects for level in fit.design.levels[name]]
    columns = [
        _texts(translate, phrase("category"), [name for name, _ in levels]),
        _texts(translate, phrase("level"), [level_text(level) for _, level in levels]),
        *_numbers(translate, (quantities.ESTIMATE.label, np.concatenate([first + fit.theta[0], *others]))),
    ]
    return ResultTable(phrase("Absorbed levels").render(translate), columns)


def costs_table(analysis: Analysis, translate: Translate = str) -> ResultTable:
    assert analysis.descent
    costs = analysis.descent.costs
    columns = _numbers(translate, (phrase("iteration"), np.arange(len(costs))), (phrase("cost J"), costs))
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
    columns += _numbers(translate, *((heading, by_row(values)) for heading, values in added))
    reasons = analysis.used_rows.reasons(np.arange(table.row_count))
    if reasons.messages:
        columns.append(_remarks(translate, phrase("left out because"), reasons))
    guesses = guessed_rows(fit.design, table)
    guesses.codes[reasons.mask] = -1
    if guesses.mask.any():
        columns.append(_remarks(translate, phrase("assumed"), guesses))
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
    if predictions.guesses.messages:
        columns.append(_remarks(translate, phrase("assumed"), predictions.guesses))
    columns += _errors_column(translate, predictions.errors_name, new_rows.row_count)
    return ResultTable(phrase("Predictions").render(translate), columns)


def _estimates(estimates: Estimates) -> Iterator[tuple[Message, Vector]]:
    yield phrase("prediction"), estimates.value
    yield phrase("95% low"), estimates.low
    yield phrase("95% high"), estimates.high
    yield phrase("mean, 95% low"), estimates.mean_low
    yield phrase("mean, 95% high"), estimates.mean_high
