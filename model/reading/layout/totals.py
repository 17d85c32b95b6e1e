"""Recognises the rows at the foot of a table that sum it up."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np

from model.base.arrays import Indices, Vector
from model.base.messages import Message, Offer, phrase, some_rows, warning
from model.table.table import Column, Kind

ROWS_SEARCHED = 12
COLUMNS_SUMMED = 100
# Without a label, a sum is only worth a warning, and in a large table not worth a pass.
UNLABELLED_ROWS_SEARCHED = 10_000
# A total is often taken before the rows are rounded.
TOLERANCE, LABELLED_TOLERANCE = 1e-3, 1e-2
_TOTAL = (
    r"(?:(?:grand|sub)[ -]?)?(?:totals?|totale|totaal|sum|summe|suma|somme)|gesamt(?:summe|ergebnis)?"
    r"|insgesamt|zwischensumme|итого|всего|[合总總小共] *[计計]|总和|汇总|全 *国|합계"
)
_MEAN = "average|avg|mean|mittelwert|moyenne|平均[值数]?|均值"
_MEDIAN = "median|médiane|中位数|中央値"
_DEVIATION = r"s\.?d|std?\.? ?dev(?:iation)?|std|standard ?(?:deviation|abweichung)|[标標][准準]偏?差"
_LABEL = rf"(?i)\W*(?:{_TOTAL}|overall|all|{_MEAN})\b.{{0,30}}"
# Whatever follows one of these is no longer data, as it may be after a subtotal or "Total North".
_LAST_WORD = rf"(?i)(?!sub|zwischen|小)(?:{_TOTAL}|mean)\W*"
# These are no names of people or places, so they are worth a warning even where the figures do not match.
_SURE_LABEL = rf"{_LABEL}|(?:{_MEDIAN}|{_DEVIATION}|variance|count)\W*"
# For each label, the figures it may stand for, and whether they may be rounded.
_STATISTICS: dict[str, tuple[Callable[[Vector], list[Any]], bool]] = {
    _MEAN: (lambda above: [above.mean()], True),
    _MEDIAN: (lambda above: [np.median(above)], True),
    _DEVIATION: (lambda above: [above.std(), above.std(ddof=1)], True),
    "var(?:iance)?|方差": (lambda above: [above.var(), above.var(ddof=1)], True),
    "min(?:imum)?|最[小低][值値]?": (lambda above: [above.min()], False),
    "max(?:imum)?|最[大高][值値]?": (lambda above: [above.max()], False),
    "n|count|anzahl|[计个]数|样本[量数]": (lambda above: [len(above)], False),
}
_ANY_SUMMARY = rf"{_LABEL}|(?:{'|'.join(_STATISTICS)}|sem?|cv|range|q[13]|iqr|mode)\b.{{0,30}}|.*%.*"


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
    first_total, doubts = _first_named_summary(columns, numbers, labelled, subtotals), set(subtotals.tolist())
    for row in range(first_total - 1, max(count - 1 - ROWS_SEARCHED, 1), -1):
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
        elif any(re.fullmatch(_SURE_LABEL, label) for label in labels):
            doubts.add(row)
            continue
        break
    notices = [_left_out(first_total)] if first_total < count else []
    if rows := sorted(row for row in doubts if row < first_total):
        notices.append(_doubt(np.array(rows)))
    return Totals(first_total, tuple(notices))


def _first_named_summary(
    columns: Sequence[Column], numbers: Sequence[Column], labelled: Sequence[Column], subtotals: Indices
) -> int:
    """The first of the last rows whose figures bear out its label, if no data follows; else the row count."""
    count = len(columns[0].values)
    rows = range(max(count - ROWS_SEARCHED, 2), count)
    labelled, numbers = labelled[:COLUMNS_SUMMED], numbers[:COLUMNS_SUMMED]

    def has_label(row: int, pattern: str) -> bool:
        return any(re.fullmatch(pattern, c.cell_text(row)) and _is_label(c, row) for c in labelled)

    def filled(row: int) -> list[Column]:
        return [column for column in numbers if not np.isnan(column.values[row])]

    for row in (row for row in rows if filled(row) and has_label(row, _ANY_SUMMARY)):
        followers = ".+" if has_label(row, _LAST_WORD) else _ANY_SUMMARY
        if any(
            filled(later) and not np.isnan(columns[0].values[later]) and not has_label(later, followers)
            for later in range(row + 1, count)
        ):
            continue
        if has_label(row, _LABEL) and _sums_up(filled(row), row, True, subtotals):
            return row
        for label, (figures, may_be_rounded) in _STATISTICS.items():
            if has_label(row, rf"(?i)(?:{label})\W*"):
                matching = sum(_is_among(figures, column, row, may_be_rounded) for column in filled(row))
                if 2 * matching > len(filled(row)):
                    return row
    return count


def _is_among(figures: Callable[[Vector], list[Any]], column: Column, row: int, may_be_rounded: bool) -> bool:
    above, value = column.values[:row], float(column.values[row])
    above = above[~np.isnan(above)]
    if len(above) < 2:
        return False
    last_digit = 10.0 ** int(Decimal(repr(value)).as_tuple().exponent)
    tolerance = max(LABELLED_TOLERANCE * abs(value), last_digit / 2) if may_be_rounded else 0
    with np.errstate(all="ignore"):
        return any(abs(figure - value) <= tolerance for figure in figures(above))


def _rows_labelled_total(columns: Sequence[Column]) -> Indices:
    """Wherever they stand: statistics offices put the whole country first, and reports have subtotals."""
    rows = [np.empty(0, np.intp)]
    if not columns:
        return rows[0]
    from model.table.values.cells import matches
    from model.table.values.levels import rows_among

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
