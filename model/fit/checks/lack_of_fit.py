"""Where rows repeat their inputs, sets what the model misses against the noise among the repeats."""

from dataclasses import dataclass

import numpy as np

from model.base.arrays import sums_by_group
from model.base.progress import Progress
from model.fit.clusters import group_numbers
from model.fit.fit import Fit
from model.fit.significance import FTest, f_of_gain


@dataclass(frozen=True)
class LackOfFit:
    test: FTest
    # The share of the residual variance that is more than the noise among the repeats.
    share: float


def lack_of_fit(fit: Fit, progress: Progress) -> LackOfFit | None:
    """None if no rows repeat, if the repeats all agree, or if the model has a θ for each set of them."""
    sample, names = fit.sample, list(dict.fromkeys([*fit.design.inputs, *fit.design.spec.absorbed]))
    groups, count = np.zeros(sample.count, dtype=np.intp), 1
    for done, name in enumerate(names):
        progress(done / len(names))
        values = sample.table.column(name).values[sample.table_rows()]
        # A gap that was filled is a value of its own.
        own, own_count = group_numbers(np.nan_to_num(values, nan=np.finfo(float).max / 8))
        if own_count == sample.count:
            return None
        groups, count = group_numbers((groups * own_count + own).astype(float))
        if count == sample.count:
            return None
    weights, residuals = sample.weights(), fit.find_residuals(progress)
    means = sums_by_group(groups, weights * residuals, count) / sums_by_group(groups, weights, count)
    pure_error, degrees = float(weights @ (residuals - means[groups]) ** 2), sample.count - count
    if count <= fit.rank or pure_error <= 1e-20 * fit.residual_sum:
        return None
    test = f_of_gain(float(weights @ means[groups] ** 2), count - fit.rank, pure_error, degrees)
    return LackOfFit(test, 1 - (pure_error / degrees) / (fit.residual_sum / fit.residual_degrees))
