"""The columns of X: learned once from the training rows, then replayed on any rows."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from model.base.arrays import Indices, Mask
from model.base.limits import check_model_size
from model.base.memo import lazy
from model.base.progress import paced
from model.features.categories.contrasts import choose_codings, multiplier
from model.features.categories.levels import as_levels, distinct_values, with_baseline
from model.features.checks import category_source, check_feature_count, is_category
from model.features.evaluation import Evaluator, Rows, Shares
from model.features.filling import Filling
from model.features.spec import Gaps, ModelSpec
from model.features.spelling import label
from model.features.terms import (
    MISSING,
    Leaf,
    Level,
    LevelValue,
    Name,
    Number,
    Operation,
    Term,
    columns_of,
    nodes,
    signed_factors,
)
from model.table.table import Table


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
    # For each category column, absorbed or not, its levels among the rows used. Any baseline is first.
    levels: Mapping[str, tuple[LevelValue, ...]]
    # The same for each term inside category(), such as month(date).
    computed_levels: Mapping[Term, tuple[LevelValue, ...]] = field(default_factory=dict)
    # None unless gaps are filled.
    filling: Filling | None = None
    averages_unseen: bool = False

    @property
    def target(self) -> Term:
        assert self.spec.target
        return self.spec.target

    @lazy
    def terms(self) -> tuple[Term, ...]:
        return self.spec.active_terms

    @lazy
    def term_places(self) -> Mapping[Term, list[int]]:
        """Where each term's features stand among all. A category with one level has none."""
        places: dict[Term, list[int]] = {term: [] for term in paced(self.terms)}
        for place, feature in enumerate(paced(self.features)):
            places[feature.term].append(place)
        return places

    @lazy
    def inputs(self) -> tuple[str, ...]:
        """The columns that a prediction needs."""
        return columns_of(*self.terms, *map(Name, self.spec.absorbed))

    @lazy
    def categories(self) -> Mapping[Term, tuple[LevelValue, ...]]:
        """The levels of both kinds of category, by their source."""
        return {**{Name(name): found for name, found in self.levels.items()}, **self.computed_levels}

    def evaluator(self, table: Table) -> Evaluator:
        """What gives the features' values on any table, with its gaps filled if the design's are."""
        return Evaluator(table, self.filling, self.shares if self.averages_unseen else None)

    @lazy
    def averaging(self) -> "Design":
        """The same features for rows with an unseen level, where each level's 0/1 takes its training mean."""
        return replace(self, averages_unseen=True)

    @lazy
    def shares(self) -> Shares:
        """The share of the training rows with each level that they have. It needs a filling."""
        assert self.filling
        evaluator, shares = Evaluator(self.filling.table, self.filling), {}
        for source, levels in self.categories.items():
            numbers = evaluator.level_numbers(source, levels, self.filling.rows)
            counts = np.bincount(numbers + 1, minlength=len(levels) + 1)[1:]
            found = zip(levels, (counts / max(counts.sum(), 1)).tolist(), strict=True)
            shares[source] = {level: share for level, share in found if share}
        return shares

    def refilled(self, table: Table, rows: Rows) -> Self:
        """The same features, with the medians and shares of these rows, such as a fold's training part."""
        return replace(self, filling=Filling(table, rows, self.filling.columns)) if self.filling else self

    @lazy
    def is_rounded(self) -> Mask:
        """For each feature and then the target, whether computing it in float64 rounds."""
        expressions = [*(feature.expression for feature in self.features), self.target]
        return np.array([not isinstance(expression, Leaf) for expression in expressions])

    @lazy
    def indicators(self) -> tuple[tuple[str, Indices], ...]:
        """Each category column that is a term by itself, with the places of the 0/1 after its first level."""
        if self.averages_unseen or not self.levels:
            return ()
        runs, expressions = [], [feature.expression for feature in self.features]
        for end, last in enumerate(expressions, start=1):
            if isinstance(last, Level) and (last.value,) == (levels := self.levels.get(last.column, ()))[-1:]:
                wanted = [Level(last.column, value) for value in levels[1:]]
                if wanted and expressions[max(end - len(wanted), 0) : end] == wanted:
                    runs.append((last.column, np.arange(end - len(wanted), end)))
        return tuple(runs)

    @lazy
    def baselines(self) -> Mapping[str, LevelValue]:
        """The level that the others are measured from, by the label of each category that has one."""
        if not self.categories:
            return {}
        coded = (feature.expression for feature in self.features if feature.expression != feature.term)
        used = {node for expression in coded for node in nodes(expression)}
        return {
            label(source): found[0]
            for source, found in self.categories.items()
            if indicator(source, found[0]) not in used and indicator(source, found[-1]) in used
        }


def indicator(source: Term, level: LevelValue) -> Term:
    """The expression that is 1 where a category has this level."""
    if isinstance(source, Name):
        return Level(source.column, level)
    assert not isinstance(level, str)
    return Operation("is", source, Number(level))


def merged(spec: ModelSpec, features: Sequence[Feature], designs: Sequence[Design]) -> Design:
    """A design with features from several others that were learned on the same rows."""
    fillings = [design.filling for design in designs if design.filling]
    filled = [name for filling in fillings for name in filling.columns]
    return Design(
        spec,
        tuple(features),
        {name: found for design in designs for name, found in design.levels.items()},
        {source: found for design in designs for source, found in design.computed_levels.items()},
        Filling(fillings[0].table, fillings[0].rows, filled) if fillings else None,
    )


def learn_filling(table: Table, spec: ModelSpec, rows: Rows) -> Filling | None:
    if spec.gaps is Gaps.DROP:
        return None
    terms = spec.active_terms
    numbers = [name for term in paced(terms) for name in _number_inputs(term, table)]
    return Filling(
        table,
        rows,
        [*numbers, *(name for name in _single_levels(terms) if not is_category(Name(name), table))],
    )


def learn_design(table: Table, spec: ModelSpec, rows: Rows, filling: Filling | None = None) -> Design:
    """The design on these training rows. Where gaps are filled, it learns their filling unless given one."""
    terms, filling = spec.active_terms, filling or learn_filling(table, spec, rows)
    sources = [_sources(term, table) for term in terms]
    check_feature_count(sum(not found for found in sources))
    evaluator = Evaluator(table, filling)
    # A text column is a category, whose levels a prediction must know, even if only one of them is a term.
    texts = (Name(name) for name in _single_levels(terms) if is_category(Name(name), table))
    distinct = dict.fromkeys(itertools.chain(*sources, map(Name, spec.absorbed), texts))
    present = {source: distinct_values(evaluator, source, rows) for source in distinct}
    if present:
        features, levels = _with_levels(table, spec, rows, sources, present)
    else:
        features, levels = [Feature(term, term) for term in terms], {}
    if filling:
        features = list(_with_flags(features, filling))
    check_feature_count(len(features))
    return Design(
        spec,
        tuple(features),
        {source.column: found for source, found in levels.items() if isinstance(source, Name)},
        {source: found for source, found in levels.items() if not isinstance(source, Name)},
        filling,
    )


def _with_levels(
    table: Table, spec: ModelSpec, rows: Rows, sources: list[list[Term]], present: Mapping[Term, np.ndarray]
) -> tuple[list[Feature], dict[Term, tuple[LevelValue, ...]]]:
    terms = spec.active_terms
    multipliers = [
        multiplier([factor for factor in signed_factors(term) if not is_category(factor[0], table)])
        for term in terms
    ]
    counts = {source: len(values) for source, values in present.items()}
    codings = choose_codings(
        list(zip(multipliers, sources, strict=True)), counts, spec.intercept, list(map(Name, spec.absorbed))
    )
    count = sum(coding.count for coding in codings)
    check_feature_count(count)
    row_count = len(range(table.row_count)[rows]) if isinstance(rows, slice) else len(rows)
    check_model_size(row_count, count, len(table.columns))
    levels = {
        source: with_baseline(as_levels(table, source, values), spec.baseline_of(source))
        for source, values in present.items()
    }
    features = [
        Feature(term, _at_levels(term, {source: levels[source][at] for source, at in chosen.items()}, table))
        for term, coding in zip(terms, codings, strict=True)
        for chosen in coding.combinations()
    ]
    return features, levels


def _with_flags(features: list[Feature], filling: Filling) -> Iterator[Feature]:
    """A filled column's "was missing" follows the features of the first term that uses it."""
    seen = {feature.expression for feature in features}
    for place, feature in enumerate(paced(features), start=1):
        yield feature
        if place == len(features) or features[place].term != feature.term:
            for name in _number_inputs(feature.term, filling.table):
                if (flag := Level(name, MISSING)) not in seen:
                    seen.add(flag)
                    if filling.has_gaps(name):
                        yield Feature(feature.term, flag)


def _single_levels(terms: Sequence[Term]) -> list[str]:
    """The columns of which these terms name one level, as district[North] does."""
    built = (term for term in terms if not isinstance(term, Name))
    return [node.column for term in built for node in nodes(term) if isinstance(node, Level)]


def _number_inputs(term: Term, table: Table) -> list[str]:
    return [node.column for node in nodes(term) if isinstance(node, Name) and not is_category(node, table)]


def _sources(term: Term, table: Table) -> list[Term]:
    if isinstance(term, Name):
        return [term] if table.column(term.column).levels is not None else []
    found = (category_source(factor, table) for factor, _ in signed_factors(term))
    return list(dict.fromkeys(source for source in found if source))


def _at_levels(term: Term, chosen: Mapping[Term, LevelValue], table: Table) -> Term:
    if source := category_source(term, table):
        return indicator(source, chosen[source])
    if chosen and isinstance(term, Operation):
        return replace(
            term, left=_at_levels(term.left, chosen, table), right=_at_levels(term.right, chosen, table)
        )
    return term
