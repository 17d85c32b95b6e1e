"""One validation curve, and beside it every θ where the curve is against λ, kept up to date."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from gui.base.runner import Run
from gui.base.text import show_text, text_label
from gui.base.theme import scaled
from gui.base.translation import tr, words
from gui.panes.validation.axes import CurveAxis, Lasso
from gui.panes.validation.curve_plot import CurvePlot
from gui.panes.validation.measure import Measure
from gui.panes.validation.theta_plot import ThetaPlot
from gui.state.document import Document
from gui.state.kept import Kept
from gui.widgets.controls import MARGIN, column, row
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.messages import Message
from model.features.spelling import label
from model.validation.curve import ValidationCurve
from model.validation.plan import plan_for

# In a view whose width is more than this many times its height, two plots stand side by side.
WIDE = 1.25
ROOM_FOR_TWO = 640


@dataclass(frozen=True, eq=False)
class Drawn:
    axis: CurveAxis
    curve: ValidationCurve
    target: str
    # Of the features, on a curve that has their θ.
    names: list[str]


class CurveView(View):
    # `drawn` or the present model may have changed.
    updated = Signal()
    # The curves are those of the exact solution.
    needs_fit = False

    def __init__(self, document: Document, measure: Kept[Measure]) -> None:
        super().__init__(document)
        # None when the model has no input to raise to a power.
        self.axis: CurveAxis | None = None
        self.drawn: Drawn | None = None
        self._measure = measure
        self.plot, self.thetas = CurvePlot(), ThetaPlot()
        self._plots = row()
        for plot in (self.plot, self.thetas):
            plot.picked.connect(self.take)
            self._plots.addWidget(plot, 1)
        self._notes = text_label(role="muted", wrap=True)
        self._notes.setContentsMargins(MARGIN, 0, MARGIN, 0)
        self.set_content(column(self._plots, self._notes, grows=self._plots))
        document.changed.connect(self._mark)
        measure.changed.connect(self._draw)
        self._stops_short = False
        document.fitter.analysed.connect(self._follow_descent)
        self._follow_descent()

    def _follow_descent(self) -> None:
        latest = self.document.fitter.latest
        if (
            stops_short := bool(latest and not (latest.fit and latest.fit.is_at_minimum))
        ) != self._stops_short:
            self._stops_short = stops_short
            self._draw()

    def inputs(self, analysis: Analysis) -> object:
        settings = analysis.settings
        shared = settings.spec.with_terms(()), settings.scaling, settings.validation
        fixed = self.axis and self.axis.held_fixed(analysis.sample.design.terms, settings.penalty)
        tables = analysis.table, self.document.project.validation_rows
        return tables, analysis.sample.count, shared, self.axis, fixed

    def refresh(self, analysis: Analysis) -> None:
        axis, rows, design = self.axis, self.document.project.validation_rows, analysis.sample.design
        if axis is None:
            self.say(tr("The model has no number feature to raise to a power."))
            return

        def work(run: Run) -> Drawn:
            curve = axis.curve(analysis, plan_for(analysis, rows), run.progress)
            names = [] if curve.thetas is None else [feature.label for feature in design.features]
            return Drawn(axis, curve, label(design.target), names)

        self.compute(work, self._adopt)

    def say(self, text: Message | str) -> None:
        super().say(text)
        self.drawn = None
        self.updated.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        directions = QBoxLayout.Direction
        is_wide = self.width() > WIDE * self.height()
        self._plots.setDirection(directions.LeftToRight if is_wide else directions.TopToBottom)
        self._show_thetas()

    def _show_thetas(self) -> None:
        """The lasso is about which θ are left. For ridge they are drawn only where there is room."""
        has_room = self.width() >= scaled(ROOM_FOR_TWO)
        drawn = self.drawn
        self.thetas.setVisible(bool(drawn and drawn.names and (has_room or isinstance(drawn.axis, Lasso))))

    def _adopt(self, drawn: Drawn) -> None:
        self.drawn = drawn
        self._draw()

    def _draw(self) -> None:
        if not self.drawn:
            return
        axis, curve, measure = self.drawn.axis, self.drawn.curve, self._measure.value
        for plot in (self.plot, self.thetas):
            plot.lay_out(axis.positions(curve, curve.x), axis.ticks(curve), curve.best is not None)
        self.plot.draw(curve, measure, axis.name_of)
        height = tr("RMSE of {target}", target=self.drawn.target) if measure is Measure.RMSE else "J"
        self.plot.label_axes(axis.title(), height)
        self._show_thetas()
        if curve.thetas is not None:
            self.thetas.draw(curve.thetas, self.drawn.names, curve.best or 0)
            self.thetas.label_axes(axis.title(), tr("Scaled θ"))
        notes = [*map(words, curve.notes)]
        if (np.array([curve.training, curve.validated]) > curve.ceiling).any():
            notes.append(tr("▲ is off the scale."))
        if self._stops_short:
            notes.append(tr("The curves are those of the exact solution, which descent has not reached."))
        show_text(self._notes, " ".join(notes))
        self._mark()

    def _mark(self) -> None:
        if self.drawn:
            axis, curve = self.drawn.axis, self.drawn.curve
            value = axis.present(self.document.settings)
            for plot in (self.plot, self.thetas):
                plot.mark(None if value is None else float(axis.positions(curve, np.array([value]))[0]))
            self.updated.emit()

    def take_best(self) -> None:
        self.take(self.drawn.curve.best if self.drawn else None)

    def take_simplest(self) -> None:
        self.take(self.drawn.curve.simplest if self.drawn else None)

    def take(self, place: int | None) -> None:
        # A curve that is being replaced may be about columns that have gone.
        if self.drawn and self.is_settled and place is not None:
            self.drawn.axis.take(self.document, float(self.drawn.curve.x[place]))
