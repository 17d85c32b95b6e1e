"""One kind of model that the search tries, and how well each size of it has predicted held-out rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from model.base.arrays import Matrix, Vector
from model.features.terms import Term
from model.selection.search.forward import MOST_TERMS
from model.selection.search.pick import Pick

# In standard errors: how much better a family must be than a simpler one, and any model than no terms.
FAMILY_MARGIN, NOISE_MARGIN = 0.5, 2.0
# The same, for a family to be given up before the last fold.
BEYOND_DOUBT = 3.0
# The share of the error that a model is charged if it has a term for each held-out row.
CHARGE_FOR_SIZE = 0.3


@dataclass(eq=False)
class Family:
    target: Term
    # A plain model has no bends and no products.
    is_plain: bool
    # For each fold so far: the weighted squared errors by size, ridge and held-out row.
    losses: list[NDArray[np.float64]] = field(default_factory=list)
    # From the latest fold, for a search that is stopped early.
    ranked: Sequence[Pick] = ()
    # Whether no size of it beats the model without terms.
    is_useless: bool = False

    def errors(self) -> Matrix:
        """The RMSE by size and ridge. A fold that ran out of terms keeps its last error."""
        sizes = np.arange(MOST_TERMS + 1)
        sums = sum(losses.sum(axis=2)[np.minimum(sizes, len(losses) - 1)] for losses in self.losses)
        return np.asarray(np.sqrt(sums / sum(losses.shape[2] for losses in self.losses)))

    def charged(self, errors: Vector) -> Vector:
        """Errors by size, raised for the size. Among few rows, some large model does well by luck alone."""
        rows = sum(losses.shape[2] for losses in self.losses)
        charged: Vector = errors * (1 + CHARGE_FOR_SIZE * np.arange(len(errors)) / rows)
        return charged

    def least_losses(self, most_terms: int) -> Vector:
        """Each held-out row's loss, under the best size and ridge."""
        errors = self.errors()[: most_terms + 1]
        size = int(self.charged(errors.min(axis=1)).argmin())
        ridge = int(errors[size].argmin())
        return np.concatenate([losses[min(size, len(losses) - 1), ridge] for losses in self.losses])

    def useless(self) -> Self:
        return replace(self, is_useless=True)


def best_family(families: Sequence[Family], most_terms: int) -> Family:
    """They come simplest first, and have been tried on the same folds."""
    best = families[0]
    for family in families[1:]:
        if _beats(family.least_losses(most_terms), best.least_losses(most_terms), FAMILY_MARGIN):
            best = family
    if _beats(best.least_losses(most_terms), families[0].least_losses(0), NOISE_MARGIN):
        return best
    return families[0].useless()


def still_in_the_race(families: Sequence[Family], most_terms: int) -> list[Family]:
    """Those that no other beats beyond doubt. The first stays, as the measure of a model without terms."""
    losses = [family.least_losses(most_terms) for family in families]
    least = min(losses, key=np.mean)
    return [
        family
        for family, own in zip(families, losses, strict=True)
        if family is families[0] or not _beats(least, own, BEYOND_DOUBT)
    ]


def is_hopeless(family: Family, tried: Sequence[Family], most_terms: int) -> bool:
    """Whether it is for the log of the target, where that has done far worse in a plain model."""
    if not tried or family.target == tried[0].target:
        return False
    plain = (each.least_losses(most_terms) for each in tried if each.target == family.target)
    return any(_beats(tried[0].least_losses(most_terms), losses, BEYOND_DOUBT) for losses in plain)


def _beats(losses: Vector, others: Vector, margin: float) -> bool:
    """Whether the losses are lower, row by row, by this many standard errors."""
    if not np.isfinite(losses + others).all():
        return bool(np.isfinite(losses).all())
    gains = (others - losses) / (max(others.max(), losses.max()) or 1)
    return bool(gains.mean() > margin * gains.std() / np.sqrt(len(gains)))
