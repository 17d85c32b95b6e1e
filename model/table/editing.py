"""Changes one column: its kind, its missing values, its cells. A change that changes nothing returns it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np
import pyarrow as pa

from model.base.arrays import Indices, Mask, Vector
from model.base.messages import Refusal, refusal
from model.base.parallel import spans
from model.table.arrow import put, strings, take
from model.table.column_notices import MANY_LEVELS, kind_name
from model.table.table import Column, Kind, Style, Verbatim, value_text
from model.table.values.cells import SLICE, Cells, Pause, among, carry_on
from model.table.values.draft import Draft
from model.table.values.levels import find_levels


def cells_of(column: Column, pause: Pause = carry_on) -> Cells:
    """The column as text again."""
    is_present = ~np.isnan(column.values)
    if column.levels is not None:
        texts, positions = column.levels, column.values[is_present].astype(np.intp)
    else:
        if column.written is not None:
            is_present &= column.written.codes < 0
        values, positions = np.unique(column.values[is_present], return_inverse=True)
        blocks = [strings([])]
        for span in spans(len(values), SLICE):
            pause()
            blocks.append(strings(map(column.text_of, values[span].tolist())))
        texts = pa.concat_arrays(blocks)
    codes = np.full(len(column.values), len(texts))
    codes[is_present] = positions
    parts = [texts, strings([""])]
    if column.verbatim is not None:
        codes[column.verbatim.rows] = len(texts) + 1 + np.arange(len(column.verbatim.rows))
        parts.append(column.verbatim.texts)
    if column.written is not None:
        rows = np.flatnonzero(column.written.codes >= 0)
        codes[rows] = sum(map(len, parts)) + column.written.codes[rows]
        parts.append(column.written.texts)
    return Cells(pa.concat_arrays(parts), codes, pause)


def _read(column: Column, cells: Cells, kind: Kind | None) -> Column:
    """The cells in the column's style, wherever they do not show another."""
    draft = Draft(column.name, cells, kind)
    style = column.style
    if draft.kind is Kind.NUMBER:
        style = draft.numerals.style(draft.numerals.mark_shown or style.decimal)
    elif draft.kind is Kind.DATE and len(orders := draft.dates.orders_shown) == 1:
        style = Style(day_first=orders.pop())
    elif draft.kind is Kind.TEXT and column.kind is not Kind.TEXT:
        style = replace(style, former_kind=column.kind)
    return replace(draft.column(style), is_named=column.is_named, is_hidden=column.is_hidden)


def typed_values(column: Column, texts: Sequence[str]) -> tuple[Vector, Mask]:
    """What the user typed, as values of a number, date or boolean column, and which texts do not fit."""
    cells = Cells.of(strings(texts))
    draft = Draft(column.name, cells, column.kind, are_typed=True)
    read = draft.column(column.style)
    values, misfits = read.values, np.isin(np.arange(len(texts)), read.stray_rows)
    if column.kind is Kind.NUMBER:
        # The table shows a point whatever the file had, so a point is tried first, unless there is a comma.
        point, comma = (draft.column(replace(column.style, decimal=mark)).values for mark in ".,")
        prefers_point = np.array(["," not in text for text in texts])
        values = np.where(prefers_point & ~np.isnan(point), point, values)
        values = np.where(np.isnan(values), np.fmax(point, comma), values)
    return values, misfits & np.isnan(values)


def typed_value(column: Column, text: str) -> float:
    """NaN for an empty text or a word for missing. Text that does not fit is refused."""
    values, misfits = typed_values(column, [text])
    if misfits[0]:
        raise _misfit(column, text)
    return float(values[0])


def without_style(column: Column | None, text: str) -> str:
    """A number that was typed for this column, written so that it means the same in any other."""
    value = typed_values(column, [text])[0][0] if column and column.kind is Kind.NUMBER else np.nan
    return text if np.isnan(value) else value_text(float(value), Kind.NUMBER)


def _misfit(column: Column, text: str) -> Refusal:
    if column.kind is Kind.DATE:
        return refusal(
            "does_not_fit",
            "“{text}” does not fit “{column}”, which holds dates. Write a date as 2024-12-31.",
            text=text,
            column=column.name,
        )
    return refusal(
        "does_not_fit",
        "“{text}” does not fit “{column}”, which holds {kind}. Correct it, or change the column's type.",
        text=text,
        column=column.name,
        kind=kind_name(column.kind),
    )


def retyped(column: Column, kind: Kind, pause: Pause = carry_on) -> Column:
    """Cells that do not fit the new kind become strays. If none fits, the change is refused."""
    if kind is column.kind:
        return column
    if kind is Kind.NUMBER and column.kind is not Kind.TEXT:
        if column.undecided:
            raise Refusal(column.undecided)
        return replace(column, kind=kind, written=None)
    changed = _read(column, cells_of(column, pause), kind)
    if len(changed.stray_rows) and not changed.undecided and np.isnan(changed.values).all():
        raise refusal(
            "does_not_fit",
            "“{column}” cannot be read as {kind}: it holds cells such as “{text}”.",
            column=column.name,
            kind=kind_name(kind),
            text=changed.cell_text(int(changed.stray_rows[0])),
        )
    return changed


def in_unit_of(style: Style, column: Column) -> Column:
    """Reads a number column again from its cells, so that it counts in the unit of this style."""
    draft = Draft(column.name, cells_of(column), Kind.NUMBER)
    read = draft.column(draft.numerals.style(column.style.decimal, style))
    return replace(read, is_named=column.is_named, is_hidden=column.is_hidden)


def padded(column: Column, row_count: int) -> Column:
    if row_count == len(column.values):
        return column
    extra, written = (0, row_count - len(column.values)), column.written
    if written is not None:
        written = replace(written, codes=np.pad(written.codes, extra, constant_values=-1))
    return replace(column, values=np.pad(column.values, extra, constant_values=np.nan), written=written)


def edited(
    column: Column, edits: Mapping[int, str], may_change_kind: bool, pause: Pause = carry_on
) -> Column:
    rows, texts = np.array(list(edits), np.intp), list(edits.values())
    if (
        may_change_kind
        and column.kind is Kind.NUMBER
        and column.verbatim is None
        and np.isnan(column.values).all()
    ):
        first = next((text for text in texts if text.strip()), "")
        column = retyped(column, Draft(column.name, Cells.of(strings([first]))).kind)
    if column.kind is Kind.TEXT:
        cells = cells_of(column)
        typed = _in_spelling_of(column, strings(text.strip() for text in texts))
        cells.codes[rows] = len(cells.texts) + np.arange(len(rows))
        return _read(column, Cells(pa.concat_arrays([cells.texts, typed]), cells.codes, pause), Kind.TEXT)
    values, misfits = typed_values(column, texts)
    if misfits.any():
        raise _misfit(column, texts[int(misfits.argmax())])
    return _with_values(column, rows, values)


def without_values(
    column: Column, texts: Sequence[str], may_change_kind: bool, pause: Pause = carry_on
) -> Column:
    """The cells that hold one of these values become missing."""
    declared = strings(text.strip() for text in texts)
    if column.levels is not None:
        rows = np.flatnonzero(
            np.isin(column.values, find_levels(column.levels, _in_spelling_of(column, declared)))
        )
        if not len(rows):
            return column
        # Without the word that made it text, the column may be numbers.
        cells = cells_of(_with_values(column, rows, np.nan), pause)
        return _read(column, cells, None if may_change_kind else Kind.TEXT)
    is_declared = np.isin(column.values, typed_values(column, texts)[0])
    if column.verbatim is not None:
        is_declared[column.verbatim.rows[among(column.verbatim.texts, declared.to_pylist())]] = True
    return _with_values(column, np.flatnonzero(is_declared), np.nan) if is_declared.any() else column


def with_merged_levels(column: Column, merges: Sequence[tuple[str, str]]) -> Column:
    """Each level takes the name that is paired with it, which may be another level's or a new one."""
    if column.levels is None:
        return column
    names = column.levels
    for into, pairs in groupby(merges, key=lambda pair: pair[1]):
        merged = strings([into, *(level for level, _ in pairs)])
        places = np.flatnonzero(~np.isnan(find_levels(merged, names)))
        names = put(names, places, strings([into] * len(places)))
    if names.equals(column.levels):
        return column
    cells = Cells(pa.concat_arrays([names, strings([""])]), cells_of(column).codes)
    return _read(column, cells, Kind.TEXT)


def _with_values(column: Column, rows: Indices, new: Vector | float) -> Column:
    values = column.values.copy()
    values[rows] = new
    verbatim = column.verbatim
    if verbatim is not None:
        kept = np.flatnonzero(~np.isin(verbatim.rows, rows))
        verbatim = Verbatim(verbatim.rows[kept], take(verbatim.texts, kept)) if len(kept) else None
    if (written := column.written) is not None:
        written = replace(written, codes=written.codes.copy())
        written.codes[rows] = -1
    undecided = column.undecided if verbatim else None
    return replace(column, values=values, verbatim=verbatim, written=written, undecided=undecided)


def _in_spelling_of(column: Column, texts: pa.Array) -> pa.Array:
    """Each text as the level that it means: `1.0` is the level `1`, and `New  York` is `New York`."""
    levels = column.levels
    assert levels is not None
    positions = find_levels(levels, texts)
    if np.isnan(positions).any() and 0 < len(levels) <= MANY_LEVELS:
        known, given = (_as_values(column, array) for array in (levels, texts))
        for place in np.flatnonzero(~np.isnan(known)):
            if np.count_nonzero(known == known[place]) == 1:
                positions[np.isnan(positions) & (given == known[place])] = place
    found = np.flatnonzero(~np.isnan(positions))
    return put(texts, found, take(levels, positions[found].astype(np.intp)))


def _as_values(column: Column, texts: pa.Array) -> Vector:
    """The texts are read as the numbers, dates or booleans that the column was before it became text."""
    kind = column.style.former_kind
    if kind is None:
        return np.full(len(texts), np.nan)
    return typed_values(replace(column, kind=kind), texts.to_pylist())[0]


def respelled_like(column: Column, trained: Column) -> Column:
    """A column of a file to predict, with its levels spelled as in training."""
    if column.levels is None:
        return column
    cells = cells_of(column)
    changed = _read(column, Cells(_in_spelling_of(trained, cells.texts), cells.codes), Kind.TEXT)
    return replace(changed, notices=column.notices)
