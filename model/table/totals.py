"""Recognises the rows at the foot of a table that sum it up."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from model.arrays import Indices
from model.messages import Message, Offer, phrase, some_rows, warning
from model.table.table import Column, Kind

ROWS_SEARCHED = 8
COLUMNS_SUMMED = 100
# Without a label, a sum is only worth a warning, and in a large table not worth a pass.
UNLABELLED_ROWS_SEARCHED = 10_000
# A total is often taken before the rows are rounded.
TOLERANCE, LABELLED_TOLERANCE = 1e-3, 1e-2
_TOTAL = (
    r"(?:(?:grand|sub)[ -]?)?(?:totals?|totale|totaal|sum|summe|suma|somme)|gesamt(?:summe|ergebnis)?"
    r"|insgesamt|zwischensumme|итого|всего|[合总總小共] *[计計]|总和|汇总|全 *国|합계"
)
_LABEL = rf"(?i)\W*(?:{_TOTAL}|overall|all|average|avg|mean|mittelwert|moyenne|平均值?)\b.{{0,30}}"


@dataclass(frozen=True)
class Totals:
    # The rows before the first summary row.
    data_rows: int
    notices: tuple[Message, ...] = ()


def find_totals(columns: Sequence[Column]) -> Totals:
    count = len(columns[0].values)
    numbers = [column for column in columns if column.kind is Kind.NUMBER]
    labelled = [column for column in columns if column.levels is not None or column.verbatim is not None]
    subtotals = _rows_labelled_total(labelled)
    # Only rows that are summaries or notes themselves may follow a totals row.
    first_total, doubts = count, set(subtotals.tolist())
    for row in range(count - 1, max(count - 1 - ROWS_SEARCHED, 1), -1):
        filled = [column for column in numbers if not np.isnan(column.values[row])]
        if not filled:
            continue
        labels = [column.cell_text(row) for column in labelled if _is_label(column, row)]
        is_named = any(re.fullmatch(_LABEL, label) for label in labels)
        has_key = bool(labels) or bool(np.isnan(columns[0].values[row]))
        if (has_key or row < UNLABELLED_ROWS_SEARCHED) and _sums_up(
            filled[:COLUMNS_SUMMED], row, is_named, subtotals
        ):
            if has_key:
                first_total = row
                continue
            if len(filled) > 1:
                doubts.add(row)
        elif is_named:
            doubts.add(row)
            continue
        break
    notices = [_left_out(first_total)] if first_total < count else []
    if rows := sorted(row for row in doubts if row < first_total):
        notices.append(_doubt(np.array(rows)))
    return Totals(first_total, tuple(notices))


def _rows_labelled_total(columns: Sequence[Column]) -> Indices:
    """Wherever they stand: statistics offices put the whole country first, and reports have subtotals."""
    rows = [np.empty(0, np.intp)]
    if not columns:
        return rows[0]
    from model.table.cells import matches
    from model.table.levels import rows_among

    label = rf"(?i)(?:{_TOTAL})[:：]?"
    for column in columns:
        if column.levels is not None and (is_total := matches(column.levels, label)).any():
            rows.append(rows_among(column.values, is_total))
        if column.verbatim is not None:
            rows.append(column.verbatim.rows[matches(column.verbatim.texts, label)])
    return np.unique(np.concatenate(rows))


def _is_label(column: Column, row: int) -> bool:
    """Whether the cell is a word that no row above has."""
    if column.levels is None:
        return column.is_stray(row)
    return not np.isnan(column.values[row]) and not (column.values[:row] == column.values[row]).any()


def _sums_up(columns: Sequence[Column], row: int, is_named: bool, subtotals: Indices) -> bool:
    if row < 3 and not is_named:
        return False
    tolerance = LABELLED_TOLERANCE if is_named else TOLERANCE
    sums = means = 0
    for looked_at, column in enumerate(columns):
        if not is_named and 2 * (looked_at - sums - means) >= len(columns):
            return False
        above, value = np.delete(column.values[:row], subtotals[subtotals < row]), float(column.values[row])
        above = above[~np.isnan(above)]
        with np.errstate(all="ignore"):
            total = float(above.sum())
        if np.count_nonzero(above) > 1 and value:
            sums += (is_sum := abs(total - value) <= tolerance * abs(value))
            means += not is_sum and abs(total / len(above) - value) <= tolerance * abs(value)
    if is_named:
        return sums > 0 or 2 * means > len(columns)
    return 2 * (sums + means) > len(columns) and sums >= means


def _left_out(row: int) -> Message:
    return warning(
        "totals_row",
        "Row {row:,} sums up the rows above it, so the data ends before it.",
        row=row + 1,
    ).offering(Offer(phrase("Keep as data"), {"keep_totals": True}, "reading"))


def _doubt(rows: Indices) -> Message:
    return warning(
        "possible_totals_row",
        "There may be totals in {rows}. That is not certain, so nothing is left out: "
        "exclude what is not data.",
        rows=some_rows(rows),
    ).about(rows)
