"""The middle of the working: the cost, its gradient, and a step of descent."""

from collections.abc import Sequence

import numpy as np

from gui.base.translation import tr
from gui.panes.working.first_rows import DATA_DIGITS, solver_rows
from gui.panes.working.typesetting import (
    SUM,
    equations,
    factor,
    formula,
    fraction,
    number,
    prose,
    result,
    symbol,
    total,
    unbroken,
)
from gui.panes.working.updates import UPDATES, Lines, shrinking
from model.base.arrays import Vector
from model.solvers.descent.settings import Optimiser
from model.views.working import WorkedCost, WorkedRows, WorkedStep, Working

# Of a sum that is cut short anyway.
TERMS_SHOWN = 2
_M, _J, _LAMBDA = (symbol(letter) for letter in "mJλ")
_THETA, _G = (symbol(letter, "<i>j</i>") for letter in "θg")
_ERROR = f"(<i>h</i>({symbol('x', row='<i>i</i>')}) − {symbol('y', row='<i>i</i>')})"


def cost_section(working: Working) -> list[str]:
    terms = [
        symbol("θ", each.number) + (symbol("x", each.number) if each.number else "")
        for each in working.columns
    ]
    cost, sentences = [fraction("1", f"2{_M}"), SUM, f"{_weighted(working, _ERROR)}²"], []
    if ridge := working.penalty.ridge:
        cost += ["+", fraction(_LAMBDA, f"2{_M}"), SUM, f"{_THETA}²"]
        sentences.append(
            tr("The ridge penalty, with λ = {ridge}, is on every θ but θ₀.", ridge=number(ridge))
        )
    if lasso := working.penalty.lasso:
        cost += ["+", fraction(symbol("λ", 1), _M), SUM, f"|{_THETA}|"]
        sentences.append(
            tr("The lasso penalty, with λ₁ = {lasso}, is on every θ but θ₀.", lasso=number(lasso))
        )
    if working.start.theta.any():
        start = ", ".join(number(each) for each in working.start.theta[: len(working.columns)])
        sentences.append(
            tr(
                "Descent starts from θ = ({theta}).",
                theta=f"{start}, …" if working.has_more_columns else start,
            )
        )
    else:
        sentences.append(tr("Descent starts from θ = 0, where h(x) = 0 in every row."))
    return [
        formula(f"<i>h</i>(<i>x</i>) = {total(terms, working.has_more_columns)}"),
        formula(f"{_J}(<i>θ</i>) =", *cost),
        prose(*sentences),
        equations(_cost_lines(working, working.start)),
    ]


def step_section(working: Working, step: WorkedStep) -> list[str]:
    """The formulas are given only with the first step on the page."""
    formulas, lines, moved, rates = UPDATES[working.settings.optimiser](working, step)
    is_first, parts = step is working.steps[0], []
    if step.rows is not working.rows:
        parts += [prose(tr("This step reads b = {count:,} of the rows.", count=step.rows.count))]
        parts += [solver_rows(working, step.rows)]
    if is_first:
        parts.append(_gradient_formula(working, step))
    parts.append(equations(_gradient_lines(working, step)))
    if is_first:
        parts += [
            prose(tr("Every θ moves at once, with α = {alpha}.", alpha=number(working.alpha))),
            *formulas,
        ]
    parts.append(equations(lines))
    if working.penalty.lasso:
        parts += shrinking(working, step, moved, rates)
    if more := working.theta_count - len(working.columns):
        parts.append(prose(tr("The same goes for {count:,} more θ.", count=more)))
    return [*parts, equations(_cost_lines(working, step.cost)), prose(_verdict(working, step))]


def _weighted(working: Working, term: str) -> str:
    return term if working.rows.weights is None else f"{symbol('w', row='<i>i</i>')} {term}"


def _over_rows(rows: WorkedRows, terms: Sequence[str]) -> str:
    if rows.weights is not None:
        terms = [f"{number(weight)} × {term}" for weight, term in zip(rows.weights, terms, strict=True)]
    return f"({total(terms[:TERMS_SHOWN] if rows.has_more else terms, rows.has_more)})"


def _errors(rows: WorkedRows, theta: Vector) -> list[str]:
    with np.errstate(over="ignore", invalid="ignore"):
        predictions = rows.x @ theta
    return [f"({number(h)} − {factor(y, DATA_DIGITS)})" for h, y in zip(predictions, rows.y, strict=True)]


def _cost_lines(working: Working, cost: WorkedCost) -> Lines:
    rows, twice, penalty, lines = working.rows, f"{2 * working.m:,}", "", []
    if cost.theta.any():
        shown = slice(len(working.columns))
        pairs = zip(cost.theta[shown], rows.x[0, shown], strict=True)
        products = total([f"{factor(theta)} × {factor(x)}" for theta, x in pairs], working.has_more_columns)
        with np.errstate(over="ignore", invalid="ignore"):
            lines.append(
                (f"<i>h</i>({symbol('x', row=1)})", f"{products} =&nbsp;{number(rows.x[0] @ cost.theta)}")
            )
        if ridge := working.penalty.ridge:
            penalty += " " + unbroken(f"+ {number(ridge)} × {number(cost.squared_thetas, 6)} / {twice}")
        if lasso := working.penalty.lasso:
            penalty += " " + unbroken(
                f"+ {number(lasso)} × {number(cost.absolute_thetas, 6)} / {working.m:,}"
            )
    squares = _over_rows(rows, [f"{error}²" for error in _errors(rows, cost.theta)])
    return [
        *lines,
        (_J, f"{squares}&nbsp;/&nbsp;(2&nbsp;×&nbsp;{working.m:,}){penalty}"),
        ("", f"{number(cost.squared_errors, 6)} / {twice}{penalty} = {result(cost.cost, 6)}"),
    ]


def _gradient_formula(working: Working, step: WorkedStep) -> str:
    is_batch = step.rows is not working.rows
    parts = (
        [f"{_G} ="]
        if is_batch or working.penalty.lasso
        else [f"{_G} =", fraction(f"∂{_J}", f"∂{_THETA}"), "="]
    )
    product = f"{_weighted(working, _ERROR)} {symbol('x', '<i>j</i>', '<i>i</i>')}"
    parts += [fraction("1", symbol("b") if is_batch else _M), SUM, product]
    if working.penalty.ridge:
        parts += ["+", fraction(_LAMBDA, _M), _THETA]
    return formula(*parts)


def _gradient_lines(working: Working, step: WorkedStep) -> Lines:
    rows, theta, lines = step.rows, step.before[0], []
    errors = _errors(rows, theta)
    for at, each in enumerate(working.columns):
        products = [f"{error} × {factor(x)}" for error, x in zip(errors, rows.x[:, at], strict=True)]
        mean = f"{_over_rows(rows, products)}&nbsp;/&nbsp;{rows.count:,}"
        if working.penalty.ridge and each.number and theta[at]:
            mean += " " + unbroken(f"+ {number(working.penalty.ridge)} × {factor(theta[at])} / {working.m:,}")
        lines.append((symbol("g", each.number), f"{mean} =&nbsp;{result(step.gradient[at])}"))
    return lines


def _verdict(working: Working, step: WorkedStep) -> str:
    before = number(step.cost_before, 6)
    # Near a perfect fit J is only rounding, which rises and falls by any share.
    if step.cost.cost <= step.cost_before * (1 + 1e-9) + 1e-24 * working.start.cost:
        return tr("Before this step, J was {before}.", before=before)
    if step.rows is not working.rows:
        return tr(
            "J on all the rows rose from {before}: a step can suit its own rows and not the rest.",
            before=before,
        )
    if working.settings.optimiser is Optimiser.PLAIN:
        return tr("J rose from {before}, so this α is too large.", before=before)
    return tr("J rose from {before}: the step went past the floor of the valley.", before=before)
