"""Whether the model has the shape of the data, and which terms would give it that."""

import math
from functools import partial

import numpy as np

from model.base.messages import Message, Offer, listing, phrase, warning
from model.base.progress import Progress
from model.features.spelling import label
from model.features.terms import Category, Name, Term, columns_of
from model.fit.checks.auxiliary import on_fewer_rows, with_terms
from model.fit.checks.candidates import MOST_LEVELS, Candidate, is_season, ranked_candidates
from model.fit.checks.check import UNLIKELY, USUAL_LEVEL, Check, Status, in_spite_of
from model.fit.checks.lack_of_fit import LackOfFit, lack_of_fit
from model.fit.fit import Fit
from model.fit.influence import weighted_residuals
from model.fit.sandwich import FULL_LEVERAGE
from model.settings.settings import Settings

# Shares of the residual variance.
LARGE_SHARE, GLARING_SHARE = 0.05, 0.5
MOST_TRIED, MOST_ADDED = 4, 6


def check_curvature(fit: Fit, repeats: LackOfFit | None, settings: Settings, progress: Progress) -> Check:
    check = partial(Check, "curvature", phrase("Right shape"))
    trial = on_fewer_rows(fit, progress)
    candidates = ranked_candidates(trial, progress)
    if not candidates and repeats is None:
        verdict = phrase("No power or product can be tried, and no repeated rows test the shape.")
        return check(Status.NOT_APPLICABLE, verdict)
    evidence = phrase(" Lack of fit among repeated rows: {test}.", test=repeats.test.text) if repeats else ""
    mended, still_lacks_fit = _mended(trial, candidates, _lacks_fit(repeats), progress)
    added = list(mended.design.terms[len(trial.design.terms) :])
    if still_lacks_fit and (not added or _as_category(fit)):
        verdict = warning(
            "lack_of_fit", "The model misses a pattern that no simple curve captures.{test}", test=evidence
        )
        return check(Status.FAILED, _offering_category(verdict, fit, settings))
    if not added:
        verdict = phrase("There is no clear sign of a curve that the model misses.{test}", test=evidence)
        return check(Status.PASSED, in_spite_of(repeats.test.p, verdict) if repeats else verdict)
    names, inputs = listing([label(term) for term in added]), columns_of(added[0])
    verdict = warning(
        "curvature",
        "The model misses {missed}. Adding {terms} lowers the error by {share:.0%}.{test}",
        missed=phrase("a seasonal pattern") if is_season(added[0]) else phrase("a curve or an interaction"),
        terms=names,
        share=min(1 - math.sqrt(_variance(mended) / _variance(trial)), 0.99),
        # With few repeats the test is weak, and its large p would seem to deny the finding.
        test=evidence if repeats and repeats.test.p < USUAL_LEVEL else "",
    ).offering(Offer(phrase("Add {term}", term=names), _adding(added, settings)))
    terms = (Name(inputs[0]),) if len(inputs) == 1 else ()
    return check(Status.FAILED, verdict, terms=terms)


def _variance(fit: Fit) -> float:
    return fit.residual_sum / max(fit.residual_degrees, 1)


def _lacks_fit(repeats: LackOfFit | None) -> bool:
    return repeats is not None and repeats.share >= LARGE_SHARE and repeats.test.p < UNLIKELY


def _mended(fit: Fit, candidates: list[Candidate], lacks_fit: bool, progress: Progress) -> tuple[Fit, bool]:
    """Adds the best term again and again, until the model passes. Also says whether it still lacks fit."""
    for count in range(MOST_ADDED):
        # Where the model is known to miss something, a term needs only the usual evidence.
        needed = [
            each.term
            for each in candidates
            if (each.share >= LARGE_SHARE and each.p * len(candidates) < UNLIKELY)
            or (each.p < USUAL_LEVEL and (lacks_fit or (count and each.share >= GLARING_SHARE)))
        ]
        trials = (with_terms(fit, [*fit.design.terms, term], progress) for term in needed[:MOST_TRIED])
        better = next((trial for trial in trials if _predicts_better(trial, fit, progress)), None)
        if better is None:
            break
        fit, candidates = better, ranked_candidates(better, progress)
        lacks_fit = fit.has_inference and _lacks_fit(lack_of_fit(fit, progress))
    return fit, lacks_fit


def _predicts_better(larger: Fit, fit: Fit, progress: Progress) -> bool:
    """By the errors of leaving each row out, which a term that only fits one stray row does not lower."""
    if fit.why_no_leverages:
        return True
    judged = fit.find_leverages(progress) < FULL_LEVERAGE

    def error(model: Fit) -> float:
        rest = np.maximum(1 - model.find_leverages(progress), 1 - FULL_LEVERAGE)
        left_out = np.where(
            rest > 2 * (1 - FULL_LEVERAGE), weighted_residuals(model, progress) / rest, np.inf
        )
        return float((left_out[judged] ** 2).sum())

    return error(larger) < error(fit)


def _adding(terms: list[Term], settings: Settings) -> dict[str, object]:
    return {
        "terms": tuple(dict.fromkeys([*(settings.spec.terms or ()), *terms])),
        "switched_off": settings.spec.switched_off - set(terms),
    }


def _as_category(fit: Fit) -> Term | None:
    """Where the only input has a few values, one θ for each fits any pattern."""
    if len(fit.design.inputs) != 1 or fit.design.spec.absorbed:
        return None
    name = fit.design.inputs[0]
    return Category(name) if len(np.unique(fit.sample.values(Name(name)))) <= 2 * MOST_LEVELS else None


def _offering_category(verdict: Message, fit: Fit, settings: Settings) -> Message:
    if (category := _as_category(fit)) is None:
        return verdict
    changes = _adding([category], settings)
    changes["switched_off"] = frozenset(settings.spec.terms or ()) - {category}
    return verdict.offering(Offer(phrase("Use {term}", term=label(category)), changes))
