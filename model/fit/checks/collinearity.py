"""Whether features overlap so far that their separate effects are lost."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import numpy as np

from model.base.arrays import length
from model.base.figures import figure
from model.base.messages import Offer, listing, phrase, warning
from model.base.progress import Progress
from model.features.checks import is_numeric
from model.features.spelling import label
from model.features.terms import Name, Term, as_monomial, columns_of, factors, power, product
from model.fit.checks.auxiliary import on_fewer_rows, with_terms
from model.fit.checks.candidates import centred
from model.fit.checks.check import Check, Picture, Status
from model.fit.fit import Fit
from model.fit.redundancy import describe_redundancy, switch_off_offer
from model.fit.statistics import Statistics, infer
from model.fit.term_tests import containing_products
from model.settings.settings import Settings

HIGH_VIF, EXTREME_VIF = 10, 100
# A θ this many standard errors from zero is well measured, in spite of a high VIF.
CLEAR_T = 4
# To remove a feature with a larger t would worsen the predictions, and bias the other θ.
SIGNIFICANT_T = 2
MOST_SUSPECTS = 30


def check_collinearity(statistics: Statistics, settings: Settings, progress: Progress) -> Check:
    fit = statistics.fit
    check = partial(Check, "collinearity", phrase("Distinct features"))
    if redundancy := next(describe_redundancy(fit, settings), None):
        return check(Status.FAILED, redundancy)
    overlap = _Overlap(statistics)
    if not overlap.numbers or len(fit.design.terms) < 2:
        verdict = phrase("There are no number features that could overlap.")
        return check(Status.NOT_APPLICABLE, verdict)
    worst, troubled = overlap.numbers[0], overlap.troubled()
    largest = figure(statistics.vif[worst], 3)
    if pair := overlap.pair(next(iter(troubled), worst)):
        check = partial(check, picture=Picture.OVERLAP, terms=pair)
    if statistics.vif[worst] <= HIGH_VIF:
        verdict = phrase("The number features overlap little: their largest VIF is {vif}.", vif=largest)
        return check(Status.PASSED, verdict)
    if troubled:
        verdict = warning(
            "collinearity",
            "Other features carry nearly the same information as {terms} (VIF up to {vif}). "
            "Predictions are sound, but the separate θ are uncertain.",
            terms=listing([label(overlap.term(place)) for place in troubled]),
            vif=figure(statistics.vif[troubled[0]], 3),
        )
        if removable := overlap.to_remove(troubled):
            verdict = verdict.offering(switch_off_offer(removable, settings))
        return check(Status.FAILED, verdict)
    if statistics.vif[worst] > EXTREME_VIF and (offer := _centring(statistics, settings, progress)):
        verdict = warning(
            "uncentred_powers",
            "Powers and products overlap with their own inputs (VIF {vif}), so the θ of those inputs "
            "describe a point far from the data. Centring mends that, and changes no prediction.",
            vif=largest,
        )
        return check(Status.FAILED, verdict.offering(offer))
    verdict = phrase(
        "The largest VIF of a number feature is {vif}. That does no harm among terms of one input, "
        "or where θ is well measured.",
        vif=largest,
    )
    return check(Status.PASSED, verdict)


class _Overlap:
    """VIFs in the model without some of its features, with no refit. Features go by their place in θ."""

    def __init__(self, statistics: Statistics) -> None:
        self._statistics, self._fit = statistics, statistics.fit
        features, table = self._fit.design.features, self._fit.sample.table
        self._users: dict[str, list[int]] = defaultdict(list)
        for place, feature in enumerate(features, start=1):
            for name in columns_of(feature.term):
                self._users[name].append(place)
        # The levels of a category overlap by construction, so only number terms are judged, the worst first.
        self.numbers = [
            place
            for place in np.argsort(-statistics.vif)[: np.isfinite(statistics.vif).sum()].tolist()
            if is_numeric(features[place - 1].term, table)
        ]

    def term(self, place: int) -> Term:
        return self._fit.design.features[place - 1].term

    def _relatives(self, place: int) -> list[int]:
        """The other features that share an input with it."""
        return sorted(
            {other for name in columns_of(self.term(place)) for other in self._users[name]} - {place}
        )

    def _vif(self, place: int, removed: Sequence[int] = ()) -> float:
        """Against the features that share no input with it."""
        root = self._fit.covariance_root
        own, others = root[place], root[[*self._relatives(place), *removed]].T
        others = others / np.maximum(np.linalg.norm(others, axis=0), np.finfo(float).tiny)
        rest = own - others @ np.linalg.lstsq(others, own)[0]
        return float(self._statistics.vif[place]) * (length(rest) / length(own)) ** 2

    def troubled(self) -> list[int]:
        suspects = [place for place in self.numbers if self._statistics.vif[place] > HIGH_VIF]
        return [
            place
            for place in suspects[:MOST_SUSPECTS]
            if self._vif(place) > (EXTREME_VIF if abs(self._statistics.t[place]) > CLEAR_T else HIGH_VIF)
        ]

    def to_remove(self, troubled: list[int]) -> list[Term]:
        """The weakest first, until the others are distinct. A factor of a product in the model stays."""
        products = containing_products(self._fit.design.terms, self._fit.sample.table)
        removed: list[int] = []
        for place in sorted(troubled, key=lambda place: abs(self._statistics.t[place])):
            is_needed = products[self.term(place)] or abs(self._statistics.t[place]) > SIGNIFICANT_T
            if not is_needed and self._vif(place, removed) > HIGH_VIF:
                removed.append(place)
        return list(dict.fromkeys(map(self.term, removed)))

    def pair(self, place: int) -> tuple[Term, ...]:
        """The number feature that this one resembles most, and this one. Empty if there is no other."""
        others = [other for other in self.numbers if other != place]
        if not others:
            return ()
        summary, columns = self._fit.problem.summary, np.array(others) - 1
        products = np.abs(summary.centred[:, place - 1] @ summary.centred[:, columns])
        nearest = others[int(np.argmax(products / np.maximum(summary.centred_norms[columns], 1e-300)))]
        features = self._fit.design.features
        return features[nearest - 1].expression, features[place - 1].expression


def _centring(statistics: Statistics, settings: Settings, progress: Progress) -> Offer | None:
    """Centres the inputs of powers and products, if that gives the same model with less overlap."""
    before = on_fewer_rows(statistics.fit, progress)
    moved = {term: _centred(term, before) for term in before.design.terms}
    if all(old == new for old, new in moved.items()):
        return None
    after = with_terms(before, moved.values(), progress)
    is_same = after.rank == before.rank and np.isclose(after.residual_sum, before.residual_sum, 1e-6, 0)
    if not is_same or np.nanmax(infer(after).vif) > EXTREME_VIF:
        return None
    terms = tuple(dict.fromkeys(moved.get(term, term) for term in settings.spec.terms or ()))
    changes = {
        "terms": terms,
        "switched_off": settings.spec.switched_off - set(moved.values()),
        "searched": settings.searched | {moved[term] for term in settings.searched if term in moved},
    }
    return Offer(phrase("Centre the inputs"), changes)


def _centred(term: Term, fit: Fit) -> Term:
    def moved(factor: Term) -> Term:
        monomial = as_monomial(factor)
        if monomial is None or not is_numeric(factor, fit.sample.table):
            return factor
        return power(centred(monomial[0], fit), monomial[1])

    return term if isinstance(term, Name) else product(*map(moved, factors(term)))
