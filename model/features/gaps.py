"""Finds the rows in which terms have no value, and why."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Indices
from model.base.limits import MAX_MAGNITUDE
from model.base.messages import Message, notice, phrase, some_rows, warning
from model.base.progress import Progress, paced
from model.features.checks import is_category
from model.features.evaluation import Evaluator
from model.features.spelling import label
from model.features.terms import Leaf, Number, Term, columns_of, with_leaves
from model.table.table import Column


@dataclass(frozen=True, eq=False)
class Gap:
    rows: Indices
    # For one row: "area is missing".
    reason: Message
    # For all of them, as rows left out of a fit.
    notice: Message
    # Whether it is an input's missing cells, which filling the gaps would mend.
    can_be_filled: bool = False

    @property
    def is_overflow(self) -> bool:
        return self.notice.code == "overflow"


def find_gaps(evaluator: Evaluator, terms: Sequence[Term], progress: Progress) -> list[Gap]:
    """A row may be in several gaps; the first gives its root cause. A filled cell is no gap."""
    gaps = []
    for column in doubtful_columns(map(evaluator.table.column, columns_of(*terms))):
        if not evaluator.filling:
            gaps.append(_missing(column.name, np.flatnonzero(np.isnan(column.values))))
        gaps.append(overflow(column.name, np.flatnonzero(np.abs(column.values) > MAX_MAGNITUDE)))
    for done, term in enumerate(terms):
        if not isinstance(term, Leaf):
            progress(done / len(terms))
            gaps += _undefined(evaluator, term)
    return [gap for gap in gaps if len(gap.rows)]


def doubtful_columns(columns: Iterable[Column]) -> list[Column]:
    """Those that may have a missing or a huge value. One quick product clears each of the others."""
    with np.errstate(all="ignore"):
        return [
            column for column in paced(columns) if not column.values.dot(column.values) < MAX_MAGNITUDE**2
        ]


def _missing(name: str, rows: Indices) -> Gap:
    text = notice("missing", "Left out {rows}, where {name} is missing.", name=name, rows=some_rows(rows))
    return Gap(rows, phrase("{name} is missing", name=name), text.about(rows))


def overflow(name: str, rows: Indices) -> Gap:
    text = warning(
        "overflow",
        "{term} overflows in {rows}: its size passes {limit:g}. Use a lower power or larger units.",
        term=name,
        rows=some_rows(rows),
        limit=MAX_MAGNITUDE,
    )
    return Gap(rows, phrase("{term} overflows", term=name), text.about(rows))


def _undefined(evaluator: Evaluator, term: Term) -> Iterator[Gap]:
    # A category column only chooses which feature takes the rest of the product.
    numbers = with_leaves(term, lambda leaf: Number(1.0) if is_category(leaf, evaluator.table) else leaf)
    values = np.broadcast_to(evaluator.values(numbers), evaluator.table.row_count)
    if max(values.max(initial=0), -values.min(initial=0)) <= MAX_MAGNITUDE:
        return
    rows = np.flatnonzero(~(np.abs(values) <= MAX_MAGNITUDE))
    if not evaluator.filling:
        for name in columns_of(numbers):
            rows = rows[~np.isnan(evaluator.table.column(name).values[rows])]
    unexplained = np.ones(len(rows), dtype=bool)
    for cause, fault in evaluator.domain_faults(term, rows):
        affected = rows[fault & unexplained]
        unexplained &= ~fault
        text = warning(
            "undefined",
            "{term} is undefined in {rows} because {cause} there. Such rows are left out.",
            term=label(term),
            rows=some_rows(affected),
            cause=cause,
        )
        reason = phrase("{term} is undefined because {cause}", term=label(term), cause=cause)
        yield Gap(affected, reason, text.about(affected))
    yield overflow(label(term), rows[unexplained])
