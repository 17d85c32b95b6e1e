"""The columns of X: learned once from the training rows, then replayed on any rows."""

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from model.arrays import Indices, Mask
from model.features.evaluation import Rows
from model.features.spelling import label
from model.features.terms import (
    Category,
    Leaf,
    Level,
    Name,
    Operation,
    Term,
    columns_of,
    factors,
    nodes,
    with_leaves,
)
from model.limits import MAX_FEATURES
from model.memo import lazy
from model.messages import Refusal, refusal
from model.table.table import Column, Kind, Table


@dataclass(frozen=True, slots=True)
class Feature:
    # What the user chose, such as area×district.
    term: Term
    # The column of X, such as area×district[North].
    expression: Term

    @property
    def label(self) -> str:
        return label(self.expression)


@dataclass(frozen=True, eq=False)
class Design:
    target: Term
    terms: tuple[Term, ...]
    features: tuple[Feature, ...]
    # For each category, its levels among the rows used. The first is the baseline.
    levels: Mapping[str, tuple[str | float, ...]]

    @lazy
    def inputs(self) -> tuple[str, ...]:
        """The columns that a prediction needs."""
        return columns_of(*self.terms)

    @lazy
    def is_rounded(self) -> Mask:
        """For each feature and then the target, whether computing it in float64 rounds."""
        expressions = [*(feature.expression for feature in self.features), self.target]
        return np.array([not isinstance(expression, Leaf) for expression in expressions])

    @lazy
    def indicators(self) -> tuple[tuple[str, Indices], ...]:
        """Each category that is a term by itself, with the places of its 0/1 features."""
        runs: list[tuple[str, list[int]]] = []
        for place, feature in enumerate(self.features):
            if isinstance(level := feature.expression, Level):
                if level.value == self.levels[level.column][1]:
                    runs.append((level.column, []))
                runs[-1][1].append(place)
        return tuple((column, np.array(places)) for column, places in runs)


def is_category(term: Term, table: Table) -> bool:
    return isinstance(term, Category) or (
        isinstance(term, Name) and table.column(term.column).kind is Kind.TEXT
    )


def is_numeric(term: Term, table: Table) -> bool:
    return not any(is_category(node, table) for node in nodes(term))


def check_term(term: Term, table: Table) -> None:
    """Refuses a term that names an unknown or ambiguous column, or does arithmetic on a category."""
    for name in columns_of(term):
        if ambiguity := table.column(name).undecided:
            raise Refusal(ambiguity)
    for factor in factors(term):
        if isinstance(factor, Operation) and factor.operator == "/" and is_numeric(factor.right, table):
            check_term(factor.left, table)
        elif not isinstance(factor, Leaf) and not is_numeric(factor, table):
            raise refusal(
                "category_arithmetic",
                "{term} does arithmetic on a category. A category can only stand alone or be multiplied.",
                term=label(term),
            )


def learn_design(table: Table, target: Term, terms: Sequence[Term], rows: Rows) -> Design:
    categories = [
        [] if is_numeric(term, table) else columns_of(*(n for n in nodes(term) if is_category(n, table)))
        for term in terms
    ]
    present = {
        name: _distinct(table.column(name), rows) for name in dict.fromkeys(itertools.chain(*categories))
    }
    count = sum(math.prod(len(present[name]) - 1 for name in names) for names in categories)
    check_feature_count(count)
    levels = {name: _as_levels(table.column(name), codes) for name, codes in present.items()}
    features = [
        Feature(term, _at_levels(term, dict(zip(names, chosen, strict=True)), table))
        for term, names in zip(terms, categories, strict=True)
        for chosen in itertools.product(*(levels[name][1:] for name in names))
    ]
    return Design(target, tuple(terms), tuple(features), levels)


def check_feature_count(count: int) -> None:
    if count > MAX_FEATURES:
        raise refusal(
            "too_many_features",
            "That makes {count:,} features, and the limit is {limit:,}. A category makes one per level.",
            count=count,
            limit=MAX_FEATURES,
        )


def _distinct(column: Column, rows: Rows) -> np.ndarray:
    if column.kind is Kind.TEXT:
        return np.flatnonzero(np.bincount(column.values[rows].astype(np.intp)))
    return np.unique(column.values[rows])


def _as_levels(column: Column, codes: np.ndarray) -> tuple[str | float, ...]:
    if column.levels is None:
        return tuple(codes.tolist())
    return tuple(column.levels[code].as_py() for code in codes.tolist())


def _at_levels(term: Term, chosen: Mapping[str, str | float], table: Table) -> Term:
    if not chosen:
        return term
    return with_leaves(
        term, lambda leaf: Level(leaf.column, chosen[leaf.column]) if is_category(leaf, table) else leaf
    )
