"""Draws θ against iteration, each heading for its exact value."""

import math
from typing import Any

import numpy as np
from PySide6.QtGui import QPen

from gui.base.theme import tinted
from gui.base.translation import tr
from gui.panes.descent.theta_choice import theta_name
from gui.widgets.plots.legend import Legend, LegendEntry
from gui.widgets.plots.pens import line_pen, series_pen
from gui.widgets.plots.steady_plot import SteadyPlot
from model.base.arrays import Indices, Vector
from model.base.figures import figure, short_figure
from model.fit.fit import Fit
from model.solvers.descent.gradient_descent import Descent, Status
from model.views.descent.thetas import exact_thetas, theta_span
from model.views.descent.thinning import nearest_place, path_places, walked_places

NAMED = 7


class ThetaPlot(SteadyPlot):
    def __init__(self) -> None:
        super().__init__(tr("θ path"))
        self.legend = Legend(self)
        self._run: tuple[Fit, Descent] | None = None
        self._shown = self._named = np.arange(0)
        self._pens: list[QPen] = []
        self.targets = self.add_dots(11, self.colours.good, "d", layer=28)
        self.marker = self.add_dots(8, self.colours.accent)
        self.describe = self._describe

    def draw(self, exact: Fit, descent: Descent, shown: Indices) -> None:
        """The first few of the places shown are named, and the rest are grey."""
        self._run, self._shown, self._named = (exact, descent), shown, np.sort(shown[:NAMED])
        self._pens = [series_pen(self, number) for number in range(len(self._named))]
        places, targets = path_places(descent), exact_thetas(exact)
        path = descent.path[np.ix_(places, shown)]
        across, xs = self.step_span(descent.iterations), self.across.place(descent.steps[places])
        self._hold(len(descent.steps) - 1)
        lines = [
            (xs, path[:, at], pen) for at, pen in zip(np.argsort(shown[:NAMED]), self._pens, strict=True)
        ]
        for target, pen in zip(targets[self._named], self._pens, strict=True):
            lines.append((across, np.full(2, target), line_pen(tinted(pen.color().name(), 0.4), 1)))
        grey = np.vstack([path[:, NAMED:], np.full(len(shown[NAMED:]), np.nan)])
        pen = line_pen(tinted(self.colours.faint, 0.45), 1)
        self.draw_lines([*lines, (np.tile(np.r_[xs, xs[-1]], grey.shape[1]), grey.T.ravel(), pen)])
        self._dot(self.targets, across[1], targets[self._named])

    def mark(self, place: int) -> None:
        assert self._run
        exact, descent = self._run
        if descent.status is Status.DIVERGED:
            self._hold(place)
        thetas, targets = descent.path[place, self._named], exact_thetas(exact)[self._named]
        self._dot(self.marker, float(self.across.place(descent.steps[place])), thetas)
        self.legend.list_entries(
            [
                LegendEntry(pen, theta_name(exact, int(at)), _progress(theta, target))
                for at, pen, theta, target in zip(self._named, self._pens, thetas, targets, strict=True)
            ]
        )

    def _hold(self, place: int) -> None:
        """The frame holds the whole run, or a diverging one as far as this place."""
        assert self._run
        (exact, descent), shown = self._run, self._shown
        reached = min(max(place, 2), len(descent.steps) - 1) if descent.status is Status.DIVERGED else None
        places = path_places(descent) if reached is None else walked_places(descent, reached)
        up = theta_span(descent.path[np.ix_(places, shown)], exact_thetas(exact)[shown])
        corners = np.column_stack([self.step_span(descent.iterations), up])
        self.frame((exact, shown.tobytes(), self.across, reached), corners)

    def _dot(self, dots: Any, x: float, heights: Vector) -> None:
        colours = [pen.color() for pen in self._pens]
        dots.setData(np.full(len(heights), x), self.within_reach(heights), brush=colours)

    def _describe(self, x: float, y: float) -> str:
        if not self._run:
            return ""
        exact, descent = self._run
        place = nearest_place(descent.steps, self.across.value(x))
        at = int(self._shown[np.abs(descent.path[place, self._shown] - y).argmin()])
        return tr(
            "{name}\nStep {step:,}: {theta}\nExact: {exact}",
            name=theta_name(exact, at),
            step=int(descent.steps[place]),
            theta=figure(descent.path[place, at], 6),
            exact=figure(exact_thetas(exact)[at], 6),
        )


def _progress(theta: float, target: float) -> str:
    """A θ that has arrived is written once, as rounding could otherwise show a gap that is not there."""
    if math.isclose(theta, target, rel_tol=1e-4):
        return short_figure(target)
    return f"{short_figure(theta)} → {short_figure(target)}"
