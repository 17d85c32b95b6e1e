"""The prediction over two inputs, with the others held."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from model.base.arrays import Matrix, Vector
from model.base.progress import Progress, unwatched
from model.base.rulers import Ruler
from model.fit.fit import Fit
from model.fit.typical import predicted_at
from model.views.predict.inputs import Input

GRID_POINTS = 81
CONTOURS = 10


@dataclass(frozen=True, eq=False)
class Surface:
    x: Vector
    y: Vector
    # A line for each y, in the units of the target's column. NaN where there is no prediction.
    heights: Matrix
    # Round heights, each with its lines as rows of (x, y).
    contours: dict[float, list[Matrix]]


def surface_over(
    fit: Fit, across: Input, up: Input, held: Mapping[str, float], progress: Progress = unwatched
) -> Surface:
    from contourpy import contour_generator

    x, y = (np.linspace(source.low, source.high, GRID_POINTS) for source in (across, up))
    grid = dict(zip((across.name, up.name), map(np.ravel, np.meshgrid(x, y)), strict=True))
    heights = predicted_at(fit, {**held, **grid}, progress).reshape(len(y), len(x))
    if np.isnan(heights).all():
        return Surface(x, y, heights, {})
    tracer = contour_generator(x, y, heights)
    levels = Ruler().ticks(float(np.nanmin(heights)), float(np.nanmax(heights)), CONTOURS)
    return Surface(x, y, heights, {level: list(map(np.asarray, tracer.lines(level))) for level in levels})
