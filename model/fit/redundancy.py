"""Explains redundant features, and tells them from powers that only rounding makes redundant."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from model.base.figures import linear_text
from model.base.messages import ITEMS_NAMED, Message, Offer, listing, phrase, refusal, warning
from model.features import builders
from model.features.design import Design
from model.features.spelling import factor_label, formula, label
from model.features.terms import Name, Term, as_monomial, power
from model.fit.fit import Fit
from model.settings.settings import Settings
from model.solvers.normal_equation import is_wide
from model.solvers.numerics.rank import Basis, rank_of
from model.solvers.penalty import Penalty
from model.solvers.predictable import UNKNOWN_LEVELS
from model.solvers.reduction import before_absorbing

RELATIONS_SHOWN = 20


def ridge_offer(settings: Settings) -> tuple[Offer, ...]:
    return () if settings.penalty else (Offer(phrase("Use ridge (λ = 1)"), {"ridge": 1.0}),)


def switch_off_offer(terms: list[Term], settings: Settings) -> Offer:
    text = phrase("Remove {term}", term=listing([label(term) for term in terms]))
    return Offer(text, settings.spec.switching_off(terms))


def relation_text(basis: Basis, design: Design, place: int) -> str:
    """ "kelvin = 273.15 + celsius", for this place among the dependent features."""
    coefficients = basis.combinations[:, place]
    involved = np.flatnonzero(coefficients)
    parts = [
        (float(coefficients[at]), factor_label(design.features[basis.features[at]].expression))
        for at in involved[:ITEMS_NAMED]
    ]
    right = linear_text(float(basis.constants[place]) or None, parts, digits=6)
    more = " + …" if len(involved) > ITEMS_NAMED else ""
    if design.spec.absorbed:
        right = linear_text(None, parts, digits=6) + more + " + " if parts else ""
        more = " + ".join(f"f({column})" for column in design.spec.absorbed)
    return f"{design.features[basis.dependent[place]].label} = {right}{more}"


def why_undecided(fit: Fit, place: int) -> Message:
    """Why a row has no prediction, given its entry in `Fit.broken_relations`."""
    if place == UNKNOWN_LEVELS:
        return phrase("no training rows have its absorbed levels, or link them to each other")
    if fit.relations is None or fit.problem.has_too_few_rows:
        return phrase("there are too few training rows to decide this one; ridge would")
    relation = relation_text(fit.relations, fit.design, place)
    return phrase("every training row has {relation}, and this row does not", relation=relation)


def _handling(penalty: Penalty) -> Message:
    if penalty.ridge:
        return phrase("Ridge shared the effect among them.")
    if penalty.lasso:
        return phrase("The lasso keeps only as many of them as it needs, and another choice may fit as well.")
    return phrase(
        "Many θ fit equally well. The pseudo-inverse took the shortest, which shares the effect, "
        "so these features have no standard errors."
    )


def describe_redundancy(fit: Fit, settings: Settings) -> Iterator[Message]:
    basis, design = fit.relations, fit.design
    # With too few rows, nearly every feature follows from the others by chance, and one notice says so.
    if basis is None or fit.problem.has_too_few_rows:
        return
    places = np.flatnonzero(np.isin(basis.dependent, fit.problem.active))
    if not len(places):
        return
    feature_counts, handling = (
        Counter(feature.term for feature in design.features),
        _handling(settings.penalty),
    )
    found, removable = [], []
    for place in places[:RELATIONS_SHOWN]:
        involved = [
            basis.dependent[place],
            *basis.features[np.flatnonzero(basis.combinations[:, place])][::-1],
        ]
        # Removing a whole category for the sake of one level is the last resort.
        term = min((design.features[at].term for at in involved), key=lambda term: feature_counts[term] > 1)
        found.append(relation_text(basis, design, int(place)))
        removable.append([term])
    if len(places) == 1:
        yield warning(
            "redundant", "Redundant features: {relation}. {handling}", relation=found[0], handling=handling
        ).offering(switch_off_offer(removable[0], settings), *ridge_offer(settings))
        return
    details = [
        phrase("Redundant features: {relation}.", relation=relation).offering(
            switch_off_offer(terms, settings)
        )
        for relation, terms in zip(found, removable, strict=True)
    ]
    if len(places) > RELATIONS_SHOWN:
        details.append(phrase("More redundant features: {count:,}.", count=len(places) - RELATIONS_SHOWN))
    yield (
        warning(
            "redundant",
            "{count:,} features are redundant, such as {relation}. {handling}",
            count=len(places),
            relation=min(found, key=len),
            handling=handling,
        )
        .offering(*ridge_offer(settings))
        .with_details(*details)
    )


def refuse_lost_powers(fit: Fit, settings: Settings) -> None:
    """Different powers of a column with enough values are independent, whatever rounding says."""
    basis, summary = fit.basis, fit.problem.summary
    if basis is None or not len(basis.dependent):
        return
    if settings.penalty.lasso:
        return
    # Ridge loses no term, unless λ is so small that it was solved on the independent features alone.
    whitener = fit.exact.whitener
    if settings.penalty.ridge and (
        is_wide(summary) or not whitener or whitener.matrix.shape[1] > len(basis.features) + basis.intercept
    ):
        return
    is_tied = ~basis.is_estimable[1:] & summary.varies[:-1]
    powers: dict[Name, dict[int, int]] = defaultdict(dict)
    for place, feature in enumerate(fit.design.features):
        if is_tied[place] and (monomial := as_monomial(feature.expression)):
            powers[monomial[0]][monomial[1]] = place
    for name, by_exponent in powers.items():
        places = np.array(list(by_exponent.values()))
        # What absorbed levels explain is truly redundant.
        plain = before_absorbing(fit.sample) if summary.absorption else summary
        if rank_of(plain, settings.spec.intercept, places) == len(places):
            continue
        values = fit.sample.values(name)
        if len(np.unique(np.abs(values))) <= len(places) or abs(values.mean()) < values.std():
            continue
        centred = builders.centred(fit.sample.table, name, values)
        lowest = 2 if len(places) > 1 else 1
        moved = {term: _centred(term, name, centred, lowest) for term in settings.spec.terms or ()}
        changes = {
            "terms": tuple(dict.fromkeys(moved.values())),
            "switched_off": frozenset(moved.values()) - {moved[term] for term in settings.spec.active_terms},
        }
        raise refusal(
            "powers_need_centring",
            "{name} is so far from zero, for its spread, that float64 cannot tell its powers apart, "
            "and the model would lose a term. Centre it: use {example} and so on.",
            name=name.column,
            example=formula(power(centred, max(by_exponent))),
        ).offering(Offer(phrase("Use {term}", term=label(centred)), changes))


def _centred(term: Term, name: Name, centred: Term, lowest: int) -> Term:
    monomial = as_monomial(term)
    return power(centred, monomial[1]) if monomial and monomial[0] == name and monomial[1] >= lowest else term
