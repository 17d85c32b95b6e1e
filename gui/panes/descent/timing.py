"""How long each solver takes on this computer, and how that grows with the features."""

import numpy as np
from PySide6.QtCore import Signal

from gui.base.runner import Run, Runner
from gui.base.text import show_text, text_label
from gui.base.theme import font
from gui.base.translation import tr
from gui.state.document import Document
from gui.state.shared import Shared
from gui.widgets.controls import GAP, button, column, row
from gui.widgets.plots.legend import Key
from gui.widgets.plots.pens import series_pen
from gui.widgets.plots.steady_plot import SteadyPlot
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.figures import figure, rounded
from model.base.rulers import Ruler
from model.views.descent.timing import ROWS, SIZES, STEPS, Timing, time_growth, time_model

SET_UP_SECONDS = 0.002


class Growth(Shared):
    """The timings on made-up rows, which depend on the computer alone."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.timings: list[Timing] = []
        self.runner = Runner(self)

    def measure(self) -> None:
        def work(run: Run) -> None:
            for timing in time_growth(run.progress):
                run.post(self._add, timing)

        if not (self.timings or self.runner.is_busy):
            self.document.watch(self.runner, tr("Timing the solvers…"))
            self.runner.start(work, lambda _: self.changed.emit(), self.document.failed.emit)

    def forget(self) -> None:
        self.runner.cancel()
        self.timings = []
        self.changed.emit()

    def _add(self, timing: Timing) -> None:
        self.timings.append(timing)
        self.changed.emit()


class TimingView(View):
    needs_fit, needs_descent = False, True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._growth, self.plot = Growth.of(document), SteadyPlot(tr("Time against features"))
        measure = button(tr("Measure"), lambda: None, tr("Times both solvers. Click again to stop."))
        measure.setCheckable(True)
        self._measures = self.keep("speed.measure", False, measure)
        self._times = text_label(wrap=True)
        note = text_label(
            tr(
                "The curves are the textbook formulas on {rows:,} made-up rows, with {steps} steps.",
                rows=ROWS,
                steps=STEPS,
            ),
            "muted",
            wrap=True,
        )
        note.setFont(font(0.9))
        self._pens = [series_pen(self.plot, number) for number in range(2)]
        names = tr("Normal equation"), tr("Gradient descent")
        self._key = Key(self.plot)
        self._key.list_entries(list(zip(names, self._pens, strict=True)))
        self._dots = [self.plot.add_dots(7, pen.color().name()) for pen in self._pens]
        self.plot.rule(Ruler(is_log=True), Ruler(is_log=True))
        self.plot.label_axes(tr("Features n"), tr("Milliseconds"))
        controls = row(self._times, measure, grows=self._times)
        self.set_content(column(controls, self.plot, note, margin=GAP, grows=self.plot))
        self._growth.changed.connect(self._draw)
        self._draw()

    def inputs(self, analysis: Analysis) -> object:
        return analysis

    def refresh(self, analysis: Analysis) -> None:
        if not self._measures.value:
            self._growth.forget()
            show_text(self._times, tr("Click Measure to time both solvers on this computer."))
            return

        def show(timing: Timing) -> None:
            assert analysis.descent
            text = tr(
                "This model, n = {features:,}: {normal} ms exactly, or {descent} ms for {steps:,} steps.",
                features=timing.features,
                normal=_milliseconds(timing.normal),
                descent=_milliseconds(timing.descent),
                steps=analysis.descent.iterations,
            )
            if max(timing.normal, timing.descent) < SET_UP_SECONDS:
                text += " " + tr("Times so short are mostly set-up, and show no winner.")
            show_text(self._times, text)
            # Only now, so that neither measurement slows the other.
            self._growth.measure()

        show_text(self._times, tr("Working…"))
        self.compute(lambda run: time_model(analysis, run.progress), show)

    def _draw(self) -> None:
        timings = [(each.features, 1000 * each.normal, 1000 * each.descent) for each in self._growth.timings]
        xs, *lines = np.log10(np.reshape(timings, (-1, 3))).T
        heights = np.r_[-1, 3, lines[0], lines[1]]
        self.plot.frame(
            self, np.column_stack([np.log10([SIZES[0], SIZES[-1]]), [heights.min(), heights.max()]])
        )
        self.plot.draw_lines([(xs, ys, pen) for ys, pen in zip(lines, self._pens, strict=True)])
        for dots, ys in zip(self._dots, lines, strict=True):
            dots.setData(xs, ys)


def _milliseconds(seconds: float) -> str:
    return figure(rounded(1000 * seconds))
