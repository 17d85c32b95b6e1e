"""How each cell reads, and what its tooltip says."""

import math
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from gui.base.text import one_line
from gui.base.translation import tr, words
from model.base.arrays import among
from model.base.figures import BLANK, figure
from model.base.messages import Message
from model.table.column_notices import kind_name
from model.table.table import DATE_RANGE, Column, Kind, value_text
from model.views.data.fields import OUTCOMES, Field, Role
from model.views.data.shown_table import ShownTable

LONGEST_TEXT = 200
TO_THE_MINUTE = len("2024-12-31 23:59")


class Tone(Enum):
    PLAIN = auto()
    MUTED = auto()
    FAINT = auto()
    STRAY = auto()
    SCALED = auto()
    # A prediction for a row that the fit did not see.
    PREDICTED = auto()
    # What the model uses in place of a gap.
    FILLED = auto()


class Cell(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


EMPTY, WAITING = Cell(""), Cell("…", Tone.FAINT)


def cell_of(shown_table: ShownTable, field: Field, row: int, value: float, is_left_out: bool) -> Cell:
    column, is_scaled = field.column, shown_table.scale_of(field) is not None
    if filler := _filler(shown_table, field, row):
        is_number = is_scaled or (field.kind is Kind.NUMBER and not math.isnan(value))
        return Cell(shown_table.digits(field).write(value) if is_number else words(filler), Tone.FILLED)
    if math.isnan(value):
        if column and column.is_stray(row):
            return Cell(one_line(column.cell_text(row)[:LONGEST_TEXT]), Tone.STRAY)
        return Cell(BLANK, Tone.FAINT) if column else EMPTY
    if column and not is_scaled and (column.kind is not Kind.NUMBER or _is_verbatim(column, row)):
        text = one_line(column.cell_text(row)[:LONGEST_TEXT])
    elif shown_table.shows_dates(field) and DATE_RANGE[0] <= value < DATE_RANGE[1]:
        text = value_text(value, Kind.DATE)[:TO_THE_MINUTE]
    else:
        text = shown_table.digits(field).write(value)
    if is_left_out and field.role is Role.FITTED:
        return Cell(text, Tone.PREDICTED)
    if is_left_out or field.role is Role.UNUSED:
        return Cell(text, Tone.FAINT)
    return Cell(text, Tone.SCALED if is_scaled else Tone.PLAIN)


def _filler(shown_table: ShownTable, field: Field, row: int) -> Message | None:
    return shown_table.filler_of(field) if field.column and math.isnan(field.column.values[row]) else None


def _is_verbatim(column: Column, row: int) -> bool:
    """A number such as 007 is shown as it was written."""
    return column.verbatim is not None and bool(among(np.array([row]), column.verbatim.rows)[0])


def cell_tip(shown_table: ShownTable, field: Field, row: int, value: float, reason: Message | None) -> str:
    column = field.column
    text = column.cell_text(row)[: 10 * LONGEST_TEXT] if column else value_text(value, Kind.NUMBER)
    if filler := _filler(shown_table, field, row):
        if not math.isnan(value):
            said = tr("Missing, and filled with {value}, the median of the training rows.", value=filler)
        else:
            said = tr("Missing, which counts as a level of its own.")
        text = "\n".join(filter(None, [text, said]))
    elif column and column.is_stray(row):
        text = tr(
            "“{text}” counts as missing, since this column holds {kind}.",
            text=text,
            kind=kind_name(column.kind),
        )
    elif column and text and shown_table.scale_of(field):
        text = tr("{scaled}, scaled from {raw}", scaled=value_text(value, Kind.NUMBER), raw=text)
    elif column and (written := column.written_text(row)) != text:
        text = tr("{value}, written as {text}", value=text, text=written[:LONGEST_TEXT])
    elif text and reason and field.role is Role.FITTED:
        text = tr("Predicted: {value}", value=text)
    return "\n".join(filter(None, [text, reason_tip(reason)]))


def reason_tip(reason: Message | None) -> str:
    return tr("This row is left out: {reason}.", reason=reason) if reason else ""


def field_tip(shown_table: ShownTable, field: Field) -> str:
    meaning = {
        Role.INPUT: tr("Data that the model uses."),
        Role.UNUSED: tr("Data that the model does not use."),
        Role.ENGINEERED: tr("A feature computed from the data."),
        Role.ABSORBED: tr("An absorbed category: each level has an effect, which is not listed."),
        Role.WEIGHT: tr("How much each row counts in the fit."),
        Role.TARGET: tr("The target y, which the model predicts."),
        Role.FITTED: tr("What the model predicts for the row: h(x) = θᵀx."),
        Role.RESIDUAL: tr("The target less the fitted value: y − h(x)."),
        Role.REASON: tr("Why the fit does not use the row."),
    }[field.role]
    lines = [meaning] if field.role in OUTCOMES else [words(field.title), meaning]
    if scale := shown_table.scale_of(field):
        centre, divisor = (figure(number, 6) for number in scale)
        lines.append(tr("Scaled: less {centre}, divided by {divisor}.", centre=centre, divisor=divisor))
    return "\n".join([*lines, *map(words, field.column.notices if field.column else ())])
