"""J as a surface over a plane of θ, with the descent's path on it."""

import numpy as np

from gui.base.theme import tinted
from gui.base.translation import tr
from gui.panes.descent.plane_view import PlaneView
from gui.state.document import Document
from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.scenery import Dots, Line, Surface
from gui.widgets.plots.space import SpacePlot
from model.analysis import Analysis
from model.base.arrays import Matrix
from model.solvers.descent.gradient_descent import Descent, Status
from model.views.descent.plane import Plane
from model.views.descent.thinning import path_places, walked_places

TILES = 20
DOTTED_STEPS = 12


class SurfaceView(PlaneView):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.plot = SpacePlot(tr("Surface of J"), document, "surface")
        self._names: list[str] = []
        self.lay_out(self.controls(), self.plot)

    def draw(self, analysis: Analysis, plane: Plane) -> None:
        self._names = [*self.axis_names(analysis), "J"]
        self.note(
            tr("Green marks the minimum."), *self.plane_notes(analysis) or self.hint(tr("Drag to turn it."))
        )

    def show_step(self, descent: Descent, place: int) -> None:
        """Every point of the path is at the height of its true J."""
        assert self.plane
        plane, colours, diverges = self.plane, self.plot.colours, descent.status is Status.DIVERGED
        view = plane.view(descent, place, [])

        def points(places: list[int] | np.ndarray) -> Matrix:
            return np.column_stack([plane.points(descent.path[places]), descent.costs[descent.steps[places]]])

        def grid(at: int, count: int) -> Matrix:
            return plane.through(descent.path[at], float(descent.costs[descent.steps[at]])).grid(view, count)

        walked, surface = points(walked_places(descent, place)), grid(place, TILES + 1)
        whole = walked if diverges else points(path_places(descent))
        # The box holds the first plane too, so that it keeps still while the run plays.
        top = max(each[..., 2].max() for each in (surface, grid(0, 2), whole))
        self.plot.frame(np.column_stack([view, [0, top if 0 < top < np.inf else 1]]), self._names)
        colour = colours.error if diverges else colours.series[1]
        self.plot.draw(
            Surface(surface, colours.accent),
            [
                Line(walked * [1, 1, 0], line_pen(tinted(colours.faint, 0.8), 1), is_under_surface=True),
                Line(walked[-1] * [[1, 1, 0], [1, 1, 1]], line_pen(colours.faint, 1, (3, 3)), True),
                Line(whole, line_pen(tinted(colour, 0.4), 1)),
                Line(walked, line_pen(colour, 1 if descent.batch_size else 1.8)),
            ],
            [
                Dots(walked[:DOTTED_STEPS], colour, 4.5),
                Dots(walked[:1], colours.text, 7),
                Dots(np.r_[plane.goal, plane.exact.cost][None], colours.good, 12),
                Dots(walked[-1:], colour, 8),
            ],
        )
