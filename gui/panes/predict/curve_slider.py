"""A slider drawn as the curve of the prediction against its input."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QSlider

from gui.base.text import one_line, tooltip
from gui.base.theme import colours, font
from gui.base.translation import tr
from model.base.arrays import Vector
from model.base.figures import figure
from model.table.table import Kind
from model.views.predict.case import ResponseCurve
from model.views.predict.inputs import Input

HEIGHT = 36
KNOB = 4.5
KEY_STEPS = 50


class CurveSlider(QSlider):
    """Its position is a place among the input's stops."""

    # Only when the user moves it, with the input's new value.
    moved = Signal(float)

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._input: Input | None = None
        self._curve: ResponseCurve | None = None
        self._value = self._prediction = self._bottom = self._top = math.nan
        self._ends = ("", "")
        # The room at each side for the text of the range's end.
        self.end_width = 0
        self.setFont(font(0.85))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.actionTriggered.connect(self._follow_user)

    def sizeHint(self) -> QSize:
        return QSize(260, HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, HEIGHT)

    def show_input(self, source: Input) -> None:
        self._input, self._curve, self._prediction = source, None, math.nan
        self._ends = _end_text(source, source.low), _end_text(source, source.high)
        last = len(source.stops) - 1
        self.setRange(0, last)
        self.setSingleStep(1 if source.is_discrete else max(1, last // KEY_STEPS))
        self.setPageStep(max(1, last // 5))
        self.setEnabled(last > 0)
        self.setAccessibleName(tr("Slider for {name}", name=source.name))
        tip = tr(
            "Drag to change {name}. The curve is the prediction, on one scale for all inputs.",
            name=source.name,
        )
        self.setToolTip(tooltip(tip))
        self.update()

    def show_value(self, value: float) -> None:
        self._value = value
        if self._input and not math.isnan(value):
            self.setValue(self._input.nearest_stop(value))
        self.update()

    def show_curve(self, curve: ResponseCurve | None, prediction: float, scale: tuple[float, float]) -> None:
        self._curve, self._prediction = curve, prediction
        self._bottom, self._top = scale
        self.update()

    @property
    def end_width_needed(self) -> int:
        return max(map(self.fontMetrics().horizontalAdvance, self._ends)) + 12

    @property
    def track(self) -> QRectF:
        end = min(self.end_width, self.width() * 3 // 10)
        return QRectF(self.rect()).adjusted(end, KNOB + 1, -end, -KNOB - 1)

    def _follow_user(self) -> None:
        if self._input:
            self._value = float(self._input.stops[self.sliderPosition()])
            self.moved.emit(self._value)
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._input and self.isSliderDown():
            share = (event.position().x() - self.track.left()) / self.track.width()
            stop = int(np.abs(self._input.shares(self._input.stops) - share).argmin())
            if self._input.stops[stop] != self._value:
                self.setValue(stop)
                self._follow_user()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling through the inputs must not change them.
        event.ignore()

    def _points(self, source: Input, values: Vector, predictions: Vector) -> list[QPointF]:
        track, span = self.track, self._top - self._bottom
        # What differs only by rounding is flat.
        if span > 1e-13 * abs(self._top):
            heights = (np.clip(predictions, self._bottom, self._top) - self._bottom) / span
        else:
            heights = np.where(np.isnan(predictions), np.nan, 0.5)
        across = track.left() + source.shares(values) * track.width()
        return list(map(QPointF, across.tolist(), (track.bottom() - heights * track.height()).tolist()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if source := self._input:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint_frame(painter)
                if self._curve:
                    self._paint_curve(painter, source, self._curve)
                if not math.isnan(self._value):
                    self._paint_knob(painter, source)

    def _paint_frame(self, painter: QPainter) -> None:
        theme, frame = colours(), self.track.adjusted(-KNOB - 1, -KNOB, KNOB + 1, KNOB)
        painter.setPen(QColor(theme.accent if self.hasFocus() else theme.border))
        painter.setBrush(QColor(theme.stripe))
        painter.drawRoundedRect(frame.adjusted(-0.5, -0.5, 0.5, 0.5), 5, 5)
        painter.setPen(QColor(theme.muted))
        room, align = frame.left() - 4, Qt.AlignmentFlag
        for text, left, side in zip(
            self._ends, (0, frame.right() + 4), (align.AlignRight, align.AlignLeft), strict=True
        ):
            shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room))
            painter.drawText(QRectF(left, 0, room, self.height()), side | align.AlignVCenter, shown)

    def _paint_curve(self, painter: QPainter, source: Input, curve: ResponseCurve) -> None:
        points = self._points(source, curve.values, curve.predictions)
        pen = QPen(QColor(colours().accent), 1.6, c=Qt.PenCapStyle.RoundCap)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if source.is_discrete:
            pen.setWidthF(5 if len(points) <= 12 else 2.5)
            painter.setPen(pen)
            painter.drawPoints([point for point in points if not math.isnan(point.y())])
            return
        path, is_joined = QPainterPath(), False
        for point in points:
            if is_defined := not math.isnan(point.y()):
                (path.lineTo if is_joined else path.moveTo)(point)
            is_joined = is_defined
        painter.setPen(pen)
        painter.drawPath(path)

    def _paint_knob(self, painter: QPainter, source: Input) -> None:
        theme, track = colours(), self.track
        (knob,) = self._points(source, np.array([self._value]), np.array([self._prediction]))
        colour = QColor(theme.warning if source.is_outside(self._value) else theme.solid)
        painter.setPen(QColor(theme.faint))
        painter.drawLine(QPointF(knob.x(), track.top() - KNOB), QPointF(knob.x(), track.bottom() + KNOB))
        if math.isnan(knob.y()):
            knob.setY(track.center().y())
            colour = QColor(theme.faint)
        painter.setPen(QPen(QColor(theme.base), 1.5))
        painter.setBrush(colour)
        painter.drawEllipse(knob, KNOB + 0.75, KNOB + 0.75)


def _end_text(source: Input, value: float) -> str:
    if source.is_discrete:
        return one_line(source.text(value))
    if source.column.kind is Kind.DATE:
        day, _, time = source.text(value).partition(" ")
        return day if source.high - source.low >= 1 else (time or "00:00")[:5]
    return figure(value)
