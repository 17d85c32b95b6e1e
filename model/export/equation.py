"""The fitted equation, written out."""

import math
import re
from collections.abc import Callable

import numpy as np

from model.base.figures import linear_text
from model.export.latex import latex_factor, latex_number, latex_term
from model.export.notation import Notation, weighted_sum
from model.features.spelling import factor_label, formula, label, number_text
from model.features.terms import Term
from model.fit.fit import Fit

TERMS_SHOWN = 40
ALL_DIGITS = 17


def readable_equation(fit: Fit, digits: int = 4, most_terms: int = TERMS_SHOWN) -> str:
    """Rounded for reading, and cut short for a long model."""
    features = fit.design.features
    parts = [
        (float(theta), factor_label(feature.expression))
        for theta, feature in zip(fit.theta[1:], features[:most_terms], strict=False)
    ]
    right = linear_text(float(fit.theta[0]) if fit.problem.intercept else None, parts, digits)
    return f"{label(fit.design.target)} = {right}{' + …' if len(features) > most_terms else ''}"


def equation_text(fit: Fit) -> str:
    """Every term and every digit, on one line, in the notation of the formula box."""
    notation = Notation(formula, operators={"+": " + ", "-": " - "})
    right = weighted_sum(equation_parts(fit, lambda term: "*" + notation.factor(term)), number_text)
    return re.sub(r"\s", " ", f"{notation.spell(fit.design.target)} = {right}")


def equation_latex(fit: Fit) -> str:
    """For math mode, with amsmath's \\text. It has as many digits as its predictions need."""
    digits = digits_needed(fit)
    parts = equation_parts(fit, lambda term: r" \cdot " + latex_factor(term))
    right = weighted_sum(parts, lambda value: latex_number(f"{value:.{digits}g}"))
    return f"{latex_term(fit.design.target)} = {right}"


def equation_parts(fit: Fit, spell: Callable[[Term], str]) -> list[tuple[float, str]]:
    """Each θ, with the text of its feature."""
    texts = ["", *(spell(feature.expression) for feature in fit.design.features)]
    return list(zip(fit.theta.tolist(), texts, strict=True))[not fit.problem.intercept :]


def cancellation(fit: Fit) -> float:
    """How many times larger the terms of θᵀx can be than the target. Rounding θ is magnified that much."""
    sizes = fit.problem.summary.magnitudes
    return float(np.abs(fit.theta) @ np.r_[1.0, sizes[:-1]] / (sizes[-1] or 1.0))


def digits_needed(fit: Fit) -> int:
    """With θ rounded to these, predictions move by under 1/10,000 of the target's range."""
    summary = fit.problem.summary
    low, high = summary.low[-1], summary.high[-1]
    magnified = cancellation(fit) * (max(high, -low) / (high - low) if high > low else 1)
    return min(ALL_DIGITS, math.ceil(math.log10(5e4 * max(magnified, 1))))
