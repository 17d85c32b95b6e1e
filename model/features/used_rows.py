"""Chooses the rows of a fit."""

from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import Indices, Mask, among
from model.base.messages import (
    Offer,
    Refusal,
    notice,
    phrase,
    refusal,
    some_rows,
    warning,
)
from model.base.progress import Progress, paced
from model.base.row_remarks import Remarks
from model.features.categories.levels import require_level
from model.features.checks import check_absorbed, check_target, check_term, check_weights
from model.features.design import Design, learn_design, learn_filling
from model.features.evaluation import Evaluator
from model.features.gaps import Gap, find_gaps, overflow
from model.features.sample import Sample
from model.features.spec import Gaps, ModelSpec
from model.features.spelling import label, level_text
from model.features.terms import Category, Term
from model.table.row_set import RowSet
from model.table.table import Table


@dataclass(frozen=True, eq=False)
class UsedRows:
    sample: Sample
    gaps: tuple[Gap, ...]

    def reasons(self, rows: Indices) -> Remarks:
        """Why each of these table rows is left out, if it is."""
        reasons = Remarks(len(rows))
        unexplained = np.flatnonzero(~among(rows, self.sample.rows)) if self.gaps else rows[:0]
        for gap in self.gaps:
            if not len(unexplained):
                break
            is_held = among(rows[unexplained], gap.rows)
            reasons.add(unexplained[is_held], gap.reason)
            unexplained = unexplained[~is_held]
        return reasons


def select_rows(table: Table, spec: ModelSpec, progress: Progress) -> UsedRows:
    """Keeps the rows that are not excluded and have the target, every feature and a weight above 0."""
    target, terms = spec.target, spec.active_terms
    assert target
    check_target(target, table)
    # These are never filled.
    required = [target, *map(Category, spec.absorbed)]
    if spec.weights:
        check_weights(spec.weights, table)
        required.append(spec.weights)
    check_absorbed(spec.absorbed, target, table)
    for term in paced(terms):
        check_term(term, table)
    evaluator = Evaluator(table)
    found = find_gaps(evaluator, required, progress)
    of_terms = find_gaps(evaluator, terms, progress)
    of_terms = [replace(gap, can_be_filled=gap.notice.code == "missing") for gap in of_terms]
    found += [gap for gap in of_terms if spec.gaps is Gaps.DROP or not gap.can_be_filled]
    gaps = [*_excluded(spec.excluded, table), *(gap for gap in found if not gap.is_overflow)]
    used = _outside(gaps, table)
    if spec.weights and (weightless := _weightless(evaluator, spec.weights, used)):
        gaps.append(weightless)
        used[weightless.rows] = False
    filling = learn_filling(table, spec, np.flatnonzero(used)) if spec.gaps is Gaps.FILL else None
    if filling and of_terms:
        # A median, too, may lie outside a function's domain.
        when_filled = find_gaps(Evaluator(table, filling), terms, progress)
        found += when_filled
        gaps += [gap for gap in when_filled if not gap.is_overflow and used[gap.rows].any()]
        used = _outside(gaps, table)
    # Dropping the largest values would quietly bias the fit.
    for gap in found:
        if gap.is_overflow and used[gap.rows].any():
            raise Refusal(overflow(str(gap.reason.arguments["term"]), gap.rows[used[gap.rows]]).notice)
    gaps = _distinct(gaps)
    if not used.any():
        raise _no_usable_rows(gaps)
    rows = np.flatnonzero(used) if gaps else None
    design = learn_design(table, spec, slice(None) if rows is None else rows, filling)
    _check_baselines(design)
    return UsedRows(Sample(design, table, rows), tuple(gaps))


def _distinct(gaps: list[Gap]) -> list[Gap]:
    """A column may be both an input and a weight, and a term is looked at before and after filling."""
    by_reason: dict[str, Gap] = {}
    for gap in gaps:
        first = by_reason.setdefault(str(gap.reason), gap)
        if len(gap.rows) > len(first.rows):
            by_reason[str(gap.reason)] = gap
    return list(by_reason.values())


def _outside(gaps: list[Gap], table: Table) -> Mask:
    used = np.ones(table.row_count, dtype=bool)
    for gap in gaps:
        used[gap.rows] = False
    return used


def _check_baselines(design: Design) -> None:
    spec = design.spec
    for source, levels in design.categories.items():
        if (chosen := spec.baseline_of(source)) is None:
            continue
        try:
            require_level(source, levels, chosen)
        except Refusal as cause:
            first = level_text(levels[0])
            changes = {"baselines": spec.with_baseline(source, first).baselines}
            raise cause.offering(Offer(phrase("Use “{level}”", level=first), changes)) from None


def _excluded(excluded: RowSet, table: Table) -> list[Gap]:
    rows = np.flatnonzero(excluded.mask(table.row_count)) if excluded else None
    if rows is None or not len(rows):
        return []
    text = notice("excluded", "You excluded {rows}.", rows=some_rows(rows))
    return [Gap(rows, phrase("excluded"), text.about(rows))]


def _weightless(evaluator: Evaluator, term: Term, used: Mask) -> Gap | None:
    """A row of weight 0 counts for nothing, not even as a degree of freedom. A negative weight is refused."""
    weights = evaluator.values(term)
    if len(negative := np.flatnonzero(used & (weights < 0))):
        text = warning(
            "negative_weights",
            "The weight {term} is negative in {rows}. Choose other weights, or exclude these rows.",
            term=label(term),
            rows=some_rows(negative),
        )
        raise Refusal(text.about(negative).offering(Offer(phrase("Use no weights"), {"weights": None})))
    if not len(rows := np.flatnonzero(used & (weights == 0))):
        return None
    text = notice("zero_weights", "Left out {rows}, where the weight is 0.", rows=some_rows(rows))
    return Gap(rows, phrase("the weight is 0"), text.about(rows))


def _no_usable_rows(gaps: list[Gap]) -> Refusal:
    if not gaps:
        return refusal("no_rows", "The table has no rows of data.")
    widest = sorted(gaps, key=lambda gap: -len(gap.rows))[:3]
    causes = [phrase("{reason} in {rows}", reason=gap.reason, rows=some_rows(gap.rows)) for gap in widest]
    return refusal("no_usable_rows", "There are no usable rows: {causes}.", causes=causes)
