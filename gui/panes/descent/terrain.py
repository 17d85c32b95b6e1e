"""Paints the contours of J beneath the paths, and their labels above."""

from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from gui.base.theme import font, thick, tinted
from gui.base.translation import tr
from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.steady_plot import SteadyPlot
from model.base.arrays import Matrix, Vector
from model.base.figures import figure, short_figure
from model.base.memo import Memo
from model.views.descent.contours import Contour, CostSurface

# The sides of a point that its label may stand on, the best first.
_SIDES = np.array([[0, -1], [0, 1], [1, 0], [-1, 0], [1, -1], [-1, -1], [1, 1], [-1, 1]])


class _Layer(QGraphicsItem):
    """Painted in pixels from the present view, so that it is exact at any zoom."""

    def __init__(self, plot: SteadyPlot, layer: int) -> None:
        super().__init__(plot.box)
        self._box, self._colours = plot.box, plot.colours
        self.setZValue(layer)

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, 1e5, 1e5)

    @property
    def view(self) -> Matrix:
        return np.array(self._box.viewRange()).T

    def pixels(self, points: Matrix) -> Matrix:
        (low, high), size = self.view, self._box.rect().size().toTuple()
        pixels: Matrix = (points - [low[0], high[1]]) / (high - low) * size * [1, -1]
        return pixels


class Terrain(_Layer):
    def __init__(self, plot: SteadyPlot) -> None:
        super().__init__(plot, -200)
        self.bowl: CostSurface | None = None
        self._marker, self._marker_colour, self._memo = np.zeros(2), QColor(), Memo()

    def lay(self, bowl: CostSurface, marker: Vector, colour: QColor) -> None:
        self.bowl, self._marker, self._marker_colour = bowl, marker, colour
        self.update()

    @property
    def contours(self) -> list[Contour]:
        bowl, view = self.bowl, self.view
        return self._memo.get("contours", (bowl, view.tobytes()), lambda: bowl.contours(view)) if bowl else []

    @property
    def marker_outline(self) -> Matrix:
        assert self.bowl
        return self.bowl.outline_through(self.view, self._marker)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self.bowl is None:
            return
        outlines, shade = [self._polygon(contour.outline) for contour in self.contours], self._colours.faint
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tinted(self._colours.accent, 0.02))
        for outline in outlines:
            painter.drawPolygon(outline)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(line_pen(tinted(shade, 0.6), 1))
        for outline in outlines:
            painter.drawPolyline(outline)
        painter.setPen(line_pen(tinted(self._marker_colour.name(), 0.8), 1, (3, 3)))
        painter.drawPolyline(self._polygon(self.marker_outline))
        if self.bowl.is_trough:
            painter.setPen(line_pen(self._colours.good, 1.6, (4, 2)))
            painter.drawPolyline(self._polygon(self.bowl.trough(self.view)))

    def _polygon(self, points: Matrix) -> QPolygonF:
        polygon: QPolygonF = pg.functions.arrayToQPolygonF(*self.pixels(points).T)
        return polygon


@dataclass(frozen=True, eq=False)
class Landmarks:
    start: Vector
    goal: Vector
    marker: Vector
    # The marker's J.
    cost: float
    # With more than two θ, the plane through the marker may miss the minimum.
    is_goal_in_plane: bool
    paths: list[Matrix]


class Signs(_Layer):
    """Labels keep clear of the paths and of each other. A contour with no room for one goes without."""

    def __init__(self, plot: SteadyPlot) -> None:
        super().__init__(plot, 200)
        self._font = font(0.85)
        self._metrics = QFontMetricsF(self._font)
        self._shown: tuple[Terrain, Landmarks] | None = None

    def post(self, terrain: Terrain, landmarks: Landmarks) -> None:
        self._shown = terrain, landmarks
        self.update()

    def placed(self) -> list[tuple[str, QRectF, str]]:
        """Each label's text, place and colour."""
        if not self._shown:
            return []
        (terrain, marks), colours, placed = self._shown, self._colours, []
        trodden = np.vstack([_dense(self.pixels(path), 4) for path in marks.paths])
        points = self.pixels(np.array([marks.marker, marks.goal, marks.start]))
        taken = [QRectF(x - thick(7), y - thick(7), thick(14), thick(14)) for x, y in points]
        goal = tr("minimum") if marks.is_goal_in_plane else tr("minimum (off this plane)")
        texts = (f"J = {short_figure(marks.cost)}", goal, tr("start"))
        for text, point, colour in zip(
            texts, points, (colours.text, colours.good, colours.muted), strict=True
        ):
            reach = self._size(text) / 2 + thick(7.5)
            spots = np.vstack([point + _SIDES * reach, point + _SIDES * (reach + self._metrics.height())])
            if room := self._free(text, spots, taken, trodden) or self._free(text, spots, taken, trodden[:0]):
                placed.append((text, room, colour))
        # The labels line up on the side of the minimum that is away from the start.
        away = self._box.rect().size().toTuple() * np.array([points[1, 0] > points[2, 0], 0.5])
        for contour in terrain.contours[1::2]:
            text, spots = figure(contour.cost, contour.digits), _dense(self.pixels(contour.outline), 16)
            spots = spots[np.argsort(np.abs(spots - (away[0], points[1, 1])) @ (1, 3), kind="stable")]
            if contour.digits <= 3:
                text = short_figure(float(f"{contour.cost:.3g}"))
            if room := self._free(text, spots, taken, trodden):
                placed.append((text, room, colours.muted))
        return placed

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setFont(self._font)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(tinted(self._colours.base, 0.8))
        for text, room, colour in self.placed():
            painter.setPen(Qt.PenStyle.NoPen)
            painter.drawRoundedRect(room, 3, 3)
            painter.setPen(QColor(colour))
            painter.drawText(room, Qt.AlignmentFlag.AlignCenter, text)

    def _size(self, text: str) -> Vector:
        return np.array([self._metrics.horizontalAdvance(text) + 6, self._metrics.height()])

    def _free(self, text: str, spots: Matrix, taken: list[QRectF], trodden: Matrix) -> QRectF | None:
        """The first of these centres with room for the text, which is then taken."""
        size = self._size(text)
        is_inside = ((spots >= size / 2) & (spots <= self._box.rect().size().toTuple() - size / 2)).all(
            axis=1
        )
        for spot in spots[is_inside]:
            room = QRectF(*(spot - size / 2), *size)
            if (
                not any(map(room.intersects, taken))
                and not (np.abs(trodden - spot) < size / 2 + 2).all(1).any()
            ):
                taken.append(room)
                return room
        return None


def _dense(line: Matrix, gap: int) -> Matrix:
    """Points along a line in pixels, about this far apart."""
    along = np.r_[0, np.cumsum(np.hypot(*np.diff(line, axis=0).T))]
    wanted = np.linspace(0, along[-1], int(min(np.nan_to_num(along[-1] / gap), 4000)) + 1)
    return np.column_stack([np.interp(wanted, along, line[:, axis]) for axis in (0, 1)])
