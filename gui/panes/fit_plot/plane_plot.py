"""Draws the data and the fitted surface over two inputs."""

import numpy as np

from gui.base.theme import tinted
from gui.base.translation import tr
from gui.state.document import Document
from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.scenery import Dots, Line, Surface
from gui.widgets.plots.space import SpacePlot
from model.base.arrays import Vector
from model.views.fit_plot.plane import Plane

# With more points than this, their stems would hide the surface.
MOST_STEMS = 250


class PlanePlot(SpacePlot):
    def __init__(self, document: Document) -> None:
        super().__init__(tr("Fit"), document, "fit.plane")

    def present(self, plane: Plane, theta: Vector | None) -> None:
        surface, stems, corners = plane.surface(theta), plane.stems(theta), plane.corners
        # A step's surface may lie far from the data, and the box grows to hold it.
        corners[:, 2] = (
            np.fmin.reduce(surface[..., 2], None, initial=corners[0, 2]),
            np.fmax.reduce(surface[..., 2], None, initial=corners[1, 2]),
        )
        self.frame(corners, [str(axis.label) for axis in plane.axes], [axis.ticks for axis in plane.axes])
        is_under, is_few = stems[:, 0, 2] < stems[:, 1, 2], len(stems) <= MOST_STEMS
        pen, colour = line_pen(tinted(self.colours.text, 0.35), 1), tinted(self.colours.accent, 0.85)
        sides = [(is_under, True), (~is_under, False)]
        self.draw(
            Surface(surface, self.colours.muted),
            [Line(stems[rows].reshape(-1, 3), pen, under) for rows, under in sides if is_few],
            [Dots(plane.points[rows], colour, 6 if is_few else 3.5, under) for rows, under in sides],
        )
