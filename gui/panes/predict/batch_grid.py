"""The table of predictions for many rows."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent

from gui.base.translation import tr, words
from gui.panes.predict.wording import confidence_tip, prediction_tip
from gui.widgets.grid import Grid, GridColumn
from model.base.arrays import Vector
from model.base.figures import figure
from model.features.spelling import label
from model.features.terms import columns_of
from model.fit.prediction import Estimates
from model.table.table import Column, Kind
from model.views.predict.batch import Batch
from model.views.predict.precision import writer

MOST_INPUTS_SHOWN = 30
INPUT_DIGITS = 8
LEAST_NOTE_WIDTH = 130


class BatchGrid(Grid):
    copy_asked = Signal()

    def __init__(self, is_forecast: bool) -> None:
        super().__init__(tr("Predictions"))
        self._is_forecast = is_forecast
        self._note_place: int | None = None

    def show_batch(self, batch: Batch) -> None:
        """What matters most comes first, since the rest may need scrolling to."""
        fit, predictions = batch.fit, batch.predictions
        value, wide, narrow = _estimate_fields(batch, predictions, False)
        names = list(fit.design.inputs[:MOST_INPUTS_SHOWN])
        first = [GridColumn(tr("Row"), lambda at: str(batch.rows[at] + 1), is_muted=lambda at: True), value]
        if self._is_forecast:
            first[0] = _input_field(batch.table.columns[0])
            names = [name for name in names if name != batch.table.columns[0].name]
        if predictions.original:
            original, original_wide, original_narrow = _estimate_fields(batch, predictions.original, True)
            first, rest = [first[0], original, *original_wide], [*original_narrow, value, *wide, *narrow]
        else:
            first, rest = [*first, *wide], narrow
        has_notes = batch.blanks or batch.guesses or (batch.extrapolations and not self._is_forecast)
        notes = [GridColumn(tr("Note"), partial(_note, batch), is_text=True)] if has_notes else []
        self._note_place = len(first) if notes else None
        inputs = [_input_field(batch.table.column(name)) for name in names]
        # A forecast's few rows have no room for a scroll bar, and its inputs are all named above it.
        others = [replace(field, is_extra=self._is_forecast) for field in (*rest, *inputs)]
        self.show_fields([*first, *notes, *others], batch.table.row_count)
        self._widen_note()

    def _widen_note(self) -> None:
        if (place := self._note_place) is not None:
            room = self.viewport().width() - self.horizontalHeader().sectionPosition(place)
            if self.horizontalHeader().length() > self.viewport().width():
                self.setColumnWidth(place, max(room, LEAST_NOTE_WIDTH))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._widen_note()

    def copy(self) -> None:
        self.copy_asked.emit()


def _estimate_fields(
    batch: Batch, estimates: Estimates, is_original: bool
) -> tuple[GridColumn, list[GridColumn], list[GridColumn]]:
    """The value, the ends of the prediction interval, and those of the confidence interval."""
    fit, meaning = batch.fit, batch.predictions.original_label
    write = writer(fit, estimates, is_original)
    name = columns_of(fit.design.target)[0] if is_original else label(fit.design.target)
    short = name if len(name) <= 16 else f"{name[:15]}…"

    def field(title: str, values: Vector, tip: str) -> GridColumn:
        return GridColumn(f"{short}\n{title}" if meaning else title, lambda at: write(values[at]), tip)

    tip = words(meaning) if is_original and meaning else tr("Predicted {target}", target=name)
    value = field(tr("Prediction"), estimates.value, tip)
    if not batch.predictions.has_mean_intervals:
        return value, [], []
    wide = [
        field(tr("95% low"), estimates.low, prediction_tip()),
        field(tr("95% high"), estimates.high, prediction_tip()),
    ]
    narrow = [
        field(tr("mean, 95% low"), estimates.mean_low, confidence_tip()),
        field(tr("mean, 95% high"), estimates.mean_high, confidence_tip()),
    ]
    return (value, narrow, []) if batch.predictions.why_no_intervals else (value, wide, narrow)


def _note(batch: Batch, at: int) -> str:
    predictions = batch.predictions
    notes = [words(note) for note in (predictions.reasons[at], predictions.guesses[at]) if note]
    if reason := predictions.extrapolation[at]:
        notes.append(tr("extrapolation: {reason}", reason=reason))
    return "; ".join(notes)


def _input_field(column: Column) -> GridColumn:
    def text(at: int) -> str:
        value = column.values[at]
        is_number = column.kind is Kind.NUMBER and not np.isnan(value)
        return figure(value, INPUT_DIGITS) if is_number else column.cell_text(at)

    return GridColumn(
        column.name, text, column.name, is_text=column.kind is Kind.TEXT, is_muted=lambda at: True
    )
