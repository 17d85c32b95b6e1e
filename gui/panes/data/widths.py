"""Gives each column its width as it comes into view, since there may be tens of thousands."""

from weakref import ref

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QTableView

from gui.base.theme import scaled
from gui.base.translation import words
from gui.panes.data.headers import ColumnHeader
from gui.panes.data.painting import PADDING
from gui.panes.data.table_model import DataModel
from model.table.table import Kind
from model.table.values.spellings import FEW_LEVELS
from model.views.data.fields import OUTCOMES, Field, Key, Role

NARROWEST, WIDEST, FOR_REASONS = 64, 240, 420


class Widths(QObject):
    """A column only ever grows by itself, so that it holds still. One that the user sized stays so."""

    def __init__(self, view: QTableView, model: DataModel, header: ColumnHeader) -> None:
        super().__init__(view)
        self._view, self._model, self._header = view, model, header
        self._widths: dict[Key, int] = {}
        self._chosen: dict[Key, int] = {}
        self._measured: dict[Key, object] = {}
        self._is_fitting = False
        model.modelReset.connect(self._forget)
        model.refreshed.connect(self.fit_visible)
        view.horizontalScrollBar().valueChanged.connect(self.fit_visible)
        header.sectionResized.connect(self._keep_chosen)

    def needed(self, place: int) -> int:
        field = self._model.field(place)
        if field.role is Role.REASON:
            analysis = self._model.shown_table.analysis
            reasons = [words(gap.reason) for gap in analysis.used_rows.gaps[:20]] if analysis else []
            widths = map(self._view.fontMetrics().horizontalAdvance, reasons)
            return min(max([self._header.title_width(place), *widths]), scaled(FOR_REASONS)) + 2 * PADDING + 4
        texts = sorted(self._samples(field), key=len)[-8:]
        widest = max(map(self._view.fontMetrics().horizontalAdvance, texts), default=0) + 4
        return (
            min(max(widest, self._header.title_width(place), scaled(NARROWEST) - 2 * PADDING), scaled(WIDEST))
            + 2 * PADDING
        )

    def _samples(self, field: Field) -> list[str]:
        shown_table, column = self._model.shown_table, field.column
        if column and column.kind is not Kind.NUMBER and not shown_table.scale_of(field):
            filler = shown_table.filler_of(field)
            texts = [column.cell_text(row)[:100] for row in shown_table.sampled_rows[::5]]
            if column.levels is not None and len(column.levels) <= FEW_LEVELS:
                texts += [level[:100] for level in column.levels.to_pylist()]
            return [*texts, words(filler)] if filler else texts
        if shown_table.shows_dates(field):
            return ["2000-00-00 00:00"]
        if field.role in OUTCOMES and shown_table.analysis:
            size = shown_table.analysis.problem.summary.magnitudes[-1]
            return [shown_table.digits(field).write(-float(size))]
        values = shown_table.values(field, shown_table.sampled_rows)
        values = values[~np.isnan(values)]
        # With a digit to spare, for the rows not sampled.
        texts = [
            shown_table.digits(field).write(float(end(values))) + "0"
            for end in (np.min, np.max)
            if len(values)
        ]
        strays = column.verbatim.rows[:5] if column and column.verbatim else ()
        return [*texts, *(column.cell_text(row)[:14] for row in strays if column)]

    def fit_visible(self) -> None:
        if self._is_fitting:
            return
        self._is_fitting = True
        header, bar = self._header, self._view.horizontalScrollBar()
        was_at_end = 0 < bar.maximum() == bar.value()
        place = max(header.logicalIndexAt(0), 0)
        while place < self._model.columnCount() and header.sectionViewportPosition(place) <= header.width():
            header.resizeSection(place, self._width(place))
            place += 1
        if was_at_end:
            self._view.updateGeometries()
            bar.setValue(bar.maximum())
        self._is_fitting = False

    def _width(self, place: int) -> int:
        shown_table, field = self._model.shown_table, self._model.field(place)
        exact = (
            shown_table.analysis and shown_table.follows_fit(field) and shown_table.analysis.exact_fit.rmse
        )
        state = (ref(shown_table.fields), shown_table.is_scaled, exact)
        if self._measured.get(field.key) != state:
            self._measured[field.key] = state
            self._widths[field.key] = max(self._widths.get(field.key, 0), self.needed(place))
        if field.role is Role.REASON:
            # The last column takes what room is left.
            return max(self._widths[field.key], self._header.width() - self._header.sectionPosition(place))
        return self._chosen.get(field.key, self._widths[field.key])

    def _keep_chosen(self, place: int, before: int, width: int) -> None:
        if not self._is_fitting:
            self._chosen[self._model.field(place).key] = width
            self.fit_visible()

    def _forget(self) -> None:
        self._widths, self._chosen, self._measured = {}, {}, {}
