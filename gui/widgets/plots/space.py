"""A 3-D plot that turns when it is dragged. It is drawn with QPainter, as many machines lack OpenGL."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from gui.state.document import Document
from gui.state.kept import Kept
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.scenery import PLAIN_TICKERS, Dots, Line, Scenery, Surface, Ticker
from model.base.arrays import Matrix
from model.views.projection import Projection

TURN, TILT = 35.0, 28.0
DEGREES_A_PIXEL = 0.5
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-10, 0),
    Qt.Key.Key_Right: (10, 0),
    Qt.Key.Key_Up: (0, -5),
    Qt.Key.Key_Down: (0, 5),
}


class SpacePlot(Plot):
    """Its angles are kept in the project under `key`. Dragging or the arrow keys turn it."""

    def __init__(self, name: str, document: Document, key: str) -> None:
        super().__init__(name)
        for side in ("left", "bottom"):
            self.item.hideAxis(side)
        self.item.hideButtons()
        self.item.setContentsMargins(0, 0, 0, 0)
        self.item.getViewBox().setMouseEnabled(False, False)
        self.scenery = Scenery(self)
        self._turn = Kept(self, document, f"{key}.turn", TURN)
        self._tilt = Kept(self, document, f"{key}.tilt", TILT)
        self._corners: Matrix = np.array([[0.0] * 3, [1.0] * 3])
        self._grip: QPointF | None = None
        for angle in (self._turn, self._tilt):
            angle.changed.connect(self._look)
        self.canvas.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self.canvas.viewport().installEventFilter(self)
        self.canvas.installEventFilter(self)
        self._look()

    def frame(
        self, corners: Matrix, labels: Sequence[str], tickers: Sequence[Ticker] = PLAIN_TICKERS
    ) -> None:
        """The low and high corners of the box, and the names of x, y and z."""
        self._corners, self.scenery.labels, self.scenery.tickers = corners, labels, tickers
        self._look()

    def draw(self, surface: Surface | None, lines: Sequence[Line] = (), dots: Sequence[Dots] = ()) -> None:
        self.scenery.surface, self.scenery.lines, self.scenery.dots = surface, lines, dots
        self.scenery.update()

    def _look(self) -> None:
        turn, tilt = np.nan_to_num([self._turn.value, self._tilt.value], posinf=0, neginf=0)
        self.scenery.projection = Projection(self._corners, turn, min(max(tilt, 0), 90))
        self.scenery.update()

    def _rotate(self, across: float, down: float) -> None:
        seen = self.scenery.projection
        self._turn.set((seen.turn - across) % 360)
        self._tilt.set(min(max(seen.tilt + down, 0.0), 90.0))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress and event.key() in _ARROWS:
            self._rotate(*_ARROWS[event.key()])
            return True
        if not isinstance(event, QMouseEvent) or watched is self.canvas:
            return False
        if event.type() is QEvent.Type.MouseButtonDblClick:
            self._turn.set(TURN)
            self._tilt.set(TILT)
        elif self._grip is not None and event.type() is QEvent.Type.MouseMove:
            moved = (event.position() - self._grip) * DEGREES_A_PIXEL
            self._rotate(moved.x(), moved.y())
        self._grip = event.position() if event.buttons() & Qt.MouseButton.LeftButton else None
        return False
