"""The command's readable output."""

import unicodedata
from collections.abc import Iterator, Sequence

from model.analysis import Analysis
from model.command.outcome import Outcome
from model.export.equation import readable_equation
from model.figures import figure, p_figure, r_squared_figure
from model.prediction import Predictions
from model.table.description import describe_reading


def as_text(outcome: Outcome) -> str:
    analysis = outcome.analysis
    fit, table = analysis.require_fit(), analysis.table
    sections = [
        [
            f"{table.name}: {fit.sample.count:,} of {table.row_count:,} rows used",
            str(describe_reading(table)),
        ],
        [readable_equation(fit, digits=6)],
        _coefficients(analysis),
        list(_figures(outcome)),
        _predictions(outcome.predictions) if outcome.predictions else [],
        [f"{'Warning' if notice.is_warning else 'Note'}: {notice}" for notice in outcome.notices],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _width(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def _aligned(rows: Sequence[Sequence[str]], text_column: int) -> list[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def padded(place: int, cell: str) -> str:
        padding = " " * (widths[place] - _width(cell))
        return cell + padding if place == text_column else padding + cell

    return ["  ".join(padded(place, cell) for place, cell in enumerate(row)).rstrip() for row in rows]


def _coefficients(analysis: Analysis) -> list[str]:
    fit, statistics = analysis.require_fit(), analysis.statistics
    names = ["intercept", *(feature.label for feature in fit.design.features)]
    columns = zip(names, fit.theta, statistics.standard_errors, statistics.t, statistics.p, strict=True)
    rows = [
        (name, figure(theta, 10), figure(error, 6), figure(t), p_figure(p))
        for name, theta, error, t, p in columns
    ]
    return _aligned([("term", "θ", "std. error", "t", "p"), *rows[not analysis.settings.intercept :]], 0)


def _figures(outcome: Outcome) -> Iterator[str]:
    analysis = outcome.analysis
    fit, statistics = analysis.require_fit(), analysis.statistics
    yield (
        f"{'R²' if analysis.settings.intercept else 'Uncentred R²'} {r_squared_figure(statistics.r_squared)}"
        f"   adjusted {r_squared_figure(statistics.adjusted_r_squared)}"
        f"   RMSE {figure(fit.rmse, 6)}   J {figure(fit.cost, 6)}"
    )
    yield str(statistics.blank or "") or (
        f"F {figure(statistics.f)} on {statistics.model_degrees:,} and {statistics.residual_degrees:,} df, "
        f"p {p_figure(statistics.f_p)}   AIC {figure(statistics.aic, 6)}   BIC {figure(statistics.bic, 6)}"
    )
    if descent := fit.descent:
        yield f"Gradient descent, α = {figure(descent.alpha)}: {descent.status} at step {descent.iterations:,}"
    if validation := outcome.validation:
        yield f"Validated RMSE {figure(validation.rmse, 6)} ({validation.method})"


def _predictions(predictions: Predictions) -> list[str]:
    heads, columns = (
        ["prediction", "95% low", "95% high"],
        [predictions.value, predictions.low, predictions.high],
    )
    if original := predictions.original:
        heads, columns = (
            [*heads, "original", "low", "high"],
            [*columns, original.value, original.low, original.high],
        )

    def remark(row: int) -> str:
        extrapolation = predictions.extrapolation[row]
        return f"extrapolates: {extrapolation}" if extrapolation else str(predictions.reasons[row] or "")

    values = zip(*(column.tolist() for column in columns), strict=True)
    rows = [(str(row + 1), *(figure(v, 7) for v in cells), remark(row)) for row, cells in enumerate(values)]
    legend = [f"original: {predictions.original_label}"] if original else []
    return _aligned([("row", *heads, ""), *rows], len(heads) + 1) + legend
