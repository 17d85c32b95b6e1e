"""Finds the input that gives a wanted value, with its interval."""

import math

import numpy as np
from PySide6.QtCore import Qt

from gui.base.runner import Run
from gui.base.text import ElidedLabel, text_label
from gui.base.theme import font, scaled
from gui.base.translation import tr, words
from gui.panes.predict.band_plot import BandPlot
from gui.panes.predict.held_view import HeldView, held_sentence
from gui.state.document import Document
from gui.widgets.controls import column, row
from gui.widgets.entry import Entry
from gui.widgets.plots.pens import line_pen
from gui.widgets.scatter.scatter_view import ColumnChoice
from model.analysis import Analysis
from model.fit.fit import Fit
from model.fit.typical import sliding_inputs
from model.views.predict.backwards import Backwards, describe_solution, read_wanted, solve_for
from model.views.predict.case import WhatIf
from model.views.predict.precision import target_axis
from model.views.scatter.axes import Axis


class BackwardsView(HeldView):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._unknown, self._wanted = self.keep("predict.unknown", ""), self.keep("predict.wanted", "")
        self._choice = ColumnChoice(tr("Input to find"), tr("The input whose value is not known."))
        self._choice.chosen.connect(self._unknown.set)
        self._target, self._box = ElidedLabel(), Entry()
        self._box.setAccessibleName(tr("Wanted value"))
        self._box.setFixedWidth(scaled(100))
        self._box.editingFinished.connect(lambda: self._wanted.set(self._box.text()))
        self.answer = text_label(wrap=True)
        self.answer.setFont(font(1.15, bold=True))
        self.answer.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.plot = BandPlot(tr("Solve for an input"))
        self._dots = self.plot.add_dots(9, self.plot.colours.text)
        controls = row(text_label(tr("Find")), self._choice, self._target, self._box, None)
        self.lay_out(controls, column(self.answer, self.plot, self.note, grows=self.plot))

    def refresh(self, analysis: Analysis) -> None:
        fit, text, typed = analysis.require_fit(), self._wanted.value, self.memory.typed
        if not (names := sliding_inputs(fit)):
            self.say(tr("The model has no number or date input to solve for."))
            return
        name = self._unknown.value if self._unknown.value in names else names[0]
        self._choice.offer_columns([(each, each) for each in names])
        self._choice.show_value(name)
        target = str(target_axis(fit).label)
        self._target.setText(tr("where {target} =", target=target))
        self._target.setFixedWidth(
            min(self._target.fontMetrics().horizontalAdvance(self._target.text()) + 4, scaled(180))
        )
        self._box.setText(text)
        if not text.strip():
            self.explain(
                tr("Type a value of {target}, and see which {name} gives it.", target=target, name=name)
            )
            return

        def work(what_if: WhatIf, run: Run) -> tuple[Backwards, str]:
            held, wanted = what_if.held(typed, [name]), read_wanted(fit, text)
            found = solve_for(fit, what_if.inputs[name], wanted, held, run.progress, analysis.covariance)
            return found, held_sentence(what_if, held)

        self.work_out(analysis, work, lambda _, found: self._show(fit, *found))

    def _show(self, fit: Fit, found: Backwards, held: str) -> None:
        self.answer.setText(
            "\n".join(words(describe_solution(found.source, each)) for each in found.solutions)
        )
        self.note.setText(" ".join([*map(words, found.notes), held]))
        ink = line_pen(self.plot.colours.text, 1, (4, 3))
        level, floor = np.full(2, found.wanted), np.fmin.reduce(np.r_[found.curve.value, found.band[0]])
        guides = [(found.x[[0, -1]], level, ink)]
        for each in found.solutions:
            guides += [
                (np.full(2, at), np.array([floor, found.wanted]), ink)
                for at in (each.low, each.high)
                if math.isfinite(at) and found.x[0] <= at <= found.x[-1]
            ]
        across = Axis(found.source.name, found.source.column)
        self.plot.present(across, target_axis(fit), found.x, found.curve.value, np.array(found.band), guides)
        self._dots.setData([each.value for each in found.solutions], [found.wanted] * len(found.solutions))
