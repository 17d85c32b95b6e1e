"""α on a log scale, with a mark where descent turns unstable."""

import math

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider, QStyle

from gui.base.text import tooltip
from gui.base.theme import colours, font, tinted
from gui.base.translation import tr
from model.base.figures import figure, rounded

STEPS_PER_DECADE = 50
DECADES_BELOW, DECADES_ABOVE = 3.5, 0.8
# As the style sheet draws them.
HANDLE, GROOVE_MIDDLE = 14, 9


class AlphaSlider(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setSingleStep(2)
        self.setPageStep(STEPS_PER_DECADE // 2)
        self._limit: float | None = None
        self.setAccessibleName(tr("Learning rate slider"))
        self.setToolTip(
            tooltip(tr("A larger α takes longer steps. Past the mark they overshoot, and J rises."))
        )

    @property
    def alpha(self) -> float:
        return rounded(10 ** (self.sliderPosition() / STEPS_PER_DECADE))

    def show_alpha(self, alpha: float, limit: float) -> None:
        self._limit = limit
        self.setRange(_step(limit / 10**DECADES_BELOW), _step(limit * 10**DECADES_ABOVE))
        if not self.isSliderDown() and alpha != self.alpha:
            self.setValue(_step(alpha))
        self.update()

    def position_of(self, alpha: float) -> int:
        span = self.width() - HANDLE
        return HANDLE // 2 + QStyle.sliderPositionFromValue(
            self.minimum(), self.maximum(), _step(alpha), span
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._limit is None or not self.isEnabled():
            super().paintEvent(event)
            return
        at, middle = self.position_of(self._limit), GROOVE_MIDDLE
        with QPainter(self) as painter:
            painter.fillRect(at, middle - 6, 2, 24, QColor(colours().error))
            painter.fillRect(at, middle - 5, self.width() - at, 10, tinted(colours().error, 0.27))
            painter.setFont(font(0.85))
            painter.setPen(QColor(colours().muted))
            caption = tr("stable below {limit}", limit=figure(self._limit, 3))
            place = QRect(0, middle, at - 4, self.height() - middle + 1)
            painter.drawText(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom, caption)
        super().paintEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag_to(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._drag_to(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def _drag_to(self, event: QMouseEvent) -> None:
        """The handle goes to wherever the pointer is, rather than paging towards it."""
        if event.buttons() & Qt.MouseButton.LeftButton:
            at, span = round(event.position().x()) - HANDLE // 2, self.width() - HANDLE
            self.setSliderDown(True)
            self.setSliderPosition(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), at, span))


def _step(alpha: float) -> int:
    return round(math.log10(alpha) * STEPS_PER_DECADE)
