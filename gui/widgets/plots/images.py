"""Plots as pictures. Only `trace` needs the window's thread."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, Protocol

from PySide6.QtCore import QBuffer, QPoint, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator

from gui.base.theme import Colours
from gui.widgets.plots.tracing import Tracing

# Sharp on paper and on dense screens.
SHARPNESS = 3


class Drawn(Protocol):
    """What a picture needs of a plot."""

    name: str
    canvas: Any
    colours: Colours


def _place(plot: Drawn) -> QRect:
    return QRect(plot.canvas.mapTo(plot.canvas.window(), QPoint()), plot.canvas.size())


def trace_extent(plots: Sequence[Drawn]) -> QRect:
    return reduce(QRect.united, map(_place, plots))


def trace(plots: Sequence[Drawn]) -> Tracing:
    """The plots as they stand beside each other on the screen."""
    places, extent = [_place(plot) for plot in plots], trace_extent(plots)
    tracing = Tracing(extent.size())
    with QPainter(tracing) as painter:
        painter.fillRect(QRect(QPoint(), extent.size()), QColor(plots[0].colours.base))
        for plot, place in zip(plots, places, strict=True):
            # On the screen, points are stamped from small pictures, which would blur.
            items = [item for item in plot.canvas.scene().items() if hasattr(item, "setExportMode")]
            for item in items:
                item.setExportMode(True, {"antialias": True})
            try:
                target = QRectF(place.translated(-extent.topLeft()))
                plot.canvas.render(painter, target, plot.canvas.viewport().rect())
            finally:
                for item in items:
                    item.setExportMode(False)
    return tracing


def as_image(tracing: Tracing) -> QImage:
    image = QImage(tracing.size * SHARPNESS, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(SHARPNESS, SHARPNESS)
        tracing.play(painter)
    # So that a word processor shows it at the size it had on the screen.
    image.setDotsPerMeterX(image.dotsPerMeterX() * SHARPNESS)
    image.setDotsPerMeterY(image.dotsPerMeterY() * SHARPNESS)
    return image


def png_bytes(tracing: Tracing) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(as_image(tracing))
    return bytes(buffer.data().data())


def svg_bytes(tracing: Tracing, title: str) -> bytes:
    buffer, drawing = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    drawing.setOutputDevice(buffer)
    drawing.setResolution(tracing.logicalDpiX())
    drawing.setSize(tracing.size)
    drawing.setViewBox(QRect(QPoint(), tracing.size))
    drawing.setTitle(title)
    with QPainter(drawing) as painter:
        tracing.play(painter)
    return bytes(buffer.data().data())
