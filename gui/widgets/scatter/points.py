"""A cloud on a plot: a density image, with the sparse points on top as dots."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from gui.base.theme import thick, tinted
from gui.widgets.plots.steady_plot import SteadyPlot
from model.views.scatter.cloud import Cloud, DensityImage

# Up to so many dots, their size and opacity.
DOT_STYLES = ((60, 7.5, 0.85), (400, 6.0, 0.68), (1500, 4.5, 0.55))
CROWD_STYLE = (3.5, 0.45)
SPARSE_STYLE = (4.0, 0.8)
# So few highlighted dots go above the curve, which more of them would bury.
FEW_DOTS, ABOVE_THE_LINES = 60, 30
# The least crowded cell is still plain to see.
FAINTEST = 0.16


class Points:
    def __init__(self, plot: SteadyPlot, colour: str, layer: int, stands_out: bool = False) -> None:
        self._colour, self._stands_out = colour, stands_out
        self.image = plot.add(pg.ImageItem(), layer)
        self.dots = plot.add(pg.ScatterPlotItem(pen=None), layer + 1)
        opacities = np.r_[0, np.linspace(FAINTEST + 0.2 * stands_out, 1, 255)]
        red, green, blue = QColor(colour).red(), QColor(colour).green(), QColor(colour).blue()
        self._shades = np.array([(red, green, blue, round(255 * each)) for each in opacities], np.uint8)

    def draw(self, cloud: Cloud, picture: DensityImage, among: DensityImage | None = None) -> None:
        """`among` is the picture of all the points, if these are only some."""
        size, opacity = _dot_style(among or picture)
        if self._stands_out:
            is_few = picture.density is None and len(picture.dots) <= FEW_DOTS
            size, opacity = max(size + 2, DOT_STYLES[0][1] * is_few), 1.0
            self.dots.setZValue(ABOVE_THE_LINES if is_few else self.image.zValue() + 1)
        x, y = cloud.x[picture.dots], cloud.y[picture.dots]
        self.dots.setData(x, y, size=thick(size), brush=pg.mkBrush(tinted(self._colour, opacity)))
        self.image.setVisible(picture.density is not None)
        if picture.density is not None:
            left, right, bottom, top = picture.window
            self.image.setImage(
                self._shades[np.ceil(picture.density * 255).astype(np.uint8)], levels=None, autoLevels=False
            )
            self.image.setRect(QRectF(left, bottom, right - left, top - bottom))

    def clear(self) -> None:
        self.dots.clear()
        self.image.hide()


def _dot_style(picture: DensityImage) -> tuple[float, float]:
    if picture.density is not None:
        return SPARSE_STYLE
    fitting = ((size, opacity) for most, size, opacity in DOT_STYLES if len(picture.dots) <= most)
    return next(fitting, CROWD_STYLE)
