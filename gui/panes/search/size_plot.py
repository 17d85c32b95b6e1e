"""The search's error against the number of terms."""

import numpy as np
import pyqtgraph as pg

from gui.base.theme import thick
from gui.base.translation import tr
from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.plot import Plot, set_ticks
from model.base.figures import figure
from model.features.spelling import label
from model.selection.search.found import Found

# So many sizes past the most accurate are drawn, to show that more terms do not help.
FEWEST_SIZES_PAST_BEST = 4
TICK_PIXELS = 60


class SizePlot(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Error against size"))
        self._found: Found | None = None
        colour = self.colours.series[1]
        self.item.setMouseEnabled(x=False, y=False)
        self.line = self.item.plot(
            pen=line_pen(colour, 2), symbol="o", symbolSize=thick(4), symbolBrush=colour, symbolPen=None
        )
        self._ring = pg.ScatterPlotItem(size=thick(14), brush=None, pen=line_pen(self.colours.good, 2))
        self.item.addItem(self._ring, ignoreBounds=True)
        set_ticks(self.item.getAxis("bottom"), _whole_ticks)
        self.label_axes(tr("Terms"), tr("RMSE in the search"))
        self.describe = self._describe

    def draw(self, found: Found | None, size: int | None) -> None:
        """The model of this size is ringed."""
        self._found = found
        if found is None:
            self.line.setData([], [])
            self._ring.setData([], [])
            return
        errors = found.errors[
            : found.most_accurate + max(found.most_accurate // 4, FEWEST_SIZES_PAST_BEST) + 1
        ]
        top = 1.15 * float(errors[: found.most_accurate + 1].max())
        self.line.setData(np.arange(len(errors)), np.where(errors <= top, errors, np.nan), connect="finite")
        ringed = [] if size is None else [size]
        self._ring.setData(ringed, errors[ringed])
        self.item.setXRange(0, max(len(errors) - 1, 1), padding=0.04)
        self.item.setYRange(0.85 * float(errors.min()), top / 1.1 or 1, padding=0.04)

    def _describe(self, x: float, y: float) -> str:
        if self._found is None:
            return ""
        size = int(np.clip(round(x), 0, len(self._found.errors) - 1))
        error = figure(self._found.errors[size])
        if not size:
            return tr("No terms: {error}", error=error)
        return tr(
            "Term {number}, {term}: {error}",
            number=size,
            term=label(self._found.terms[size - 1]),
            error=error,
        )


def _whole_ticks(start: float, end: float, pixels: float) -> list[tuple[float, str]]:
    step = next(
        step for step in (1, 2, 5, 10, 20, 50) if step == 50 or step * pixels >= TICK_PIXELS * (end - start)
    )
    return [(float(size), str(size)) for size in range(0, int(end) + 1, step)]
