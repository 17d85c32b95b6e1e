"""Every scaled θ against λ."""

from collections.abc import Sequence

import numpy as np

from gui.base.theme import font, tinted
from gui.base.translation import tr
from gui.panes.validation.axis_plot import AxisPlot
from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.plot import markup
from model.base.arrays import Matrix
from model.base.figures import figure

# The rest are grey, and past the second number are not drawn.
MOST_NAMED, MOST_DRAWN = 4, 200
LONGEST_NAME = 12


class ThetaPlot(AxisPlot):
    def __init__(self) -> None:
        super().__init__(tr("θ against λ"))
        self.thetas: Matrix = np.empty((0, 0))
        self._names: Sequence[str] = ()
        self._others = self.item.plot(pen=line_pen(tinted(self.colours.muted, 0.45), 1), connect="finite")
        # The first two colours are those of the training and the validation error.
        self._lines = [
            self.item.plot(pen=line_pen(colour, 1.8)) for colour in self.colours.series[2:][:MOST_NAMED]
        ]
        # Every θ has shrunk to nothing by the right-hand end, which leaves that corner free.
        self._legend = self.add_legend(offset=(-1, 1))
        self._legend.setLabelTextSize(f"{font(0.8).pointSizeF():.0f}pt")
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
        self._legend.clear()
        for line, place in zip(self._lines, named, strict=False):
            line.setData(self.positions, thetas[:, place])
            name = names[place]
            self._legend.addItem(
                line, markup(name if len(name) <= LONGEST_NAME else name[:LONGEST_NAME] + "…")
            )
        # One broken line draws far faster than many.
        broken = np.vstack([thetas[:, others], np.full(len(others), np.nan)])
        self._others.setData(np.tile(np.r_[self.positions, np.nan], len(others)), broken.T.ravel())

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
