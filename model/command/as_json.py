"""The command's JSON output."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from model.base.arrays import Vector
from model.command.answer import Answer, json_number
from model.export.outcome import Outcome
from model.features.spelling import plain_name
from model.fit.checks.checklist import Checklist, checks_for_output
from model.fit.fit import Fit
from model.fit.quantities import COEFFICIENT_COLUMNS, figures_of
from model.fit.significance import FTest
from model.fit.statistics import Statistics
from model.solvers.descent.gradient_descent import Descent
from model.solvers.descent.settings import Optimiser


def as_json(
    outcome: Outcome, written: Sequence[Path], always_checks: bool = False, answers: Sequence[Answer] = ()
) -> Iterator[str]:
    checklist = checks_for_output(outcome.analysis.statistics, outcome.analysis.settings, always_checks)
    result = {**_result(outcome, checklist), "files_written": [str(path) for path in written]}
    result |= {answer.key: answer.json for answer in answers}
    text = json.dumps(result, ensure_ascii=False, allow_nan=False)
    yield text.removesuffix("}")
    if outcome.predictions:
        from model.command.prediction_rows import json_rows

        yield ', "predictions": ['
        yield from json_rows(outcome.predictions)
        yield "]"
    yield "}\n"


def _result(outcome: Outcome, checklist: Checklist | None) -> dict[str, Any]:
    analysis = outcome.analysis
    fit, statistics, penalty = analysis.require_fit(), analysis.statistics, analysis.settings.penalty
    result: dict[str, Any] = {
        "target": plain_name(fit.design.target),
        "rows_read": analysis.table.row_count,
        **{quantity.key: json_number(quantity.get(statistics)) for quantity in figures_of(fit)},
        "penalty": {"ridge": penalty.ridge, "lasso": penalty.lasso},
        "errors": _errors(statistics),
        "coefficients": _coefficients(statistics),
        "terms": [{"term": plain_name(each.term), **_test(each.test)} for each in statistics.term_tests()],
    }
    if checklist:
        result["checks"] = _checks(checklist)
    if fit.descent:
        result["descent"] = _descent(fit, fit.descent)
    if validation := outcome.validation:
        result["validation"] = {
            "method": str(validation.method),
            "rmse": json_number(validation.rmse),
            "rows_predicted": validation.score.predicted,
            "rows_unpredicted": validation.score.unpredicted,
        }
    if test := outcome.test:
        figures = {"rows": test.rows, "rmse": test.rmse, "cost": test.cost, "r_squared": test.r_squared}
        result["test"] = {key: json_number(value) for key, value in figures.items()}
    if outcome.findings:
        result["findings"] = list(map(str, outcome.findings))
    result["notices"] = [
        {"code": each.code, "text": str(each)}
        for notice in outcome.notices
        for each in (notice, *(detail for detail in notice.details if detail.code))
    ]
    return result


def _errors(statistics: Statistics) -> dict[str, Any] | None:
    if not (covariance := statistics.covariance):
        return None
    return {
        "kind": covariance.errors.errors_kind,
        "degrees_of_freedom": covariance.degrees,
        "text": " ".join(map(str, statistics.notes)),
    }


def _coefficients(statistics: Statistics) -> list[dict[str, object]]:
    fit = statistics.fit
    names = ["intercept", *(plain_name(feature.expression) for feature in fit.design.features)]
    columns: dict[str, Iterable[object]] = {"term": [names[place] for place in fit.listed]}
    columns |= {each.key: _numbers(each.get(statistics)[fit.listed]) for each in COEFFICIENT_COLUMNS}
    if fit.problem.penalty.lasso:
        columns["dropped"] = fit.dropped[fit.listed].tolist()
    return _records(columns)


def _test(test: FTest) -> dict[str, Any]:
    return {"degrees_of_freedom": test.degrees or None, "f": json_number(test.f), "p": json_number(test.p)}


def _checks(checklist: Checklist) -> dict[str, Any]:
    spread, repeats = checklist.breusch_pagan, checklist.lack_of_fit
    return {
        "breusch_pagan": spread
        and {"statistic": spread.statistic, "degrees_of_freedom": spread.degrees, "p": spread.p},
        "durbin_watson": {"statistic": checklist.durbin_watson},
        "lack_of_fit": repeats and _test(repeats.test),
        "verdicts": [
            {"check": check.key, "status": check.status.name.lower(), "text": str(check.verdict)}
            for check in checklist.checks
        ],
    }


def _descent(fit: Fit, descent: Descent) -> dict[str, Any]:
    has_momentum = descent.settings.optimiser is Optimiser.MOMENTUM
    return {
        "status": descent.status,
        "iterations": descent.iterations,
        "alpha": descent.alpha,
        "optimiser": descent.settings.optimiser,
        "batch_size": descent.batch_size,
        **({"momentum": descent.settings.momentum} if has_momentum else {}),
        "initial_cost": json_number(descent.costs[0]),
        "theta": _numbers(fit.scaled_theta[fit.listed]),
    }


def _numbers(values: Vector) -> list[float | None]:
    boxed = values.astype(object)
    boxed[~np.isfinite(values)] = None
    return list(boxed)


def _records(columns: Mapping[str, Iterable[object]]) -> list[dict[str, object]]:
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
