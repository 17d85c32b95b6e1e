"""Tries each family of models on folds of the search's rows, and ranks the terms of the best family."""

import itertools
from collections.abc import Iterator

import numpy as np

from model.base.arrays import Indices
from model.base.figures import rounded
from model.base.parallel import SerialBlas
from model.base.progress import Progress, at_share, unwatched
from model.features.evaluation import Evaluator
from model.features.inversion import converted_back
from model.features.scaling import Scaling
from model.features.terms import Call, Name
from model.selection.search.family import Family, best_family, is_hopeless, still_in_the_race
from model.selection.search.forward import select_forward
from model.selection.search.found import Found
from model.selection.search.pruning import RIDGES, Regression
from model.selection.search.scope import Scope, find_scope
from model.selection.search.stock import take_stock
from model.settings.settings import Settings
from model.table.table import Table
from model.validation.curve import ROUNDING

MOST_TERMS_BY_DEFAULT = 50
# With more rows than the first number, they are cut into the second, of which the third are held out in turn.
FOLDS = ((8000, 4, 1), (4000, 5, 3), (600, 5, 5), (0, 10, 10))
# A series is scored on this share of its rows, the last, in stretches each predicted from all before it.
LATER_SHARE, MOST_STRETCHES = 0.4, 4
# A smaller model is preferred while its error is within this share of the least.
NEGLIGIBLE = 0.002
# The same for a model without ridge, which has intervals for its predictions.
NEEDLESS_RIDGE = 0.01
# The simplest useful model makes this share of the best one's improvement on no terms.
USEFUL = 0.5
# A target that varies less than this from least to most is too like its own log.
LEAST_RATIO_FOR_LOG = 2


def search(
    table: Table, settings: Settings, has_validation_file: bool = False, progress: Progress = unwatched
) -> Iterator[Found]:
    """Gives the best so far after each fold, and the result last. The terms of the settings are kept.

    The table has its amendments, and the settings their target.
    """
    # With one thread the sums, and so the choices, are the same on any number of cores.
    with SerialBlas.held():
        scope = find_scope(table, settings, has_validation_file, at_share(progress, 0))
        yield from _Search(scope, progress).run()


class _Search:
    def __init__(self, scope: Scope, progress: Progress) -> None:
        self._scope, self._progress, self._settings = scope, progress, scope.settings
        self._stock = take_stock(scope.table, scope.settings.spec, scope.columns, at_share(progress, 0))
        self._target, self._evaluator = scope.sample.design.target, Evaluator(scope.table)
        self._room = max(MOST_TERMS_BY_DEFAULT - len(scope.settings.spec.active_terms), 0)
        self._families, self._folds = self._find_families(), self._find_folds()
        self._step = 0

    def _find_families(self) -> list[Family]:
        targets, (low, high) = [self._target], self._scope.sample.extremes(self._target)
        # A given λ is in the given target's units.
        if (
            isinstance(self._target, Name)
            and 0 < LEAST_RATIO_FOR_LOG * low < high
            and not self._settings.penalty
        ):
            targets.append(Call("log", self._target))
        return [Family(target, is_plain) for is_plain in (True, False) for target in targets]

    def _find_folds(self) -> list[tuple[Indices, Indices]]:
        """Pairs of training and held-out rows."""
        rows = np.arange(count := self._scope.table.row_count)
        parts, scored = next((parts, scored) for fewest, parts, scored in FOLDS if count > fewest)
        if self._scope.is_in_time_order:
            starts = np.linspace(count * (1 - LATER_SHARE), count, min(scored, MOST_STRETCHES) + 1).astype(
                int
            )
            return [(rows[:start], rows[start:end]) for start, end in itertools.pairwise(starts)]
        return [(rows[rows % parts != part], rows[part::parts]) for part in range(scored)]

    def run(self) -> Iterator[Found]:
        running = self._families
        for fold, (training, held_out) in enumerate(self._folds):
            tried: list[Family] = []
            for family in running:
                self._step = fold * len(self._families) + self._families.index(family)
                if fold or not is_hopeless(family, tried, self._room):
                    self._try(family, training, held_out)
                    tried.append(family)
                    # Families are compared only on the same folds.
                    if not fold or family is running[-1]:
                        best = best_family(tried, self._room)
                        yield self._found(best, len(training))
            running = still_in_the_race(tried, self._room)
        self._step = len(self._folds) * len(self._families)
        self._rank(best, np.arange(self._scope.table.row_count))
        yield self._found(best, len(training))

    def _report(self, share: float) -> None:
        self._progress((self._step + share) / (len(self._folds) * len(self._families) + 1))

    def _rank(self, family: Family, rows: Indices) -> Regression:
        """Chooses the family's terms anew on these rows."""
        stock, target = self._stock.on(rows), self._evaluator.values(family.target, rows)
        picks = select_forward(stock, target, family.is_plain, self._report)
        regression = Regression(stock, picks, target, self._settings.spec.intercept)
        family.ranked = [regression.picks[place] for place in regression.ranking]
        return regression

    def _try(self, family: Family, training: Indices, held_out: Indices) -> None:
        """The held-out rows have no part in choosing the terms, so their errors include those of choosing."""
        predicted = self._rank(family, training).predictions(self._stock.on(held_out))
        if self._settings.penalty or self._settings.scaling is not Scaling.STANDARD:
            predicted = predicted[:, :1]
        # A log looks good in its own units even where it is far out in the target's.
        if family.target != self._target:
            predicted = converted_back(family.target, predicted)
        with np.errstate(over="ignore"):
            errors = (predicted - self._evaluator.values(self._target, held_out)) * self._stock.roots[
                held_out
            ]
            family.losses.append(np.nan_to_num(errors**2, nan=np.inf, posinf=np.inf))

    def _found(self, family: Family, trained_on: int) -> Found:
        table = family.errors()[: len(family.ranked) + 1]
        ridges = np.where(table[:, 0] <= table.min(axis=1) * (1 + NEEDLESS_RIDGE), 0, table.argmin(axis=1))
        errors = table[np.arange(len(table)), ridges]
        eligible = errors[:1] if family.is_useless else errors

        def first_within(limit: float) -> int:
            return int(np.argmax(errors <= limit + ROUNDING * errors[0]))

        charged = family.charged(eligible[: self._room + 1])
        size = int(np.argmax(charged <= charged.min() * (1 + NEGLIGIBLE) + ROUNDING * errors[0]))
        return Found(
            self._scope.sample.table,
            self._settings.changed(target=family.target),
            self._target,
            tuple(pick.term(self._stock) for pick in family.ranked),
            errors,
            np.array([rounded(ridge * trained_on) for ridge in RIDGES[ridges]]),
            simplest=min(size, first_within(errors[0] - USEFUL * (errors[0] - eligible.min()))),
            size=size,
            most_accurate=max(size, first_within(eligible.min())),
            notes=self._scope.notes,
        )
