"""The correlation heat map, in which a click adds a feature or takes it out."""

import math

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from gui.base.text import text_label
from gui.base.theme import font
from gui.base.translation import tr
from gui.panes.correlation.heat_grid import HeatGrid
from gui.state.document import Document
from gui.state.exporting import is_on_paper
from gui.widgets.controls import MARGIN, column
from gui.widgets.plots.plot import Plot
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.figures import r_squared_figure
from model.base.memo import Memo
from model.base.messages import Refusal
from model.features.spelling import label
from model.settings.feature_list import switched_off, with_terms
from model.views.correlation.heat_map import HeatMap, heat_map

Key, Type = Qt.Key, QEvent.Type
MOVES = {Key.Key_Up: -1, Key.Key_Down: 1}


class CorrelationView(View):
    needs_fit = False

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._memo = Memo()
        self.plot = Plot(tr("Correlation"))
        self.grid, self._box = HeatGrid(self.plot.colours), self.plot.item.getViewBox()
        self.grid.setParentItem(self._box)
        for side in ("left", "bottom"):
            self.plot.item.hideAxis(side)
        self.plot.item.hideButtons()
        self.plot.item.setContentsMargins(0, 2, 0, 2)
        self._box.setMouseEnabled(False, False)
        self._box.sigResized.connect(self._fill_box)
        self.plot.describe = self._describe
        self.plot.canvas.installEventFilter(self)
        self.plot.canvas.viewport().installEventFilter(self)
        self.note = text_label(role="muted", wrap=True)
        self.note.setFont(font(0.9))
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        # The note counts the lines that fit, so its own height must not depend on them.
        self.note.setFixedHeight(2 * self.note.fontMetrics().lineSpacing() + 2)
        document.opened.connect(self._forget)
        self.set_content(column(self.plot, self.note, margin=MARGIN, grows=self.plot))

    def inputs(self, analysis: Analysis) -> object:
        return analysis.sample, analysis.settings.spec.terms

    def refresh(self, analysis: Analysis) -> None:
        memo = self._memo
        self.compute(lambda run: heat_map(analysis, memo, run.progress), self._present)

    def _forget(self) -> None:
        self._memo, self.grid.heat_map = Memo(), None

    def _present(self, found: HeatMap) -> None:
        if not found.candidates:
            self.say(tr("The table has no other number column to compare with the target."))
        self.grid.present(found)
        self.plot.read_out.hide()
        self._fill_box()

    def _fill_box(self, *_: object) -> None:
        self.grid.resize(self._box.size())
        if found := self.grid.heat_map:
            shown, target = self.grid.count - 1, self.grid.names[0]
            if shown < found.candidates:
                scope = tr(
                    "These are the {shown} of {count:,} most related to {target}.",
                    shown=shown,
                    count=found.candidates,
                    target=target,
                )
            else:
                scope = tr("Good features follow {target} closely, but not each other.", target=target)
            if self.document.settings.spec.weights:
                scope += " " + tr("The rows are weighted.")
            if not is_on_paper(self.document):
                scope += " " + tr("Click one to add it or take it out.")
            self.note.setText(scope)

    def _describe(self, x: float, y: float) -> str:
        found, cell = self.grid.heat_map, self.grid.at(self._box.mapFromView(QPointF(x, y)))
        self._mark(cell and _subject(cell))
        if found is None or cell is None:
            return ""
        r, (line, other) = float(found.correlations[cell]), cell
        figure = f"−{r_squared_figure(-r)}" if r < 0 else r_squared_figure(r)
        lines = [
            tr("{one} and {other}", one=self.grid.names[line], other=self.grid.names[other]),
            tr("r = {r}, from {count:,} rows", r=figure, count=int(found.counts[cell])),
        ]
        if math.isnan(r):
            lines[1] = tr("No r: too few shared rows, or one does not vary")
        if place := _subject(cell):
            term = label(found.entries[place].term)
            is_in = found.in_model[place]
            lines.append(
                tr("Click to take out {term}", term=term) if is_in else tr("Click to add {term}", term=term)
            )
        return "\n".join(lines)

    def _mark(self, place: int | None) -> None:
        if (place or None) != self.grid.current:
            self.grid.current = place or None
            self.grid.update()

    def _switch(self, place: int | None) -> None:
        if not (place and self.grid.heat_map):
            return
        document, term = self.document, self.grid.heat_map.entries[place].term
        if term in document.settings.spec.active_terms:
            text, settings = (
                tr("Switch off {terms}", terms=label(term)),
                switched_off(document.settings, [term]),
            )
        else:
            try:
                settings = with_terms(document.table, document.settings, [term])
            except Refusal as refusal:
                document.failed.emit(refusal.message)
                return
            text = tr("Switch on {terms}", terms=label(term))
        document.use(text, settings)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() is Type.MouseButtonPress:
            point = self.grid.mapFromScene(self.plot.canvas.mapToScene(event.position().toPoint()))
            if event.button() is Qt.MouseButton.LeftButton and (cell := self.grid.at(point)):
                self._switch(_subject(cell))
                return True
        elif isinstance(event, QKeyEvent) and event.type() is Type.KeyPress:
            return self._press(Key(event.key()))
        elif event.type() in (Type.Leave, Type.FocusOut):
            self._mark(None)
        return False

    def _press(self, key: Qt.Key) -> bool:
        if key in MOVES:
            self._mark(min(max((self.grid.current or 0) + MOVES[key], 1), self.grid.count - 1))
        elif key in (Key.Key_Space, Key.Key_Return):
            self._switch(self.grid.current)
        else:
            return False
        return True


def _subject(cell: tuple[int, int]) -> int:
    """The entry that a cell is about: its line's, or in the target's line its column's. 0 is the target."""
    return cell[0] or cell[1]
