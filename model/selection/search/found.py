"""Where a search starts, and what it found: ranked terms, so that a model of any size is the first few."""

from dataclasses import dataclass

from model.base.arrays import Vector
from model.base.messages import Message
from model.features.spec import Gaps
from model.features.terms import Term
from model.selection.searched import target_before_search
from model.settings.defaults import with_defaults
from model.settings.feature_list import switched_off, with_terms
from model.settings.settings import Settings
from model.solvers.penalty import NO_PENALTY
from model.table.table import Table


def starting_point(table: Table, settings: Settings) -> Settings:
    """The settings without terms, a penalty or a log that an earlier search took, and with gaps filled."""
    settings = with_defaults(table, settings.changed(terms=(), switched_off=frozenset()))
    return settings.changed(
        target=target_before_search(settings), penalty=NO_PENALTY, gaps=Gaps.FILL, searched=frozenset()
    )


@dataclass(frozen=True, eq=False)
class Found:
    table: Table
    # With the chosen target, and only the terms that were given.
    base: Settings
    # The target in `base` is this or its log.
    given_target: Term
    terms: tuple[Term, ...]
    # For each number of terms from 0: the RMSE on the search's own folds, in the given target's units,
    # and the ridge λ that gave it.
    errors: Vector
    ridges: Vector
    # The fewest terms that are of use, the number to take by default, and the most accurate number.
    simplest: int
    size: int
    most_accurate: int
    notes: tuple[Message, ...]

    def settings(self, size: int, listed: tuple[Term, ...] = ()) -> Settings:
        """The model with this many terms. The `listed` terms that it lacks stay in the list, switched off."""
        given, chosen, target = self.base.spec.active_terms, self.terms[:size], self.base.spec.target
        settings = self.base.changed(terms=tuple(dict.fromkeys((*given, *listed))))
        settings = with_terms(self.table, switched_off(settings, set(listed) - set(given)), chosen)
        # A product that was listed with its factors in another order keeps that order.
        searched = set(settings.spec.active_terms) - set(given)
        if target and target != self.given_target:
            searched.add(target)
        settings = settings.changed(searched=frozenset(searched))
        return settings if settings.penalty else settings.changed(ridge=float(self.ridges[size]))
