"""The fitted equation, written out."""

from model.features.spelling import factor_label, label
from model.figures import linear_text
from model.fit import Fit

TERMS_SHOWN = 40


def readable_equation(fit: Fit, digits: int = 4, most_terms: int = TERMS_SHOWN) -> str:
    """Rounded for reading, and cut short for a long model."""
    features = fit.design.features
    parts = [
        (float(theta), factor_label(feature.expression))
        for theta, feature in zip(fit.theta[1:], features[:most_terms], strict=False)
    ]
    right = linear_text(float(fit.theta[0]) if fit.problem.intercept else None, parts, digits)
    return f"{label(fit.design.target)} = {right}{' + …' if len(features) > most_terms else ''}"
