"""What a design makes of new rows: which it cannot use, and for which it has to guess an input."""

import numpy as np

from model.base.arrays import Indices, Mask
from model.base.messages import phrase
from model.base.progress import Progress, unwatched
from model.base.row_remarks import Remarks
from model.features.categories.levels import as_levels
from model.features.design import Design
from model.features.evaluation import Evaluator
from model.features.gaps import find_gaps
from model.features.spelling import label, level_text
from model.features.terms import Category, Name, Term
from model.table.table import Kind, Table, value_text

UNSEEN_LEVELS_NAMED = 1000


def unusable_rows(design: Design, table: Table, progress: Progress = unwatched) -> Remarks:
    """Why a row has no features: an ambiguous or missing input, an undefined term or an unseen level."""
    reasons, evaluator = Remarks(table.row_count), design.evaluator(table)
    for column in map(table.column, design.inputs):
        # Such a cell is no gap, so it must not be filled.
        if column.undecided:
            reasons.add(column.stray_rows, phrase("{name} may be day first or month first", name=column.name))
    if design.filling:
        reasons.add(_ragged_rows(design, table), phrase("its line has too many or too few cells"))
    for gap in find_gaps(evaluator, design.terms, progress):
        reasons.add(gap.rows, gap.reason)
    if not design.filling:
        for source in design.categories:
            _name_unseen(reasons, design, evaluator, source)
    return reasons


def _ragged_rows(design: Design, table: Table) -> Indices:
    """Those that the reader left blank, unless they have been typed into since."""
    found = (each.rows for each in table.notices if each.code == "ragged_rows" and each.rows is not None)
    rows = next(found, np.empty(0, np.intp))
    for name in design.inputs if len(rows) else ():
        rows = rows[np.isnan(table.column(name).values[rows])]
    return rows


def has_unseen_level(design: Design, table: Table) -> Mask:
    """Where gaps are filled, these rows take their features from `design.averaging`."""
    evaluator, is_unseen = design.evaluator(table), np.zeros(table.row_count, dtype=bool)
    for source, levels in design.categories.items():
        is_unseen |= evaluator.level_numbers(source, levels) < 0
    return is_unseen


def guessed_rows(design: Design, table: Table) -> Remarks:
    """What was guessed in each row, where gaps are filled: an average level, or else a median."""
    remarks = Remarks(table.row_count)
    if not design.filling:
        return remarks
    evaluator, counts = design.evaluator(table), np.zeros(table.row_count, np.intp)
    for source, levels in design.categories.items():
        _name_unseen(remarks, design, evaluator, source)
        counts += evaluator.level_numbers(source, levels) < 0
    remarks.messages = [
        phrase("{reason}, so the average level is used", reason=reason) for reason in remarks.messages
    ]
    for name in design.inputs:
        column = table.column(name)
        if name in design.filling.columns and len(rows := np.flatnonzero(np.isnan(column.values))):
            named = {"name": name, "value": median_text(design, name)}
            remarks.add(column.stray_rows, phrase("{name} cannot be read, so {value} is used", **named))
            remarks.add(rows, phrase("{name} is missing, so {value} is used", **named))
            counts[rows] += 1
    return _with_others_mentioned(remarks, counts > 1)


def _with_others_mentioned(remarks: Remarks, has_others: Mask) -> Remarks:
    """A row's remark names only its first guess."""
    if has_others.any():
        remarks.codes[has_others] += len(remarks.messages)
        remarks.messages += [
            phrase("{guess}, and other inputs are guessed too", guess=guess) for guess in remarks.messages
        ]
    return remarks


def median_text(design: Design, column: str) -> str:
    """What the gaps of a number or date column are filled with."""
    assert design.filling
    median = design.filling.median(column)
    is_date = design.filling.table.column(column).kind is Kind.DATE
    return value_text(median, Kind.DATE) if is_date else f"{median:.12g}"


def _name_unseen(remarks: Remarks, design: Design, evaluator: Evaluator, source: Term) -> None:
    name = label(source)
    rows: Indices = np.flatnonzero(
        (evaluator.level_numbers(source, design.categories[source]) < 0) & ~remarks.mask
    )
    held = evaluator.values(Category(source.column) if isinstance(source, Name) else source, rows)
    remarks.add(rows[np.isnan(held)], phrase("{name} is missing", name=name))
    order = np.argsort(held, kind="stable")[: np.count_nonzero(~np.isnan(held))]
    rows, (values, starts) = rows[order], np.unique(held[order], return_index=True)
    for place, group in enumerate(np.split(rows, starts[1 : UNSEEN_LEVELS_NAMED + 1])[: len(values)]):
        if place < UNSEEN_LEVELS_NAMED:
            level = level_text(as_levels(evaluator.table, source, values[place : place + 1])[0])
            remarks.add(group, phrase("no training row has {name} = {level}", name=name, level=level))
        else:
            remarks.add(group, phrase("no training row has this level of {name}", name=name))
