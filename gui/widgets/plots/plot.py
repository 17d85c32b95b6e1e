"""One themed plot: what every plot in the window shares."""

import html
from collections.abc import Callable, Iterable
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QWidget

from gui.base.text import one_line, text_label
from gui.base.theme import colours, font, tinted
from gui.base.translation import tr
from gui.widgets.controls import add_action, button, column, passing_menu

pg.setConfigOptions(antialias=True, imageAxisOrder="row-major")


def markup(text: str) -> str:
    """pyqtgraph reads labels, legends and titles as HTML."""
    return html.escape(one_line(text))


def set_ticks(axis: Any, find: Callable[[float, float, float], Iterable[tuple[float, str]]]) -> None:
    """Whenever pyqtgraph's AxisItem is drawn, `find` gets its ends and its pixels, and gives the ticks."""
    labels: dict[float, str] = {}

    def places(start: float, end: float, length: float) -> list[tuple[float, list[float]]]:
        labels.clear()
        labels.update(find(start, end, length))
        return [(1.0, list(labels))]

    axis.tickValues = places
    axis.tickStrings = lambda ticks, scale, spacing: [labels.get(tick, "") for tick in ticks]
    axis.picture = None
    axis.update()


class Plot(QWidget):
    """Draw on `item`, pyqtgraph's PlotItem, in `colours`. The name is that of its exported image."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.colours = name, colours()
        self.canvas = pg.PlotWidget(background=self.colours.base, enableMenu=False)
        self.canvas.setAccessibleName(name)
        self.canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.item = self.canvas.getPlotItem()
        # The corner button that pyqtgraph shows after a zoom is an unexplained “A”.
        self.item.hideButtons()
        self.item.setContentsMargins(4, 8, 12, 2)
        self.item.showGrid(x=True, y=True, alpha=0.09)
        for side in ("left", "bottom"):
            axis = self.item.getAxis(side)
            axis.setPen(self.colours.outline)
            axis.setTickPen(self.colours.text)
            axis.setTextPen(self.colours.muted)
            axis.setStyle(tickFont=font(0.9), maxTickLevel=1, maxTextLevel=0)
            axis.label.setFont(font())
            axis.enableAutoSIPrefix(False)
        self.setLayout(column(self.canvas))
        self.setMinimumSize(160, 120)
        # Given a point in plot coordinates, what to show beside the pointer.
        self.describe: Callable[[float, float], str] = lambda x, y: ""
        self.read_out = text_label()
        self.read_out.setParent(self)
        self.read_out.setObjectName("card")
        self.read_out.setContentsMargins(7, 3, 7, 3)
        self.read_out.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.read_out.hide()
        self.canvas.scene().sigMouseMoved.connect(self._hover)
        self._reset_link = button(tr("Reset the zoom"), self.item.enableAutoRange, role="link")
        self._reset_link.setParent(self)
        self._reset_link.hide()
        for signal in (self.item.getViewBox().sigStateChanged, self.item.getViewBox().sigResized):
            signal.connect(self._offer_reset)

    @property
    def is_zoomed(self) -> bool:
        """A plot that the mouse cannot zoom sets its own range."""
        box = self.item.getViewBox()
        return any(box.mouseEnabled()) and not all(box.autoRangeEnabled())

    def label_axes(self, bottom: str, left: str) -> None:
        for side, text in (("bottom", bottom), ("left", left)):
            self.item.setLabel(side, markup(text), color=self.colours.muted)
            # pyqtgraph centres a label only on a resize.
            self.item.getAxis(side).resizeEvent()

    def add_legend(self, offset: tuple[int, int]) -> Any:
        """Items join it by their `name`, which must be `markup`."""
        return self.item.addLegend(
            offset=offset,
            labelTextColor=self.colours.text,
            labelTextSize=f"{font(0.9).pointSizeF():.0f}pt",
            brush=tinted(self.colours.base, 0.85),
            pen=self.colours.border,
            verSpacing=-4,
        )

    def _offer_reset(self) -> None:
        link = self._reset_link
        if self.is_zoomed:
            link.adjustSize()
            link.move(self.rect().bottomRight() - link.rect().bottomRight() - QPoint(4, 2))
        link.setVisible(self.is_zoomed)

    def _hover(self, position: QPointF) -> None:
        box = self.item.getViewBox()
        point = box.mapSceneToView(position)
        text = self.describe(point.x(), point.y()) if box.sceneBoundingRect().contains(position) else ""
        self.read_out.setText(text)
        self.read_out.adjustSize()
        at, size = self.canvas.mapFromScene(position), self.read_out.size()
        left = at.x() + 14 if at.x() + 14 + size.width() < self.width() else at.x() - 10 - size.width()
        self.read_out.move(max(0, left), max(0, at.y() - size.height() - 8))
        self.read_out.setVisible(bool(text))

    def leaveEvent(self, event: QEvent) -> None:
        self.read_out.hide()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        from gui.widgets.plots.image_export import fill_plot_menu

        menu = passing_menu(self)
        add_action(menu, tr("Reset the zoom"), self.item.enableAutoRange).setEnabled(self.is_zoomed)
        fill_plot_menu(menu, self)
        menu.popup(event.globalPos())
