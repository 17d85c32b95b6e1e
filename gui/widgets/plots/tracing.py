"""Records what a plot draws, in plain pixels.

A plot draws in the units of its data, with pens that ignore scale. Straight into a large image its lines
come out thin; straight into an SVG they lose digits, and most programs draw them hugely thick.
"""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QFont,
    QImage,
    QPaintDevice,
    QPaintEngine,
    QPaintEngineState,
    QPainter,
    QPainterPath,
    QPixmap,
    QPolygonF,
    QTextItem,
    QTransform,
)

from gui.base.theme import pixel_ratio

Stroke = Callable[[QPainter], None]
_Mode = QPaintEngine.PolygonDrawMode


class Tracing(QPaintDevice):
    """Paint on it, and then play it on any thread."""

    def __init__(self, size: QSize) -> None:
        super().__init__()
        self.size, self._engine = size, _Tracer()
        self._measures = QImage(size, QImage.Format.Format_Mono)

    def paintEngine(self) -> QPaintEngine:
        return self._engine

    def metric(self, metric: QPaintDevice.PaintDeviceMetric) -> int:
        return self._measures.metric(metric)

    def play(self, painter: QPainter) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        for clip, strokes in groupby(self._engine.strokes, key=lambda entry: entry[0]):
            painter.save()
            if clip is not None:
                painter.setClipRect(clip)
            for _, opacity, stroke in strokes:
                painter.setOpacity(opacity)
                stroke(painter)
            painter.restore()


class _Tracer(QPaintEngine):
    """Qt turns every other shape into a path or a polygon."""

    def __init__(self) -> None:
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.strokes: list[tuple[QRectF | None, float, Stroke]] = []

    def begin(self, device: QPaintDevice) -> bool:
        return True

    def end(self) -> bool:
        return True

    def type(self) -> QPaintEngine.Type:
        return QPaintEngine.Type.User

    def updateState(self, state: QPaintEngineState) -> None:
        """The painter is asked for its state at each stroke instead."""

    def drawPath(self, path: QPainterPath) -> None:
        self._add_shape(path, self.painter().brush())

    def drawPolygon(self, points: Any, mode: _Mode) -> None:
        # PySide never frees the points that it passes here: about 7 kB for a plot's grid and ticks.
        path = QPainterPath()
        path.addPolygon(QPolygonF([QPointF(point) for point in points]))
        if mode is not _Mode.PolylineMode:
            path.closeSubpath()
        self._add_shape(path, QBrush() if mode is _Mode.PolylineMode else self.painter().brush())

    def drawPixmap(self, target: Any, pixmap: QPixmap | QImage, source: Any) -> None:
        self.drawImage(target, pixmap.toImage() if isinstance(pixmap, QPixmap) else pixmap, source)

    def drawImage(self, target: Any, image: QImage, source: Any, flags: object = None) -> None:
        part = image.copy(source.toRect())
        part.setDevicePixelRatio(1)
        stretch = QTransform.fromScale(target.width() / source.width(), target.height() / source.height())
        self._add_placed(target.topLeft(), stretch, lambda painter: painter.drawImage(0, 0, part))

    def drawTextItem(self, position: Any, item: QTextItem) -> None:
        text, font, pen = item.text(), QFont(), self.painter().pen()
        # A plain copy would take its size anew from whatever it is drawn on.
        font.fromString(item.font().toString())

        def write(painter: QPainter) -> None:
            painter.setFont(font)
            painter.setPen(pen.color())
            painter.drawText(0, 0, text)

        self._add_placed(position, QTransform(), write)

    def _add_shape(self, path: QPainterPath, brush: QBrush) -> None:
        transform, pen = self.painter().combinedTransform(), self.painter().pen()
        if pen.isCosmetic():
            pen.setWidthF(max(pen.widthF() / pixel_ratio(), 1))
        else:
            pen.setWidthF((pen.widthF() or 1) * abs(transform.determinant()) ** 0.5)
        pen.setCosmetic(False)
        if gradient := brush.gradient():
            brush = QBrush(gradient)
            brush.setTransform(transform)
        flat = transform.map(path)

        def draw(painter: QPainter) -> None:
            painter.setPen(pen)
            painter.setBrush(brush)
            painter.drawPath(flat)

        if pen.style() is not Qt.PenStyle.NoPen or brush.style() is not Qt.BrushStyle.NoBrush:
            self._add(draw)

    def _add_placed(self, origin: QPointF, shape: QTransform, stroke: Stroke) -> None:
        place = shape * QTransform.fromTranslate(origin.x(), origin.y()) * self.painter().combinedTransform()

        def draw(painter: QPainter) -> None:
            painter.save()
            painter.setTransform(place, combine=True)
            stroke(painter)
            painter.restore()

        self._add(draw)

    def _add(self, stroke: Stroke) -> None:
        painter, clip = self.painter(), None
        if painter.hasClipping():
            clip = QRectF(painter.combinedTransform().mapRect(painter.clipBoundingRect()).toRect())
        self.strokes.append((clip, painter.opacity(), stroke))
