"""Paints the contours of J, with their labels."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from gui.base.theme import font, tinted
from gui.base.translation import tr
from gui.widgets.plots.pens import line_pen
from gui.widgets.plots.steady_plot import SteadyPlot
from model.base.arrays import Matrix
from model.base.figures import figure
from model.views.descent.contours import CostSurface


class Terrain(QGraphicsItem):
    """Painted in pixels from the present view, so that it is exact at any zoom."""

    def __init__(self, plot: SteadyPlot) -> None:
        super().__init__(plot.box)
        self.bowl: CostSurface | None = None
        self._box, self._colours, self._font = plot.box, plot.colours, font(0.85)
        self.setZValue(-200)

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, 1e5, 1e5)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self.bowl is None:
            return
        bowl, colours, view = self.bowl, self._colours, np.array(self._box.viewRange()).T
        to_pixels: QTransform = self._box.childTransform()

        def pixels(points: Matrix) -> QPolygonF:
            polygon: QPolygonF = pg.functions.arrayToQPolygonF(*points.T)
            return to_pixels.map(polygon)

        contours = bowl.contours(view)
        outlines = [pixels(contour.outline) for contour in contours]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tinted(colours.accent, 0.028))
        for outline in outlines:
            painter.drawPolygon(outline)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(line_pen(tinted(colours.accent, 0.45), 1))
        for outline in outlines:
            painter.drawPolyline(outline)
        if bowl.is_trough:
            painter.setPen(line_pen(colours.good, 1.6, (4, 2)))
            painter.drawPolyline(pixels(bowl.trough(view)))

        painter.setFont(self._font)
        start, goal = to_pixels.map(QPointF(0, 0)), to_pixels.map(QPointF(*bowl.centre))
        away = 1 if goal.y() <= start.y() else -1
        taken = [self._room("MM", start), self._room("MM", goal)]
        for text, point, colour in (
            (tr("minimum"), goal - QPointF(0, 18 * away), colours.good),
            (tr("start"), start + QPointF(0, 14 * away), colours.text),
        ):
            taken.append(self._write(painter, text, point, colour))
        unlabelled = len(taken)
        for contour in contours[1::2]:
            text = "J = " * (len(taken) == unlabelled) + figure(contour.cost, contour.digits)
            spot = self._free_spot(text, pixels(bowl.crossings(view, contour.cost)), taken)
            if spot is not None:
                taken.append(self._write(painter, text, spot, colours.muted))

    def _room(self, text: str, centre: QPointF) -> QRectF:
        room = QFontMetricsF(self._font).boundingRect(text).adjusted(-3, 0, 3, 0)
        room.moveCenter(centre)
        return room

    def _free_spot(self, text: str, spots: QPolygonF, taken: list[QRectF]) -> QPointF | None:
        for spot in spots.toList():
            room = self._room(text, spot)
            if self._box.rect().contains(room) and not any(room.intersects(other) for other in taken):
                return spot
        return None

    def _write(self, painter: QPainter, text: str, centre: QPointF, colour: str) -> QRectF:
        room = self._room(text, centre)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tinted(self._colours.base, 0.75))
        painter.drawRoundedRect(room, 3, 3)
        painter.setPen(QColor(colour))
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter, text)
        return room
