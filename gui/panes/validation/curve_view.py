"""One validation curve, kept up to date."""

import numpy as np
from PySide6.QtCore import Signal

from gui.base.text import show_text, text_label
from gui.base.translation import tr, words
from gui.panes.validation.axes import CurveAxis
from gui.panes.validation.curve_plot import CurvePlot
from gui.state.document import Document
from gui.widgets.controls import MARGIN, column
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.messages import Message
from model.features.spelling import label
from model.selection.curves import ValidationCurve


class CurveView(View):
    # `best` may have changed.
    updated = Signal()
    # The curves are those of the exact solution.
    needs_fit = False

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        # None when the model has no input to raise to a power.
        self.axis: CurveAxis | None = None
        self._drawn: tuple[CurveAxis, ValidationCurve] | None = None
        self.plot = CurvePlot()
        self.plot.picked.connect(self._take)
        self._notes = text_label(role="muted", wrap=True)
        self._notes.setContentsMargins(MARGIN, 0, MARGIN, 4)
        self.set_content(column(self.plot, self._notes, grows=self.plot))
        document.changed.connect(self._mark)

    @property
    def best(self) -> float | None:
        """The value to take, if the curve on show has one."""
        if not self._drawn or self._drawn[1].best is None:
            return None
        return float(self._drawn[1].x[self._drawn[1].best])

    def inputs(self, analysis: Analysis) -> object:
        settings = analysis.settings
        shared = (
            settings.spec.target,
            settings.spec.excluded,
            settings.spec.intercept,
            settings.scaling,
            settings.validation,
        )
        fixed = self.axis and self.axis.held_fixed(analysis.sample.design.terms, settings.penalty.ridge)
        return analysis.table, analysis.sample.count, shared, self.axis, fixed

    def refresh(self, analysis: Analysis) -> None:
        axis, target = self.axis, label(analysis.sample.design.target)
        if axis is None:
            self.say(tr("The model has no number feature to raise to a power."))
            return
        self.compute(
            lambda run: axis.curve(analysis, run.progress), lambda curve: self._draw(axis, curve, target)
        )

    def say(self, text: Message | str) -> None:
        super().say(text)
        self._drawn = None
        self.updated.emit()

    def take_best(self) -> None:
        if self._drawn and self._drawn[1].best is not None:
            self._take(self._drawn[1].best)

    def _draw(self, axis: CurveAxis, curve: ValidationCurve, target: str) -> None:
        self._drawn = axis, curve
        self.plot.draw(curve, axis.positions(curve, curve.x), axis.ticks(curve), axis.name_of)
        self.plot.label_axes(axis.title(), tr("RMSE of {target}", target=target))
        notes = [*map(words, curve.notes)]
        if (np.array([curve.training, curve.validated]) > curve.ceiling).any():
            notes.append(tr("▲ is off the scale."))
        show_text(self._notes, " ".join(notes))
        self._mark()

    def _mark(self) -> None:
        if self._drawn:
            axis, curve = self._drawn
            value = axis.present(self.document.settings)
            self.plot.mark(None if value is None else float(axis.positions(curve, np.array([value]))[0]))
            self.updated.emit()

    def _take(self, place: int) -> None:
        # A curve that is being replaced may be about columns that have gone.
        if self._drawn and self.is_settled:
            axis, curve = self._drawn
            axis.take(self.document, float(curve.x[place]))
