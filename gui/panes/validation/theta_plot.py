"""Every scaled θ against λ."""

from collections.abc import Sequence

import numpy as np

from gui.base.theme import tinted
from gui.base.translation import tr
from gui.panes.validation.axis_plot import AxisPlot
from gui.widgets.plots.legend import Key
from gui.widgets.plots.pens import line_pen
from model.base.arrays import Matrix
from model.base.figures import figure

# The rest are grey, and past the second number are not drawn.
MOST_NAMED, MOST_DRAWN = 5, 200


class ThetaPlot(AxisPlot):
    def __init__(self) -> None:
        super().__init__(tr("θ against λ"))
        self.thetas: Matrix = np.empty((0, 0))
        self._names: Sequence[str] = ()
        self._others = self.item.plot(pen=line_pen(tinted(self.colours.muted, 0.45), 1), connect="finite")
        self._pens = [line_pen(colour, 1.8) for colour in self.colours.series[:MOST_NAMED]]
        self._lines = [self.item.plot(pen=pen) for pen in self._pens]
        self._key = Key(self)
        self.describe = self._describe

    def draw(self, thetas: Matrix, names: Sequence[str]) -> None:
        """A row of θ for each of the positions. Those that stay large longest are named."""
        self.thetas, self._names = thetas, names
        sizes = np.abs(thetas)
        shares = (sizes / np.maximum(sizes.sum(axis=1, keepdims=True), np.finfo(float).tiny)).sum(axis=0)
        order = np.argsort(-shares, kind="stable")[: min(np.count_nonzero(shares), MOST_DRAWN)]
        named, others = order[:MOST_NAMED], order[MOST_NAMED:]
        for line in self._lines:
            line.setData([], [])
        for line, place in zip(self._lines, named, strict=False):
            line.setData(self.positions, thetas[:, place])
        # One broken line draws far faster than many.
        broken = np.vstack([thetas[:, others], np.full(len(others), np.nan)])
        self._others.setData(np.tile(np.r_[self.positions, np.nan], len(others)), broken.T.ravel())
        self._key.list_entries([(names[place], pen) for place, pen in zip(named, self._pens, strict=False)])

    def frame(self, best: int) -> None:
        """The huge θ of an unpenalised polynomial would flatten all those near the best λ."""
        near_best = float(np.abs(self.thetas[best:]).max())
        limit = 4 * near_best or np.inf
        low, high = np.clip([self.thetas.min(initial=0), self.thetas.max(initial=0)], -limit, limit)
        self.item.setYRange(low, high if high > low else 1, padding=0.06)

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
