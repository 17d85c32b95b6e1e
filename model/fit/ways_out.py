"""Offers for a model that is refused before it is solved."""

import math

import numpy as np

from model.base.messages import Message, Offer, phrase
from model.features.categories.levels import distinct_values
from model.features.checks import category_source
from model.features.evaluation import Evaluator
from model.features.terms import Name, columns_of, signed_factors
from model.fit.redundancy import switch_off_offer
from model.settings.settings import Settings
from model.table.table import Table

# A term with fewer levels than this is not what makes a model too large.
FEW_LEVELS = 100


def ways_out(refused: Message, table: Table, settings: Settings) -> list[Offer]:
    if refused.code == "no_usable_rows":
        return _removing_empty_columns(table, settings)
    if refused.code in ("too_large", "too_many_features"):
        return _shrinking_the_largest_category(table, settings)
    return []


def _removing_empty_columns(table: Table, settings: Settings) -> list[Offer]:
    """One empty column among the features leaves no row at all."""
    empty = {column.name for column in table.columns if np.isnan(column.values).all()}
    terms = [term for term in settings.spec.active_terms if empty.intersection(columns_of(term))]
    return [switch_off_offer(terms, settings)] if terms else []


def _shrinking_the_largest_category(table: Table, settings: Settings) -> list[Offer]:
    """The term with the most levels can be removed. If it is a column by itself, it can be absorbed."""
    evaluator, sizes = Evaluator(table), {}
    for term in settings.spec.active_terms:
        sources = filter(None, (category_source(factor, table) for factor, _ in signed_factors(term)))
        sizes[term] = math.prod(len(distinct_values(evaluator, source, slice(None))) for source in sources)
    if max(sizes.values(), default=0) < FEW_LEVELS:
        return []
    largest = max(sizes, key=sizes.__getitem__)
    removal, source = switch_off_offer([largest], settings), category_source(largest, table)
    if not isinstance(source, Name):
        return [removal]
    return [absorb_offer(source.column, settings), removal]


def absorb_offer(column: str, settings: Settings) -> Offer:
    return Offer(phrase("Absorb {name}", name=column), {"absorbed": (*settings.spec.absorbed, column)})
