"""Each optimiser's update of θ, in symbols and in numbers."""

from collections.abc import Sequence

import numpy as np

from gui.base.translation import tr
from gui.panes.working.typesetting import (
    APART,
    equations,
    factor,
    formula,
    fraction,
    number,
    prose,
    result,
    symbol,
)
from model.base.arrays import Vector
from model.solvers.descent.settings import Optimiser
from model.solvers.descent.steps import adam_step, bias_corrected, momentum_step, plain_step
from model.views.working import WorkedStep, Working

_ALPHA = symbol("α")
_THETA, _G, _V = (symbol(letter, "<i>j</i>") for letter in "θgv")

Lines = list[tuple[str, str]]
# A step's formulas, its lines of numbers, θ before the lasso shrinks it, and each θ's rate.
Update = tuple[list[str], Lines, Vector, Vector]


def _lines(working: Working, letter: str, sums: Sequence[str], results: Vector) -> Lines:
    """One line for each θ on show."""
    rows = zip(working.columns, sums, results, strict=False)
    return [(symbol(letter, each.number), f"{text} =&nbsp;{result(value)}") for each, text, value in rows]


def _shown(working: Working, *vectors: Vector) -> list[tuple[str, ...]]:
    return [tuple(factor(vector[at]) for vector in vectors) for at in range(len(working.columns))]


@np.errstate(over="ignore", invalid="ignore")
def _plain(working: Working, step: WorkedStep) -> Update:
    alpha, theta = working.alpha, step.before[0]
    moved = plain_step(theta, step.gradient, alpha)
    sums = [f"{old} − {number(alpha)} × {g}" for old, g in _shown(working, theta, step.gradient)]
    rule = formula(f"{_THETA} ← {_THETA} − {_ALPHA} {_G}")
    return [rule], _lines(working, "θ", sums, moved), moved, np.full(len(theta), alpha)


@np.errstate(over="ignore", invalid="ignore")
def _momentum(working: Working, step: WorkedStep) -> Update:
    alpha, beta, (theta, before) = working.alpha, working.settings.momentum, step.before
    moved, velocity = momentum_step(theta, before, step.gradient, alpha, beta)
    pushes = [f"{number(beta)} × {old} + {g}" for old, g in _shown(working, before, step.gradient)]
    sums = [f"{old} − {number(alpha)} × {v}" for old, v in _shown(working, theta, velocity)]
    rule = formula(f"{_V} ← <i>β</i> {_V} + {_G}{APART}{_THETA} ← {_THETA} − {_ALPHA} {_V}")
    lines = _lines(working, "v", pushes, velocity) + _lines(working, "θ", sums, moved)
    return [rule], lines, moved, np.full(len(theta), alpha)


@np.errstate(over="ignore", invalid="ignore")
def _adam(working: Working, step: WorkedStep) -> Update:
    (theta, old_mean, old_square), (_, mean, square) = step.before, step.after
    mean_hat, square_hat = bias_corrected(mean, square, step.number)
    moved, rates = adam_step(theta, mean_hat, square_hat, working.alpha)
    m, m_hat, v_hat = (symbol(letter, "<i>j</i>") for letter in ("m", "m̂", "v̂"))
    rules = [
        formula(f"{m} ← 0.9 {m} + 0.1 {_G}{APART}{m_hat} =", fraction(m, "1 − 0.9<sup><i>t</i></sup>")),
        formula(
            f"{_V} ← 0.999 {_V} + 0.001 {_G}²{APART}{v_hat} =", fraction(_V, "1 − 0.999<sup><i>t</i></sup>")
        ),
        formula(f"{_THETA} ← {_THETA} − {_ALPHA}", fraction(m_hat, f"√{v_hat} + 10<sup>−8</sup>")),
    ]
    means = [f"0.9 × {old} + 0.1 × {g}" for old, g in _shown(working, old_mean, step.gradient)]
    squares = [f"0.999 × {old} + 0.001 × {g}²" for old, g in _shown(working, old_square, step.gradient)]
    lines = _lines(working, "m", means, mean) + _lines(working, "v", squares, square)
    for letter, beta, plain, corrected in (("m̂", 0.9, mean, mean_hat), ("v̂", 0.999, square, square_hat)):
        sums = [f"{each} / (1 − {beta}<sup>{step.number}</sup>)" for (each,) in _shown(working, plain)]
        lines += _lines(working, letter, sums, corrected)
    sums = [
        f"{old} − {number(working.alpha)} × {above} / (√{below} + 10<sup>−8</sup>)"
        for old, above, below in _shown(working, theta, mean_hat, square_hat)
    ]
    return rules, lines + _lines(working, "θ", sums, moved), moved, rates


def shrinking(working: Working, step: WorkedStep, moved: Vector, rates: Vector) -> list[str]:
    sentences = [
        tr("Then the lasso moves each θ but θ₀ towards 0 by its rate times λ₁/m, and stops it at 0.")
    ]
    if working.settings.optimiser is Optimiser.MOMENTUM:
        sentences.append(tr("v becomes the move really made, divided by −α."))
    lines = []
    for at, each in enumerate(working.columns):
        if each.number:
            amount = f"{number(rates[at])} × {number(working.penalty.lasso)} / {working.m:,}"
            size = f"max({number(abs(moved[at]))} − {amount}, 0)"
            shrunk = f"{'−' if moved[at] < 0 else ''}{size} =&nbsp;{result(step.after[0][at])}"
            lines.append((symbol("θ", each.number), shrunk))
    return [prose(*sentences), equations(lines)]


UPDATES = {Optimiser.PLAIN: _plain, Optimiser.MOMENTUM: _momentum, Optimiser.ADAM: _adam}
