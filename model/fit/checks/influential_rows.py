"""Whether the fit hangs on a few rows."""

from functools import partial

import numpy as np

from model.base.arrays import Indices, Mask
from model.base.figures import figure
from model.base.messages import Offer, Refusal, phrase, some_rows, warning
from model.base.progress import Progress
from model.fit.checks.check import Check, Picture, Status
from model.fit.fit import Fit
from model.fit.influence import NOTABLE_DISTANCES, Influence, find_influence

# Among a dozen rows, one often has a large distance by chance alone.
UNLIKELY_ROW = 0.005


def check_influence(fit: Fit, progress: Progress) -> Check:
    check = partial(Check, "influence", phrase("No row dominates"), picture=Picture.LEVERAGE)
    try:
        influence = find_influence(fit, progress)
    except Refusal as refused:
        return check(Status.NOT_APPLICABLE, refused.message, picture=Picture.RESIDUALS)
    distances, rows = influence.cooks_distances, fit.sample.rows
    largest = int(np.nanargmax(distances))
    evidence = phrase(
        "The largest Cook's distance is {distance}, in {row}.",
        distance=figure(distances[largest], 2),
        row=some_rows(rows[[largest]]),
    )
    large = np.flatnonzero(distances > NOTABLE_DISTANCES[0])
    if not len(large):
        return check(Status.PASSED, phrase("No single row moves the fit much. {evidence}", evidence=evidence))
    found = rows[large[_is_unusual(fit, influence, large)]]
    if not len(found):
        verdict = phrase("{evidence} With so few rows, chance alone gives that much.", evidence=evidence)
        return check(Status.PASSED, verdict)
    excluded = fit.design.spec.excluded.changed(found, True, fit.sample.table.row_count)
    verdict = warning(
        "influential_rows",
        "The fit hangs on {rows}. {evidence} Look for a mistake, and exclude only what does not belong.",
        rows=some_rows(found),
        evidence=evidence,
    )
    offer = Offer(phrase("Exclude {rows}", rows=some_rows(found)), {"excluded": excluded})
    return check(Status.FAILED, verdict.about(found).offering(offer))


def _is_unusual(fit: Fit, influence: Influence, positions: Indices) -> Mask:
    """Whether chance would rarely give any row so large a distance, or inputs so far from the others."""
    from scipy.special import betainc

    m, rank, spare = fit.sample.count, max(fit.rank, 1), fit.residual_degrees
    if spare < 2:
        return np.zeros(len(positions), dtype=bool)
    leverages = influence.leverages[influence.cooks_distances > 0]

    def chance_of(distance: float) -> float:
        """A squared standardised residual, over its degrees of freedom, has a beta distribution."""
        needed = distance * rank * (1 - leverages) / leverages / spare
        return float(betainc((spare - 1) / 2, 0.5, 1 - needed[needed < 1]).sum())

    by_residual = np.array([chance_of(distance) for distance in influence.cooks_distances[positions]])
    # So has the leverage, where the inputs are normal.
    by_inputs = m * betainc(spare / 2, max(rank - 1, 1) / 2, 1 - influence.leverages[positions])
    is_unusual: Mask = np.minimum(by_residual, by_inputs) < UNLIKELY_ROW
    return is_unusual
