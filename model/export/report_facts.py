"""What the report says, apart from how it looks."""

import math
from collections.abc import Iterator

import numpy as np

from model.analysis import Analysis
from model.base.figures import figure, p_figure, r_squared_figure
from model.base.messages import Message, phrase, some_rows
from model.export.equation import TERMS_SHOWN
from model.export.outcome import Outcome
from model.export.result_tables import r_squared_name
from model.features.scaling import Scaling
from model.features.spelling import label, level_text
from model.reading.description import describe_reading
from model.settings.settings import Solver
from model.settings.validation import Scheme
from model.solvers.descent.settings import DescentSettings
from model.table.amendments import Amendments
from model.table.column_notices import kind_name

REASONS_LISTED = 20
Fact = tuple[Message, Message | str]


def headlines(outcome: Outcome) -> list[tuple[Message, str]]:
    analysis, validation = outcome.analysis, outcome.validation
    return [
        (r_squared_name(analysis), r_squared_figure(analysis.statistics.r_squared)),
        (phrase("RMSE"), figure(analysis.require_fit().rmse)),
        *([(phrase("Validated RMSE"), figure(validation.rmse))] if validation else ()),
        (phrase("Rows used"), f"{analysis.sample.count:,}"),
    ]


def coefficients(analysis: Analysis, most: int) -> tuple[list[Message], list[list[Message | str]]]:
    fit, s = analysis.require_fit(), analysis.statistics
    headings = [phrase("term"), phrase("θ"), phrase("scaled θ")]
    if not s.blank:
        headings[2:] = [
            phrase("standard error"),
            phrase("t"),
            phrase("p"),
            phrase("95% low"),
            phrase("95% high"),
        ]
    names: list[Message | str] = [phrase("intercept"), *(f.label for f in fit.design.features[:most])]

    def details(j: int) -> list[str]:
        if s.blank:
            return [figure(fit.scaled_theta[j], 6)]
        error, low, high = map(figure, (s.standard_errors[j], s.low[j], s.high[j]))
        return [error, figure(s.t[j], 3), p_figure(s.p[j]), low, high]

    rows = [[name, figure(fit.theta[j], 6), *details(j)] for j, name in enumerate(names)]
    return headings, rows[not fit.problem.intercept :]


def statistics(outcome: Outcome) -> Iterator[Fact]:
    fit, s = outcome.analysis.require_fit(), outcome.analysis.statistics
    yield phrase("Cost J"), figure(fit.cost, 6)
    yield phrase("MAE"), figure(s.mae())
    if not math.isnan(s.adjusted_r_squared):
        yield phrase("Adjusted R²"), r_squared_figure(s.adjusted_r_squared)
    if not s.blank:
        yield phrase("Residual standard deviation"), figure(s.residual_deviation)
        yield phrase("AIC"), figure(s.aic, 6)
        yield phrase("BIC"), figure(s.bic, 6)
    if not math.isnan(s.f):
        yield (
            phrase("F test"),
            phrase(
                "F = {f} on {first:,} and {second:,} degrees of freedom, p {p}",
                f=figure(s.f),
                first=s.model_degrees,
                second=s.residual_degrees,
                p=p_figure(s.f_p) if s.f_p < 1e-4 else f"= {p_figure(s.f_p)}",
            ),
        )
    if validation := outcome.validation:
        yield phrase("Validated RMSE ({method})", method=validation.method), figure(validation.rmse)


def origin(analysis: Analysis) -> Iterator[Fact]:
    table = analysis.table
    if table.name:
        yield phrase("File"), table.name
    yield phrase("Read as"), describe_reading(table)
    used = phrase("{used:,} of {total:,}", used=analysis.sample.count, total=table.row_count)
    yield phrase("Rows used"), used
    # A row counts under its first reason only, so that the counts add up.
    counted = np.zeros(table.row_count, dtype=bool)
    for gap in analysis.used_rows.gaps[:REASONS_LISTED]:
        if len(rows := gap.rows[~counted[gap.rows]]):
            yield phrase("Left out"), phrase("{rows}: {reason}", rows=some_rows(rows), reason=gap.reason)
        counted[gap.rows] = True
    if others := table.row_count - analysis.sample.count - int(counted.sum()):
        yield phrase("Left out for other reasons"), f"{others:,}"
    yield from _amendments(analysis.settings.amendments)


def _amendments(amendments: Amendments) -> Iterator[Fact]:
    if edits := amendments.edits:
        yield phrase("Cells edited"), f"{len({(edit.column, edit.row) for edit in edits}):,}"
    if amendments.renamed:
        yield phrase("Columns renamed"), ", ".join(f"{old} → {new}" for old, new in amendments.renamed)
    for name, kind in dict(amendments.kinds).items():
        yield phrase("Type changed"), phrase("{name}: {kind}", name=name, kind=kind_name(kind))
    if amendments.missing:
        yield phrase("Treated as missing"), ", ".join(f"{name} = {text}" for name, text in amendments.missing)


def settings(outcome: Outcome) -> Iterator[Fact]:
    analysis = outcome.analysis
    chosen, design = analysis.settings, analysis.sample.design
    yield phrase("Target"), label(design.target)
    terms = [label(term) for term in design.terms[:TERMS_SHOWN]] + ["…"] * (len(design.terms) > TERMS_SHOWN)
    yield phrase("Features"), ", ".join(terms) or phrase("None")
    if design.baselines:
        baselines = (f"{name} = {level_text(level)}" for name, level in design.baselines.items())
        yield phrase("Baseline levels"), ", ".join(baselines)
    yield phrase("Intercept"), phrase("Yes") if chosen.spec.intercept else phrase("No")
    yield phrase("Feature scaling"), _scaling(chosen.scaling, chosen.spec.intercept)
    if chosen.penalty.ridge:
        yield phrase("Ridge penalty λ"), figure(chosen.penalty.ridge, 6)
    is_normal = chosen.solver is Solver.NORMAL
    yield phrase("Solver"), phrase("Normal equation") if is_normal else phrase("Gradient descent")
    if analysis.descent and analysis.descent_report:
        yield phrase("Learning rate α"), figure(analysis.descent.alpha, 6)
        yield phrase("Descent stops"), _stopping_rule(chosen.descent)
        yield phrase("Gradient descent"), analysis.descent_report
    if outcome.validation and chosen.validation.scheme in (Scheme.K_FOLD, Scheme.RANDOM_HOLD_OUT):
        yield phrase("Validation seed"), str(chosen.validation.seed)


def _scaling(scaling: Scaling, intercept: bool) -> Message | str:
    if scaling is Scaling.NONE:
        return phrase("None")
    centred = "(x − μ)" if scaling.centres and intercept else "x"
    return f"{centred} / {'s' if scaling is Scaling.STANDARD else '(max − min)'}"


def _stopping_rule(descent: DescentSettings) -> Message:
    if not descent.tolerance:
        return phrase("After {count:,} steps", count=descent.iterations)
    return phrase(
        "After {count:,} steps, or when a step lowers J by less than {amount}",
        count=descent.iterations,
        amount=figure(descent.tolerance) + ("" if descent.absolute else " × J"),
    )
