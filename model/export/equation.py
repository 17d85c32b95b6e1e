"""The fitted equation, written out."""

import math
import re
from collections.abc import Callable, Sequence

import numpy as np

from model.base.arrays import Indices, Vector
from model.base.figures import linear_text
from model.export.latex import latex_factor, latex_number, latex_term
from model.export.latex_text import latex_text
from model.features.spelling import factor_label, formula, formula_factor, label, number_text, quoted
from model.features.terms import Term
from model.fit.fit import Fit

TERMS_SHOWN = 40
ALL_DIGITS = 17


def readable_equation(fit: Fit, digits: int = 4, most_terms: int = TERMS_SHOWN) -> str:
    """Rounded for reading, and cut short for a long model."""
    features, places = fit.design.features, _kept_slopes(fit)
    parts = [(float(fit.theta[at]), factor_label(features[at - 1].expression)) for at in places[:most_terms]]
    constant = float(fit.theta[0]) if 0 in fit.listed[:1] else None
    pieces = [linear_text(constant, parts, digits)] if parts or not fit.design.spec.absorbed else []
    if len(places) > most_terms:
        pieces.append("…")
    pieces += [f"θ[{name}]" for name in fit.design.spec.absorbed]
    return f"{label(fit.design.target)} = {' + '.join(pieces)}"


def equation_text(fit: Fit) -> str:
    """Every term and every digit, on one line, in the notation of the formula box."""
    parts = _parts(fit, number_text, lambda term: "*" + formula_factor(term))
    parts += [(False, f"θ[{quoted(name)}]") for name in fit.design.spec.absorbed]
    return re.sub(r"\s", " ", f"{formula(fit.design.target)} = {weighted_sum(parts)}")


def equation_latex(fit: Fit) -> str:
    """For math mode, with amsmath's \\text. It has as many digits as its predictions need."""
    digits = digits_needed(fit)
    parts = _parts(
        fit, lambda value: latex_number(f"{value:.{digits}g}"), lambda term: r" \cdot " + latex_factor(term)
    )
    parts += [(False, rf"\theta_{{{latex_text(name)}}}") for name in fit.design.spec.absorbed]
    return f"{latex_term(fit.design.target)} = {weighted_sum(parts)}"


def weighted_sum(parts: Sequence[tuple[bool, str]], space: str = " ") -> str:
    """Each part is whether it is subtracted, and its text."""
    if not parts:
        return "0"
    (is_negative, first), *others = parts
    signed = [f"{'-' if is_subtracted else '+'}{space}{text}" for is_subtracted, text in others]
    return space.join([f"-{first}" if is_negative else first, *signed])


def term_sizes(fit: Fit) -> Vector:
    """How many times the target each term of θᵀx can be. Rounding its θ is magnified that much."""
    sizes = fit.problem.summary.magnitudes
    shares: Vector = np.abs(fit.theta) * np.r_[1.0, sizes[:-1]] / (sizes[-1] or 1.0)
    return shares


def cancellation(fit: Fit) -> float:
    return float(term_sizes(fit).sum())


def digits_needed(fit: Fit) -> int:
    """With θ rounded to these, predictions move by under 1/10,000 of the target's range."""
    summary = fit.problem.summary
    low, high = summary.low[-1], summary.high[-1]
    magnified = cancellation(fit) * (max(high, -low) / (high - low) if high > low else 1)
    return min(ALL_DIGITS, math.ceil(math.log10(5e4 * max(magnified, 1))))


def _kept_slopes(fit: Fit) -> Indices:
    """The places in θ of the features that the lasso has not dropped."""
    return np.flatnonzero(~fit.dropped[1:]) + 1


def _parts(fit: Fit, number: Callable[[float], str], spell: Callable[[Term], str]) -> list[tuple[bool, str]]:
    texts = {0: ""} if 0 in fit.listed[:1] else {}
    texts |= {at: spell(fit.design.features[at - 1].expression) for at in _kept_slopes(fit).tolist()}
    return [(bool(fit.theta[at] < 0), number(abs(float(fit.theta[at]))) + text) for at, text in texts.items()]
