"""The command's readable output."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from model.base.figures import figure, p_figure, r_squared_figure
from model.base.messages import Message
from model.command.answer import Answer
from model.command.terminal import harmless, width
from model.export.equation import digits_needed, readable_equation
from model.export.outcome import Outcome
from model.features.spelling import label
from model.features.terms import Name
from model.fit import quantities as q
from model.fit.checks.checklist import Checklist, checks_for_output
from model.fit.convergence import describe_method
from model.fit.statistics import Statistics
from model.reading.description import describe_reading


def as_text(
    outcome: Outcome, written: Sequence[Path], always_checks: bool = False, answers: Sequence[Answer] = ()
) -> Iterator[str]:
    checklist = checks_for_output(outcome.analysis.statistics, outcome.analysis.settings, always_checks)
    analysis = outcome.analysis
    fit, table = analysis.require_fit(), analysis.table
    sections = [
        [
            f"{table.name}: {fit.sample.count:,} of {table.row_count:,} rows used",
            str(describe_reading(table)),
        ],
        [readable_equation(fit, max(6, digits_needed(fit)))],
        list(map(str, outcome.findings)),
        _coefficients(analysis.statistics),
        _term_tests(analysis.statistics),
        list(_figures(outcome)),
        list(_checks(checklist)) if checklist else [],
        *(answer.lines for answer in answers),
    ]
    yield "\n".join(_lines(lines) for lines in sections if lines)
    if outcome.predictions:
        from model.command.prediction_rows import text_rows

        yield "\n"
        yield from text_rows(outcome.predictions)
    notices = [line for notice in outcome.notices for line in _notice(notice)]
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


def _notice(notice: Message) -> list[str]:
    kind = "Warning" if notice.is_warning else "Note"
    return [f"{kind}: {notice}", *(f"  {detail}" for detail in notice.details)]


def _coefficients(statistics: Statistics) -> list[str]:
    fit = statistics.fit
    names = ["intercept", *(harmless(feature.label) for feature in fit.design.features)]
    tests = (q.STANDARD_ERROR, q.T_VALUE, q.P_VALUE) if statistics.covariance else ()
    columns = [(each.write, each.get(statistics)) for each in tests]
    theta = fit.theta
    rows = [
        (
            names[place],
            "dropped" if fit.dropped[place] else figure(theta[place], 10),
            *(write(values[place]) for write, values in columns),
        )
        for place in fit.listed
    ]
    headings = ("term", *(str(each.label) for each in (q.ESTIMATE, *tests)))
    return [*_aligned([headings, *rows]), *map(str, statistics.notes)]


def _term_tests(statistics: Statistics) -> list[str]:
    """Those that the table of θ does not show already."""
    rows = [
        (harmless(label(each.term)), str(each.test.degrees), figure(each.test.f), p_figure(each.test.p))
        for each in statistics.term_tests()
        if each.test.degrees and not each.is_that_of_theta
    ]
    return _aligned([("term test", "df", "F", "p"), *rows]) if rows else []


def _named(statistics: Statistics, *quantities: q.Quantity[float]) -> str:
    return "   ".join(f"{each.label} {each.write(each.get(statistics))}" for each in quantities)


def _figures(outcome: Outcome) -> Iterator[str]:
    analysis = outcome.analysis
    fit, statistics = analysis.require_fit(), analysis.statistics
    within = [q.WITHIN_R_SQUARED] if fit.design.spec.absorbed else []
    yield _named(statistics, q.r_squared_of(fit), q.ADJUSTED_R_SQUARED, *within)
    yield f"RMSE {figure(fit.rmse, 6)}   MAE {figure(statistics.mae(), 6)}   J {figure(fit.cost, 6)}"
    if statistics.covariance:
        overall = f"{statistics.overall.text}   " if statistics.overall.degrees else ""
        yield overall + _named(statistics, q.AIC, q.BIC)
    if descent := fit.descent:
        ending = f"{descent.status} at step {descent.iterations:,}"
        yield f"Gradient descent, α = {figure(descent.alpha)}: {ending}. {describe_method(descent)}."
    units = "" if isinstance(fit.design.target, Name) else f", in units of {label(fit.design.target)}"
    if validation := outcome.validation:
        yield f"Validated RMSE {figure(validation.rmse, 6)} ({validation.method}){units}"
    if test := outcome.test:
        yield (
            f"Test RMSE {figure(test.rmse, 6)}   J {figure(test.cost, 6)}"
            f"   R² {r_squared_figure(test.r_squared)} ({test.rows:,} rows of {test.name}){units}"
        )


def _checks(checklist: Checklist) -> Iterator[str]:
    if not checklist.failed:
        yield "Checks: none failed."
    for check in checklist.failed:
        remedies = "".join(f" Remedy: {offer.label}." for offer in check.verdict.offers[:1])
        yield f"Check: {check.verdict}{remedies}"
