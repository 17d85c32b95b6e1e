"""h(x) as one formula, which gives a number for just those rows that ThetaLab predicts."""

import numpy as np

from model.analysis import Analysis
from model.base.arrays import EPSILON
from model.base.messages import Refusal, refusal
from model.export.equation import cancellation, term_sizes
from model.export.spreadsheet.cells import Cells
from model.export.spreadsheet.guards import guards
from model.export.spreadsheet.sums import Product, averaging_unseen, in_order, product_of, sum_text
from model.features.terms import Name
from model.fit.fit import Fit

LONGEST_FORMULA = 8192
# A term this many times the size of the target would show the rounding of its θ to 15 digits.
LARGE_TERM = 1e4


def spreadsheet_formula(analysis: Analysis, row: int = 2) -> str:
    """h(x) for a row of a sheet that has the table's columns from A on; #N/A where there is none."""
    fit = analysis.require_fit()
    design = fit.design
    if EPSILON * cancellation(fit) > 1e-5:
        raise refusal(
            "formula_imprecise",
            "The terms of this model cancel beyond the 15 digits of a spreadsheet, so its formula would give "
            "wrong predictions. Centre the powers, as in (year - 2000)^3, or export the predictions.",
        )
    # Each θ and each level takes at least two characters.
    if 2 * (np.count_nonzero(fit.theta) + sum(map(len, design.categories.values()))) > LONGEST_FORMULA:
        raise _too_long()
    products = [Product(), *(product_of(feature.expression, design) for feature in design.features)]
    weights = in_order(zip(products, fit.theta.tolist(), strict=True), design)
    large = in_order(((products[at], 1) for at in np.flatnonzero(term_sizes(fit) > LARGE_TERM)), design)
    if design.filling:
        weights = averaging_unseen(weights, design)
    # These are measured from the average level already.
    weights = in_order([*weights.items(), *_level_effects(fit)], design)
    cells = Cells(analysis, row)
    body, faults = sum_text(weights, cells, frozenset(large)), "+".join(guards(fit, cells, weights))
    text = f"=IF({faults},NA(),{body})" if faults else f"={body}"
    if len(text.encode("utf-16-le", "replace")) // 2 > LONGEST_FORMULA:
        raise _too_long()
    return text


def _level_effects(fit: Fit) -> list[tuple[Product, float]]:
    return [
        (Product(levels=((Name(name), level),)), effect)
        for name, effects in fit.level_effects.items()
        for level, effect in zip(fit.design.levels[name], effects.tolist(), strict=True)
    ]


def _too_long() -> Refusal:
    return refusal(
        "formula_too_long",
        "The formula would be too long for a cell, where Excel takes {limit:,} characters. "
        "Export the predictions or the coefficients instead.",
        limit=LONGEST_FORMULA,
    )
