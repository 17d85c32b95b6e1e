"""Finds the inputs with the highest or lowest prediction, and maps the prediction around them."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from gui.base.runner import Run
from gui.base.text import show_text, text_label
from gui.base.theme import font, tinted
from gui.base.translation import tr
from gui.panes.predict.held_view import HeldView
from gui.state.document import Document
from gui.widgets.controls import Choice, button, column, row
from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.steady_plot import SteadyPlot
from gui.widgets.scatter.scatter_view import ColumnChoice
from gui.widgets.scatter.ticks import label_ticks
from model.analysis import Analysis
from model.base.figures import figure
from model.base.memo import Memo
from model.base.messages import listing
from model.base.rulers import tick_label
from model.fit.typical import sliding_inputs, two_of
from model.views.predict.case import WhatIf
from model.views.predict.optimum import Goal, Optimum, find_optimum
from model.views.predict.precision import target_axis
from model.views.predict.surface import Surface, surface_over
from model.views.scatter.axes import Axis


class OptimumView(HeldView):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        goals = Choice(tr("Goal"), [(tr("Highest"), Goal.HIGHEST), (tr("Lowest"), Goal.LOWEST)])
        self._goal, self._optima = self.keep("predict.goal", Goal.HIGHEST, goals), Memo()
        self._axes = [self.keep("predict.across", ""), self.keep("predict.up", "")]
        tip = tr("An input to map the prediction over.")
        self._choices = [ColumnChoice(tr("Across"), tip), ColumnChoice(tr("Up"), tip)]
        for choice, kept in zip(self._choices, self._axes, strict=True):
            choice.chosen.connect(kept.set)
        self._texts: dict[str, str] = {}
        self.answer = text_label(wrap=True)
        self.answer.setFont(font(1.15, bold=True))
        self.answer.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.plot = _Map()
        use = button(
            tr("Use as the case"),
            self._use,
            tr("Put these inputs under One case, to see the intervals."),
            "link",
        )
        result = column(self.answer, self.plot, self.note, None, grows=self.plot)
        result.setStretchFactor(self.plot, 1000)
        self.lay_out(row(goals, *self._choices, None, use), result)

    def inputs(self, analysis: Analysis) -> object:
        return analysis.fit

    def refresh(self, analysis: Analysis) -> None:
        fit, goal, optima = analysis.require_fit(), self._goal.value, self._optima
        names = sliding_inputs(fit)
        pair = two_of(names, *(kept.value for kept in self._axes))
        for place, choice in enumerate(self._choices):
            choice.offer_columns([(name, name) for name in names])
            choice.show_value(pair[place] if pair else None)
            choice.setVisible(len(names) > 2)
        self._texts = {}

        def work(what_if: WhatIf, run: Run) -> tuple[Optimum, Surface | None]:
            inputs = what_if.inputs
            best = optima.get("optimum", (fit, goal), lambda: find_optimum(fit, inputs, goal, run.progress))
            return best, pair and surface_over(
                fit, inputs[pair[0]], inputs[pair[1]], best.values, run.progress
            )

        self.work_out(analysis, work, lambda what_if, found: self._show(what_if, target_axis(fit), *found))

    def _show(self, what_if: WhatIf, target: Axis, best: Optimum, surface: Surface | None) -> None:
        self._texts = {
            name: source.text(source.tidied(best.values[name])) for name, source in what_if.inputs.items()
        }
        self.answer.setText(
            tr(
                "{target} = {value} at {inputs}",
                target=target.label,
                value=target.text(best.prediction),
                inputs=what_if.describe(best.values),
            )
        )
        notes = [tr("This is the model's optimum within the range of each input, not a measurement.")]
        if best.at_edge:
            notes.append(tr("At an end of the training range: {names}.", names=listing(best.at_edge)))
        if surface and len(best.values) > 2:
            notes.append(tr("The map holds the other inputs at their best values."))
        show_text(self.note, " ".join(notes))
        self.plot.setVisible(surface is not None)
        if surface:
            self.plot.present(surface, target, best)

    def _use(self) -> None:
        if self._texts:
            self.memory.enter(self._texts)
            self.document.show(self.document.window.choosing("predict.page", "case"))


class _Map(SteadyPlot):
    def __init__(self) -> None:
        super().__init__(tr("Prediction over two inputs"))
        self.item.showGrid(x=False, y=False)
        self._shades = self.add(pg.ImageItem(), -10)
        self._rows = self.add_dots(5, self.colours.muted, layer=22)
        self.mark = self.add_dots(16, self.colours.series[1], "star")
        self._labels: list[pg.TextItem] = []

    def present(self, surface: Surface, target: Axis, best: Optimum) -> None:
        x, y, heights = surface.x, surface.y, surface.heights
        across, up = (Axis(source.name, source.column) for source in (surface.across, surface.up))
        self.label_axes(surface.across.name, surface.up.name)
        label_ticks(self.item, across, up)
        self.frame((surface.across.name, surface.up.name), np.array([[x[0], y[0]], [x[-1], y[-1]]]))
        accent = QColor(self.colours.accent)
        picture = np.empty((*heights.shape, 4), np.uint8)
        picture[..., :3], picture[..., 3] = (
            (accent.red(), accent.green(), accent.blue()),
            110 * surface.shares,
        )
        self._shades.setImage(picture, levels=None, autoLevels=False)
        self._shades.setRect(QRectF(x[0], y[0], x[-1] - x[0], y[-1] - y[0]))
        pen = line_pen(tinted(self.colours.accent, 0.8), 1)
        outlines = surface.outlines
        self.draw_lines([(outlines[:, 0], outlines[:, 1], pen)])
        for label in self._labels:
            self.item.removeItem(label)
        self._labels = []
        for level, spot in surface.label_spots().items():
            text = target.text(level) if target.is_date else tick_label(level)
            label = pg.TextItem(
                text, self.colours.text, anchor=(0.5, 0.5), fill=tinted(self.colours.base, 0.7)
            )
            label.setFont(font(0.85))
            label.setPos(*spot)
            self._labels.append(self.add(label, 25))
        self._rows.setData(*surface.rows)
        self.mark.setData([best.values[surface.across.name]], [best.values[surface.up.name]])
        self.describe = lambda at_x, at_y: f"{target.label} = {figure(surface.height_near(at_x, at_y))}"
