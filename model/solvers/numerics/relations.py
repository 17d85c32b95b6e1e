"""How each redundant feature follows from the independent ones."""

import numpy as np

from model.base.arrays import Indices, Mask, Matrix, Vector, norms, r_factor
from model.base.double import Double
from model.base.parallel import spans
from model.base.progress import Progress
from model.base.qr import watched_r_factor
from model.solvers.numerics.independence import RANK_CUT
from model.solvers.summary import Summary

# Relations are worked out this many at a time, to keep the memory small and the work easy to stop.
STRIP = 1024
SHORT_RELATION = 20


def find_relations(
    summary: Summary,
    intercept: bool,
    features: Indices,
    inverse: Matrix,
    dependent: Indices,
    progress: Progress,
) -> tuple[Matrix, Vector]:
    """B and the constants in: dependent = constant + features · B. `inverse` is the features' R⁻¹."""
    sizes, combinations = summary.uncentred_norms, np.zeros((len(features), len(dependent)))
    noise = RANK_CUT * sizes[dependent]
    # A constant needs no solve, and every level that a training part lacks is one.
    varying = np.flatnonzero(summary.sizes(intercept)[dependent])
    if len(varying) and len(features):
        from scipy.linalg import solve_triangular

        rows, count = summary.rows(intercept), len(features)
        r = watched_r_factor(rows[:, np.r_[features, dependent[varying]]], progress)[:count]
        basis, sensitivities = rows[:, features], norms(inverse, axis=1)
        for strip in spans(len(varying), STRIP):
            progress(strip.start / len(varying))
            at = varying[strip]
            found = np.asarray(solve_triangular(r[:, :count], r[:, count:][:, strip]), dtype=np.float64)
            noise[at] += RANK_CUT * (sizes[features] @ np.abs(found))
            # Entries that are only rounding would tie in features that have nothing to do with the relation.
            is_real = np.abs(found) > np.outer(sensitivities, noise[at])
            # Where the basis is itself near the cut, every entry is uncertain, yet together they hold.
            is_real |= np.abs(found) * sizes[features, None] > 1e-2 * sizes[dependent[at]]
            explained = rows[:, dependent[at]]
            cleaned = _solved_again(basis, explained, found, is_real)
            still_holds = norms(basis @ cleaned - explained) <= 10 * noise[at]
            combinations[:, at] = np.where(still_holds, cleaned, found)
    if not intercept:
        return combinations, np.zeros(len(dependent))
    mean = summary.mean.hi
    constants = (summary.mean[dependent] - Double.of(mean[features] @ combinations)).hi
    doubt = 1e-11 * (np.abs(mean[dependent]) + np.abs(mean[features]) @ np.abs(combinations))
    doubt += noise / summary.weight**0.5
    return combinations, np.where(np.abs(constants) > doubt, constants, 0.0)


def _solved_again(basis: Matrix, explained: Matrix, combinations: Matrix, is_real: Mask) -> Matrix:
    """Each short relation from its own features alone, free of the others' ill-conditioning."""
    cleaned = np.where(is_real, combinations, 0.0)
    counts = is_real.sum(axis=0)
    for place in np.flatnonzero((counts > 0) & (counts < min(basis.shape[1], SHORT_RELATION))):
        own = np.flatnonzero(is_real[:, place])
        r = r_factor(np.column_stack([basis[:, own], explained[:, place]]))
        cleaned[own, place] = np.linalg.solve(r[: len(own), :-1], r[: len(own), -1])
    return cleaned
