"""Keeps the user's zoom in the document, so that it is saved and outlasts a rebuilding of the window."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from gui.state.document import Document
from gui.widgets.plots.plot import Plot
from gui.widgets.view import View
from model.settings.window import Zoom


def keep_zooms(pane: QWidget, document: Document, key: str) -> None:
    """For every plot of the pane."""
    for number, plot in enumerate(pane.findChildren(Plot)):
        view = next((each for each in (*pane.findChildren(View), pane) if each.isAncestorOf(plot)), None)
        if isinstance(view, View):
            _KeptZoom(plot, view, f"{key}.{number}")


class _KeptZoom(QObject):
    def __init__(self, plot: Plot, view: View, key: str) -> None:
        super().__init__(plot)
        self._plot, self._view, self._key = plot, view, key
        self._box = plot.item.getViewBox()
        # A plot resets its zoom when it is given something new to draw, so the kept one waits for that.
        self._is_due = True
        # One turn of the wheel sends several signals.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._follow)
        self._box.sigStateChanged.connect(self._follow_soon)
        self._box.sigRangeChangedManually.connect(self._yield_to_user)
        view.settled.connect(self._follow_soon)
        view.document.window_restored.connect(self._restore)

    def _follow_soon(self) -> None:
        self._soon.start()

    def _yield_to_user(self) -> None:
        """A zoom made while the view is still drawing wins over the kept one."""
        self._is_due = False

    def _restore(self) -> None:
        self._is_due = True
        self._soon.start()

    def _follow(self) -> None:
        if not (self._plot.isVisible() and self._view.is_settled):
            return
        document = self._view.document
        kept = next((zoom for zoom in document.window.zooms if zoom.plot == self._key), None)
        if self._is_due:
            self._is_due = False
            if kept and kept.is_sound:
                self._box.setRange(xRange=(kept.left, kept.right), yRange=(kept.bottom, kept.top), padding=0)
            elif self._plot.is_zoomed:
                self._box.enableAutoRange()
            return
        (left, right), (bottom, top) = self._box.viewRange()
        zoom = Zoom(self._key, *map(float, (left, right, bottom, top))) if self._plot.is_zoomed else None
        if zoom != kept:
            zooms = [each for each in document.window.zooms if each is not kept]
            document.show(replace(document.window, zooms=(*zooms, zoom) if zoom else tuple(zooms)))
