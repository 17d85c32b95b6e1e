"""The target, the features and the unused columns, by how closely they follow the target."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Indices, Matrix, Vector, some_positions
from model.base.limits import MAX_MAGNITUDE
from model.base.memo import Memo
from model.base.messages import Refusal
from model.base.progress import Progress, unwatched
from model.features.checks import check_term, is_numeric
from model.features.design import Feature, learn_design
from model.features.evaluation import Evaluator
from model.features.sample import Sample
from model.features.spec import Gaps
from model.features.terms import MISSING, Level, Name, Term, columns_of
from model.table.table import Kind
from model.views.correlation.correlation import correlation, correlations, level_correlations

MOST_SHOWN = 30
# Among more cells than this, the shortlist is drawn up from a random part of the rows.
RANKING_CELLS = 100_000_000


@dataclass(frozen=True, eq=False)
class HeatMap:
    # The target, then the others from the most related to the least.
    entries: tuple[Feature, ...]
    in_model: tuple[bool, ...]
    correlations: Matrix
    # How many rows each pair shares.
    counts: Indices
    # How many there were to choose from, beside the target.
    candidates: int


def heat_map(analysis: Analysis, memo: Memo | None = None, progress: Progress = unwatched) -> HeatMap:
    """It uses every row that is not excluded, so no figure moves when a feature is added or taken out."""
    table, settings, design = analysis.table, analysis.settings, analysis.sample.design
    spec = settings.spec
    is_used = ~spec.excluded.mask(table.row_count)
    if spec.weights:
        weights = Evaluator(table).values(spec.weights)
        is_used &= (weights > 0) & (weights <= MAX_MAGNITUDE)
    # A filled cell is no evidence of how two columns go together.
    sample = Sample(replace(design, filling=None), table, None if is_used.all() else np.flatnonzero(is_used))
    features = _candidates(analysis)
    inputs = (table, spec.excluded, spec.weights, design.target, frozenset(features))
    terms, matrix, counts = (memo or Memo()).get(
        "correlations", inputs, lambda: _most_related(sample, list(features), progress)
    )
    entries = (Feature(design.target, design.target), *(features[term] for term in terms[1:]))
    active = set(design.terms)
    return HeatMap(entries, tuple(entry.term in active for entry in entries), matrix, counts, len(features))


def _candidates(analysis: Analysis) -> dict[Term, Feature]:
    """By expression. Terms that are switched off stay, so that a second click brings them back."""
    table, design, settings = analysis.table, analysis.sample.design, analysis.settings
    taken = {*columns_of(design.target), *settings.spec.absorbed}
    features = [
        Feature(Name(column.name), Name(column.name))
        for column in table.columns
        if column.kind is not Kind.TEXT and not column.undecided and column.name not in taken
    ]
    for term in (term for term in settings.spec.terms or () if term in settings.spec.switched_off):
        with suppress(Refusal):
            check_term(term, table)
            if is_numeric(term, table):
                features.append(Feature(term, term))
            else:
                rows = analysis.sample.rows
                for name in columns_of(term):
                    rows = rows[~np.isnan(table.column(name).values[rows])]
                alone = replace(design.spec.with_terms([term]), absorbed=(), gaps=Gaps.DROP)
                features += learn_design(table, alone, rows).features if len(rows) else ()
    return {feature.expression: feature for feature in (*features, *design.features)}


def _most_related(
    sample: Sample, others: Sequence[Term], progress: Progress
) -> tuple[list[Term], Matrix, Indices]:
    if len(others) > MOST_SHOWN:
        strengths = _with_target(sample, others, progress)
        others = [others[place] for place in _strongest_first(strengths)[:MOST_SHOWN]]
    terms = [sample.design.target, *others]
    matrix, counts = correlations(sample, terms, progress)
    order = np.r_[0, 1 + _strongest_first(matrix[0, 1:])]
    return [terms[place] for place in order], matrix[np.ix_(order, order)], counts[np.ix_(order, order)]


def _with_target(sample: Sample, terms: Sequence[Term], progress: Progress) -> Vector:
    most = RANKING_CELLS // (1 + sum(not isinstance(term, Level) for term in terms))
    probe = sample if sample.count <= most else sample.subset(some_positions(sample.count, most))
    target, found = probe.values(sample.design.target), np.empty(len(terms))
    weights = probe.weights()
    by_level = cache(lambda name: level_correlations(probe.values(Name(name)), target, weights))
    for place, term in enumerate(terms):
        progress(place / len(terms))
        if isinstance(term, Level) and term.value != MISSING:
            found[place] = by_level(term.column).get(probe.evaluator.code(term), np.nan)
        else:
            found[place] = correlation(probe.values(term), target, weights)
    return found


def _strongest_first(strengths: Vector) -> Indices:
    return np.argsort(-np.abs(strengths), kind="stable")
