"""The terms of a model that it might be better without."""

from collections import defaultdict

import numpy as np

from model.features.terms import Term, as_power, factors
from model.fit.fit import Fit

# A term with a larger F usually lowers the error on unseen rows.
WEAK = 2.0


def weakest_terms(fit: Fit) -> list[Term]:
    """For a least-squares fit with rows to spare. The weakest come first."""
    places = defaultdict(list)
    for place, feature in enumerate(fit.design.features, start=1):
        places[feature.term].append(place)
    if len(places) == 1 and not fit.problem.intercept:
        return []
    variance, needed, strengths = fit.residual_sum / fit.residual_degrees, _built_upon(fit.design.terms), {}
    for term, own in places.items():
        if term not in needed and fit.is_estimable[own].all():
            sizes = fit.sensitivities[own]
            whitened = np.linalg.lstsq(fit.covariance_root[own] / sizes[:, None], fit.theta[own] / sizes)[0]
            strengths[term] = float(whitened @ whitened) / len(own) / variance
    return sorted((term for term in strengths if strengths[term] < WEAK), key=strengths.__getitem__)


def _built_upon(terms: tuple[Term, ...]) -> set[Term]:
    """Factors of a product, and lower powers. Without them, the model would depend on where 0 is."""
    highest: dict[Term, int] = defaultdict(int)
    for base, exponent in map(as_power, terms):
        highest[base] = max(highest[base], exponent)
    lower = {term for term in terms if as_power(term)[1] < highest[as_power(term)[0]]}
    return lower | {factor for term in terms if len(factors(term)) > 1 for factor in factors(term)}
