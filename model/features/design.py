"""The columns of X: learned once from the training rows, then replayed on any rows."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Indices, Mask
from model.base.limits import MAX_FEATURES
from model.base.memo import lazy
from model.base.messages import Refusal, refusal
from model.features.contrasts import choose_codings, multiplier, signed_factors
from model.features.evaluation import Rows
from model.features.spec import ModelSpec
from model.features.spelling import label
from model.features.terms import (
    Category,
    Leaf,
    Level,
    Name,
    Term,
    columns_of,
    nodes,
    with_leaves,
)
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
    # With its target and terms filled in.
    spec: ModelSpec
    features: tuple[Feature, ...]
    # For each category, its levels among the rows used. The first is its baseline, if it has one.
    levels: Mapping[str, tuple[str | float, ...]]

    @property
    def target(self) -> Term:
        assert self.spec.target
        return self.spec.target

    @lazy
    def terms(self) -> tuple[Term, ...]:
        return self.spec.active_terms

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
        runs, expressions = [], [feature.expression for feature in self.features]
        for end, last in enumerate(expressions, start=1):
            if isinstance(last, Level) and last.value == self.levels[last.column][-1]:
                wanted = [Level(last.column, value) for value in self.levels[last.column][1:]]
                if expressions[max(end - len(wanted), 0) : end] == wanted:
                    runs.append((last.column, np.arange(end - len(wanted), end)))
        return tuple(runs)

    @lazy
    def baselines(self) -> Mapping[str, str | float]:
        """The level that the others are measured from, for each category that has one."""
        if not self.levels:
            return {}
        used = {node for feature in self.features for node in nodes(feature.expression)}
        return {name: found[0] for name, found in self.levels.items() if Level(name, found[0]) not in used}

    @lazy
    def largest_indicators(self) -> tuple[str, Indices]:
        return max(self.indicators, key=lambda run: len(run[1]), default=("", np.arange(0)))


def is_category(term: Term, table: Table) -> bool:
    """A column that has gone is none. `check_term` is what refuses it."""
    column = table.by_name.get(term.column) if isinstance(term, Name) else None
    return isinstance(term, Category) or (column is not None and column.kind is Kind.TEXT)


def is_numeric(term: Term, table: Table) -> bool:
    return not any(is_category(node, table) for node in nodes(term))


def check_term(term: Term, table: Table) -> None:
    """Refuses a term that names an unknown or ambiguous column, or does arithmetic on a category."""
    for name in columns_of(term):
        if ambiguity := table.column(name).undecided:
            raise Refusal(ambiguity)
    for factor, sign in signed_factors(term):
        if not (isinstance(factor, Leaf) and sign > 0) and not is_numeric(factor, table):
            raise refusal(
                "category_arithmetic",
                "{term} does arithmetic on a category. A category can only stand alone or be multiplied.",
                term=label(term),
            )


def check_target(target: Term, table: Table) -> None:
    check_term(target, table)
    if not is_numeric(target, table):
        raise refusal(
            "text_target", "The target {name} holds text. Choose a number column.", name=label(target)
        )


def check_weights(weights: Term, table: Table) -> None:
    check_term(weights, table)
    if not is_numeric(weights, table):
        raise refusal(
            "text_weights", "The weight {name} holds text. Choose a number column.", name=label(weights)
        )


def learn_design(table: Table, spec: ModelSpec, rows: Rows) -> Design:
    terms = spec.active_terms
    categories = [columns_of(*(node for node in nodes(term) if is_category(node, table))) for term in terms]
    if not any(categories):
        check_feature_count(len(terms))
        return Design(spec, tuple(Feature(term, term) for term in terms), {})
    present = {
        name: _distinct(table.column(name), rows) for name in dict.fromkeys(itertools.chain(*categories))
    }
    check_feature_count(max(map(len, present.values())) - 1)
    levels = {name: _as_levels(table.column(name), codes) for name, codes in present.items()}
    multipliers = [
        multiplier([factor for factor in signed_factors(term) if not is_category(factor[0], table)])
        for term in terms
    ]
    codings = choose_codings(list(zip(multipliers, categories, strict=True)), levels)
    check_feature_count(sum(coding.count for coding in codings))
    features = [
        Feature(term, _at_levels(term, chosen, table))
        for term, coding in zip(terms, codings, strict=True)
        for chosen in coding.combinations()
    ]
    return Design(spec, tuple(features), levels)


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
