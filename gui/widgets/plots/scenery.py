"""Paints a 3-D plot from back to front. Points are in the data's units, with x, y and z on the last axis."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from gui.base.text import one_line
from gui.base.theme import font, thick, tinted
from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.plot import Plot
from model.base.arrays import Matrix, Vector, length
from model.base.rulers import Ruler, tick_label
from model.views.projection import Projection

# In boxes. Qt drops a line that runs very far outside the page.
FARTHEST = 30

# Given an axis's ends and the most ticks there is room for, it gives each tick's place and text.
Ticker = Callable[[float, float, int], Iterable[tuple[float, str]]]


def plain_ticks(low: float, high: float, most: int) -> list[tuple[float, str]]:
    return [(place, tick_label(place)) for place in Ruler().ticks(low, high, most)]


PLAIN_TICKERS: Sequence[Ticker] = (plain_ticks,) * 3


@dataclass(frozen=True, eq=False)
class Surface:
    # A grid of points. It is see-through, and paler where it is higher.
    points: Matrix
    colour: str


@dataclass(frozen=True, eq=False)
class Line:
    # A NaN breaks it.
    points: Matrix
    pen: QPen
    is_under_surface: bool = False


@dataclass(frozen=True, eq=False)
class Dots:
    points: Matrix
    colour: str | QColor
    size: float
    is_under_surface: bool = False


class Scenery(QGraphicsItem):
    def __init__(self, plot: Plot) -> None:
        super().__init__(plot.item.getViewBox())
        self.projection = Projection(np.array([[0.0] * 3, [1.0] * 3]), 0, 0)
        self.labels: Sequence[str] = ("", "", "")
        self.tickers: Sequence[Ticker] = PLAIN_TICKERS
        self.surface: Surface | None = None
        self.lines: Sequence[Line] = ()
        self.dots: Sequence[Dots] = ()
        self._box, self._colours, self._font = plot.item.getViewBox(), plot.colours, font(0.85)
        self._metrics = QFontMetricsF(self._font)

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, 1e5, 1e5)

    def pixels(self, points: Matrix) -> Matrix:
        """A point far outside the box is drawn nearer, along its own direction."""
        offsets = self.projection.shares(points) - 0.5
        return self._placed(0.5 + offsets / np.maximum(np.abs(offsets).max(-1, keepdims=True) / FARTHEST, 1))

    def _placed(self, shares: Matrix) -> Matrix:
        room, line = self._box.rect().adjusted(0, 4, 0, 0), self._metrics.height()
        room.adjust(4 * line, 0, -1.5 * line, -1.6 * line)
        width, height = self.projection.extent
        across = max(room.width(), 1) / width
        up = min(max(room.height(), 1) / height, 1.25 * across)
        # A wide pane widens the box a little, rather than leave it small.
        scale = np.array([min(across, 1.5 * up), -up])
        placed: Matrix = self.projection.seen(shares)[..., :2] * scale + room.center().toTuple()
        return placed

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._font)
        self._paint_walls(painter)
        self._paint_marks(painter, is_under_surface=True)
        if self.surface:
            self._paint_surface(painter, self.surface)
        self._paint_marks(painter, is_under_surface=False)
        self._paint_axes(painter)

    def _ticks(self, axis: int) -> list[tuple[float, str]]:
        low, high = self.projection.corners[:, axis]
        return [((place - low) / (high - low), text) for place, text in self.tickers[axis](low, high, 5)]

    def _paint_walls(self, painter: QPainter) -> None:
        """The floor and the two far walls, ruled at the ticks."""
        far, along = self.projection.far_corner, np.eye(3)
        painter.setPen(line_pen(self._colours.border, 1))
        for axis in range(3):
            # Each rule runs across one face to the far edge, and on across the next.
            first, second = (along[other] * (1 - 2 * far[other]) for other in range(3) if other != axis)
            for share in (0, *(share for share, _ in self._ticks(axis)), 1):
                bend = np.where(along[axis], share, far)
                painter.drawPolyline(_polygon(self._placed(np.array([bend + first, bend, bend + second]))))

    def _paint_surface(self, painter: QPainter, surface: Surface) -> None:
        grid = surface.points
        tiles = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2).reshape(
            -1, 4, 3
        )
        tiles = tiles[np.isfinite(tiles).all(axis=(1, 2))]
        middles = self.projection.shares(tiles.mean(axis=1))
        order = np.argsort(self.projection.seen(middles)[:, 2])
        opacities = 0.42 - 0.32 * np.sqrt(middles[order, 2].clip(0, 1))
        painter.setPen(QPen(tinted(surface.colour, 0.22), 0))
        for outline, opacity in zip(self.pixels(tiles[order]), opacities.tolist(), strict=True):
            painter.setBrush(tinted(surface.colour, opacity))
            painter.drawConvexPolygon(_polygon(outline))

    def _paint_marks(self, painter: QPainter, is_under_surface: bool) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for line in self.lines:
            if line.is_under_surface == is_under_surface and len(line.points) > 1:
                painter.setPen(line.pen)
                painter.drawPath(pg.arrayToQPath(*self.pixels(line.points).T, connect="finite"))
        for dots in self.dots:
            if dots.is_under_surface == is_under_surface and len(dots.points):
                painter.setPen(QPen(QColor(dots.colour), thick(dots.size), c=Qt.PenCapStyle.RoundCap))
                painter.drawPoints(_polygon(self.pixels(dots.points)))

    def _paint_axes(self, painter: QPainter) -> None:
        """x and y are labelled along the floor's near edges, and z up the left of the box."""
        far, taken = self.projection.far_corner, list[QRectF]()
        near = np.array([1 - far[0], 1 - far[1], 0])
        sides = np.array([[far[0], near[1], 0], [near[0], far[1], 0]])
        left = sides[self._placed(sides)[:, 0].argmin()]
        for axis, corner in enumerate((near, near, left)):
            start, end = self._placed(np.array([np.where(np.eye(3)[axis], at, corner) for at in (0, 1)]))
            if (extent := length(end - start)) < 2 * self._metrics.height():
                continue
            outwards = np.array([end[1] - start[1], start[0] - end[0]]) / extent
            if outwards @ (start - self._placed(np.full(3, 0.5))) < 0:
                outwards = -outwards
            painter.setPen(QColor(self._colours.muted))
            rooms = [
                self._beside(start + at * (end - start), outwards, text) for at, text in self._ticks(axis)
            ]
            for (_, text), room in zip(self._ticks(axis), rooms, strict=True):
                self._write(painter, text, room, taken)
            depth = max((np.abs(outwards) @ room.size().toTuple() for room in rooms), default=0)
            name = self._metrics.elidedText(one_line(self.labels[axis]), Qt.TextElideMode.ElideRight, extent)
            room = self._beside((start + end) / 2 + depth * outwards, outwards, name)
            if axis == 2:
                room.moveBottomLeft(QPointF(end[0] - room.width() / 2, end[1] - room.height() / 2))
            painter.setPen(QColor(self._colours.text))
            self._write(painter, name, self._within_page(room), [])

    def _beside(self, point: Vector, outwards: Vector, text: str) -> QRectF:
        size = np.array([self._metrics.horizontalAdvance(text) + 4, self._metrics.height()])
        room = QRectF(0, 0, *size)
        room.moveCenter(QPointF(*(point + outwards * (3 + np.abs(outwards) @ size / 2))))
        return room

    def _within_page(self, room: QRectF) -> QRectF:
        page = self._box.rect()
        room.moveLeft(max(min(room.left(), page.right() - room.width()), 0))
        room.moveTop(max(min(room.top(), page.bottom() - room.height()), 0))
        return room

    def _write(self, painter: QPainter, text: str, room: QRectF, taken: list[QRectF]) -> None:
        if not any(room.intersects(other) for other in taken):
            taken.append(room.adjusted(0, 2, 0, -2))
            painter.drawText(room, Qt.AlignmentFlag.AlignCenter, text)


def _polygon(points: Matrix) -> QPolygonF:
    polygon: QPolygonF = pg.functions.arrayToQPolygonF(*points.T)
    return polygon
