"""Tells what a search chose from what the user did."""

from model.features.terms import Call, Term
from model.settings.settings import Settings


def target_before_search(settings: Settings) -> Term | None:
    """The target, without a log that a search took."""
    target = settings.spec.target
    return target.argument if isinstance(target, Call) and target in settings.searched else target


def has_searched_terms(settings: Settings) -> bool:
    return not settings.searched.isdisjoint(settings.spec.active_terms)
