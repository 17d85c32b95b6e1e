"""Every scaled θ against λ."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg

from gui.base.text import one_line
from gui.base.theme import font, tinted
from gui.base.translation import tr
from gui.panes.validation.axis_plot import AxisPlot
from gui.widgets.plots.pens import line_pen
from model.base.arrays import Indices, Matrix
from model.base.figures import figure

# The rest are grey, and past the second number are not drawn.
MOST_NAMED, MOST_DRAWN = 4, 200
# As a share of the plot's height.
LINE_OF_TEXT = 0.07


class ThetaPlot(AxisPlot):
    def __init__(self) -> None:
        super().__init__(tr("θ against λ"))
        self.thetas: Matrix = np.empty((0, 0))
        self._names: Sequence[str] = ()
        self._others = self.item.plot(pen=line_pen(tinted(self.colours.muted, 0.45), 1), connect="finite")
        # The first two colours are those of the training and the validation error.
        colours = self.colours.series[2:][:MOST_NAMED]
        self._lines = [self.item.plot(pen=line_pen(colour, 1.8)) for colour in colours]
        self._labels = [pg.TextItem(color=colour, anchor=(0, 0.9)) for colour in colours]
        for text in self._labels:
            text.setFont(font(0.8))
            self.item.addItem(text, ignoreBounds=True)
        self.describe = self._describe

    def draw(self, thetas: Matrix, names: Sequence[str], best: int) -> None:
        """A row of θ for each of the positions. Of those kept at the best, the largest are named."""
        self.thetas, self._names = thetas, names
        sizes = np.abs(thetas)
        shares = (sizes / np.maximum(sizes.sum(axis=1, keepdims=True), np.finfo(float).tiny)).sum(axis=0)
        order = np.lexsort((-shares, thetas[best] == 0))[: min(np.count_nonzero(shares), MOST_DRAWN)]
        named, others = order[:MOST_NAMED], order[MOST_NAMED:]
        for line in self._lines:
            line.setData([], [])
        for line, place in zip(self._lines, named, strict=False):
            line.setData(self.positions, thetas[:, place])
        # One broken line draws far faster than many.
        broken = np.vstack([thetas[:, others], np.full(len(others), np.nan)])
        self._others.setData(np.tile(np.r_[self.positions, np.nan], len(others)), broken.T.ravel())
        self._name_lines(named, *self._frame(best))

    def _frame(self, best: int) -> tuple[float, float]:
        """The huge θ of an unpenalised polynomial would flatten all those near the best λ."""
        limit = 4 * float(np.abs(self.thetas[best:]).max()) or np.inf
        low, high = np.clip([self.thetas.min(initial=0), self.thetas.max(initial=0)], -limit, limit).tolist()
        high = high if high > low else 1.0
        self.item.setYRange(low, high + LINE_OF_TEXT * (high - low), padding=0.03)
        return low, high

    def _name_lines(self, named: Indices, low: float, high: float) -> None:
        """Each name stands on the left end of its line, or as near as the name above it allows."""
        for text in self._labels:
            text.setText("")
        top = high
        for text, place in sorted(
            zip(self._labels, named, strict=False), key=lambda pair: -self.thetas[0, pair[1]]
        ):
            height = min(max(float(self.thetas[0, place]), low + (high - low) * LINE_OF_TEXT), top)
            text.setText(one_line(self._names[place]))
            text.setPos(self.positions[0], height)
            top = height - LINE_OF_TEXT * (high - low)

    def _describe(self, x: float, y: float) -> str:
        if not self.thetas.size:
            return ""
        thetas = self.thetas[self.nearest(x)]
        place = int(np.abs(thetas - y).argmin())
        return tr(
            "{name}: θ = {theta}. Features kept: {kept:,} of {count:,}",
            name=self._names[place],
            theta=figure(thetas[place]),
            kept=np.count_nonzero(thetas),
            count=len(thetas),
        )
