"""Sliders on a log scale, which refit as they are dragged."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRect, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSlider, QStyle

from gui.base.theme import colours, font, tinted
from gui.base.translation import tr
from gui.state.document import Document
from model.base.figures import figure, rounded

STEPS_PER_DECADE = 50
# As the style sheet draws them.
HANDLE, GROOVE_MIDDLE = 14, 9
# How long a drag lets one fit run before the next value replaces it.
DRAG_PATIENCE_MS = 50


class LogSlider(QSlider):
    """`edit` gets each value, and a gesture that is the same throughout one drag."""

    # Whether its left end stands for 0.
    has_zero = True

    def __init__(self, name: str, document: Document, edit: Callable[[float, object], None]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._fitter, self._edit = document.fitter, edit
        self._drag: object = None
        self._waiting: float | None = None
        self._patience = QTimer(self, singleShot=True, interval=DRAG_PATIENCE_MS)
        self._patience.timeout.connect(self._send)
        self.setSingleStep(2)
        self.setPageStep(STEPS_PER_DECADE // 2)
        self.setAccessibleName(name)
        self.sliderPressed.connect(self._begin_drag)
        self.sliderReleased.connect(self._end_drag)
        self.valueChanged.connect(self._slide)
        self._fitter.analysed.connect(self._follow_fit)

    @property
    def number(self) -> float:
        if self.has_zero and self.sliderPosition() == self.minimum():
            return 0.0
        return rounded(10 ** (self.sliderPosition() / STEPS_PER_DECADE))

    def show_number(self, number: float, low: float, high: float) -> None:
        if not self.isSliderDown():
            with QSignalBlocker(self):
                self.setRange(_step(low), _step(high))
                if number != self.number:
                    self.setValue(_step(min(max(number, low), high)))

    def position_of(self, number: float) -> int:
        span = self.width() - HANDLE
        return HANDLE // 2 + QStyle.sliderPositionFromValue(
            self.minimum(), self.maximum(), _step(number), span
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag_to(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._drag_to(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling past a slider must not change the model.
        event.ignore()

    def _drag_to(self, event: QMouseEvent) -> None:
        """The handle goes to wherever the pointer is, rather than paging towards it."""
        if event.buttons() & Qt.MouseButton.LeftButton:
            at, span = round(event.position().x()) - HANDLE // 2, self.width() - HANDLE
            self.setSliderDown(True)
            self.setSliderPosition(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), at, span))

    def _begin_drag(self) -> None:
        self._drag = object()

    def _end_drag(self) -> None:
        self._send()
        self._drag = None

    def _slide(self) -> None:
        self._waiting = self.number
        # Each edit cancels the running fit, so an edit for every pixel would never let a curve finish.
        if not (self._drag and self._fitter.runner.is_busy):
            self._send()
        elif not self._patience.isActive():
            self._patience.start()

    def _send(self) -> None:
        number, self._waiting = self._waiting, None
        self._patience.stop()
        if number is not None:
            self._edit(number, self._drag)

    def _follow_fit(self) -> None:
        if self._waiting is not None:
            # After the views have drawn this fit.
            QTimer.singleShot(0, self, self._send)


class AlphaSlider(LogSlider):
    """With a mark where descent turns unstable, if that is known."""

    has_zero = False
    limit: float | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.limit is not None and self.isEnabled():
            at, middle = self.position_of(self.limit), GROOVE_MIDDLE
            with QPainter(self) as painter:
                painter.fillRect(at, middle - 6, 2, 24, QColor(colours().error))
                painter.fillRect(at, middle - 5, self.width() - at, 10, tinted(colours().error, 0.27))
                painter.setFont(font(0.85))
                painter.setPen(QColor(colours().muted))
                caption = tr("stable below {limit}", limit=figure(self.limit, 3))
                place = QRect(0, middle, at - 4, self.height() - middle + 1)
                painter.drawText(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom, caption)
        super().paintEvent(event)


def _step(number: float) -> int:
    return round(math.log10(number) * STEPS_PER_DECADE)
