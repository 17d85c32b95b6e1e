"""The command's JSON output."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from model.base.arrays import Vector
from model.export.outcome import Outcome
from model.features.spelling import plain_name


def as_json(outcome: Outcome, written: Sequence[Path]) -> Iterator[str]:
    result = {**_result(outcome), "files_written": [str(path) for path in written]}
    text = json.dumps(result, ensure_ascii=False, allow_nan=False)
    yield text.removesuffix("}")
    if outcome.predictions:
        from model.command.prediction_rows import json_rows

        yield ', "predictions": ['
        yield from json_rows(outcome.predictions)
        yield "]"
    yield "}\n"


def _result(outcome: Outcome) -> dict[str, Any]:
    analysis = outcome.analysis
    fit, statistics, settings = analysis.require_fit(), analysis.statistics, analysis.settings
    shown = slice(0 if settings.spec.intercept else 1, None)
    names = ["intercept", *(plain_name(feature.expression) for feature in fit.design.features)]
    columns = {
        "estimate": fit.theta,
        "standard_error": statistics.standard_errors,
        "t": statistics.t,
        "p": statistics.p,
        "low": statistics.low,
        "high": statistics.high,
        "scaled": fit.scaled_theta,
        "standardised": statistics.standardised,
        "vif": statistics.vif,
    }
    figures = {
        "cost": fit.cost,
        "r_squared": statistics.r_squared,
        "adjusted_r_squared": statistics.adjusted_r_squared,
        "rmse": fit.rmse,
        "mae": statistics.mae(),
        "residual_standard_deviation": statistics.residual_deviation,
        "residual_sum_of_squares": fit.residual_sum,
        "total_sum_of_squares": statistics.total_sum,
        "f": statistics.f,
        "f_p": statistics.f_p,
        "aic": statistics.aic,
        "bic": statistics.bic,
    }
    result: dict[str, Any] = {
        "target": plain_name(fit.design.target),
        "rows_read": analysis.table.row_count,
        "rows_used": fit.sample.count,
        "rank": fit.rank,
        "residual_degrees_of_freedom": statistics.residual_degrees,
        **{name: _number(value) for name, value in figures.items()},
        "coefficients": _records(
            {"term": names[shown], **{name: _numbers(values[shown]) for name, values in columns.items()}}
        ),
    }
    if fit.descent:
        result["descent"] = {
            "status": fit.descent.status,
            "iterations": fit.descent.iterations,
            "alpha": fit.descent.alpha,
            "initial_cost": _number(fit.descent.costs[0]),
            "theta": _numbers(fit.scaled_theta[shown]),
        }
    if validation := outcome.validation:
        result["validation"] = {
            "method": str(validation.method),
            "rmse": _number(validation.rmse),
            "rows_predicted": validation.score.predicted,
            "rows_unpredicted": validation.score.unpredicted,
        }
    result["notices"] = [{"code": notice.code, "text": str(notice)} for notice in outcome.notices]
    return result


def _number(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None


def _numbers(values: Vector) -> list[float | None]:
    boxed = values.astype(object)
    boxed[~np.isfinite(values)] = None
    return list(boxed)


def _records(columns: Mapping[str, Iterable[object]]) -> list[dict[str, object]]:
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
