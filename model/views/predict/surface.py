"""The prediction over two inputs, with the others held."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Matrix, Vector, some_positions
from model.base.progress import Progress, unwatched
from model.base.rulers import Ruler
from model.features.terms import Name
from model.fit.fit import Fit
from model.fit.typical import predicted_at
from model.views.predict.inputs import Input
from model.views.scatter.cloud import span_of

GRID_POINTS = 81
CONTOURS = 10
ROWS_SHOWN = 400
# Labels keep this share of the map apart.
LABEL_GAP = 0.09


@dataclass(frozen=True, eq=False)
class Surface:
    across: Input
    up: Input
    x: Vector
    y: Vector
    # A line for each y, in the units of the target's column. NaN where there is no prediction.
    heights: Matrix
    # Round heights, each with its lines as rows of (x, y).
    contours: dict[float, list[Matrix]]
    # Where some training rows lie, which shows how much of the map the data covers.
    rows: Matrix

    @property
    def shares(self) -> Matrix:
        """Each height from 0 for the lowest to 1 for the highest, and 0 where there is none."""
        low, high = span_of(self.heights.ravel())
        return np.nan_to_num((self.heights - low) / (high - low))

    @property
    def outlines(self) -> Matrix:
        """Every contour as rows of (x, y), with NaN between them."""
        gap = np.full((1, 2), np.nan)
        return np.vstack(
            [gap, *(part for lines in self.contours.values() for line in lines for part in (line, gap))]
        )

    def label_spots(self) -> dict[float, Vector]:
        """For each contour with room for a label, its point farthest from the edges and the others."""
        corner = np.array([self.x[0], self.y[0]])
        size, spots = np.array([self.x[-1], self.y[-1]]) - corner, dict[float, Vector]()
        for level, lines in self.contours.items():
            points = (np.vstack([np.empty((0, 2)), *lines]) - corner) / size
            room = 2 * np.minimum(points, 1 - points).min(axis=1)
            for spot in spots.values():
                room = np.minimum(room, np.hypot(*(points - spot).T))
            if room.max(initial=0) > LABEL_GAP:
                spots[level] = points[room.argmax()]
        return {level: corner + spot * size for level, spot in spots.items()}

    def height_near(self, x: float, y: float) -> float:
        if not (self.x[0] <= x <= self.x[-1] and self.y[0] <= y <= self.y[-1]):
            return np.nan
        return float(self.heights[np.abs(self.y - y).argmin(), np.abs(self.x - x).argmin()])


def surface_over(
    fit: Fit, across: Input, up: Input, held: Mapping[str, float], progress: Progress = unwatched
) -> Surface:
    from contourpy import contour_generator

    x, y = (np.linspace(source.low, source.high, GRID_POINTS) for source in (across, up))
    grid = dict(zip((across.name, up.name), map(np.ravel, np.meshgrid(x, y)), strict=True))
    heights = predicted_at(fit, {**held, **grid}, progress).reshape(len(y), len(x))
    tracer = contour_generator(x, y, heights)
    levels = Ruler().ticks(*span_of(heights.ravel()), CONTOURS)
    contours = {level: list(map(np.asarray, tracer.lines(level))) for level in levels}
    some = some_positions(fit.sample.count, ROWS_SHOWN)
    rows = fit.sample.block([Name(across.name), Name(up.name)], some)[1:]
    return Surface(across, up, x, y, heights, contours, rows)
