"""Picks a largest set of independent features, preferring the earlier ones."""

import numpy as np

from model.base.arrays import Indices, Matrix, Vector, norms, singular_values
from model.base.cholesky import triangular_inverse
from model.base.parallel import spans
from model.base.progress import Progress

# Rounding noise in a column follows its uncentred size, so rank is judged against that.
RANK_CUT = 1e-14
# With more features, an SVD's own rounding can pass the cut, and in the end it is too slow to wait for.
SVD_FEATURES = 100
BLOCK = 256
# A feature joins in the first sweep in which this share of it is new. Weak ones would magnify rounding.
SWEEPS = (1e-2, 1e-4, 1e-6, 1e-8, 1e-10, 1e-12, 0.0, 0.0)


def numerical_rank(balanced: Matrix) -> int:
    """Each column has been divided by its uncentred length."""
    return _count_above_noise(singular_values(balanced))


def _count_above_noise(values: Vector) -> int:
    return int((values > RANK_CUT * values.max(initial=1)).sum())


def independent_columns(balanced: Matrix, progress: Progress) -> Indices:
    """Their places, ascending. Each column has been divided by its uncentred length."""
    from scipy.linalg import qr

    if balanced.shape[1] > SVD_FEATURES:
        return np.sort(_by_blocks(balanced.T, progress))
    _, values, directions = np.linalg.svd(balanced, full_matrices=False)
    rank = _count_above_noise(values)
    if not rank:
        return np.arange(0)
    # The tilt prefers earlier features, so a later one is explained by those before it.
    tilted = directions[:rank] * np.geomspace(1, 0.03, balanced.shape[1])
    return np.sort(qr(tilted, mode="r", pivoting=True)[1][:rank]).astype(np.intp)


def _by_blocks(lines: Matrix, progress: Progress) -> Indices:
    """Gram–Schmidt on a block of features at a time, with pivoting inside the block."""
    from scipy.linalg import qr

    room, lengths = min(lines.shape), norms(lines, axis=1)
    # The rows of q are orthonormal, and are the chosen lines combined by the columns of w.
    q, w = np.empty((room, lines.shape[1])), np.zeros((room, room))
    chosen, is_open = np.arange(0), np.ones(len(lines), dtype=bool)
    for share in SWEEPS:
        waiting = np.flatnonzero(is_open)
        for span in spans(len(waiting), BLOCK):
            progress(1 - is_open.mean())
            block, old = waiting[span], len(chosen)
            if old == room:
                return chosen
            along = lines[block] @ q[:old].T
            across = lines[block] - along @ q[:old]
            mixes = along @ w[:old, :old].T
            noise = RANK_CUT * (10 + np.abs(mixes).sum(axis=1))
            is_open[block] = is_new = norms(across, axis=1) > noise
            if not is_new.any():
                continue
            block, across, mixes = block[is_new], across[is_new], mixes[is_new]
            across -= (across @ q[:old].T) @ q[:old]
            # The tilt settles a tie between equal features in favour of the earlier.
            least = np.maximum(noise[is_new], share * lengths[block]) * np.linspace(1, 1.01, len(block))
            directions, r, order = qr(across.T / least, mode="economic", pivoting=True)
            strengths = np.abs(np.diag(r))
            count = min(int((strengths > max(1, 1e-3 * strengths[0])).sum()), room - old)
            if count:
                order, new = order[:count], old + count
                inverse = triangular_inverse(r[:count, :count]) / least[order, None]
                q[old:new], w[old:new, old:new] = directions[:, :count].T, inverse
                w[:old, old:new] = -mixes[order].T @ inverse
                chosen, is_open[block[order]] = np.r_[chosen, block[order]], False
    return chosen
