"""The command's readable output."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from model.analysis import Analysis
from model.base.figures import figure, p_figure, r_squared_figure
from model.command.terminal import harmless, width
from model.export.equation import digits_needed, readable_equation
from model.export.outcome import Outcome
from model.reading.description import describe_reading


def as_text(outcome: Outcome, written: Sequence[Path]) -> Iterator[str]:
    analysis = outcome.analysis
    fit, table = analysis.require_fit(), analysis.table
    sections = [
        [
            f"{table.name}: {fit.sample.count:,} of {table.row_count:,} rows used",
            str(describe_reading(table)),
        ],
        [readable_equation(fit, max(6, digits_needed(fit)))],
        _coefficients(analysis),
        list(_figures(outcome)),
    ]
    yield "\n".join(map(_lines, sections))
    if outcome.predictions:
        from model.command.prediction_rows import text_rows

        yield "\n"
        yield from text_rows(outcome.predictions)
    notices = [f"{'Warning' if notice.is_warning else 'Note'}: {notice}" for notice in outcome.notices]
    yield from ("\n" + _lines(lines) for lines in (notices, [f"Wrote {path}" for path in written]) if lines)


def _lines(lines: Sequence[str]) -> str:
    return "".join(harmless(line) + "\n" for line in lines)


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """A name on the left, then numbers."""
    first, *others = (max(map(width, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([name + " " * (first - width(name)), *map(str.rjust, numbers, others)])
        for name, *numbers in rows
    ]


def _coefficients(analysis: Analysis) -> list[str]:
    fit, statistics = analysis.require_fit(), analysis.statistics
    names = ["intercept", *(harmless(feature.label) for feature in fit.design.features)]
    columns = zip(names, fit.theta, statistics.standard_errors, statistics.t, statistics.p, strict=True)
    rows = [
        (name, figure(theta, 10), figure(error, 6), figure(t), p_figure(p))
        for name, theta, error, t, p in columns
    ]
    return _aligned([("term", "θ", "std. error", "t", "p"), *rows[not analysis.settings.spec.intercept :]])


def _figures(outcome: Outcome) -> Iterator[str]:
    analysis = outcome.analysis
    fit, statistics = analysis.require_fit(), analysis.statistics
    name = "R²" if analysis.settings.spec.intercept else "Uncentred R²"
    yield (
        f"{name} {r_squared_figure(statistics.r_squared)}"
        f"   adjusted {r_squared_figure(statistics.adjusted_r_squared)}"
        f"   RMSE {figure(fit.rmse, 6)}   MAE {figure(statistics.mae(), 6)}   J {figure(fit.cost, 6)}"
    )
    yield str(statistics.blank or "") or (
        f"F {figure(statistics.f)} on {statistics.model_degrees:,} and {statistics.residual_degrees:,} df, "
        f"p {p_figure(statistics.f_p)}   AIC {figure(statistics.aic, 6)}   BIC {figure(statistics.bic, 6)}"
    )
    if descent := fit.descent:
        ending = f"{descent.status} at step {descent.iterations:,}"
        yield f"Gradient descent, α = {figure(descent.alpha)}: {ending}"
    if validation := outcome.validation:
        yield f"Validated RMSE {figure(validation.rmse, 6)} ({validation.method})"
