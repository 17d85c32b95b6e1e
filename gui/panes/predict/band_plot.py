"""The prediction along one input, with its interval."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtGui import QPen

from gui.base.theme import tinted
from gui.widgets.plots.legend import Key
from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.steady_plot import SteadyPlot
from gui.widgets.scatter.band import Band
from gui.widgets.scatter.ticks import label_ticks
from model.base.arrays import Matrix, Vector
from model.views.scatter.axes import Axis
from model.views.scatter.cloud import span_of


class BandPlot(SteadyPlot):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.pen = line_pen(self.colours.accent, 2)
        self.band, self.key = Band(self, tinted(self.colours.accent, 0.18)), Key(self)

    def present(
        self,
        across: Axis,
        up: Axis,
        x: Vector,
        y: Vector,
        edges: Matrix,
        others: Sequence[tuple[Vector, Vector, QPen]],
    ) -> None:
        self.label_axes(str(across.label), str(up.label))
        label_ticks(self.item, across, up)
        xs = np.concatenate([x, *(line[0] for line in others)])
        low, high = span_of(np.concatenate([y, *(line[1] for line in others)]))
        # An interval that flares out must not flatten the curve.
        near = np.clip(edges.ravel(), 1.5 * low - 0.5 * high, 1.5 * high - 0.5 * low)
        corners = np.array([span_of(xs), span_of(np.r_[low, high, near])]).T
        self.frame((across.label, up.label, corners.tolist()), corners)
        self.draw_lines([(x, y, self.pen), *others])
        self.band.draw([(x, edges)])
